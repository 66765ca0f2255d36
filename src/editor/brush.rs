//! What a press and a drag do to the level, whichever device makes them.

use bevy::math::DVec2;

use super::history::History;
use super::shaping::{Placement, is_clear, mirrored, orb_at};
use crate::sim::level::{Level, MOST_ORBS, OrbColor, PlacedOrb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Paint,
    Erase,
    Move,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Paint, Self::Erase, Self::Move];
}

pub struct Brush {
    pub tool: Tool,
    pub color: OrbColor,
    pub placement: Placement,
    /// Painting and erasing happen on both sides of the middle.
    pub symmetric: bool,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
enum Stroke {
    Painting {
        last: DVec2,
    },
    Erasing {
        last: DVec2,
    },
    /// `grip` leads from the point that is held to the orb's centre.
    Carrying {
        orb: PlacedOrb,
        grip: DVec2,
    },
}

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tool::Paint, color: OrbColor::Red, placement: Placement::Grid, symmetric: false, stroke: None }
    }
}

impl Brush {
    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    /// The centre of the orb that is being moved.
    pub fn carried(&self) -> Option<DVec2> {
        if let Some(Stroke::Carrying { orb, .. }) = self.stroke { Some(orb.at) } else { None }
    }

    /// `point`, and its twin if the brush is symmetric.
    pub fn points(&self, level: &Level, point: DVec2) -> impl Iterator<Item = DVec2> + use<> {
        [point].into_iter().chain(self.symmetric.then(|| mirrored(level.field, point)))
    }

    /// The centre of the orb that painting at `point` would colour or make.
    pub fn target(&self, level: &Level, point: DVec2) -> DVec2 {
        let spot = || self.placement.spot(level.field, &level.centres(), point);
        orb_at(level, point).map_or_else(spot, |orb| level.orbs[orb].at)
    }

    pub fn press(&mut self, history: &mut History, tool: Tool, point: DVec2) {
        self.lift(history);
        self.stroke = match tool {
            Tool::Paint => {
                history.stroke(|level| self.paint(level, point, false));
                Some(Stroke::Painting { last: point })
            }
            Tool::Erase => {
                history.stroke(|level| self.erase(level, point));
                Some(Stroke::Erasing { last: point })
            }
            Tool::Move => orb_at(history.level(), point).map(|orb| {
                let orb = history.level().orbs[orb];
                let grip = if history.level().field.contains(orb.at) { orb.at - point } else { DVec2::ZERO };
                Stroke::Carrying { orb, grip }
            }),
        };
    }

    pub fn drag(&mut self, history: &mut History, point: DVec2) {
        let Some(mut stroke) = self.stroke else { return };
        history.stroke(|level| match &mut stroke {
            Stroke::Painting { last } => trail(level, last, point).for_each(|point| self.paint(level, point, true)),
            Stroke::Erasing { last } => trail(level, last, point).for_each(|point| self.erase(level, point)),
            Stroke::Carrying { orb, grip } => self.carry(level, orb, point + *grip),
        });
        self.stroke = Some(stroke);
    }

    pub fn lift(&mut self, history: &mut History) {
        self.stroke = None;
        history.end_stroke();
    }

    /// A click puts an orb wherever it is asked to. A drag only fills room that is free and close by.
    fn paint(&self, level: &mut Level, point: DVec2, dragged: bool) {
        let (field, color) = (level.field, self.color);
        for (twin, point) in self.points(level, point).enumerate() {
            let at = self.target(level, point);
            let fits = |level: &Level| at.distance(point) < 1.2 * field.radius && is_clear(field, &level.centres(), at);
            if let Some(orb) = level.orbs.iter_mut().find(|orb| orb.at == at) {
                orb.color = color;
            } else if level.orbs.len() < MOST_ORBS && (!dragged && twin == 0 || fits(level)) {
                level.orbs.push(PlacedOrb { at, color });
            }
        }
    }

    fn erase(&self, level: &mut Level, point: DVec2) {
        for point in self.points(level, point) {
            if let Some(orb) = orb_at(level, point) {
                level.orbs.remove(orb);
            }
        }
    }

    fn carry(&self, level: &mut Level, orb: &mut PlacedOrb, to: DVec2) {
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
fn trail(level: &Level, last: &mut DVec2, to: DVec2) -> impl Iterator<Item = DVec2> + use<> {
    let (field, from) = (level.field, std::mem::replace(last, to));
    let steps = (4.0 * from.distance(to) / field.radius).ceil();
    (1..=steps as u32)
        .map(move |step| from.lerp(to, f64::from(step) / steps))
        .filter(move |&point| field.contains(point))
}
