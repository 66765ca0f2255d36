//! Tilt aiming: the cannon points to real-world up.

use bevy::math::Vec3;

use crate::sim::geometry::Angle;

/// The share of each new reading that is taken in. At 125 readings a second this smooths over about 60 ms.
const SMOOTHING: f32 = 0.125;

/// Smaller changes are hand tremor, and do not wake the game.
const SMALLEST_CHANGE_DEGREES: f64 = 0.15;

#[derive(Default)]
pub(super) struct Smoother {
    up: Option<Vec3>,
    reported: Option<f64>,
}

impl Smoother {
    /// Takes an accelerometer reading, and returns how far the device leans clockwise if that has changed.
    pub fn read(&mut self, acceleration: Vec3) -> Option<f64> {
        let reading = acceleration.try_normalize()?;
        let up = *self.up.insert(self.up.map_or(reading, |up| up.lerp(reading, SMOOTHING)));
        // SDL's x is to the right. Its y is up for a pad that is held flat, and its z is down for one held upright.
        let above = up.y.hypot(up.z).copysign(up.y - up.z);
        let lean = f64::from((-up.x).atan2(above).to_degrees());
        let changed = self.reported.is_none_or(|reported| (lean - reported).abs() >= SMALLEST_CHANGE_DEGREES);
        changed.then(|| *self.reported.insert(lean))
    }
}

/// A device that leans clockwise sees up to its left.
pub(super) fn aim(lean: f64, rotation: u32) -> Angle {
    Angle::from_degrees((f64::from(rotation) - lean + 180.0).rem_euclid(360.0) - 180.0)
}
