//! Profiles of versions 1 and 2, and finding the levels that they knew by a file's name and a place in it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::Deserialize;

use super::key::LevelKey;
use super::progress::{MISSES_BEFORE_HELP, Win};
use super::records::Figures;
use super::{HighScore, Profile, Table};
use crate::formats::level_file::LevelFile;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::level::Level;
use crate::sim::origin::{Origin, PLAIN_COOP_ENDLESS_KEY};
use crate::text::{Version, shortened};

/// The ids of the Classic levels, in the order by which version 1 numbered them.
const NUMBERED_LEVELS: &str = include_str!("version_1_levels.txt");

#[derive(Deserialize)]
pub(super) struct EarlierProfile {
    version: Version<2>,
    #[serde(default)]
    progress: BTreeMap<LevelKey, EarlierBest>,
    #[serde(default)]
    misses: BTreeMap<LevelKey, usize>,
    #[serde(default)]
    skipped: BTreeSet<LevelKey>,
    #[serde(default)]
    daily_wins: BTreeSet<NaiveDate>,
    #[serde(default)]
    figures: Figures,
    #[serde(default)]
    high_scores: Vec<EarlierScore>,
}

#[derive(Deserialize)]
struct EarlierScore {
    table: Table,
    name: String,
    /// The board's own points.
    score: u64,
    /// With those for feats and unused shots. Version 1 has none.
    #[serde(default)]
    total: Option<u64>,
    seconds: u64,
    level: String,
    date: NaiveDate,
}

impl EarlierScore {
    /// A level's entry loses its bonus for unused shots. The level's best win tells the shots of the entry that it made.
    fn migrated(self, progress: &BTreeMap<LevelKey, EarlierBest>) -> HighScore {
        let Self { table, name, score, total, seconds, level, date } = self;
        let key =
            if let Table::Level(key) = &table { Some(key).filter(|key| key.0 != PLAIN_COOP_ENDLESS_KEY) } else { None };
        let best = key.and_then(|key| progress.get(key)).filter(|best| total.is_some() && best.total == total);
        let (score, shots) = (total.filter(|_| key.is_none()).unwrap_or(score), best.and_then(|best| best.shots));
        // Version 1 put no limit on names.
        let (name, level) = (shortened(&name), shortened(&level));
        HighScore { table, name, score, shots, boards: None, seconds, level, date, game: None }
    }
}

#[derive(Deserialize)]
struct EarlierBest {
    stars: u8,
    score: u64,
    assisted: bool,
    #[serde(default)]
    total: Option<u64>,
    #[serde(default)]
    shots: Option<u32>,
}

impl From<EarlierProfile> for Profile {
    fn from(earlier: EarlierProfile) -> Self {
        let EarlierProfile { version, progress, misses, skipped, mut daily_wins, figures, high_scores } = earlier;
        if version.0 == 1 {
            // A daily board could be won only on its own day.
            daily_wins = progress.keys().filter_map(|key| key.0.strip_prefix("daily/")?.parse().ok()).collect();
        }
        let tries = |count: usize| (0..count.min(MISSES_BEFORE_HELP) as u64).map(Fingerprint).collect();
        let misses = misses.into_iter().map(|(key, count)| (key, tries(count))).collect();
        let mut profile = Self { misses, skipped, daily_wins, figures, ..Self::default() };
        profile.merge_scores(high_scores.into_iter().map(|entry| entry.migrated(&progress)).collect());
        for (key, EarlierBest { stars, score, assisted, shots, .. }) in progress {
            profile.note_win_under(by_id(&key).unwrap_or(key), Win { moons: stars, score, shots }, assisted);
        }
        profile
    }
}

/// Version 1 kept Classic's progress by number.
fn by_id(key: &LevelKey) -> Option<LevelKey> {
    let index = key.0.strip_prefix("campaign/")?.parse::<usize>().ok()?.checked_sub(1)?;
    Some(LevelKey(format!("classic/{}", NUMBERED_LEVELS.split_whitespace().nth(index)?)))
}

/// A level that a former key may stand for.
struct Candidate<'a> {
    origin: Origin,
    level: &'a Level,
    /// What followed its file's name in its key.
    place: String,
}

impl Profile {
    /// Ties each key of the form `pack/FILE/PLACE` to its level among these packs. That is done once, since the level
    /// may be moved afterwards. Returns whether any was.
    pub fn adopt_pack_levels(&mut self, packs: impl FnOnce() -> Vec<PathBuf>) -> bool {
        let adopted: BTreeSet<&LevelKey> = self.former_keys.values().flatten().collect();
        let mut orphans: BTreeMap<String, BTreeSet<(String, LevelKey)>> = BTreeMap::new();
        for key in self.progress.keys().chain(self.misses.keys()).filter(|key| !adopted.contains(key)) {
            if let Some((file, place)) = key.0.strip_prefix("pack/").and_then(|rest| rest.split_once('/')) {
                orphans.entry(file.into()).or_default().insert((place.into(), key.clone()));
            }
        }
        let (packs, mut has_adopted) = (if orphans.is_empty() { Vec::new() } else { packs() }, false);
        for (name, keys) in orphans {
            let named = packs.iter().filter(|path| path.file_name().is_some_and(|own| own.to_string_lossy() == name));
            let files: Vec<_> = named.filter_map(|path| LevelFile::load(path).ok()).collect();
            let candidates: Vec<_> = files.iter().flat_map(candidates_in).collect();
            for (place, former) in keys {
                for Candidate { origin, level, .. } in self.levels_of(&former, &place, &candidates) {
                    for key in LevelKey::all_of(origin, level) {
                        self.former_keys.entry(key).or_default().insert(former.clone());
                    }
                    has_adopted = true;
                }
            }
        }
        has_adopted
    }

    /// A high score names its level, which tells two files of one name apart, and finds a level that has been moved.
    /// Without one, the moons stay wherever they were shown.
    fn levels_of<'a>(&self, former: &LevelKey, place: &str, all: &'a [Candidate<'a>]) -> Vec<&'a Candidate<'a>> {
        let table = Table::Level(former.clone());
        let titles: Vec<&str> = self.table(&table).map(|entry| &*entry.level).collect();
        let is_named = |it: &Candidate| {
            let mut after_name = titles.iter().filter_map(|title| title.strip_prefix(&it.level.name));
            after_name.any(|rest| rest.is_empty() || rest.starts_with(" ("))
        };
        let likeness = |it: &Candidate| (is_named(it), it.place == place);
        let best = all.iter().map(likeness).max().filter(|&(is_named, is_in_place)| is_named || is_in_place);
        all.iter().filter(|it| Some(likeness(it)) == best).collect()
    }
}

fn candidates_in(file: &LevelFile) -> impl Iterator<Item = Candidate<'_>> {
    file.levels.iter().enumerate().filter_map(|(index, level)| {
        let level = level.as_ref().ok()?;
        let place = level.id.as_ref().map_or_else(|| (index + 1).to_string(), |id| format!("id/{id}"));
        Some(Candidate { origin: file.origin(index), level, place })
    })
}
