//! The cannon's aim, in whole tenths of a degree so that a shot can be stored and repeated exactly.

use std::fmt;

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use crate::text::{Phrase, say};

/// Tenths of a degree from straight up, positive to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Angle(i16);

impl Angle {
    pub const LIMIT_DEGREES: f64 = 80.0;
    const LIMIT: i16 = 800;

    /// The nearest angle that the cannon can reach.
    pub fn from_degrees(degrees: f64) -> Self {
        Self(((degrees * 10.0).round() as i16).clamp(-Self::LIMIT, Self::LIMIT))
    }

    /// The nearest reachable angle to a direction on the field.
    pub fn towards(offset: DVec2) -> Self {
        Self::from_degrees(libm::atan2(offset.x, -offset.y).to_degrees())
    }

    /// The whole range from left to right, `tenths` apart.
    pub fn sweep(tenths: usize) -> impl Iterator<Item = Self> {
        (-Self::LIMIT..=Self::LIMIT).step_by(tenths).map(Self)
    }

    pub fn degrees(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// A unit vector. `libm` gives the same bits on every platform, which the standard library does not promise.
    pub fn direction(self) -> DVec2 {
        let (sin, cos) = libm::sincos(self.degrees().to_radians());
        DVec2::new(sin, -cos)
    }
}

impl TryFrom<f64> for Angle {
    type Error = Phrase;

    fn try_from(degrees: f64) -> Result<Self, Phrase> {
        if degrees.abs() <= Self::LIMIT_DEGREES {
            Ok(Self::from_degrees(degrees))
        } else {
            Err(say!("move-out-of-reach", degrees = degrees.to_string()))
        }
    }
}

impl From<Angle> for f64 {
    fn from(angle: Angle) -> Self {
        angle.degrees()
    }
}

impl fmt::Display for Angle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.degrees().fmt(f)
    }
}
