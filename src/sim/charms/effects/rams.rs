//! The orbs that turning clusters have run into break, but for those that they have met with their own colour.

use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Turns];

pub fn act(scene: &mut Scene) {
    let contacts = scene.contacts();
    let rammed = scene.cue.orbs.iter().flat_map(|orb| contacts.within(orb.at, 0.0)).collect();
    scene.break_orbs(rammed);
}

pub fn text() -> Phrase {
    say!("charm-rams")
}
