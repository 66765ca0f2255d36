//! The slots, packs and replays in a data folder: listing, naming and keeping them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{DateTime, Local, NaiveDateTime, TimeDelta, Utc};

use super::{DataFolder, disk};
use crate::formats::files::{entries, has_extension};
use crate::formats::recognition::packs_in;
use crate::formats::{mods, pack_path, save};
use crate::sim::replay;
use crate::text::Phrase;

pub const REPLAYS_KEPT: usize = 50;

/// In letters, which may take four of a file name's 255 bytes each.
const LONGEST_REPLAY_NAME: usize = 48;

const TIME_IN_A_NAME: &str = "%Y%m%d-%H%M%S-%6f";

/// When a file was last written, by the local clock.
pub fn time_modified(path: &Path) -> Option<NaiveDateTime> {
    let time = fs::metadata(path).and_then(|file| file.modified()).ok()?;
    Some(DateTime::<Local>::from(time).naive_local())
}

/// The same for the window. It is empty if the time is not known.
pub fn modified(path: &Path) -> Phrase {
    time_modified(path).map(Phrase::Moment).unwrap_or_default()
}

pub(super) fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| has_extension(path, extension)).collect()
}

fn time_in(name: &str) -> Option<NaiveDateTime> {
    NaiveDateTime::parse_and_remainder(name, TIME_IN_A_NAME).ok().map(|(time, _)| time)
}

/// A name that no other in the folder has, and that sorts after them all, even if the clock is behind.
pub fn next_dated_stem(folder: &Path) -> String {
    let newest = entries(folder).iter().rev().find_map(|path| time_in(path.file_name()?.to_str()?));
    let time = Utc::now().naive_utc().max(newest.unwrap_or_default() + TimeDelta::microseconds(1));
    // Another copy, here or on another computer, may come to the same time.
    format!("{}-{}", time.format(TIME_IN_A_NAME), uuid::Uuid::new_v4().as_fields().0)
}

/// A replay's file name in two: the time that the game gave it, and the name that the player did. Either may be empty.
fn split_name(path: &Path) -> (String, String) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (first, rest) = stem.split_once(' ').unwrap_or((&stem, ""));
    let is_dated = time_in(first).is_some() && first.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
    if is_dated { (first.into(), rest.into()) } else { (String::new(), stem.to_string()) }
}

pub fn given_name(replay: &Path) -> Option<String> {
    Some(split_name(replay).1).filter(|name| !name.is_empty())
}

/// The name goes after the time, which keeps the file in its place and apart from every other.
pub fn rename_replay(path: &Path, name: &str) -> io::Result<()> {
    let is_allowed = |letter: &char| !letter.is_control() && !r#"/\:*?"<>|"#.contains(*letter);
    let name: String = name.chars().filter(is_allowed).take(LONGEST_REPLAY_NAME).collect();
    let time = Some(split_name(path).0).filter(|time| !time.is_empty());
    let time = time.unwrap_or_else(|| next_dated_stem(path.parent().unwrap_or(path)));
    let renamed = path.with_file_name(format!("{time} {}.{}", name.trim(), replay::EXTENSION));
    if name.trim().is_empty() || renamed == path { Ok(()) } else { disk::rename(path, &disk::first_free([renamed])?) }
}

impl DataFolder {
    /// The autosave is not among them.
    pub fn list_slots(&self) -> Vec<PathBuf> {
        let mut slots = files(&self.saves(), save::EXTENSION);
        slots.retain(|path| *path != self.autosave());
        slots.sort_by_cached_key(|path| {
            path.file_stem().and_then(|stem| stem.to_str()?.parse().ok()).unwrap_or(u64::MAX)
        });
        slots
    }

    /// Without the folder's lock, two copies of the game could take the same number.
    pub(super) fn new_slot_path(&self, has_lock: bool) -> io::Result<PathBuf> {
        if !has_lock {
            return Ok(self.saves().join(format!("{}.{}", next_dated_stem(&self.saves()), save::EXTENSION)));
        }
        disk::first_free((1..).map(|number| self.saves().join(format!("{number:03}.{}", save::EXTENSION))))
    }

    /// Those in `levels/` and in mods that are on, and those that were `opened` from elsewhere, singly or by the folder.
    pub fn list_packs(&self, opened: &[String]) -> Vec<PathBuf> {
        let opened = opened.iter().map(|path| pack_path::from_text(path));
        let opened = opened.flat_map(|path| if path.is_dir() { packs_in(&path).collect() } else { vec![path] });
        let (all, mut seen) = (mods::packs(self.path()).into_iter().chain(opened), BTreeSet::new());
        all.filter(|path| path.is_file() && mods::is_on(self.path(), path) && seen.insert(path.clone())).collect()
    }

    /// From the newest.
    pub fn list_replays(&self) -> Vec<PathBuf> {
        files(&self.replays(), replay::EXTENSION).into_iter().rev().collect()
    }

    pub(super) fn new_replay_path(&self) -> PathBuf {
        self.replays().join(format!("{}.{}", next_dated_stem(&self.replays()), replay::EXTENSION))
    }

    /// One that the player has renamed is theirs, and stays. One that cannot be removed goes with the next.
    pub(super) fn remove_old_replays(&self) {
        let unnamed = self.list_replays().into_iter().filter(|path| given_name(path).is_none());
        unnamed.skip(REPLAYS_KEPT).for_each(|path| drop(disk::remove(&path)));
    }
}
