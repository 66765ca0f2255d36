//! A finished game as its level and its moves, with a check of the board after each shot.

use serde::{Deserialize, Serialize};

use crate::sim::game::{Assists, Session, solo_start};
use crate::sim::level::Level;
use crate::sim::moves::Moves;
use crate::sim::origin::Origin;
use crate::sim::rules::{Mode, RulesVersion, Snapshot};
use crate::sim::simulation::Simulation;
use crate::sim::text::{Version, from_ron, to_ron};

pub const EXTENSION: &str = "OrbfallReplay";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    version: Version<2>,
    rules: RulesVersion,
    seed: u64,
    endless: bool,
    pub assists: Assists,
    pub score: u64,
    /// A shot with the swaps before it, and the checksum of the game after it.
    shots: Vec<(Moves, u32)>,
    pub level: Level,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("{0}")]
    Unreadable(String),
    #[error("shot {0} differs from the game that was recorded")]
    Differs(usize),
    #[error("it ends after shot {0} with another score than was recorded")]
    OtherScore(usize),
}

impl Replay {
    pub fn record(session: &Session) -> Self {
        let mut replay = Self {
            version: Version(session.level.format_version()),
            rules: session.rules,
            seed: session.seed,
            endless: session.origin == Origin::Endless,
            assists: session.assists,
            score: 0,
            shots: Vec::new(),
            level: Level::clone(&session.level),
        };
        let mut game = Simulation::from_snapshot(&replay.start());
        for turn in session.moves.turns().map(|turn| Moves(turn.to_vec())).filter(|turn| turn.shots() == 1) {
            game.play(&turn.0);
            replay.shots.push((turn, game.snapshot().checksum()));
        }
        replay.score = game.board().tally.score;
        replay
    }

    pub fn start(&self) -> Snapshot {
        solo_start(&self.level, self.seed, if self.endless { Mode::Endless } else { Mode::Level }, self.rules)
    }

    pub fn turns(&self) -> impl ExactSizeIterator<Item = &Moves> {
        self.shots.iter().map(|(turn, _)| turn)
    }

    /// Plays it through the rules, and returns how it ends.
    pub fn verify(&self) -> Result<Snapshot, ReplayError> {
        let mut game = Simulation::from_snapshot(&self.start());
        for (number, (turn, checksum)) in (1..).zip(&self.shots) {
            game.play(&turn.0);
            let fired_once = turn.are_fair() && game.board().tally.shots as usize == number;
            if !fired_once || game.snapshot().checksum() != *checksum {
                return Err(ReplayError::Differs(number));
            }
        }
        match game.board().tally.score == self.score {
            true => Ok(game.snapshot()),
            false => Err(ReplayError::OtherScore(self.shots.len())),
        }
    }

    pub fn encode(&self) -> String {
        to_ron(self, 2)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let replay: Self = from_ron(bytes).map_err(|error| ReplayError::Unreadable(error.to_string()))?;
        replay.rules.check_level(&replay.level).map_err(ReplayError::Unreadable)?;
        Ok(replay)
    }
}
