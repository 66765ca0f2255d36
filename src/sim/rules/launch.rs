//! Turns the controllers' latches into swaps and shots. A board has one orb in the air at a time.

use bevy_ecs::prelude::*;

use super::{Announcement, Board, BoardEvent, Cannons, Ceiling, Flight, Phase, RestingOrbs, Side, Tally};
use crate::sim::command::Command;
use crate::sim::moves::Move;
use crate::sim::piece::PlacedOrb;

/// The last orb of a given queue has none to trade with.
pub(super) fn swap_orbs(mut boards: Query<(&Side, &Phase, Cannons)>, mut announce: MessageWriter<Announcement>) {
    for (side, _, mut cannons) in boards.iter_mut().filter(|(_, phase, _)| **phase == Phase::Aiming) {
        for &cannon in cannons.all() {
            if cannons.controller(cannon).take(Command::Swap)
                && let queue = cannons.queue(cannon)
                && let Some(next) = queue.next
            {
                queue.put_back();
                (queue.loaded, queue.next) = (Some(next), queue.loaded);
                announce.write(side.announces(BoardEvent::OrbsSwapped(cannon)));
                announce.write(side.announces(BoardEvent::NextColorDecided(next)));
            }
        }
    }
}

pub(super) fn fire(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &mut Phase, Cannons, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, ceiling, mut phase, mut cannons, mut tally) in &mut boards {
        if *phase != Phase::Aiming {
            continue;
        }
        let Some(cannon) = cannons.take_fire() else { continue };
        let (angle, queue) = (cannons.controller(cannon).angle(), cannons.queue(cannon));
        let fired = queue.fire_from_satchel().or_else(|| queue.advance(resting.unordered(entity).map(|orb| orb.piece)));
        let Some(piece) = fired else { continue };
        let flight = Flight {
            piece,
            angle,
            path: board.arena(ceiling, &resting.centres(entity)).trace(cannon, angle),
            travelled: 0.0,
            leg: None,
        };
        commands.spawn((tally.make_orb(entity, PlacedOrb { at: cannon.pivot(board.field), piece }), flight));
        tally.shots += 1;
        *phase = Phase::Flying;
        announce.write(side.announces(BoardEvent::OrbFired { cannon, angle, piece }));
        announce.write_batch(queue.loaded.map(|loaded| side.announces(BoardEvent::NextColorDecided(loaded))));
    }
}

/// Undo and replays are made from these, so no rule has to announce its own.
pub(super) fn announce_moves(mut boards: Query<(&Side, Cannons)>, mut announce: MessageWriter<Announcement>) {
    for (side, mut cannons) in &mut boards {
        let mut shot = None;
        for &cannon in cannons.all() {
            let controller = cannons.controller(cannon);
            for step in controller.take_obeyed().iter().map(|command| Move::new(cannon, command, controller.angle())) {
                match step.is_shot() {
                    true => shot = Some(step),
                    false => _ = announce.write(side.announces(BoardEvent::Moved(step))),
                }
            }
        }
        // Whatever else was done in this tick was done before it.
        announce.write_batch(shot.map(|shot| side.announces(BoardEvent::Moved(shot))));
    }
}
