//! The components of a board entity. Each player has a board.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Ceiling;
use crate::sim::geometry::{Field, Grid, Landing};

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub field: Field,
    pub landing: Landing,
}

impl Board {
    pub fn grid(&self, ceiling: &Ceiling) -> Grid {
        Grid { field: self.field, ceiling: ceiling.y, shifted: ceiling.rows_added % 2 == 1 }
    }
}

/// The kind of game that a board is in.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Level,
    /// It cannot be won: a board that is cleared is filled again.
    Endless,
    Versus,
}

/// Which board this is: 0 in a solo game, and its player's place in the list in a match.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub usize);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Aiming,
    Flying,
    /// Lasts from the landing to the end of that same tick.
    Landed {
        orb: Entity,
        cleared: u32,
    },
    Won,
    Lost,
}

impl Phase {
    pub(super) fn has_landed(self) -> bool {
        matches!(self, Self::Landed { .. })
    }

    /// Counts orbs that this shot took off the board.
    pub(super) fn count_cleared(&mut self, count: usize) {
        if let Self::Landed { cleared, .. } = self {
            *cleared += count as u32;
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Won => Status::Won,
            Self::Lost => Status::Lost,
            _ => Status::Playing,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u64,
    /// Counted as each is fired.
    pub shots: u32,
    /// Orbs made so far, and so the id of the next.
    pub orbs_made: u32,
}

pub(super) fn any_landed(phases: Query<&Phase>) -> bool {
    phases.iter().any(|phase| phase.has_landed())
}
