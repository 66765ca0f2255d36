//! Boards made from a seed, for Endless and for matches.

use std::sync::Arc;

use super::{Feed, Level};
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

    /// Of plain orbs from wall to wall, as Endless was under the first three versions of the rules.
    pub(crate) fn full_grid(seed: u64) -> Self {
        Self::dealt("Endless", Field { width: 528.0, height: 672.0, radius: 24.0 }, 5, 4, seed)
    }

    /// The board of a round: plain orbs on a grid, unless there is a feed.
    pub(crate) fn versus(feed: Option<Arc<Feed>>, seed: u64) -> Self {
        match feed {
            Some(feed) => Self::fed("Versus", Field { width: 400.0, height: 640.0, radius: 20.0 }, 4, feed, seed),
            None => Self::dealt("Versus", Field { width: 512.0, height: 768.0, radius: 32.0 }, 5, 6, seed),
        }
    }

    /// So many rows of the feed's first stage, and one of its machines.
    pub(crate) fn fed(name: &str, field: Field, rows: usize, feed: Arc<Feed>, seed: u64) -> Self {
        let (mut rng, stage) = (SeededRng::new(!seed), feed.stage(0));
        let mut orbs: Vec<_> = (0..rows).flat_map(|row| stage.deal_row(field.grid(), row, &mut rng)).collect();
        orbs.extend(stage.hang_machine(field, &orbs, &mut rng));
        Self { name: name.into(), field, seed: Some(seed), orbs, feed: Some(feed), ..Self::default() }
    }
}
