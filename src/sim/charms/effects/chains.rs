//! Every fallen orb that can complete a match flies to it. A charm that does nothing else does so after each fall of a
//! shot. That ends, since each flight uses up a group that was on the board.

use super::returns::fly_back;
use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Falls];

pub fn act(scene: &mut Scene) {
    fly_back(scene, usize::MAX);
}

pub fn text() -> Phrase {
    say!("charm-chains")
}
