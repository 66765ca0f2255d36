//! A player that looks one shot ahead and has an unsteady hand. It sets par, and plays versus.

use super::shot::{Shot, rank};
use crate::sim::geometry::Cannon;
use crate::sim::rng::SeededRng;
use crate::sim::rules::BoardSnapshot;

/// Between angles tried, in tenths of a degree.
const STEP: usize = 5;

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
        self.choose_from(board, board.cannons(), rng)
    }

    /// The same, with these of its cannons alone.
    pub fn choose_from(self, board: &BoardSnapshot, cannons: &[Cannon], rng: &mut SeededRng) -> Shot {
        let cost = |shot: &Shot| {
            let chance_of_miss = libm::erfc(shot.leeway / (2.0 * self.error * std::f64::consts::SQRT_2));
            shot.burden + MISS * chance_of_miss - self.greed * shot.cleared as f64
        };
        let mut shots = rank(board, cannons, STEP);
        shots.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        rng.pick(&shots[..self.among.min(shots.len())]).missed_by(rng.error(self.error))
    }
}
