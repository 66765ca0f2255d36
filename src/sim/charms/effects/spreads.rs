//! Every orb of a popped colour breaks, if it is within reach of an orb of that colour that popped.

use crate::sim::charms::arguments::Reach;
use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::Path;
use crate::sim::piece::PlacedOrb;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Pops];

pub fn act(scene: &mut Scene, reach: Reach) {
    let most = scene.length_of(reach).powi(2);
    let mut reached = Vec::new();
    for orb in scene.all() {
        let (at, Some(color)) = (scene.centres[orb], scene.pieces[orb].color()) else { continue };
        let is_source =
            |popped: &&PlacedOrb| popped.piece.color() == Some(color) && popped.at.distance_squared(at) <= most;
        if let Some(source) = scene.cue.orbs.iter().find(is_source) {
            scene.changes.trails.push(Path::straight(source.at, at));
            reached.push(orb);
        }
    }
    scene.break_orbs(reached);
}

pub fn text(reach: Reach) -> Phrase {
    say!("charm-spreads", reach = reach.in_orbs())
}
