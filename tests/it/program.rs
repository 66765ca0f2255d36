//! Runs the `orbfall` command with no display and a home folder of its own.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

pub const ORBFALL: &str = env!("CARGO_BIN_EXE_orbfall");

const TIMEOUT: Duration = Duration::from_secs(60);

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// A command that can reach neither the real desktop nor the real home folder.
pub fn isolated(program: impl AsRef<OsStr>, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "SystemRoot"));
    command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("LANG", "C.UTF-8").current_dir(home);
    command
}

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().expect("no signal"),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn json(self) -> Value {
        assert_eq!(self.status, 0, "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// It failed as bad input should: status 1, no result, and a message with each of `words`.
    #[track_caller]
    pub fn assert_refused(self, words: &[&str]) {
        assert_eq!((self.status, &*self.stdout), (1, ""), "{}", self.stderr);
        assert!(words.iter().all(|word| self.stderr.contains(word)), "expected {words:?} in: {}", self.stderr);
    }
}

pub fn orbfall(arguments: &[&dyn AsRef<OsStr>]) -> Output {
    let home = tempfile::tempdir().unwrap();
    Output::of(isolated(ORBFALL, home.path()).args(arguments))
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    wait_at_most(TIMEOUT, what, probe)
}

#[track_caller]
pub fn wait_at_most<T>(timeout: Duration, what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < timeout, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(15));
    }
}
