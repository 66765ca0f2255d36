//! `orbfall endless`.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Outcome, board_report, json_line, meter};
use crate::sim::game::Game;
use crate::sim::level::stage_after;
use crate::sim::solver::Explorer;

/// A bot that is still going is stopped here.
const MOST_SHOTS: u32 = 2_000;

#[derive(clap::Args)]
pub struct Endless {
    /// The seed of the game, or of the first of several
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Moves such as "12.5 swap take2": take1 to take3, drop1 to drop5 and pass answer a stage's offer of charms
    #[arg(long, allow_hyphen_values = true, default_value = "", hide_default_value = true)]
    shots: String,
    /// Let a bot play whole games
    #[arg(long, conflicts_with = "shots")]
    bot: Option<Explorer>,
    /// How many games the bot plays
    #[arg(long, value_name = "N", requires = "bot", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Endless {
    pub fn run(self) -> Outcome {
        let Some(bot) = self.bot else {
            let game = Game::endless(self.seed).played(&self.shots.parse()?);
            let (board, mut entry) = (game.board(), as_json(&game));
            let offers = board.offers();
            entry["offers"] = offers.iter().map(|charm| &*charm.id).collect();
            entry["board"] = board_report::as_json(board);
            let takes =
                (1..).zip(offers).map(|(number, it)| format!("take{number}: {}: {}\n", it.name, it.explanation()));
            let lines = [as_line(&game)].into_iter().chain(takes).chain([board_report::as_text(board)]);
            return Ok(if self.json { json_line(&entry) } else { lines.collect() });
        };
        let bar = meter::of_steps(self.games.into());
        let play = |nth: u16| bot.play_endless(Game::endless(self.seed.wrapping_add(nth.into())), MOST_SHOTS);
        let played = (0..self.games).into_par_iter().with_max_len(1).map(play).inspect(|_| bar.inc(1));
        let (lines, entries): (String, Vec<Value>) = played.map(|game| (as_line(&game), as_json(&game))).unzip();
        Ok(if self.json { json_line(&json!({ "games": entries })) } else { lines })
    }
}

fn charms(game: &Game) -> Vec<&str> {
    game.board().board.charms.iter().map(|charm| &*charm.id).collect()
}

fn as_line(game: &Game) -> String {
    let (shots, charms) = (game.board().tally.shots, charms(game));
    let held = if charms.is_empty() { String::new() } else { format!(", with {}", charms.join(", ")) };
    let (seed, score) = (game.session.seed, game.session.score());
    format!("seed {seed}: stage {}, shot {shots}, score {score}{held}\n", stage_after(shots) + 1)
}

fn as_json(game: &Game) -> Value {
    let shots = game.board().tally.shots;
    json!({
        "seed": game.session.seed,
        "status": game.status(),
        "stage": stage_after(shots) + 1,
        "shots": shots,
        "score": game.session.score(),
        "charms": charms(game),
        "moves": game.session.moves,
    })
}
