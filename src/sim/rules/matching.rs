//! Pops the landed orb and all of its colour that chain to it.

use bevy::ecs::prelude::*;

use super::{Announcement, Board, BoardEvent, Orb, Phase, Position, RestingOrbs, Side, Tally, scoring};
use crate::sim::geometry::Contacts;
use crate::sim::level::{OrbColor, PlacedOrb};

/// The orbs that chain through their colour to an orb that rests, or would rest, as `landed`.
pub fn chain_of(landed: PlacedOrb, contacts: &Contacts, colors: &[OrbColor]) -> Vec<usize> {
    contacts.chained_to([landed.at], |orb| colors[orb] == landed.color)
}

/// Whether a chain of this many orbs pops.
pub fn is_match(orbs: usize) -> bool {
    orbs >= 3
}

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
        let mut matched = chain_of(PlacedOrb { at, color: landed.color }, &contacts, &resting.colors);
        if is_match(matched.len()) {
            matched.sort_unstable();
            let mut orbs = resting.remove(&matched, &mut commands);
            orbs.sort_by(|a, b| a.at.distance_squared(at).total_cmp(&b.at.distance_squared(at)));
            let points = scoring::for_pop(orbs.len());
            tally.score += points;
            phase.count_cleared(orbs.len());
            announce.write(side.announces(BoardEvent::ColorMatched { orbs, points }));
        }
    }
}
