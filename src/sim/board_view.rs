//! A board as other programs read it. Its words are those of the command line's JSON.

use crate::sim::level::{OrbColor, PlacedOrb};
use crate::sim::rules::Status;
use crate::sim::simulation::Simulation;

/// A board between two shots.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardView {
    pub status: Status,
    pub score: u64,
    /// Fired so far.
    pub shots: u32,
    /// Where the level has a limit.
    pub shots_left: Option<u32>,
    /// In the level's order, then in the order of landing.
    pub orbs: Vec<OrbView>,
}

/// An orb at rest. The origin is at the top left, and y grows downward.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OrbView {
    pub x: f64,
    pub y: f64,
    /// `plain`, `star`, `stone`, `prism`, `nova`, `pin`, `wheel`, `wheel-left` or `pivot`. Later versions may add more.
    pub kind: &'static str,
    /// Such as `red`, for a plain orb or a star.
    pub color: Option<&'static str>,
}

impl OrbView {
    pub(crate) fn of(PlacedOrb { at, piece }: PlacedOrb) -> Self {
        Self { x: at.x, y: at.y, kind: piece.kind(), color: piece.color().map(OrbColor::name) }
    }
}

impl Simulation {
    /// The board as it stands.
    pub fn view(&self) -> BoardView {
        let board = self.board();
        BoardView {
            status: board.status,
            score: board.tally.score,
            shots: board.tally.shots,
            shots_left: board.shots_left(),
            orbs: board.placed().map(OrbView::of).collect(),
        }
    }
}
