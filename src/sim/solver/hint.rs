//! A good shot, found quickly.

use std::sync::atomic::AtomicBool;

use super::beam::{Beam, Line};
use super::shot::{Shot, needs_trials, rank};
use crate::sim::geometry::Cannon;
use crate::sim::rules::BoardSnapshot;

/// Hints keep to shots that a hand can make.
const HUMAN_LEEWAY_DEGREES: f64 = 1.0;

const GLANCE: Beam = Beam { width: 10, children: 10, step: 5, most_shots: 3, budget: 4_000 };

/// Near the end of a limit, the shot that looks best is often a trap, so it looks to the end.
const TO_THE_END: Beam = Beam { width: 24, children: 16, most_shots: 6, budget: 3_000, ..GLANCE };

/// The first shot of the best line a few shots deep, with these of the board's cannons.
pub fn hint(board: &BoardSnapshot, cannons: &[Cannon]) -> Option<Shot> {
    let beam = match board.shots_left() {
        Some(left) if left as usize <= TO_THE_END.most_shots => TO_THE_END,
        _ if needs_trials(board) => Beam { width: 6, budget: 1_500, ..GLANCE },
        _ => GLANCE,
    };
    let extend = |line: &Line, shot| Some(line.then(shot));
    let line = beam.search_from(board, cannons, HUMAN_LEEWAY_DEGREES, extend, &AtomicBool::new(false));
    line.and_then(|line| line.shots.first().copied()).or_else(|| rank(board, cannons, beam.step).first().copied())
}
