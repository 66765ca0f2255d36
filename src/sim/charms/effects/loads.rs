//! The orb in the cannon becomes this piece.

use crate::sim::charms::arguments::PieceName;
use crate::sim::charms::{Moment, Scene};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = Moment::ALL;

pub fn act(scene: &mut Scene, piece: PieceName) {
    if scene.loaded.is_some_and(|loaded| loaded != piece.piece()) {
        (scene.loaded, scene.changes.loaded) = (Some(piece.piece()), Some(piece.piece()));
    }
}

pub fn text(piece: PieceName) -> Phrase {
    say!("charm-loads", piece = piece.text())
}
