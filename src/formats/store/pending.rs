//! A write that must not be lost. It is tried again and again until it has been made.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::{DataFolder, disk};
use crate::formats::files::{TEXT_LIMIT, cause_of};
use crate::formats::save;
use crate::sim::game::{Game, Session};
use crate::sim::replay::Replay;
use crate::text::{Phrase, say};

/// A file that is written whole each time, so that only the latest write of it matters.
#[derive(Clone, Debug, PartialEq)]
pub enum WriteKey {
    Profile,
    Settings,
    Draft(PathBuf),
}

pub struct PendingWrite {
    /// It takes the place of any earlier write with the same key.
    pub(super) key: Option<WriteKey>,
    /// What is said before the cause if it fails: "Could not save the settings".
    pub(super) failure: Phrase,
    /// Into the data folder, or into another that the player has chosen in its place.
    pub(super) write: Box<dyn FnMut(&DataFolder) -> io::Result<()> + Send>,
}

impl PendingWrite {
    pub fn latest(key: WriteKey, write: impl FnMut(&DataFolder) -> io::Result<()> + Send + 'static) -> Self {
        let failure = match key {
            WriteKey::Profile => say!("unsaved-progress"),
            WriteKey::Settings => say!("unsaved-settings"),
            WriteKey::Draft(_) => say!("unsaved-draft"),
        };
        Self { key: Some(key), failure, write: Box::new(write) }
    }

    /// Tries it once, for a program that has no store.
    pub fn make(mut self, folder: &DataFolder) -> Result<(), Phrase> {
        (self.write)(folder).map_err(|error| explained(&self.failure, &error))
    }

    fn new_file(failure: Phrase, write: impl FnMut(&DataFolder) -> io::Result<()> + Send + 'static) -> Self {
        Self { key: None, failure, write: Box::new(write) }
    }

    /// `then` runs once the slot is on disk.
    pub fn slot(game: Game, name: String, then: impl Fn() + Send + 'static) -> Self {
        let mut file = NewFile::default();
        Self::new_file(say!("unsaved-slot"), move |folder| {
            let lock = folder.lock()?;
            file.write(
                folder,
                save::FILE_LIMIT,
                || save::encode(&game, &name),
                || folder.new_slot_path(lock.is_some()),
            )?;
            then();
            Ok(())
        })
    }

    pub fn replay(session: Session) -> Self {
        let mut file = NewFile::default();
        Self::new_file(say!("unsaved-replay"), move |folder| {
            file.write(
                folder,
                TEXT_LIMIT,
                || Replay::record(&session).encode().into(),
                || Ok(folder.new_replay_path()),
            )?;
            folder.remove_old_replays();
            Ok(())
        })
    }
}

/// One write's panic must not end the thread that has the others to make.
pub fn surviving_panics(write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    catch_unwind(AssertUnwindSafe(write)).unwrap_or_else(|_| Err(io::Error::other(say!("store-own-fault"))))
}

/// "Could not save the game: No space left on device."
pub fn explained(failure: &Phrase, error: &io::Error) -> Phrase {
    say!("store-failure", failure = failure, cause = cause_of(error))
}

/// A file that gets a new name. A try that seemed to fail may have made it, and the next must not make a second.
#[derive(Default)]
pub(super) struct NewFile {
    bytes: Option<Vec<u8>>,
    tried: Option<PathBuf>,
}

impl NewFile {
    pub fn write(
        &mut self,
        folder: &DataFolder,
        limit: u64,
        encode: impl FnOnce() -> Vec<u8>,
        new_path: impl FnOnce() -> io::Result<PathBuf>,
    ) -> io::Result<&Path> {
        let bytes = self.bytes.get_or_insert_with(encode);
        let is_ours = |path: &PathBuf| {
            path.starts_with(folder.path()) && disk::read(path, limit).is_ok_and(|found| found == *bytes)
        };
        let path = self.tried.take().filter(is_ours).map_or_else(new_path, Ok)?;
        let path = self.tried.insert(path);
        disk::write_within(path, bytes, limit).map(|()| &**path)
    }
}
