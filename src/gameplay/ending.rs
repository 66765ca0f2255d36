//! How a game that is over has ended, and how much of its finale has been shown.

use bevy::prelude::*;

use crate::formats::store::profile::Honours;
use crate::sim::rules::Status;

/// The game in progress is over.
#[derive(Resource)]
pub struct Ending {
    pub status: Status,
    pub honours: Honours,
    /// Those that have gone up, of all that the win has earned.
    pub rockets_fired: u32,
    pub(super) rockets: u32,
    /// Orbs are still seen to pop and fall. The view says so in each frame.
    pub is_collapsing: bool,
    /// Until the next step.
    pub(super) seconds: f32,
}

impl Ending {
    pub(super) fn new(status: Status, seconds: f32) -> Self {
        Self { status, honours: default(), rockets_fired: 0, rockets: 0, is_collapsing: false, seconds }
    }

    /// Of a game that has no last orbs to watch.
    pub(super) fn long_past(status: Status) -> Self {
        Self::new(status, 0.0)
    }
}
