//! Checks a snapshot from outside for values that no game can reach, before it touches a world.

use super::outcome::{is_lost, is_won};
use super::{BoardSnapshot, MatchStage, Pressure, Rivalry, Snapshot, Status, VersusMatch};
use crate::sim::level::{MOST_ORBS, PlacedOrb, check_field};

/// Years of play, and far from where a counter would overflow.
const LARGEST_COUNT: u32 = 1 << 30;

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

impl Snapshot {
    pub(crate) fn check(&self) -> Result<(), String> {
        let sides = self.versus.as_ref().map_or(1, |versus| versus.players.len());
        require(self.boards.len() == sides, "it has the wrong number of boards")?;
        for board in &self.boards {
            require(board.rivalry.is_some() == self.versus.is_some(), "a board belongs to another kind of game")?;
            board.check()?;
        }
        self.versus.as_ref().map_or(Ok(()), |versus| require(versus.is_possible(), "the match's rounds do not add up"))
    }
}

impl VersusMatch {
    fn is_possible(&self) -> bool {
        let undecided = self.champion().is_none();
        let stage = match self.stage {
            MatchStage::Starting { ticks_left } => undecided && ticks_left <= Self::STARTING_TICKS,
            MatchStage::Live => undecided,
            MatchStage::RoundOver { winner, ticks_left } => {
                winner < Some(self.players.len()) && ticks_left <= Self::ROUND_OVER_TICKS
            }
            MatchStage::MatchOver { winner } => self.champion() == Some(winner),
        };
        stage
            && (1..LARGEST_COUNT).contains(&self.round)
            && self.players.iter().all(|player| player.wins <= Self::ROUNDS_TO_WIN)
    }
}

impl BoardSnapshot {
    fn check(&self) -> Result<(), String> {
        let (field, tally) = (self.board.field, self.tally);
        check_field(field)?;
        let counts = [tally.shots, tally.orbs_made, self.ceiling.rows_added, self.rivalry.map_or(0, |r| r.incoming)];
        require(counts.iter().all(|&count| count < LARGEST_COUNT), "a count is too large")?;
        require(tally.score < u64::from(LARGEST_COUNT) << 16, "the score is too large")?;
        require((0.0..=field.height).contains(&self.ceiling.y), "the ceiling is outside the field")?;
        require(self.rivalry.is_none_or(|r| r.ticks_left <= Rivalry::SHOT_TICKS), "the shot clock is too high")?;
        if matches!(self.ceiling.pressure, Pressure::NewRows { .. }) {
            require(self.ceiling.y == 0.0, "new rows come from a lowered ceiling")?;
        }

        require(self.orbs.len() <= MOST_ORBS + tally.shots as usize, "it has too many orbs")?;
        let ids = self.orbs.iter().map(|orb| orb.id).chain(self.flying.map(|orb| orb.id)).chain([tally.orbs_made]);
        require(ids.is_sorted_by(|a, b| a < b), "its orbs are out of order")?;
        // The orbs that lost the game may have been pushed out through the floor.
        let depth = self.ceiling.y..=field.height + 8.0 * field.radius;
        let inside = self.orbs.iter().all(|orb| (0.0..=field.width).contains(&orb.at.x) && depth.contains(&orb.at.y));
        require(inside, "an orb is outside the field")?;

        let orbs = || self.orbs.iter().map(|orb| PlacedOrb { at: orb.at, color: orb.color });
        let status = match (is_won(self.mode, orbs()), is_lost(&self.board, orbs())) {
            (true, _) => Status::Won,
            (_, true) => Status::Lost,
            _ => Status::Playing,
        };
        require(status == Status::Won || !self.orbs.is_empty(), "its board is empty")?;
        require(status == self.status, "its orbs do not agree with whether it is won or lost")?;
        self.in_flight().map_or(Ok(()), |(.., flight)| {
            let possible = status == Status::Playing && tally.shots > 0;
            require(
                possible && (0.0..=flight.path.length()).contains(&flight.travelled),
                "the orb in flight is off its path",
            )
        })
    }
}
