//! What the brush does to single orbs: painting, erasing and carrying them.

use bevy::math::DVec2;

use super::brush::Brush;
use super::mirrors::mirror_at;
use super::shaping::{is_clear, orb_at};
use crate::sim::level::{Level, MOST_ORBS, Piece, PlacedOrb};

impl Brush {
    /// A click puts an orb wherever it is asked to. A drag only fills room that is free and close by.
    pub(super) fn paint(&self, level: &mut Level, point: DVec2, dragged: bool) {
        let field = level.field;
        for (twin, point) in self.points(level, point).enumerate() {
            let piece = if twin == 0 { self.piece } else { self.piece.flipped() };
            let at = self.target(level, point);
            let fits = |level: &Level| at.distance(point) < 1.2 * field.radius && is_clear(field, &level.centres(), at);
            if let Some(orb) = level.orbs.iter_mut().find(|orb| orb.at == at) {
                // A star goes into the orb that is there.
                orb.piece = orb.piece.color().filter(|_| piece.is_star()).map_or(piece, Piece::Star);
            } else if level.orbs.len() < MOST_ORBS && (!dragged && twin == 0 || fits(level)) {
                level.orbs.push(PlacedOrb { at, piece });
            }
        }
    }

    pub(super) fn erase(&self, level: &mut Level, point: DVec2) {
        for point in self.points(level, point) {
            if let Some(orb) = orb_at(level, point) {
                level.orbs.remove(orb);
            } else if let Some(mirror) = mirror_at(level, point) {
                level.mirrors.remove(mirror);
            }
        }
    }

    pub(super) fn carry(&self, level: &mut Level, orb: &mut PlacedOrb, to: DVec2) {
        let Some(index) = level.orbs.iter().position(|other| other == orb) else { return };
        let mut others = level.centres();
        others.swap_remove(index);
        let spot = self.placement.spot(level.field, &others, to);
        // One orb is never hidden under another.
        if others.iter().all(|other| other.distance(spot) > level.field.radius / 2.0) {
            (level.orbs[index].at, orb.at) = (spot, spot);
        }
    }
}

/// Points on the field from `last` to `to`, so close that a quick drag skips no cell. `last` becomes `to`.
pub fn trail(level: &Level, last: &mut DVec2, to: DVec2) -> impl Iterator<Item = DVec2> + use<> {
    let (field, from) = (level.field, std::mem::replace(last, to));
    let steps = (4.0 * from.distance(to) / field.radius).ceil();
    (1..=steps as u32)
        .map(move |step| from.lerp(to, f64::from(step) / steps))
        .filter(move |&point| field.contains(point))
}
