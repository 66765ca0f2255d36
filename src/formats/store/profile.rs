//! Progress and high scores. They only ever go up, so loading an old save cannot roll them back.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use bevy::ecs::resource::Resource;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::guarded::Recovered;
use super::{DataFolder, Guarded, Refusal};
use crate::formats::files::MIB;
use crate::sim::game::{Game, Origin};
use crate::sim::rules::Status;
use crate::sim::text::{Version, from_ron, to_ron};

const FILE_LIMIT: u64 = 16 * MIB;
const PLACES: usize = 10;

/// One hard level never blocks the way: this many levels are open beyond the number won.
const OPEN_AHEAD: usize = 2;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    version: Version<1>,
    /// By [`progress_key`].
    #[serde(default)]
    progress: BTreeMap<String, Best>,
    /// Best first.
    #[serde(default)]
    high_scores: Vec<HighScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    pub score: u64,
    /// The stars or the score came with an undo or a hint.
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    pub table: Table,
    pub name: String,
    pub score: u64,
    pub seconds: u64,
    pub level: String,
    pub date: NaiveDate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Table {
    #[default]
    Levels,
    Endless,
    Daily,
}

fn progress_key(origin: &Origin) -> Option<String> {
    match origin {
        Origin::Campaign { index } => Some(format!("campaign/{}", index + 1)),
        Origin::Pack { path, index, .. } => {
            Some(format!("pack/{}/{}", Path::new(path).file_name()?.display(), index + 1))
        }
        Origin::Daily(date) => Some(format!("daily/{date}")),
        _ => None,
    }
}

impl Profile {
    pub fn best(&self, origin: &Origin) -> Option<Best> {
        self.progress.get(&progress_key(origin)?).copied()
    }

    pub fn has_won(&self, index: usize) -> bool {
        self.best(&Origin::Campaign { index }).is_some()
    }

    pub fn is_unlocked(&self, index: usize) -> bool {
        index < OPEN_AHEAD || (index - OPEN_AHEAD..=index).any(|earlier| self.has_won(earlier))
    }

    pub fn table(&self, table: Table) -> impl Iterator<Item = &HighScore> {
        self.high_scores.iter().filter(move |entry| entry.table == table)
    }

    /// Takes in a finished game, and returns its place in its high-score table, counted from 1.
    pub fn record(&mut self, game: &Game, player: &str, date: NaiveDate) -> Option<usize> {
        let (session, tally, won) = (&game.session, game.board().tally, game.status() == Status::Won);
        let assisted = session.assists.any();
        if let Some(key) = progress_key(&session.origin).filter(|_| won) {
            self.improve(key, Best { stars: session.level.stars(tally.shots), score: tally.score, assisted });
        }
        let table = match session.origin {
            _ if assisted || tally.score == 0 => return None,
            Origin::Campaign { .. } | Origin::Pack { .. } if won => Table::Levels,
            Origin::Daily(_) if won => Table::Daily,
            Origin::Endless => Table::Endless,
            _ => return None,
        };
        let (name, level, seconds) = (player.to_owned(), session.level.name.clone(), session.play_time.as_secs());
        self.enter(HighScore { table, name, score: tally.score, seconds, level, date })
    }

    fn improve(&mut self, key: String, new: Best) {
        let best = self.progress.entry(key).or_insert(new);
        let (stars, score) = (best.stars.max(new.stars), best.score.max(new.score));
        let clean = |result: Best| !result.assisted && (result.stars, result.score) == (stars, score);
        *best = Best { stars, score, assisted: (best.assisted || new.assisted) && !clean(*best) && !clean(new) };
    }

    fn enter(&mut self, entry: HighScore) -> Option<usize> {
        let table = entry.table;
        if !self.high_scores.contains(&entry) {
            self.high_scores.push(entry.clone());
        }
        self.high_scores.sort_by_key(|entry| (std::cmp::Reverse(entry.score), entry.seconds));
        let mut places = 0;
        self.high_scores.retain(|other| {
            places += usize::from(other.table == table);
            other.table != table || places <= PLACES
        });
        Some(self.table(table).position(|other| *other == entry)? + 1)
    }

    fn merge(&mut self, other: Self) {
        other.progress.into_iter().for_each(|(key, best)| self.improve(key, best));
        other.high_scores.into_iter().for_each(|entry| _ = self.enter(entry));
    }
}

impl DataFolder {
    fn profile_file(&self) -> Guarded {
        Guarded::new(self.path().join("profile.ron"))
    }

    fn recover_profile(&self) -> Recovered<Profile> {
        self.profile_file().recover(FILE_LIMIT, |bytes| {
            from_ron(bytes).map_err(|error| match error.is_from_newer_game() {
                true => Refusal::NotForUs(error.cause),
                false => Refusal::Damaged(error.to_string()),
            })
        })
    }

    /// The profile, and what the player should be told about it.
    pub fn load_profile(&self) -> (Profile, Option<String>) {
        // A read-only folder cannot be locked, and nobody can be writing in it.
        let found = self.exclusively(|| Ok(self.recover_profile())).unwrap_or_else(|_| self.recover_profile());
        (found.value.unwrap_or_default(), found.notice)
    }

    /// Merges with the file, which another copy of the game may have added to.
    pub fn save_profile(&self, profile: &Profile) -> io::Result<()> {
        self.exclusively(|| {
            let found = self.recover_profile();
            if !found.may_write {
                return Err(io::Error::other(found.notice.unwrap_or_default()));
            }
            let mut merged = found.value.unwrap_or_default();
            merged.merge(profile.clone());
            self.profile_file().write(to_ron(&merged, 2).as_bytes())
        })
    }
}
