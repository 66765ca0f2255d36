//! What a shot will do that cannot be seen from its first path, as the rules tell it. The guide and the HUD show this.

use std::collections::BTreeMap;

use bevy_math::DVec2;

use crate::sim::charms::MOST_IN_PLAY;
use crate::sim::foresight::foresee;
use crate::sim::geometry::{Cannon, Path};
use crate::sim::moves::Move;
use crate::sim::piece::{Piece, PlacedOrb};
use crate::sim::rules::{BoardEvent, BoardSnapshot, CharmAct};

#[derive(Clone, Debug)]
pub struct Forecast {
    /// The flight, from the cannon. Each charm that sends it on adds one.
    pub legs: Vec<Path>,
    pub blasts: Vec<DVec2>,
    /// Where each orb that turns is last seen, by its id.
    pub turned: BTreeMap<u32, PlacedOrb>,
    /// Of each turn: its anchor, where the orb farthest from that stops, and its degrees.
    pub sweeps: Vec<(DVec2, DVec2, i16)>,
    /// In the order in which they come.
    pub acts: Vec<CharmAct>,
    /// By slot.
    pub charges: [bool; MOST_IN_PLAY],
}

impl Forecast {
    /// Of the shot that `cannon` would fire as it is aimed now.
    pub fn of_aim(board: &BoardSnapshot, cannon: Cannon) -> Self {
        Self::of(board, &[Move::fire(cannon, board.controller_of(cannon).angle())])
    }

    /// `moves` end with one shot. While another is under way, only the first path is told.
    pub fn of(board: &BoardSnapshot, moves: &[Move]) -> Self {
        let centres = board.centres();
        let first = moves.last().and_then(|shot| Some(board.arena(&centres).trace(shot.cannon, shot.aim?)));
        let (blasts, turned, sweeps, acts, charges) = Default::default();
        let mut forecast = Self { legs: first.into_iter().collect(), blasts, turned, sweeps, acts, charges };
        let queued =
            board.cannons().iter().flat_map(|&cannon| board.queue_of(cannon).choices()).map(|(_, piece)| piece);
        let mut pieces = board.placed().map(|orb| orb.piece).chain(queued);
        let has_more = !board.board.charms.is_empty() || pieces.any(|piece| piece == Piece::Nova || piece.turns());
        if has_more && board.is_at_rest() {
            foresee(board, moves).events.into_iter().for_each(|event| forecast.hear(event));
        }
        forecast
    }

    fn hear(&mut self, event: BoardEvent) {
        match event {
            BoardEvent::NovaWentOff { at, .. } => self.blasts.push(at),
            BoardEvent::ClusterTurned { anchor, degrees, orbs, .. } => {
                let reach = |at: &DVec2| at.distance_squared(anchor.at);
                let tip = orbs.iter().map(|orb| orb.at).max_by(|a, b| reach(a).total_cmp(&reach(b)));
                self.sweeps.extend(tip.map(|tip| (anchor.at, tip, degrees)));
                let load = orbs.into_iter().filter(|orb| !orb.piece.is_anchor());
                self.turned.extend(load.map(|orb| (orb.id, PlacedOrb { at: orb.at, piece: orb.piece })));
            }
            BoardEvent::CharmActed(act) => {
                self.legs.extend(act.onward.clone());
                self.acts.push(*act);
            }
            BoardEvent::CharmCharged(slot) => self.charges[slot] = true,
            _ => {}
        }
    }

    /// Where it lands, unless it is spent.
    pub fn rest(&self) -> Option<DVec2> {
        self.legs.last()?.rest
    }
}
