//! What a shot has done so far, which is all that a condition can ask about.

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use crate::sim::geometry::{Angle, Cannon};
use crate::sim::piece::Piece;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotRecord {
    /// The id of the orb that was fired.
    pub orb: u32,
    /// As it left the cannon.
    pub fired: Piece,
    pub cannon: Cannon,
    pub angle: Angle,
    pub bounces: usize,
    pub off_a_mirror: bool,
    /// These five are of its latest hit.
    pub met: Met,
    pub heading: DVec2,
    pub orbs_touched: usize,
    pub colors_touched: usize,
    pub is_at_wall: bool,
    /// Where it is, or where it was last. A spent shot is nowhere.
    pub at: Option<DVec2>,
    /// In matches.
    pub popped: usize,
    pub dropped: usize,
    /// The widest turn of any cluster, in degrees.
    pub turned: usize,
    /// A turning cluster has carried it.
    pub rode: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Met {
    Orb {
        id: u32,
        at: DVec2,
        piece: Piece,
    },
    Ceiling,
    Floor,
    /// It ran out of bounces.
    Nothing,
}
