//! Which levels are won, how well, and so which are open.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::key::LevelKey;
use super::{Profile, merge_maps};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::Session;
use crate::sim::game_mode::Ranking;
use crate::sim::level::Level;
use crate::sim::origin::Origin;

/// One hard level never blocks the way: a win opens this many.
const OPEN_AHEAD: usize = 2;

pub(super) const MISSES_BEFORE_HELP: usize = 3;

/// The best of any number of wins: the one in the fewest shots, and of those the one with the highest score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Win {
    #[serde(rename = "stars")]
    pub moons: u8,
    pub score: u64,
    /// A win that was kept in version 1 has none.
    #[serde(default)]
    pub shots: Option<u32>,
}

impl Win {
    pub fn merge(&mut self, other: Self) {
        let better = std::cmp::max_by_key(*self, other, |win| (win.shots.map(Reverse), win.score));
        *self = Self { moons: self.moons.max(other.moons), ..better };
    }
}

/// How well a level has been won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub moons: u8,
    pub score: u64,
    pub shots: Option<u32>,
    /// It came only with an undo or a hint.
    pub assisted: bool,
}

/// No more are kept than it takes to tell that the player is stuck.
pub(super) fn merge_misses(own: &mut BTreeSet<Fingerprint>, others: BTreeSet<Fingerprint>) {
    *own = own.union(&others).copied().take(MISSES_BEFORE_HELP).collect();
}

impl Profile {
    pub fn best(&self, origin: &Origin, level: &Level) -> Option<Best> {
        self.best_under(&self.keys_of(origin, level))
    }

    pub fn best_in<'a>(&self, route: impl Into<Route<'a>>, index: usize) -> Option<Best> {
        self.best_under(&LevelKey::on_route(route.into(), index))
    }

    /// Of all wins, and of those that had no help.
    fn wins_under(&self, keys: &[LevelKey]) -> [Option<Win>; 2] {
        [&self.progress, &self.unassisted].map(|wins| {
            keys.iter().filter_map(|key| wins.get(key).copied()).reduce(|mut best, win| {
                best.merge(win);
                best
            })
        })
    }

    fn best_under(&self, keys: &[LevelKey]) -> Option<Best> {
        let [Some(best), unassisted] = self.wins_under(keys) else { return None };
        Some(Best { moons: best.moons, score: best.score, shots: best.shots, assisted: unassisted != Some(best) })
    }

    /// Of a date's Expedition, or the board that was in its place, and of its riddle.
    pub fn best_on(&self, date: NaiveDate) -> [Option<Best>; 2] {
        [Origin::Daily(date), Origin::Riddle(date)].map(|origin| self.best(&origin, &Level::default()))
    }

    /// Those whose board or riddle has been won, on the day or later.
    pub fn dates_with_a_win(&self) -> BTreeSet<NaiveDate> {
        self.progress
            .keys()
            .filter_map(|key| key.0.strip_prefix("daily/").or(key.0.strip_prefix("riddle/"))?.parse().ok())
            .collect()
    }

    pub fn moons_in<'a>(&self, route: impl Into<Route<'a>> + Copy, levels: std::ops::Range<usize>) -> u32 {
        levels.filter_map(|index| self.best_in(route, index)).map(|best| u32::from(best.moons)).sum()
    }

    /// It has been won with no help, in as few shots as are known to do.
    pub fn has_crown(&self, route: Route, index: usize) -> bool {
        let shots = self.wins_under(&LevelKey::on_route(route, index))[1].and_then(|win| win.shots);
        shots.is_some_and(|shots| route.record(index).is_some_and(|record| shots <= record))
    }

    /// Those that are still wanted to open a world. They may be won alone or in co-op.
    pub fn moons_wanted(&self, campaign: Campaign, world: usize) -> u32 {
        let Some(moons) = campaign.world(world).moons else { return 0 };
        let earned = [Route::Solo, Route::Coop].map(|route| self.moons_in(route(campaign), 0..campaign.count()));
        moons.saturating_sub(earned[0].max(earned[1]))
    }

    /// Of the campaign that a game is from, those that want more moons.
    pub(super) fn shut_worlds(&self, origin: &Origin) -> Vec<usize> {
        let Some((campaign, _)) = origin.in_campaign() else { return Vec::new() };
        (0..campaign.worlds().len()).filter(|&world| self.moons_wanted(campaign, world) > 0).collect()
    }

    /// It is won or skipped.
    fn is_passed(&self, route: Route, index: usize) -> bool {
        LevelKey::on_route(route, index).iter().any(|key| self.progress.contains_key(key) || self.skipped.contains(key))
    }

    pub fn is_open<'a>(&self, route: impl Into<Route<'a>>, index: usize) -> bool {
        let route = route.into();
        let (campaign, world) = (route.campaign(), route.campaign().locate(index).0);
        if campaign.world(world).moons.is_some() || !campaign.journey().itinerary.has_locks() {
            return route.has(index) && self.moons_wanted(campaign, world) == 0;
        }
        let mut leading_up = (0..=index).rev().filter(|&earlier| route.has(earlier)).take(OPEN_AHEAD + 1);
        let is_first = index < OPEN_AHEAD || route.levels().next() == Some(index);
        route.has(index) && (is_first || leading_up.any(|earlier| self.is_passed(route, earlier)))
    }

    /// The level that the player has got to: the one after the last that is passed, or past the end, one that moons have opened.
    pub fn frontier<'a>(&self, route: impl Into<Route<'a>>) -> usize {
        let route = route.into();
        let passed = route.levels().rfind(|&index| index <= route.last() && self.is_passed(route, index));
        let mut beyond = route.levels().filter(|&index| index > route.last() && !self.is_passed(route, index));
        passed.map_or(route.levels().next().unwrap_or(0), |passed| {
            route.after(passed).or_else(|| beyond.next().filter(|&index| self.is_open(route, index))).unwrap_or(passed)
        })
    }

    /// The level has been lost so often that the game offers to show a solution or to skip it.
    pub fn is_stuck_on(&self, session: &Session) -> bool {
        let keys = self.keys_of(&session.origin, &session.level);
        let misses: BTreeSet<_> = keys.iter().filter_map(|key| self.misses.get(key)).flatten().collect();
        misses.len() >= MISSES_BEFORE_HELP && self.best_under(&keys).is_none()
    }

    /// A game that is undone and lost in another way is another miss.
    pub fn note_miss(&mut self, session: &Session) {
        self.note_day(session, None);
        if session.origin.mode().ranking == Ranking::Wins && self.best(&session.origin, &session.level).is_none() {
            let miss = BTreeSet::from([session.identity().and(&session.moves.to_string())]);
            let keys = LevelKey::all_of(&session.origin, &session.level);
            merge_maps(&mut self.misses, keys.into_iter().map(|key| (key, miss.clone())), merge_misses);
        }
    }

    pub fn skip(&mut self, session: &Session) {
        self.skipped.extend(LevelKey::all_of(&session.origin, &session.level));
    }

    pub(super) fn note_win(&mut self, session: &Session, shots: u32) {
        let win = Win { moons: session.level.moons(shots), score: session.score(), shots: Some(shots) };
        for key in LevelKey::all_of(&session.origin, &session.level) {
            self.note_win_under(key, win, session.assists.any());
        }
        self.renew_keys(&session.origin, &session.level);
    }

    pub(super) fn note_win_under(&mut self, key: LevelKey, win: Win, is_assisted: bool) {
        if !is_assisted {
            self.unassisted.entry(key.clone()).or_default().merge(win);
        }
        self.progress.entry(key).or_default().merge(win);
    }

    /// Puts a level's wins under every key that it has now, so that they outlast its next change as they did its last.
    fn renew_keys(&mut self, origin: &Origin, level: &Level) {
        let [best, unassisted] = self.wins_under(&self.keys_of(origin, level));
        for key in LevelKey::all_of(origin, level) {
            merge_maps(&mut self.progress, best.map(|win| (key.clone(), win)), Win::merge);
            merge_maps(&mut self.unassisted, unassisted.map(|win| (key, win)), Win::merge);
        }
    }

    /// The days in a row with a daily win. One that ended yesterday can still be kept up.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!self.daily_wins.contains(&today)));
        days.take_while(|day| self.daily_wins.contains(day)).count()
    }
}
