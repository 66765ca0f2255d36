//! Lines and arcs of touching orbs.

use bevy::math::DVec2;

use super::shaping::mirror_axis;
use super::shaping::{between_walls, cell_at, mirrored, tidy};
use crate::sim::geometry::Field;
use crate::sim::level::{Level, MOST_ORBS};
use crate::sim::piece::{Piece, PlacedOrb};

/// The path is followed in steps of this many radii.
const STEP: f64 = 0.25;

#[derive(Clone, Copy)]
pub struct Figure {
    pub from: DVec2,
    pub to: DVec2,
    /// How far its middle is from the straight line, to one side or the other.
    pub bulge: f64,
    pub on_grid: bool,
}

impl Figure {
    /// Makes it bulge as far as `point` is to its side.
    pub fn bend_to(&mut self, point: DVec2) {
        self.bulge = (self.to - self.from).normalize_or_zero().perp_dot(point - self.from);
    }

    /// A path that would leave the field runs along its wall.
    fn path(self, field: Field) -> impl Iterator<Item = DVec2> {
        let chord = self.to - self.from;
        let half_sweep = 2.0 * (2.0 * self.bulge).atan2(chord.length());
        let is_straight = half_sweep.sin().abs() < 1e-6;
        let length = chord.length() * if is_straight { 1.0 } else { half_sweep / half_sweep.sin() };
        let steps = (length / (STEP * field.radius)).ceil().clamp(1.0, 8.0 * MOST_ORBS as f64);
        (0..=steps as u32).map(move |step| {
            let share = f64::from(step) / steps;
            let reach = if is_straight { share } else { (share * half_sweep).sin() / half_sweep.sin() };
            between_walls(field, self.from + reach * DVec2::from_angle((1.0 - share) * half_sweep).rotate(chord))
        })
    }

    /// From its start on. Each touches the one before it.
    pub fn centres(self, field: Field) -> Vec<DVec2> {
        let (mut centres, pitch) = (Vec::<DVec2>::new(), 2.0 * field.radius);
        for point in self.path(field) {
            if self.on_grid {
                let cell = field.grid().centre(cell_at(field, point));
                // A cell whose two neighbours on the path touch each other would only thicken it.
                if centres.iter().nth_back(1).is_some_and(|before| before.distance(cell) <= field.touch_distance()) {
                    centres.pop();
                }
                centres.extend((centres.last() != Some(&cell)).then_some(cell));
            } else if let Some(&last) = centres.last() {
                let is_far_enough = last.distance(point) >= 0.999 * pitch;
                let next = || tidy(field, between_walls(field, last + pitch * (point - last).normalize()));
                centres.extend(is_far_enough.then(next));
            } else {
                centres.push(tidy(field, point));
            }
        }
        centres
    }

    /// An orb that is just where one would go is replaced, and any other that is in the way stays.
    pub fn paint(self, level: &mut Level, piece: Piece, with_twin: bool) {
        let (field, centres) = (level.field, self.centres(level.field));
        let axis = mirror_axis(level);
        let twins = centres.iter().filter(|_| with_twin).map(|&at| (tidy(field, mirrored(axis, at)), piece.flipped()));
        for (at, piece) in centres.iter().map(|&at| (at, piece)).chain(twins) {
            match level.orbs.iter().position(|orb| orb.at.distance(at) < field.overlap_distance()) {
                Some(orb) if level.orbs[orb].at.distance(at) < field.radius / 4.0 => level.orbs[orb].piece = piece,
                None if level.orbs.len() < MOST_ORBS => level.orbs.push(PlacedOrb { at, piece }),
                _ => {}
            }
        }
    }
}
