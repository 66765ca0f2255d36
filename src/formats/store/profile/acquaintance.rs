//! The pieces and charms that the player has met, so that a riddle can introduce the others.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Profile;
use crate::sim::campaign::Campaign;
use crate::sim::charms::{Charm, built_in_charm};
use crate::sim::level::Level;
use crate::sim::piece::{OrbColor, Piece};

/// Something on a board that has a rule of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    Piece(Piece),
    Mirror,
    Charm(Arc<Charm>),
}

impl Thing {
    fn all_in(level: &Level) -> Vec<Self> {
        let present: BTreeSet<Piece> =
            level.orbs.iter().map(|orb| orb.piece).chain(level.queue.iter().copied()).collect();
        let star = present.iter().any(|piece| piece.is_star()).then_some(Piece::Star(OrbColor::Red));
        let is_there =
            |piece: &Piece| piece.lesson().is_some() && (present.contains(piece) || present.contains(&piece.flipped()));
        let pieces = star.into_iter().chain(Piece::COLORLESS.into_iter().filter(is_there)).map(Self::Piece);
        let charms = level.charms.iter().filter(|charm| built_in_charm(&charm.id).is_some()).cloned().map(Self::Charm);
        pieces.chain((!level.mirrors.is_empty()).then_some(Self::Mirror)).chain(charms).collect()
    }

    fn word(&self) -> String {
        match self {
            Self::Piece(piece) => piece.kind().into(),
            Self::Mirror => "mirror".into(),
            Self::Charm(charm) => format!("charm/{}", charm.id),
        }
    }
}

impl Profile {
    /// Those of a level that the player has neither played with nor won a level of the Voyage with.
    pub fn strangers_in(&self, level: &Level) -> Vec<Thing> {
        let mut things = Thing::all_in(level);
        things.retain(|thing| !self.met.contains(&thing.word()));
        for (index, won) in Campaign::Voyage.levels().enumerate() {
            if !things.is_empty() && self.best_in(Campaign::Voyage, index).is_some() {
                let known = Thing::all_in(won);
                things.retain(|thing| !known.contains(thing));
            }
        }
        things
    }

    pub fn meet(&mut self, level: &Level) {
        self.met.extend(Thing::all_in(level).iter().map(Thing::word));
    }
}
