//! The loaded and the next orb, drawn by the game's seed from the colours on the board.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Announcement, BoardEvent, Phase, RestingOrbs, Side};
use crate::sim::level::OrbColor;
use crate::sim::rng::SeededRng;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Queue {
    pub loaded: OrbColor,
    pub next: OrbColor,
    #[serde(rename = "dice")]
    rng: SeededRng,
}

/// Each colour that occurs, once, in number order.
fn palette(colors: impl IntoIterator<Item = OrbColor>) -> Vec<OrbColor> {
    let mut present = [false; 8];
    for color in colors {
        present[color.number()] = true;
    }
    OrbColor::ALL.into_iter().filter(|color| present[color.number()]).collect()
}

impl Queue {
    pub(super) fn new(seed: u64, on_board: impl IntoIterator<Item = OrbColor> + Clone) -> Self {
        let mut queue = Self { loaded: OrbColor::Red, next: OrbColor::Red, rng: SeededRng::new(seed) };
        queue.advance(on_board.clone());
        queue.advance(on_board);
        queue
    }

    /// Gives up the loaded orb, and draws a new next one.
    pub(super) fn advance(&mut self, on_board: impl IntoIterator<Item = OrbColor>) -> OrbColor {
        let fired = std::mem::replace(&mut self.loaded, self.next);
        let palette = palette(on_board);
        if !palette.is_empty() {
            self.next = self.rng.pick(&palette);
        }
        fired
    }
}

pub(super) fn redraw_missing_colors(
    mut boards: Query<(Entity, &Side, &Phase, &mut Queue)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (board, side, _, mut queue) in boards.iter_mut().filter(|(_, _, phase, _)| phase.has_landed()) {
        let palette = palette(resting.unordered(board).map(|orb| orb.color));
        if !palette.contains(&queue.loaded) {
            queue.loaded = queue.rng.pick(&palette);
            announce.write(side.announces(BoardEvent::NextColorDecided(queue.loaded)));
        }
        if !palette.contains(&queue.next) {
            queue.next = queue.rng.pick(&palette);
        }
    }
}
