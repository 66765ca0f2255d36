//! What one rule leaves for the next while a board is being resolved.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;

use super::{Announcement, BoardEvent, Phase, Side};
use crate::sim::level::{OrbColor, PlacedOrb};

/// It begins with a landing or the end of a turn, and is used up in that same tick, so no snapshot holds it.
#[derive(Component, Clone, Debug, Default)]
pub struct Resolution {
    /// The orbs from which a match may spread.
    pub(super) arrivals: Vec<(DVec2, OrbColor)>,
    /// A nova that touches an orb at any of these places goes off.
    pub(super) shocks: Vec<DVec2>,
    /// So does a nova with any of these ids.
    pub(super) struck_novas: Vec<u32>,
    /// All that has left the board.
    pub(super) removed: Vec<PlacedOrb>,
    pub(super) follows_turn: bool,
}

pub(super) fn any_resolving(phases: Query<&Phase>) -> bool {
    phases.iter().any(|phase| phase.is_resolving())
}

/// A star is freed however its orb has left.
pub(super) fn free_stars(boards: Query<(&Side, &Phase, &Resolution)>, mut announce: MessageWriter<Announcement>) {
    for (side, _, resolution) in boards.iter().filter(|(_, phase, _)| phase.is_resolving()) {
        for star in resolution.removed.iter().filter(|orb| orb.piece.is_star()) {
            announce.write(side.announces(BoardEvent::StarFreed { at: star.at }));
        }
    }
}
