//! The shelf: unfinished games that were left for another. A file's name says which mode or level its game is of.

use std::io;
use std::path::{Path, PathBuf};

use super::listing::{files, next_dated_stem};
use super::{DataFolder, disk};
use crate::formats::save::{self, SaveError, SaveFile};
use crate::sim::game::{Game, Session};
use crate::sim::origin::Origin;
use crate::sim::text::slug;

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

/// Equal for games that one button starts.
fn label_of(origin: &Origin) -> String {
    match origin {
        Origin::Pack { path, index, .. } => format!("pack-{:08x}-{index}", crc32fast::hash(path.as_bytes())),
        other => slug(&format!("{other:?}")).chars().take(48).collect(),
    }
}

/// Files from before there were labels have none.
pub(super) fn shelf_label(path: &Path) -> Option<&str> {
    path.file_stem()?.to_str()?.split(' ').nth(1)
}

impl DataFolder {
    /// From the newest.
    pub fn list_shelf(&self) -> Vec<PathBuf> {
        files(&self.recent(), save::EXTENSION).into_iter().rev().collect()
    }

    pub(super) fn new_shelf_path(&self, session: &Session) -> PathBuf {
        self.recent().join(format!(
            "{} {}.{}",
            next_dated_stem(&self.recent()),
            label_of(&session.origin),
            save::EXTENSION
        ))
    }

    /// The newest unfinished game that the button for `fresh` has started.
    pub fn find_shelved(&self, fresh: &Session) -> Option<(Shelved, Game)> {
        let label = label_of(&fresh.origin);
        let labelled = self.list_shelf().into_iter().filter(|path| shelf_label(path) == Some(&label));
        labelled.filter_map(|path| Shelved::read(&path).ok()).find(|(_, game)| game.session.is_same_challenge(fresh))
    }

    /// Removes it, unless another copy of the game has played on in it since it was read.
    pub(super) fn retire(&self, taken: &Shelved) -> io::Result<()> {
        let _lock = self.lock()?;
        let is_unchanged = crc32fast::hash(&disk::read(&taken.path, save::FILE_LIMIT)?) == taken.checksum;
        if is_unchanged { disk::remove(&taken.path) } else { Ok(()) }
    }
}
