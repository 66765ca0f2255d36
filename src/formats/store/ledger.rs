//! One copy of the game's account with its data folder: what it has yet to write, and where its own game goes.

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use super::autosave::{Autosave, Resumed};
use super::guarded::Access;
use super::pending::{NewFile, explained, surviving_panics};
use super::profile::Profile;
use super::shelf::{ShelfKey, Shelved, encode_for_shelf};
use super::{DataFolder, PendingWrite, disk};
use crate::formats::save;
use crate::sim::game::Game;
use crate::text::{Phrase, say};

pub enum Change {
    /// The game in progress.
    Checkpoint(Box<Game>),
    /// A game that is making way for another.
    Shelve(Box<Game>),
    /// A shelved game has been taken up. Its file goes once a checkpoint holds it.
    Retire(Shelved),
    Write(PendingWrite),
}

/// What a start finds.
pub struct Restored {
    pub profile: Profile,
    pub game: Option<Game>,
    pub notices: Vec<Phrase>,
}

pub struct Store {
    folder: DataFolder,
    /// The autosave is this copy's for as long as this is open.
    claim: Option<File>,
    autosave: Autosave,
    /// The folder could not be locked at the start, so the autosave may still be had.
    may_claim: bool,
    /// While the autosave is another's, the game is kept on the shelf, in the last of these files. The others are to go.
    apart: Vec<PathBuf>,
    checkpoint: Option<Box<Game>>,
    to_shelve: VecDeque<(Box<Game>, NewFile)>,
    to_retire: Vec<Shelved>,
    writes: Vec<PendingWrite>,
    /// What the player should be told, and is no fault.
    pub news: Vec<Phrase>,
}

impl Store {
    pub fn open(folder: DataFolder) -> (Self, Restored) {
        let ((profile, about_profile), mut autosave) = (folder.load_profile(), Autosave::new(folder.clone()));
        let (claim, may_claim, Resumed { game, notice }) = match folder.claim() {
            Ok(None) => (None, false, Resumed { game: None, notice: Some(say!("store-already-running")) }),
            Ok(claim) => {
                folder.sweep();
                (claim, false, autosave.resume(Access::Mend))
            }
            Err(_) => (None, true, autosave.resume(Access::Look)),
        };
        let (apart, checkpoint, to_shelve, to_retire, writes, news) = Default::default();
        let store = Self { folder, claim, autosave, may_claim, apart, checkpoint, to_shelve, to_retire, writes, news };
        (store, Restored { profile, game, notices: about_profile.into_iter().chain(notice).collect() })
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    pub fn has_claim(&self) -> bool {
        self.claim.is_some()
    }

    pub fn note(&mut self, change: Change) {
        match change {
            Change::Checkpoint(game) => self.checkpoint = Some(game),
            Change::Shelve(game) => self.to_shelve.push_back((game, NewFile::default())),
            Change::Retire(file) => self.to_retire.push(file),
            Change::Write(write) => {
                self.writes.retain(|earlier| write.key.is_none() || earlier.key != write.key);
                self.writes.push(write);
            }
        }
    }

    pub fn has_pending(&self) -> bool {
        self.checkpoint.is_some() || !self.to_shelve.is_empty() || !self.writes.is_empty()
    }

    /// Tries all that is pending, and says what could not be saved and why. That stays pending, unless it can never be
    /// written.
    pub fn write_pending(&mut self) -> Vec<Phrase> {
        let mut faults = Vec::new();
        let mut attempt = |failure: &Phrase, write: &mut dyn FnMut() -> io::Result<()>| {
            let done = surviving_panics(write);
            faults.extend(done.as_ref().err().map(|error| explained(failure, error)));
            done.is_err_and(|error| error.kind() != io::ErrorKind::InvalidData)
        };
        let folder = self.folder.clone();
        self.writes.retain_mut(|pending| attempt(&pending.failure, &mut || (pending.write)(&folder)));
        attempt(&say!("unsaved-game"), &mut || self.write_games());
        faults.dedup();
        faults
    }

    /// Writes all that is pending into another folder, which can then serve as a data folder.
    pub fn rescue(&mut self, elsewhere: &DataFolder) -> io::Result<()> {
        let games = self.to_shelve.iter().map(|(game, _)| game).chain(&self.checkpoint);
        for game in games {
            elsewhere.shelve(game, &mut NewFile::default())?;
        }
        self.writes.iter_mut().try_for_each(|pending| (pending.write)(elsewhere))?;
        (self.checkpoint, self.to_shelve, self.to_retire, self.writes) = Default::default();
        Ok(())
    }

    /// Each step would destroy the only copy of a game if the one before it had failed.
    fn write_games(&mut self) -> io::Result<()> {
        while let Some((game, file)) = self.to_shelve.front_mut() {
            self.folder.shelve(game, file)?;
            self.to_shelve.pop_front();
        }
        if let Some(game) = self.checkpoint.clone() {
            self.write_checkpoint(&game)?;
        }
        self.checkpoint = None;
        for taken in std::mem::take(&mut self.to_retire) {
            if !self.apart.contains(&taken.path) {
                // A file that stays is only one row too many.
                let _ = self.folder.retire(&taken);
            }
        }
        Ok(())
    }

    fn write_checkpoint(&mut self, game: &Game) -> io::Result<()> {
        if self.may_claim {
            (self.claim, self.may_claim) = (self.folder.claim()?, false);
        }
        let is_saved = self.has_claim() && self.autosave.write(game, &mut self.news)?;
        let (goes_apart, apart) = (!is_saved && game.is_worth_keeping(), &mut self.apart);
        if goes_apart {
            let _lock = self.folder.lock()?;
            if apart.last().is_none_or(|last| ShelfKey::in_name(last) != Some(ShelfKey::of(game))) {
                apart.push(self.folder.new_shelf_path(game));
            }
            disk::write_within(&apart[apart.len() - 1], &encode_for_shelf(game), save::FILE_LIMIT)?;
        }
        while apart.len() > usize::from(goes_apart) {
            disk::remove(&apart[0])?;
            apart.remove(0);
        }
        Ok(())
    }
}
