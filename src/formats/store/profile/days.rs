//! How each day's Expedition has gone.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::progress::Win;
use super::{LevelKey, Profile};
use crate::sim::expedition::{Mark, Played, Run};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::Session;
use crate::sim::rules::Status;

const MOST_TRIES: usize = 99;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DayRecord {
    pub best: Option<DayResult>,
    /// The games that were finished or given up.
    tries: BTreeSet<Fingerprint>,
}

/// The better of two is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DayResult {
    pub boards: usize,
    pub shots_left: u32,
    pub score: u64,
    /// For each board or stage, and each of its shots.
    pub marks: Vec<Vec<Mark>>,
}

impl DayRecord {
    pub fn tries(&self) -> usize {
        self.tries.len()
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.best = self.best.take().max(other.best);
        self.tries = self.tries.union(&other.tries).copied().take(MOST_TRIES).collect();
    }
}

impl Profile {
    pub fn day(&self, date: NaiveDate) -> Option<&DayRecord> {
        self.days.get(&date)
    }

    /// `run` is how it has ended, unless it was given up. Any other game than a day's run is passed over.
    pub(super) fn note_day(&mut self, session: &Session, run: Option<&Run>) {
        let Some(day) = session.run.as_ref().and_then(|run| run.plan.day) else { return };
        let (score, won) = (session.score(), run.filter(|run| run.status(Status::Playing) == Status::Won));
        let best = run.map(|run| DayResult {
            boards: run.boards_won(),
            shots_left: won.map_or(0, |run| run.shots_left),
            score,
            marks: run.played.iter().map(Played::marks).collect(),
        });
        self.days.entry(day.date).or_default().merge(DayRecord { best, tries: [session.identity()].into() });
        for (run, key) in won.into_iter().zip(LevelKey::all_of(&session.origin, &session.level)) {
            let shots = Some(run.played.iter().map(|played| played.card.shots).sum());
            self.note_win_under(key, Win { moons: run.moons(), score, shots }, false);
        }
    }
}
