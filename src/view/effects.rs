//! What answers a shot: sparks, pops that run outward, falling clusters and rising scores.

use std::f32::consts::TAU;

use bevy::math::DVec2;
use bevy::prelude::*;

use super::{Art, Painter, ease_out, game_is_shown, layer};
use crate::gameplay::current::{GameEvent, has_begun};
use crate::runtime::frame::Frame;
use crate::runtime::settings::Settings;
use crate::runtime::sleep::Awake;
use crate::sim::geometry::Field;
use crate::sim::level::{OrbColor, PlacedOrb};
use crate::sim::rng::SeededRng;
use crate::sim::rules::{Announcement, Board, BoardEvent, Flight, OnBoard, Orb, Position, Side, Status};
use crate::view::palette;

/// Between one pop and the next, and the longest that a whole run of them takes.
pub const POP_INTERVAL: f32 = 0.045;
const LONGEST_RUN: f32 = 0.5;

/// Past this many particles, orbs pop and fall without splinters.
const CROWDED: usize = 400;

/// In a larger pop, only this many orbs flash and splinter, spread evenly through the run.
const MOST_FLASHES: usize = 24;

/// In field heights a second squared.
const GRAVITY: f32 = 3.4;

const LABEL_SECONDS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Effects { particles: Vec::new(), labels: Vec::new(), rng: SeededRng::new(0), calm: false })
        .add_systems(Update, (age_effects, start_effects).chain().in_set(Frame::Follow).run_if(resource_exists::<Art>))
        .add_systems(Update, (paint_effects, paint_trails).in_set(Frame::Paint).run_if(game_is_shown));
}

#[derive(Resource)]
pub struct Effects {
    particles: Vec<Particle>,
    pub labels: Vec<Label>,
    /// Its own, so that effects can never change a game.
    rng: SeededRng,
    /// Reduced motion: things fade where they are.
    calm: bool,
}

/// A number that rises from where it was earned.
pub struct Label {
    pub side: Side,
    pub text: String,
    pub big: bool,
    at: DVec2,
    rise: f64,
    age: f32,
}

impl Label {
    pub fn position(&self) -> DVec2 {
        self.at - DVec2::Y * self.rise * f64::from(ease_out(self.age / LABEL_SECONDS))
    }

    pub fn alpha(&self) -> f32 {
        if self.age < 0.0 { 0.0 } else { (3.0 * (1.0 - self.age / LABEL_SECONDS)).min(1.0) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Swells and fades.
    Popping(OrbColor),
    /// Fades at the floor.
    Falling(OrbColor),
    Ring,
    Glow,
    Spark,
    Shard,
}

#[derive(Clone, Copy)]
struct Particle {
    side: Side,
    field: Field,
    shape: Shape,
    color: Color,
    /// In world units, and world units a second.
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    /// Its diameter, in orb diameters.
    size: f32,
    spin: f32,
    /// Negative while it waits for its turn.
    age: f32,
    life: f32,
}

impl Particle {
    fn position(&self) -> Vec2 {
        let time = self.age.max(0.0);
        let at = self.at + self.velocity * time + Vec2::Y * self.gravity * self.field.height as f32 * time * time / 2.0;
        let inside = (self.size * self.field.radius as f32).min(self.field.radius as f32);
        at.with_x(at.x.clamp(inside.min(self.at.x), (self.field.width as f32 - inside).max(self.at.x)))
    }
}

impl Effects {
    fn random(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low.into(), high.into()) as f32
    }

    fn add(&mut self, particle: Particle) {
        let is_orb = matches!(particle.shape, Shape::Popping(_) | Shape::Falling(_));
        if is_orb || !self.calm && self.particles.len() < CROWDED {
            self.particles.push(particle);
        }
    }

    /// `speed` is in orb radii a second.
    fn burst(&mut self, from: Particle, count: usize, speed: f32) {
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(self.random(0.0, TAU)) * self.random(0.4, 1.0) * speed * from.field.radius as f32;
            let (size, spin) = (from.size * self.random(0.6, 1.2), self.random(-9.0, 9.0));
            self.add(Particle { velocity, size, spin, ..from });
        }
    }

    fn label(&mut self, base: Particle, text: String, orbs: &[PlacedOrb], big: bool) {
        let middle = orbs.iter().map(|orb| orb.at).sum::<DVec2>() / orbs.len() as f64;
        let field = base.field;
        let at = middle.clamp(field.size() * DVec2::new(0.12, 0.14), field.size() * 0.88);
        let rise = if self.calm { 0.0 } else { 0.09 * field.height };
        self.labels.push(Label { side: base.side, text, big, at, rise, age: base.age });
    }

    /// Returns how long the run takes.
    fn pop(&mut self, base: Particle, orbs: &[PlacedOrb], art: &Art) -> f32 {
        let interval = if self.calm { 0.0 } else { POP_INTERVAL.min(LONGEST_RUN / orbs.len() as f32) };
        for (index, orb) in orbs.iter().enumerate() {
            let here =
                Particle { at: orb.at.as_vec2(), color: art.tint(orb.color), age: -interval * index as f32, ..base };
            self.add(Particle { shape: Shape::Popping(orb.color), life: 0.16, ..here });
            if index % orbs.len().div_ceil(MOST_FLASHES) != 0 {
                continue;
            }
            self.add(Particle { shape: Shape::Glow, size: 1.9, life: 0.24, ..here });
            self.add(Particle { shape: Shape::Ring, size: 1.7, life: 0.3, ..here });
            self.burst(Particle { shape: Shape::Shard, size: 0.34, life: 0.5, gravity: 0.5 * GRAVITY, ..here }, 5, 9.0);
        }
        interval * orbs.len() as f32
    }

    fn drop(&mut self, base: Particle, orbs: &[PlacedOrb]) {
        for orb in orbs {
            let velocity = Vec2::new(self.random(-2.5, 2.5), self.random(-4.0, 0.0)) * base.field.radius as f32;
            let (shape, at, spin) = (Shape::Falling(orb.color), orb.at.as_vec2(), self.random(-5.0, 5.0));
            self.add(match self.calm {
                true => Particle { shape: Shape::Popping(orb.color), at, life: 0.3, ..base },
                false => Particle { shape, at, velocity, spin, gravity: GRAVITY, life: 1.2, ..base },
            });
        }
    }

    fn celebrate(&mut self, base: Particle, art: &Art) {
        for (index, color) in OrbColor::ALL.into_iter().enumerate() {
            let at = Vec2::new(self.random(0.15, 0.85), self.random(0.12, 0.6)) * base.field.size().as_vec2();
            let large = (base.field.height / base.field.radius) as f32 / 16.0;
            let here = Particle { at, color: art.tint(color), age: -0.2 - 0.11 * index as f32, ..base };
            self.add(Particle { shape: Shape::Glow, size: 2.2 * large, life: 0.4, ..here });
            self.burst(
                Particle { shape: Shape::Spark, size: 0.55 * large, life: 0.9, gravity: 0.1 * GRAVITY, ..here },
                16,
                4.0 * large,
            );
        }
    }
}

fn age_effects(
    mut effects: ResMut<Effects>,
    mut events: MessageReader<GameEvent>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    let began = has_begun(&mut events);
    let advance = |age: &mut f32, life: f32| {
        *age += time.delta_secs();
        *age < life && !began
    };
    effects.particles.retain_mut(|particle| {
        advance(&mut particle.age, particle.life) && f64::from(particle.position().y) < particle.field.height
    });
    effects.labels.retain_mut(|label| advance(&mut label.age, LABEL_SECONDS));
    if !effects.particles.is_empty() || !effects.labels.is_empty() {
        awake.keep();
    }
}

fn start_effects(
    mut announcements: MessageReader<Announcement>,
    boards: Query<(&Side, &Board)>,
    art: Res<Art>,
    settings: Res<Settings>,
    mut effects: ResMut<Effects>,
    mut awake: ResMut<Awake>,
) {
    effects.calm = settings.reduced_motion;
    let mut pops_take = 0.0;
    for &Announcement { side, ref what } in announcements.read() {
        let Some((_, &Board { field, .. })) = boards.iter().find(|(board_side, _)| **board_side == side) else {
            continue;
        };
        let (at, velocity, color) = (Vec2::ZERO, Vec2::ZERO, palette::BRASS);
        let base = Particle {
            side,
            field,
            shape: Shape::Spark,
            color,
            at,
            velocity,
            gravity: 0.0,
            size: 1.0,
            spin: 0.0,
            age: 0.0,
            life: 0.3,
        };
        awake.keep();
        match what {
            BoardEvent::OrbFired { angle, color } => {
                let at = (field.cannon() + angle.direction() * 3.0 * field.radius).as_vec2();
                effects.add(Particle {
                    shape: Shape::Glow,
                    at,
                    color: art.tint(*color),
                    size: 1.8,
                    life: 0.18,
                    ..base
                });
            }
            BoardEvent::OrbBounced { at } => {
                let at = at.with_x(if at.x < field.width / 2.0 { 0.0 } else { field.width }).as_vec2();
                effects.add(Particle { at, size: 1.3, life: 0.22, spin: 3.0, ..base });
                effects.burst(Particle { at, size: 0.35, ..base }, 6, 7.0);
            }
            BoardEvent::OrbStopped(orb) => {
                effects.add(Particle {
                    shape: Shape::Ring,
                    at: orb.at.as_vec2(),
                    color: Color::WHITE.with_alpha(0.5),
                    size: 2.3,
                    life: 0.35,
                    ..base
                });
            }
            BoardEvent::ColorMatched { orbs, points } => {
                pops_take = effects.pop(base, orbs, &art);
                effects.label(base, format!("+{points}"), orbs, false);
            }
            BoardEvent::ClusterDropped { orbs, points } => {
                let base = Particle { age: -pops_take * 0.7, ..base };
                effects.drop(base, orbs);
                effects.label(
                    Particle { age: base.age - 0.15, ..base },
                    format!("+{}", crate::sim::text::grouped(*points)),
                    orbs,
                    true,
                );
            }
            BoardEvent::ShotFinished(Status::Won) => effects.celebrate(base, &art),
            _ => {}
        }
    }
}

fn paint_effects(effects: Res<Effects>, mut painter: Painter) {
    for particle in &effects.particles {
        let Some(stage) = painter.layout.stages.get(particle.side.0).copied() else { continue };
        let (field, at) = (particle.field, particle.position());
        let (centre, diameter) =
            (stage.to_window(at.as_dvec2()), 2.0 * field.radius as f32 * stage.scale * particle.size);
        let (progress, turn) = ((particle.age / particle.life).max(0.0), particle.spin * particle.age.max(0.0));
        let above_floor = ((field.height as f32 - at.y) / field.radius as f32 - 0.6).clamp(0.0, 1.0);
        let (image, growth, alpha, depth) = match particle.shape {
            Shape::Popping(color) => {
                let swell = if effects.calm { 1.0 } else { 1.0 + 0.3 * progress };
                painter.orb(color, centre, diameter * swell, layer::ORBS + 1.0, 1.0 - progress, 0.0);
                continue;
            }
            Shape::Falling(color) => {
                painter.orb(color, centre, diameter, layer::FALLING, above_floor, turn);
                continue;
            }
            _ if particle.age < 0.0 => continue,
            Shape::Glow => (&painter.ui.glow, 1.0, 0.8 * (1.0 - progress), 0.0),
            Shape::Ring => (&painter.ui.ring, 0.5 + 0.5 * ease_out(progress), (1.0 - progress).powi(2), 0.1),
            Shape::Shard => (&painter.ui.shard, 1.0, (1.0 - progress * progress) * above_floor, 0.2),
            Shape::Spark => (&painter.ui.spark, 1.0 - 0.5 * progress, 1.0 - progress * progress, 0.3),
        };
        let tint = particle.color.with_alpha(particle.color.alpha() * alpha);
        painter
            .canvas
            .picture(image, centre, Vec2::splat(diameter * growth), layer::SPARKS + depth)
            .tint(tint)
            .turn(turn);
    }
}

fn paint_trails(
    flying: Query<(&Orb, &OnBoard, &Flight), With<Position>>,
    boards: Query<(&Side, &Board)>,
    effects: Res<Effects>,
    mut painter: Painter,
) {
    const PUFFS: u8 = 6;
    for (orb, on, flight) in flying.iter().filter(|_| !effects.calm) {
        let Ok((side, board)) = boards.get(on.0) else { continue };
        let Some(stage) = painter.layout.stages.get(side.0).copied() else { continue };
        for puff in 1..=PUFFS {
            let (distance, fade) = (
                flight.travelled - f64::from(puff) * 0.6 * board.field.radius,
                1.0 - f32::from(puff) / f32::from(PUFFS + 1),
            );
            let (centre, diameter) = (
                stage.to_window(flight.path.point_at(distance.max(0.0))),
                3.0 * board.field.radius as f32 * stage.scale * fade,
            );
            let tint = painter.art.tint(orb.color).with_alpha(0.4 * fade);
            painter.canvas.picture(&painter.ui.glow, centre, Vec2::splat(diameter), layer::GUIDE).tint(tint);
        }
    }
}
