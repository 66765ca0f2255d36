//! `orbfall duel`.

use rayon::prelude::*;
use serde_json::json;

use super::{Outcome, json_line, meter};
use crate::sim::game::Game;
use crate::sim::seats::{Rival, Seat};
use crate::sim::solver::play_match;
use crate::sim::terms::Terms;

#[derive(clap::Args)]
pub struct Duel {
    /// The two characters
    #[arg(num_args = 2, required = true, value_name = "CHARACTER", ignore_case = true)]
    characters: Vec<Rival>,
    /// Whose skill both play with
    #[arg(long, value_name = "RIVAL", default_value = "vega", ignore_case = true)]
    bot: Rival,
    /// Play on boards of plain orbs
    #[arg(long)]
    plain: bool,
    /// Switch chain reactions on
    #[arg(long)]
    chains: bool,
    /// The seed of the first match
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many matches they play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Duel {
    pub fn run(self) -> Outcome {
        let terms = Terms { pieces: !self.plain, chains: self.chains, ..Terms::default() };
        let seat = |&character: &Rival| Seat { character: Some(character), ..Seat::computer(self.bot) };
        let (seats, bar): (Vec<Seat>, _) =
            (self.characters.iter().map(seat).collect(), meter::of_steps(self.games.into()));
        let play = |nth: u16| {
            let start = Game::versus(seats.clone(), terms, self.seed.wrapping_add(nth.into())).snapshot;
            play_match(&start, &[self.bot; 2]).versus
        };
        let ends: Vec<_> =
            (0..self.games).into_par_iter().with_max_len(1).filter_map(play).inspect(|_| bar.inc(1)).collect();
        let wins = [0, 1].map(|side| ends.iter().filter(|end| end.champion() == Some(side)).count());
        let rounds = [0, 1].map(|side| ends.iter().map(|end| u32::from(end.players[side].wins)).sum::<u32>());
        let [first, second] = [0, 1].map(|side| self.characters[side].name());
        Ok(match self.json {
            true => json_line(&json!({ "games": self.games, "wins": wins, "rounds": rounds })),
            false => format!("{first} wins {} and {second} {}, of {}\n", wins[0], wins[1], self.games),
        })
    }
}
