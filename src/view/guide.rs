//! The aim guide: the true path of the next shot, a ghost where it will rest, and what it will blast and turn.

use std::collections::{BTreeMap, HashMap};
use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::math::DVec2;
use bevy::prelude::*;

use super::{Painter, cannon_color, layer, palette};
use crate::formats::settings::{AimGuide, Settings};
use crate::formats::skin::Fitting;
use crate::gameplay::hint::Hint;
use crate::runtime::layout::Stage;
use crate::sim::foresight::foresee;
use crate::sim::game::Session;
use crate::sim::geometry::{Cannon, Field, Path};
use crate::sim::level::{Piece, PlacedOrb};
use crate::sim::moves::Move;
use crate::sim::rules::{BoardEvent, BoardSnapshot, LiveBoards, Side, Status};

// These are in orb radii.
const FIRST_DOT: f64 = 3.3;
const DOT_PITCH: f64 = 0.85;

/// Of the field's height, past the muzzle.
const SHORT_GUIDE: f64 = 0.22;

const MOST_DOTS: f64 = 240.0;

/// A longer chain of novas is shown only this far.
const MOST_BLASTS: usize = 12;

/// What the rules say that a shot will do to novas, wheels and pivots.
#[derive(Default)]
pub struct Forecast {
    /// The board, with its aim, that this is for.
    board: Option<BoardSnapshot>,
    blasts: Vec<DVec2>,
    /// Where each orb that turns is last seen, by its id.
    turned: BTreeMap<u32, PlacedOrb>,
}

impl Forecast {
    fn of(board: &BoardSnapshot, cannon: Cannon) -> Self {
        let mut forecast = Self { board: Some(board.clone()), ..default() };
        if board.orbs.iter().any(|orb| orb.piece == Piece::Nova || orb.piece.turns()) {
            for event in foresee(board, &[Move::fire(cannon, board.controller_of(cannon).angle())]).events {
                match event {
                    BoardEvent::NovaWentOff { at, .. } => forecast.blasts.push(at),
                    BoardEvent::ClusterTurned { orbs, .. } => {
                        let load = orbs.into_iter().filter(|orb| !orb.piece.is_anchor());
                        forecast.turned.extend(load.map(|orb| (orb.id, PlacedOrb { at: orb.at, piece: orb.piece })));
                    }
                    _ => {}
                }
            }
        }
        forecast
    }

    fn paint(&self, painter: &mut Painter, stage: Stage, board: &BoardSnapshot) {
        const DASHES: u8 = 28;
        let (diameter, reach) = (stage.diameter(board.board.field), board.board.blast_reach() as f32 * stage.scale);
        for centre in self.blasts.iter().take(MOST_BLASTS).map(|&at| stage.to_window(at)) {
            painter
                .canvas
                .picture(&painter.ui.glow, centre, Vec2::splat(3.0 * reach), layer::GUIDE)
                .tint(palette::WARNING.with_alpha(0.3));
            for angle in (0..DASHES).map(|dash| TAU * f32::from(dash) / f32::from(DASHES)) {
                let size = Vec2::new((diameter / 16.0).max(1.5), 0.6 * TAU * reach / f32::from(DASHES));
                painter.bar(centre + reach * Vec2::from_angle(angle), size, angle, palette::BRASS, layer::MARKS);
            }
        }
        for orb in self.turned.values() {
            let centre = stage.to_window(orb.at);
            painter.orb(orb.piece, centre, 0.86 * diameter, layer::GUIDE - 1.0, 0.13, 0.0);
            let tint = orb.piece.color().map_or(palette::INK_DIM, |color| painter.art.tint(color));
            painter.ring(centre, 0.94 * diameter, tint.with_alpha(0.3), layer::GUIDE - 0.1);
        }
    }
}

/// Dots along the first `length` of a path.
fn paint_path(painter: &mut Painter, stage: Stage, field: Field, path: &Path, length: f64, color: Color) {
    let (start, pitch) = (FIRST_DOT * field.radius, (DOT_PITCH * field.radius).max(length / MOST_DOTS));
    let end = length.min(path.length() - field.radius);
    let diameter = (0.13 * stage.diameter(field)).max(3.0);
    for distance in (0..).map(|dot| start + f64::from(dot) * pitch).take_while(|&distance| distance < end) {
        let centre = stage.to_window(path.point_at(distance));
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

/// Says that the shot will be spent.
fn paint_cross(painter: &mut Painter, centre: Vec2, diameter: f32) {
    for angle in [FRAC_PI_4, -FRAC_PI_4] {
        painter.bar(centre, Vec2::new(0.8, 0.13) * diameter, angle, palette::WARNING, layer::FALLING);
    }
}

pub fn paint_guides(
    boards: LiveBoards,
    session: Res<Session>,
    settings: Res<Settings>,
    mut forecasts: Local<HashMap<(usize, Cannon), Forecast>>,
    mut painter: Painter,
) {
    let boards = boards.snapshot().boards;
    let cannons = boards.iter().enumerate().flat_map(|(side, board)| {
        session.origin.peoples_cannons(board.cannons()).into_iter().map(move |cannon| (side, board, cannon))
    });
    for (side, board, cannon) in cannons {
        // One of a pair goes on aiming while the other's orb is in the air.
        let is_free = board.is_at_rest() || board.turning.is_still() && board.last_cannon() != cannon;
        let is_aiming = board.status == Status::Playing && is_free;
        let is_wanted = is_aiming && settings.aim_guide != AimGuide::Off && session.origin.is_played_here(Side(side));
        let (Some(&stage), Some(color), true) =
            (painter.layout.stages.get(side), board.queue_of(cannon).loaded, is_wanted)
        else {
            continue;
        };
        let (field, path) = (board.board.field, board.aimed_path(cannon));
        let is_full = settings.aim_guide == AimGuide::Full;
        let short = (FIRST_DOT * field.radius + SHORT_GUIDE * field.height).min(path.length());
        let (length, diameter) = (if is_full { path.length() } else { short }, stage.diameter(field));
        let tint = if path.rest.is_some() { painter.art.tint(color) } else { palette::INK_FAINT };
        paint_path(&mut painter, stage, field, &path, length, tint);
        match path.rest.map(|rest| stage.to_window(rest)) {
            None => paint_cross(
                &mut painter,
                stage.to_window(path.point_at(length.min(path.length() - 2.0 * field.radius))),
                diameter,
            ),
            Some(rest) if is_full => {
                painter.orb(Piece::Plain(color), rest, diameter, layer::GUIDE, 0.16, 0.0);
                painter.ring(
                    rest,
                    diameter * 1.06,
                    cannon_color(cannon).unwrap_or(tint.with_alpha(0.8)),
                    layer::GUIDE + 1.0,
                );
            }
            Some(_) => {}
        }
        if is_full && board.is_at_rest() {
            let forecast = forecasts.entry((side, cannon)).or_default();
            if forecast.board.as_ref() != Some(board) {
                *forecast = Forecast::of(board, cannon);
            }
            forecast.paint(&mut painter, stage, board);
        }
    }
}

pub fn paint_hint(hint: If<Res<Hint>>, mut painter: Painter) {
    let Some(stage) = painter.layout.stages.first().copied() else { return };
    paint_path(&mut painter, stage, hint.field, &hint.path, hint.path.length(), palette::INK);
    let (rest, diameter) = (stage.to_window(hint.path.end()), stage.diameter(hint.field));
    painter.orb(Piece::Plain(hint.color), rest, diameter * 0.6, layer::GUIDE, 0.9, 0.0);
    painter.ring(rest, diameter * 1.06, palette::INK, layer::GUIDE + 1.0);
    painter.ring(rest, diameter * 0.9, palette::BRASS, layer::GUIDE + 1.0);
}
