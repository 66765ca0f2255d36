//! A finished game as its level and its moves, with a check of the board after each shot.

use serde::{Deserialize, Serialize};

use crate::sim::game::{Assists, Session, lone_start};
use crate::sim::level::Level;
use crate::sim::moves::Moves;
use crate::sim::rules::{BoardMode, RulesVersion, Snapshot};
use crate::sim::scorecard::Scorecard;
use crate::sim::simulation::Simulation;
use crate::text::{Phrase, Version, from_ron, say, to_ron};

pub const EXTENSION: &str = "OrbfallReplay";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    version: Version<4>,
    rules: RulesVersion,
    seed: u64,
    endless: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    coop: bool,
    pub assists: Assists,
    /// The board's own points.
    score: u64,
    /// A shot with the swaps before it, and the checksum of the game after it.
    shots: Vec<(Moves, u32)>,
    pub level: Level,
    /// A run of the Expedition has its other boards here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Self>,
}

impl Replay {
    pub fn record(session: &Session) -> Self {
        let earlier = session.run.iter().flat_map(|run| &run.played);
        let earlier = earlier.map(|played| (&*played.level, played.seed, &played.moves));
        let boards = earlier.chain([(&*session.level, session.seed, &session.moves)]);
        let mut boards: Vec<Self> =
            boards.map(|(level, seed, moves)| Self::of_board(session, level, seed, moves)).collect();
        let first = boards.remove(0);
        Self { later: boards, ..first }
    }

    fn of_board(session: &Session, level: &Level, seed: u64, moves: &Moves) -> Self {
        let mut replay = Self {
            version: Version::default(),
            rules: session.rules,
            seed,
            endless: session.origin.mode().board == BoardMode::Endless,
            coop: session.origin.is_coop(),
            assists: session.assists,
            score: 0,
            shots: Vec::new(),
            level: level.clone(),
            later: Vec::new(),
        };
        let mut game = Simulation::from_snapshot(&replay.start());
        for turn in moves.turns().map(|turn| Moves(turn.to_vec())).filter(|turn| turn.shots() == 1) {
            game.play(&turn.0);
            replay.shots.push((turn, game.snapshot().checksum()));
        }
        replay.score = game.board().tally.score;
        replay
    }

    /// Itself, and then the later ones. `start` and `turns` are of one board.
    pub fn boards(&self) -> Vec<&Self> {
        [self].into_iter().chain(&self.later).collect()
    }

    pub fn start(&self) -> Snapshot {
        let mode = if self.endless { BoardMode::Endless } else { BoardMode::Level };
        lone_start(&self.level, self.seed, mode, self.rules, self.coop)
    }

    pub fn turns(&self) -> impl ExactSizeIterator<Item = &Moves> {
        self.shots.iter().map(|(turn, _)| turn)
    }

    /// As the player saw it, after so many boards.
    pub fn score_after(&self, boards: usize) -> u64 {
        let score = |board: &Self| {
            let moves: Vec<_> = board.turns().flat_map(|turn| turn.0.iter().copied()).collect();
            Scorecard::of(&Simulation::from_snapshot(&board.start()).play(&moves)).score
        };
        self.boards().into_iter().take(boards).map(score).sum()
    }

    /// Plays every board through the rules, and returns how the last ends.
    pub fn verify(&self) -> Result<Snapshot, Phrase> {
        self.later.iter().fold(self.verify_board(), |earlier, board| earlier.and_then(|_| board.verify_board()))
    }

    fn verify_board(&self) -> Result<Snapshot, Phrase> {
        let mut game = Simulation::from_snapshot(&self.start());
        let cannons = game.board().cannons();
        for (number, (turn, checksum)) in (1..).zip(&self.shots) {
            game.play(&turn.0);
            let is_fair = turn.are_fair() && turn.0.iter().all(|step| cannons.contains(&step.cannon));
            let fired_once = is_fair && game.board().tally.shots as usize == number;
            if !fired_once || game.snapshot().checksum() != *checksum {
                return Err(say!("replay-shot-differs", shot = number.to_string()));
            }
        }
        match game.board().tally.score == self.score {
            true => Ok(game.snapshot()),
            false => Err(say!("replay-other-score", shot = self.shots.len().to_string())),
        }
    }

    pub fn encode(&self) -> String {
        to_ron(self, 2)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Phrase> {
        let replay: Self = from_ron(bytes)?;
        for board in replay.boards() {
            board.rules.check_level(&board.level)?;
            if board.coop && (board.rules < RulesVersion::Together || !board.level.queue.is_empty()) {
                return Err(say!("coop-replay-for-one"));
            }
        }
        Ok(replay)
    }
}
