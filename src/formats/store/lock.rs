//! The locks by which copies of the game on one folder keep out of each other's way. The system drops a lock when its
//! process dies, so none is ever stale.

use std::fs::{File, TryLockError};
use std::io;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::{DataFolder, disk};

/// Longer than a write takes. Whatever holds the lock beyond this has stopped, or is no copy of the game.
const LONGEST_WAIT: Duration = Duration::from_millis(400);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

fn try_lock(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

impl DataFolder {
    pub fn lock_file(&self, name: &str) -> io::Result<File> {
        disk::open_lock(&self.path.join(name))
    }

    /// Claims the autosave for as long as the file stays open, or gives `None` if another copy of the game has it.
    pub fn claim(&self) -> io::Result<Option<File>> {
        let file = self.lock_file("running.lock")?;
        Ok(try_lock(&file)?.then_some(file))
    }

    /// For a read and then a write: no other copy of the game makes one until the file is dropped.
    ///
    /// It gives `None` if the lock is not to be had. The caller then saves all the same, in a way that is safe without it.
    pub fn lock(&self) -> io::Result<Option<File>> {
        let (file, start) = (self.lock_file("editing.lock")?, Instant::now());
        let waits = !self.is_lock_stuck.load(Ordering::Relaxed);
        let mut is_ours = try_lock(&file)?;
        while !is_ours && waits && start.elapsed() < LONGEST_WAIT {
            std::thread::sleep(POLL_INTERVAL);
            is_ours = try_lock(&file)?;
        }
        self.is_lock_stuck.store(!is_ours, Ordering::Relaxed);
        Ok(is_ours.then_some(file))
    }
}
