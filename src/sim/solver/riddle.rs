//! A search to the end of a game that has few shots left, where the shot that looks best is often a trap.
//!
//! An ordinary beam fills with variations on the greediest line. This one sorts its games by what has happened in them,
//! and keeps one of each kind before it keeps a second of any.

use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};

use bevy_math::DVec2;
use fnv::FnvHasher;
use rayon::prelude::*;

use super::beam::Line;
use super::runs::{Sweep, distinct_runs};
use super::shot::Shot;
use super::trial::burden;
use crate::sim::foresight::foresee;
use crate::sim::geometry::{Cannon, Contacts};
use crate::sim::rules::{BoardSnapshot, Status};

/// A game with more shots left than this is too long to see the end of.
pub const HORIZON: u32 = 6;

/// The games kept after each shot, in one try after another, and the tenths of a degree between the angles tried.
const TRIES: [(usize, usize); 6] = [(6, 5), (24, 5), (96, 5), (300, 5), (900, 3), (3_000, 1)];

/// What playing a shot costs beside its orbs, in orbs.
const WORK_PER_SHOT: usize = 40;

/// A hand can make a shot that may be this far off either way, in degrees.
const STEADY_SLIP: f64 = 0.5;
const WIDEST_SLIP: f64 = 2.0;

/// Of a long win, only the first so many shots are made steady.
const CENTRED_SHOTS: usize = HORIZON as usize;

/// The budget is looked at after each so many games, and then this many of their wins are tried for their steadiness.
const LINES_AT_A_TIME: usize = 16;
const WINS_COMPARED: usize = 4;

pub struct Search<'a> {
    pub cannons: &'a [Cannon],
    /// The sum of the orbs on every board played. It is counted in work, not time, so an input has one answer.
    pub budget: usize,
    pub cancelled: &'a AtomicBool,
}

/// A shot that has been played, without the board that it led to.
struct Child {
    /// Its index in the beam.
    line: usize,
    shot: Shot,
    status: Status,
    /// Equal for games in which the same orbs have gone, the rest have turned and are loaded alike, and the same are
    /// to come.
    kind: u64,
    /// Equal for games in which the orbs that were fired lie alike too.
    likeness: u64,
}

struct Win {
    shots: Vec<Shot>,
    /// How far its least forgiving shot may be off, in degrees.
    slip: f64,
}

impl Search<'_> {
    /// The shots of a win, each in the middle of the angles that will do. A win that takes a needle's eye is given only
    /// if the budget finds no steadier one.
    pub fn run(&mut self, start: &BoardSnapshot) -> Option<Vec<Shot>> {
        let (mut best, mut exhausted_step) = (None, None);
        for (width, step) in TRIES {
            if exhausted_step != Some(step) && !self.is_over(&best) {
                exhausted_step = self.try_width(start, width, step, &mut best).then_some(step);
            }
        }
        best.map(|win| win.shots)
    }

    fn is_over(&self, best: &Option<Win>) -> bool {
        best.as_ref().is_some_and(|win| win.slip >= STEADY_SLIP)
            || self.budget == 0
            || self.cancelled.load(Ordering::Relaxed)
    }

    /// Returns whether no game was left out, so that a wider beam would find no more.
    fn try_width(&mut self, start: &BoardSnapshot, width: usize, step: usize, best: &mut Option<Win>) -> bool {
        let (mut beam, mut is_exhaustive) = (vec![Line::new(start)], true);
        while !beam.is_empty() {
            let mut children = Vec::new();
            for first in (0..beam.len()).step_by(LINES_AT_A_TIME) {
                let lines = (first..beam.len().min(first + LINES_AT_A_TIME)).into_par_iter();
                let played: Vec<_> =
                    lines.flat_map_iter(|index| self.children_of(index, &beam[index], start, step)).collect();
                let work = played.iter().map(|child| WORK_PER_SHOT + beam[child.line].board.orbs.len()).sum();
                let (won, others): (Vec<_>, Vec<_>) = played.into_iter().partition(|child| child.status == Status::Won);
                let wins = won.iter().map(|child| [&beam[child.line].shots[..], &[child.shot]].concat()).collect();
                let more_work = keep_steadiest(start, wins, best);
                self.budget = self.budget.saturating_sub(more_work).saturating_sub(work);
                if self.is_over(best) {
                    return false;
                }
                children.extend(others);
            }
            let mut kept = most_varied_first(children);
            is_exhaustive &= kept.len() <= width;
            kept.truncate(width);
            beam = kept.par_iter().map(|child| beam[child.line].then(child.shot)).collect();
        }
        is_exhaustive
    }

    fn children_of(&self, index: usize, line: &Line, start: &BoardSnapshot, step: usize) -> Vec<Child> {
        let (board, centres) = (&line.board, line.board.centres());
        let (contacts, mut children) = (Contacts::new(board.board.field, &centres), Vec::new());
        // Where an orb hangs on a cluster decides how that turns.
        let can_turn = board.orbs.iter().any(|orb| orb.piece.turns());
        let sweep = if can_turn { Sweep { step, spread: 1.0 } } else { Sweep::every(step) };
        for &cannon in self.cannons {
            let runs = distinct_runs(board, cannon, &contacts, sweep, |orb| orb);
            for run in runs.iter().take_while(|_| !self.cancelled.load(Ordering::Relaxed)) {
                for (swap, _) in board.queue_of(cannon).choices() {
                    let shot = run.shot(cannon, swap, 0, 0.0);
                    let after = foresee(board, &shot.moves()).board;
                    let (kind, likeness) = marks_of(&after, start);
                    let shot = Shot { burden: burden(&after), ..shot };
                    children.push(Child { line: index, shot, status: after.status, kind, likeness });
                }
            }
        }
        children
    }
}

/// A child's kind and likeness.
fn marks_of(board: &BoardSnapshot, start: &BoardSnapshot) -> (u64, u64) {
    let cell = |at: DVec2, side: f64| (at / (side * board.board.field.radius)).floor().as_ivec2().to_array();
    let (old, fired) = board.orbs.split_at(board.orbs.partition_point(|orb| orb.id < start.tally.orbs_made));
    let mut hasher = FnvHasher::default();
    (board.charges(), board.tally.extra_shots).hash(&mut hasher);
    for orb in old {
        (orb.id, orb.piece, cell(orb.at, 2.0)).hash(&mut hasher);
    }
    for &cannon in board.cannons() {
        let queue = board.queue_of(cannon);
        [queue.loaded.min(queue.next), queue.loaded.max(queue.next)]
            .map(|it| it.map(|piece| piece.number()))
            .hash(&mut hasher);
    }
    // An orb that hangs on a wheel or a pivot changes how that will turn, long before it does.
    let (centres, mut contacts, mut loads) = (board.centres(), None, Vec::new());
    for anchor in old.iter().filter(|orb| orb.piece.turns() && !fired.is_empty()) {
        let cluster = contacts
            .get_or_insert_with(|| Contacts::new(board.board.field, &centres))
            .chained_to([anchor.at], |_| true);
        loads.extend(
            cluster
                .iter()
                .filter(|&&orb| orb >= old.len())
                .map(|&orb| (anchor.id, cell(centres[orb] - anchor.at, 4.0))),
        );
    }
    loads.sort_unstable();
    loads.hash(&mut hasher);
    let kind = hasher.finish();
    let mut fired: Vec<_> = fired.iter().map(|orb| (cell(orb.at, 0.5), orb.piece.number())).collect();
    fired.sort_unstable();
    fired.hash(&mut hasher);
    (kind, hasher.finish())
}

/// The games that go on: the best of each kind, then the second best of each, and so on.
fn most_varied_first(mut children: Vec<Child>) -> Vec<Child> {
    children.retain(|child| child.status == Status::Playing);
    children.sort_by(|a, b| a.shot.best_first(&b.shot));
    let (mut seen, mut ahead) = (HashSet::new(), HashMap::<u64, usize>::new());
    children.retain(|child| seen.insert(child.likeness));
    let rank = |child: Child| (*ahead.entry(child.kind).and_modify(|rank| *rank += 1).or_default(), child);
    let mut ranked: Vec<_> = children.into_iter().map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, child)| child).collect()
}

/// Returns about how much work that was.
fn keep_steadiest(start: &BoardSnapshot, mut wins: Vec<Vec<Shot>>, best: &mut Option<Win>) -> usize {
    let narrowest = |shots: &Vec<Shot>| shots.iter().map(|shot| shot.leeway).fold(f64::INFINITY, f64::min);
    wins.sort_by(|a, b| narrowest(b).total_cmp(&narrowest(a)));
    wins.truncate(WINS_COMPARED);
    let shots_played: usize = wins.iter().map(|shots| 10 * shots.len() * shots.len().min(CENTRED_SHOTS)).sum();
    let centred: Vec<_> = wins.into_par_iter().map(|shots| centred(start, shots)).collect();
    *best = best.take().into_iter().chain(centred).reduce(|best, win| if win.slip > best.slip { win } else { best });
    shots_played * (WORK_PER_SHOT + start.orbs.len())
}

/// The same win with each shot moved to the middle of the angles at which it still wins.
fn centred(start: &BoardSnapshot, mut shots: Vec<Shot>) -> Win {
    const TENTH: f64 = 0.1;
    let (mut board, mut least) = (start.clone(), WIDEST_SLIP);
    for index in 0..shots.len().min(CENTRED_SHOTS) {
        let wins_at = |degrees: f64| {
            let all = [shots[index].missed_by(degrees)].into_iter().chain(shots[index + 1..].iter().copied());
            foresee(&board, &all.flat_map(Shot::moves).collect::<Vec<_>>()).board.status == Status::Won
        };
        let room = |way: f64| {
            (1..=(WIDEST_SLIP / TENTH) as u32).take_while(|&tenths| wins_at(way * TENTH * f64::from(tenths))).count()
        };
        let (left, right) = (room(-1.0) as i32, room(1.0) as i32);
        least = least.min(f64::from((left + right) / 2) / 10.0);
        shots[index] = shots[index].missed_by(TENTH * f64::from((right - left) / 2));
        board = foresee(&board, &shots[index].moves()).board;
    }
    Win { shots, slip: least }
}
