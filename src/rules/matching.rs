//! Pops the landed orb and all of its colour that chain to it.

use bevy::ecs::prelude::*;

use super::{Announcement, Board, Happening, Orb, Phase, Position, RestingOrbs, Side, Tally, scoring};
use crate::geometry::Contacts;

pub const SMALLEST_MATCH: usize = 3;

pub(super) fn pop_matches(
    mut boards: Query<(Entity, &Side, &Board, &mut Phase, &mut Tally)>,
    orbs: Query<(&Orb, &Position)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, mut phase, mut tally) in &mut boards {
        let Phase::Landed { orb, .. } = *phase else { continue };
        let Ok((landed, &Position(at))) = orbs.get(orb) else { continue };
        let resting = resting.on(entity);
        let contacts = Contacts::new(board.field, &resting.centres);
        let mut matched = contacts.chained_to([at], |orb| resting.colors[orb] == landed.color);
        if matched.len() >= SMALLEST_MATCH {
            matched.sort_unstable();
            let mut orbs = resting.remove(&matched, &mut commands);
            orbs.sort_by(|a, b| a.at.distance_squared(at).total_cmp(&b.at.distance_squared(at)));
            let points = scoring::for_pop(orbs.len());
            tally.score += points;
            phase.count_cleared(orbs.len());
            announce.write(side.announces(Happening::ColorMatched { orbs, points }));
        }
    }
}
