//! Checks a snapshot from outside for values that no game can reach, before it touches a world.

use super::{BoardSnapshot, Duel, DuelStage, Pressure, Rivalry, Snapshot, Status};
use crate::level::{MOST_ORBS, check_field};

/// Years of play, and far from where a counter would overflow.
const LARGEST_COUNT: u32 = 1 << 30;

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

impl Snapshot {
    pub(crate) fn check(&self) -> Result<(), String> {
        let sides = if self.duel.is_some() { 2 } else { 1 };
        require(self.boards.len() == sides, "it has the wrong number of boards")?;
        for board in &self.boards {
            require(board.rivalry.is_some() == self.duel.is_some(), "a board belongs to another kind of game")?;
            board.check()?;
        }
        self.duel.map_or(Ok(()), |duel| require(duel.is_possible(), "the match's rounds do not add up"))
    }
}

impl Duel {
    fn is_possible(self) -> bool {
        let undecided = self.wins.iter().all(|&wins| wins < Self::ROUNDS_TO_WIN);
        let stage = match self.stage {
            DuelStage::Starting { ticks_left } => undecided && ticks_left <= Self::STARTING_TICKS,
            DuelStage::Live => undecided,
            DuelStage::RoundOver { winner, ticks_left } => winner < Some(2) && ticks_left <= Self::ROUND_OVER_TICKS,
            DuelStage::MatchOver { winner } => self.wins.get(winner) == Some(&Self::ROUNDS_TO_WIN),
        };
        stage && (1..LARGEST_COUNT).contains(&self.round) && self.wins.iter().all(|&wins| wins <= Self::ROUNDS_TO_WIN)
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

        let status = match self.orbs.iter().any(|orb| field.is_past_danger_line(orb.at)) {
            true => Status::Lost,
            false if self.orbs.is_empty() => Status::Won,
            false => Status::Playing,
        };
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
