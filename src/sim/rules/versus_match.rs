//! A match between boards: rounds with the same start for all, until one player or team has won two.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attack, CharmState, Figures};
use super::{
    Board, BoardMode, BoardSnapshot, GameController, Handicap, Phase, Pressure, Rivalry, RulesVersion, Side, Snapshot,
    TICKS_PER_SECOND,
};
use crate::sim::level::Level;

const FIRST_COLORS: u8 = 6;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusMatch {
    pub seed: u64,
    /// From 1.
    pub round: u32,
    /// By their [`Side`].
    #[serde(rename = "wins", with = "as_tuple")]
    pub players: Vec<Player>,
    pub stage: MatchStage,
    /// By side. It is empty where everyone plays for themselves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<u8>,
}

/// What a player brings to a round.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// With their charms.
    pub board: Board,
    pub handicap: Handicap,
    pub attack: Attack,
    pub earlier: Figures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Player {
    /// Rounds won.
    pub wins: u8,
    /// They have left a network match, and are out of every round.
    #[serde(skip)]
    pub has_left: bool,
}

/// Saves hold the players in round brackets.
mod as_tuple {
    use serde::de::{SeqAccess, Visitor};
    use serde::ser::SerializeTuple;
    use serde::{Deserializer, Serializer};

    use super::Player;

    pub fn serialize<S: Serializer>(players: &[Player], serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(players.len())?;
        players.iter().try_for_each(|player| tuple.serialize_element(player))?;
        tuple.end()
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Player>, D::Error> {
        struct Players;
        impl<'de> Visitor<'de> for Players {
            type Value = Vec<Player>;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("each player's wins")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut players: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| players.next_element().transpose()).collect()
            }
        }
        // RON takes no notice of the length.
        deserializer.deserialize_tuple(0, Players)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MatchStage {
    Starting {
        ticks_left: u32,
    },
    Live,
    /// With no winner the round was a draw. A winner stands for their team.
    RoundOver {
        winner: Option<usize>,
        ticks_left: u32,
    },
    MatchOver {
        winner: usize,
    },
}

impl VersusMatch {
    pub const MOST_PLAYERS: usize = 4;
    pub const ROUNDS_TO_WIN: u8 = 2;
    pub const STARTING_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
    /// Long enough to read the figures, which the first three versions of the rules do not wait for.
    pub const ROUND_OVER_TICKS: u32 = TICKS_PER_SECOND * 5;

    /// A whole match at its first tick.
    pub fn start(seed: u64, entrants: Vec<Entrant>, teams: Vec<u8>) -> Snapshot {
        let players = vec![Player::default(); entrants.len()];
        Self { seed, round: 0, players, stage: MatchStage::Live, teams }.next_round(entrants)
    }

    /// Everyone is their own.
    pub fn are_allies(&self, one: usize, other: usize) -> bool {
        one == other || self.teams.get(one).is_some_and(|team| self.teams.get(other) == Some(team))
    }

    /// Whether the round or the match is over, and was won by this side or its team.
    pub fn is_won_by(&self, side: usize) -> bool {
        match self.stage {
            MatchStage::RoundOver { winner: Some(winner), .. } | MatchStage::MatchOver { winner } => {
                self.are_allies(winner, side)
            }
            _ => false,
        }
    }

    /// The first of these sides, if they are all of one team.
    fn sole_team(&self, sides: &[usize]) -> Option<usize> {
        sides.first().copied().filter(|&first| sides.iter().all(|&side| self.are_allies(first, side)))
    }

    fn end_round(&mut self, winner: Option<usize>, rounds_won: u8, rules: RulesVersion) {
        for side in 0..self.players.len() {
            if winner.is_some_and(|winner| self.are_allies(winner, side)) {
                self.players[side].wins = (self.players[side].wins + rounds_won).min(Self::ROUNDS_TO_WIN);
            }
        }
        let ticks_left = Self::ROUND_OVER_TICKS / if rules >= RulesVersion::Charms { 1 } else { 2 };
        self.stage = MatchStage::RoundOver { winner, ticks_left };
    }

    /// The first side that has won enough rounds.
    pub fn champion(&self) -> Option<usize> {
        self.players.iter().position(|player| player.wins >= Self::ROUNDS_TO_WIN)
    }

    fn next_round(&self, entrants: Vec<Entrant>) -> Snapshot {
        let round = self.round + 1;
        let seed = self.seed.wrapping_add(u64::from(round) << 32);
        let board = |(player, entrant): (&Player, Entrant)| {
            let level = Level::versus(entrant.board.feed.clone(), seed);
            let mut board = BoardSnapshot {
                board: entrant.board.clone(),
                mode: BoardMode::Versus,
                charm_state: (!entrant.board.charms.is_empty()).then(CharmState::default),
                ..BoardSnapshot::start(&level, seed)
            };
            board.ceiling.pressure = Pressure::new_rows(entrant.handicap.shots_per_new_row(), FIRST_COLORS, seed);
            board.rivalry = Some(Rivalry::new(seed, entrant));
            player.has_left.then(|| board.controller.resign());
            board
        };
        let stage = MatchStage::Starting { ticks_left: Self::STARTING_TICKS };
        Snapshot {
            boards: self.players.iter().zip(entrants).map(board).collect(),
            versus: Some(Self { round, stage, ..self.clone() }),
        }
    }
}

pub(super) fn boards_are_live(versus: Option<Res<VersusMatch>>) -> bool {
    versus.is_none_or(|versus| versus.stage == MatchStage::Live)
}

/// A player who leaves is out, and the others play on. The last player or team left has won the match.
pub(super) fn see_leavers_out(
    mut versus: ResMut<VersusMatch>,
    mut boards: Query<(&Side, &mut Phase, &GameController)>,
) {
    for (side, mut phase, _) in boards.iter_mut().filter(|(.., controller)| controller.has_resigned()) {
        versus.players[side.0].has_left = true;
        // A shot that is under way lands first.
        if *phase == Phase::Aiming {
            *phase = Phase::Lost;
        }
    }
    let staying: Vec<usize> = (0..versus.players.len()).filter(|&side| !versus.players[side].has_left).collect();
    if let (Some(winner), None) = (versus.sole_team(&staying), versus.champion()) {
        // Nobody leaves a match but over the network, where the rules are the newest.
        versus.end_round(Some(winner), VersusMatch::ROUNDS_TO_WIN, RulesVersion::NEWEST);
    }
}

pub(super) fn referee(
    mut versus: ResMut<VersusMatch>,
    mut boards: Query<(&Side, &Phase, &Board, &Rivalry, &mut GameController)>,
    mut commands: Commands,
) {
    if versus.stage != MatchStage::Live {
        boards.iter_mut().for_each(|(.., mut controller)| _ = controller.release());
    }
    match versus.stage {
        MatchStage::Starting { ticks_left: 0 } => versus.stage = MatchStage::Live,
        MatchStage::Live => {
            let sides = |is: fn(&Phase) -> bool| -> Vec<usize> {
                let mut sides: Vec<_> =
                    boards.iter().filter(|(_, phase, ..)| is(phase)).map(|(side, ..)| side.0).collect();
                sides.sort_unstable();
                sides
            };
            let (cleared, standing) = (sides(|phase| *phase == Phase::Won), sides(|phase| *phase != Phase::Lost));
            if !cleared.is_empty() || standing.is_empty() || versus.sole_team(&standing).is_some() {
                let winner = versus.sole_team(if cleared.is_empty() { &standing } else { &cleared });
                let rules = boards.iter().next().map_or(RulesVersion::NEWEST, |(_, _, board, ..)| board.rules);
                versus.end_round(winner, 1, rules);
            }
        }
        MatchStage::RoundOver { ticks_left: 0, .. } => match versus.champion() {
            Some(winner) => versus.stage = MatchStage::MatchOver { winner },
            None => {
                let entrants = boards.iter().sort::<&Side>().map(|(_, _, board, rivalry, _)| Entrant {
                    board: board.clone(),
                    handicap: rivalry.handicap,
                    attack: rivalry.attack,
                    earlier: rivalry.totals(),
                });
                let next = versus.next_round(entrants.collect());
                commands.queue(move |world: &mut World| next.restore(world));
            }
        },
        MatchStage::Starting { ref mut ticks_left } | MatchStage::RoundOver { ref mut ticks_left, .. } => {
            *ticks_left -= 1
        }
        MatchStage::MatchOver { .. } => {}
    }
}
