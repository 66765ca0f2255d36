//! Inputs that the tests share.

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

use crate::sim::game::{Game, Origin};
use crate::sim::level::{Level, Pack};
use crate::sim::moves::Moves;
use crate::sim::simulation::Simulation;

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..Config::default() }
}

pub fn level(text: &str) -> Level {
    Pack::parse(text.as_bytes(), "Sample").unwrap().levels.remove(0)
}

fn case(name: &str) -> Game {
    let path = fixture("cases/levels").join(name);
    let level = Pack::load(&path).unwrap().levels.remove(0);
    Game::new(Origin::Pack { path: path.to_string_lossy().into(), index: 0, count: 1 }, level, 1)
}

/// 23 orbs in three rows.
pub fn classic() -> Game {
    case("classic-utf8.txt")
}

/// Won by firing straight up.
pub fn easy() -> Game {
    Game::new(Origin::Campaign { index: 1 }, level("ORB 224 32 red; ORB 288 32 red"), 1)
}

impl Game {
    pub fn after(mut self, moves: &str) -> Self {
        let moves: Moves = moves.parse().unwrap();
        let mut simulation = Simulation::from_snapshot(&self.snapshot);
        simulation.play(&moves.0);
        self.snapshot = simulation.snapshot();
        self.session.moves.0.extend(moves.0);
        self
    }
}
