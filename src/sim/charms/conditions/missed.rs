//! No orb has popped in a match or fallen in this shot.

use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Hits, Moment::Lands, Moment::Turns, Moment::Settles];

pub fn holds(shot: &ShotRecord) -> bool {
    shot.popped + shot.dropped == 0
}

pub fn text() -> Phrase {
    say!("charm-if-missed")
}
