//! `orbfall hint`.

use serde_json::json;

use super::{LevelChoice, Outcome, json_line};
use crate::sim::game::Game;
use crate::sim::moves::Moves;
use crate::sim::origin::Origin;
use crate::sim::solver::{Advice, hint};

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    choice: LevelChoice,
    /// The moves made so far, such as "12.5 swap"
    #[arg(long, allow_hyphen_values = true, default_value = "", hide_default_value = true)]
    shots: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub fn run(self) -> Outcome {
        let (moves, level): (Moves, _) = (self.shots.parse()?, self.choice.load_one()?);
        let seed = level.seed_or(self.choice.seed);
        let (verdict, shot, undo) = match hint(&Game::new(Origin::Replay, level, seed).played(&moves), &false.into()) {
            Advice::Wins(shot) => ("wins", Some(Moves(shot.moves())), None),
            Advice::Good(shot) => ("good", Some(Moves(shot.moves())), None),
            Advice::NoWin { undo } => ("none", None, undo),
        };
        Ok(match shot {
            _ if self.json => json_line(&json!({ "verdict": verdict, "shot": shot, "undo": undo })),
            Some(shot) => format!("{verdict}: {shot}\n"),
            None => format!("{}\n", Advice::no_win_words(undo)),
        })
    }
}
