//! Sets off each nova that has been touched, and those that its blast reaches.

use std::collections::VecDeque;
use std::mem::take;

use bevy_ecs::prelude::*;

use super::{Announcement, Board, BoardEvent, Phase, Resolution, RestingOrbs, Side, Tally, scoring};
use crate::sim::geometry::Contacts;
use crate::sim::piece::Piece;

impl Board {
    /// A blast takes every orb with a centre this near: two orbs out, with the slack of a touch.
    pub fn blast_reach(&self) -> f64 {
        2.0 * self.field.radius + self.field.touch_distance()
    }
}

pub(super) fn set_off_novas(
    mut boards: Query<(Entity, &Side, &Board, &Phase, &mut Resolution, &mut Tally)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    for (entity, side, board, phase, mut resolution, mut tally) in &mut boards {
        if !phase.is_resolving() {
            continue;
        }
        let (shocks, struck) = (take(&mut resolution.shocks), take(&mut resolution.struck_novas));
        let shocks = Contacts::new(board.field, &shocks);
        let is_shaken = |at| shocks.is_touching(at);
        if !resting.unordered(entity).any(|orb| orb.piece == Piece::Nova && (!struck.is_empty() || is_shaken(orb.at))) {
            continue;
        }
        let resting = resting.on(entity);
        let all = 0..resting.ids.len();
        let is_lit = |orb: usize| {
            resting.pieces[orb] == Piece::Nova
                && (struck.contains(&resting.ids[orb]) || is_shaken(resting.centres[orb]))
        };
        let mut doomed: Vec<bool> = all.clone().map(is_lit).collect();
        let mut lit: VecDeque<(usize, u32)> = all.clone().filter(|&orb| doomed[orb]).map(|orb| (orb, 0)).collect();

        while let Some((nova, depth)) = lit.pop_front() {
            let (at, mut blasted) = (resting.centres[nova], vec![nova]);
            for orb in all.clone().filter(|&orb| resting.centres[orb].distance(at) <= board.blast_reach()) {
                match resting.pieces[orb] {
                    piece if piece.is_anchor() || std::mem::replace(&mut doomed[orb], true) => {}
                    Piece::Nova => lit.push_back((orb, depth + 1)),
                    _ => blasted.push(orb),
                }
            }
            let orbs = resting.remove(&blasted, &mut resolution, &mut commands);
            let points = scoring::for_pop(orbs.len());
            tally.score += points;
            announce.write(side.announces(BoardEvent::NovaWentOff { at, depth, orbs, points }));
        }
    }
}
