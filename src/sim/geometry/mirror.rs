//! A line segment that turns shots.

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::field::ROUNDING;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mirror {
    pub from: DVec2,
    pub to: DVec2,
}

impl Mirror {
    pub fn is_bumper(self) -> bool {
        self.from == self.to
    }

    /// With each end put through `change`.
    pub fn mapped(self, change: impl Fn(DVec2) -> DVec2) -> Self {
        Self { from: change(self.from), to: change(self.to) }
    }

    /// Where it is once the ceiling has come down to `ceiling`.
    pub fn under(self, ceiling: f64) -> Self {
        self.mapped(|end| end + DVec2::Y * ceiling)
    }

    /// The point of it that is nearest to `point`.
    pub fn nearest(self, point: DVec2) -> DVec2 {
        let along = self.to - self.from;
        let share = (point - self.from).dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
        self.from + along * share.clamp(0.0, 1.0)
    }

    pub fn distance(self, point: DVec2) -> f64 {
        self.nearest(point).distance(point)
    }

    /// How far a centre goes from `start` before it comes `radius` from the mirror. That may be for ever.
    pub(super) fn distance_along(self, start: DVec2, heading: DVec2, radius: f64) -> f64 {
        let away = start - self.nearest(start);
        // What is within `radius` of a segment is convex, so a shot that is leaving it cannot meet it.
        if away.dot(heading) >= 0.0 {
            return f64::INFINITY;
        }
        if away.length() <= radius + ROUNDING {
            return 0.0;
        }
        let to_end = |end: DVec2| distance_to_circle(start, heading, end, radius);
        to_end(self.from).min(to_end(self.to)).min(self.distance_to_face(start, heading, radius))
    }

    fn distance_to_face(self, start: DVec2, heading: DVec2, radius: f64) -> f64 {
        let Some(along) = (self.to - self.from).try_normalize() else { return f64::INFINITY };
        let height = along.perp_dot(start - self.from);
        let distance = (radius.copysign(height) - height) / along.perp_dot(heading);
        let reached = (start + heading * distance - self.from).dot(along);
        let on_face = distance >= 0.0 && (0.0..=self.from.distance(self.to)).contains(&reached);
        if on_face { distance } else { f64::INFINITY }
    }

    /// The new heading of a shot whose centre is at `at`.
    pub(super) fn reflect(self, at: DVec2, heading: DVec2) -> DVec2 {
        let normal = (at - self.nearest(at)).normalize_or(-heading);
        heading - 2.0 * heading.dot(normal) * normal
    }
}

/// How far a point goes from `start` before it is within `radius` of `centre`. That may be for ever.
#[inline]
pub fn distance_to_circle(start: DVec2, heading: DVec2, centre: DVec2, radius: f64) -> f64 {
    let offset = centre - start;
    let (aside, ahead) = (offset.perp_dot(heading), offset.dot(heading));
    let half_chord_squared = radius * radius - aside * aside;
    if half_chord_squared >= 0.0 && ahead > 0.0 { (ahead - half_chord_squared.sqrt()).max(0.0) } else { f64::INFINITY }
}
