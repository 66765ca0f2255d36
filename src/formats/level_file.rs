//! A level file to play from, and finding a level in it again. A level with an error blocks no other.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::files::FileError;
use super::mod_file::ModFile;
use super::pack_path;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::level::{About, Level, Pack, Provenance, ids_of_levels};
use crate::sim::origin::Origin;
use crate::sim::origin::Stop;
use crate::text::say;

#[derive(Clone)]
pub struct LevelFile {
    pub path: PathBuf,
    pub name: String,
    pub about: About,
    pub levels: Vec<Result<Level, FileError>>,
    pub is_native: bool,
    /// Of each level. The subcommands have no need of them.
    ids: OnceLock<Vec<Vec<Fingerprint>>>,
}

impl LevelFile {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let draft = Pack::load_draft(path)?;
        let (about, is_native, (name, levels)) = (draft.about.clone(), draft.is_native, draft.check_each());
        let levels = levels.into_iter().map(|level| level.map_err(|error| FileError::new(path, error))).collect();
        Ok(Self { path: path.into(), name, about, levels, is_native, ids: OnceLock::new() })
    }

    /// The same, for a game: the ids are worked out here, and not in the frame that first needs them.
    pub fn load_to_play(path: &Path) -> Result<Self, FileError> {
        let file = Self::load(path)?;
        file.ids();
        Ok(file)
    }

    pub(super) fn ids(&self) -> &[Vec<Fingerprint>] {
        self.ids.get_or_init(|| {
            // No more of the path than stays the same on another computer.
            let path = self.absolute_path();
            let location: Vec<_> = path.iter().rev().take(2).map(|part| part.to_string_lossy()).collect();
            let is_named = path.file_stem().is_none_or(|stem| stem.to_string_lossy() != self.name);
            let of_mod = ModFile::around(&path).map(|(_, file)| file.id);
            let pack = Provenance {
                author: self.about.author.as_deref().or(of_mod.as_deref()),
                is_in_a_mod: of_mod.is_some(),
                title: if is_named { &self.name } else { "" },
                location: &location.join("/"),
                has_names: self.is_native,
            };
            ids_of_levels(&self.levels.iter().map(|level| level.as_ref().ok()).collect::<Vec<_>>(), pack)
        })
    }

    fn absolute_path(&self) -> PathBuf {
        std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    /// Of the level with this index.
    pub fn origin(&self, index: usize) -> Origin {
        let (path, ids) = (pack_path::to_text(&self.absolute_path()), self.ids()[index].clone());
        Origin::Pack { path, index, count: self.levels.len(), ids, stop: Stop::default() }
    }

    /// Where `level` is now, which was last seen at `index`. With the file as it was `before`, a level that has been
    /// edited or broken is found too, as one that was not there.
    pub fn find(&self, level: &Level, index: usize, before: Option<&Self>) -> Option<usize> {
        let old_boards: Option<HashSet<_>> =
            before.map(|file| file.levels.iter().flatten().map(Level::fingerprint).collect());
        let board = level.fingerprint();
        let likeness = |(place, other): (usize, &Result<Level, FileError>)| {
            let (other, nearness) = (other.as_ref().ok(), Reverse(place.abs_diff(index)));
            let other_board = other.map(Level::fingerprint);
            let has_id = level.id.is_some() && other.is_some_and(|other| other.id == level.id);
            let has_name = self.is_native && other.is_some_and(|other| other.name == level.name);
            let is_new = old_boards.as_ref().is_some_and(|old| other_board.is_none_or(|board| !old.contains(&board)));
            let has_board = other_board == Some(board);
            (has_id || has_board || is_new).then_some((has_id, has_name, has_board, nearness, place))
        };
        self.levels.iter().enumerate().filter_map(likeness).max().map(|(.., place)| place)
    }

    /// Counted from 1.
    pub fn first_playable(&self) -> Option<usize> {
        self.levels.iter().position(Result::is_ok).map(|index| index + 1)
    }

    /// The level that people count as `number`.
    pub fn level(&self, number: usize) -> Result<&Level, FileError> {
        let count = self.levels.len();
        let missing =
            || say!("file-no-such-level", number = number.to_string(), count = count, digits = count.to_string());
        let level = number.checked_sub(1).and_then(|index| self.levels.get(index));
        level.ok_or_else(|| FileError::new(&self.path, missing()))?.as_ref().map_err(FileError::clone)
    }
}
