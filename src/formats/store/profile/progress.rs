//! Which levels are won, how well, and so which are open.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::formats::pack_path;
use crate::sim::campaign::{Campaign, Route, voyage_index};
use crate::sim::game::Session;
use crate::sim::level::Level;
use crate::sim::origin::{Origin, Shared};
use crate::sim::riddles::riddle;
use crate::sim::rules::Tally;
use crate::sim::scorecard::Scorecard;
use crate::sim::text::{DateStyle, Phrase, say, shortened};

/// One hard level never blocks the way: a win opens this many.
const OPEN_AHEAD: usize = 2;

const MISSES_BEFORE_HELP: u32 = 3;

/// Such as `voyage/windmill`. It stays the same when a level is moved, unless it is a pack's level with no `id`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelKey(pub(super) String);

impl LevelKey {
    pub(super) fn of(origin: &Origin, level: &Level) -> Option<Self> {
        Some(Self(match origin {
            Origin::Voyage(id) => format!("voyage/{}", shortened(id)),
            Origin::Coop(_, Shared::Voyage(id)) => return Some(Self::in_coop(id)),
            Origin::Classic { .. } => format!("classic/{}", shortened(&level.stable_id())),
            Origin::Pack { path, index, .. } => {
                let within =
                    level.id.as_ref().map_or_else(|| (index + 1).to_string(), |id| format!("id/{}", shortened(id)));
                format!("pack/{}/{within}", pack_path::from_text(path).file_name()?.display())
            }
            Origin::Daily(date) => format!("daily/{date}"),
            Origin::Riddle(date) => format!("riddle/{date}"),
            _ => return None,
        }))
    }

    /// Of one of the game's own levels.
    pub(super) fn title(&self) -> Option<Phrase> {
        let in_campaign = |campaign: Campaign| {
            let index =
                (0..campaign.count()).find(|&index| Self::on_route(campaign.into(), index).as_ref() == Some(self))?;
            Some(Origin::of(campaign, index).title_of(campaign.level(index)))
        };
        match self.0.split_once('/')? {
            ("voyage", _) => in_campaign(Campaign::Voyage),
            ("co-op", "endless") => Some(say!("coop-kind", title = say!("menu-endless"))),
            ("co-op", level) => {
                let index = voyage_index(level.strip_prefix("voyage/")?)?;
                let title = Origin::of(Campaign::Voyage, index).title_of(Campaign::Voyage.level(index));
                Some(say!("coop-kind", title = title))
            }
            ("classic", _) => in_campaign(Campaign::Classic),
            ("daily", date) => Some(say!("game-daily", date = Phrase::Date(date.parse().ok()?, DateStyle::Whole))),
            ("riddle", date) => date.parse().ok().map(|date| Origin::Riddle(date).title_of(&riddle(date))),
            _ => None,
        }
    }

    fn in_coop(id: &str) -> Self {
        Self(format!("co-op/voyage/{}", shortened(id)))
    }

    /// It names a high-score table, and has no progress.
    pub(super) fn coop_endless() -> Self {
        Self("co-op/endless".into())
    }

    pub(super) fn on_route(route: Route, index: usize) -> Option<Self> {
        let level = route.campaign().level(index);
        match route {
            Route::Solo(campaign) => Self::of(&Origin::of(campaign, index), level),
            Route::Coop => Some(Self::in_coop(&level.stable_id())),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    /// The board's own.
    pub score: u64,
    /// The best result came with an undo or a hint.
    pub assisted: bool,
    /// A win that was kept in version 1 has neither of these.
    #[serde(default)]
    pub total: Option<u64>,
    #[serde(default)]
    pub shots: Option<u32>,
}

impl Best {
    /// What it is ranked by.
    pub fn points(self) -> u64 {
        self.total.unwrap_or(self.score)
    }
}

impl Profile {
    pub fn best(&self, origin: &Origin, level: &Level) -> Option<Best> {
        self.progress.get(&LevelKey::of(origin, level)?).copied()
    }

    pub fn best_in(&self, route: impl Into<Route>, index: usize) -> Option<Best> {
        self.progress.get(&LevelKey::on_route(route.into(), index)?).copied()
    }

    /// Of a date's board and of its riddle.
    pub fn best_on(&self, date: NaiveDate) -> [Option<Best>; 2] {
        [Origin::Daily(date), Origin::Riddle(date)].map(|origin| self.best(&origin, &Level::default()))
    }

    pub fn stars_in(&self, route: impl Into<Route> + Copy, levels: std::ops::Range<usize>) -> u32 {
        levels.filter_map(|index| self.best_in(route, index)).map(|best| u32::from(best.stars)).sum()
    }

    /// It is won or skipped.
    fn is_passed(&self, route: Route, index: usize) -> bool {
        LevelKey::on_route(route, index)
            .is_some_and(|key| self.progress.contains_key(&key) || self.skipped.contains(&key))
    }

    pub fn is_open(&self, route: impl Into<Route>, index: usize) -> bool {
        let route = route.into();
        let mut leading_up = (0..=index).rev().filter(|&earlier| route.has(earlier)).take(OPEN_AHEAD + 1);
        route.has(index) && (index < OPEN_AHEAD || leading_up.any(|earlier| self.is_passed(route, earlier)))
    }

    /// The level that the player has got to: the one after the last that is passed.
    pub fn frontier(&self, route: impl Into<Route>) -> usize {
        let route = route.into();
        let passed = route.levels().rfind(|&index| self.is_passed(route, index));
        passed.map_or(0, |passed| route.levels().find(|&index| index > passed).unwrap_or(passed))
    }

    /// The level has been lost so often that the game offers to show the way or to skip it.
    pub fn is_stuck_on(&self, session: &Session) -> bool {
        let key = LevelKey::of(&session.origin, &session.level).filter(|key| !self.progress.contains_key(key));
        key.and_then(|key| self.misses.get(&key)).is_some_and(|&misses| misses >= MISSES_BEFORE_HELP)
    }

    pub fn note_miss(&mut self, session: &Session) {
        if let Some(key) = LevelKey::of(&session.origin, &session.level).filter(|key| !self.progress.contains_key(key))
        {
            let misses = self.misses.entry(key).or_default();
            *misses = misses.saturating_add(1);
        }
    }

    pub fn skip(&mut self, session: &Session) {
        self.skipped.extend(LevelKey::of(&session.origin, &session.level));
    }

    pub(super) fn note_win(&mut self, session: &Session, Tally { score, shots, .. }: Tally, card: &Scorecard) {
        let (stars, assisted) = (session.level.stars(shots), session.assists.any());
        if let Some(key) = LevelKey::of(&session.origin, &session.level) {
            self.improve(key, Best { stars, score, assisted, total: Some(card.total()), shots: Some(shots) });
        }
    }

    pub(super) fn improve(&mut self, key: LevelKey, new: Best) {
        let best = self.progress.entry(key).or_insert(new);
        let (stars, score, total) = (best.stars.max(new.stars), best.score.max(new.score), best.total.max(new.total));
        let clean =
            |result: Best| !result.assisted && (result.stars, result.points()) == (stars, total.unwrap_or(score));
        let assisted = (best.assisted || new.assisted) && !clean(*best) && !clean(new);
        *best = Best { stars, score, assisted, total, shots: best.shots.into_iter().chain(new.shots).min() };
    }

    /// The days in a row with a daily win. One that ended yesterday can still be kept up.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!self.daily_wins.contains(&today)));
        days.take_while(|day| self.daily_wins.contains(day)).count()
    }
}
