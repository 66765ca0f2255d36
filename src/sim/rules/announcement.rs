//! What the rules tell the rest of the game. Sound, rumble, light, effects and saving only listen.

use bevy::ecs::prelude::*;
use bevy::math::DVec2;

use super::{Side, Status};
use crate::sim::geometry::Angle;
use crate::sim::level::{OrbColor, PlacedOrb};

/// All events share one message, so that a listener hears them in order.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Announcement {
    pub side: Side,
    pub what: BoardEvent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardEvent {
    OrbsSwapped,
    OrbFired {
        angle: Angle,
        color: OrbColor,
    },
    OrbBounced {
        at: DVec2,
    },
    OrbStopped(PlacedOrb),
    /// The orbs are in order outward from the one that landed.
    ColorMatched {
        orbs: Vec<PlacedOrb>,
        points: u64,
    },
    ClusterDropped {
        orbs: Vec<PlacedOrb>,
        points: u64,
    },
    /// Every orb moved down, under the ceiling or under new rows.
    OrbsLowered {
        rows: u32,
    },
    OrbsSent {
        count: u32,
    },
    OrbsArrived(Vec<PlacedOrb>),
    /// The orb that will be fired next is now this colour.
    NextColorDecided(OrbColor),
    /// An orb is within a row of the danger line.
    DangerNeared,
    /// The last word on a shot. The board is at rest.
    ShotFinished(Status),
}

impl Side {
    pub(super) fn announces(self, what: BoardEvent) -> Announcement {
        Announcement { side: self, what }
    }
}
