//! Boards made from a seed, for the endless, daily and versus games.

use std::num::NonZeroU32;

use super::Level;
use crate::sim::geometry::{Field, Grid, Landing};
use crate::sim::piece::{OrbColor, PlacedOrb};
use crate::sim::rng::SeededRng;

/// The order in which colours join a generated game: those most unlike the others come first.
pub const JOINING_ORDER: [OrbColor; 8] = {
    use OrbColor::*;
    [Red, Yellow, Blue, Green, White, Purple, Teal, Orange]
};

/// One full row in short runs of colour, since pairs are what a player can use.
pub fn deal_row(grid: Grid, row: usize, colors: usize, rng: &mut SeededRng) -> Vec<PlacedOrb> {
    let mut color = rng.pick(&JOINING_ORDER[..colors]);
    let cells = grid.row(row).map(|cell| {
        if rng.below(3) > 0 {
            color = rng.pick(&JOINING_ORDER[..colors]);
        }
        PlacedOrb::plain(grid.centre(cell), color)
    });
    cells.collect()
}

impl Level {
    fn dealt(name: &str, field: Field, rows: usize, colors: usize, seed: u64) -> Self {
        // The queue draws from the same seed, and must not echo the board.
        let mut rng = SeededRng::new(!seed);
        let orbs = (0..rows).flat_map(|row| deal_row(field.grid(), row, colors, &mut rng)).collect();
        Self { name: name.into(), field, landing: Landing::Grid, seed: Some(seed), orbs, ..Self::default() }
    }

    pub(crate) fn endless(seed: u64) -> Self {
        Self::dealt("Endless", Field { width: 528.0, height: 672.0, radius: 24.0 }, 5, 4, seed)
    }

    pub(crate) fn versus(seed: u64) -> Self {
        Self::dealt("Versus", Field { width: 512.0, height: 768.0, radius: 32.0 }, 5, 6, seed)
    }

    /// A mirrored board with a ragged lower edge. Nothing has checked that it can be won.
    pub(crate) fn daily_candidate(name: &str, seed: u64) -> Self {
        let field = Field { width: 528.0, height: 624.0, radius: 24.0 };
        let (middle, mut rng) = (field.width / 2.0, SeededRng::new(seed.rotate_left(32)));
        let mut level = Self::dealt(name, field, 8, 5, seed);
        let depths: Vec<f64> = (0..6).map(|_| (4 + rng.below(5)) as f64 * field.row_height()).collect();
        level.orbs.retain(|orb| orb.at.x <= middle && orb.at.y < depths[(orb.at.x / (2.0 * field.radius)) as usize]);
        let mirrored: Vec<_> = (level.orbs.iter().filter(|orb| orb.at.x < middle))
            .map(|orb| PlacedOrb { at: orb.at.with_x(field.width - orb.at.x), ..*orb })
            .collect();
        level.orbs.extend(mirrored);
        level.drop_every = NonZeroU32::new(12);
        level
    }
}
