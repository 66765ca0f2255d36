//! The data folder: where each file goes, and how it is written so that none is ever lost.

mod atomic;
mod guarded;
pub mod listing;
pub mod profile;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use bevy::ecs::resource::Resource;

pub use atomic::write_atomic;
pub use guarded::{Guarded, Refusal, set_aside};

#[derive(Resource, Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The folder that was asked for, else the platform's usual one.
    pub fn locate(asked: Option<PathBuf>) -> Result<Self, String> {
        let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("orbfall"));
        let path = asked.or_else(usual).ok_or("there is no home folder to keep games in: give one with --data-dir")?;
        std::path::absolute(&path).map(Self).map_err(|error| format!("{}: {error}", path.display()))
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

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub fn lock_file(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        File::options().create(true).append(true).read(true).open(self.0.join(name))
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

    /// Runs a read-then-write while no other copy of the game does.
    fn exclusively<T>(&self, edit: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let file = self.lock_file("editing.lock")?;
        file.lock()?;
        edit()
    }
}

/// A file name that no other has, and that sorts by age.
pub fn dated_name(extension: &str) -> String {
    format!("{}.{extension}", dated_stem())
}

fn dated_stem() -> String {
    format!("{}-{}", chrono::Utc::now().format("%Y%m%d-%H%M%S-%6f"), std::process::id())
}
