//! A match between boards: rounds with the same start for all, until one player has won two.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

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
    /// With no winner the round was a draw.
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
    pub const ROUND_OVER_TICKS: u32 = TICKS_PER_SECOND * 5 / 2;

    /// A whole match at its first tick, with a player for each handicap.
    pub fn start(seed: u64, handicaps: &[Handicap]) -> Snapshot {
        Self::start_under(RulesVersion::NEWEST, seed, handicaps)
    }

    pub fn start_under(rules: RulesVersion, seed: u64, handicaps: &[Handicap]) -> Snapshot {
        Self::round(rules, seed, 1, vec![Player::default(); handicaps.len()], handicaps)
    }

    /// The side of the player who has won enough rounds.
    pub fn champion(&self) -> Option<usize> {
        self.players.iter().position(|player| player.wins >= Self::ROUNDS_TO_WIN)
    }

    fn round(rules: RulesVersion, seed: u64, round: u32, players: Vec<Player>, handicaps: &[Handicap]) -> Snapshot {
        let round_seed = seed.wrapping_add(u64::from(round) << 32);
        let start = BoardSnapshot::start_under(rules, &Level::versus(round_seed), round_seed);
        let board = |(player, &handicap): (&Player, &Handicap)| {
            let mut board = BoardSnapshot { mode: BoardMode::Versus, ..start.clone() };
            board.ceiling.pressure = Pressure::new_rows(handicap.shots_per_new_row(), FIRST_COLORS, round_seed);
            board.rivalry = Some(Rivalry::new(round_seed, handicap));
            player.has_left.then(|| board.controller.resign());
            board
        };
        let (boards, stage) = (
            players.iter().zip(handicaps).map(board).collect(),
            MatchStage::Starting { ticks_left: Self::STARTING_TICKS },
        );
        Snapshot { boards, versus: Some(Self { seed, round, players, stage }) }
    }
}

pub(super) fn boards_are_live(versus: Option<Res<VersusMatch>>) -> bool {
    versus.is_none_or(|versus| versus.stage == MatchStage::Live)
}

/// A player who leaves is out, and the others play on. The last one left has won the match.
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
    let mut staying = (0..versus.players.len()).filter(|&side| !versus.players[side].has_left);
    if let (Some(winner), None, None) = (staying.next(), staying.next(), versus.champion()) {
        versus.players[winner].wins = VersusMatch::ROUNDS_TO_WIN;
        versus.stage = MatchStage::RoundOver { winner: Some(winner), ticks_left: VersusMatch::ROUND_OVER_TICKS };
    }
}

pub(super) fn referee(
    mut versus: ResMut<VersusMatch>,
    mut boards: Query<(&Side, &Phase, &Rivalry, &mut GameController)>,
    fields: Query<&Board>,
    mut commands: Commands,
) {
    if versus.stage != MatchStage::Live {
        boards.iter_mut().for_each(|(.., mut controller)| _ = controller.release());
    }
    match versus.stage {
        MatchStage::Starting { ticks_left: 0 } => versus.stage = MatchStage::Live,
        MatchStage::Live => {
            let sides = |is: fn(&Phase) -> bool| -> Vec<usize> {
                boards.iter().filter(|(_, phase, ..)| is(phase)).map(|(side, ..)| side.0).collect()
            };
            let (cleared, standing) = (sides(|phase| *phase == Phase::Won), sides(|phase| *phase != Phase::Lost));
            if !cleared.is_empty() || standing.len() < 2 {
                let claimants = if cleared.is_empty() { standing } else { cleared };
                let winner = if let [only] = claimants[..] { Some(only) } else { None };
                if let Some(winner) = winner {
                    versus.players[winner].wins += 1;
                }
                versus.stage = MatchStage::RoundOver { winner, ticks_left: VersusMatch::ROUND_OVER_TICKS };
            }
        }
        MatchStage::RoundOver { ticks_left: 0, .. } => match versus.champion() {
            Some(winner) => versus.stage = MatchStage::MatchOver { winner },
            None => {
                let handicaps: Vec<_> = boards.iter().sort::<&Side>().map(|(_, _, it, _)| it.handicap).collect();
                let rules = fields.iter().next().map_or(RulesVersion::NEWEST, |board| board.rules);
                let next = VersusMatch::round(rules, versus.seed, versus.round + 1, versus.players.clone(), &handicaps);
                commands.queue(move |world: &mut World| next.restore(world));
            }
        },
        MatchStage::Starting { ref mut ticks_left } | MatchStage::RoundOver { ref mut ticks_left, .. } => {
            *ticks_left -= 1
        }
        MatchStage::MatchOver { .. } => {}
    }
}
