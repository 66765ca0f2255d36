//! Writes a report when the game fails, and tells the player where it is. Nothing is sent anywhere.

mod privacy;
mod report;

use std::backtrace::Backtrace;
use std::fs;
use std::panic;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use crate::formats::files::entries;
use crate::formats::store::{DataFolder, write_atomic};
use crate::runtime::frame::Frame;
use crate::runtime::messages::{Confirmation, ShowFolder};
use crate::runtime::navigation::{Screen, ScreenAge};
use crate::runtime::sleep::Awake;
use crate::text::{say, verbatim};

const REPORTS_KEPT: usize = 10;

/// An empty file beside the reports, for as long as the window has not spoken of the newest.
const UNSEEN: &str = "unseen";

/// A start passes through a few screens, and each would close a dialog.
const SECONDS_TO_SETTLE: f32 = 0.1;

pub fn plugin(app: &mut App) {
    let is_unseen = |folder: &DataFolder| folder.crash_reports().join(UNSEEN).is_file();
    if is_unseen(app.world().resource()) {
        app.add_systems(Update, tell_the_player.in_set(Frame::Follow));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The game's own fault, or a library's.
    Bug,
    Driver,
    /// The event loop ended, and nothing said why.
    Display,
    /// Nothing was left to tell why.
    DeadStart,
}

#[derive(Clone)]
pub struct Failure {
    pub cause: Cause,
    pub message: String,
    /// A file and a line.
    pub place: Option<String>,
    backtrace: Option<Arc<Backtrace>>,
}

impl Failure {
    pub fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self { cause, message: message.into(), place: None, backtrace: None }
    }
}

#[derive(Default)]
struct Known {
    adapter: Option<String>,
    /// It may have been caught, as a decoder's is.
    last_panic: Option<Failure>,
    failure: Option<Failure>,
}

#[derive(Resource, Clone)]
pub struct CrashReporter {
    folder: DataFolder,
    known: Arc<Mutex<Known>>,
}

impl CrashReporter {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, known: Arc::default() }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// From now on, panics are noted. One on this thread is not printed, since whoever catches it knows more.
    pub fn watch_panics(&self) {
        let (reporter, main_thread, usual_hook) = (self.clone(), std::thread::current().id(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            let failure = Failure {
                place: panic.location().map(ToString::to_string),
                backtrace: Some(Backtrace::force_capture().into()),
                ..Failure::new(Cause::Bug, panic.payload_as_str().unwrap_or_default())
            };
            reporter.known().last_panic = Some(failure);
            if std::thread::current().id() != main_thread {
                usual_hook(panic);
            }
        }));
    }

    pub fn last_panic(&self) -> Failure {
        self.known().last_panic.clone().unwrap_or_else(|| Failure::new(Cause::Bug, "a panic with no message"))
    }

    pub fn set_adapter(&self, name: String) {
        self.known().adapter = Some(name);
    }

    /// The first is the one that counts.
    pub fn note_failure(&self, cause: Cause, message: String) {
        self.known().failure.get_or_insert(Failure::new(cause, message));
    }

    pub fn has_failed(&self) -> bool {
        self.known().failure.is_some()
    }

    pub fn failure(&self) -> Option<Failure> {
        self.known().failure.clone()
    }

    /// Unless that start wrote a report of its own.
    pub fn note_dead_start(&self, trying: &str) {
        if !self.folder.crash_reports().join(UNSEEN).exists() {
            self.write(&Failure::new(Cause::DeadStart, format!("It was trying {trying}.")));
        }
    }

    /// Returns where the report is.
    pub fn write(&self, failure: &Failure) -> Option<PathBuf> {
        let (reports, adapter) = (self.folder.crash_reports(), self.known().adapter.clone());
        let path = reports.join(chrono::Local::now().format("%Y-%m-%d-%H%M%S.txt").to_string());
        write_atomic(&path, report::text(failure, adapter.as_deref(), &self.folder).as_bytes()).ok()?;
        let _ = fs::write(reports.join(UNSEEN), []);
        for old in newest_first(&self.folder).iter().skip(REPORTS_KEPT) {
            let _ = fs::remove_file(old);
        }
        Some(path)
    }
}

fn newest_first(folder: &DataFolder) -> Vec<PathBuf> {
    let is_report = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        chrono::NaiveDateTime::parse_from_str(&name, "%Y-%m-%d-%H%M%S.txt").is_ok()
    };
    let mut reports: Vec<_> = entries(&folder.crash_reports()).into_iter().filter(is_report).collect();
    reports.sort_by(|a, b| b.cmp(a));
    reports
}

/// Whoever started the game from a menu has seen no terminal. A game that is being played is not interrupted.
fn tell_the_player(
    screen: Res<State<Screen>>,
    age: Res<ScreenAge>,
    folder: Res<DataFolder>,
    mut awake: ResMut<Awake>,
    mut dialogs: MessageWriter<Confirmation>,
    mut has_told: Local<bool>,
) {
    if *has_told || !matches!(**screen, Screen::Menu | Screen::Paused | Screen::Results | Screen::Crossroads) {
        return;
    }
    awake.keep();
    if age.0 < SECONDS_TO_SETTLE {
        return;
    }
    *has_told = true;
    let _ = fs::remove_file(folder.crash_reports().join(UNSEEN));
    if let Some(name) = newest_first(&folder).first().and_then(|path| path.strip_prefix(folder.path()).ok()) {
        let (detail, show) = (say!("crash-about", file = verbatim(name.display())), ShowFolder(folder.crash_reports()));
        let dialog = Confirmation::new(say!("crash-title"), detail, say!("show-folder"), show);
        dialogs.write(Confirmation { no: say!("close"), ..dialog });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::samples::data_folder;

    #[test]
    fn the_newest_reports_are_kept_and_other_files_are_left_alone() {
        let (_home, folder) = data_folder();
        let names = (10..30).map(|day| format!("2026-01-{day}-120000.txt")).chain(["1 my notes.txt".into()]);
        names.for_each(|name| write_atomic(&folder.crash_reports().join(name), b"old").unwrap());
        let path = CrashReporter::new(folder.clone()).write(&Failure::new(Cause::Driver, "lost")).unwrap();
        let kept = newest_first(&folder);
        assert_eq!((kept.len(), &kept[0]), (REPORTS_KEPT, &path));
        assert!(kept[REPORTS_KEPT - 1].ends_with("2026-01-21-120000.txt"));
        assert!(folder.crash_reports().join("1 my notes.txt").exists());
    }
}
