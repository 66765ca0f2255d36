//! A match between two boards: best of three rounds, each with the same start for both.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{BoardSnapshot, GameController, Phase, Pressure, Rivalry, Side, Snapshot, TICKS_PER_SECOND};
use crate::level::Level;

const SHOTS_PER_NEW_ROW: u32 = 9;
const FIRST_COLORS: u8 = 6;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub seed: u64,
    /// From 1.
    pub round: u32,
    pub wins: [u8; 2],
    pub stage: DuelStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DuelStage {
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

impl Duel {
    pub const ROUNDS_TO_WIN: u8 = 2;
    pub const STARTING_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
    pub const ROUND_OVER_TICKS: u32 = TICKS_PER_SECOND * 5 / 2;

    /// A whole match at its first tick.
    pub fn start(seed: u64) -> Snapshot {
        Self::round(seed, 1, [0, 0])
    }

    fn round(seed: u64, round: u32, wins: [u8; 2]) -> Snapshot {
        let round_seed = seed.wrapping_add(u64::from(round) << 32);
        let mut board = BoardSnapshot::start(&Level::versus(round_seed), round_seed);
        board.ceiling.pressure = Pressure::new_rows(SHOTS_PER_NEW_ROW, FIRST_COLORS, round_seed);
        board.rivalry = Some(Rivalry::new(round_seed));
        let stage = DuelStage::Starting { ticks_left: Self::STARTING_TICKS };
        Snapshot { boards: vec![board.clone(), board], duel: Some(Self { seed, round, wins, stage }) }
    }
}

pub(super) fn boards_are_live(duel: Option<Res<Duel>>) -> bool {
    duel.is_none_or(|duel| duel.stage == DuelStage::Live)
}

pub(super) fn referee(
    mut duel: ResMut<Duel>,
    mut boards: Query<(&Side, &Phase, &mut GameController)>,
    mut commands: Commands,
) {
    if duel.stage != DuelStage::Live {
        boards.iter_mut().for_each(|(.., mut controller)| controller.release());
    }
    match duel.stage {
        DuelStage::Starting { ticks_left: 0 } => duel.stage = DuelStage::Live,
        DuelStage::Live => {
            let mut claims = [false; 2];
            for (&Side(side), phase, _) in &boards {
                claims[side] |= *phase == Phase::Won;
                claims[1 - side] |= *phase == Phase::Lost;
            }
            if claims.contains(&true) {
                let winner = (claims[0] != claims[1]).then_some(usize::from(claims[1]));
                winner.into_iter().for_each(|winner| duel.wins[winner] += 1);
                duel.stage = DuelStage::RoundOver { winner, ticks_left: Duel::ROUND_OVER_TICKS };
            }
        }
        DuelStage::RoundOver { ticks_left: 0, .. } => {
            match duel.wins.iter().position(|&wins| wins >= Duel::ROUNDS_TO_WIN) {
                Some(winner) => duel.stage = DuelStage::MatchOver { winner },
                None => {
                    let next = Duel::round(duel.seed, duel.round + 1, duel.wins);
                    commands.queue(move |world: &mut World| next.restore(world));
                }
            }
        }
        DuelStage::Starting { ref mut ticks_left } | DuelStage::RoundOver { ref mut ticks_left, .. } => {
            *ticks_left -= 1
        }
        DuelStage::MatchOver { .. } => {}
    }
}
