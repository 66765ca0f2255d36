//! What a win adds: rings that close in with the winning shot, and a rocket for each unused shot.

use bevy::prelude::*;

use super::Effects;
use super::particle::{Particle, Shape};
use crate::gameplay::ending::Ending;
use crate::gameplay::finale::{Finale, ShotCashed};
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rules::{Board, Flight, Side};
use crate::view::{Art, Painter, layer, palette};

const ROCKET_SECONDS: f32 = 0.28;

pub fn hold_ending(effects: Res<Effects>, mut ending: If<ResMut<Ending>>) {
    ending.is_collapsing = !effects.stars.is_empty() || effects.particles.iter().any(Particle::is_orb);
}

pub fn fire_rockets(
    mut cashed: MessageReader<ShotCashed>,
    board: Single<(&Side, &Board)>,
    art: Res<Art>,
    mut effects: ResMut<Effects>,
) {
    let (&side, &Board { field, .. }) = *board;
    for &ShotCashed(number) in cashed.read().filter(|_| !effects.calm).collect::<Vec<_>>() {
        let color = OrbColor::ALL[number as usize % OrbColor::ALL.len()];
        let from = Particle { at: field.cannon().as_vec2(), color: art.tint(color), ..Particle::on(side, field) };
        let to = Vec2::new(effects.random(0.15, 0.85), effects.random(0.12, 0.55)) * field.size().as_vec2();
        let velocity = (to - from.at) / ROCKET_SECONDS;
        effects.add(Particle {
            shape: Shape::Falling(Piece::Plain(color)),
            velocity,
            size: 0.7,
            life: ROCKET_SECONDS,
            ..from
        });
        effects.firework(Particle { at: to, age: -ROCKET_SECONDS, ..from });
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
