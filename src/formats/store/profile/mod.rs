//! Progress, high scores and records. Two profiles merge into the same one in any order and any number of times, so
//! neither an old save nor an old copy of the file can take anything back.

mod acquaintance;
mod days;
mod earlier;
mod file;
mod key;
mod logbook;
mod progress;
mod records;
mod scores;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use bevy_ecs::resource::Resource;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use acquaintance::Thing;
pub use days::{DayRecord, DayResult};
pub use file::PROFILE_FILE;
pub use logbook::Logbook;
pub use progress::Best;
pub use records::{Figure, Medal};
pub use scores::{HighScore, Table};

use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::Game;
use crate::sim::rules::Status;
use crate::sim::seats::Rival;
use crate::text::Version;
use key::LevelKey;
use progress::Win;
use records::Figures;

/// Each field only grows, towards the larger number or the larger set. Whatever adds up is kept by game, and summed as
/// it is shown.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    version: Version<3>,
    #[serde(default)]
    progress: BTreeMap<LevelKey, Win>,
    /// The same, of the wins that had no undo and no hint.
    #[serde(default)]
    unassisted: BTreeMap<LevelKey, Win>,
    /// Tries that were lost or given up before a level's first win.
    #[serde(default)]
    misses: BTreeMap<LevelKey, BTreeSet<Fingerprint>>,
    #[serde(default)]
    skipped: BTreeSet<LevelKey>,
    /// For a pack's level, the keys that it had in earlier versions, which went by its file's name and its place.
    #[serde(default)]
    former_keys: BTreeMap<LevelKey, BTreeSet<LevelKey>>,
    /// Each date on which one of that date's games was won.
    #[serde(default)]
    daily_wins: BTreeSet<NaiveDate>,
    /// The figures that are the most in any one game, and the totals that version 2 had come to.
    #[serde(default)]
    figures: Figures,
    /// What each finished game adds to the totals.
    #[serde(default)]
    games: BTreeMap<Fingerprint, Figures>,
    #[serde(default)]
    pub expedition: Logbook,
    #[serde(default)]
    days: BTreeMap<NaiveDate, DayRecord>,
    /// The rivals that each character has beaten on the ladder.
    #[serde(default)]
    ladder: BTreeMap<Rival, BTreeSet<Rival>>,
    /// The pieces and charms of the games that have been finished.
    #[serde(default)]
    met: BTreeSet<String>,
    /// Best first.
    #[serde(default)]
    high_scores: Vec<HighScore>,
}

/// What a finished game has earned.
#[derive(Clone, Debug, Default)]
pub struct Honours {
    /// In its high-score table, counted from 1, unless it is alone there.
    pub place: Option<usize>,
    /// Those that have just risen a grade.
    pub medals: Vec<Medal>,
    /// The grade of the Expedition that it has opened.
    pub grade: Option<usize>,
    /// The world of its campaign that its moons have opened.
    pub world: Option<usize>,
}

impl Profile {
    /// Takes in a finished game. One that has been finished before, and was undone or reopened, still counts once.
    pub fn record(&mut self, game: &Game, player: &str, today: NaiveDate) -> Honours {
        let (session, won, before) = (&game.session, game.status() == Status::Won, self.medals());
        let (open_grade, shut) = (self.expedition.highest_open_grade(), self.shut_worlds(&session.origin));
        if session.origin.mode().counts_in_records {
            self.count_in(game);
        }
        self.meet(&session.level);
        if let Some(run) = game.run_so_far() {
            self.expedition.note(&run);
            self.note_day(session, Some(&run));
            run.played.iter().for_each(|played| self.meet(&played.level));
        } else if let Some((character, rival)) = session.origin.bout().filter(|_| won) {
            self.ladder.entry(character).or_default().insert(rival);
        } else if won {
            self.note_win(session, game.board().tally.shots);
        } else {
            self.note_miss(session);
        }
        self.daily_wins.extend(session.origin.date().filter(|&date| won && date == today));
        let place = self.high_score_of(game, player, today).and_then(|entry| self.enter(entry));
        let risen = self.medals().into_iter().zip(before).filter(|(now, before)| now.grade() > before.grade());
        let grade = Some(self.expedition.highest_open_grade()).filter(|&grade| grade > open_grade);
        let world = shut.into_iter().find(|world| !self.shut_worlds(&session.origin).contains(world));
        Honours { place, medals: risen.map(|(now, _)| now).collect(), grade, world }
    }

    /// The rivals that this character has beaten on the ladder, from the first and with none left out.
    pub fn rungs_climbed(&self, character: Rival) -> usize {
        let beaten = self.ladder.get(&character);
        Rival::ALL.iter().take_while(|rival| beaten.is_some_and(|beaten| beaten.contains(rival))).count()
    }

    pub fn merge(&mut self, other: Self) {
        let Self {
            version: _,
            progress,
            unassisted,
            misses,
            skipped,
            former_keys,
            daily_wins,
            figures,
            games,
            expedition,
            days,
            ladder,
            met,
            high_scores,
        } = other;
        merge_maps(&mut self.days, days, DayRecord::merge);
        merge_maps(&mut self.ladder, ladder, Extend::extend);
        self.met.extend(met);
        merge_maps(&mut self.progress, progress, Win::merge);
        merge_maps(&mut self.unassisted, unassisted, Win::merge);
        merge_maps(&mut self.misses, misses, progress::merge_misses);
        merge_maps(&mut self.former_keys, former_keys, Extend::extend);
        merge_maps(&mut self.games, games, records::merge_figures);
        records::merge_figures(&mut self.figures, figures);
        self.skipped.extend(skipped);
        self.daily_wins.extend(daily_wins);
        self.expedition.merge(expedition);
        self.merge_scores(high_scores);
    }
}

fn merge_maps<K: Ord, V: Default>(
    own: &mut BTreeMap<K, V>,
    others: impl IntoIterator<Item = (K, V)>,
    merge: impl Fn(&mut V, V),
) {
    for (key, value) in others {
        merge(own.entry(key).or_default(), value);
    }
}
