//! Checks a snapshot from outside for values that no game can reach, before it touches a world.

use bevy_math::DVec2;

use super::Figures;
use super::{
    Beat, BoardSnapshot, CharmState, MatchStage, Partner, Pressure, Queue, Rivalry, RulesVersion, Satchel, Snapshot,
    Status, Turn, Turning, VersusMatch,
};
use crate::sim::charms::{MOST_IN_PLAY, Met, ShotRecord};
use crate::sim::level::{MOST_ANCHORS, MOST_IN_SATCHEL, MOST_ORBS, Trick, check_field};
use crate::sim::piece::Piece;

/// Years of play, and far from where a counter would overflow.
const LARGEST_COUNT: u32 = 1 << 30;

const MOST_PLACED_BY_A_CHARM: usize = 8;

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

impl Snapshot {
    pub(crate) fn check(&self) -> Result<(), String> {
        let sides = self.versus.as_ref().map_or(1, |versus| versus.players.len());
        require(self.boards.len() == sides, "it has the wrong number of boards")?;
        for board in &self.boards {
            require(board.rivalry.is_some() == self.versus.is_some(), "a board belongs to another kind of game")?;
            require(board.rivalry.is_none_or(|it| it.reach < sides - 1), "a board attacks one that is not there")?;
            require(board.rivalry.is_none_or(|it| it.is_possible()), "its attacks do not add up")?;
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
            && (2..=Self::MOST_PLAYERS).contains(&self.players.len())
            && (1..LARGEST_COUNT).contains(&self.round)
            && [0, self.players.len()].contains(&self.teams.len())
            && self.players.iter().all(|player| player.wins <= Self::ROUNDS_TO_WIN)
    }
}

impl Rivalry {
    fn is_possible(&self) -> bool {
        let Figures { cleared, sent, blocked, .. } = self.figures;
        self.unusual.into_iter().map(u64::from).sum::<u64>() <= self.incoming.into()
            && [cleared, sent, blocked, self.shot].into_iter().all(|count| count < LARGEST_COUNT)
            && self.spare < 100
    }
}

impl BoardSnapshot {
    fn check(&self) -> Result<(), String> {
        let (field, tally) = (self.board.field, self.tally);
        check_field(field).map_err(|cause| cause.to_string())?;
        let counts = [tally.shots, tally.orbs_made, self.ceiling.rows_added, self.rivalry.map_or(0, |r| r.incoming)];
        require(counts.iter().all(|&count| count < LARGEST_COUNT), "a count is too large")?;
        require(tally.score < u64::from(LARGEST_COUNT) << 16, "the score is too large")?;
        require((0.0..=field.height).contains(&self.ceiling.y), "the ceiling is outside the field")?;
        require(self.rivalry.is_none_or(|r| r.ticks_left <= Rivalry::SHOT_TICKS), "the shot clock is too high")?;
        if matches!(self.ceiling.pressure, Pressure::NewRows { .. }) {
            require(self.ceiling.y == 0.0, "new rows come from a lowered ceiling")?;
        }

        let most_a_shot = 1 + MOST_PLACED_BY_A_CHARM * (self.board.charms.len() + self.trickery.iter().len());
        require(
            self.orbs.len() <= MOST_ORBS + most_a_shot.saturating_mul(tally.shots as usize),
            "it has too many orbs",
        )?;
        let ids = self.orbs.iter().map(|orb| orb.id).chain(self.flying.map(|orb| orb.id)).chain([tally.orbs_made]);
        require(ids.is_sorted_by(|a, b| a < b), "its orbs are out of order")?;
        // The orbs that lost the game may have been pushed out through the floor, or swung far below it.
        let has_pieces = self.board.rules >= RulesVersion::Pieces;
        let longest_arm = if has_pieces { field.width + field.height } else { 0.0 };
        let depth = self.ceiling.y..=field.height + 8.0 * field.radius + longest_arm;
        let inside = self.orbs.iter().all(|orb| (0.0..=field.width).contains(&orb.at.x) && depth.contains(&orb.at.y));
        require(inside, "an orb is outside the field")?;

        require(
            has_pieces || self.orbs.iter().all(|orb| orb.piece.is_plain()),
            "it has pieces that its rules have not",
        )?;
        require(self.queue_adds_up(), "its queue does not match its shots")?;
        require(self.partner_is_possible(), "its second cannon does not fit its game")?;
        require(self.turning_is_possible(), "a cluster is turning that cannot")?;

        require(self.fired_pieces_are_possible(), "it fires a piece that cannot be fired")?;
        require(self.satchel_is_possible(), "its satchel does not match its cannon")?;
        let most_intents = 2 * usize::from(Trick::MOST_ORBS);
        require(self.trickery.iter().all(|it| it.plan.len() <= most_intents), "its rival plans too much")?;
        require(self.charm_state_is_possible(), "its charms are in a state that they cannot reach")?;

        // A charm may take the last orb before the shot has had its end.
        let is_undecided = self.is_in_a_beat() || self.flying.is_some_and(|orb| orb.leg.is_some());
        let status = match (!is_undecided && self.board.is_won(self.mode, self.placed()), self.loss().is_some()) {
            (true, _) => Status::Won,
            (_, true) => Status::Lost,
            _ => Status::Playing,
        };
        require(status == Status::Won || is_undecided || !self.orbs.is_empty(), "its board is empty")?;
        require(status == self.status, "its orbs do not agree with whether it is won or lost")?;
        self.in_flight().map_or(Ok(()), |(.., flight)| {
            let possible = status == Status::Playing && tally.shots > 0;
            require(
                possible && (0.0..=flight.path.length()).contains(&flight.travelled),
                "the orb in flight is off its path",
            )
        })
    }

    fn fired_pieces_are_possible(&self) -> bool {
        let queues = self.cannons().iter().map(|&cannon| self.queue_of(cannon));
        let waiting =
            queues.flat_map(|queue| queue.loaded.iter().chain(&queue.next).chain(queue.later.iter().flatten()));
        let is_known = |piece: &Piece| piece.is_plain() || self.board.rules >= RulesVersion::Charms;
        waiting.chain(self.flying.iter().map(|orb| &orb.piece)).all(|piece| piece.can_be_fired() && is_known(piece))
    }

    fn satchel_is_possible(&self) -> bool {
        let Satchel { orbs, drawn } = &self.queue.satchel;
        let is_loaded = |(slot, waiting): (usize, Piece)| {
            slot < orbs.len() && self.queue.loaded == Some(orbs[slot]) && waiting.can_be_fired() && self.is_at_rest()
        };
        orbs.len() <= MOST_IN_SATCHEL
            && orbs.iter().all(|piece| piece.can_be_fired())
            && (orbs.is_empty() || self.queue.later.is_none())
            && drawn.is_none_or(is_loaded)
            && self.partner.iter().all(|partner| partner.queue.satchel.drawn.is_none())
    }

    fn charm_state_is_possible(&self) -> bool {
        let (leg, field) = (self.flying.and_then(|orb| orb.leg), self.board.field);
        let Some(CharmState { shot, beat, .. }) = &self.charm_state else {
            return self.board.charms.is_empty() && leg.is_none() && self.tally.extra_shots == 0;
        };
        let is_near = |at: &DVec2| at.abs().cmple(DVec2::splat(4.0 * (field.width + field.height))).all();
        let is_small = |count: usize| count < LARGEST_COUNT as usize;
        let shot_is_possible = |shot: &ShotRecord| {
            let met = if let Met::Orb { at, .. } = shot.met { Some(at) } else { None };
            shot.at.iter().chain(&met).all(is_near)
                && shot.heading.is_normalized()
                && shot.fired.can_be_fired()
                && self.cannons().contains(&shot.cannon)
                && is_small(shot.popped.max(shot.dropped))
        };
        let beat_is_possible = |Beat { ticks_left, resolution }: &Beat| {
            *ticks_left <= Beat::TICKS
                && self.flying.is_none()
                && self.turning.is_still()
                && self.tally.shots > 0
                && resolution.shocks.iter().all(is_near)
                && resolution.removed < LARGEST_COUNT
                && resolution.shove.is_none_or(|shove| shove.degrees.unsigned_abs() <= 180)
        };
        (1..=MOST_IN_PLAY).contains(&self.board.charms.len())
            && self.board.charms.iter().all(|charm| charm.check().is_ok())
            && self.tally.extra_shots.unsigned_abs() < LARGEST_COUNT
            && leg.is_none_or(|leg| is_near(&leg.from) && leg.heading.is_normalized() && is_small(leg.bounces))
            && shot.iter().all(shot_is_possible)
            && beat.iter().all(beat_is_possible)
    }

    fn queue_adds_up(&self) -> bool {
        let queue = &self.queue;
        let has_no_gap = queue.next.is_some() && queue.loaded.is_some()
            || queue.next.is_none() && queue.later.as_ref().is_some_and(Vec::is_empty);
        has_no_gap && queue.given().is_none_or(|given| self.shots_left() == Some(given.len() as u32))
    }

    fn partner_is_possible(&self) -> bool {
        self.partner.as_ref().is_none_or(|Partner { queue, last_fired, .. }| {
            let is_dealt = |queue: &Queue| queue.loaded.is_some() && queue.next.is_some() && queue.later.is_none();
            self.board.rules >= RulesVersion::Together
                && is_dealt(&self.queue)
                && is_dealt(queue)
                && last_fired.map_or(self.tally.shots == 0, |cannon| self.cannons().contains(&cannon))
        })
    }

    fn turning_is_possible(&self) -> bool {
        let piece = |id: &u32| self.orbs.binary_search_by_key(id, |orb| orb.id).ok().map(|orb| self.orbs[orb].piece);
        let is_possible = |turn: &Turn| {
            piece(&turn.anchor).is_some_and(|anchor| anchor.turns())
                && turn.degrees.unsigned_abs() <= 180
                && turn.orbs.is_sorted_by(|a, b| a < b)
                && turn.orbs.iter().all(|id| piece(id).is_some())
        };
        let follows_a_shot = self.status == Status::Playing && self.flying.is_none() && self.tally.shots > 0;
        let Turning { turns, ticks_left } = &self.turning;
        *ticks_left <= Turning::MOST_TICKS
            && turns.len() <= MOST_ANCHORS
            && turns.iter().all(|turn| follows_a_shot && is_possible(turn))
    }
}
