//! Judges shots on a board with pieces by playing each. It knows what no piece does, so a new one needs nothing here.

use super::Shot;
use super::groups::{LOSS, Survey};
use super::runs::{Sweep, distinct_runs};
use crate::sim::foresight::foresee;
use crate::sim::geometry::{Cannon, Contacts};
use crate::sim::rules::{BoardSnapshot, Goal, Status};

/// The runs tried on a board, times its orbs, is about this at most. The widest are the ones that are tried.
const MOST_WORK: usize = 40_000;

/// In shots, as all burdens are.
const EACH_STAR: f64 = 2.5;
const EACH_PIECE: f64 = 0.1;
/// Less than a shot, or a search would rather gather them than win.
const EACH_SHOT_GIVEN: f64 = 0.3;

/// Where the goal is stars, the other orbs matter only for being in the way.
const SHARE_OF_OTHERS: f64 = 0.5;

pub fn judge_shots(board: &BoardSnapshot, cannon: Cannon, step: usize) -> Vec<Shot> {
    let centres = board.centres();
    let mut runs =
        distinct_runs(board, cannon, &Contacts::new(board.board.field, &centres), Sweep::every(step), |orb| orb);
    runs.sort_by(|a, b| b.leeway.total_cmp(&a.leeway));
    runs.truncate((MOST_WORK / centres.len().max(1)).max(1));
    let shots = runs.iter().flat_map(|run| {
        board.queue_of(cannon).choices().map(move |(swap, _)| {
            let after = foresee(board, &run.shot(cannon, swap, 0, 0.0).moves()).board;
            let landed = usize::from(run.rest.is_some());
            run.shot(cannon, swap, (board.orbs.len() + landed).saturating_sub(after.orbs.len()), burden(&after))
        })
    });
    shots.collect()
}

pub fn burden(board: &BoardSnapshot) -> f64 {
    match board.status {
        Status::Won => -LOSS,
        Status::Lost => LOSS,
        Status::Playing => {
            let centres = board.centres();
            let survey = Survey::new(board, &centres);
            let colorless = survey.pieces.iter().filter(|piece| piece.color().is_none()).count();
            let orbs = survey.burden(survey.groups.iter().copied(), false) + EACH_PIECE * colorless as f64;
            let work = match board.board.goal {
                Goal::ClearColors => orbs,
                Goal::FreeStars => SHARE_OF_OTHERS * orbs + EACH_STAR * board.left_to_win() as f64,
            };
            work - EACH_SHOT_GIVEN * f64::from(board.tally.extra_shots)
        }
    }
}
