//! The high-score tables: one for each level, one for Endless, and one for each grade of the Expedition.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Profile;
use super::key::LevelKey;
use crate::sim::campaign::Route;
use crate::sim::expedition::Run;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::{Game, Session};
use crate::sim::game_mode::Ranking;
use crate::sim::origin::ENDLESS_KEY;
use crate::sim::rules::Status;
use crate::text::{Phrase, shortened, verbatim};

const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    pub table: Table,
    pub name: String,
    /// The board's own.
    pub score: u64,
    /// An entry that was made in version 1 has none.
    #[serde(default)]
    pub total: Option<u64>,
    pub seconds: u64,
    pub level: String,
    pub date: NaiveDate,
    /// An entry that was made before version 3 has none.
    #[serde(default)]
    game: Option<Fingerprint>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Table {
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
    pub fn on_route(route: Route, index: usize) -> Option<Self> {
        LevelKey::on_route(route, index).map(Self::Level)
    }
}

impl HighScore {
    /// What it is ranked by.
    pub fn points(&self) -> u64 {
        self.total.unwrap_or(self.score)
    }

    /// The file holds the title in English, so that of one of the game's own levels is made afresh.
    pub fn title(&self) -> Phrase {
        let own = if let Table::Level(key) = &self.table { key.title() } else { None };
        own.unwrap_or_else(|| verbatim(&self.level))
    }

    /// Only equal entries come out equal, so the order does not depend on which came first.
    fn rank(&self) -> impl Ord {
        let Self { table, name, score, total, seconds, level, date, game } = self;
        (Reverse(self.points()), seconds, date, name, level, score, total, table, game)
    }
}

impl Profile {
    /// A level keeps the table that it has under any of its keys.
    pub fn table_of(&self, session: &Session) -> Option<Table> {
        if let Some(Run { plan, .. }) = session.run.as_deref() {
            return Some(Table::Expedition { grade: plan.grade(), with_packs: !plan.additions.is_empty() });
        }
        let table = |key: LevelKey| if key.0 == ENDLESS_KEY { Table::Endless } else { Table::Level(key) };
        let tables: Vec<_> = self.keys_of(&session.origin, &session.level).into_iter().map(table).collect();
        tables.iter().find(|table| self.table(table).next().is_some()).or(tables.first()).cloned()
    }

    pub(super) fn high_score_of(&self, game: &Game, player: &str, date: NaiveDate) -> Option<HighScore> {
        let (session, table) = (&game.session, self.table_of(&game.session)?);
        let is_ranked = match session.origin.mode().ranking {
            Ranking::None => false,
            Ranking::Wins => game.status() == Status::Won,
            Ranking::All => true,
        };
        let counts = is_ranked && !session.assists.any() && session.total() > 0;
        counts.then(|| HighScore {
            table,
            name: shortened(player),
            score: game.board().tally.score,
            total: Some(session.total()),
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
    pub fn tables(&self) -> Vec<&Table> {
        let mut entries: Vec<_> = self.high_scores.iter().collect();
        entries.sort_by_key(|entry| (Reverse(entry.date), &entry.table));
        let mut seen = BTreeSet::new();
        [&Table::Endless]
            .into_iter()
            .chain(entries.iter().map(|entry| &entry.table))
            .filter(|table| seen.insert(*table))
            .collect()
    }

    /// Returns its place, counted from 1, unless it is too low for its table or its game has done as well before.
    pub(super) fn enter(&mut self, entry: HighScore) -> Option<usize> {
        if self.table(&entry.table).any(|other| other.game == entry.game && other.points() >= entry.points()) {
            return None;
        }
        self.merge_scores(vec![entry.clone()]);
        Some(self.table(&entry.table).position(|other| *other == entry)? + 1)
    }

    /// Each table keeps its best entries, and of each game only one.
    pub(super) fn merge_scores(&mut self, others: Vec<HighScore>) {
        self.high_scores.extend(others);
        self.high_scores.sort_by(|a, b| a.rank().cmp(&b.rank()));
        self.high_scores.dedup();
        let mut games_in: BTreeMap<Table, Vec<Option<Fingerprint>>> = BTreeMap::new();
        self.high_scores.retain(|entry| {
            let games = games_in.entry(entry.table.clone()).or_default();
            let stays = games.len() < PLACES && (entry.game.is_none() || !games.contains(&entry.game));
            games.extend(stays.then_some(entry.game));
            stays
        });
    }
}
