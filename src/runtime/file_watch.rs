//! Tells the game when a file or a folder changes on disk, even while the loop sleeps.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use bevy::prelude::Message;
use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::runtime::loop_handle::LoopHandle;

/// One save in an editor is a burst of events. The change is reported once they have stopped for this long.
const QUIET: Duration = Duration::from_millis(80);

/// Watches until it is dropped.
pub struct FileWatch(#[expect(dead_code, reason = "it watches for as long as it lives")] RecommendedWatcher);

impl FileWatch {
    /// Sends `changed` after each change. Bevy's own watcher follows only sources that are known at the start.
    ///
    /// The parent folder is watched too, since a rename or a move puts another file in the place of the watched one.
    pub fn start(path: &Path, handle: &LoopHandle, changed: impl Message + Clone) -> notify::Result<Self> {
        let parent = path.parent().unwrap_or(path).canonicalize()?;
        let named = parent.join(path.file_name().unwrap_or_default());
        let real = named.canonicalize().unwrap_or_else(|_| named.clone());
        let targets: [PathBuf; 2] = [named, real.clone()];
        let (sender, events) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            let only_read =
                matches!(event.kind, EventKind::Access(kind) if kind != AccessKind::Close(AccessMode::Write));
            if !only_read && event.paths.iter().any(|path| targets.iter().any(|target| path.starts_with(target))) {
                let _ = sender.send(());
            }
        })?;
        watcher.watch(&parent, RecursiveMode::NonRecursive)?;
        match real.is_dir() {
            true => watcher.watch(&real, RecursiveMode::Recursive)?,
            false => watcher.watch(real.parent().unwrap_or(&parent), RecursiveMode::NonRecursive)?,
        }
        let handle = handle.clone();
        // It blocks for as long as the watch lasts, so it cannot take a thread of the task pools.
        std::thread::spawn(move || {
            while events.recv().is_ok() {
                while events.recv_timeout(QUIET).is_ok() {}
                handle.send(changed.clone());
            }
        });
        Ok(Self(watcher))
    }
}
