//! What a press and a drag do to the level, whichever device makes them.

use std::sync::Arc;

use bevy::math::DVec2;

use super::figure::Figure;
use super::history::History;
use super::mirrors::{Grip, mirror_at};
use super::selection::Selection;
use super::shaping::{Placement, is_clear, mirrored, orb_at, shown_at};
use super::shaping::{mirror_axis, tidy};
use crate::sim::geometry::{Landing, Mirror};
use crate::sim::level::{Level, MOST_MIRRORS, MOST_ORBS};
use crate::sim::piece::{OrbColor, Piece, PlacedOrb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Paint,
    Mirror,
    Erase,
    Move,
    Line,
    Arc,
    Select,
}

impl Tool {
    pub const ALL: [Self; 7] =
        [Self::Paint, Self::Mirror, Self::Erase, Self::Move, Self::Line, Self::Arc, Self::Select];
}

pub struct Brush {
    pub tool: Tool,
    pub piece: Piece,
    /// The last that was picked, which a star gets.
    color: OrbColor,
    pub placement: Placement,
    /// Painting and erasing happen on both sides of the middle.
    pub symmetric: bool,
    pub selection: Option<Selection>,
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
    /// A twin is the next mirror in the list.
    Holding {
        grip: Grip,
        has_twin: bool,
    },
    Drawing(Figure),
    /// An arc whose ends are set.
    Bending(Figure),
    Framing([DVec2; 2]),
    /// The selection, which was picked up at this point.
    Shifting(DVec2),
}

impl Default for Brush {
    fn default() -> Self {
        let color = OrbColor::Red;
        Self {
            tool: Tool::Paint,
            piece: Piece::Plain(color),
            color,
            placement: Placement::Grid,
            symmetric: false,
            selection: None,
            stroke: None,
        }
    }
}

impl Brush {
    /// The colours, and then the pieces.
    pub fn palette(&self) -> Vec<Piece> {
        OrbColor::ALL.map(Piece::Plain).into_iter().chain([self.star()]).chain(Piece::COLORLESS).collect()
    }

    pub fn star(&self) -> Piece {
        Piece::Star(self.color)
    }

    pub fn pick(&mut self, piece: Piece) {
        (self.piece, self.color) = (piece, piece.color().unwrap_or(self.color));
    }

    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn is_bending(&self) -> bool {
        matches!(self.stroke, Some(Stroke::Bending(_)))
    }

    /// It is making something that changes nothing until it is finished.
    pub fn is_sketching(&self) -> bool {
        matches!(self.stroke, Some(Stroke::Drawing(_) | Stroke::Bending(_) | Stroke::Framing(_)))
    }

    /// The corners of the region that is being selected.
    pub fn frame(&self) -> Option<[DVec2; 2]> {
        if let Some(Stroke::Framing(corners)) = self.stroke { Some(corners) } else { None }
    }

    pub fn selected(&self, level: &Arc<Level>) -> Option<&Selection> {
        self.selection.as_ref().filter(|selection| self.tool == Tool::Select && selection.is_of(level))
    }

    /// Whether lines, arcs and selections keep to the cells.
    pub fn is_on_grid(&self, level: &Level) -> bool {
        self.placement == Placement::Grid || level.landing == Landing::Grid
    }

    /// The orbs that finishing the line or arc would add or replace.
    pub fn preview(&self, level: &Level) -> Vec<PlacedOrb> {
        let Some(Stroke::Drawing(figure) | Stroke::Bending(figure)) = self.stroke else { return Vec::new() };
        let mut after = level.clone();
        figure.paint(&mut after, self.piece, self.symmetric);
        let changed = after.orbs.into_iter().enumerate().filter(|(index, orb)| level.orbs.get(*index) != Some(orb));
        changed.map(|(_, orb)| orb).collect()
    }

    /// The centre of the orb that is being moved.
    pub fn carried(&self) -> Option<DVec2> {
        if let Some(Stroke::Carrying { orb, .. }) = self.stroke { Some(orb.at) } else { None }
    }

    /// `point`, and its twin if the brush is symmetric.
    pub fn points(&self, level: &Level, point: DVec2) -> impl Iterator<Item = DVec2> + use<> {
        [point].into_iter().chain(self.symmetric.then(|| mirrored(mirror_axis(level), point)))
    }

    /// The centre of the orb that painting at `point` would colour or make.
    pub fn target(&self, level: &Level, point: DVec2) -> DVec2 {
        let (axis, spot_at) = (mirror_axis(level), |point| self.placement.spot(level.field, &level.centres(), point));
        // The grid starts at the left wall, and may not reach the right one.
        let is_a_twin = self.symmetric && self.placement == Placement::Grid && point.x > axis;
        let spot = || {
            if is_a_twin { tidy(level.field, mirrored(axis, spot_at(mirrored(axis, point)))) } else { spot_at(point) }
        };
        orb_at(level, point).map_or_else(spot, |orb| level.orbs[orb].at)
    }

    pub fn press(&mut self, history: &mut History, tool: Tool, point: DVec2) {
        self.lift(history);
        self.stroke = match tool {
            Tool::Paint => {
                history.stroke(|level| self.paint(level, point, false));
                Some(Stroke::Painting { last: point })
            }
            Tool::Mirror => self.begin_mirror(history, point),
            Tool::Erase => {
                history.stroke(|level| self.erase(level, point));
                Some(Stroke::Erasing { last: point })
            }
            Tool::Move => orb_at(history.level(), point)
                .map(|orb| {
                    let orb = history.level().orbs[orb];
                    let grip = if history.level().field.contains(orb.at) { orb.at - point } else { DVec2::ZERO };
                    Stroke::Carrying { orb, grip }
                })
                .or_else(|| Grip::at(history.level(), point).map(|grip| Stroke::Holding { grip, has_twin: false })),
            Tool::Line | Tool::Arc => {
                let (from, on_grid) = (self.target(history.level(), point), self.is_on_grid(history.level()));
                let from = shown_at(history.level().field, from);
                Some(Stroke::Drawing(Figure { from, to: from, bulge: 0.0, on_grid }))
            }
            Tool::Select if self.selected(history.level()).is_some_and(|it| it.surrounds(point)) => {
                Some(Stroke::Shifting(point))
            }
            Tool::Select => {
                self.selection = None;
                Some(Stroke::Framing([point; 2]))
            }
        };
    }

    pub fn drag(&mut self, history: &mut History, point: DVec2) {
        let Some(mut stroke) = self.stroke else { return };
        let (field, on_grid) = (history.level().field, self.is_on_grid(history.level()));
        match &mut stroke {
            Stroke::Drawing(figure) if on_grid => figure.to = Placement::Grid.spot(field, &[], point),
            Stroke::Drawing(figure) => figure.to = Placement::Free.spot(field, &[], point),
            Stroke::Bending(figure) => figure.bend_to(shown_at(field, point)),
            Stroke::Framing([_, corner]) => *corner = point,
            Stroke::Shifting(start) => {
                if let Some(it) = &mut self.selection {
                    it.carry(history, on_grid, point - *start);
                }
            }
            stroke => history.stroke(|level| self.extend(level, stroke, point)),
        }
        self.stroke = Some(stroke);
    }

    fn extend(&self, level: &mut Level, stroke: &mut Stroke, point: DVec2) {
        match stroke {
            Stroke::Painting { last } => trail(level, last, point).for_each(|point| self.paint(level, point, true)),
            Stroke::Erasing { last } => trail(level, last, point).for_each(|point| self.erase(level, point)),
            Stroke::Carrying { orb, grip } => self.carry(level, orb, point + *grip),
            Stroke::Holding { grip, has_twin } => {
                let moved = grip.moved(level.field, self.placement, point);
                let axis = mirror_axis(level);
                let both = [moved].into_iter().chain(has_twin.then(|| moved.mapped(|end| mirrored(axis, end))));
                level.mirrors.iter_mut().skip(grip.mirror).zip(both).for_each(|(mirror, moved)| *mirror = moved);
            }
            Stroke::Drawing(_) | Stroke::Bending(_) | Stroke::Framing(_) | Stroke::Shifting(_) => {}
        }
    }

    /// Ends the stroke as its maker meant it. An arc goes on to be bent.
    pub fn finish(&mut self, history: &mut History) {
        match self.stroke {
            Some(Stroke::Drawing(figure)) if self.tool == Tool::Arc && figure.from != figure.to => {
                self.stroke = Some(Stroke::Bending(figure));
                return;
            }
            Some(Stroke::Drawing(figure) | Stroke::Bending(figure)) => {
                history.edit(|level| figure.paint(level, self.piece, self.symmetric))
            }
            Some(Stroke::Framing(corners)) => self.selection = Selection::between(history.level(), corners),
            _ => {}
        }
        self.lift(history);
    }

    /// Ends the stroke where it is, and drops a sketch.
    pub fn lift(&mut self, history: &mut History) {
        self.selection.iter_mut().for_each(Selection::put_down);
        // A mirror down the middle is its own twin.
        if let Some(Stroke::Holding { has_twin: true, .. }) = self.stroke.take() {
            history.stroke(|level| level.mirrors.dedup_by(|a, b| a == b || (a.from, a.to) == (b.to, b.from)));
        }
        history.end_stroke();
    }

    /// It starts as a bumper, and stays one unless it is drawn out.
    fn begin_mirror(&self, history: &mut History, point: DVec2) -> Option<Stroke> {
        let (level, first) = (history.level(), history.level().mirrors.len());
        let ends: Vec<DVec2> = self.points(level, self.placement.mirror_end(level.field, point)).collect();
        let has_twin = ends.len() > 1;
        (first + ends.len() <= MOST_MIRRORS).then(|| {
            history.stroke(|level| level.mirrors.extend(ends.iter().map(|&end| Mirror { from: end, to: end })));
            Stroke::Holding { grip: Grip::drawing(history.level(), first), has_twin }
        })
    }
}

/// What it does to single orbs.
impl Brush {
    /// A click puts an orb wherever it is asked to. A drag only fills room that is free and close by.
    fn paint(&self, level: &mut Level, point: DVec2, dragged: bool) {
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

    fn erase(&self, level: &mut Level, point: DVec2) {
        for point in self.points(level, point) {
            if let Some(orb) = orb_at(level, point) {
                level.orbs.remove(orb);
            } else if let Some(mirror) = mirror_at(level, point) {
                level.mirrors.remove(mirror);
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
