//! The landed orb is now this piece, and does as a fired one does.

use crate::sim::charms::arguments::PieceName;
use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Lands, Moment::Turns, Moment::Settles];

pub fn act(scene: &mut Scene, piece: PieceName) {
    if let Some(own) = scene.own().filter(|&own| !scene.pieces[own].is_star()) {
        scene.change(own, piece.piece());
        scene.land(own);
    }
}

pub fn text(piece: PieceName) -> Phrase {
    say!("charm-becomes", piece = piece.text())
}
