//! Pops an orb that has landed or turned into place, and all of its colour that chain to it.

use bevy_ecs::prelude::*;

use super::resolution::News;
use super::{Announcement, Board, BoardEvent, Phase, Resolution, RestingOrbs, Side, Tally, scoring};
use crate::sim::geometry::Contacts;
use crate::sim::piece::{chain_of, colors_to_match, is_match};

/// Matches that come in one tick are all judged on the same board, so a prism counts for each that reaches it.
pub(super) fn pop_matches(
    mut boards: Query<(Entity, &Side, &Board, &Phase, &mut Resolution, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, phase, mut resolution, mut tally) in &mut boards {
        if !phase.is_resolving() || resolution.arrivals.is_empty() {
            continue;
        }
        // Most shots touch nothing of their colour.
        if let [id] = resolution.arrivals[..]
            && let Some((own, at)) = resting.each(entity).find(|(orb, _)| orb.id == id)
            && let Some(color) = own.piece.color()
            && resting.unordered(entity).filter(|orb| board.field.touches(orb.at, at) && orb.piece.joins(color)).count()
                == 1
        {
            resolution.arrivals.clear();
            resolution.news = None;
            continue;
        }
        let resting = resting.on(entity);
        let contacts = Contacts::new(board.field, &resting.centres);
        let mut popped = vec![false; resting.centres.len()];
        let arrived =
            std::mem::take(&mut resolution.arrivals).into_iter().filter_map(|id| resting.ids.binary_search(&id).ok());
        let starts = arrived.flat_map(|orb| {
            colors_to_match(orb, &contacts, &resting.pieces).into_iter().map(move |color| (orb, color))
        });
        let mut all_popped = Vec::new();
        for (orb, color) in starts {
            let at = resting.centres[orb];
            let mut matched = chain_of(at, color, &contacts, &resting.pieces);
            if !is_match(matched.len()) || matched.iter().all(|&orb| popped[orb]) {
                continue;
            }
            matched.retain(|&orb| !std::mem::replace(&mut popped[orb], true));
            matched.sort_unstable();
            let mut orbs = resting.remove(&matched, &mut resolution, &mut commands);
            orbs.sort_by(|a, b| a.at.distance_squared(at).total_cmp(&b.at.distance_squared(at)));
            resolution.shocks.extend(orbs.iter().map(|orb| orb.at));
            let points = scoring::for_pop(orbs.len());
            tally.score += points;
            if !board.charms.is_empty() {
                all_popped.extend(&orbs);
            }
            announce.write(side.announces(BoardEvent::ColorMatched { color, orbs, points }));
        }
        resolution.news = (!all_popped.is_empty()).then_some(News::Popped(all_popped));
    }
}
