//! Every orb that touched one of the popped orbs breaks.

use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Pops];

pub fn act(scene: &mut Scene) {
    let contacts = scene.contacts();
    let beside = scene.cue.orbs.iter().flat_map(|popped| contacts.touching(popped.at)).collect();
    scene.break_orbs(beside);
}

pub fn text() -> Phrase {
    say!("charm-bursts")
}
