//! The daily board: the first one, of those dealt for a date, that the solver can win.

use std::sync::atomic::AtomicBool;

use chrono::{Datelike, NaiveDate};

use super::{Effort, solve};
use crate::sim::level::Level;
use crate::sim::rules::BoardSnapshot;

pub fn daily_level(date: NaiveDate) -> Level {
    let name = format!("Daily {date}");
    let first_seed = u64::from(date.num_days_from_ce().unsigned_abs()) * 1000;
    let proven = (first_seed..).find_map(|seed| {
        let level = Level::daily_candidate(&name, seed);
        let shots = solve(&BoardSnapshot::start(&level, seed), Effort::QUICK, &AtomicBool::new(false))?.shots();
        // The solver sees the queue ahead and never misses. A player is allowed three shots to its two.
        level.faults().is_empty().then(|| Level { par: Some(shots as u32 * 3 / 2), ..level })
    });
    proven.expect("the seeds do not run out")
}
