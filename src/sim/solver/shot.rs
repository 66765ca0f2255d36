//! A shot that the computer has judged, and the list of all of them on a board.

use super::{groups, trial};
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::moves::Move;
use crate::sim::rules::BoardSnapshot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub cannon: Cannon,
    pub swap: bool,
    /// The middle of a run of angles that all have the same effect.
    pub angle: Angle,
    /// The width of that run, in degrees.
    pub leeway: f64,
    pub cleared: usize,
    /// The work left after this shot. Lower is better.
    pub burden: f64,
}

impl Shot {
    /// One that has not been judged.
    pub(super) fn at(cannon: Cannon, angle: Angle, swap: bool) -> Self {
        Self { cannon, swap, angle, leeway: 0.0, cleared: 0, burden: 0.0 }
    }

    pub fn moves(self) -> Vec<Move> {
        self.swap.then_some(Move::swap(self.cannon)).into_iter().chain([Move::fire(self.cannon, self.angle)]).collect()
    }

    pub(super) fn best_first(&self, other: &Self) -> std::cmp::Ordering {
        self.burden.total_cmp(&other.burden).then(other.leeway.total_cmp(&self.leeway))
    }

    pub(super) fn missed_by(self, degrees: f64) -> Self {
        Self { angle: Angle::from_degrees(self.angle.degrees() + degrees), ..self }
    }
}

/// With plain orbs alone, what a shot does follows from the groups that it touches. With pieces or charms it has to be tried.
pub(super) fn needs_trials(board: &BoardSnapshot) -> bool {
    let has_pieces = board.trickery.is_some() || board.orbs.iter().any(|orb| !orb.piece.is_plain());
    has_pieces || !board.board.charms.is_empty() || !board.board.mirrors.is_empty() || board.board.shot_limit.is_some()
}

/// Every distinct shot of these cannons, swapped or not, best first. Angles are tried `step` tenths of a degree apart.
pub(super) fn rank(board: &BoardSnapshot, cannons: &[Cannon], step: usize) -> Vec<Shot> {
    let judge_shots = if needs_trials(board) { trial::judge_shots } else { groups::judge_shots };
    let judged = cannons.iter().map(|&cannon| judge_shots(board, cannon, step));
    let mut shots = judged.reduce(|first, second| [first, second].concat()).unwrap_or_default();
    shots.sort_by(Shot::best_first);
    shots
}
