//! Where it stopped, the shot touches a wall.

use crate::sim::charms::{Moment, ShotRecord};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn holds(shot: &ShotRecord) -> bool {
    shot.is_at_wall
}

pub fn text() -> Phrase {
    say!("charm-if-at-wall")
}
