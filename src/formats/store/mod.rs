//! The data folder: where each file goes, and how it is written so that none is ever lost.

mod autosave;
mod disk;
mod guarded;
mod ledger;
pub mod listing;
mod lock;
mod pending;
pub mod profile;
mod removing;
mod shelf;
mod staging;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod trouble;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bevy_ecs::resource::Resource;

pub use disk::{remove, write_atomic, write_through, write_within};
pub use guarded::{Refusal, read_kept, set_aside};
pub use ledger::{Change, Restored, Store};
pub use pending::{PendingWrite, WriteKey, explained, surviving_panics};
pub use shelf::Shelved;
pub use staging::Staging;

use super::files::FileError;
use crate::text::{Phrase, say};

#[derive(Resource, Clone, Debug)]
pub struct DataFolder {
    path: PathBuf,
    /// The last wait for the folder's lock was in vain.
    is_lock_stuck: Arc<AtomicBool>,
}

impl DataFolder {
    /// The folder that was asked for, else the platform's usual one.
    pub fn locate(asked: Option<PathBuf>) -> Result<Self, Phrase> {
        let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("orbfall"));
        let path = asked.or_else(usual).ok_or_else(|| say!("store-no-home"))?;
        let path = std::path::absolute(&path).map_err(|error| FileError::new(&path, error))?;
        Ok(Self { path, is_lock_stuck: Arc::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn saves(&self) -> PathBuf {
        self.path.join("saves")
    }

    pub fn autosave(&self) -> PathBuf {
        self.saves().join("autosave.OrbfallSaved")
    }

    /// Unfinished games that were left for another.
    pub fn recent(&self) -> PathBuf {
        self.saves().join("recent")
    }

    pub fn settings(&self) -> PathBuf {
        self.path.join("settings.ron")
    }

    pub fn skins(&self) -> PathBuf {
        self.path.join("skins")
    }

    pub fn levels(&self) -> PathBuf {
        self.path.join("levels")
    }

    pub fn mods(&self) -> PathBuf {
        self.path.join("mods")
    }

    /// What has been replaced or uninstalled.
    pub fn removed(&self) -> PathBuf {
        self.path.join("removed")
    }

    pub fn locales(&self) -> PathBuf {
        self.path.join("locales")
    }

    pub fn replays(&self) -> PathBuf {
        self.path.join("replays")
    }

    pub fn drafts(&self) -> PathBuf {
        self.path.join("drafts")
    }

    pub fn crash_reports(&self) -> PathBuf {
        self.path.join("crash-reports")
    }

    /// Bundles that the player has made.
    pub fn shared(&self) -> PathBuf {
        self.path.join("shared")
    }

    /// For a folder that is wanted before anything has been kept in it.
    pub fn make_if_inside(&self, folder: &Path) {
        if folder.starts_with(&self.path) {
            let _ = disk::make_folder(folder);
        }
    }

    /// Removes what killed copies of the game left half written.
    fn sweep(&self) {
        if let Ok(Some(_lock)) = self.lock() {
            for folder in [self.path.clone(), self.saves(), self.recent(), self.replays(), self.drafts(), self.levels()]
            {
                disk::sweep(&folder);
            }
        }
    }
}
