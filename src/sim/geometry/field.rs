//! The measurements of a playing field and of its hexagonal grid.

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

const SQRT_3: f64 = 1.732_050_807_568_877_2;

/// Absorbs rounding where a distance is meant to be exactly on a limit.
pub(super) const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub width: f64,
    pub height: f64,
    /// Of every orb.
    pub radius: f64,
}

impl Default for Field {
    fn default() -> Self {
        Self { width: 512.0, height: 512.0, radius: 32.0 }
    }
}

impl Field {
    pub fn size(self) -> DVec2 {
        DVec2::new(self.width, self.height)
    }

    pub fn cannon(self) -> DVec2 {
        DVec2::new(self.width / 2.0, self.height - self.radius)
    }

    pub fn danger_line(self) -> f64 {
        self.height - 2.0 * self.radius
    }

    pub fn is_past_danger_line(self, centre: DVec2) -> bool {
        centre.y + self.radius > self.danger_line() + ROUNDING
    }

    /// From 0, for an orb centred three rows or more above the danger line, to 1 for one that is on it. `None` past it.
    #[inline]
    pub fn danger_at(self, y: f64) -> Option<f64> {
        let rows_spare = (self.danger_line() - self.radius - y) / self.row_height();
        let nearness = (1.0 - rows_spare / 3.0).max(0.0);
        (!self.is_past_danger_line(DVec2::Y * y)).then_some(nearness * nearness)
    }

    pub fn contains(self, point: DVec2) -> bool {
        (0.0..=self.width).contains(&point.x) && (0.0..=self.height).contains(&point.y)
    }

    pub fn row_height(self) -> f64 {
        self.radius * SQRT_3
    }

    /// Typed coordinates are never exactly `2r` apart, and an orb that looks as if it touches must count.
    fn slack(self) -> f64 {
        self.radius / 4.0 + ROUNDING
    }

    /// Centres at most this far apart touch.
    pub fn touch_distance(self) -> f64 {
        2.0 * self.radius + self.slack()
    }

    #[inline]
    pub fn touches(self, one: DVec2, other: DVec2) -> bool {
        one.distance_squared(other) <= self.touch_distance() * self.touch_distance()
    }

    /// Centres closer than this overlap.
    pub fn overlap_distance(self) -> f64 {
        2.0 * self.radius - self.slack()
    }

    pub fn touches_ceiling(self, centre: DVec2, ceiling: f64) -> bool {
        centre.y - self.radius <= ceiling + self.slack()
    }

    pub fn touches_wall(self, centre: DVec2) -> bool {
        centre.x.min(self.width - centre.x) - self.radius <= self.slack()
    }

    /// The grid as a level starts.
    pub fn grid(self) -> Grid {
        Grid { field: self, ceiling: 0.0, shifted: false }
    }
}

/// Where a shot comes to rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    /// Exactly where it first makes contact.
    #[default]
    #[serde(alias = "free", alias = "FREE")]
    Free,
    /// In the nearest empty cell.
    #[serde(alias = "grid", alias = "GRID")]
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// The cells that hang from the ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub field: Field,
    pub ceiling: f64,
    /// The even rows are the indented ones, as they are after a new row has been pushed in on top.
    pub shifted: bool,
}

impl Grid {
    fn indent(self, row: usize) -> f64 {
        if (row % 2 == 1) != self.shifted { self.field.radius } else { 0.0 }
    }

    /// How many cells of this row lie wholly between the walls.
    pub fn columns(self, row: usize) -> usize {
        ((self.field.width - self.indent(row)) / (2.0 * self.field.radius) + ROUNDING) as usize
    }

    pub fn row(self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.columns(row)).map(move |column| Cell { row, column })
    }

    pub fn centre(self, cell: Cell) -> DVec2 {
        let radius = self.field.radius;
        DVec2::new(
            radius + 2.0 * radius * cell.column as f64 + self.indent(cell.row),
            self.ceiling + radius + cell.row as f64 * self.field.row_height(),
        )
    }

    /// The nearest cell whose centre is `acceptable`. A tie goes to the upper, then the left one.
    ///
    /// Rows go on below the field, so the search ends as long as some low cell is acceptable.
    pub fn nearest(self, point: DVec2, acceptable: impl Fn(DVec2) -> bool) -> Cell {
        let (radius, row_height) = (self.field.radius, self.field.row_height());
        let mut reach = 2.0 * radius;
        loop {
            let span =
                |middle: f64, pitch: f64| ((middle - reach) / pitch) as usize..=((middle + reach) / pitch) as usize;
            let mut best: Option<(f64, Cell)> = None;
            for row in span(point.y - self.ceiling - radius, row_height) {
                let columns = span(point.x - radius - self.indent(row), 2.0 * radius);
                for column in columns.take_while(|&column| column < self.columns(row)) {
                    let cell = Cell { row, column };
                    let distance = self.centre(cell).distance_squared(point);
                    let to_beat = best.map_or(reach * reach, |(nearest, _)| nearest - ROUNDING);
                    if distance < to_beat && acceptable(self.centre(cell)) {
                        best = Some((distance, cell));
                    }
                }
            }
            match best {
                Some((_, cell)) => return cell,
                None => reach *= 2.0,
            }
        }
    }
}
