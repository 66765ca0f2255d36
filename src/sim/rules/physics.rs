//! Moves each orb in flight along its traced path, and lands it.

use bevy::ecs::prelude::*;

use super::{Announcement, Board, BoardEvent, Flight, OnBoard, Orb, Phase, Position, Side, TICKS_PER_SECOND};
use crate::sim::level::PlacedOrb;

/// A flight takes as long on a large field as on a small one.
const FIELD_HEIGHTS_PER_SECOND: f64 = 2.4;

impl Board {
    pub fn flight_per_tick(&self) -> f64 {
        self.field.height * FIELD_HEIGHTS_PER_SECOND / f64::from(TICKS_PER_SECOND)
    }
}

pub(super) fn fly(
    mut flying: Query<(Entity, &Orb, &OnBoard, &mut Position, &mut Flight)>,
    mut boards: Query<(&Side, &Board, &mut Phase)>,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, orb, on, mut position, mut flight) in &mut flying {
        let Ok((side, board, mut phase)) = boards.get_mut(on.0) else { continue };
        let step = flight.travelled..flight.travelled + board.flight_per_tick();
        for (_, at) in flight.path.bounces().filter(|(distance, _)| step.contains(distance)) {
            announce.write(side.announces(BoardEvent::OrbBounced { at }));
        }
        flight.travelled = step.end;
        if flight.travelled < flight.path.length() {
            position.0 = flight.path.point_at(flight.travelled);
        } else {
            position.0 = flight.path.rest;
            commands.entity(entity).remove::<Flight>();
            *phase = Phase::Landed { orb: entity, cleared: 0 };
            announce.write(side.announces(BoardEvent::OrbStopped(PlacedOrb { at: position.0, color: orb.color })));
        }
    }
}
