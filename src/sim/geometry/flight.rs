//! A shot's whole flight. Physics, the aim guide and the solver all take it from [`Arena::trace`].

use bevy::math::DVec2;

use super::{Angle, Grid, Landing};

/// On the grid a shot is a little slimmer than it looks, so that it can slip through a gap of one cell.
const GRID_CONTACT: f64 = 0.82;

/// Everything that a shot can hit.
#[derive(Clone, Copy)]
pub struct Arena<'a> {
    pub grid: Grid,
    pub landing: Landing,
    pub resting: &'a [DVec2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// The start, each bounce, and the point of contact.
    pub corners: Vec<DVec2>,
    pub rest: DVec2,
}

impl Arena<'_> {
    pub fn trace(&self, angle: Angle) -> Path {
        self.trace_from(self.grid.field.cannon(), angle)
    }

    pub fn trace_from(&self, start: DVec2, angle: Angle) -> Path {
        let field = self.grid.field;
        let (mut at, mut heading) = (start, angle.direction());
        let mut corners = vec![at];
        loop {
            let wall = if heading.x > 0.0 { field.width - field.radius } else { field.radius };
            let to_wall = if heading.x == 0.0 { f64::INFINITY } else { (wall - at.x) / heading.x };
            let to_ceiling = ((self.grid.ceiling + field.radius - at.y) / heading.y).max(0.0);
            let to_stop = self.distance_to_orb(at, heading).min(to_ceiling);
            if to_stop <= to_wall {
                let contact = at + heading * to_stop;
                corners.push(contact);
                return Path { corners, rest: self.settle(contact) };
            }
            at = DVec2::new(wall, at.y + heading.y * to_wall);
            heading.x = -heading.x;
            corners.push(at);
        }
    }

    fn distance_to_orb(&self, from: DVec2, heading: DVec2) -> f64 {
        let diameter = 2.0 * self.grid.field.radius;
        let contact = match self.landing {
            Landing::Free => diameter,
            Landing::Grid => GRID_CONTACT * diameter,
        };
        let mut nearest = f64::INFINITY;
        for &orb in self.resting {
            let offset = orb - from;
            let aside = offset.perp_dot(heading);
            let half_chord_squared = contact * contact - aside * aside;
            if half_chord_squared >= 0.0 {
                let ahead = offset.dot(heading);
                if ahead > 0.0 {
                    nearest = nearest.min((ahead - half_chord_squared.sqrt()).max(0.0));
                }
            }
        }
        nearest
    }

    fn settle(&self, contact: DVec2) -> DVec2 {
        match self.landing {
            Landing::Free => contact,
            Landing::Grid => self.grid.centre(self.grid.nearest(contact, |centre| self.is_empty_at(centre))),
        }
    }

    fn is_empty_at(&self, centre: DVec2) -> bool {
        let overlap = self.grid.field.overlap_distance();
        self.resting.iter().all(|orb| orb.distance_squared(centre) >= overlap * overlap)
    }
}

impl Path {
    pub fn length(&self) -> f64 {
        self.corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }

    /// The point `distance` along the path, or its end.
    pub fn point_at(&self, mut distance: f64) -> DVec2 {
        for leg in self.corners.windows(2) {
            let length = leg[0].distance(leg[1]);
            if distance < length {
                return leg[0] + (leg[1] - leg[0]) * (distance / length);
            }
            distance -= length;
        }
        self.corners.last().copied().unwrap_or(self.rest)
    }

    /// Each bounce, with its distance along the path.
    pub fn bounces(&self) -> impl Iterator<Item = (f64, DVec2)> {
        self.corners.windows(3).scan(0.0, |distance, legs| {
            *distance += legs[0].distance(legs[1]);
            Some((*distance, legs[1]))
        })
    }
}
