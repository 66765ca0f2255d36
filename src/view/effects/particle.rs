//! One short-lived sprite, and how each kind is painted.

use bevy::prelude::*;

use crate::formats::skin::Fitting;
use crate::sim::geometry::Field;
use crate::sim::piece::Piece;
use crate::sim::rules::Side;
use crate::view::{Painter, ease_out, layer, palette};

/// Of an ember's speed, each second.
const DRAG: f32 = 4.0;

const TAIL_SECONDS: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Swells and fades.
    Popping(Piece),
    /// Fades at the floor.
    Falling(Piece),
    /// A small orb with a tail, which the air slows.
    Ember(Piece),
    Ring,
    Glow,
    Spark,
    Shard,
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub side: Side,
    pub field: Field,
    pub shape: Shape,
    pub color: Color,
    /// In world units, and world units a second.
    pub at: Vec2,
    pub velocity: Vec2,
    /// In field heights a second squared.
    pub gravity: f32,
    /// Its diameter, in orb diameters.
    pub size: f32,
    pub spin: f32,
    /// Negative while it waits for its turn.
    pub age: f32,
    pub life: f32,
}

impl Particle {
    /// A brass spark that stays where it is.
    pub fn on(side: Side, field: Field) -> Self {
        let (shape, color, at, velocity) = (Shape::Spark, palette::BRASS, Vec2::ZERO, Vec2::ZERO);
        Self { side, field, shape, color, at, velocity, gravity: 0.0, size: 1.0, spin: 0.0, age: 0.0, life: 0.3 }
    }

    pub fn is_orb(&self) -> bool {
        matches!(self.shape, Shape::Popping(_) | Shape::Falling(_))
    }

    /// How long an ember would take at its first speed to go as far as it does in `seconds`.
    pub fn coasted(seconds: f32) -> f32 {
        (1.0 - (-DRAG * seconds).exp()) / DRAG
    }

    pub fn position(&self) -> Vec2 {
        self.position_at(self.age)
    }

    fn position_at(&self, age: f32) -> Vec2 {
        let time = age.max(0.0);
        let flown = if matches!(self.shape, Shape::Ember(_)) { Self::coasted(time) } else { time };
        let at =
            self.at + self.velocity * flown + Vec2::Y * self.gravity * self.field.height as f32 * time * time / 2.0;
        let inside = (self.size * self.field.radius as f32).min(self.field.radius as f32);
        at.with_x(at.x.clamp(inside.min(self.at.x), (self.field.width as f32 - inside).max(self.at.x)))
    }

    pub fn paint(&self, painter: &mut Painter, calm: bool) {
        let Some(stage) = painter.layout.stages.get(self.side.0).copied() else { return };
        let (field, at) = (self.field, self.position());
        let (centre, diameter) = (stage.to_window(at.as_dvec2()), stage.diameter(field) * self.size);
        let (progress, turn) = ((self.age / self.life).max(0.0), self.spin * self.age.max(0.0));
        let above_floor = ((field.height as f32 - at.y) / field.radius as f32 - 0.6).clamp(0.0, 1.0);
        let (image, growth, alpha, depth) = match self.shape {
            Shape::Popping(piece) => {
                let own = painter.art.sprite(piece).pick_pop(diameter * painter.layout.pixel_ratio, progress);
                if let Some(image) = own.filter(|_| !calm && self.age >= 0.0) {
                    painter.canvas.picture(&image, centre, Vec2::splat(diameter), layer::ORBS + 1.0);
                    return;
                }
                let swell = if calm { 1.0 } else { 1.0 + 0.3 * progress };
                return painter.orb(piece, centre, diameter * swell, layer::ORBS + 1.0, 1.0 - progress, 0.0);
            }
            Shape::Falling(piece) => return painter.orb(piece, centre, diameter, layer::FALLING, above_floor, turn),
            _ if self.age < 0.0 => return,
            Shape::Ember(piece) => {
                let (left, tail) = (1.0 - progress.powi(4), self.position_at(self.age - TAIL_SECONDS));
                let tail = stage.to_window(tail.as_dvec2()) - centre;
                let size = Vec2::new(1.7 * tail.length(), 0.7 * diameter);
                let streak = painter.canvas.picture(&painter.ui.glow, centre + 0.4 * tail, size, layer::SPARKS - 0.6);
                streak.tint(painter.art.tint(piece).with_alpha(left)).turn(tail.to_angle());
                return painter.orb(piece, centre, diameter * left.sqrt(), layer::SPARKS - 0.5, 1.0, 0.0);
            }
            Shape::Glow => (&painter.ui.glow, 1.0, 0.8 * (1.0 - progress), 0.0),
            Shape::Ring => (&painter.ui.ring, 0.5 + 0.5 * ease_out(progress), (1.0 - progress).powi(2), 0.1),
            Shape::Shard => (&painter.ui.shard, 1.0, (1.0 - progress * progress) * above_floor, 0.2),
            Shape::Spark => (&painter.ui.spark, 1.0 - 0.5 * progress, 1.0 - progress * progress, 0.3),
        };
        let tint = self.color.with_alpha(self.color.alpha() * alpha);
        let own = match self.shape {
            Shape::Shard => painter.art.own(Fitting::Shard),
            Shape::Spark => painter.art.own(Fitting::Spark),
            _ => None,
        };
        let room = Vec2::splat(diameter * growth);
        let (image, size) = own.map_or((image, room), |own| (&own.image, own.fitted(room)));
        painter.canvas.picture(image, centre, size, layer::SPARKS + depth).tint(tint).turn(turn);
    }
}
