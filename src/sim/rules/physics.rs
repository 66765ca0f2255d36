//! Moves each orb in flight along its traced path, and lands it or spends it.

use bevy_ecs::prelude::*;

use super::resolution::News;
use super::{
    Announcement, Board, BoardEvent, Flight, OnBoard, Orb, Pace, Phase, Position, Resolution, RestingOrbs, Side,
    TICKS_PER_SECOND,
};
use crate::sim::geometry::Bounce;
use crate::sim::piece::PlacedOrb;

/// A flight takes as long on a large field as on a small one.
const FIELD_HEIGHTS_PER_SECOND: f64 = 2.4;

impl Board {
    pub fn flight_per_tick(&self) -> f64 {
        self.field.height * FIELD_HEIGHTS_PER_SECOND / f64::from(TICKS_PER_SECOND)
    }
}

pub(super) fn fly(
    mut flying: Query<(&OnBoard, &mut Position, &mut Flight)>,
    boards: Query<(&Side, &Board, &Pace)>,
    mut announce: MessageWriter<Announcement>,
) {
    for (on, mut position, mut flight) in &mut flying {
        let Ok((side, board, pace)) = boards.get(on.0) else { continue };
        if *pace == Pace::Instant {
            (flight.travelled, position.0) = (f64::INFINITY, flight.path.last_corner());
            continue;
        }
        let step = flight.travelled..flight.travelled + board.flight_per_tick();
        for Bounce { at, mirror, .. } in flight.path.bounces().filter(|bounce| step.contains(&bounce.distance)) {
            let glanced = mirror.map(|mirror| BoardEvent::MirrorStruck { at, mirror });
            announce.write(side.announces(glanced.unwrap_or(BoardEvent::OrbBounced { at })));
        }
        (flight.travelled, position.0) = (step.end, flight.path.point_at(step.end));
    }
}

pub(super) fn land(
    mut flying: Query<(Entity, &Orb, &OnBoard, &mut Position, &Flight)>,
    mut boards: Query<(&Side, &Board, &mut Phase, &mut Resolution)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, &Orb { id, piece }, on, mut position, flight) in &mut flying {
        let (true, Ok((side, board, mut phase, mut resolution))) = (flight.has_arrived(), boards.get_mut(on.0)) else {
            continue;
        };
        let orb = PlacedOrb { at: flight.path.end(), piece };
        (position.0, *phase, *resolution) = (orb.at, Phase::Resolving, Resolution::default());
        if flight.path.rest.is_none() {
            commands.entity(entity).despawn();
            announce.write(side.announces(BoardEvent::OrbSpent(orb)));
            continue;
        }
        commands.entity(entity).remove::<Flight>();
        resolution.arrivals.push(id);
        resolution.shocks.push(orb.at);
        resolution.news = Some(News::Landed);
        let near = resting.unordered(on.0).filter(|other| board.field.touches(other.at, orb.at));
        let touched = near.map(|other| (other.at.distance(orb.at), other.piece));
        let against = touched.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, piece)| piece);
        let (bounces, off_a_mirror) = flight.bounces();
        announce.write(side.announces(BoardEvent::OrbStopped { orb, against, bounces, off_a_mirror }));
    }
}
