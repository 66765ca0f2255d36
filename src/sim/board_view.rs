//! A board as other programs read it. Its words are those of the command line's JSON.

use serde::Serialize;

use crate::sim::charms::Charm;
use crate::sim::piece::{OrbColor, Piece, PlacedOrb};
use crate::sim::rules::{BoardSnapshot, Status};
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
    /// The orb in the cannon and the one after it: a colour such as `red`, or `prism`, `nova` or `stone`.
    pub loaded: Option<&'static str>,
    pub next: Option<&'static str>,
    /// In the order in which they act.
    pub charms: Vec<CharmView>,
}

/// A charm in play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CharmView {
    pub id: String,
    pub name: String,
    /// What it does, in English.
    pub text: String,
    /// The shots that have charged it since it last acted.
    pub charge: u8,
    /// The shots that it takes, with the one on which it acts. For most charms this is 1.
    pub shots_to_charge: u8,
}

impl CharmView {
    pub(crate) fn of(charm: &Charm, charge: u8) -> Self {
        let (id, name, text) = (charm.id.clone(), charm.name.clone(), charm.explanation().to_string());
        Self { id, name, text, charge, shots_to_charge: charm.shots_to_charge() }
    }

    pub(crate) fn all_on(board: &BoardSnapshot) -> Vec<Self> {
        board.board.charms.iter().zip(board.charges()).map(|(charm, charge)| Self::of(charm, charge)).collect()
    }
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
            loaded: board.queue.loaded.map(Piece::stored_word),
            next: board.queue.next.map(Piece::stored_word),
            charms: CharmView::all_on(&board),
        }
    }
}
