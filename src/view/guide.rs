//! The aim guide: the true path of the next shot, a ghost where it will rest, and what it will blast, turn and charm.
//! What a rival will do is marked in the same way.

use std::f32::consts::{FRAC_PI_4, TAU};
use std::ops::Range;

use bevy::math::DVec2;
use bevy::prelude::*;

use super::forecasts::{Aim, Forecasts};
use super::{Painter, cannon_color, layer, palette};
use crate::formats::settings::{AimGuide, Settings};
use crate::formats::skin::Fitting;
use crate::gameplay::hint::Hint;
use crate::runtime::layout::Stage;
use crate::sim::charms::Changes;
use crate::sim::forecast::Forecast;
use crate::sim::geometry::{Field, Path};
use crate::sim::level::TrickKind;
use crate::sim::piece::{Piece, PlacedOrb};
use crate::sim::rules::{Board, LiveBoards, Status};

// These are in orb radii.
const FIRST_DOT: f64 = 3.3;
const DOT_PITCH: f64 = 0.85;
const LONGEST_LANE: f64 = 16.0;

/// Of the field's height, past the muzzle.
const SHORT_GUIDE: f64 = 0.22;

const MOST_DOTS: f64 = 240.0;

/// A longer chain of novas is shown only this far.
const MOST_BLASTS: usize = 12;
const MOST_ARCS: usize = 8;

/// Of one charm's, and of its trails.
const MOST_MARKS: usize = 300;
const MOST_TRAILS: usize = 16;

/// Paints on one field.
struct Guide<'a, 'w> {
    painter: &'a mut Painter<'w>,
    stage: Stage,
    field: Field,
}

impl Guide<'_, '_> {
    fn diameter(&self) -> f32 {
        self.stage.diameter(self.field)
    }

    /// Along this part of a path. `size` is of the usual dot's.
    fn dots(&mut self, path: &Path, part: Range<f64>, size: f32, color: Color) {
        let pitch = (f64::from(size) * DOT_PITCH * self.field.radius).max(part.end / MOST_DOTS);
        let (diameter, painter) = ((0.13 * size * self.diameter()).max(3.0), &mut *self.painter);
        for distance in (0..).map(|dot| part.start + f64::from(dot) * pitch).take_while(|&distance| distance < part.end)
        {
            let centre = self.stage.to_window(path.point_at(distance));
            if painter.canvas.is_light {
                painter.dot(centre, 1.2 * diameter + 2.0, Color::BLACK.with_alpha(0.8), layer::GUIDE - 0.05);
            }
            match painter.art.own(Fitting::Guide) {
                Some(own) => {
                    let size = own.fitted(Vec2::splat(1.6 * diameter));
                    painter.canvas.picture(&own.image, centre, size, layer::GUIDE).tint(color);
                }
                None => painter.dot(centre, diameter, color, layer::GUIDE),
            }
        }
    }

    /// From the muzzle to just short of the end.
    fn flight(&mut self, legs: &[Path], size: f32, color: Color) {
        let radius = self.field.radius;
        for (index, leg) in legs.iter().enumerate() {
            let start = if index == 0 { FIRST_DOT } else { DOT_PITCH / 2.0 } * radius;
            self.dots(leg, start..leg.length() - if index + 1 == legs.len() { radius } else { 0.0 }, size, color);
        }
    }

    /// `size` is of an orb's.
    fn cross(&mut self, centre: Vec2, size: f32, color: Color, layer: f32) {
        for angle in [FRAC_PI_4, -FRAC_PI_4] {
            self.painter.bar(centre, Vec2::new(size, 0.16 * size) * self.diameter(), angle, color, layer);
        }
    }

    /// Says that the shot will be spent, this far along its path.
    fn spent(&mut self, path: &Path, distance: f64) {
        let centre =
            self.stage.to_window(path.point_at(distance.min(path.length() - 2.0 * self.field.radius).max(0.0)));
        self.cross(centre, 0.8, palette::WARNING, layer::FALLING);
    }

    fn ghost(&mut self, orb: PlacedOrb, alpha: f32, ring: Color) {
        let (centre, diameter) = (self.stage.to_window(orb.at), self.diameter());
        // A faint stone would be taken for a black orb.
        if orb.piece != Piece::Stone {
            self.painter.orb(orb.piece, centre, diameter, layer::GUIDE, alpha, 0.0);
        }
        self.painter.ring(centre, 1.06 * diameter, ring, layer::GUIDE + 1.0);
    }

    fn blasts_and_turns(&mut self, forecast: &Forecast, board: &Board) {
        const DASHES: u8 = 28;
        let (diameter, reach) = (self.diameter(), board.blast_reach() as f32 * self.stage.scale);
        let (painter, stage) = (&mut *self.painter, self.stage);
        for centre in forecast.blasts.iter().take(MOST_BLASTS).map(|&at| stage.to_window(at)) {
            painter
                .canvas
                .picture(&painter.ui.glow, centre, Vec2::splat(3.0 * reach), layer::GUIDE)
                .tint(palette::WARNING.with_alpha(0.3));
            for angle in (0..DASHES).map(|dash| TAU * f32::from(dash) / f32::from(DASHES)) {
                let size = Vec2::new((diameter / 16.0).max(1.5), 0.6 * TAU * reach / f32::from(DASHES));
                painter.bar(centre + reach * Vec2::from_angle(angle), size, angle, palette::BRASS, layer::MARKS);
            }
        }
        for orb in forecast.turned.values() {
            let tint = orb.piece.color().map_or(palette::INK_DIM, |color| painter.art.tint(color));
            painter.ring(stage.to_window(orb.at), 0.62 * diameter, tint.with_alpha(0.55), layer::GUIDE - 0.1);
        }
        for &(anchor, tip, degrees) in forecast.sweeps.iter().take(MOST_ARCS).filter(|(.., degrees)| *degrees != 0) {
            self.arc(stage.to_window(anchor), stage.to_window(tip), f32::from(degrees).to_radians());
        }
    }

    /// An arrow along the way that `tip` comes round `centre`, just outside it.
    fn arc(&mut self, centre: Vec2, tip: Vec2, turn: f32) {
        let (diameter, color) = (self.diameter(), palette::BRASS.with_alpha(0.7));
        let (radius, end) = (centre.distance(tip) + 0.68 * diameter, (tip - centre).to_angle());
        let steps = (turn.abs() * radius / (0.3 * diameter)).ceil().clamp(1.0, 60.0);
        let point = |step: f32| centre + radius * Vec2::from_angle(end - turn * step / steps);
        let back = 0.26 * diameter * (point(1.0) - point(0.0)).normalize_or_zero();
        let barbs = [-0.6, 0.6].map(|angle| [point(0.0), point(0.0) + Vec2::from_angle(angle).rotate(back)]);
        let shaft = (0..steps as u8).map(|step| [step, step + 1].map(|step| point(step.into())));
        for [from, to] in shaft.chain(barbs).filter(|ends| ends.iter().all(|&end| self.stage.area.contains(end))) {
            let size = Vec2::new(from.distance(to), (diameter / 24.0).max(1.5));
            self.painter.bar(from.midpoint(to), size, (to - from).to_angle(), color, layer::GUIDE - 0.2);
        }
    }

    /// An orb that a rival will change has a ring, and beside it what it will be. So it is told from a charm's marks.
    fn threat(&mut self, threat: &Changes, color: Color) {
        let diameter = self.diameter();
        for trail in &threat.trails {
            let start = (trail.length() - LONGEST_LANE * self.field.radius).max(self.field.radius);
            self.dots(trail, start..trail.length() - self.field.radius, 0.9, color);
        }
        for &orb in &threat.placed {
            self.ghost(orb, 0.2 * color.alpha(), color);
        }
        for &(orb, was) in &threat.changed {
            let (centre, color) =
                (self.stage.to_window(orb.at), if was == Piece::Stone { palette::SILVER } else { color });
            let badge = centre + Vec2::new(0.27, -0.27) * diameter;
            self.painter.ring(centre, 1.1 * diameter, color, layer::MARKS);
            self.painter.dot(badge, 0.58 * diameter, color.with_alpha(1.0), layer::MARKS + 0.1);
            self.painter.dot(badge, 0.5 * diameter, palette::NIGHT, layer::MARKS + 0.2);
            self.painter.orb(orb.piece, badge, 0.46 * diameter, layer::MARKS + 0.3, 1.0, 0.0);
        }
    }

    /// An orb that will change shows what it will be, and one that will break is crossed out. Each charm's marks lie
    /// over those of the one before.
    fn changes(&mut self, changes: &Changes, layer: f32) {
        let diameter = self.diameter();
        for trail in changes.trails.iter().take(MOST_TRAILS) {
            self.dots(trail, self.field.radius..trail.length(), 0.7, palette::BRASS.with_alpha(0.8));
        }
        for &orb in &changes.placed {
            self.ghost(orb, 0.4, palette::BRASS);
        }
        for (orb, _) in changes.changed.iter().take(MOST_MARKS) {
            let centre = self.stage.to_window(orb.at);
            self.painter.dot(centre, 0.78 * diameter, palette::BRASS, layer);
            self.painter.dot(centre, 0.7 * diameter, palette::NIGHT, layer + 0.01);
            self.painter.orb(orb.piece, centre, 0.64 * diameter, layer + 0.02, 1.0, 0.0);
        }
        for orb in changes.broken.iter().take(MOST_MARKS) {
            let centre = self.stage.to_window(orb.at);
            self.painter.dot(centre, 0.98 * diameter, palette::NIGHT.with_alpha(0.85), layer + 1.1);
            self.cross(centre, 0.52, palette::BRASS, layer + 1.2);
        }
    }
}

pub fn paint_guides(forecasts: Res<Forecasts>, settings: Res<Settings>, mut painter: Painter) {
    for Aim { side, cannon, board, forecast } in forecasts.aims.iter().filter(|_| settings.aim_guide != AimGuide::Off) {
        let (Some(&stage), Some(piece), [first, ..]) =
            (painter.layout.stages.get(side.0), board.queue_of(*cannon).loaded, &forecast.legs[..])
        else {
            continue;
        };
        let (field, rest, last) = (board.board.field, forecast.rest(), &forecast.legs[forecast.legs.len() - 1]);
        let tint = if rest.is_some() { painter.art.tint(piece) } else { palette::INK_FAINT };
        let mut guide = Guide { painter: &mut painter, stage, field };
        if settings.aim_guide == AimGuide::Short {
            let length = FIRST_DOT * field.radius + SHORT_GUIDE * field.height;
            guide.dots(first, FIRST_DOT * field.radius..length.min(first.length() - field.radius), 1.0, tint);
            if rest.is_none() {
                guide.spent(first, length);
            }
            continue;
        }
        guide.flight(&forecast.legs, 1.0, tint);
        match rest {
            Some(at) => {
                guide.ghost(PlacedOrb { at, piece }, 0.16, cannon_color(*cannon).unwrap_or(tint.with_alpha(0.8)))
            }
            None => guide.spent(last, f64::INFINITY),
        }
        guide.blasts_and_turns(forecast, &board.board);
        for act in &forecast.acts {
            guide.changes(&act.changes, layer::FORECAST + 1.5 * f32::from(act.nth));
        }
        // A flight that is sent on may end among orbs that have yet to break.
        if let Some(at) = rest.filter(|_| forecast.legs.len() > 1) {
            painter.ring(stage.to_window(at), 1.06 * stage.diameter(field), tint, layer::FORECAST + 14.0);
        }
    }
}

/// What a rival will do, whatever the aim. It is brightest when that follows the next shot.
pub fn paint_threats(boards: LiveBoards, mut painter: Painter) {
    for (side, board) in boards.snapshot().boards.into_iter().enumerate() {
        let (Some(&stage), Some(trickery), Some(threat)) =
            (painter.layout.stages.get(side), &board.trickery, board.threat())
        else {
            continue;
        };
        if board.status != Status::Playing || !board.turning.is_still() {
            continue;
        }
        let strength = if trickery.shots_left(board.shots_finished()) == 1 { 1.0 } else { 0.55 };
        let (field, color) = (board.board.field, palette::WARNING.with_alpha(strength));
        let mut guide = Guide { painter: &mut painter, stage, field };
        guide.threat(&threat, color);
        if trickery.trick.kind == TrickKind::Winds {
            let left = DVec2::new(field.radius / 2.0, board.ceiling.y + field.row_height());
            guide.dots(&Path::straight(left, left.with_x(field.width)), 0.0..field.width - left.x, 1.0, color);
            let diameter = guide.diameter();
            for wheel in board.placed().filter(|orb| orb.piece.turns() && orb.piece != Piece::Pivot) {
                guide.painter.ring(stage.to_window(wheel.at), 1.15 * diameter, color, layer::MARKS);
            }
        }
    }
}

pub fn paint_hint(hint: If<Res<Hint>>, mut painter: Painter) {
    let (Some(&stage), Some(last)) = (painter.layout.stages.first(), hint.legs.last()) else { return };
    Guide { painter: &mut painter, stage, field: hint.field }.flight(&hint.legs, 1.8, palette::INK);
    let (rest, diameter) = (stage.to_window(last.end()), stage.diameter(hint.field));
    painter.orb(hint.piece, rest, diameter * 0.6, layer::GUIDE, 0.9, 0.0);
    painter.ring(rest, diameter * 1.06, palette::INK, layer::GUIDE + 1.0);
    painter.ring(rest, diameter * 0.9, palette::BRASS, layer::GUIDE + 1.0);
}
