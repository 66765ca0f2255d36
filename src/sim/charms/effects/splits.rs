//! Two more orbs are fired, so many degrees to either side.

use crate::sim::charms::arguments::Degrees;
use crate::sim::charms::{Moment, Scene};
use crate::sim::geometry::Angle;
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Lands];

pub fn act(scene: &mut Scene, degrees: Degrees) {
    for way in [-1, 1] {
        scene.fire_another(Angle::from_degrees(scene.shot.angle.degrees() + f64::from(way * degrees.get())));
    }
}

pub fn text(degrees: Degrees) -> Phrase {
    say!("charm-splits", degrees = degrees.get())
}
