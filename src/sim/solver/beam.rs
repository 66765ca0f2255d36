//! A beam search over real game states. Its budget is counted in work, not time, so an input has one answer.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::rating::{Rater, play_out};
use super::riddle::{HORIZON, Search};
use super::shot::{Shot, needs_trials, rank};
use crate::sim::foresight::foresee;
use crate::sim::geometry::Cannon;
use crate::sim::moves::Moves;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardSnapshot, Status};

/// How hard to look.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For plain orbs.
    plain: Beam,
    /// With pieces each shot has to be tried, which is slower. So the beam widens only for as long as it fails.
    pub(super) widths: &'static [usize],
    /// The games that the casual bot then plays, in case its luck finds what the beam's judgement has missed.
    playouts: usize,
    /// For a level whose queue is given, or whose shots are few.
    riddle_budget: usize,
}

impl Effort {
    pub const THOROUGH: Self = Self {
        plain: Beam { width: 160, children: 10, step: 5, most_shots: 400, budget: 3_000_000 },
        widths: &[6, 40, 240],
        playouts: 200,
        riddle_budget: 60_000_000,
    };
    pub const QUICK: Self = Self {
        plain: Beam { width: 12, children: 10, step: 10, most_shots: 150, budget: 200_000 },
        widths: &[6],
        playouts: 12,
        riddle_budget: 1_000_000,
    };
}

#[derive(Clone, Copy)]
pub(super) struct Beam {
    /// The number of games kept after each shot, on a board of ordinary size.
    pub width: usize,
    /// The most of those that come from one game.
    pub children: usize,
    /// Between angles tried, in tenths of a degree.
    pub step: usize,
    pub most_shots: usize,
    /// The sum of the orbs on every board ranked.
    pub budget: usize,
}

const ORDINARY_ORBS: usize = 80;

/// Of so many games on a board of ordinary size, how many to play on this one, where shots are slower and games longer.
fn for_its_size(games: usize, board: &BoardSnapshot) -> usize {
    let crowding = board.orbs.len().max(ORDINARY_ORBS) as f64 / ORDINARY_ORBS as f64;
    (games as f64 / (crowding * crowding)).ceil() as usize
}

#[derive(Clone)]
pub(super) struct Line {
    pub board: BoardSnapshot,
    pub shots: Vec<Shot>,
    /// The same game with one of its shots a little off, in a search that cares.
    pub slips: Vec<BoardSnapshot>,
}

impl Line {
    pub fn new(start: &BoardSnapshot) -> Self {
        Self { board: start.clone(), shots: Vec::new(), slips: Vec::new() }
    }

    pub fn then(&self, shot: Shot) -> Self {
        let shots = [&self.shots[..], &[shot]].concat();
        Self { board: foresee(&self.board, &shot.moves()).board, shots, slips: Vec::new() }
    }

    pub fn win(self) -> Option<Moves> {
        (self.board.status == Status::Won).then(|| Moves(self.shots.iter().flat_map(|shot| shot.moves()).collect()))
    }
}

/// A way to win from `start`, or `None` if the budget ran out or `cancelled` was set.
pub fn solve(start: &BoardSnapshot, effort: Effort, cancelled: &AtomicBool) -> Option<Moves> {
    solve_watched(start, effort, cancelled, &|_| ())
}

/// The same. `watch` is shown the boards that the search comes to.
pub fn solve_watched(
    start: &BoardSnapshot,
    effort: Effort,
    cancelled: &AtomicBool,
    watch: &(dyn Fn(&BoardSnapshot) + Sync),
) -> Option<Moves> {
    let extend = |line: &Line, shot| Some(line.then(shot)).inspect(|next| watch(&next.board));
    let by_beam = |beam: Beam| beam.search(start, 0.0, extend, cancelled)?.win();
    if !needs_trials(start) {
        return by_beam(effort.plain);
    }
    let as_a_riddle = || {
        let shots = Search { cannons: start.cannons(), budget: effort.riddle_budget, cancelled }.run(start)?;
        Some(Moves(shots.into_iter().flat_map(Shot::moves).collect()))
    };
    let is_short = start.shots_left().is_some_and(|left| left <= HORIZON);
    let found = is_short.then(as_a_riddle).flatten();
    let found = found.or_else(|| effort.widths.iter().find_map(|&width| by_beam(Beam::for_trials(width))));
    found.or_else(|| (!is_short && start.queue.later.is_some()).then(as_a_riddle).flatten()).or_else(|| {
        let games = (0..for_its_size(effort.playouts, start) as u64).into_par_iter();
        games.find_map_first(|game| play_out(start, Rater::Casual, SeededRng::new(game), cancelled))
    })
}

impl Beam {
    pub fn for_trials(width: usize) -> Self {
        Self { width, children: 4 + width / 3, step: 5, most_shots: 200, budget: 30_000 + 2_000 * width }
    }

    /// The first line that wins, else the best at the end of the budget. `None` if every line loses.
    ///
    /// `extend` plays a shot, or refuses it.
    pub fn search(
        self,
        start: &BoardSnapshot,
        least_leeway: f64,
        extend: impl Fn(&Line, Shot) -> Option<Line> + Sync,
        cancelled: &AtomicBool,
    ) -> Option<Line> {
        self.search_from(start, start.cannons(), least_leeway, extend, cancelled)
    }

    /// The same, with these of its cannons alone.
    pub fn search_from(
        self,
        start: &BoardSnapshot,
        cannons: &[Cannon],
        least_leeway: f64,
        extend: impl Fn(&Line, Shot) -> Option<Line> + Sync,
        cancelled: &AtomicBool,
    ) -> Option<Line> {
        let mut beam = vec![Line::new(start)];
        let mut spent = 0;
        for _ in 0..self.most_shots {
            if spent > self.budget || cancelled.load(Ordering::Relaxed) {
                break;
            }
            spent += beam.iter().map(|line| line.board.orbs.len()).sum::<usize>();
            let width = for_its_size(self.width, &beam.first()?.board);

            let mut candidates: Vec<(&Line, Shot)> = beam
                .par_iter()
                .filter(|_| !cancelled.load(Ordering::Relaxed))
                .flat_map_iter(|line| {
                    let shots =
                        rank(&line.board, cannons, self.step).into_iter().filter(|shot| shot.leeway >= least_leeway);
                    shots.take(self.children).map(move |shot| (line, shot))
                })
                .collect();
            candidates.sort_by(|a, b| a.1.burden.total_cmp(&b.1.burden));
            candidates.truncate(2 * width);
            let mut next: Vec<Line> =
                candidates.into_par_iter().filter_map(|(line, shot)| extend(line, shot)).collect();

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
}

/// Equal for boards that differ only in the order in which they were reached, or by less than a radius.
fn likeness(board: &BoardSnapshot) -> Vec<(i32, i32, usize)> {
    let radius = board.board.field.radius;
    let place = |at: f64| (at / radius).round() as i32;
    let mut orbs: Vec<_> =
        board.orbs.iter().map(|orb| (place(orb.at.x), place(orb.at.y), orb.piece.number())).collect();
    for (queue, row) in board.cannons().iter().map(|&cannon| board.queue_of(cannon)).zip([-1, -2]) {
        orbs.extend([queue.loaded, queue.next].into_iter().flatten().map(|piece| (-1, row, piece.number())));
    }
    let charges = board.charges().iter().fold(0, |all, &charge| 10 * all + usize::from(charge));
    orbs.push((-2, board.tally.extra_shots, charges));
    orbs.sort_unstable();
    orbs
}
