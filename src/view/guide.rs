//! The aim guide: the true path of the next shot, and a ghost where it will rest.

use bevy::prelude::*;

use super::{Painter, layer, palette};
use crate::gameplay::hint::Hint;
use crate::runtime::layout::Stage;
use crate::runtime::settings::{AimGuide, Settings};
use crate::sim::game::Session;
use crate::sim::geometry::{Field, Path};
use crate::sim::rules::{Board, Ceiling, GameController, Phase, Queue, RestingOrbs, Side};

// These are in orb radii.
const FIRST_DOT: f64 = 3.3;
const DOT_PITCH: f64 = 0.85;

/// Of the field's height, past the muzzle.
const SHORT_GUIDE: f64 = 0.22;

const MOST_DOTS: f64 = 240.0;

/// Dots along the first `length` of a path.
fn paint_path(painter: &mut Painter, stage: Stage, field: Field, path: &Path, length: f64, color: Color) {
    let (start, pitch) = (FIRST_DOT * field.radius, (DOT_PITCH * field.radius).max(length / MOST_DOTS));
    let end = length.min(path.length() - field.radius);
    let diameter = (0.26 * field.radius as f32 * stage.scale).max(3.0);
    for distance in (0..).map(|dot| start + f64::from(dot) * pitch).take_while(|&distance| distance < end) {
        painter.dot(stage.to_window(path.point_at(distance)), diameter, color, layer::GUIDE);
    }
}

pub fn paint_guides(
    boards: Query<(Entity, &Side, &Board, &Ceiling, &Phase, &GameController, &Queue)>,
    resting: RestingOrbs,
    session: Res<Session>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    for (entity, side, board, ceiling, phase, controller, queue) in &boards {
        let stage = painter.layout.stages.get(side.0).copied();
        let Some(stage) = stage.filter(|_| *phase == Phase::Aiming && session.origin.is_played_here(*side)) else {
            continue;
        };
        let (field, path) = (board.field, resting.on(entity).arena(board, ceiling).trace(controller.angle()));
        let tint = painter.art.tint(queue.loaded);
        match settings.aim_guide {
            AimGuide::Off => {}
            AimGuide::Short => paint_path(
                &mut painter,
                stage,
                field,
                &path,
                FIRST_DOT * field.radius + SHORT_GUIDE * field.height,
                tint,
            ),
            AimGuide::Full => {
                paint_path(&mut painter, stage, field, &path, path.length(), tint);
                let (rest, diameter) = (stage.to_window(path.rest), 2.0 * field.radius as f32 * stage.scale);
                painter.orb(queue.loaded, rest, diameter, layer::GUIDE, 0.16, 0.0);
                painter.ring(rest, diameter * 1.06, tint.with_alpha(0.8), layer::GUIDE + 1.0);
            }
        }
    }
}

pub fn paint_hint(hint: If<Res<Hint>>, mut painter: Painter) {
    let Some(stage) = painter.layout.stages.first().copied() else { return };
    paint_path(&mut painter, stage, hint.field, &hint.path, hint.path.length(), palette::INK);
    let (rest, diameter) = (stage.to_window(hint.path.rest), 2.0 * hint.field.radius as f32 * stage.scale);
    painter.orb(hint.color, rest, diameter * 0.6, layer::GUIDE, 0.9, 0.0);
    painter.ring(rest, diameter * 1.06, palette::INK, layer::GUIDE + 1.0);
    painter.ring(rest, diameter * 0.9, palette::BRASS, layer::GUIDE + 1.0);
}
