//! The shot has not bounced.

use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn holds(shot: &ShotRecord) -> bool {
    shot.bounces == 0
}

pub fn text() -> Phrase {
    say!("charm-if-straight")
}
