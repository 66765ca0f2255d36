//! The shot passes through the orb that it has hit, and any behind it, to the first free space. It must get there
//! before it comes to a wall, a mirror or the ceiling.

use bevy_math::DVec2;

use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::Path;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Hits];

pub fn act(scene: &mut Scene) {
    let (Some((from, heading)), Some(_)) = (scene.cue.flight, scene.met()) else { return };
    let diameter = 2.0 * scene.field().radius;
    // The stretch of the line on which the shot would overlap each orb.
    let stretch = |&orb: &DVec2| {
        let (aside, ahead) = ((orb - from).perp_dot(heading), (orb - from).dot(heading));
        let half = (diameter * diameter - aside * aside).sqrt();
        (half > 0.0).then_some((ahead - half, ahead + half))
    };
    let mut stretches: Vec<_> = scene.centres.iter().filter_map(stretch).collect();
    stretches.sort_by(|a, b| a.0.total_cmp(&b.0));
    let hair = 1e-6 * diameter;
    let out = stretches
        .into_iter()
        .fold(hair, |out, (enters, leaves)| if enters <= out { out.max(leaves + hair) } else { out });
    if out > hair && out < scene.room.trace_onward(from, heading).corners[1].distance(from) {
        scene.changes.trails.push(Path::straight(from, from + heading * out));
        scene.fly_on(from + heading * out, heading);
    }
}

pub fn text() -> Phrase {
    say!("charm-tunnels")
}
