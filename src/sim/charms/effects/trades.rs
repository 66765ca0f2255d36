//! The landed orb changes places with the orb that it hit, unless that is an anchor. Either may then match.

use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Lands, Moment::Settles];

pub fn act(scene: &mut Scene) {
    if let Some((own, met)) = scene.own().zip(scene.met().filter(|&met| !scene.pieces[met].is_anchor())) {
        for (orb, piece) in [(met, scene.pieces[own]), (own, scene.pieces[met])] {
            scene.change(orb, piece);
            scene.land(orb);
        }
    }
}

pub fn text() -> Phrase {
    say!("charm-trades")
}
