//! A player that looks one shot ahead and has an unsteady hand. It sets par, and plays versus.

use rayon::prelude::*;
use serde::Serialize;

use super::ranking::{Shot, rank};
use crate::sim::geometry::Angle;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardSnapshot, Snapshot, Status};
use crate::sim::simulation::Simulation;

/// Between angles tried, in tenths of a degree.
const STEP: usize = 5;

/// A game that takes longer counts as lost.
const MOST_SHOTS: u32 = 250;

/// What a certain miss is reckoned to cost, as a burden.
const MISS: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Bot {
    /// The standard deviation of its aim, in degrees.
    pub error: f64,
    /// It picks at random among this many of the best shots.
    pub among: usize,
    /// How much it cares for clearing many orbs at once, as a burden per orb.
    pub greed: f64,
}

impl Bot {
    /// About as steady as a person with the aim guide on.
    pub const PAR: Self = Self { error: 0.7, among: 1, greed: 0.0 };

    /// The shot that it makes, with its error in.
    pub fn choose(self, board: &BoardSnapshot, rng: &mut SeededRng) -> Shot {
        let cost = |shot: &Shot| {
            let chance_of_miss = libm::erfc(shot.leeway / (2.0 * self.error * std::f64::consts::SQRT_2));
            shot.burden + MISS * chance_of_miss - self.greed * shot.cleared as f64
        };
        let mut shots = rank(board, STEP);
        shots.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let shot = rng.pick(&shots[..self.among.min(shots.len())]);
        Shot { angle: Angle::from_degrees(shot.angle.degrees() + rng.error(self.error)), ..shot }
    }

    /// The number of shots in which it wins, if it does.
    fn play(self, start: &BoardSnapshot, mut rng: SeededRng) -> Option<u32> {
        let mut game = Simulation::from_snapshot(&Snapshot::solo(start.clone()));
        let mut board = start.clone();
        while board.status == Status::Playing && board.tally.shots < MOST_SHOTS {
            game.play(&self.choose(&board, &mut rng).moves().collect::<Vec<_>>());
            board = game.board();
        }
        (board.status == Status::Won).then_some(board.tally.shots)
    }
}

/// How [`Bot::PAR`] fares on a level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    pub games: usize,
    pub wins: usize,
    /// The median length of its wins.
    pub par: Option<u32>,
}

pub fn rate(start: &BoardSnapshot, games: usize) -> Rating {
    let mut wins: Vec<u32> =
        (0..games).into_par_iter().filter_map(|game| Bot::PAR.play(start, SeededRng::new(game as u64))).collect();
    wins.sort_unstable();
    Rating { games, wins: wins.len(), par: wins.get(wins.len() / 2).copied() }
}
