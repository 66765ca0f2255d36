//! Wins that a hand can make: they still win when any one shot is half a degree off, either way.

use std::sync::atomic::AtomicBool;

use super::beam::{Beam, Effort, Line};
use super::shot::Shot;
use crate::sim::foresight::foresee;
use crate::sim::moves::Moves;
use crate::sim::rules::{BoardSnapshot, Status};

const SLIP_DEGREES: f64 = 0.5;

pub fn solve_steadily(start: &BoardSnapshot, effort: Effort) -> Option<Moves> {
    let search =
        |width: usize| Beam::for_trials(width).search(start, 3.0 * SLIP_DEGREES, extend, &AtomicBool::new(false));
    effort.widths.iter().find_map(|&width| search(2 * width)?.win())
}

/// Refuses a shot unless every game with a slip in it keeps in step with the true one.
fn extend(line: &Line, shot: Shot) -> Option<Line> {
    let next = line.then(shot);
    let new_slips = [-SLIP_DEGREES, SLIP_DEGREES].map(|slip| (&line.board, shot.missed_by(slip)));
    let games = new_slips.into_iter().chain(line.slips.iter().map(|slipped| (slipped, shot)));
    let slips =
        games.map(|(board, shot)| Some(foresee(board, &shot.moves()).board).filter(|it| in_step(it, &next.board)));
    Some(Line { slips: slips.collect::<Option<_>>()?, ..next })
}

fn in_step(a: &BoardSnapshot, b: &BoardSnapshot) -> bool {
    let same_orbs = || a.orbs.iter().map(|orb| orb.id).eq(b.orbs.iter().map(|orb| orb.id));
    let same_queues = || a.cannons().iter().all(|&cannon| a.queue_of(cannon) == b.queue_of(cannon));
    a.status == b.status && (a.status == Status::Won || same_queues() && same_orbs())
}
