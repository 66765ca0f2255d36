//! Drops every orb that has no chain of touch to the ceiling.

use bevy::ecs::prelude::*;

use super::{Announcement, Board, BoardEvent, Ceiling, Phase, RestingOrbs, Side, Tally, scoring};
use crate::sim::geometry::Contacts;

/// Those of the `present` orbs that nothing holds, in index order.
pub fn unheld(contacts: &Contacts, ceiling: &Ceiling, present: impl Fn(usize) -> bool) -> Vec<usize> {
    contacts.suspended(ceiling.y, present)
}

pub(super) fn drop_suspended(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &mut Phase, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, ceiling, mut phase, mut tally) in &mut boards {
        if !phase.has_landed() {
            continue;
        }
        let resting = resting.on(entity);
        let suspended = unheld(&Contacts::new(board.field, &resting.centres), ceiling, |_| true);
        if !suspended.is_empty() {
            let orbs = resting.remove(&suspended, &mut commands);
            let points = scoring::for_drop(orbs.len());
            tally.score += points;
            phase.count_cleared(orbs.len());
            announce.write(side.announces(BoardEvent::ClusterDropped { orbs, points }));
        }
    }
}
