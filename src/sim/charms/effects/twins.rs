//! A second orb is fired as far to the other side.

use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::Angle;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Lands];

pub fn act(scene: &mut Scene) {
    scene.fire_another(Angle::from_degrees(-scene.shot.angle.degrees()));
}

pub fn text() -> Phrase {
    say!("charm-twins")
}
