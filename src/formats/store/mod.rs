//! The data folder: where each file goes, and how it is written so that none is ever lost.

mod debt;
mod disk;
mod guarded;
mod ledger;
pub mod listing;
pub mod profile;
mod shelf;
mod staging;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod trouble;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use bevy::ecs::resource::Resource;

pub use debt::{Debt, explained, surviving_panics};
pub use disk::{remove, write_atomic, write_within};
#[cfg(test)]
pub use guarded::Access;
pub use guarded::{Refusal, read_kept, set_aside};
#[cfg(test)]
pub use ledger::recover_autosave;
pub use ledger::{Change, Found, Store};
pub use shelf::Shelved;
pub use staging::Staging;

use super::files::FileError;
use crate::sim::text::{Phrase, say};

#[derive(Resource, Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The folder that was asked for, else the platform's usual one.
    pub fn locate(asked: Option<PathBuf>) -> Result<Self, Phrase> {
        let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("orbfall"));
        let path = asked.or_else(usual).ok_or_else(|| say!("store-no-home"))?;
        std::path::absolute(&path).map(Self).map_err(|error| FileError::new(&path, error).into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub fn autosave(&self) -> PathBuf {
        self.saves().join("autosave.OrbfallSaved")
    }

    /// Unfinished games that were left for another.
    pub fn recent(&self) -> PathBuf {
        self.saves().join("recent")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub fn skins(&self) -> PathBuf {
        self.0.join("skins")
    }

    pub fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    pub fn locales(&self) -> PathBuf {
        self.0.join("locales")
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub fn drafts(&self) -> PathBuf {
        self.0.join("drafts")
    }

    /// Bundles that the player has made.
    pub fn shared(&self) -> PathBuf {
        self.0.join("shared")
    }

    /// For a folder that is wanted before anything has been kept in it.
    pub fn make_if_inside(&self, folder: &Path) {
        if folder.starts_with(&self.0) {
            let _ = disk::make_folder(folder);
        }
    }

    pub fn lock_file(&self, name: &str) -> io::Result<File> {
        disk::open_lock(&self.0.join(name))
    }

    /// Claims the autosave for as long as the file stays open, or gives `None` if another copy of the game has it.
    /// The system drops the lock when a process dies, so none is ever stale.
    pub fn claim(&self) -> io::Result<Option<File>> {
        let file = self.lock_file("running.lock")?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    /// For a read and then a write: no other copy of the game makes one until the file is dropped.
    pub fn lock(&self) -> io::Result<File> {
        let file = self.lock_file("editing.lock")?;
        file.lock().map(|()| file)
    }

    /// Removes what killed copies of the game left half written.
    fn sweep(&self) {
        if let Ok(_lock) = self.lock() {
            let folders = [self.0.clone(), self.saves(), self.recent(), self.replays(), self.drafts(), self.levels()];
            folders.iter().for_each(|folder| disk::sweep(folder));
        }
    }
}
