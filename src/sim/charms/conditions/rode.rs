//! A turning cluster has carried the shot.

use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::AFTER_LANDING;

pub fn holds(shot: &ShotRecord) -> bool {
    shot.rode
}

pub fn text() -> Phrase {
    say!("charm-if-rode")
}
