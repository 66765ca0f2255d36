//! The shot bounces off what it has hit, and flies on.

use bevy_math::DVec2;

use crate::sim::charms::{Met, Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Hits];

pub fn act(scene: &mut Scene) {
    let Some((from, heading)) = scene.cue.flight else { return };
    let normal = match scene.shot.met {
        Met::Orb { at, .. } => (from - at).normalize_or(-heading),
        Met::Ceiling => DVec2::Y,
        Met::Floor => DVec2::NEG_Y,
        Met::Nothing => return,
    };
    if heading.dot(normal) < 0.0 {
        scene.fly_on(from, heading.reflect(normal).normalize());
    }
}

pub fn text() -> Phrase {
    say!("charm-rebounds")
}
