//! Drops every orb that nothing holds, and takes away every anchor that holds nothing.

use bevy_ecs::prelude::*;

use super::resolution::News;
use super::{Announcement, Board, BoardEvent, Ceiling, Phase, Resolution, RestingOrbs, Side, Tally, scoring};
use crate::sim::geometry::Contacts;
use crate::sim::piece::{bare_anchors, unheld};

pub(super) fn drop_suspended(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &Phase, &mut Resolution, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, ceiling, phase, mut resolution, mut tally) in &mut boards {
        // A cluster turns whole, with its anchor, so a turn by itself leaves everything held.
        let has_only_turned = resolution.follows_turn && resolution.removed == 0 && board.charms.is_empty();
        if !phase.is_resolving() || has_only_turned {
            continue;
        }
        let resting = resting.on(entity);
        let contacts = Contacts::new(board.field, &resting.centres);
        let suspended = unheld(&contacts, &resting.pieces, ceiling.y, |_| true);
        if !suspended.is_empty() {
            let orbs = resting.remove(&suspended, &mut resolution, &mut commands);
            let points = scoring::for_drop(orbs.len());
            tally.score += points;
            resolution.news = (!board.charms.is_empty()).then(|| News::Fell(orbs.clone()));
            announce.write(side.announces(BoardEvent::ClusterDropped { orbs, points }));
        }
        // What touches an anchor is held by it, so the drop has made none bare.
        let bare = bare_anchors(&contacts, &resting.pieces);
        if !bare.is_empty() {
            let anchors = resting.remove(&bare, &mut resolution, &mut commands);
            announce.write(side.announces(BoardEvent::AnchorsVanished(anchors)));
        }
    }
}
