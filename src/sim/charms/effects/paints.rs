//! Every coloured orb within reach takes the fired colour. That starts no match of its own.

use crate::sim::charms::arguments::Reach;
use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::FROM_LANDING;

pub fn act(scene: &mut Scene, reach: Reach) {
    if let Some(color) = scene.shot.fired.color() {
        for orb in scene.spare_within(reach) {
            scene.recolor(orb, color);
        }
    }
}

pub fn text(reach: Reach) -> Phrase {
    say!("charm-paints", reach = reach.in_orbs())
}
