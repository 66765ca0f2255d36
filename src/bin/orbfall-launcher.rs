//! Starts the `orbfall` in this program's own folder with every argument unchanged, and exits with its status.
//! It does not use the library, so that it stays small and starts at once.

#![windows_subsystem = "windows"]

#[path = "../platform/console.rs"]
mod console;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, Command};

fn main() {
    console::attach();
    let status = launch().unwrap_or_else(|cause| {
        let _ = writeln!(io::stderr(), "orbfall-launcher: {cause}");
        console::alert_if_unseen(&cause);
        1
    });
    process::exit(status);
}

fn launch() -> Result<i32, String> {
    let launcher = own_path().map_err(|error| format!("cannot find its own folder: {error}"))?;
    let game = launcher.with_file_name(format!("orbfall{}", env::consts::EXE_SUFFIX));
    if !game.is_file() || game.canonicalize().ok() == launcher.canonicalize().ok() {
        return Err(format!("the game is missing: it belongs beside the launcher, at {}", game.display()));
    }
    run(Command::new(&game).args(env::args_os().skip(1)))
        .map_err(|error| format!("cannot start {}: {error}", game.display()))
}

/// Only Linux follows a link by itself.
fn own_path() -> io::Result<PathBuf> {
    env::current_exe().and_then(|path| if path.is_symlink() { path.canonicalize() } else { Ok(path) })
}

/// A game that a signal ends has the status that a shell would give it.
#[cfg(unix)]
fn run(game: &mut Command) -> io::Result<i32> {
    use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use std::os::unix::process::ExitStatusExt;

    let mut signals = signal_hook::iterator::Signals::new([SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let mut game = game.spawn()?;
    loop {
        if let Some(status) = game.try_wait()? {
            return Ok(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1));
        }
        for signal in signals.wait().filter(|&signal| signal != SIGCHLD) {
            // SAFETY: the id is that of a child which has not been waited for, so no other process has it.
            unsafe { libc::kill(game.id() as libc::pid_t, signal) };
        }
    }
}

/// Windows has no signal to pass on. The game goes into a job, which ends when the launcher does.
#[cfg(windows)]
fn run(game: &mut Command) -> io::Result<i32> {
    use std::os::windows::io::AsRawHandle;
    use std::ptr::null;
    use windows_sys::Win32::System::JobObjects::*;

    let mut game = game.spawn()?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: `limits` is what the class names and outlives the call. Where there is no job, both calls just fail.
    unsafe {
        let job = CreateJobObjectW(null(), null());
        let size = size_of_val(&limits) as u32;
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size);
        AssignProcessToJobObject(job, game.as_raw_handle());
    }
    Ok(game.wait()?.code().unwrap_or(1))
}
