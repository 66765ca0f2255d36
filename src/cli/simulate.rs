//! `orbfall simulate`.

use super::{LevelChoice, Outcome, board_report};
use crate::sim::moves::Moves;
use crate::sim::simulation::Simulation;

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    choice: LevelChoice,
    /// Moves such as "12.5 swap -30:red": a number fires at that angle, and :colour, :prism, :nova or :stone forces the orb
    #[arg(long, allow_hyphen_values = true, default_value = "", hide_default_value = true)]
    shots: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn run(self) -> Outcome {
        let moves: Moves = self.shots.parse()?;
        let level = self.choice.load_one()?;
        let mut game = Simulation::new(&level, level.seed_or(self.choice.seed));
        game.play(&moves.0);
        Ok(board_report::render(&game.board(), self.json))
    }
}
