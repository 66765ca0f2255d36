//! Every orb within reach breaks, the shot too.

use crate::sim::charms::arguments::Reach;
use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::FROM_LANDING;

pub fn act(scene: &mut Scene, reach: Reach) {
    scene.break_orbs(scene.spare_within(reach));
}

pub fn text(reach: Reach) -> Phrase {
    say!("charm-blasts", reach = reach.in_orbs())
}
