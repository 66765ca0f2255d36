//! The shot has bounced off a mirror or a bumper.

use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn holds(shot: &ShotRecord) -> bool {
    shot.off_a_mirror
}

pub fn text() -> Phrase {
    say!("charm-if-off-mirror")
}
