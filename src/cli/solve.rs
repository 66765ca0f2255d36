//! `orbfall solve`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{LevelChoice, Outcome, json_line, meter};
use crate::formats::files::FileError;
use crate::formats::store::write_atomic;
use crate::sim::game::Game;
use crate::sim::level::Level;
use crate::sim::origin::Origin;
use crate::sim::replay::{self, Replay};
use crate::sim::rules::BoardSnapshot;
use crate::sim::solver::{Effort, solve_steadily, solve_watched};
use crate::text::{counted, on_one_line};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    choice: LevelChoice,
    /// Write each solution to this folder as a replay, named by the level's number
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Find only wins that hold when any one shot is half a degree off
    #[arg(long)]
    steady: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let levels = self.choice.load()?;
        let bar = meter::of_steps(levels.len());
        let answers =
            levels.into_par_iter().map(|(number, level)| self.answer(number, level, bar)).inspect(|_| bar.inc(1));
        let (lines, entries): (String, Vec<Value>) = answers.collect::<Result<_, _>>()?;
        Ok(if self.json { json_line(&json!({ "levels": Value::from(entries) })) } else { lines })
    }

    /// As a line, and as JSON.
    fn answer(&self, number: usize, level: Level, bar: &ProgressBar) -> Result<(String, Value), FileError> {
        let (name, seed) = (level.name.clone(), level.seed_or(self.choice.seed));
        let shown = on_one_line(&name);
        let mut game = Game::new(Origin::Replay, level, seed);
        let (all, fewest) = (game.board().left_to_win(), AtomicUsize::new(usize::MAX));
        let watch = |board: &BoardSnapshot| {
            let left = board.left_to_win();
            if left < fewest.fetch_min(left, Ordering::Relaxed) {
                bar.set_message(format!("level {number}: {left} of {all} to go"));
            }
        };
        let found = match self.steady {
            true => solve_steadily(game.board(), Effort::THOROUGH),
            false => solve_watched(game.board(), Effort::THOROUGH, &false.into(), &watch),
        };
        let Some(moves) = found else {
            let entry = json!({ "name": name, "result": "unknown", "shots": "", "seed": seed });
            return Ok((format!("{number}. {shown}: unknown\n"), entry));
        };
        let line = format!("{number}. {shown}: solved in {}: {moves}\n", counted(moves.shots(), "shot"));
        let entry = json!({ "name": name, "result": "solved", "shots": moves, "count": moves.shots(), "seed": seed });
        if let Some(folder) = &self.replays {
            game.session.moves = moves;
            let path = folder.join(format!("{number:02}.{}", replay::EXTENSION));
            write_atomic(&path, Replay::record(&game.session).encode().as_bytes())
                .map_err(|error| FileError::new(&path, error))?;
        }
        Ok((line, entry))
    }
}
