//! A write that the player is owed. It is tried again and again until it has been made.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::profile::Profile;
use super::{DataFolder, disk};
use crate::formats::files::{TEXT_LIMIT, cause_of};
use crate::formats::save;
use crate::sim::game::Game;
use crate::sim::replay::Replay;
use crate::sim::text::{Phrase, say};

pub struct Debt {
    /// What is said before the cause if it fails: "Could not save the settings".
    pub(super) failure: Phrase,
    /// It makes any earlier debt with the same `failure` needless.
    pub(super) supersedes: bool,
    /// Into the data folder, or into another that the player has chosen in its place.
    pub(super) pay: Box<dyn FnMut(&DataFolder) -> io::Result<()> + Send>,
}

impl Debt {
    /// For a file that is written whole each time.
    pub fn latest(failure: Phrase, pay: impl FnMut(&DataFolder) -> io::Result<()> + Send + 'static) -> Self {
        Self { failure, supersedes: true, pay: Box::new(pay) }
    }

    pub fn each(failure: Phrase, pay: impl FnMut(&DataFolder) -> io::Result<()> + Send + 'static) -> Self {
        Self { failure, supersedes: false, pay: Box::new(pay) }
    }

    pub fn profile(profile: Profile) -> Self {
        Self::latest(say!("unsaved-progress"), move |folder| folder.save_profile(&profile))
    }

    /// `then` runs once the slot is on disk.
    pub fn slot(game: Game, name: String, then: impl Fn() + Send + 'static) -> Self {
        let mut file = NewFile::default();
        Self::each(say!("unsaved-slot"), move |folder| {
            file.write(folder, save::FILE_LIMIT, || save::encode(&game, &name), DataFolder::new_slot_path)
                .inspect(|_| then())
                .map(drop)
        })
    }

    pub fn replay(session: crate::sim::game::Session) -> Self {
        let mut file = NewFile::default();
        Self::each(say!("unsaved-replay"), move |folder| {
            file.write(folder, TEXT_LIMIT, || Replay::record(&session).encode().into(), DataFolder::new_replay_path)?;
            folder.remove_old_replays();
            Ok(())
        })
    }
}

/// One write's panic must not end the thread that owes the others.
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
        new_path: impl FnOnce(&DataFolder) -> io::Result<PathBuf>,
    ) -> io::Result<&Path> {
        let bytes = self.bytes.get_or_insert_with(encode);
        let _lock = folder.lock()?;
        let is_ours = |path: &PathBuf| {
            path.starts_with(folder.path()) && disk::read(path, limit).is_ok_and(|found| found == *bytes)
        };
        let path = self.tried.take().filter(is_ours).map_or_else(|| new_path(folder), Ok)?;
        let path = self.tried.insert(path);
        disk::write_within(path, bytes, limit).map(|()| &**path)
    }
}
