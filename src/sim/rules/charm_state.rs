//! What a board that has charms keeps between ticks.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Resolution;
use crate::sim::charms::{MOST_IN_PLAY, ShotRecord};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CharmState {
    /// By slot: the shots that have charged each since it last acted.
    pub charges: [u8; MOST_IN_PLAY],
    /// From a shot's first hit to its end.
    pub(super) shot: Option<ShotRecord>,
    /// By slot: it has acted or charged in this shot.
    pub(super) is_done: [bool; MOST_IN_PLAY],
    /// How many have acted in this shot.
    pub(super) acts: u8,
    pub beat: Option<Beat>,
}

/// The wait in which a player sees what a charm has done, before the rules go on from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    pub ticks_left: u32,
    pub(super) resolution: Resolution,
}

impl Beat {
    pub const TICKS: u32 = 22;
}
