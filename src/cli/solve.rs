//! `orbfall solve`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};

use super::{LevelChoice, Outcome, json_line, progress_bar};
use crate::formats::files::FileError;
use crate::formats::store::write_atomic;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::replay::{self, Replay};
use crate::sim::solver::{Effort, solve, solve_steadily};
use crate::sim::text::{counted, on_one_line};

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
        let (mut lines, mut entries) = (String::new(), Vec::new());
        let levels = self.choice.load()?;
        for (number, level) in progress_bar(levels.len()).wrap_iter(levels.into_iter()) {
            let (name, seed) = (level.name.clone(), level.seed_or(self.choice.seed));
            let shown = on_one_line(&name);
            let mut game = Game::new(Origin::Replay, level, seed);
            let found = match self.steady {
                true => solve_steadily(game.board(), Effort::THOROUGH),
                false => solve(game.board(), Effort::THOROUGH, &AtomicBool::new(false)),
            };
            let Some(moves) = found else {
                lines += &format!("{number}. {shown}: unknown\n");
                entries.push(json!({ "name": name, "result": "unknown", "shots": "", "seed": seed }));
                continue;
            };
            lines += &format!("{number}. {shown}: solved in {}: {moves}\n", counted(moves.shots(), "shot"));
            entries.push(
                json!({ "name": name, "result": "solved", "shots": moves, "count": moves.shots(), "seed": seed }),
            );
            if let Some(folder) = &self.replays {
                game.session.moves = moves;
                let path = folder.join(format!("{number:02}.{}", replay::EXTENSION));
                write_atomic(&path, Replay::record(&game.session).encode().as_bytes())
                    .map_err(|error| FileError::new(&path, error))?;
            }
        }
        Ok(if self.json { json_line(&json!({ "levels": Value::from(entries) })) } else { lines })
    }
}
