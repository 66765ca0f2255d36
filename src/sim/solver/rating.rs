//! How a bot fares on a level, over many games.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::Bot;
use super::casual::{casual_shot, random_shot};
use crate::sim::foresight::foresee;
use crate::sim::level::Level;
use crate::sim::moves::Moves;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardSnapshot, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rater {
    /// [`Bot::PAR`], with the same queue in every game.
    Par,
    Casual,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub games: usize,
    pub wins: usize,
    /// The median length of its wins.
    pub par: Option<u32>,
}

#[cfg(test)]
pub fn rate(level: &Level, seed: u64, rater: Rater, games: usize) -> Rating {
    rate_watched(level, seed, rater, games, &false.into(), &|| ())
}

/// The careless bots get another queue in each game, from `seed` on, so that the rating is not of one lucky deal.
///
/// `on_game` is called as each game ends. Once `cancelled` is set, the rest count as lost.
pub fn rate_watched(
    level: &Level,
    seed: u64,
    rater: Rater,
    games: usize,
    cancelled: &AtomicBool,
    on_game: &(dyn Fn() + Sync),
) -> Rating {
    let play = |game: u64| {
        let (deal, hand) = if rater == Rater::Par { (seed, game) } else { (seed.wrapping_add(game), !game) };
        let win = play_out(&BoardSnapshot::start(level, deal), rater, SeededRng::new(hand), cancelled);
        on_game();
        Some(win?.shots() as u32)
    };
    let mut wins: Vec<u32> = (0..games as u64).into_par_iter().filter_map(play).collect();
    wins.sort_unstable();
    Rating { games, wins: wins.len(), par: wins.get(wins.len() / 2).copied() }
}

/// The moves with which it wins, if it does.
pub(super) fn play_out(
    start: &BoardSnapshot,
    rater: Rater,
    mut rng: SeededRng,
    cancelled: &AtomicBool,
) -> Option<Moves> {
    // A game that takes longer counts as lost.
    let most_shots = if rater == Rater::Par { 250 } else { 200 };
    let (mut board, mut moves) = (start.clone(), Moves::default());
    while board.status == Status::Playing && board.tally.shots < start.tally.shots + most_shots {
        let shot = match rater {
            _ if cancelled.load(Ordering::Relaxed) => return None,
            Rater::Par => Bot::PAR.choose(&board, &mut rng),
            Rater::Casual => casual_shot(&board, &mut rng),
            Rater::Random => random_shot(&mut rng),
        };
        board = foresee(&board, &shot.moves()).board;
        moves.0.extend(shot.moves());
    }
    (board.status == Status::Won).then_some(moves)
}
