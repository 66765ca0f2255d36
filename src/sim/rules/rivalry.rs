//! What a board in a match has beyond a solo one: a shot clock, and orbs sent to and from its rivals.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::board::is_zero;
use super::{
    Announcement, Board, BoardEvent, Ceiling, GameController, Handicap, Phase, Resolution, RestingOrbs, Side, Snapshot,
    TICKS_PER_SECOND, Tally,
};
use crate::sim::command::Command;
use crate::sim::geometry::Angle;
use crate::sim::piece::PlacedOrb;
use crate::sim::rng::SeededRng;

/// A shot sends one orb for each that it clears beyond this many.
const CLEARED_FOR_FREE: u32 = 3;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    /// Until the cannon fires by itself.
    pub ticks_left: u32,
    /// Orbs that will arrive after this board's next shots.
    pub incoming: u32,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
    /// How many places past the next board its player's target sits, going round.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) reach: usize,
    #[serde(default, skip_serializing_if = "Handicap::is_even")]
    pub handicap: Handicap,
}

impl Rivalry {
    /// The rest wait for the next shot, so that one big drop cannot end a round unanswered.
    pub const MOST_ARRIVALS_PER_SHOT: u32 = 6;
    pub const SHOT_TICKS: u32 = 8 * TICKS_PER_SECOND;

    pub(super) fn new(seed: u64, handicap: Handicap) -> Self {
        let rng = SeededRng::new(seed.rotate_left(41) ^ 2);
        Self { ticks_left: Self::SHOT_TICKS, incoming: 0, rng, reach: 0, handicap }
    }

    /// The board that the attacks of `side`, whose rivalry this is, go to, in a match of `players`.
    pub fn target(&self, side: Side, players: usize) -> Side {
        Side((side.0 + 1 + self.reach) % players)
    }
}

impl Snapshot {
    pub(crate) fn target_of(&self, side: Side) -> Option<Side> {
        Some(self.boards.get(side.0)?.rivalry?.target(side, self.boards.len()))
    }
}

pub(super) fn run_shot_clock(mut boards: Query<(&Phase, &mut Rivalry, &mut GameController)>) {
    for (phase, mut rivalry, mut controller) in &mut boards {
        rivalry.ticks_left = match phase {
            Phase::Aiming => rivalry.ticks_left.saturating_sub(1),
            _ => Rivalry::SHOT_TICKS,
        };
        if rivalry.ticks_left == 0 {
            controller.press(Command::Fire);
        }
    }
}

/// A target that is out, or that the player has had enough of, gives way to the next who is still standing.
pub(super) fn choose_targets(
    mut boards: Query<(&Side, &Phase, &mut Rivalry, &mut GameController)>,
    mut announce: MessageWriter<Announcement>,
) {
    let players = boards.iter().len();
    let out: Vec<Side> =
        boards.iter().filter(|(_, phase, ..)| **phase == Phase::Lost).map(|(side, ..)| *side).collect();
    for (&side, _, mut rivalry, mut controller) in &mut boards {
        let moves_on = usize::from(controller.take(Command::Retarget));
        let choices = (0..players - 1)
            .map(|step| Rivalry { reach: (rivalry.reach + moves_on + step) % (players - 1), ..*rivalry });
        let chosen = choices.into_iter().find(|choice| !out.contains(&choice.target(side, players)));
        if let Some(chosen) = chosen.filter(|chosen| chosen.reach != rivalry.reach && !out.contains(&side)) {
            *rivalry = chosen;
            announce.write(side.announces(BoardEvent::TargetChosen(chosen.target(side, players))));
        }
    }
}

/// What a shot earns first cancels the orbs that wait for its own board.
pub(super) fn send_orbs(
    mut boards: Query<(&Side, &Phase, &Resolution, &mut Rivalry)>,
    mut announce: MessageWriter<Announcement>,
) {
    let (players, mut sent) = (boards.iter().len(), Vec::new());
    for (&side, phase, resolution, mut rivalry) in &mut boards {
        if phase.is_resolving() {
            let earned = resolution.removed.saturating_sub(CLEARED_FOR_FREE);
            let count = earned.min(rivalry.incoming);
            rivalry.incoming -= count;
            announce.write_batch((count > 0).then(|| side.announces(BoardEvent::OrbsCancelled { count })));
            sent.extend((earned > count).then(|| (side, rivalry.target(side, players), earned - count)));
        }
    }
    for (sender, to, earned) in sent {
        for (.., mut rivalry) in boards.iter_mut().filter(|(side, ..)| **side == to) {
            let count = rivalry.handicap.orbs_taken(earned);
            rivalry.incoming += count;
            announce.write(sender.announces(BoardEvent::OrbsSent { count, to }));
        }
    }
}

/// Each orb rises straight up from a random place on the floor, and matches nothing when it lands.
pub(super) fn receive_orbs(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &Phase, &mut Rivalry, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, ceiling, phase, mut rivalry, mut tally) in &mut boards {
        if !phase.is_resolving() || rivalry.incoming == 0 {
            continue;
        }
        let (field, mut resting) = (board.field, resting.on(entity));
        let mut arrived = Vec::new();
        for _ in 0..rivalry.incoming.min(Rivalry::MOST_ARRIVALS_PER_SHOT) {
            let floor = DVec2::new(rivalry.rng.between(field.radius, field.width - field.radius), field.cannon().y);
            let at = resting.arena(board, ceiling).trace_from(floor, Angle::default()).end();
            let orb = PlacedOrb { at, piece: rivalry.rng.pick(&resting.pieces) };
            commands.spawn(tally.make_orb(entity, orb));
            resting.centres.push(at);
            arrived.push(orb);
            rivalry.incoming -= 1;
        }
        announce.write(side.announces(BoardEvent::OrbsArrived(arrived)));
    }
}
