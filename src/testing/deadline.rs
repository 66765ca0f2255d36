//! A test that waits fails in the end, and never hangs.

use std::time::{Duration, Instant};

pub struct Deadline(Instant);

impl Deadline {
    pub const LIMIT: Duration = Duration::from_secs(60);

    pub fn new() -> Self {
        Self::of_minutes(1)
    }

    pub fn of_minutes(minutes: u32) -> Self {
        Self(Instant::now() + minutes * Self::LIMIT)
    }

    pub fn lasts(&self) -> bool {
        Instant::now() < self.0
    }

    #[track_caller]
    pub fn check(&self, what: &str) {
        assert!(self.lasts(), "gave up waiting until {what}");
    }
}
