//! Four bots that play whole runs of the Expedition and games of Endless, to measure their balance.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::casual::{best_of, casual_turn, random_shot};
use crate::sim::charms::Charm;
use crate::sim::command::Command;
use crate::sim::expedition::{Choice, Offer, Plan, Prize, Run, SHOTS_FOR_LESS, Step};
use crate::sim::foresight::foresee;
use crate::sim::game::Game;
use crate::sim::level::{CHARM_SLOTS, Level};
use crate::sim::moves::{Move, Moves};
use crate::sim::piece::Piece;
use crate::sim::rng::SeededRng;
use crate::sim::rules::BoardMode;
use crate::sim::rules::{Board, BoardSnapshot, Status};
use crate::sim::scorecard::Scorecard;

/// Charms that give shots back could keep a stuck bot on one board for ever, so after this many it fires at random.
const PATIENCE: u32 = 100;

// The shrewd bot plays each board on offer this many times, and each set of charms on this many of the boards ahead.
const TRIES_A_BOARD: u64 = 2;
const BOARDS_AHEAD: usize = 3;

// These are in shots.
const LONGEST_TRIAL: u32 = 18;
const EACH_STAR_LEFT: f64 = 3.0;
const CHARM_FOR_A_FREE_SLOT: f64 = 14.0;
const CHARM_FOR_A_FULL_SET: f64 = 4.0;
const NOVA: f64 = 1.5;
const PRISM: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Explorer {
    /// Aims and picks at random
    Random,
    /// Aims as if it had no charms, and picks at random
    Blind,
    /// Aims with its charms, and picks at random
    Casual,
    /// Aims with its charms, and picks by trying the offers on the boards ahead
    Shrewd,
}

impl Explorer {
    /// Plays it to its end.
    pub fn play(self, plan: Plan) -> Run {
        let (mut rng, mut run) = (SeededRng::new(!plan.seed), Run::new(plan));
        loop {
            match run.step {
                Step::Over(_) => return run,
                Step::Playing { .. } => {
                    let (board, moves, card) = self.play_board(&run.level(), run.board_seed(), &mut rng);
                    run.finish(&board, &moves, &card);
                }
                Step::Boards | Step::Charms { .. } => {
                    let picks = if self == Self::Shrewd {
                        shrewd_picks(&run, &mut rng)
                    } else {
                        vec![
                            rng.below(run.choices().iter().filter(|&&choice| choice != Choice::Decline).count().max(1)),
                        ]
                    };
                    run = picks.into_iter().fold(run, |run, pick| run.picked(pick).unwrap_or(run));
                }
            }
        }
    }

    /// Until it is lost, or has fired so many shots. Between stages it takes any charm, while it has a slot.
    pub fn play_endless(self, game: Game, most_shots: u32) -> Game {
        let (mut rng, mut board, mut moves) =
            (SeededRng::new(!game.session.seed), game.board().clone(), Moves::default());
        while board.status == Status::Playing && board.tally.shots < most_shots {
            let turn = match board.offers().len() {
                0 => self.turn(&board, &mut rng),
                _ if board.board.charms.len() >= CHARM_SLOTS => vec![Move::answer(board.cannons()[0], Command::Pass)],
                offers => vec![Move::answer(board.cannons()[0], Command::TAKES[rng.below(offers)])],
            };
            board = foresee(&board, &turn).board;
            moves.0.extend(turn);
        }
        game.played(&moves)
    }

    fn play_board(self, level: &Level, seed: u64, rng: &mut SeededRng) -> (BoardSnapshot, Moves, Scorecard) {
        let (mut board, mut moves, mut card) =
            (BoardSnapshot::start(level, seed), Moves::default(), Scorecard::default());
        while board.status == Status::Playing {
            let turn = self.turn(&board, rng);
            let after = foresee(&board, &turn);
            card.hear_all(&after.events);
            moves.0.extend(turn);
            board = after.board;
        }
        (board, moves, card)
    }

    fn turn(self, board: &BoardSnapshot, rng: &mut SeededRng) -> Vec<Move> {
        match self {
            _ if self == Self::Random || board.tally.shots >= PATIENCE && board.mode != BoardMode::Endless => {
                random_shot(rng).moves()
            }
            Self::Blind => {
                let bare = Board { charms: Arc::default(), ..board.board.clone() };
                casual_turn(&BoardSnapshot { board: bare, charm_state: None, ..board.clone() }, rng)
            }
            _ => casual_turn(board, rng),
        }
    }
}

/// The shots that a board takes with these charms. The queue is not the one that the run will have.
fn cost(stage: &Level, charms: &[Arc<Charm>], seed: u64) -> f64 {
    let level = Level { charms: charms.into(), shot_limit: NonZeroU32::new(LONGEST_TRIAL), ..stage.clone() };
    let (board, ..) = Explorer::Casual.play_board(&level, seed, &mut SeededRng::new(!seed));
    let left = if board.status == Status::Won { board.shots_left().unwrap_or(0) } else { 0 };
    f64::from(LONGEST_TRIAL) - f64::from(left) + EACH_STAR_LEFT * board.left_to_win() as f64
}

fn shrewd_picks(run: &Run, rng: &mut SeededRng) -> Vec<usize> {
    let seed = rng.below(1 << 30) as u64;
    match &run.step {
        Step::Charms { offered, .. } => charm_picks(run, offered, seed),
        _ if run.offers.len() == 1 => vec![0],
        _ => vec![best_of(&run.offers.iter().map(|offer| board_worth(run, offer, seed)).collect::<Vec<_>>())],
    }
}

fn board_worth(run: &Run, offer: &Offer, seed: u64) -> f64 {
    let costs: Vec<f64> = (0..TRIES_A_BOARD).map(|nth| cost(&offer.stages[0], &run.charms, seed + nth)).collect();
    let losses = costs.iter().filter(|&&cost| cost > run.shots_left.into()).count() as f64;
    let ahead = 1.0 - run.boards_won() as f64 / run.plan.boards().len() as f64;
    let prize = match offer.prize {
        Some(Prize::Charm) if run.charms.len() < CHARM_SLOTS => ahead * CHARM_FOR_A_FREE_SLOT,
        Some(Prize::Charm) => ahead * CHARM_FOR_A_FULL_SET,
        Some(Prize::Orb(Piece::Nova)) => NOVA,
        Some(Prize::Orb(_)) => PRISM,
        None => 0.0,
    };
    f64::from(offer.shots) + prize
        - (costs.iter().sum::<f64>() + losses * f64::from(LONGEST_TRIAL)) / TRIES_A_BOARD as f64
}

/// With a full set, it first finds the charm that it would miss least.
fn charm_picks(run: &Run, offered: &[Arc<Charm>], seed: u64) -> Vec<usize> {
    let ahead = (run.board()..run.plan.boards().end)
        .flat_map(|board| run.plan.offers(board).pop())
        .flat_map(|offer| offer.stages);
    let ahead: Vec<Arc<Level>> = ahead.take(BOARDS_AHEAD).collect();
    let worth =
        |charms: &[Arc<Charm>]| -(seed..).zip(&ahead).map(|(seed, stage)| cost(stage, charms, seed)).sum::<f64>();
    let without = |slot: usize| [&run.charms[..slot], &run.charms[slot + 1..]].concat();
    let is_full = run.charms.len() >= CHARM_SLOTS;
    let weakest = is_full.then(|| best_of(&(0..CHARM_SLOTS).map(|slot| worth(&without(slot))).collect::<Vec<_>>()));
    let worths = run.choices().into_iter().map(|choice| match (choice, weakest) {
        (Choice::Take(charm), Some(slot)) => {
            worth(&[&run.charms[..slot], std::slice::from_ref(charm), &run.charms[slot + 1..]].concat())
        }
        (Choice::Take(charm), None) => worth(&[&run.charms[..], std::slice::from_ref(charm)].concat()),
        (_, Some(_)) => worth(&run.charms) + f64::from(SHOTS_FOR_LESS),
        (_, None) => f64::MIN,
    });
    let best = best_of(&worths.collect::<Vec<_>>());
    [best].into_iter().chain(weakest.filter(|_| best < offered.len())).collect()
}
