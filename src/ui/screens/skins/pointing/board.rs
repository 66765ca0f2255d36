//! A sheet that is being pointed at: the part of it that is in sight, its shapes, and those that are chosen.

use bevy::prelude::*;

use crate::formats::skin::Area;
use crate::view::Picture;

pub const MOST_ZOOM: u32 = 16;
/// Of columns, and of rows.
pub const MOST_CELLS: u32 = 32;
const MOST_FRAMES: usize = 64;

pub struct Board {
    pub file: String,
    pub picture: Picture,
    /// Of the file, as are all lengths here.
    pub size: Vec2,
    /// What a click chooses: the shapes that were found, or the cells of a grid.
    pub shapes: Vec<Area>,
    /// In the order of their frames.
    pub chosen: Vec<Area>,
    /// The rectangle that was last dragged, and its columns and rows.
    pub dragged: Option<Area>,
    pub grid: UVec2,
    found: Vec<Area>,
    pub zoom: u32,
    pub centre: Vec2,
}

pub fn rect_of(area: Area) -> Rect {
    Rect::new(area.x as f32, area.y as f32, area.right() as f32, area.bottom() as f32)
}

impl Board {
    pub fn new(file: String, picture: Picture, size: Vec2, found: Vec<Area>) -> Self {
        Self {
            file,
            picture,
            size,
            shapes: found.clone(),
            found,
            chosen: Vec::new(),
            dragged: None,
            grid: UVec2::ONE,
            zoom: 1,
            centre: size / 2.0,
        }
    }

    /// The part that is in sight in this room, and the interface units to a pixel.
    pub fn view(&self, room: Vec2) -> (Rect, f32) {
        let scale = (room / self.size).min_element() * self.zoom as f32;
        let half = (room / scale).min(self.size) / 2.0;
        (Rect::from_center_half_size(self.centre.clamp(half, (self.size - half).max(half)), half), scale)
    }

    /// Chooses the smallest shape there as a further frame, or lets go of one that is chosen.
    pub fn click(&mut self, at: Vec2) {
        let is_hit = |area: &&Area| rect_of(**area).contains(at);
        let hit = self
            .chosen
            .iter()
            .find(is_hit)
            .or_else(|| self.shapes.iter().filter(is_hit).min_by_key(|area| area.pixels()));
        match hit.copied() {
            Some(area) if self.chosen.contains(&area) => self.chosen.retain(|other| *other != area),
            Some(area) if self.chosen.len() < MOST_FRAMES => self.chosen.push(area),
            _ => {}
        }
        if self.zoom == 1 {
            self.centre = at;
        }
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let whole = Rect::from_corners(from, to).intersect(Rect::from_corners(Vec2::ZERO, self.size));
        let (corner, size) = (whole.min.round().as_uvec2(), (whole.max.round() - whole.min.round()).as_uvec2());
        if size.min_element() > 0 {
            self.dragged = Some((corner.x, corner.y, size.x, size.y).into());
            self.lay_grid(self.grid);
        }
    }

    /// Over the rectangle that was dragged, or else the whole sheet. With one cell, that rectangle is chosen.
    pub fn lay_grid(&mut self, grid: UVec2) {
        let area = self.dragged.unwrap_or((0, 0, self.size.x as u32, self.size.y as u32).into());
        self.grid = grid.clamp(UVec2::ONE, UVec2::new(area.width, area.height).min(UVec2::splat(MOST_CELLS)));
        (self.shapes, self.chosen) = match self.grid {
            UVec2::ONE => (self.found.clone(), Vec::from_iter(self.dragged)),
            UVec2 { x, y } => (area.cells(x, y).collect(), Vec::new()),
        };
    }

    /// The place among the shapes of the one that was last chosen.
    pub fn place(&self) -> Option<usize> {
        self.shapes.iter().position(|shape| Some(shape) == self.chosen.last())
    }

    /// For keys and pads.
    pub fn step(&mut self, way: i32) {
        let next =
            self.place().map_or(way.min(0), |place| place as i32 + way).checked_rem_euclid(self.shapes.len() as i32);
        self.chosen = Vec::from_iter(next.map(|place| self.shapes[place as usize]));
        self.centre = self.chosen.first().map_or(self.centre, |&area| rect_of(area).center());
    }
}
