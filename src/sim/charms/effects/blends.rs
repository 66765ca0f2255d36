//! The landed orb takes the colour of the orb that it hit.

use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Lands, Moment::Settles];

pub fn act(scene: &mut Scene) {
    if let Some((own, color)) = scene.own().zip(scene.met().and_then(|met| scene.pieces[met].color())) {
        scene.recolor(own, color);
        scene.land(own);
    }
}

pub fn text() -> Phrase {
    say!("charm-blends")
}
