//! Stones break, nearest first, along a chain of stone from the shot or from the orbs that have just popped. A shot that
//! is still in flight goes on.

use crate::sim::charms::arguments::Orbs;
use crate::sim::charms::{Moment, Scene};
use crate::sim::piece::Piece;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Hits, Moment::Lands, Moment::Pops, Moment::Turns, Moment::Settles];

pub fn act(scene: &mut Scene, most: Orbs) {
    let sources: Vec<_> = match scene.cue.moment {
        Moment::Pops => scene.cue.orbs.iter().map(|orb| orb.at).collect(),
        _ => scene.shot.at.into_iter().collect(),
    };
    let mut stones = scene.contacts().chained_to(sources, |orb| scene.pieces[orb] == Piece::Stone);
    stones.truncate(most.count());
    scene.remove(&stones);
    if let Some((from, heading)) = scene.cue.flight.filter(|_| !stones.is_empty()) {
        scene.fly_on(from, heading);
    }
}

pub fn text(most: Orbs) -> Phrase {
    say!("charm-cracks", count = most.get())
}
