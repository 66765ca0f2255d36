//! What presses the orbs down: a descending ceiling, or new rows.

use std::num::NonZeroU32;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Announcement, Board, BoardEvent, OnBoard, Phase, Position, Side, Tally};
use crate::sim::level::deal_row;
use crate::sim::piece::OrbColor;
use crate::sim::rng::SeededRng;

/// A board that is fed new rows gets this many at once when it is cleared.
const REFILL_ROWS: u32 = 4;

/// Another colour joins after this many new rows.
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

pub(super) fn press_down(
    mut boards: Query<(Entity, &Side, &Board, &Phase, &mut Ceiling, &mut Tally)>,
    mut orbs: Query<(&OnBoard, &mut Position)>,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, phase, mut ceiling, mut tally) in &mut boards {
        let Some(every) = ceiling.pressure.every().filter(|_| phase.is_resolving()) else { continue };
        let mut rows = u32::from(tally.shots.is_multiple_of(every));
        if let Pressure::NewRows { every, first_colors, mut rng } = ceiling.pressure {
            if !orbs.iter().any(|(on, _)| on.0 == entity) {
                rows = REFILL_ROWS;
            }
            ceiling.rows_added += rows;
            let colors = (usize::from(first_colors) + (ceiling.rows_added / ROWS_PER_COLOR) as usize)
                .clamp(1, OrbColor::ALL.len());
            for orb in (0..rows as usize).flat_map(|row| deal_row(board.grid(&ceiling), row, colors, &mut rng)) {
                commands.spawn(tally.make_orb(entity, orb));
            }
            ceiling.pressure = Pressure::NewRows { every, first_colors, rng };
        } else {
            ceiling.y += f64::from(rows) * board.field.row_height();
        }
        if rows > 0 {
            for (_, mut position) in orbs.iter_mut().filter(|(on, _)| on.0 == entity) {
                position.0.y += f64::from(rows) * board.field.row_height();
            }
            announce.write(side.announces(BoardEvent::OrbsLowered { rows }));
        }
    }
}
