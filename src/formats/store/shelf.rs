//! The shelf: games that were left for another. A file's name says which mode or level its game is of.

use std::io;
use std::path::{Path, PathBuf};

use super::listing::{files, next_dated_stem};
use super::pending::NewFile;
use super::{DataFolder, disk};
use crate::formats::save::{self, SaveError, SaveFile};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::Game;
use crate::sim::rules::Status;

/// Of each way to play Endless.
const LOST_RUNS_KEPT: usize = 3;

const KEY_MARK: &str = " key_";

/// A shelved game's file, as it was when it was read.
#[derive(Clone, Debug)]
pub struct Shelved {
    pub path: PathBuf,
    checksum: u32,
}

impl Shelved {
    pub fn read(path: &Path) -> Result<(Self, Game), SaveError> {
        let bytes = disk::read(path, save::FILE_LIMIT)?;
        Ok((Self { path: path.into(), checksum: crc32fast::hash(&bytes) }, SaveFile::from_bytes(bytes)?.game()?))
    }
}

/// Equal for the unfinished games that one button starts, and again for the lost ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ShelfKey(Fingerprint);

impl ShelfKey {
    pub fn of(game: &Game) -> Self {
        let (mode, which) = game.session.origin.challenge(&game.session.level);
        Self(Fingerprint::of([mode, &which, if game.status() == Status::Lost { "lost" } else { "" }]))
    }

    /// A sync tool may have added to the name.
    pub fn in_name(path: &Path) -> Option<Self> {
        let (_, rest) = path.file_name()?.to_str()?.split_once(KEY_MARK)?;
        u64::from_str_radix(rest.get(..16)?, 16).ok().map(|number| Self(Fingerprint(number)))
    }

    fn file_name(self, start: &str) -> String {
        format!("{start}{KEY_MARK}{}.{}", self.0, save::EXTENSION)
    }
}

pub(super) fn encode_for_shelf(game: &Game) -> Vec<u8> {
    save::encode(game, &game.session.kind().to_string())
}

/// A file from an earlier release, or one that was put there by hand, is given its key once, and need not be read again.
fn with_key(path: PathBuf) -> Option<(ShelfKey, PathBuf)> {
    if let Some(key) = ShelfKey::in_name(&path) {
        return Some((key, path));
    }
    let key = ShelfKey::of(&SaveFile::from_bytes(disk::read(&path, save::FILE_LIMIT).ok()?).ok()?.peek().ok()?);
    let renamed = path.with_file_name(key.file_name(&path.file_stem()?.to_string_lossy()));
    Some((key, if disk::move_to_free_place(&path, &renamed).is_ok() { renamed } else { path }))
}

impl DataFolder {
    /// From the newest.
    pub fn list_shelf(&self) -> Vec<PathBuf> {
        files(&self.recent(), save::EXTENSION).into_iter().rev().collect()
    }

    pub(super) fn new_shelf_path(&self, game: &Game) -> PathBuf {
        self.recent().join(ShelfKey::of(game).file_name(&next_dated_stem(&self.recent())))
    }

    /// The games with the same key as `game`, from the newest.
    fn shelved_like(&self, game: &Game) -> impl Iterator<Item = (Shelved, Game)> + use<> {
        let wanted = ShelfKey::of(game);
        let alike = self.list_shelf().into_iter().filter_map(with_key).filter(move |(key, _)| *key == wanted);
        alike.filter_map(|(_, path)| Shelved::read(&path).ok())
    }

    /// The newest unfinished game that the button for `fresh` goes on with.
    pub fn find_shelved(&self, fresh: &Game) -> Option<(Shelved, Game)> {
        self.shelved_like(fresh).find(|(_, game)| game.is_unfinished() && game.session.continues(&fresh.session))
    }

    pub(super) fn shelve(&self, game: &Game, file: &mut NewFile) -> io::Result<()> {
        file.write(self, save::FILE_LIMIT, || encode_for_shelf(game), || Ok(self.new_shelf_path(game)))?;
        if game.status() == Status::Lost {
            for (old, _) in self.shelved_like(game).skip(LOST_RUNS_KEPT) {
                // One that stays goes with the next.
                let _ = disk::remove(&old.path);
            }
        }
        Ok(())
    }

    /// As it is, or played on.
    pub(super) fn has_shelved(&self, game: &Game) -> bool {
        self.shelved_like(game).any(|(_, shelved)| game.session.leads_to(&shelved.session))
    }

    /// Shelves a game from elsewhere, unless the shelf has it already. Returns whether it did.
    pub(super) fn shelve_once(&self, game: &Game) -> io::Result<bool> {
        let is_new = !self.has_shelved(game);
        if is_new {
            self.shelve(game, &mut NewFile::default())?;
        }
        Ok(is_new)
    }

    /// Removes it, unless another copy of the game has played on in it since it was read.
    pub(super) fn retire(&self, taken: &Shelved) -> io::Result<()> {
        let _lock = self.lock()?;
        let is_unchanged = crc32fast::hash(&disk::read(&taken.path, save::FILE_LIMIT)?) == taken.checksum;
        if is_unchanged { disk::remove(&taken.path) } else { Ok(()) }
    }
}
