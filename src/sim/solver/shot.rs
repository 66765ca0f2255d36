//! A shot that the computer has judged, and the list of all of them on a board.

use super::{groups, trial};
use crate::sim::geometry::Angle;
use crate::sim::moves::Move;
use crate::sim::rules::{BoardSnapshot, RulesVersion};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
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
    pub(super) fn at(angle: Angle, swap: bool) -> Self {
        Self { swap, angle, leeway: 0.0, cleared: 0, burden: 0.0 }
    }

    pub fn moves(self) -> Vec<Move> {
        self.swap.then_some(Move::Swap).into_iter().chain([Move::Fire(self.angle)]).collect()
    }

    pub(super) fn missed_by(self, degrees: f64) -> Self {
        Self { angle: Angle::from_degrees(self.angle.degrees() + degrees), ..self }
    }
}

/// With plain orbs alone, what a shot does follows from the groups that it touches. With pieces it has to be tried.
pub(super) fn needs_trials(board: &BoardSnapshot) -> bool {
    board.board.rules != RulesVersion::Plain
}

/// Every distinct shot with the loaded or the next orb, best first. Angles are tried `step` tenths of a degree apart.
pub(super) fn rank(board: &BoardSnapshot, step: usize) -> Vec<Shot> {
    let mut shots =
        if needs_trials(board) { trial::judge_shots(board, step) } else { groups::judge_shots(board, step) };
    shots.sort_by(|a, b| a.burden.total_cmp(&b.burden).then(b.leeway.total_cmp(&a.leeway)));
    shots
}
