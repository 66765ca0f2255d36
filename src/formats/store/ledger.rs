//! One copy of the game's account with its data folder: what it has yet to write, and where its own game goes.

use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use super::debt::{NewFile, explained, surviving_panics};
use super::guarded::{Access, Guarded, Recovered, Refusal};
use super::profile::Profile;
use super::shelf::{Shelved, shelf_label};
use super::{DataFolder, Debt, disk};
use crate::formats::save::{self, SaveError, SaveFile};
use crate::sim::game::Game;
use crate::sim::text::{Phrase, say};

pub enum Change {
    /// The game in progress.
    Checkpoint(Box<Game>),
    /// An unfinished game that is making way for another.
    Shelve(Box<Game>),
    /// A shelved game has been taken up. Its file goes once a checkpoint holds it.
    Retire(Shelved),
    Owe(Debt),
}

/// What a start finds.
pub struct Found {
    pub profile: Profile,
    pub game: Option<Game>,
    pub notices: Vec<Phrase>,
}

pub struct Store {
    folder: DataFolder,
    /// The autosave is this copy's for as long as this is open.
    claim: Option<File>,
    home: Home,
    /// The last checkpoint that is known to be on disk.
    written: Option<Game>,
    checkpoint: Option<Box<Game>>,
    to_shelve: VecDeque<(Box<Game>, NewFile)>,
    to_retire: Vec<Shelved>,
    debts: Vec<Debt>,
}

/// Where checkpoints go.
enum Home {
    Autosave,
    /// The folder could not be locked at the start. The autosave can still be had if nobody has changed it since.
    Undecided,
    /// The autosave is another's, so the game is kept on the shelf, in the last of these files. The others are to go.
    Apart(Vec<PathBuf>),
}

fn autosave(folder: &DataFolder) -> Guarded {
    Guarded::new(folder.autosave(), save::FILE_LIMIT)
}

pub fn recover_autosave(folder: &DataFolder, access: Access) -> Recovered<Game> {
    autosave(folder).recover(access, |bytes| {
        SaveFile::from_bytes(bytes.to_vec()).and_then(|file| file.game()).map_err(|error| match error {
            SaveError::Newer(_) | SaveError::OtherRules(_) => Refusal::Newer(error.into()),
            _ => Refusal::Damaged(error.into()),
        })
    })
}

impl Store {
    pub fn open(folder: DataFolder) -> (Self, Found) {
        let (profile, notice) = folder.load_profile();
        let (claim, home, game, about_game) = match folder.claim() {
            Ok(None) => (None, Home::Apart(Vec::new()), None, Some(say!("store-already-running"))),
            Ok(claim) => {
                folder.sweep();
                let Recovered { value, notice, may_write, .. } = recover_autosave(&folder, Access::Mend);
                (claim, if may_write { Home::Autosave } else { Home::Apart(Vec::new()) }, value, notice)
            }
            Err(_) => {
                let Recovered { value, notice, .. } = recover_autosave(&folder, Access::Look);
                (None, Home::Undecided, value, notice)
            }
        };
        let (checkpoint, to_shelve, to_retire, debts) = Default::default();
        let store = Self { folder, claim, home, written: game.clone(), checkpoint, to_shelve, to_retire, debts };
        (store, Found { profile, game, notices: notice.into_iter().chain(about_game).collect() })
    }

    pub fn has_claim(&self) -> bool {
        self.claim.is_some()
    }

    pub fn note(&mut self, change: Change) {
        match change {
            Change::Checkpoint(game) => self.checkpoint = Some(game),
            Change::Shelve(game) => self.to_shelve.push_back((game, NewFile::default())),
            Change::Retire(file) => self.to_retire.push(file),
            Change::Owe(debt) => {
                self.debts.retain(|earlier| !debt.supersedes || earlier.failure != debt.failure);
                self.debts.push(debt);
            }
        }
    }

    pub fn owes_anything(&self) -> bool {
        self.checkpoint.is_some() || !self.to_shelve.is_empty() || !self.debts.is_empty()
    }

    /// Tries all that is owed, and says what could not be saved and why. That stays owed, unless it can never be written.
    pub fn settle(&mut self) -> Vec<Phrase> {
        let mut faults = Vec::new();
        let mut attempt = |failure: &Phrase, write: &mut dyn FnMut() -> io::Result<()>| {
            let done = surviving_panics(write);
            faults.extend(done.as_ref().err().map(|error| explained(failure, error)));
            done.is_err_and(|error| error.kind() != io::ErrorKind::InvalidData)
        };
        let folder = self.folder.clone();
        self.debts.retain_mut(|debt| attempt(&debt.failure, &mut || (debt.pay)(&folder)));
        attempt(&say!("unsaved-game"), &mut || self.write_games());
        faults.dedup();
        faults
    }

    /// Writes all that is owed into another folder, which can then serve as a data folder.
    pub fn rescue(&mut self, elsewhere: &DataFolder) -> io::Result<()> {
        let games = self.to_shelve.iter().map(|(game, _)| game).chain(&self.checkpoint);
        for game in games {
            shelve(elsewhere, game, &mut NewFile::default())?;
        }
        self.debts.iter_mut().try_for_each(|debt| (debt.pay)(elsewhere))?;
        (self.checkpoint, self.to_shelve, self.to_retire, self.debts) = Default::default();
        Ok(())
    }

    /// Each step would destroy the only copy of a game if the one before it had failed.
    fn write_games(&mut self) -> io::Result<()> {
        while let Some((game, file)) = self.to_shelve.front_mut() {
            shelve(&self.folder, game, file)?;
            self.to_shelve.pop_front();
        }
        // What was written may have been taken up by another copy since, and be the very file that is to be retired.
        let is_needed = |game: &Game| self.written.as_ref() != Some(game) || !self.to_retire.is_empty();
        if let Some(game) = self.checkpoint.clone().filter(|game| is_needed(game)) {
            self.write_checkpoint(&game)?;
            self.written = Some(*game);
        }
        self.checkpoint = None;
        for taken in std::mem::take(&mut self.to_retire) {
            if !matches!(&self.home, Home::Apart(own) if own.contains(&taken.path)) {
                // A file that stays is only one row too many.
                let _ = self.folder.retire(&taken);
            }
        }
        Ok(())
    }

    fn write_checkpoint(&mut self, game: &Game) -> io::Result<()> {
        if matches!(self.home, Home::Undecided) {
            self.claim = self.folder.claim()?;
            let found = self.claim.as_ref().map(|_| recover_autosave(&self.folder, Access::Mend));
            let is_unchanged = found.is_some_and(|found| found.may_write && found.value == self.written);
            self.home = if is_unchanged { Home::Autosave } else { Home::Apart(Vec::new()) };
        }
        // A write that fails may have changed the file all the same.
        self.written = None;
        let Home::Apart(own) = &mut self.home else {
            return autosave(&self.folder).write(&save::encode(game, "Autosave"));
        };

        let _lock = self.folder.lock()?;
        if game.is_unfinished() {
            let path = self.folder.new_shelf_path(&game.session);
            if own.last().is_none_or(|last| shelf_label(last) != shelf_label(&path)) {
                // With the clock behind, the next name is the same until its file is there, so it is made unlike any other.
                let stem = path.file_stem().unwrap_or_default().display();
                own.push(path.with_file_name(format!(
                    "{stem} {:08x}.{}",
                    uuid::Uuid::new_v4().as_fields().0,
                    save::EXTENSION
                )));
            }
            disk::write_within(
                &own[own.len() - 1],
                &save::encode(game, &game.session.kind().to_string()),
                save::FILE_LIMIT,
            )?;
        }
        while own.len() > usize::from(game.is_unfinished()) {
            disk::remove(&own[0])?;
            own.remove(0);
        }
        Ok(())
    }
}

fn shelve(folder: &DataFolder, game: &Game, file: &mut NewFile) -> io::Result<()> {
    let encode = || save::encode(game, &game.session.kind().to_string());
    file.write(folder, save::FILE_LIMIT, encode, |folder| Ok(folder.new_shelf_path(&game.session))).map(drop)
}
