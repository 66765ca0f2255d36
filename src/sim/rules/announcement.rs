//! What the rules tell the rest of the game. Sound, rumble, light, effects and saving only listen.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;

use super::{RestingOrb, Side, Status};
use crate::sim::charms::Changes;
use crate::sim::geometry::{Angle, Cannon, Path};
use crate::sim::moves::Move;
use crate::sim::piece::{OrbColor, Piece, PlacedOrb};

/// All events share one message, so that a listener hears them in order.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Announcement {
    pub side: Side,
    pub what: BoardEvent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardEvent {
    /// A cannon has obeyed a command.
    Moved(Move),
    OrbsSwapped(Cannon),
    OrbFired {
        cannon: Cannon,
        angle: Angle,
        piece: Piece,
    },
    /// Off a wall.
    OrbBounced {
        at: DVec2,
    },
    MirrorStruck {
        /// The orb's centre.
        at: DVec2,
        mirror: usize,
    },
    OrbStopped {
        orb: PlacedOrb,
        /// The nearest orb that it touches.
        against: Option<Piece>,
        bounces: usize,
        off_a_mirror: bool,
    },
    /// It has ended its flight, and lands nowhere.
    OrbSpent(PlacedOrb),
    /// The orbs are in order outward from the one that made the match.
    ColorMatched {
        color: OrbColor,
        orbs: Vec<PlacedOrb>,
        points: u64,
    },
    NovaWentOff {
        at: DVec2,
        /// How many blasts led to this one.
        depth: u32,
        /// The nova first.
        orbs: Vec<PlacedOrb>,
        points: u64,
    },
    ClusterDropped {
        orbs: Vec<PlacedOrb>,
        points: u64,
    },
    AnchorsVanished(Vec<PlacedOrb>),
    StarFreed {
        at: DVec2,
    },
    /// Told as the turn begins.
    ClusterTurned {
        anchor: PlacedOrb,
        degrees: i16,
        blocked: bool,
        /// Where they stop.
        orbs: Vec<RestingOrb>,
    },
    CharmActed(Box<CharmAct>),
    /// The charm in this slot is one shot nearer to acting.
    CharmCharged(usize),
    /// The rival's turn has come. It is foiled if all that it meant to harm has gone.
    TrickPlayed {
        changes: Box<Changes>,
        is_foiled: bool,
    },
    /// Every orb moved down, under the ceiling or under new rows.
    OrbsLowered {
        rows: u32,
    },
    /// A new row has brought these, under all the others.
    MachineHung(Vec<PlacedOrb>),
    OrbsSent {
        /// As many as will arrive.
        count: u32,
        to: Side,
    },
    /// So many of the orbs that hung over this board will not come after all.
    OrbsCancelled {
        count: u32,
    },
    /// This board's attacks now go to that one.
    TargetChosen(Side),
    /// What attacks have placed and changed.
    OrbsArrived(Box<Changes>),
    /// The orb that will be fired next is now this.
    NextColorDecided(Piece),
    /// An orb is within a row of the danger line.
    DangerNeared,
    /// The last word on a shot. The board is at rest.
    ShotFinished(Status),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CharmAct {
    /// Its place among the board's charms.
    pub slot: usize,
    /// How many have acted before it in this shot.
    pub nth: u8,
    /// Where the shot is, or was last.
    pub at: Option<DVec2>,
    pub changes: Changes,
    /// The rest of a flight that it has sent on.
    pub onward: Option<Path>,
    pub points: u64,
}

impl Side {
    pub(super) fn announces(self, what: BoardEvent) -> Announcement {
        Announcement { side: self, what }
    }
}
