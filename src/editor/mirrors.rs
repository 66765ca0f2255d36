//! Drawing, picking and moving mirrors.

use bevy::math::DVec2;

use super::shaping::{Placement, shown_at};
use crate::sim::geometry::{Field, Mirror};
use crate::sim::level::Level;

/// A mirror that is in the hand, by its index.
#[derive(Clone, Copy)]
pub struct Grip {
    pub mirror: usize,
    /// What is held: one end, or with both the whole of it.
    ends: [bool; 2],
    /// The mirror and the hand as it was picked up.
    first: Mirror,
    start: DVec2,
}

impl Placement {
    /// Where an end goes that is aimed at `point`. On the grid that is in steps of half a radius.
    pub fn mirror_end(self, field: Field, point: DVec2) -> DVec2 {
        let step = match self {
            Self::Grid => field.radius / 2.0,
            _ if field.radius < 8.0 => 0.25,
            _ => 1.0,
        };
        shown_at(field, (point / step).round() * step)
    }
}

/// A mirror outside the field is shown, and picked, at its edge.
pub fn shown(field: Field, mirror: Mirror) -> Mirror {
    mirror.mapped(|end| shown_at(field, end))
}

pub fn mirror_at(level: &Level, point: DVec2) -> Option<usize> {
    let distances = level.mirrors.iter().map(|&mirror| shown(level.field, mirror).distance(point)).enumerate();
    let under = distances.filter(|&(_, distance)| distance < level.field.radius);
    under.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

impl Grip {
    /// On the second end of a mirror that has just been begun.
    pub fn drawing(level: &Level, mirror: usize) -> Self {
        let first = level.mirrors[mirror];
        Self { mirror, ends: [false, true], first, start: first.to }
    }

    /// On an end of the mirror at `point` if that is near, and else on the whole of it.
    pub fn at(level: &Level, point: DVec2) -> Option<Self> {
        let mirror = mirror_at(level, point)?;
        let first = shown(level.field, level.mirrors[mirror]);
        let near = [first.from, first.to].map(|end| end.distance(point) < level.field.radius);
        Some(Self { mirror, ends: if near[0] == near[1] { [true; 2] } else { near }, first, start: point })
    }

    /// The mirror with the hand at `point`. It keeps its length while it is moved whole.
    pub fn moved(self, field: Field, placement: Placement, point: DVec2) -> Mirror {
        let Mirror { from, to } = self.first;
        let follow = |end: DVec2| placement.mirror_end(field, end + point - self.start);
        match self.ends {
            [true, false] => Mirror { from: follow(from), to },
            [false, true] => Mirror { from, to: follow(to) },
            _ => {
                let shift = (follow(from) - from).clamp(-from.min(to), field.size() - from.max(to));
                self.first.mapped(|end| shown_at(field, end + shift))
            }
        }
    }
}
