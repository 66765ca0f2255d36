//! Rivals on the field: a run's, with the shots until their next trick, and a match's, each beside their own cannon.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::keeper::standing_place;
use super::{Faces, Painter, layer, palette};
use crate::formats::settings::Settings;
use crate::sim::game::Session;
use crate::sim::rules::{LiveBoards, Side, Status};
use crate::sim::seats::Rival;

// These are in orb radii.
const FACE: f64 = 5.4;
const PIP: f64 = 0.7;

pub fn paint_rivals(boards: LiveBoards, faces: Res<Faces>, settings: Res<Settings>, mut painter: Painter) {
    for (side, board) in (0..).map(Side).zip(boards.snapshot().boards) {
        let Some((trickery, &stage)) = board.trickery.as_ref().zip(painter.layout.stages.get(side.0)) else { continue };
        let (field, jolt) = (board.board.field, if settings.reduced_motion { 0.0 } else { faces.jolt(side) });
        let (radius, centre) =
            (field.radius, DVec2::new(3.4, -1.3 - FACE / 2.0) * field.radius + DVec2::Y * field.height);
        if let Some((image, cell)) = faces.picture(Rival::of(trickery.trick), faces.mood_of_rival(side, &board)) {
            let size = Vec2::splat((FACE * radius) as f32 * stage.scale * (1.0 + 0.25 * jolt));
            painter.canvas.picture(image, stage.to_window(centre), size, layer::KEEPER).part(cell);
        }
        let (every, left) = (u32::from(trickery.trick.every.get()), trickery.shots_left(board.shots_finished()));
        for pip in (0..every).filter(|_| board.status == Status::Playing) {
            let across = (f64::from(pip) - f64::from(every - 1) / 2.0) * 1.5 * PIP * radius;
            let at = stage.to_window(DVec2::new(centre.x + across, field.height - 0.8 * radius));
            let color = match left {
                _ if pip >= left => palette::EDGE,
                1 => palette::WARNING,
                _ => palette::BRASS,
            };
            painter.dot(at, (PIP * radius) as f32 * stage.scale, color, layer::KEEPER + 0.1);
        }
    }
}

pub fn paint_players(
    boards: LiveBoards,
    session: Res<Session>,
    faces: Res<Faces>,
    settings: Res<Settings>,
    mut painter: Painter,
) {
    let game = boards.snapshot();
    for ((side, board), seat) in (0..).map(Side).zip(&game.boards).zip(session.origin.seats()) {
        let jolt = if settings.reduced_motion { 0.0 } else { faces.jolt(side) };
        if let Some((rival, versus)) = seat.face().zip(game.versus.as_ref())
            && let Some((image, cell)) = faces.picture(rival, faces.mood(side, board, versus))
            && let Some((centre, size)) = standing_place(board.board.field, false, (std::f32::consts::PI * jolt).sin())
            && let Some(&stage) = painter.layout.stages.get(side.0)
        {
            painter
                .canvas
                .picture(image, stage.to_window(centre), Vec2::splat(size as f32 * stage.scale), layer::KEEPER)
                .part(cell);
        }
    }
}
