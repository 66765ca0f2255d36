//! At least so many orbs have fallen in this shot.

use crate::sim::charms::arguments::Count;
use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::AFTER_LANDING;

pub fn holds(shot: &ShotRecord, count: Count) -> bool {
    shot.dropped >= count.count()
}

pub fn text(count: Count) -> Phrase {
    say!("charm-if-dropped", count = count.get())
}
