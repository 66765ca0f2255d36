//! A shot's whole flight. Physics, the aim guide and the solver all take it from [`Arena::trace`].

use bevy_math::DVec2;

use super::mirror::distance_to_circle;
use super::{Angle, Cannon, Grid, Landing, Mirror};

/// On the grid a shot is a little slimmer than it looks, so that it can slip through a gap of one cell.
const GRID_CONTACT: f64 = 0.82;

/// A shot that has met a mirror is spent at the bounce after this many, since it might go round for ever.
const MOST_BOUNCES: usize = 16;

/// Everything that a shot can hit.
#[derive(Clone, Copy)]
pub struct Arena<'a> {
    pub grid: Grid,
    pub landing: Landing,
    pub resting: &'a [DVec2],
    /// As they were before the ceiling came down.
    pub mirrors: &'a [Mirror],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// The start, each bounce, and the end.
    pub corners: Vec<DVec2>,
    /// Each corner that is on a mirror, and that mirror, by their indices.
    glances: Vec<(usize, usize)>,
    /// A shot that is spent has none.
    pub rest: Option<DVec2>,
    /// At the end, as a unit vector.
    pub heading: DVec2,
}

/// What a path ends against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// Its index.
    Orb(usize),
    Ceiling,
    Floor,
}

#[derive(Clone, Copy)]
pub struct Bounce {
    /// Along the path.
    pub distance: f64,
    pub at: DVec2,
    /// Its index. Without one the bounce is off a wall.
    pub mirror: Option<usize>,
}

impl Arena<'_> {
    pub fn trace(&self, cannon: Cannon, angle: Angle) -> Path {
        self.trace_from(cannon.pivot(self.grid.field), angle)
    }

    pub fn trace_from(&self, start: DVec2, angle: Angle) -> Path {
        self.follow(start, angle.direction(), true)
    }

    /// The rest of a flight that a charm has sent on. That may be level, so its bounces are limited too.
    pub fn trace_onward(&self, start: DVec2, heading: DVec2) -> Path {
        self.follow(start, heading, false)
    }

    fn follow(&self, mut at: DVec2, mut heading: DVec2, is_from_cannon: bool) -> Path {
        let field = self.grid.field;
        let mut path = Path { corners: Vec::with_capacity(4), glances: Vec::new(), rest: None, heading };
        path.corners.push(at);
        while is_from_cannon && path.glances.is_empty() || path.corners.len() <= MOST_BOUNCES + 1 {
            let wall = if heading.x > 0.0 { field.width - field.radius } else { field.radius };
            let to_wall = if heading.x == 0.0 { f64::INFINITY } else { (wall - at.x) / heading.x };
            let to_level =
                |y: f64, is_ahead: bool| if is_ahead { ((y - at.y) / heading.y).max(0.0) } else { f64::INFINITY };
            let to_ceiling = to_level(self.grid.ceiling + field.radius, heading.y < 0.0);
            let to_floor = to_level(field.cannon().y, heading.y > 0.0);
            let to_stop = self.distance_to_first_orb(at, heading).min(to_ceiling);
            let (to_mirror, mirror) = self.first_mirror(at, heading);

            if to_stop.min(to_floor) <= to_wall.min(to_mirror) {
                let end = at + heading * to_stop.min(to_floor);
                path.corners.push(end);
                path.rest = (to_stop <= to_floor).then(|| self.settle(end));
                break;
            } else if to_mirror < to_wall {
                at += heading * to_mirror;
                heading = self.mirrors[mirror].under(self.grid.ceiling).reflect(at, heading);
                path.glances.push((path.corners.len(), mirror));
            } else {
                at = DVec2::new(wall, at.y + heading.y * to_wall);
                heading.x = -heading.x;
            }
            path.corners.push(at);
        }
        Path { heading, ..path }
    }

    /// A path that ran out of bounces has none.
    pub fn obstacle(&self, path: &Path) -> Option<Obstacle> {
        let (end, field) = (path.last_corner(), self.grid.field);
        let slack = 1e-6 * field.radius;
        if path.rest.is_none() {
            return (path.heading.y > 0.0 && end.y >= field.cannon().y - slack).then_some(Obstacle::Floor);
        }
        let reach = (self.contact_distance() + slack).powi(2);
        let is_met = |&orb: &DVec2| orb.distance_squared(end) <= reach && (orb - end).dot(path.heading) > -slack;
        Some(self.resting.iter().position(is_met).map_or(Obstacle::Ceiling, Obstacle::Orb))
    }

    /// The distance to it, and its index.
    fn first_mirror(&self, from: DVec2, heading: DVec2) -> (f64, usize) {
        let Grid { field, ceiling, .. } = self.grid;
        let distances = self.mirrors.iter().map(|it| it.under(ceiling).distance_along(from, heading, field.radius));
        distances.zip(0..).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f64::INFINITY, 0))
    }

    fn contact_distance(&self) -> f64 {
        let diameter = 2.0 * self.grid.field.radius;
        match self.landing {
            Landing::Free => diameter,
            Landing::Grid => GRID_CONTACT * diameter,
        }
    }

    fn distance_to_first_orb(&self, from: DVec2, heading: DVec2) -> f64 {
        let (contact, mut least) = (self.contact_distance(), f64::INFINITY);
        for &orb in self.resting {
            let distance = distance_to_circle(from, heading, orb, contact);
            if distance < least {
                least = distance;
            }
        }
        least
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
    pub fn straight(from: DVec2, to: DVec2) -> Self {
        Self { corners: vec![from, to], glances: Vec::new(), rest: Some(to), heading: (to - from).normalize_or_zero() }
    }

    /// On the grid, a shot goes on from here to its cell.
    pub fn last_corner(&self) -> DVec2 {
        self.corners[self.corners.len() - 1]
    }

    pub fn length(&self) -> f64 {
        self.corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }

    /// Where the shot rests or is spent.
    pub fn end(&self) -> DVec2 {
        self.rest.unwrap_or(self.last_corner())
    }

    /// The point `distance` along the path, or its last corner.
    pub fn point_at(&self, mut distance: f64) -> DVec2 {
        for leg in self.corners.windows(2) {
            let length = leg[0].distance(leg[1]);
            if distance < length {
                return leg[0] + (leg[1] - leg[0]) * (distance / length);
            }
            distance -= length;
        }
        self.last_corner()
    }

    pub fn bounces(&self) -> impl Iterator<Item = Bounce> {
        self.corners.windows(3).zip(1..).scan(0.0, |distance, (legs, corner)| {
            *distance += legs[0].distance(legs[1]);
            let mirror = self.glances.iter().find(|glance| glance.0 == corner).map(|glance| glance.1);
            Some(Bounce { distance: *distance, at: legs[1], mirror })
        })
    }
}
