//! What to do next, found quickly, and never with more confidence than there is.

use std::sync::atomic::AtomicBool;

use super::beam::{Beam, Line};
use super::riddle::{HORIZON, Search};
use super::shot::{Shot, needs_trials, rank};
use crate::sim::foresight::foresee;
use crate::sim::game::Game;
use crate::sim::geometry::Cannon;
use crate::sim::moves::Move;
use crate::sim::rules::{BoardSnapshot, Status};
use crate::text::{Phrase, say};

/// Hints keep to shots that a hand can make.
const HUMAN_LEEWAY_DEGREES: f64 = 1.0;

const GLANCE: Beam = Beam { width: 10, children: 10, step: 5, most_shots: 3, budget: 4_000 };

/// For a search to the end from the board as it is, and then for all those from the boards before it.
const BUDGET: usize = 7_000_000;
const BUDGET_FOR_UNDO: usize = 4_000_000;

/// Before the first shot there is nothing to undo, and most likely a win.
const BUDGET_AT_THE_START: usize = 30_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// It begins a win that was found.
    Wins(Shot),
    /// The best for a few shots ahead, in a game that is too long to see the end of.
    Good(Shot),
    /// With how many shots to undo for a board on which a win was found, if there is one.
    NoWin { undo: Option<usize> },
}

impl Advice {
    /// What is said of [`Self::NoWin`].
    pub fn no_win_words(undo: Option<usize>) -> Phrase {
        undo.map_or_else(|| say!("hint-no-win"), |shots| say!("hint-undo", count = shots))
    }
}

/// For the cannons that people hold, in a game on one board.
pub fn hint(game: &Game, cancelled: &AtomicBool) -> Advice {
    let cannons = game.session.origin.peoples_cannons(game.board().cannons());
    let budget = if game.board().tally.shots == 0 { BUDGET_AT_THE_START } else { BUDGET };
    let mut search = Search { cannons: &cannons, budget, cancelled };
    match game.status() {
        Status::Won => Advice::NoWin { undo: None },
        Status::Playing if let Some(shot) = by_the_proof(game) => Advice::Wins(shot),
        Status::Playing if let Some(advice) = best_shot(game.board(), &mut search) => advice,
        Status::Playing | Status::Lost => Advice::NoWin { undo: shots_to_undo(game, &mut search) },
    }
}

/// The next shot of a day's riddle's own proof, for as long as the rest of that wins. It is steadier than what a short
/// search finds.
fn by_the_proof(game: &Game) -> Option<Shot> {
    let proof = game.session.origin.proof().filter(|_| game.session.origin.date().is_some())?;
    let rest: Vec<Move> = proof.turns().skip(game.session.moves.shots()).flatten().copied().collect();
    let fired = rest.iter().position(|step| step.is_shot())?;
    // The player may have swapped already.
    let wins =
        |shot: &Shot| foresee(game.board(), &[&shot.moves(), &rest[fired + 1..]].concat()).board.status == Status::Won;
    let (cannon, angle) = (rest[fired].cannon, rest[fired].aim?);
    [fired > 0, fired == 0].map(|swap| Shot::at(cannon, angle, swap)).into_iter().find(wins)
}

fn best_shot(board: &BoardSnapshot, search: &mut Search) -> Option<Advice> {
    let is_short = board.shots_left().is_some_and(|left| left <= HORIZON);
    let win = (is_short || board.queue.later.is_some()).then(|| search.run(board)).flatten();
    match win {
        Some(shots) => shots.first().copied().map(Advice::Wins),
        None if is_short => None,
        None => glance(board, search.cannons, search.cancelled),
    }
}

/// The first shot of the best line a few shots deep, unless every shot loses.
fn glance(board: &BoardSnapshot, cannons: &[Cannon], cancelled: &AtomicBool) -> Option<Advice> {
    let beam = if needs_trials(board) { Beam { width: 6, budget: 1_500, ..GLANCE } } else { GLANCE };
    let line = beam.search_from(board, cannons, HUMAN_LEEWAY_DEGREES, |line, shot| Some(line.then(shot)), cancelled);
    let line = line.or_else(|| Some(Line::new(board).then(*rank(board, cannons, beam.step).first()?)))?;
    match (line.board.status, *line.shots.first()?) {
        (Status::Won, shot) => Some(Advice::Wins(shot)),
        (Status::Playing, shot) => Some(Advice::Good(shot)),
        (Status::Lost, _) => None,
    }
}

/// Each earlier board gets a share of the budget, and what one leaves goes to the next.
fn shots_to_undo(game: &Game, search: &mut Search) -> Option<usize> {
    game.board().shots_left()?;
    let earlier = boards_before_shots(game);
    let mut left = BUDGET_FOR_UNDO + search.budget;
    for (undone, board) in (1..).zip(earlier.iter().rev()) {
        let share = if undone == earlier.len() { left } else { left / 2 };
        search.budget = share;
        if search.run(board).is_some() {
            return Some(undone);
        }
        left -= share - search.budget;
    }
    None
}

/// The boards that the next few undos would bring back, from the earliest.
fn boards_before_shots(game: &Game) -> Vec<BoardSnapshot> {
    let (session, moves) = (&game.session, &game.session.moves.0);
    let places: Vec<usize> = session.peoples_shots().collect();
    let (mut board, mut played) = (session.start().boards.swap_remove(0), 0);
    let board_before = |&place: &usize| {
        board = foresee(&board, &moves[std::mem::replace(&mut played, place)..place]).board;
        board.clone()
    };
    places[places.len().saturating_sub(HORIZON as usize)..].iter().map(board_before).collect()
}
