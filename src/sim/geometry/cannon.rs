//! The places on the floor where a cannon can stand.

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::Field;

/// Of the field's width, from the middle to each cannon of a pair.
const OFF_CENTRE: f64 = 0.2;

/// A board has one in the middle, or in co-op one on each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cannon {
    #[default]
    Middle,
    Left,
    Right,
}

impl Cannon {
    /// In the order of their players' seats.
    pub const PAIR: [Self; 2] = [Self::Left, Self::Right];

    /// Its place among its board's cannons.
    pub fn index(self) -> usize {
        usize::from(self == Self::Right)
    }

    /// Where its shots start.
    pub fn pivot(self, field: Field) -> DVec2 {
        let offset = DVec2::X * (OFF_CENTRE * field.width).min(field.width / 2.0 - field.radius);
        match self {
            Self::Middle => field.cannon(),
            Self::Left => field.cannon() - offset,
            Self::Right => field.cannon() + offset,
        }
    }
}
