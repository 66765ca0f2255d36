//! How much room there is: for a cluster to turn about its anchor, and for one more orb.

use std::sync::LazyLock;

use bevy_math::DVec2;

use super::Arena;
use super::field::ROUNDING;

/// Of an orb's width. Typed coordinates are never exactly an orb apart.
const SNUG: f64 = 0.99;

/// `point` turned about `centre`, clockwise on the screen.
pub fn turned(point: DVec2, centre: DVec2, degrees: f64) -> DVec2 {
    centre + unit(degrees).rotate(point - centre)
}

/// The same, by no more than a whole turn.
pub fn turned_by_whole(point: DVec2, centre: DVec2, degrees: i16) -> DVec2 {
    static UNITS: LazyLock<Vec<DVec2>> = LazyLock::new(|| (-360..=360).map(|degrees| unit(degrees.into())).collect());
    centre + UNITS[(degrees + 360) as usize].rotate(point - centre)
}

fn unit(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(cos, sin)
}

impl Arena<'_> {
    /// The whole degrees, of `goal`, that orbs at `cluster` can turn about `anchor`. They must not be among `resting`.
    pub fn free_turn(&self, anchor: DVec2, cluster: &[DVec2], goal: i16) -> i16 {
        let diameter = 2.0 * self.grid.field.radius;
        let longest_arm = cluster.iter().map(|orb| orb.distance_squared(anchor)).fold(0.0, f64::max).sqrt();
        let reach = (longest_arm + diameter + ROUNDING).powi(2);
        let within_reach = self.resting.iter().filter(|orb| orb.distance_squared(anchor) <= reach);
        let mut others = Vec::with_capacity(self.resting.len());
        others.extend(within_reach.map(|&orb| (orb.distance(anchor), orb)));
        others.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let (mut free, room_at_anchor) = (goal.abs(), self.room_to_fittings(anchor));
        for &orb in cluster {
            let arm = orb.distance(anchor);
            let first_beyond = |reach: f64| others.partition_point(|&(distance, _)| distance < reach);
            let in_its_ring = &others[first_beyond(arm - diameter)..first_beyond(arm + diameter)];
            if in_its_ring.is_empty() && arm <= room_at_anchor {
                continue;
            }
            let mut degrees = 1;
            while degrees <= free {
                let at = turned_by_whole(orb, anchor, degrees * goal.signum());
                let nearest =
                    in_its_ring.iter().map(|(_, other)| other.distance_squared(at)).fold(f64::INFINITY, f64::min);
                let room = self.room_to_fittings(at).min(nearest.sqrt() - diameter);
                if room < -ROUNDING {
                    free = degrees - 1;
                }
                // It meets nothing until it has gone as far as it has room, so those degrees need no look.
                degrees += (room / arm).to_degrees().clamp(1.0, 360.0).max(1.0) as i16;
            }
        }
        free * goal.signum()
    }

    /// Whether an orb put at `at` would lie over nothing, and not lose the game.
    pub fn has_room(&self, at: DVec2) -> bool {
        let field = self.grid.field;
        let least = (2.0 * SNUG * field.radius).powi(2);
        !field.is_past_danger_line(at)
            && self.room_to_fittings(at) >= (SNUG - 1.0) * field.radius
            && self.resting.iter().all(|orb| orb.distance_squared(at) >= least)
    }

    /// How far an orb at `at` is from touching a wall, the ceiling or a mirror.
    pub fn room_to_fittings(&self, at: DVec2) -> f64 {
        let (field, ceiling) = (self.grid.field, self.grid.ceiling);
        let mirrors = self.mirrors.iter().map(|mirror| mirror.under(ceiling).distance(at));
        mirrors.fold(at.x.min(field.width - at.x).min(at.y - ceiling), f64::min) - field.radius
    }
}
