//! Every anchor within reach breaks, and lets go of what it held.

use crate::sim::charms::arguments::Reach;
use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::FROM_LANDING;

pub fn act(scene: &mut Scene, reach: Reach) {
    let mut anchors = scene.within(reach);
    anchors.retain(|&orb| scene.pieces[orb].is_anchor());
    scene.remove(&anchors);
}

pub fn text(reach: Reach) -> Phrase {
    say!("charm-unpins", reach = reach.in_orbs())
}
