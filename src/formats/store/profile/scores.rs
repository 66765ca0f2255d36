//! The high-score tables: one for each level, one for Endless, and one for each grade of the Expedition.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Profile;
use super::key::LevelKey;
use crate::sim::campaign::Route;
use crate::sim::expedition::Run;
use crate::sim::expedition::{BOARDS, BOARDS_A_SKY};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::{Game, Session};
use crate::sim::game_mode::Ranking;
use crate::sim::origin::{ENDLESS_KEY, PLAIN_ENDLESS_KEY};
use crate::sim::rules::Status;
use crate::text::{Phrase, shortened, verbatim};

const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    pub table: Table,
    pub name: String,
    pub score: u64,
    /// Of a level's win. Most entries from before version 3 have none.
    #[serde(default)]
    pub shots: Option<u32>,
    /// Those that a run of the Expedition has won.
    #[serde(default)]
    pub boards: Option<usize>,
    pub seconds: u64,
    pub level: String,
    pub date: NaiveDate,
    /// An entry that was made before version 3 has none.
    #[serde(default)]
    pub(super) game: Option<Fingerprint>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Table {
    /// Of the games that have no stages. Those that have are kept as a level is.
    #[default]
    Endless,
    Level(LevelKey),
    /// Runs that packs have added to are ranked apart.
    Expedition {
        grade: usize,
        with_packs: bool,
    },
    /// Version 1 had one table for all levels and one for all daily boards, ranked by score. They take no new entries.
    Levels,
    Daily,
}

impl Table {
    pub fn endless() -> Self {
        Self::Level(LevelKey(ENDLESS_KEY.into()))
    }

    /// The boards of each run in it.
    pub fn boards(&self) -> usize {
        if matches!(self, Self::Expedition { .. }) { BOARDS } else { BOARDS_A_SKY }
    }

    /// Of one that needs no entry to tell it.
    pub fn title(&self) -> Option<Phrase> {
        if let Self::Level(key) = self { key.title() } else { None }
    }
}

impl HighScore {
    /// The best is the least: the most boards, then the fewest shots, and then the highest score.
    fn standing(&self) -> impl Ord + use<> {
        (Reverse(self.boards), self.shots.unwrap_or(u32::MAX), Reverse(self.score))
    }

    /// One from before version 3 has no id, and has its shots only if it was the best in the copy that it came from.
    fn is_same_game(&self, other: &Self) -> bool {
        match self.game {
            Some(_) => self.game == other.game,
            None => *self == Self { shots: self.shots, ..other.clone() },
        }
    }

    /// The file holds the title in English, so that of one of the game's own levels is made afresh.
    pub fn title(&self) -> Phrase {
        self.table.title().unwrap_or_else(|| verbatim(&self.level))
    }

    /// Only equal entries come out equal, so the order does not depend on which came first.
    fn rank(&self) -> impl Ord {
        (self.standing(), self.seconds, self.date, &self.name, &self.level, &self.table, self.game)
    }
}

impl Profile {
    pub fn table_on(&self, route: Route, index: usize) -> Option<Table> {
        self.first_in_use(LevelKey::on_route(route, index).into_iter().map(Table::Level).collect())
    }

    fn first_in_use(&self, tables: Vec<Table>) -> Option<Table> {
        tables.iter().find(|table| self.table(table).next().is_some()).or(tables.first()).cloned()
    }

    /// A level keeps the table that it has under any of its keys.
    pub fn table_of(&self, session: &Session) -> Option<Table> {
        if let Some(Run { plan, .. }) = session.run.as_deref().filter(|run| run.plan.day.is_none()) {
            return Some(Table::Expedition { grade: plan.grade(), with_packs: !plan.additions.is_empty() });
        }
        let table = |key: LevelKey| if key.0 == PLAIN_ENDLESS_KEY { Table::Endless } else { Table::Level(key) };
        self.first_in_use(self.keys_of(&session.origin, &session.level).into_iter().map(table).collect())
    }

    pub(super) fn high_score_of(&self, game: &Game, player: &str, date: NaiveDate) -> Option<HighScore> {
        let (session, table) = (&game.session, self.table_of(&game.session)?);
        let is_ranked = match session.origin.mode().ranking {
            Ranking::None => false,
            Ranking::Wins => game.status() == Status::Won,
            Ranking::All => true,
        };
        let counts = is_ranked && !session.assists.any() && session.score() > 0;
        counts.then(|| HighScore {
            table,
            name: shortened(player),
            score: session.score(),
            shots: (!session.is_dealt()).then(|| game.board().tally.shots),
            boards: game.run_so_far().map(|run| run.boards_won()),
            seconds: session.play_time.as_secs(),
            level: shortened(&session.title().to_string()),
            date,
            game: Some(session.identity()),
        })
    }

    pub fn table(&self, table: &Table) -> impl Iterator<Item = &HighScore> {
        self.high_scores.iter().filter(move |entry| entry.table == *table)
    }

    /// Endless, and then each that has an entry, from the one that was last added to.
    pub fn tables(&self) -> Vec<Table> {
        let mut entries: Vec<_> = self.high_scores.iter().collect();
        entries.sort_by_key(|entry| (Reverse(entry.date), &entry.table));
        let mut seen = BTreeSet::new();
        [Table::endless()]
            .into_iter()
            .chain(entries.iter().map(|entry| entry.table.clone()))
            .filter(|table| seen.insert(table.clone()))
            .collect()
    }

    /// Returns its place, counted from 1, unless it is alone in its table or too low for it, or its game has done as well before.
    pub(super) fn enter(&mut self, entry: HighScore) -> Option<usize> {
        if self.table(&entry.table).any(|other| other.is_same_game(&entry) && other.standing() <= entry.standing()) {
            return None;
        }
        self.merge_scores(vec![entry.clone()]);
        let place = self.table(&entry.table).position(|other| *other == entry)? + 1;
        (self.table(&entry.table).count() > 1).then_some(place)
    }

    /// Each table keeps its best entries, and of each game only one.
    pub(super) fn merge_scores(&mut self, others: Vec<HighScore>) {
        self.high_scores.extend(others);
        self.high_scores.sort_by(|a, b| a.rank().cmp(&b.rank()));
        let mut tables: BTreeMap<Table, Vec<HighScore>> = BTreeMap::new();
        self.high_scores.retain(|entry| {
            let kept = tables.entry(entry.table.clone()).or_default();
            let stays = kept.len() < PLACES && !kept.iter().any(|better| better.is_same_game(entry));
            kept.extend(stays.then(|| entry.clone()));
            stays
        });
    }
}
