//! How a bot fares on a level, over many games.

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

/// The careless bots get another queue in each game, from `seed` on, so that the rating is not of one lucky deal.
pub fn rate(level: &Level, seed: u64, rater: Rater, games: usize) -> Rating {
    let play = |game: u64| {
        let (deal, hand) = if rater == Rater::Par { (seed, game) } else { (seed.wrapping_add(game), !game) };
        Some(play_out(&BoardSnapshot::start(level, deal), rater, SeededRng::new(hand))?.shots() as u32)
    };
    let mut wins: Vec<u32> = (0..games as u64).into_par_iter().filter_map(play).collect();
    wins.sort_unstable();
    Rating { games, wins: wins.len(), par: wins.get(wins.len() / 2).copied() }
}

/// The moves with which it wins, if it does.
pub(super) fn play_out(start: &BoardSnapshot, rater: Rater, mut rng: SeededRng) -> Option<Moves> {
    // A game that takes longer counts as lost.
    let most_shots = if rater == Rater::Par { 250 } else { 200 };
    let (mut board, mut moves) = (start.clone(), Moves::default());
    while board.status == Status::Playing && board.tally.shots < start.tally.shots + most_shots {
        let shot = match rater {
            Rater::Par => Bot::PAR.choose(&board, &mut rng),
            Rater::Casual => casual_shot(&board, &mut rng),
            Rater::Random => random_shot(&mut rng),
        };
        board = foresee(&board, &shot.moves()).board;
        moves.0.extend(shot.moves());
    }
    (board.status == Status::Won).then_some(moves)
}
