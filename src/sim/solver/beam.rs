//! A beam search over real game states. Its budget is counted in work, not time, so an input has one answer.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::ranking::{Shot, rank};
use crate::sim::moves::Moves;
use crate::sim::rules::{BoardSnapshot, Snapshot, Status};
use crate::sim::simulation::Simulation;

/// How hard to look.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The number of games kept after each shot, on a board of ordinary size.
    width: usize,
    /// Between angles tried, in tenths of a degree.
    step: usize,
    most_shots: usize,
    /// The sum of the orbs on every board ranked.
    budget: usize,
}

impl Effort {
    pub const THOROUGH: Self = Self { width: 160, step: 5, most_shots: 400, budget: 3_000_000 };
    pub const QUICK: Self = Self { width: 12, step: 10, most_shots: 150, budget: 200_000 };
    const GLANCE: Self = Self { width: 10, step: 5, most_shots: 3, budget: 4_000 };
}

/// A board with more orbs than this gets a narrower beam, to leave budget for its longer game.
const ORDINARY_ORBS: usize = 80;

/// Keeps the beam from filling with the children of one game.
const MOST_CHILDREN: usize = 10;

/// Hints keep to shots that a hand can make.
const HUMAN_LEEWAY_DEGREES: f64 = 1.0;

#[derive(Clone)]
struct Line {
    board: BoardSnapshot,
    shots: Vec<Shot>,
}

thread_local! {
    static SIMULATION: RefCell<Simulation> = RefCell::new(Simulation::from_snapshot(&Snapshot::default()));
}

fn after(board: &BoardSnapshot, moves: &Moves) -> BoardSnapshot {
    SIMULATION.with_borrow_mut(|simulation| {
        simulation.restore(&Snapshot::solo(board.clone()));
        simulation.play(&moves.0);
        simulation.board()
    })
}

fn moves_of(shots: &[Shot]) -> Moves {
    Moves(shots.iter().flat_map(|shot| shot.moves()).collect())
}

/// A way to win from `start`, or `None` if the budget ran out or `cancelled` was set.
pub fn solve(start: &BoardSnapshot, effort: Effort, cancelled: &AtomicBool) -> Option<Moves> {
    let moves = moves_of(&search(start, effort, 0.0, cancelled)?.shots);
    (after(start, &moves).status == Status::Won).then_some(moves)
}

/// The first shot of the best line a few shots deep.
pub fn hint(board: &BoardSnapshot) -> Option<Shot> {
    let line = search(board, Effort::GLANCE, HUMAN_LEEWAY_DEGREES, &AtomicBool::new(false));
    line.and_then(|line| line.shots.first().copied()).or_else(|| rank(board, Effort::GLANCE.step).first().copied())
}

/// The first line that wins, else the best at the end of the budget. `None` if every line loses.
fn search(start: &BoardSnapshot, effort: Effort, least_leeway: f64, cancelled: &AtomicBool) -> Option<Line> {
    let mut beam = vec![Line { board: start.clone(), shots: Vec::new() }];
    let mut spent = 0;
    for _ in 0..effort.most_shots {
        if spent > effort.budget || cancelled.load(Ordering::Relaxed) {
            break;
        }
        spent += beam.iter().map(|line| line.board.orbs.len()).sum::<usize>();
        let crowding = beam.first()?.board.orbs.len().max(ORDINARY_ORBS) as f64 / ORDINARY_ORBS as f64;
        let width = (effort.width as f64 / (crowding * crowding)).ceil() as usize;

        let mut candidates: Vec<(&Line, Shot)> = beam
            .par_iter()
            .flat_map_iter(|line| {
                let shots = rank(&line.board, effort.step).into_iter().filter(|shot| shot.leeway >= least_leeway);
                shots.take(MOST_CHILDREN).map(move |shot| (line, shot))
            })
            .collect();
        candidates.sort_by(|a, b| a.1.burden.total_cmp(&b.1.burden));
        candidates.truncate(2 * width);
        let mut next: Vec<Line> = candidates
            .into_par_iter()
            .map(|(line, shot)| Line {
                board: after(&line.board, &moves_of(&[shot])),
                shots: [&line.shots[..], &[shot]].concat(),
            })
            .collect();

        if let Some(won) = next.iter().position(|line| line.board.status == Status::Won) {
            return Some(next.swap_remove(won));
        }
        let mut seen = HashSet::new();
        next.retain(|line| line.board.status == Status::Playing && seen.insert(likeness(&line.board)));
        next.truncate(width);
        beam = next;
    }
    beam.into_iter().next()
}

/// Equal for boards that differ only in the order in which they were reached, or by less than a radius.
fn likeness(board: &BoardSnapshot) -> Vec<(i32, i32, usize)> {
    let radius = board.board.field.radius;
    let place = |at: f64| (at / radius).round() as i32;
    let mut orbs: Vec<_> =
        board.orbs.iter().map(|orb| (place(orb.at.x), place(orb.at.y), orb.color.number())).collect();
    orbs.extend([board.queue.loaded, board.queue.next].map(|color| (-1, -1, color.number())));
    orbs.sort_unstable();
    orbs
}
