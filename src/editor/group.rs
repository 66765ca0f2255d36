//! Orbs and mirrors that are moved, turned and flipped as one rigid thing.

use std::f64::consts::PI;

use bevy::math::DVec2;

use super::shaping::{ROUNDING, between_walls, hundredths, shown_at, tidy};
use crate::sim::geometry::{Field, Mirror};
use crate::sim::piece::{OrbColor, Piece, PlacedOrb};

/// In radians. Only a sixth of a circle takes every cell to a cell.
const TURN_ON_GRID: f64 = PI / 3.0;
const TURN_OFF_GRID: f64 = PI / 12.0;

#[derive(Clone, Default)]
pub struct Group {
    pub orbs: Vec<PlacedOrb>,
    pub mirrors: Vec<Mirror>,
}

/// The shift that takes each cell so many rows down and columns along.
pub fn grid_shift(field: Field, rows: f64, columns: f64) -> DVec2 {
    DVec2::new((2.0 * columns + rows.rem_euclid(2.0)) * field.radius, rows * field.row_height())
}

impl Group {
    pub fn is_empty(&self) -> bool {
        self.orbs.is_empty() && self.mirrors.is_empty()
    }

    pub fn centres(&self) -> Vec<DVec2> {
        self.orbs.iter().map(|orb| orb.at).collect()
    }

    fn ends(&self) -> impl Iterator<Item = DVec2> {
        self.mirrors.iter().flat_map(|mirror| [mirror.from, mirror.to])
    }

    /// The top left and bottom right of its centres and ends.
    pub fn corners(&self) -> [DVec2; 2] {
        let points = self.centres().into_iter().chain(self.ends());
        points.fold([DVec2::MAX, DVec2::MIN], |[least, most], point| [least.min(point), most.max(point)])
    }

    fn mapped(&self, change: impl Fn(DVec2) -> DVec2) -> Self {
        Self {
            orbs: self.orbs.iter().map(|&orb| PlacedOrb { at: change(orb.at), ..orb }).collect(),
            mirrors: self.mirrors.iter().map(|mirror| mirror.mapped(&change)).collect(),
        }
    }

    /// The least and the greatest shift that leave it between the walls and its orbs above the danger line.
    pub fn leeway(&self, field: Field) -> [DVec2; 2] {
        let for_orbs = [DVec2::splat(field.radius), DVec2::new(field.width, field.danger_line()) - field.radius];
        let orbs = self.orbs.iter().map(|orb| for_orbs.map(|limit| limit - orb.at));
        let each = orbs.chain(self.ends().map(|end| [-end, field.size() - end]));
        let [least, most] = each.fold([DVec2::MIN, DVec2::MAX], |all, one| [all[0].max(one[0]), all[1].min(one[1])]);
        [least - ROUNDING, most + ROUNDING]
    }

    /// Moved as nearly by `wanted` as the field allows, if there is room for it at all.
    pub fn shifted(&self, field: Field, on_grid: bool, wanted: DVec2) -> Option<Self> {
        let [least, most] = self.leeway(field);
        let near = wanted.max(least + ROUNDING).min(most - ROUNDING);
        let (row, column) = ((near.y / field.row_height()).round(), (near.x / (2.0 * field.radius)).round());
        let around = [0.0, -1.0, 1.0];
        let by_cells = around.map(|down| around.map(|along| grid_shift(field, row + down, column + along)));
        let shifts = if on_grid { by_cells.concat() } else { vec![near] };
        let allowed = shifts.into_iter().filter(|shift| shift.cmpge(least).all() && shift.cmple(most).all());
        let shift = allowed.min_by(|a, b| a.distance(near).total_cmp(&b.distance(near)))?;
        let mut moved = self.mapped(|point| point + shift);
        moved.orbs.iter_mut().for_each(|orb| orb.at = tidy(field, between_walls(field, orb.at)));
        moved.mirrors.iter_mut().for_each(|mirror| *mirror = mirror.mapped(|end| shown_at(field, hundredths(end))));
        Some(moved)
    }

    /// One step clockwise if `way` is 1. On the grid it turns about its most central orb.
    pub fn turned(&self, field: Field, on_grid: bool, way: f64) -> Option<Self> {
        let points: Vec<_> = if self.orbs.is_empty() { self.ends().collect() } else { self.centres() };
        let middle = points.iter().sum::<DVec2>() / points.len() as f64;
        let central = self.centres().into_iter().min_by_key(|at| (at.distance(middle) / ROUNDING).round() as u64);
        let pivot = central.filter(|_| on_grid).unwrap_or(middle);
        let turn = DVec2::from_angle(way * if on_grid { TURN_ON_GRID } else { TURN_OFF_GRID });
        self.mapped(|point| pivot + turn.rotate(point - pivot)).shifted(field, on_grid, DVec2::ZERO)
    }

    pub fn flipped(&self, field: Field, on_grid: bool) -> Option<Self> {
        let [least, most] = self.corners();
        let middle = least.x.midpoint(most.x);
        // With ties to even, a second flip is about the same line as the first.
        let on_a_cell = ((2.0 * middle / field.radius).round() / 2.0).round_ties_even() * field.radius;
        let axis = if on_grid { on_a_cell } else { middle };
        let mut flipped = self.mapped(|point| point.with_x(2.0 * axis - point.x));
        flipped.orbs.iter_mut().for_each(|orb| orb.piece = orb.piece.flipped());
        flipped.shifted(field, on_grid, DVec2::ZERO)
    }

    /// Stars stay stars, and a piece with no colour stays as it is.
    pub fn recolored(&self, color: OrbColor) -> Self {
        let mut group = self.clone();
        for orb in group.orbs.iter_mut().filter(|orb| orb.piece.color().is_some()) {
            orb.piece = if orb.piece.is_star() { Piece::Star(color) } else { Piece::Plain(color) };
        }
        group
    }
}
