//! `orbfall register` and `orbfall unregister`.

use std::error::Error;

use super::{Outcome, print, tell};
use crate::platform::register::{self, Journal, Program};

#[derive(clap::Args)]
pub struct Register {
    /// Register nothing, but write what a package installs beside /usr/bin/orbfall into DIR/usr/share
    #[cfg(unix)]
    #[arg(long, value_name = "DIR")]
    package_root: Option<std::path::PathBuf>,
}

impl Register {
    pub fn run(self) -> Outcome {
        #[cfg(unix)]
        if let Some(root) = self.package_root {
            return write_package_files(&root.join("usr/share")).map(|()| String::new());
        }
        let program = Program::running()?;
        if !program.launcher().is_file() {
            tell(&format!("A lobby cannot start the game without {}.", program.launcher().display()));
        }
        report("Orbfall is already registered.", |journal| register::register(&program, journal))
    }
}

pub fn unregister() -> Outcome {
    report("Orbfall is not registered.", register::unregister)
}

/// What was changed is printed even if a later step fails.
fn report(unchanged: &str, work: impl FnOnce(&mut Journal) -> Result<(), Box<dyn Error>>) -> Outcome {
    let mut journal = Journal::default();
    let outcome = work(&mut journal);
    journal.changes.iter().try_for_each(|change| print(&format!("{change}\n")))?;
    journal.notes.iter().for_each(|note| tell(note));
    outcome.map(|()| if journal.changes.is_empty() { format!("Nothing changed. {unchanged}\n") } else { String::new() })
}

/// The desktop's files, the manual and the shell completions.
#[cfg(unix)]
fn write_package_files(share: &std::path::Path) -> Result<(), Box<dyn Error>> {
    use clap::CommandFactory;
    use clap_complete::Shell;

    register::freedesktop::write_files(share, &Program::at("/usr/bin/orbfall".as_ref())?, &mut Journal::default())?;
    let made = |folder| std::fs::create_dir_all(share.join(folder)).map(|()| share.join(folder));
    clap_mangen::generate_to(super::Cli::command(), made("man/man1")?)?;
    for (shell, folder) in [
        (Shell::Bash, "bash-completion/completions"),
        (Shell::Zsh, "zsh/vendor-completions"),
        (Shell::Fish, "fish/vendor_completions.d"),
    ] {
        clap_complete::generate_to(shell, &mut super::Cli::command(), "orbfall", made(folder)?)?;
    }
    Ok(())
}
