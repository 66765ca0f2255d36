//! What a board in a match has beyond a solo one: a shot clock, and orbs sent to and from its rival.

use bevy::ecs::prelude::*;
use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    Announcement, Board, BoardEvent, Ceiling, GameController, Phase, Resolution, RestingOrbs, Side, TICKS_PER_SECOND,
    Tally,
};
use crate::sim::geometry::Angle;
use crate::sim::level::PlacedOrb;
use crate::sim::rng::SeededRng;

/// A shot sends one orb for each that it clears beyond this many.
const CLEARED_FOR_FREE: u32 = 3;

/// The rest wait for the next shot, so that one big drop cannot end a round unanswered.
const MOST_ARRIVALS_PER_SHOT: u32 = 6;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    /// Until the cannon fires by itself.
    pub ticks_left: u32,
    /// Orbs that will arrive after this board's next shots.
    pub incoming: u32,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
}

impl Rivalry {
    pub const SHOT_TICKS: u32 = 8 * TICKS_PER_SECOND;

    pub(super) fn new(seed: u64) -> Self {
        Self { ticks_left: Self::SHOT_TICKS, incoming: 0, rng: SeededRng::new(seed.rotate_left(41) ^ 2) }
    }
}

pub(super) fn run_shot_clock(mut boards: Query<(&Phase, &mut Rivalry, &mut GameController)>) {
    for (phase, mut rivalry, mut controller) in &mut boards {
        rivalry.ticks_left = match phase {
            Phase::Aiming => rivalry.ticks_left.saturating_sub(1),
            _ => Rivalry::SHOT_TICKS,
        };
        if rivalry.ticks_left == 0 {
            controller.fire();
        }
    }
}

/// What a shot earns first cancels the orbs that wait for its own board.
pub(super) fn send_orbs(
    mut boards: Query<(&Side, &Phase, &Resolution, &mut Rivalry)>,
    mut announce: MessageWriter<Announcement>,
) {
    let mut sent = Vec::new();
    for (&side, phase, resolution, mut rivalry) in &mut boards {
        if phase.is_resolving() {
            let earned = (resolution.removed.len() as u32).saturating_sub(CLEARED_FOR_FREE);
            let cancelled = earned.min(rivalry.incoming);
            rivalry.incoming -= cancelled;
            sent.extend((earned > cancelled).then_some((side, earned - cancelled)));
        }
    }
    for (sender, count) in sent {
        for (.., mut rivalry) in boards.iter_mut().filter(|(side, ..)| **side != sender) {
            rivalry.incoming += count;
        }
        announce.write(sender.announces(BoardEvent::OrbsSent { count }));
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
        for _ in 0..rivalry.incoming.min(MOST_ARRIVALS_PER_SHOT) {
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
