//! The daily board. It depends on the date alone, and on nothing that can be tuned.

use chrono::{Datelike, NaiveDate};

use crate::sim::level::Level;

/// A line for each month from [`FIRST_DAY`], and a par for each day: three shots to every two in which the
/// solver won that board. They are never worked out again.
const PARS: &str = include_str!("daily_pars.txt");
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();

pub fn daily_name(date: NaiveDate) -> String {
    format!("Daily {date}")
}

/// The first of the boards dealt for a date that has no fault.
pub fn daily_level(date: NaiveDate) -> Level {
    let (name, first_seed) = (daily_name(date), u64::from(date.num_days_from_ce().unsigned_abs()) * 1000);
    let mut candidates = (first_seed..).map(|seed| Level::daily_candidate(&name, seed));
    let level = candidates.find(|level| level.faults().is_empty()).expect("the seeds do not run out");
    Level { par: listed_par(date).or(Some(level.orbs.len() as u32 * 2 / 5)), ..level }
}

fn listed_par(date: NaiveDate) -> Option<u32> {
    let month = usize::try_from(date.year() - FIRST_DAY.year()).ok()? * 12 + date.month0() as usize;
    PARS.lines().nth(month)?.split_whitespace().nth(date.day0() as usize)?.parse().ok()
}
