//! A piece takes the place of a popped orb: the first of them in whose place it would not fall.

use bevy_math::DVec2;

use crate::sim::charms::arguments::PieceName;
use crate::sim::charms::{Moment, Scene};
use crate::sim::piece::{PlacedOrb, unheld};
use crate::text::{Phrase, say};

pub const MOMENTS: &[Moment] = &[Moment::Pops];

pub fn act(scene: &mut Scene, piece: PieceName) {
    let (contacts, ceiling) = (scene.contacts(), scene.room.grid.ceiling);
    let falling = unheld(&contacts, &scene.pieces, ceiling, |_| true);
    let is_held = |at: DVec2| {
        scene.field().touches_ceiling(at, ceiling)
            || contacts.touching(at).any(|orb| falling.binary_search(&orb).is_err())
    };
    if let Some(at) = scene.cue.orbs.iter().map(|popped| popped.at).find(|&at| is_held(at) && scene.has_room(at)) {
        scene.place(PlacedOrb { at, piece: piece.piece() });
    }
}

pub fn text(piece: PieceName) -> Phrase {
    say!("charm-leaves", piece = piece.text())
}
