//! A seeded generator that is two numbers wide, so that a save holds it whole. It is the same on every platform.

use std::cell::Cell;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeededRng {
    seed: u64,
    rolls: u64,
}

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self { seed, rolls: 0 }
    }

    /// The seed, and the numbers drawn from it.
    pub fn state(self) -> [u64; 2] {
        [self.seed, self.rolls]
    }

    fn roll(&mut self) -> u32 {
        thread_local! {
            /// Every shot that is tried on a board draws the same number, and starting a stream takes a while.
            static LAST: Cell<Option<(SeededRng, u32)>> = const { Cell::new(None) };
        }
        let known = LAST.get().filter(|(state, _)| state == self).map(|(_, number)| number);
        let number = known.unwrap_or_else(|| {
            let mut stream = ChaCha8Rng::seed_from_u64(self.seed);
            stream.set_word_pos(self.rolls.into());
            stream.next_u32()
        });
        LAST.set(Some((*self, number)));
        self.rolls = self.rolls.wrapping_add(1);
        number
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.roll()) * bound as u64) >> 32) as usize
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        for last in (1..values.len()).rev() {
            values.swap(last, self.below(last + 1));
        }
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (f64::from(self.roll()) + 0.5) / 4_294_967_296.0
    }

    /// Normally distributed about zero.
    pub fn error(&mut self, deviation: f64) -> f64 {
        let radius = (-2.0 * libm::log(self.between(0.0, 1.0))).sqrt();
        deviation * radius * libm::cos(self.between(0.0, std::f64::consts::TAU))
    }
}
