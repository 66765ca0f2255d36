//! The orbs to come: drawn by the game's seed from the colours on the board, or given by the level.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Announcement, BoardEvent, Cannons, Phase, RestingOrbs, Satchel, Side};
use crate::sim::geometry::Cannon;
use crate::sim::level::Level;
use crate::sim::piece::{OrbColor, Piece, colors_among};
use crate::sim::rng::SeededRng;

/// Only a queue that is given runs out.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Queue {
    pub loaded: Option<Piece>,
    pub next: Option<Piece>,
    /// What follows those two, in a queue that is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub later: Option<Vec<Piece>>,
    #[serde(rename = "dice")]
    pub(super) rng: SeededRng,
    #[serde(default, skip_serializing_if = "Satchel::is_empty")]
    pub satchel: Satchel,
}

impl Queue {
    pub(super) fn new(level: &Level, seed: u64) -> Self {
        let later = (!level.queue.is_empty()).then(|| level.queue.clone());
        let satchel = Satchel { orbs: level.satchel.clone(), drawn: None };
        let mut queue = Self { loaded: None, next: None, later, rng: SeededRng::new(seed), satchel };
        for _ in 0..2 {
            queue.advance(level.orbs.iter().map(|orb| orb.piece));
        }
        queue
    }

    /// All the orbs still to come, loaded first, where the level gives them.
    pub fn given(&self) -> Option<Vec<Piece>> {
        Some(self.loaded.into_iter().chain(self.next).chain(self.later.clone()?).collect())
    }

    /// Each orb that can be fired now, and whether it has to be swapped in.
    pub fn choices(&self) -> impl Iterator<Item = (bool, Piece)> + use<> {
        let other = self.next.filter(|_| self.next != self.loaded);
        self.loaded.map(|piece| (false, piece)).into_iter().chain(other.map(|piece| (true, piece)))
    }

    /// Gives up the loaded orb, and takes or draws a new next one.
    pub(super) fn advance(&mut self, on_board: impl IntoIterator<Item = Piece>) -> Option<Piece> {
        let fired = std::mem::replace(&mut self.loaded, self.next);
        self.next = match &mut self.later {
            Some(later) => (!later.is_empty()).then(|| later.remove(0)),
            None => self.draw(&colors_among(on_board)).or(self.next),
        };
        fired
    }

    /// A queue that is given gets so many more of `piece` at its end, or loses so many from there.
    pub(super) fn lengthen(&mut self, by: i32, piece: Piece) {
        if let Some(mut given) = self.given() {
            given.resize(given.len().saturating_add_signed(by as isize), piece);
            let mut given = given.into_iter();
            (self.loaded, self.next, self.later) = (given.next(), given.next(), Some(given.collect()));
        }
    }

    fn draw(&mut self, palette: &[OrbColor]) -> Option<Piece> {
        (!palette.is_empty()).then(|| Piece::Plain(self.rng.pick(palette)))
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
        let palette = colors_among(resting.unordered(board).map(|orb| orb.piece));
        let is_missing = |orb: Option<Piece>| orb.and_then(Piece::color).is_some_and(|color| !palette.contains(&color));
        for &cannon in cannons.all() {
            let queue = cannons.queue(cannon);
            if is_missing(queue.loaded)
                && let Some(piece) = queue.draw(&palette)
            {
                queue.loaded = Some(piece);
                announce.write(side.announces(BoardEvent::NextColorDecided(piece)));
            }
            if is_missing(queue.next) {
                queue.next = queue.draw(&palette).or(queue.next);
            }
        }
    }
}
