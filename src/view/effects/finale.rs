//! What a win adds: rings that close in with the winning shot, and fireworks of small glass orbs.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Effects;
use super::particle::{Particle, Shape};
use crate::gameplay::ending::Ending;
use crate::gameplay::finale::{Finale, RocketFired};
use crate::sim::geometry::Field;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rules::{Board, Flight, Side};
use crate::view::{Art, Painter, layer, palette};

const ROCKET_SECONDS: f32 = 0.28;

pub fn hold_ending(effects: Res<Effects>, mut ending: If<ResMut<Ending>>) {
    ending.is_collapsing = !effects.stars.is_empty() || effects.particles.iter().any(Particle::is_orb);
}

pub fn fire_rockets(
    mut rockets: MessageReader<RocketFired>,
    board: Single<(&Side, &Board)>,
    art: Res<Art>,
    mut effects: ResMut<Effects>,
) {
    let (&side, &Board { field, .. }) = *board;
    for &RocketFired(number) in rockets.read().filter(|_| !effects.calm).collect::<Vec<_>>() {
        let color = OrbColor::ALL[number as usize % OrbColor::ALL.len()];
        let from = Particle { at: field.cannon().as_vec2(), color: art.tint(color), ..Particle::on(side, field) };
        let to = effects.place_in_the_sky(number, field);
        let (shape, velocity) = (Shape::Ember(Piece::Plain(color)), (to - from.at) / Particle::coasted(ROCKET_SECONDS));
        effects.add(Particle { shape, velocity, size: 0.5, life: ROCKET_SECONDS, ..from });
        effects.firework(Particle { at: to, age: -ROCKET_SECONDS, ..from }, color);
    }
}

impl Effects {
    /// They go from side to side, so that one does not hide the last.
    fn place_in_the_sky(&mut self, number: u32, field: Field) -> Vec2 {
        let across = [0.33, 0.67, 0.5][number as usize % 3] + self.random(-0.06, 0.06);
        Vec2::new(across, self.random(0.2, 0.58)) * field.size().as_vec2()
    }

    pub(super) fn celebrate(&mut self, base: Particle, art: &Art) {
        for (number, color) in (0..).zip([OrbColor::Yellow, OrbColor::Teal]) {
            let (at, age) = (self.place_in_the_sky(number, base.field), base.age - 0.2 - 0.18 * number as f32);
            self.firework(Particle { at, color: art.tint(color), age, ..base }, color);
        }
    }

    /// A ring of embers round a smaller one of white.
    fn firework(&mut self, here: Particle, color: OrbColor) {
        let (large, turn) = ((here.field.height / here.field.radius) as f32 / 30.0, self.random(0.0, TAU));
        self.add(Particle { size: 2.6 * large, life: 0.25, color: Color::WHITE, ..here });
        for (count, reach, color, size) in [(20_u8, 0.27, color, 0.5), (10, 0.15, OrbColor::White, 0.34)] {
            for ember in 0..count {
                let way = Vec2::from_angle(turn + TAU * f32::from(ember) / f32::from(count));
                let velocity = way * reach * here.field.size().min_element() as f32 / Particle::coasted(1.0);
                let (shape, size, life) = (Shape::Ember(Piece::Plain(color)), size * large, self.random(0.95, 1.15));
                self.add(Particle { shape, velocity, size, life, gravity: 0.09, ..here });
            }
        }
    }
}

pub fn paint_closing_rings(finale: Res<Finale>, board: Single<&Board>, flight: Single<&Flight>, mut painter: Painter) {
    let (Some(closeness), Some(&stage)) = (finale.closeness, painter.layout.stages.first()) else { return };
    let (centre, diameter) = (stage.to_window(flight.path.end()), stage.diameter(board.field));
    let strength = (3.0 * closeness).min(1.0);
    painter.canvas.block(stage.area, palette::NIGHT.with_alpha(0.55 * strength), layer::BACKDROP + 1.0);
    let glow = painter.canvas.picture(&painter.ui.glow, centre, Vec2::splat(7.0 * diameter), layer::LINES);
    glow.tint(palette::BRASS.with_alpha(0.5 * strength));
    for reach in [2.0, 4.0] {
        let color = palette::BRASS.with_alpha(0.7 * strength);
        painter.ring(centre, diameter * (1.15 + reach * (1.0 - closeness)), color, layer::SPARKS);
    }
}
