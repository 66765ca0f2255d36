//! The components of an orb entity, and a board's resting orbs in a stable order.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::{Board, Ceiling, Resolution, Tally};
use crate::sim::geometry::{Angle, Arena, Path};
use crate::sim::piece::{Piece, PlacedOrb};

/// Why a query of orbs can be read as plain slices, which are much quicker to run through.
pub(super) const IN_TABLES: &str = "an orb's components are stored in tables";

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Orb {
    /// Unique on its board, and the same after a restore, as an `Entity` is not.
    pub id: u32,
    pub piece: Piece,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Position(pub DVec2);

/// An orb without this is resting. Nothing moves on a board during a flight, so the path holds to its end.
#[derive(Component, Clone, Debug)]
pub struct Flight {
    pub piece: Piece,
    pub angle: Angle,
    /// Of its present leg.
    pub path: Path,
    pub travelled: f64,
    /// The first leg, from the cannon, has none.
    pub leg: Option<Leg>,
}

/// Where a charm has sent a flight on from, and what it had done by then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub from: DVec2,
    pub heading: DVec2,
    pub bounces: usize,
    pub off_a_mirror: bool,
}

impl Flight {
    /// Even a leg of no length takes a tick, so that each has a hit of its own.
    pub(super) fn has_arrived(&self) -> bool {
        self.travelled > 0.0 && self.travelled >= self.path.length()
    }

    /// By the end of this leg: how often it has bounced, and whether off a mirror.
    pub(super) fn bounces(&self) -> (usize, bool) {
        let before = self.leg.map_or((0, false), |leg| (leg.bounces, leg.off_a_mirror));
        self.path.bounces().fold(before, |(count, glanced), bounce| (count + 1, glanced || bounce.mirror.is_some()))
    }
}

/// The board that an orb belongs to. It is no relationship of the engine's, whose hooks would run for every shot tried.
#[derive(Component)]
pub struct OnBoard(pub Entity);

impl Tally {
    pub(super) fn make_orb(&mut self, board: Entity, orb: PlacedOrb) -> (Orb, Position, OnBoard) {
        self.orbs_made += 1;
        (Orb { id: self.orbs_made - 1, piece: orb.piece }, Position(orb.at), OnBoard(board))
    }
}

#[derive(SystemParam)]
pub struct RestingOrbs<'w, 's> {
    orbs: Query<'w, 's, (Entity, &'static Orb, &'static Position, &'static OnBoard), Without<Flight>>,
}

/// One board's resting orbs in id order, which breaks every tie.
#[derive(Default)]
pub struct Resting {
    pub ids: Vec<u32>,
    pub entities: Vec<Entity>,
    pub centres: Vec<DVec2>,
    pub pieces: Vec<Piece>,
}

impl RestingOrbs<'_, '_> {
    /// Those of every board.
    #[inline]
    fn tables(&self) -> impl Iterator<Item = (&[Entity], &[Orb], &[Position], &[OnBoard])> {
        self.orbs.contiguous_iter().expect(IN_TABLES)
    }

    #[inline]
    pub fn unordered(&self, board: Entity) -> impl Iterator<Item = PlacedOrb> {
        self.each(board).map(|(orb, at)| PlacedOrb { at, piece: orb.piece })
    }

    #[inline]
    pub(super) fn each(&self, board: Entity) -> impl Iterator<Item = (Orb, DVec2)> {
        self.tables().flat_map(move |(_, orbs, positions, boards)| {
            let own = orbs.iter().zip(positions).zip(boards).filter(move |(_, on)| on.0 == board);
            own.map(|((orb, position), _)| (*orb, position.0))
        })
    }

    pub(super) fn centres(&self, board: Entity) -> Vec<DVec2> {
        let mut centres = Vec::with_capacity(self.orbs.iter().len());
        self.unordered(board).for_each(|orb| centres.push(orb.at));
        centres
    }

    pub fn on(&self, board: Entity) -> Resting {
        let (mut all, mut is_alone) = (Resting::default(), true);
        for (entities, orbs, positions, boards) in self.tables() {
            all.ids.extend(orbs.iter().map(|orb| orb.id));
            all.entities.extend_from_slice(entities);
            all.centres.extend(positions.iter().map(|position| position.0));
            all.pieces.extend(orbs.iter().map(|orb| orb.piece));
            is_alone &= boards.iter().all(|on| on.0 == board);
        }
        if is_alone && all.ids.is_sorted() {
            return all;
        }
        let boards = self.tables().flat_map(|(.., boards)| boards);
        let mut order: Vec<usize> = (0..).zip(boards).filter(|(_, on)| on.0 == board).map(|(index, _)| index).collect();
        order.sort_by_key(|&index| all.ids[index]);
        fn in_order<T: Copy>(order: &[usize], values: &[T]) -> Vec<T> {
            order.iter().map(|&index| values[index]).collect()
        }
        Resting {
            ids: in_order(&order, &all.ids),
            entities: in_order(&order, &all.entities),
            centres: in_order(&order, &all.centres),
            pieces: in_order(&order, &all.pieces),
        }
    }
}

impl Resting {
    pub fn arena<'a>(&'a self, board: &'a Board, ceiling: &Ceiling) -> Arena<'a> {
        board.arena(ceiling, &self.centres)
    }

    pub(super) fn placed(&self, index: usize) -> PlacedOrb {
        PlacedOrb { at: self.centres[index], piece: self.pieces[index] }
    }

    /// Takes these orbs off the board, and returns what they were.
    pub(super) fn remove(
        &self,
        indices: &[usize],
        resolution: &mut Resolution,
        commands: &mut Commands,
    ) -> Vec<PlacedOrb> {
        for &index in indices.iter().rev() {
            commands.entity(self.entities[index]).despawn();
        }
        let orbs: Vec<_> = indices.iter().map(|&index| self.placed(index)).collect();
        resolution.note_removed(&orbs);
        orbs
    }
}
