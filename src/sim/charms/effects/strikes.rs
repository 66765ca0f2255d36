//! Each falling orb breaks the first orb that is straight below it, until so many have.

use bevy_math::DVec2;

use crate::sim::charms::arguments::Orbs;
use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::{Path, distance_to_circle};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Falls];

pub fn act(scene: &mut Scene, most: Orbs) {
    let (diameter, mut struck) = (2.0 * scene.field().radius, Vec::new());
    for from in scene.lowest_fallen().into_iter().map(|fallen| fallen.at) {
        let standing = scene.all().filter(|orb| !struck.contains(orb));
        let depths = standing.map(|orb| (distance_to_circle(from, DVec2::Y, scene.centres[orb], diameter), orb));
        let first = depths
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|&(depth, orb)| depth.is_finite() && !scene.pieces[orb].is_anchor());
        if let Some((depth, orb)) = first.filter(|_| struck.len() < most.count()) {
            scene.changes.trails.push(Path::straight(from, from + DVec2::Y * depth));
            struck.push(orb);
        }
    }
    scene.break_orbs(struck);
}

pub fn text(most: Orbs) -> Phrase {
    say!("charm-strikes", count = most.get())
}
