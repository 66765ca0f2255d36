//! The shot breaks the orbs in its way, up to its next bounce, and flies on. An anchor or a nova stops it.

use crate::sim::charms::arguments::Orbs;
use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::Obstacle;
use crate::sim::piece::Piece;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Hits];

pub fn act(scene: &mut Scene, most: Orbs) {
    let Some((from, heading)) = scene.cue.flight else { return };
    for _ in 0..most.count() {
        let path = scene.arena().trace_onward(from, heading);
        let Some(Obstacle::Orb(orb)) = scene.arena().obstacle(&path) else { return };
        if path.bounces().next().is_some() || scene.pieces[orb].is_anchor() || scene.pieces[orb] == Piece::Nova {
            return;
        }
        scene.remove(&[orb]);
        scene.fly_on(from, heading);
    }
}

pub fn text(most: Orbs) -> Phrase {
    say!("charm-pierces", count = most.get())
}
