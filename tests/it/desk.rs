//! A private X desktop, with Xvfb and a window manager, and the windows on it.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use image::RgbImage;
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use crate::program::{ORBFALL, Output, isolated, orbfall, wait_for};

/// A child that ends with its test, however that ends.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: libc::c_int) {
        // SAFETY: the id is that of a child which has not been waited for.
        unsafe { libc::kill(self.0.id() as libc::pid_t, signal) };
    }

    pub fn status(&mut self) -> Option<i32> {
        wait_for("the process to end", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(libc::SIGTERM);
            // One that takes no notice must not keep its test from ending.
            let start = Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && start.elapsed() < Duration::from_secs(20) {
                std::thread::sleep(Duration::from_millis(10));
            }
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }
}

pub struct Desk {
    _manager: Process,
    _server: Process,
    display: String,
    home: TempDir,
    /// Software rendering takes every core, so desks take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    pub fn open() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let home = tempfile::tempdir().unwrap();
        let mut server = isolated("Xvfb", home.path());
        server.args(["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let mut manager = isolated("openbox", home.path());
        let manager = Process(
            manager
                .env("DISPLAY", &display)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("openbox is installed"),
        );
        let desk = Self { _manager: manager, _server: server, display, home, _turn: turn };
        wait_for("the window manager", || (!desk.run("wmctrl", &["-m"]).is_empty()).then_some(()));
        desk.run("xdotool", &["mousemove", "0", "0"]);
        desk
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Where the game keeps its files when it is not told.
    pub fn data_folder(&self) -> PathBuf {
        self.home().join(".local/share/orbfall")
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = isolated(program, self.home());
        command.env("DISPLAY", &self.display).stdin(Stdio::null());
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        Output::of(self.command(program).args(arguments)).stdout
    }

    pub fn windows(&self) -> Vec<String> {
        self.run("wmctrl", &["-l"])
            .lines()
            .filter_map(|line| Some(line.split_whitespace().next()?.to_owned()))
            .collect()
    }

    /// The game in a 640 x 480 window, once it has drawn its first real picture.
    pub fn play(&self, arguments: &[&dyn AsRef<OsStr>]) -> Window<'_> {
        self.launch(self.command(ORBFALL).args(["--window", "640x480"]).args(arguments))
    }

    pub fn launch(&self, command: &mut Command) -> Window<'_> {
        let window = self.open_window(command);
        window.until_picture("a picture", |picture| {
            picture.pixels().step_by(97).collect::<std::collections::HashSet<_>>().len() > 200
        });
        window
    }

    /// It may not have drawn anything yet.
    pub fn open_window(&self, command: &mut Command) -> Window<'_> {
        let (before, log) = (self.windows(), NamedTempFile::new_in(self.home()).unwrap());
        let mut process = Process(command.stdout(log.reopen().unwrap()).stderr(log.reopen().unwrap()).spawn().unwrap());
        let id = wait_for("a window", || {
            assert!(process.0.try_wait().unwrap().is_none(), "it ended: {}", std::fs::read_to_string(&log).unwrap());
            self.windows().into_iter().find(|id| !before.contains(id))
        });
        Window { desk: self, process, id, log }
    }

    /// What `orbfall inspect` says of the autosave, once that `holds`.
    #[track_caller]
    pub fn until_saved(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let autosave = self.data_folder().join("saves/autosave.OrbfallSaved");
        wait_for(what, || autosave.exists().then(|| orbfall(&[&"inspect", &autosave, &"--json"]).json()).filter(&holds))
    }
}

pub struct Window<'a> {
    desk: &'a Desk,
    pub process: Process,
    pub id: String,
    log: NamedTempFile,
}

impl Window<'_> {
    /// Keys as `xdotool` names them.
    pub fn keys(&self, keys: &[&str]) {
        self.desk.run("xdotool", &[&["key"], keys].concat());
    }

    pub fn point_at(&self, x: u32, y: u32) {
        self.desk.run("xdotool", &["mousemove", "--window", &self.id, &x.to_string(), &y.to_string()]);
    }

    /// 1 is the left button, 3 the right, and 4 and 5 the wheel.
    pub fn click(&self, button: u8) {
        self.desk.run("xdotool", &["click", &button.to_string()]);
    }

    pub fn picture(&self) -> RgbImage {
        let dump = self.desk.command("xwd").args(["-silent", "-id", &self.id]).output().unwrap().stdout;
        let word = |index: usize| {
            dump.get(4 * index..4 * index + 4).map_or(0, |bytes| u32::from_be_bytes(bytes.try_into().unwrap()) as usize)
        };
        let (start, line, step) = (word(0) + 12 * word(19), word(12), word(11) / 8);
        RgbImage::from_fn(word(4) as u32, word(5) as u32, |x, y| {
            let at = start + y as usize * line + x as usize * step;
            image::Rgb([dump[at + 2], dump[at + 1], dump[at]])
        })
    }

    #[track_caller]
    pub fn until_picture(&self, what: &str, holds: impl Fn(&RgbImage) -> bool) -> RgbImage {
        wait_for(what, || Some(self.picture()).filter(|picture| picture.width() > 0 && holds(picture)))
    }

    /// Everything that it has printed.
    pub fn output(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// As the title bar's button does. Returns the exit status.
    pub fn close(&mut self) -> Option<i32> {
        self.desk.run("wmctrl", &["-ic", &self.id]);
        self.process.status()
    }
}
