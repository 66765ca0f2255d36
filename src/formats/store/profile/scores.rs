//! The high-score tables: one for each level, and one for Endless.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Profile;
use super::progress::LevelKey;

use crate::sim::campaign::Route;
use crate::sim::game::{Game, Session};
use crate::sim::level::Level;
use crate::sim::origin::{Origin, Shared};
use crate::sim::rules::{Mode, Status};
use crate::sim::scorecard::Scorecard;
use crate::sim::text::{Phrase, shortened, verbatim};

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
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Table {
    #[default]
    Endless,
    Level(LevelKey),
    /// Version 1 had one table for all levels and one for all daily boards, ranked by score. They take no new entries.
    Levels,
    Daily,
}

impl Table {
    pub fn of(session: &Session) -> Option<Self> {
        Self::of_level(&session.origin, &session.level)
    }

    pub fn of_level(origin: &Origin, level: &Level) -> Option<Self> {
        match origin {
            Origin::Endless => Some(Self::Endless),
            Origin::Coop(_, Shared::Endless) => Some(Self::Level(LevelKey::coop_endless())),
            _ => LevelKey::of(origin, level).map(Self::Level),
        }
    }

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

    pub(super) fn of(game: &Game, card: &Scorecard, player: &str, date: NaiveDate) -> Option<Self> {
        let (session, table) = (&game.session, Table::of(&game.session)?);
        let counts = !session.assists.any()
            && card.total() > 0
            && (game.status() == Status::Won || session.origin.mode() == Mode::Endless);
        counts.then(|| Self {
            table,
            name: shortened(player),
            score: game.board().tally.score,
            total: Some(card.total()),
            seconds: session.play_time.as_secs(),
            level: shortened(&session.title().to_string()),
            date,
        })
    }
}

impl Profile {
    pub fn table(&self, table: &Table) -> impl Iterator<Item = &HighScore> {
        self.high_scores.iter().filter(move |entry| entry.table == *table)
    }

    /// Endless, and then each that has an entry, from the one that was last added to.
    pub fn tables(&self) -> Vec<&Table> {
        let mut entries: Vec<_> = self.high_scores.iter().collect();
        entries.sort_by_key(|entry| (std::cmp::Reverse(entry.date), &entry.table));
        let mut seen = std::collections::BTreeSet::new();
        [&Table::Endless]
            .into_iter()
            .chain(entries.iter().map(|entry| &entry.table))
            .filter(|table| seen.insert(*table))
            .collect()
    }

    /// Returns its place, counted from 1, unless it is too low for its table.
    pub(super) fn enter(&mut self, entry: HighScore) -> Option<usize> {
        if !self.high_scores.contains(&entry) {
            let rank = |entry: &HighScore| (std::cmp::Reverse(entry.points()), entry.seconds);
            self.high_scores
                .insert(self.high_scores.partition_point(|other| rank(other) <= rank(&entry)), entry.clone());
            let mut places = 0;
            self.high_scores.retain(|other| {
                places += usize::from(other.table == entry.table);
                other.table != entry.table || places <= PLACES
            });
        }
        Some(self.table(&entry.table).position(|other| *other == entry)? + 1)
    }
}
