//! Whether a charm gives a reason to aim differently, as the casual bot finds it.

use std::sync::Arc;

use rayon::prelude::*;

use super::casual::{best_of, glances, slipped, worth};
use crate::sim::campaign::Campaign;
use crate::sim::charms::Charm;
use crate::sim::foresight::{Foresight, foresee};
use crate::sim::level::Level;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{Board, BoardEvent, BoardSnapshot, Status};

const MOST_SHOTS: u32 = 40;

/// A level suits a charm if some shot that the bot looks at would wake or charge it on this share of the turns.
const SUITS: f64 = 1.0 / 3.0;

/// Of the levels that suit it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CharmRating {
    pub levels: usize,
    pub turns: usize,
    /// The turns on which the best shot without the charm was not the best with it.
    pub changed: usize,
    /// The turns on which the bot's shot woke it.
    pub woken: usize,
}

#[derive(Default)]
struct Turns {
    all: usize,
    could_wake: usize,
    changed: usize,
    woken: usize,
}

/// The Voyage without its riddles, every fifth Classic level, and four boards that are full from wall to wall.
pub fn rating_levels() -> Vec<Level> {
    let voyage = Campaign::Voyage.levels().filter(|level| level.queue.is_empty());
    voyage.chain(Campaign::Classic.levels().step_by(5)).cloned().chain((1..=4).map(Level::full_grid)).collect()
}

/// The bot plays each level so many times with this charm alone, from the queue of `seed` on.
pub fn rate_charm(charm: &Arc<Charm>, levels: &[Level], seed: u64, games: u64) -> CharmRating {
    let on_level = |level: &Level| {
        let (level, mut turns) = (Level { charms: vec![charm.clone()], ..level.clone() }, Turns::default());
        for game in (0..games).map(|game| seed.wrapping_add(game)) {
            play(BoardSnapshot::start(&level, game), SeededRng::new(!game), &mut turns);
        }
        turns
    };
    let played: Vec<Turns> = levels.par_iter().map(on_level).collect();
    let suited = played.iter().filter(|turns| turns.could_wake as f64 >= SUITS * turns.all as f64);
    suited.fold(CharmRating::default(), |sum, turns| CharmRating {
        levels: sum.levels + 1,
        turns: sum.turns + turns.all,
        changed: sum.changed + turns.changed,
        woken: sum.woken + turns.woken,
    })
}

fn acts(foresight: &Foresight) -> bool {
    foresight.events.iter().any(|event| matches!(event, BoardEvent::CharmActed(_)))
}

fn play(mut board: BoardSnapshot, mut rng: SeededRng, turns: &mut Turns) {
    while board.status == Status::Playing && board.tally.shots < MOST_SHOTS {
        let bare = Board { charms: Arc::default(), ..board.board.clone() };
        let bare = BoardSnapshot { board: bare, charm_state: None, ..board.clone() };
        let (shots, mut could_wake) = (glances(&board, &mut rng), false);
        let (with, without): (Vec<f64>, Vec<f64>) = (shots.iter())
            .map(|shot| {
                let foreseen = foresee(&board, &shot.moves());
                could_wake |= acts(&foreseen) || foreseen.board.charges() != board.charges();
                let with = worth(&board, &foreseen);
                (with, if acts(&foreseen) { worth(&bare, &foresee(&bare, &shot.moves())) } else { with })
            })
            .unzip();
        let next = foresee(&board, &slipped(shots[best_of(&with)], &mut rng).moves());
        turns.all += 1;
        turns.could_wake += usize::from(could_wake);
        turns.changed += usize::from(with[best_of(&without)] < with[best_of(&with)]);
        turns.woken += usize::from(acts(&next));
        board = next.board;
    }
}
