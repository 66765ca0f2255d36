//! The geometry of editing: where an orb goes, and how a whole level is flipped or resized.

use std::collections::BTreeSet;

use bevy::math::DVec2;

use crate::sim::geometry::Landing;
use crate::sim::geometry::{Cell, Field};
use crate::sim::level::{Fault, Level, check_field};
use crate::text::Phrase;

/// How many of the nearest orbs are tried as neighbours.
const NEIGHBOURS: usize = 8;

/// In world units. Two centres that are each rounded to hundredths may come this much nearer.
pub const ROUNDING: f64 = 0.02;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Placement {
    #[default]
    Grid,
    /// Touching the nearest orb or the ceiling.
    Neighbour,
    Free,
}

impl Placement {
    pub const ALL: [Self; 3] = [Self::Grid, Self::Neighbour, Self::Free];

    /// Where an orb goes that is aimed at `point`, among orbs at `others`.
    pub fn spot(self, field: Field, others: &[DVec2], point: DVec2) -> DVec2 {
        let inside = between_walls(field, point);
        match self {
            Self::Grid => field.grid().centre(cell_at(field, point)),
            Self::Neighbour => tidy(field, against_neighbour(field, others, inside).unwrap_or(inside)),
            // A whole unit is too coarse a step for small orbs.
            Self::Free if field.radius < 8.0 => tidy(field, inside),
            Self::Free => inside.round(),
        }
    }
}

pub fn cell_at(field: Field, point: DVec2) -> Cell {
    field.grid().nearest(between_walls(field, point), |centre| field.contains(centre))
}

pub fn between_walls(field: Field, point: DVec2) -> DVec2 {
    point.clamp(DVec2::splat(field.radius), field.size() - field.radius)
}

/// The centre of a cell if it is all but there, else hundredths, so that the file stays readable.
pub fn tidy(field: Field, point: DVec2) -> DVec2 {
    let centre = field.grid().centre(cell_at(field, point));
    if centre.distance(point) < field.radius / 100.0 { centre } else { hundredths(point) }
}

pub fn hundredths(point: DVec2) -> DVec2 {
    (point * 100.0).round() / 100.0
}

pub fn is_clear(field: Field, others: &[DVec2], spot: DVec2) -> bool {
    others.iter().all(|other| other.distance(spot) >= 2.0 * field.radius - ROUNDING)
}

/// The nearest clear place that touches the ceiling, an orb, or two of them.
fn against_neighbour(field: Field, others: &[DVec2], point: DVec2) -> Option<DVec2> {
    let (radius, reach) = (field.radius, 2.0 * field.radius);
    let by_distance = |a: &DVec2, b: &DVec2| a.distance_squared(point).total_cmp(&b.distance_squared(point));
    let mut near = others.to_vec();
    near.sort_by(by_distance);
    near.truncate(NEIGHBOURS);

    // A leg that does not exist is NaN, and so is not between the walls.
    let leg = |other: f64| (reach * reach - other * other).sqrt();
    let mut spots = vec![point.with_y(radius)];
    for (index, &orb) in near.iter().enumerate() {
        spots.push(orb + reach * (point - orb).normalize_or(DVec2::Y));
        for side in [-1.0, 1.0] {
            spots.push(DVec2::new(orb.x + side * leg(orb.y - radius), radius));
            spots.extend([radius, field.width - radius].map(|x| DVec2::new(x, orb.y + side * leg(orb.x - x))));
            spots.extend(near[..index].iter().map(|&other| {
                orb.midpoint(other) + side * leg(orb.distance(other) / 2.0) * (other - orb).normalize().perp()
            }));
        }
    }
    spots.retain(|&spot| spot.is_finite() && between_walls(field, spot).distance(spot) < ROUNDING);
    spots.sort_by(by_distance);
    spots.into_iter().find(|&spot| is_clear(field, others, spot))
}

/// The line over the cannon. Where orbs land on the grid it is the grid's own middle, so that a mirrored cell is a cell.
pub fn mirror_axis(level: &Level) -> f64 {
    let [even, odd] = [0, 1].map(|row| level.field.grid().columns(row));
    if odd < even && level.landing == Landing::Grid {
        even as f64 * level.field.radius
    } else {
        level.field.width / 2.0
    }
}

pub fn mirrored(axis: f64, point: DVec2) -> DVec2 {
    point.with_x(2.0 * axis - point.x)
}

/// An orb outside the field is shown, and picked, at its edge.
pub fn shown_at(field: Field, centre: DVec2) -> DVec2 {
    centre.clamp(DVec2::ZERO, field.size())
}

pub fn orb_at(level: &Level, point: DVec2) -> Option<usize> {
    let distances = level.orbs.iter().map(|orb| shown_at(level.field, orb.at).distance(point)).enumerate();
    let under = distances.filter(|&(_, distance)| distance < level.field.radius);
    under.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

pub fn flip(level: &mut Level) {
    let axis = mirror_axis(level);
    let field = level.field;
    for orb in &mut level.orbs {
        (orb.at, orb.piece) = (tidy(field, mirrored(axis, orb.at)), orb.piece.flipped());
    }
    level.mirrors.iter_mut().for_each(|mirror| *mirror = mirror.mapped(|end| hundredths(mirrored(axis, end))));
}

/// The orbs and mirrors grow or shrink about the top left corner, so each keeps its cell and its neighbours.
pub fn resize(level: &mut Level, field: Field) -> Result<(), Phrase> {
    check_field(field)?;
    let scale = field.radius / level.field.radius;
    for orb in &mut level.orbs {
        let at = tidy(field, orb.at * scale);
        let enters = !level.field.contains(orb.at) && field.contains(at);
        if at.is_finite() && (scale != 1.0 || enters) {
            orb.at = at;
        }
    }
    if scale != 1.0 {
        level.mirrors.iter_mut().for_each(|mirror| *mirror = mirror.mapped(|end| hundredths(end * scale)));
    }
    level.field = field;
    Ok(())
}

pub fn remove_marked(level: &mut Level) {
    fn remove<T>(things: &mut Vec<T>, indices: impl Iterator<Item = usize>) {
        BTreeSet::from_iter(indices).into_iter().rev().for_each(|index| drop(things.remove(index)));
    }
    let faults = level.faults();
    remove(&mut level.orbs, faults.iter().filter_map(Fault::orb));
    remove(&mut level.mirrors, faults.iter().filter_map(Fault::mirror));
}
