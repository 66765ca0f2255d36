//! The charm charges on each shot for which its other conditions hold, and acts on the last of so many.
//!
//! The charge outlasts a shot, so it is the rules that count it.

use crate::sim::charms::arguments::Whole;
use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn holds(_: &ShotRecord, _: Whole<1, 9>) -> bool {
    true
}

pub fn text(shots: Whole<1, 9>) -> Phrase {
    say!("charm-every", count = shots.get())
}
