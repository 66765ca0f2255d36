//! The calendar that the day's Expedition and the day's riddle go by.

use chrono::{Datelike, NaiveDate};

pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();

pub fn daily_name(date: NaiveDate) -> String {
    format!("Daily {date}")
}

/// From 0 for a Monday.
pub fn weekday(date: NaiveDate) -> usize {
    date.weekday().num_days_from_monday() as usize
}

/// Counted from that of [`FIRST_DAY`].
pub fn week(date: NaiveDate) -> usize {
    ((date - FIRST_DAY).num_days() + weekday(FIRST_DAY) as i64).div_euclid(7).unsigned_abs() as usize
}
