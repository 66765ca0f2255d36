//! The day's short Expedition: one sky, with the same keeper, charms, boards and offers for everyone.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{BOARDS, BOARDS_A_SKY, Plan, Played, Run, SKIES, atlas};
use crate::sim::daily::weekday;
use crate::sim::foresight::foresee;
use crate::sim::level::Keeper;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardEvent, BoardSnapshot};
use crate::sim::scorecard::Scorecard;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    pub date: NaiveDate,
    /// From 0.
    pub sky: usize,
}

/// What a shot came to. It tells nothing of where it was aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    Miss,
    Pop,
    Feat,
    Star,
}

fn seed_of(date: NaiveDate) -> u64 {
    u64::from(date.num_days_from_ce().unsigned_abs()) << 32
}

impl Day {
    /// The week goes through the skies in their order, and Sunday draws one.
    pub fn of(date: NaiveDate) -> Self {
        let drawn = || SeededRng::new(!seed_of(date)).below(SKIES);
        Self { date, sky: Some(weekday(date)).filter(|&sky| sky < SKIES).unwrap_or_else(drawn) }
    }
}

impl Plan {
    pub fn of_day(date: NaiveDate) -> Self {
        let (seed, keepers) = (seed_of(date), &atlas().keepers);
        let keeper = Keeper { shots: None, ..keepers[SeededRng::new(seed).below(keepers.len())].clone() };
        Self { day: Some(Day::of(date)), ..Self::new(seed, &keeper, 1, Default::default()) }
    }

    /// The boards that it has, by their places in a whole Expedition.
    pub fn boards(&self) -> std::ops::Range<usize> {
        self.day.map_or(0..BOARDS, |day| day.sky * BOARDS_A_SKY..(day.sky + 1) * BOARDS_A_SKY)
    }
}

impl Run {
    /// A day's run sets out with the charms that one would have won on the way to its sky, and then chooses one more.
    pub(super) fn outfit_for(&mut self, day: Day) {
        for nth in 0..atlas().skies[day.sky].day.charms {
            let offered = self.plan.charm_offers(BOARDS + nth, &self.charms, &self.shown);
            self.shown.extend(offered.iter().map(|charm| charm.id.clone()));
            self.charms.extend(offered.into_iter().take(1));
        }
        self.step = self.offer_charms();
    }

    /// Of a day's run that is won.
    pub fn moons(&self) -> u8 {
        1 + atlas().shots_for_moons.iter().filter(|&&left| self.shots_left >= left).count() as u8
    }
}

impl Played {
    pub fn marks(&self) -> Vec<Mark> {
        let (mut board, mut card) = (BoardSnapshot::start(&self.level, self.seed), Scorecard::default());
        let marks = self.moves.turns().filter(|turn| turn.iter().any(|step| step.is_shot())).map(|turn| {
            let after = foresee(&board, turn);
            card.hear_all(&after.events);
            board = after.board;
            match card.shot.points {
                _ if after.events.iter().any(|event| matches!(event, BoardEvent::StarFreed { .. })) => Mark::Star,
                _ if !card.shot.earned.is_empty() => Mark::Feat,
                0 => Mark::Miss,
                _ => Mark::Pop,
            }
        });
        marks.collect()
    }
}
