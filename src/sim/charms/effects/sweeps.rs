//! Every orb within reach that is level with the shot breaks, the shot too.

use crate::sim::charms::arguments::Reach;
use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::Path;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::FROM_LANDING;

pub fn act(scene: &mut Scene, reach: Reach) {
    let Some(at) = scene.shot.at else { return };
    let mut orbs = scene.spare_within(reach);
    orbs.retain(|&orb| (scene.centres[orb].y - at.y).abs() <= scene.field().radius);
    if orbs.iter().any(|&orb| Some(orb) != scene.own()) {
        let ends = [-1.0, 1.0].map(|way| (at.x + way * scene.length_of(reach)).clamp(0.0, scene.field().width));
        scene.changes.trails.extend(ends.map(|x| Path::straight(at, at.with_x(x))));
        scene.break_orbs(orbs);
    }
}

pub fn text(reach: Reach) -> Phrase {
    say!("charm-sweeps", reach = reach.in_orbs())
}
