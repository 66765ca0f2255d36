//! What one rule leaves for the next while a board is being resolved.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::{Announcement, BoardEvent, Phase, Side};
use crate::sim::charms::Shove;
use crate::sim::piece::PlacedOrb;

/// It begins with a landing or the end of a turn, and is used up in that same tick, unless a charm's beat holds it.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Resolution {
    /// The ids of the orbs from which a match may spread.
    pub(super) arrivals: Vec<u32>,
    /// A nova that touches an orb at any of these places goes off.
    pub(super) shocks: Vec<DVec2>,
    /// So does a nova with any of these ids.
    pub(super) struck_novas: Vec<u32>,
    /// How many orbs have left the board.
    pub(super) removed: u32,
    pub(super) follows_turn: bool,
    pub(super) shove: Option<Shove>,
    /// The places of stars that have yet to be announced.
    #[serde(skip)]
    pub(super) freed: Vec<DVec2>,
    /// What the last rule has done, for the charms that come after it.
    #[serde(skip)]
    pub(super) news: Option<News>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum News {
    Landed,
    Popped(Vec<PlacedOrb>),
    Fell(Vec<PlacedOrb>),
    Turned {
        /// The widest turn.
        degrees: u16,
        carried: Vec<u32>,
        /// What the clusters now touch, but for orbs that they meet with their own colour.
        rammed: Vec<PlacedOrb>,
    },
}

impl Resolution {
    pub(super) fn note_removed(&mut self, orbs: &[PlacedOrb]) {
        self.removed += orbs.len() as u32;
        self.freed.extend(orbs.iter().filter(|orb| orb.piece.is_star()).map(|star| star.at));
    }

    pub(super) fn stars_freed(&mut self, side: Side) -> impl Iterator<Item = Announcement> {
        self.freed.drain(..).map(move |at| side.announces(BoardEvent::StarFreed { at }))
    }
}

pub(super) fn any_resolving(phases: Query<&Phase>) -> bool {
    phases.iter().any(|phase| phase.is_resolving())
}

/// A star is freed however its orb has left.
pub(super) fn free_stars(mut boards: Query<(&Side, &mut Resolution)>, mut announce: MessageWriter<Announcement>) {
    for (side, mut resolution) in &mut boards {
        announce.write_batch(resolution.stars_freed(*side));
    }
}
