//! What presses the orbs down: a descending ceiling, or new rows.

use std::num::NonZeroU32;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Announcement, Board, BoardEvent, OnBoard, Phase, Position, Side, Tally};
use super::{BoardMode, Orb, Rivalry};
use crate::sim::geometry::Landing;
use crate::sim::level::deal_row;
use crate::sim::level::stage_after;
use crate::sim::piece::OrbColor;
use crate::sim::piece::PlacedOrb;
use crate::sim::rng::SeededRng;

/// A board that is fed new rows gets this many at once when it is cleared.
const REFILL_ROWS: u32 = 4;

/// With a feed, a board counts as cleared when it has no more coloured orbs than this, and none of its orbs is low.
const NEARLY_CLEARED: usize = 20;
/// Without a feed, another colour joins after this many new rows.
const ROWS_PER_COLOR: u32 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ceiling {
    pub y: f64,
    pub rows_added: u32,
    pub pressure: Pressure,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pressure {
    Still,
    Descends {
        every: NonZeroU32,
    },
    NewRows {
        every: NonZeroU32,
        first_colors: u8,
        #[serde(rename = "dice")]
        rng: SeededRng,
    },
}

impl Pressure {
    pub fn new_rows(every: u32, first_colors: u8, seed: u64) -> Self {
        let every = NonZeroU32::new(every).unwrap_or(NonZeroU32::MIN);
        Self::NewRows { every, first_colors, rng: SeededRng::new(seed.rotate_left(17) ^ 1) }
    }

    pub fn every(self) -> Option<u32> {
        match self {
            Self::Still => None,
            Self::Descends { every } | Self::NewRows { every, .. } => Some(every.get()),
        }
    }

    /// How many more shots will land before the orbs move down.
    pub fn shots_left(self, shots_landed: u32) -> Option<u32> {
        self.every().map(|every| every - shots_landed % every)
    }
}

/// The rows that a board gets for having few orbs left. In a match, that is the way to win.
fn refill(board: &Board, mode: BoardMode, orbs: &[PlacedOrb]) -> u32 {
    let is_high = |orb: &PlacedOrb| orb.at.y < board.field.height / 2.0;
    match orbs.iter().filter(|orb| orb.piece.color().is_some()).count() {
        _ if mode != BoardMode::Endless => 0,
        0..=NEARLY_CLEARED if (board.feed.is_some() || orbs.is_empty()) && orbs.iter().all(is_high) => REFILL_ROWS,
        0 => 1,
        _ => 0,
    }
}

/// How far the orbs must move for new rows to come in over them. One that is off the grid may need more than their height.
fn drop_under(new: &[PlacedOrb], rows: u32, orbs: &[PlacedOrb], board: &Board) -> f64 {
    let (height, diameter) = (f64::from(rows) * board.field.row_height(), 2.0 * board.field.radius);
    let top = orbs.iter().filter(|orb| board.landing == Landing::Free && orb.at.y < 2.0 * diameter);
    let pairs = top.flat_map(|old| new.iter().map(move |new| new.at - old.at)).filter(|gap| gap.x.abs() < diameter);
    pairs.map(|gap| gap.y + (diameter.powi(2) - gap.x.powi(2)).sqrt()).fold(height, f64::max)
}

pub(super) fn press_down(
    mut boards: Query<(Entity, &Side, &Board, &BoardMode, &Phase, &mut Ceiling, &mut Tally, Option<&mut Rivalry>)>,
    mut orbs: Query<(&OnBoard, &Orb, &mut Position)>,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, &mode, phase, mut ceiling, mut tally, rivalry) in &mut boards {
        let Some(every) = ceiling.pressure.every().filter(|_| phase.is_resolving()) else { continue };
        let mut rows = u32::from(tally.shots.is_multiple_of(every));
        let (mut drop, mut machine) = (f64::from(rows) * board.field.row_height(), Vec::new());
        if let Pressure::NewRows { every, first_colors, mut rng } = ceiling.pressure {
            let own = orbs.iter().filter(|(on, ..)| on.0 == entity);
            let mut old: Vec<_> = own.map(|(_, orb, at)| PlacedOrb { at: at.0, piece: orb.piece }).collect();
            rows = rows.max(refill(board, mode, &old)) + rivalry.map_or(0, |mut rivalry| rivalry.take_row().into());
            ceiling.rows_added += rows;
            let stage = board.feed.as_ref().map(|feed| feed.stage(stage_after(tally.shots)));
            let (grid, joined) = (board.grid(&ceiling), (ceiling.rows_added / ROWS_PER_COLOR) as usize);
            let deal = |row| match stage {
                Some(stage) => stage.deal_row(grid, row, &mut rng),
                None => {
                    deal_row(grid, row, (usize::from(first_colors) + joined).clamp(1, OrbColor::ALL.len()), &mut rng)
                }
            };
            let new: Vec<_> = (0..rows as usize).flat_map(deal).collect();
            drop = drop_under(&new, rows, &old, board);
            if let Some(stage) = stage.filter(|_| rows > 0 && mode == BoardMode::Endless) {
                old.iter_mut().for_each(|orb| orb.at.y += drop);
                machine = stage.hang_machine(board.field, &[&old[..], &new].concat(), &mut rng);
            }
            for &orb in new.iter().chain(&machine) {
                commands.spawn(tally.make_orb(entity, orb));
            }
            let every = stage.and_then(|stage| stage.every).unwrap_or(every);
            ceiling.pressure = Pressure::NewRows { every, first_colors, rng };
        } else {
            ceiling.y += drop;
        }
        if rows > 0 {
            for (.., mut position) in orbs.iter_mut().filter(|(on, ..)| on.0 == entity) {
                position.0.y += drop;
            }
            announce.write(side.announces(BoardEvent::OrbsLowered { rows }));
        }
        announce.write_batch((!machine.is_empty()).then(|| side.announces(BoardEvent::MachineHung(machine))));
    }
}
