//! What a level is, the three formats it is read from, and what can be wrong with one.

mod contribution;
mod faults;
mod feed;
mod generated;
mod grid_pack;
mod identity;
mod native;
mod native_writer;
mod orb_list;
mod pack;
mod part;
mod queue;
mod trick;

use std::num::NonZeroU32;
use std::sync::Arc;

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

pub use contribution::{CHARM_SLOTS, Contribution, Hardship, Keeper, Orbs};
pub use faults::{Fault, check_field};
pub use feed::{CHARMS_ON_OFFER, Feed, Machine, SHOTS_A_STAGE, Stage, stage_after};
pub use generated::deal_row;
pub use identity::{MOST_IDS, Provenance, ids_of_levels, ids_of_lone_level};
pub use native_writer::squeezed;
pub use pack::{About, Draft, Pack};
pub use part::{EXPEDITION_FIELD, Slot};
pub use queue::{parse_queue, queue_text};
pub use trick::{Trick, TrickKind};

use crate::sim::charms::Charm;
use crate::sim::geometry::{Field, Landing, Mirror};
use crate::sim::piece::{Piece, PlacedOrb};
use crate::text::slug;

pub const MOST_ORBS: usize = 5_000;
/// In letters. The HUD has room for no more.
pub const LONGEST_TIP: usize = 140;
pub const MOST_LEVELS: usize = 2_000;
pub const MOST_MIRRORS: usize = 64;
pub const MOST_ANCHORS: usize = 64;
pub const MOST_QUEUED: usize = 999;
pub const MOST_IN_SATCHEL: usize = 3;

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
    pub(crate) queue: Vec<Piece>,
    /// In the order in which they act. They are held whole, so that a save outlasts a change to one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) charms: Vec<Arc<Charm>>,
    /// Orbs to load when the player likes. Only the Expedition gives a level these, or a trick.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) satchel: Vec<Piece>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) trick: Option<Trick>,
    /// Only Endless and matches give a level one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) feed: Option<Arc<Feed>>,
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

    /// One to three, for a win in `shots`.
    pub(crate) fn moons(&self, shots: u32) -> u8 {
        let par = u64::from(self.par());
        1 + u8::from(2 * u64::from(shots) <= 3 * par) + u8::from(u64::from(shots) <= par)
    }

    pub(crate) fn centres(&self) -> Vec<DVec2> {
        self.orbs.iter().map(|orb| orb.at).collect()
    }

    /// Turns it from left to right.
    pub(crate) fn flip(&mut self) {
        let width = self.field.width;
        let across = |at: DVec2| at.with_x(width - at.x);
        self.orbs.iter_mut().for_each(|orb| *orb = PlacedOrb { at: across(orb.at), piece: orb.piece.flipped() });
        self.mirrors.iter_mut().for_each(|mirror| *mirror = mirror.mapped(across));
    }

    /// Whether it has anything but plain orbs and a dealt queue with no end.
    pub(crate) fn uses_pieces(&self) -> bool {
        self.orbs.iter().any(|orb| !orb.piece.is_plain()) || !self.mirrors.is_empty() || self.most_shots().is_some()
    }

    /// Whether it has charms, a rival or a feed, or fires anything but plain orbs.
    pub(crate) fn uses_charms(&self) -> bool {
        let fires_pieces = !self.satchel.is_empty() || self.queue.iter().any(|piece| !piece.is_plain());
        !self.charms.is_empty() || fires_pieces || self.trick.is_some() || self.feed.is_some()
    }
}
