//! What a level is, the three formats it is read from, and what can be wrong with one.

mod color;
mod faults;
mod generated;
mod grid_pack;
mod identity;
mod native;
mod native_writer;
mod orb_list;
mod pack;
mod piece;
mod support;

use std::num::NonZeroU32;

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

pub use color::{OrbColor, parse_queue, queue_text};
pub use faults::{Fault, check_field};
pub use generated::deal_row;
pub use identity::{MOST_IDS, Provenance, ids_of_levels, ids_of_lone_level};
pub use pack::{About, Draft, Pack};
pub use piece::Piece;
pub use support::{bare_anchors, unheld};

use crate::sim::geometry::{Field, Landing, Mirror};
use crate::text::slug;

pub const MOST_ORBS: usize = 5_000;
pub const MOST_LEVELS: usize = 2_000;
pub const MOST_MIRRORS: usize = 64;
pub const MOST_ANCHORS: usize = 64;
pub const MOST_QUEUED: usize = 999;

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
    /// What progress is kept under, so that the level can be moved or renamed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    /// A line that is shown beside the field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tip: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) mirrors: Vec<Mirror>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shot_limit: Option<NonZeroU32>,
    /// If it is empty, the orbs are dealt by the seed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) queue: Vec<OrbColor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedOrb {
    pub at: DVec2,
    #[serde(rename = "color")]
    pub piece: Piece,
}

impl PlacedOrb {
    pub fn plain(at: DVec2, color: OrbColor) -> Self {
        Self { at, piece: Piece::Plain(color) }
    }
}

impl Level {
    /// The seed to play with: the one asked for, else the level's own, else 1.
    pub(crate) fn seed_or(&self, asked: Option<u64>) -> u64 {
        asked.or(self.seed).unwrap_or(1)
    }

    /// Its `id`, or else its name as in "first-light".
    pub(crate) fn stable_id(&self) -> String {
        self.id.clone().unwrap_or_else(|| slug(&self.name))
    }

    /// The shot limit, or the length of the queue that is given.
    pub(crate) fn most_shots(&self) -> Option<NonZeroU32> {
        NonZeroU32::new(self.queue.len() as u32).or(self.shot_limit)
    }

    /// A level that sets no par gets one shot for every two orbs, within its limit.
    pub(crate) fn par(&self) -> u32 {
        let limit = self.most_shots().unwrap_or(NonZeroU32::MAX).get();
        self.par.unwrap_or((self.orbs.len() as u32 / 2).max(3).min(limit))
    }

    /// One to three stars for a win in `shots`.
    pub(crate) fn stars(&self, shots: u32) -> u8 {
        let par = u64::from(self.par());
        1 + u8::from(2 * u64::from(shots) <= 3 * par) + u8::from(u64::from(shots) <= par)
    }

    pub(crate) fn centres(&self) -> Vec<DVec2> {
        self.orbs.iter().map(|orb| orb.at).collect()
    }

    /// Whether it has anything but plain orbs and a dealt queue with no end.
    pub(crate) fn uses_pieces(&self) -> bool {
        self.orbs.iter().any(|orb| !orb.piece.is_plain()) || !self.mirrors.is_empty() || self.most_shots().is_some()
    }
}
