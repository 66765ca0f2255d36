//! Makes the game known to one user's desktop, and unknown again. Both are safe to repeat, and say what they changed.

#[cfg(unix)]
pub mod freedesktop;
#[cfg(any(windows, test))]
mod game_definition;
#[cfg(windows)]
mod windows;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[cfg(unix)]
pub use freedesktop::{register, unregister};
#[cfg(windows)]
pub use windows::{register, unregister};

use crate::formats::files::FileError;
use crate::formats::save::GAME_GUID;
use crate::formats::store::write_atomic;
use crate::text::verbatim;

const DESCRIPTION: &str = env!("CARGO_PKG_DESCRIPTION");
const SAVE_DESCRIPTION: &str = "Orbfall saved game";

/// The option with which the desktop starts the game.
const FROM_DESKTOP: &str = "--from-desktop";

/// What was done, a line each. It is kept when a later step fails.
#[derive(Default)]
pub struct Journal {
    pub changes: Vec<String>,
    pub notes: Vec<String>,
}

impl Journal {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        let before = fs::read(path).ok();
        if before.as_deref() != Some(bytes) {
            write_atomic(path, bytes).map_err(|error| FileError::new(path, error))?;
            self.changes.push(format!("{} {}", if before.is_some() { "Updated" } else { "Added" }, path.display()));
        }
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> Result<(), FileError> {
        match fs::remove_file(path) {
            Ok(()) => self.changes.push(format!("Removed {}", path.display())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(FileError::new(path, error)),
        }
        Ok(())
    }
}

/// Where the game is, as text that a desktop's files can hold.
pub struct Program {
    path: String,
    folder: String,
    file: String,
    /// In the same folder.
    launcher: String,
}

impl Program {
    /// An AppImage stands for both programs, since its mount does not last. Its variables pass to whatever it starts, so
    /// they count only for a program that is inside it.
    pub fn running() -> Result<Self, Box<dyn std::error::Error>> {
        let own = env::current_exe()?;
        let mount = env::var_os("APPDIR").and_then(|folder| fs::canonicalize(folder).ok());
        match env::var_os("APPIMAGE").filter(|_| mount.is_some_and(|mount| own.starts_with(mount))) {
            Some(image) => Ok(Self::at(image.as_ref()).map(|it| Self { launcher: it.file.clone(), ..it })?),
            None => Ok(Self::at(&own)?),
        }
    }

    pub fn at(path: &Path) -> Result<Self, FileError> {
        let text = |part: Option<&std::ffi::OsStr>| {
            let text = part.and_then(|part| part.to_str()).filter(|text| !text.contains(char::is_control));
            let cause = "a desktop cannot start a program whose path has control characters or is not Unicode";
            text.map(String::from).ok_or_else(|| FileError::new(path, verbatim(cause)))
        };
        let (folder, launcher) =
            (path.parent().map(Path::as_os_str), format!("orbfall-launcher{}", env::consts::EXE_SUFFIX));
        Ok(Self { path: text(Some(path.as_os_str()))?, folder: text(folder)?, file: text(path.file_name())?, launcher })
    }

    pub fn launcher(&self) -> PathBuf {
        Path::new(&self.folder).join(&self.launcher)
    }

    /// What a lobby needs to find and start the game, under DirectPlay's names.
    fn lobby_record(&self) -> [(&'static str, String); 8] {
        [
            ("Version", "1".into()),
            ("Guid", game_guid()),
            ("File", self.file.clone()),
            ("Launcher", self.launcher.clone()),
            ("Path", self.folder.clone()),
            ("CurrentDirectory", self.folder.clone()),
            ("CommandLine", String::new()),
            ("Description", DESCRIPTION.into()),
        ]
    }
}

fn game_guid() -> String {
    format!("{:X}", GAME_GUID.braced())
}
