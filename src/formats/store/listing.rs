//! The saves and replays in a data folder: listing, numbering and keeping them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{DateTime, Local};

use super::{DataFolder, dated_name, dated_stem, write_atomic};
use crate::formats::files::{entries, has_extension};
use crate::formats::save::{self, SaveError, SaveFile};
use crate::sim::replay::{self, Replay};

/// Older unfinished games stay on disk, and come into the list as newer ones leave it.
const RECENT_SHOWN: usize = 6;
pub const REPLAYS_KEPT: usize = 50;

/// In letters, which may take four of a file name's 255 bytes each.
const LONGEST_REPLAY_NAME: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveKind {
    Autosave,
    Slot,
    Recent,
}

pub struct ListedSave {
    pub kind: SaveKind,
    pub path: PathBuf,
    pub file: Result<SaveFile, SaveError>,
}

/// When a file was last written, as "2026-03-14 15:09".
pub fn modified(path: &Path) -> String {
    let time = fs::metadata(path).and_then(|file| file.modified());
    time.map(|time| DateTime::<Local>::from(time).format("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| has_extension(path, extension)).collect()
}

/// A replay's file name in two: the time that the game gave it, and the name that the player did. Either may be empty.
fn split_name(path: &Path) -> (String, String) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (first, rest) = stem.split_once(' ').unwrap_or((&stem, ""));
    let is_dated = first.len() > 22 && first.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
    if is_dated { (first.into(), rest.into()) } else { (String::new(), stem.to_string()) }
}

pub fn given_name(replay: &Path) -> Option<String> {
    Some(split_name(replay).1).filter(|name| !name.is_empty())
}

/// The name goes after the time, which keeps the file in its place and apart from every other.
pub fn rename_replay(path: &Path, name: &str) -> io::Result<()> {
    let is_allowed = |letter: &char| !letter.is_control() && !r#"/\:*?"<>|"#.contains(*letter);
    let name: String = name.chars().filter(is_allowed).take(LONGEST_REPLAY_NAME).collect();
    if name.trim().is_empty() {
        return Ok(());
    }
    let time = Some(split_name(path).0).filter(|time| !time.is_empty()).unwrap_or_else(dated_stem);
    let renamed = path.with_file_name(format!("{time} {}.{}", name.trim(), replay::EXTENSION));
    if renamed != path && renamed.exists() {
        Err(io::ErrorKind::AlreadyExists.into())
    } else {
        fs::rename(path, renamed)
    }
}

impl DataFolder {
    /// The autosave, the slots, then the recent games from the newest.
    pub fn list_saves(&self) -> impl Iterator<Item = ListedSave> {
        let (autosave, slots): (Vec<_>, Vec<_>) =
            files(&self.saves(), save::EXTENSION).into_iter().partition(|path| *path == self.autosave());
        let recent = files(&self.recent(), save::EXTENSION).into_iter().rev().take(RECENT_SHOWN).collect();
        [(SaveKind::Autosave, autosave), (SaveKind::Slot, slots), (SaveKind::Recent, recent)].into_iter().flat_map(
            |(kind, paths)| paths.into_iter().map(move |path| ListedSave { kind, file: SaveFile::open(&path), path }),
        )
    }

    pub fn write_new_slot(&self, bytes: &[u8]) -> io::Result<()> {
        self.exclusively(|| {
            let mut slots = (1..).map(|number| self.saves().join(format!("{number:03}.{}", save::EXTENSION)));
            write_atomic(&slots.find(|slot| !slot.exists()).expect("the numbers do not run out"), bytes)
        })
    }

    pub fn new_recent_path(&self) -> PathBuf {
        self.recent().join(dated_name(save::EXTENSION))
    }

    /// From the newest.
    pub fn list_replays(&self) -> Vec<PathBuf> {
        files(&self.replays(), replay::EXTENSION).into_iter().rev().collect()
    }

    /// Adds a replay and removes the oldest. One that the player has renamed is theirs, and stays.
    pub fn keep_replay(&self, replay: &Replay) -> io::Result<()> {
        write_atomic(&self.replays().join(dated_name(replay::EXTENSION)), replay.encode().as_bytes())?;
        self.list_replays()
            .into_iter()
            .filter(|path| given_name(path).is_none())
            .skip(REPLAYS_KEPT)
            .try_for_each(fs::remove_file)
    }
}
