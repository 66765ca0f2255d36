//! The system's file dialog and file manager. Both block, so each use has a thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::formats::store::DataFolder;
use crate::gameplay::opening::{Choice, OpenFile};
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{AskForFile, Notice, ShowFolder};
use crate::text::{say, verbatim};

/// `rfd` answers alike for a dialog that was cancelled and for none at all, but nobody cancels this fast.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.insert_resource(FileManager::ABSENT).add_systems(Update, (ask_for_file, show_folder).in_set(Frame::Save));
}

pub enum Picked {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

/// Only a game with a real window is given the system's own.
#[derive(Resource, Clone, Copy)]
pub struct FileManager {
    /// With the dialog's title.
    pub pick: fn(&str) -> Picked,
    /// Says whether it could.
    pub show: fn(&Path) -> bool,
}

impl FileManager {
    pub const ABSENT: Self = Self { pick: |_| Picked::NoDialog, show: |_| false };
    pub const SYSTEM: Self = Self { pick: pick_in_dialog, show: |folder| opener::open(folder).is_ok() };
}

fn pick_in_dialog(title: &str) -> Picked {
    let start = Instant::now();
    match rfd::FileDialog::new().set_title(title).pick_file() {
        Some(path) => Picked::File(path),
        None if cfg!(target_os = "linux") && start.elapsed() < FASTEST_CANCEL => Picked::NoDialog,
        None => Picked::Cancelled,
    }
}

fn ask_for_file(
    mut asked: MessageReader<AskForFile>,
    manager: Res<FileManager>,
    handle: Res<LoopHandle>,
    language: Res<Language>,
    is_open: Local<Arc<AtomicBool>>,
) {
    if asked.read().count() == 0 || is_open.swap(true, Ordering::Relaxed) {
        return;
    }
    let (pick, handle, is_open) = (manager.pick, handle.clone(), Arc::clone(&is_open));
    let title = language.0.say(&say!("dialog-title"));
    std::thread::spawn(move || {
        let picked = std::panic::catch_unwind(|| pick(&title)).unwrap_or(Picked::NoDialog);
        is_open.store(false, Ordering::Relaxed);
        match picked {
            Picked::File(path) => handle.send(OpenFile(path, Choice::default())),
            Picked::Cancelled => {}
            Picked::NoDialog => handle.send(Notice::new(say!("dialog-absent"))),
        }
    });
}

/// The path is always said, since a file manager may fail without a word.
fn show_folder(
    mut asked: MessageReader<ShowFolder>,
    manager: Res<FileManager>,
    data: Res<DataFolder>,
    handle: Res<LoopHandle>,
) {
    for ShowFolder(folder) in asked.read().cloned() {
        let (show, data, handle) = (manager.show, data.clone(), handle.clone());
        std::thread::spawn(move || {
            let folder = std::path::absolute(&folder).unwrap_or(folder);
            data.make_if_inside(&folder);
            // Opening anything but a folder could run it.
            let (is_shown, path) = (folder.is_dir() && show(&folder), verbatim(folder.display()));
            let words =
                if is_shown { say!("folder-shown", path = path) } else { say!("folder-not-shown", path = path) };
            handle.send(Notice::new(words));
        });
    }
}
