//! How a game that is over has ended, and how much of its finale has been shown.

use bevy::prelude::*;

use crate::formats::store::profile::Honours;
use crate::sim::rules::Status;

/// The game in progress is over.
#[derive(Resource)]
pub struct Ending {
    pub status: Status,
    pub honours: Honours,
    /// The unused shots that have turned into points.
    pub cashed: u32,
    /// Each goes up as a rocket.
    pub(super) to_cash: u32,
    /// Orbs are still seen to pop and fall. The view says so in each frame.
    pub is_collapsing: bool,
    /// Until the next step.
    pub(super) seconds: f32,
}

impl Ending {
    pub(super) fn new(status: Status, seconds: f32) -> Self {
        Self { status, honours: default(), cashed: 0, to_cash: 0, is_collapsing: false, seconds }
    }

    /// Of a game that has no last orbs to watch.
    pub(super) fn long_past(status: Status) -> Self {
        Self { cashed: u32::MAX, ..Self::new(status, 0.0) }
    }
}
