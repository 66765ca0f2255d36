//! The grid pack, as Frozen Bubble writes it: rows of 8 and 7 cells, and a blank line between levels.

use std::num::NonZeroU32;

use super::Level;
use super::pack::Draft;
use crate::sim::geometry::{Field, Landing};
use crate::sim::piece::OrbColor::{self, Blue, Green, Orange, Purple, Red, Teal, White, Yellow};
use crate::sim::piece::PlacedOrb;
use crate::text::{LineError, Typed, excerpt, say};

const FIELD: Field = Field { width: 512.0, height: 768.0, radius: 32.0 };
const COLOR_BY_DIGIT: [OrbColor; 8] = [Teal, White, Blue, Green, Yellow, Purple, Red, Orange];

pub(super) fn parse(text: &Typed, draft: &mut Draft) -> Result<(), LineError> {
    let mut row = 0;
    for (line, cells) in text.lines() {
        if cells.is_empty() {
            row = 0;
            continue;
        }
        if row == 0 {
            let level = Level {
                name: format!("Level {}", draft.levels.len() + 1),
                field: FIELD,
                landing: Landing::Grid,
                drop_every: NonZeroU32::new(9),
                ..Level::default()
            };
            draft.begin_level(line, level)?;
        }
        if let Err(error) = parse_row(line, row, cells, draft) {
            draft.spoil(error);
        }
        row += 1;
    }
    Ok(())
}

fn parse_row(line: usize, row: usize, cells: &str, draft: &mut Draft) -> Result<(), LineError> {
    let grid = FIELD.grid();
    let (wanted, found) = (grid.columns(row), cells.split_whitespace().count());
    if found != wanted {
        return Err(LineError::new(line, say!("read-row-length", wanted = wanted, found = found.to_string())));
    }
    for (cell, word) in grid.row(row).zip(cells.split_whitespace()).filter(|&(_, word)| word != "-") {
        let color = word
            .parse()
            .ok()
            .and_then(|digit: usize| COLOR_BY_DIGIT.get(digit))
            .ok_or_else(|| LineError::new(line, say!("read-unknown-cell", word = excerpt(word, 24))))?;
        draft.place(line, PlacedOrb::plain(grid.centre(cell), *color))?;
    }
    Ok(())
}
