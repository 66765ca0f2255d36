//! Turns the controller's latches into a swap or a shot.

use bevy::ecs::prelude::*;

use super::{Announcement, Board, BoardEvent, Ceiling, Flight, GameController, Phase, Queue, RestingOrbs, Side, Tally};
use crate::sim::level::PlacedOrb;

/// The last orb of a given queue has none to trade with.
pub(super) fn swap_orbs(
    mut boards: Query<(&Side, &Phase, &mut GameController, &mut Queue)>,
    mut announce: MessageWriter<Announcement>,
) {
    for (side, phase, mut controller, mut queue) in &mut boards {
        if *phase == Phase::Aiming
            && controller.take_swap()
            && let Some(next) = queue.next
        {
            (queue.loaded, queue.next) = (Some(next), queue.loaded);
            announce.write(side.announces(BoardEvent::OrbsSwapped));
            announce.write(side.announces(BoardEvent::NextColorDecided(next)));
        }
    }
}

pub(super) fn fire(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &mut Phase, &mut GameController, &mut Queue, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, ceiling, mut phase, mut controller, mut queue, mut tally) in &mut boards {
        if *phase != Phase::Aiming || !controller.take_fire() {
            continue;
        }
        let (angle, resting) = (controller.angle(), resting.on(entity));
        let Some(color) = queue.advance(resting.pieces.iter().copied()) else { continue };
        let flight = Flight { color, angle, path: resting.arena(board, ceiling).trace(angle), travelled: 0.0 };
        commands.spawn((tally.make_orb(entity, PlacedOrb::plain(board.field.cannon(), color)), flight));
        tally.shots += 1;
        *phase = Phase::Flying;
        announce.write(side.announces(BoardEvent::OrbFired { angle, color }));
        announce.write_batch(queue.loaded.map(|loaded| side.announces(BoardEvent::NextColorDecided(loaded))));
    }
}
