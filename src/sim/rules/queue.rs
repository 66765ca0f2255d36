//! The orbs to come: drawn by the game's seed from the colours on the board, or given by the level.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Announcement, BoardEvent, Cannons, Phase, RestingOrbs, Side};
use crate::sim::geometry::Cannon;
use crate::sim::level::{Level, OrbColor, Piece};
use crate::sim::rng::SeededRng;

/// Only a queue that is given runs out.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Queue {
    pub loaded: Option<OrbColor>,
    pub next: Option<OrbColor>,
    /// What follows those two, in a queue that is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub later: Option<Vec<OrbColor>>,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
}

/// Each colour that occurs, once, in number order.
fn palette(pieces: impl IntoIterator<Item = Piece>) -> Vec<OrbColor> {
    let mut present = [false; 8];
    for color in pieces.into_iter().filter_map(Piece::color) {
        present[color.number()] = true;
    }
    OrbColor::ALL.into_iter().filter(|color| present[color.number()]).collect()
}

impl Queue {
    pub(super) fn new(level: &Level, seed: u64) -> Self {
        let later = (!level.queue.is_empty()).then(|| level.queue.clone());
        let mut queue = Self { loaded: None, next: None, later, rng: SeededRng::new(seed) };
        for _ in 0..2 {
            queue.advance(level.orbs.iter().map(|orb| orb.piece));
        }
        queue
    }

    /// All the orbs still to come, loaded first, where the level gives them.
    pub fn given(&self) -> Option<Vec<OrbColor>> {
        Some(self.loaded.into_iter().chain(self.next).chain(self.later.clone()?).collect())
    }

    /// Each colour that can be fired now, and whether it has to be swapped in.
    pub fn choices(&self) -> impl Iterator<Item = (bool, OrbColor)> + use<> {
        let other = self.next.filter(|_| self.next != self.loaded);
        self.loaded.map(|color| (false, color)).into_iter().chain(other.map(|color| (true, color)))
    }

    /// Gives up the loaded orb, and takes or draws a new next one.
    pub(super) fn advance(&mut self, on_board: impl IntoIterator<Item = Piece>) -> Option<OrbColor> {
        let fired = std::mem::replace(&mut self.loaded, self.next);
        self.next = match &mut self.later {
            Some(later) => (!later.is_empty()).then(|| later.remove(0)),
            None => self.draw(&palette(on_board)).or(self.next),
        };
        fired
    }

    fn draw(&mut self, palette: &[OrbColor]) -> Option<OrbColor> {
        (!palette.is_empty()).then(|| self.rng.pick(palette))
    }
}

pub(super) fn redraw_missing_colors(
    mut boards: Query<(Entity, &Side, &Phase, Cannons)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (board, side, phase, mut cannons) in &mut boards {
        if !phase.is_resolving() || cannons.queue(Cannon::Middle).later.is_some() {
            continue;
        }
        let palette = palette(resting.unordered(board).map(|orb| orb.piece));
        let is_missing = |color: Option<OrbColor>| color.is_some_and(|color| !palette.contains(&color));
        for &cannon in cannons.all() {
            let queue = cannons.queue(cannon);
            if is_missing(queue.loaded)
                && let Some(color) = queue.draw(&palette)
            {
                queue.loaded = Some(color);
                announce.write(side.announces(BoardEvent::NextColorDecided(color)));
            }
            if is_missing(queue.next) {
                queue.next = queue.draw(&palette).or(queue.next);
            }
        }
    }
}
