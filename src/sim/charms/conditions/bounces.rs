//! The shot has bounced at least so many times, off walls or mirrors.

use crate::sim::charms::arguments::Count;
use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn holds(shot: &ShotRecord, count: Count) -> bool {
    shot.bounces >= count.count()
}

pub fn text(count: Count) -> Phrase {
    say!("charm-if-bounces", count = count.get())
}
