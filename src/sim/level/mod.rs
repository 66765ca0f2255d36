//! What a level is, the three formats it is read from, and what can be wrong with one.

mod color;
mod faults;
mod generated;
mod grid_pack;
mod native;
mod orb_list;
mod pack;

use std::num::NonZeroU32;

use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

pub use color::OrbColor;
pub use faults::{Fault, check_field};
pub use generated::deal_row;
pub use pack::{Draft, Pack};

use crate::sim::geometry::{Field, Landing};

pub const MOST_ORBS: usize = 5_000;
pub const MOST_LEVELS: usize = 2_000;

/// One board as it starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) field: Field,
    pub(crate) landing: Landing,
    pub(crate) drop_every: Option<NonZeroU32>,
    pub(crate) seed: Option<u64>,
    pub(crate) par: Option<u32>,
    pub(crate) orbs: Vec<PlacedOrb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedOrb {
    pub at: DVec2,
    pub color: OrbColor,
}

impl Level {
    /// The seed to play with: the one asked for, else the level's own, else 1.
    pub(crate) fn seed_or(&self, asked: Option<u64>) -> u64 {
        asked.or(self.seed).unwrap_or(1)
    }

    /// A level that sets no par gets one shot for every two orbs.
    pub(crate) fn par(&self) -> u32 {
        self.par.unwrap_or((self.orbs.len() as u32 / 2).max(3))
    }

    /// One to three stars for a win in `shots`.
    pub(crate) fn stars(&self, shots: u32) -> u8 {
        let par = u64::from(self.par());
        1 + u8::from(2 * u64::from(shots) <= 3 * par) + u8::from(u64::from(shots) <= par)
    }

    pub(crate) fn centres(&self) -> Vec<DVec2> {
        self.orbs.iter().map(|orb| orb.at).collect()
    }
}
