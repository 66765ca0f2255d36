//! `orbfall replay`.

use std::path::PathBuf;

use super::{Outcome, board_report};
use crate::sim::replay::Replay;

#[derive(clap::Args)]
pub struct CheckReplay {
    /// An .OrbfallReplay file
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl CheckReplay {
    pub fn run(self) -> Outcome {
        let (_, end) = Replay::load_verified(&self.file)?;
        Ok(board_report::render(&end.boards[0], self.json))
    }
}
