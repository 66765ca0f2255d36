//! Progress, high scores and records. They only ever go up, so loading an old save cannot roll them back.

mod file;
mod progress;
mod records;
mod scores;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::resource::Resource;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use progress::Best;
pub use records::{Figure, Medal};
pub use scores::{HighScore, Table};

use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rules::Status;
use crate::sim::scorecard::Scorecard;
use crate::sim::text::Version;
use progress::LevelKey;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    version: Version<2>,
    #[serde(default)]
    progress: BTreeMap<LevelKey, Best>,
    /// Tries that were lost or given up before a level's first win.
    #[serde(default)]
    misses: BTreeMap<LevelKey, u32>,
    #[serde(default)]
    skipped: BTreeSet<LevelKey>,
    /// Each date on which that date's board or riddle was won.
    #[serde(default)]
    daily_wins: BTreeSet<NaiveDate>,
    #[serde(default)]
    figures: BTreeMap<Figure, u64>,
    /// Best first.
    #[serde(default)]
    high_scores: Vec<HighScore>,
}

/// What a finished game has earned.
#[derive(Clone, Debug, Default)]
pub struct Honours {
    /// In its high-score table, counted from 1.
    pub place: Option<usize>,
    /// Those that have just risen a grade.
    pub medals: Vec<Medal>,
}

impl Profile {
    /// Takes in a finished game.
    pub fn record(&mut self, game: &Game, player: &str, today: NaiveDate) -> Honours {
        let (session, won, before) = (&game.session, game.status() == Status::Won, self.medals());
        let card = Scorecard::of(session);
        // Records and medals are one player's own.
        if !session.origin.is_coop() {
            self.count_in(game, &card);
        }
        if won {
            self.note_win(session, game.board().tally, &card);
            self.daily_wins
                .extend([Origin::Daily(today), Origin::Riddle(today)].contains(&session.origin).then_some(today));
        } else {
            self.note_miss(session);
        }
        let place = HighScore::of(game, &card, player, today).and_then(|entry| self.enter(entry));
        let risen = self.medals().into_iter().zip(before).filter(|(now, before)| now.grade() > before.grade());
        Honours { place, medals: risen.map(|(now, _)| now).collect() }
    }

    /// Where two copies of the game have both counted on from one number, the higher count stays.
    fn merge(&mut self, other: Self) {
        fn keep_highest<K: Ord, N: Ord + Copy>(own: &mut BTreeMap<K, N>, others: BTreeMap<K, N>) {
            for (key, count) in others {
                own.entry(key).and_modify(|own| *own = count.max(*own)).or_insert(count);
            }
        }
        other.progress.into_iter().for_each(|(key, best)| self.improve(key, best));
        other.high_scores.into_iter().for_each(|entry| _ = self.enter(entry));
        keep_highest(&mut self.misses, other.misses);
        keep_highest(&mut self.figures, other.figures);
        self.skipped.extend(other.skipped);
        self.daily_wins.extend(other.daily_wins);
    }
}
