//! The life behind the main menu: stars twinkle, one falls, and two clusters swing. It stills once the player does.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;

use crate::formats::settings::Settings;
use crate::input::pad::Pads;
use crate::input::{Keyboard, Pointer};
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Attention;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rng::SeededRng;
use crate::view::{Painter, layer, palette};

// These are in seconds.
const FRAME: f32 = 1.0 / 30.0;
const LIVELY: f32 = 7.0;
const STILLING: f32 = 2.5;
const BETWEEN_FALLING_STARS: f32 = 4.0;

const TWINKLES: usize = 26;

pub fn plugin(app: &mut App) {
    let shown = || in_state(Screen::Menu).or_else(in_state(Screen::More));
    app.init_resource::<Life>()
        .add_message::<FrameDue>()
        .add_systems(Update, live.in_set(Frame::Follow))
        .add_systems(Update, (paint_sky, paint_clusters).in_set(Frame::Paint).run_if(shown()));
}

#[derive(Resource, Default)]
pub struct Life {
    clock: f32,
    /// The clock at which the player was last there.
    stirred: f32,
    /// From 0 to 1.
    pub vigour: f32,
    /// For its next frame.
    pub is_waiting: bool,
}

#[derive(Message)]
struct FrameDue;

/// The loop sleeps between its frames.
fn live(
    screen: Res<State<Screen>>,
    (keyboard, pads, pointer): (Res<Keyboard>, Res<Pads>, Res<Pointer>),
    settings: Res<Settings>,
    attention: Res<Attention>,
    handle: Res<LoopHandle>,
    mut due: MessageReader<FrameDue>,
    mut life: ResMut<Life>,
) {
    if due.read().count() > 0 {
        let left = (life.stirred + LIVELY - life.clock - FRAME) / STILLING;
        life.vigour = (life.vigour + FRAME).min(left).clamp(0.0, 1.0);
        (life.clock, life.is_waiting) = (life.clock + FRAME, false);
    }
    if screen.is_changed() || pointer.moved || keyboard.press.is_some() || pads.press.is_some() {
        life.stirred = life.clock;
    }
    let is_watched =
        matches!(**screen, Screen::Menu | Screen::More) && !attention.is_away() && !settings.reduced_motion;
    if is_watched && !life.is_waiting && life.clock < life.stirred + LIVELY {
        handle.send_after(Duration::from_secs_f32(FRAME), FrameDue);
        life.is_waiting = true;
    }
}

fn paint_sky(life: Res<Life>, mut painter: Painter) {
    let (window, unit) = (painter.layout.window, painter.layout.ui_scale);
    let dice = |seed: u64| {
        let mut rng = SeededRng::new(seed);
        move || rng.between(0.0, 1.0) as f32
    };
    let mut roll = dice(0);
    for _ in 0..TWINKLES {
        let (centre, pace, phase) = (window * Vec2::new(roll(), 0.7 * roll()), 1.2 + 1.6 * roll(), TAU * roll());
        let shine = (pace * life.clock + phase).sin().max(0.0).powi(3) * life.vigour;
        let size = Vec2::splat(unit * (10.0 + 16.0 * shine));
        painter.canvas.picture(&painter.ui.spark, centre, size, layer::LINES).tint(palette::SILVER.with_alpha(shine));
    }
    let turn = life.clock / BETWEEN_FALLING_STARS;
    let (mut roll, fallen) = (dice(turn as u64 + 1), (turn.fract() * BETWEEN_FALLING_STARS - 1.0).clamp(0.0, 1.0));
    let way = Vec2::new(if roll() < 0.5 { -0.93 } else { 0.93 }, 0.37);
    let head = window * Vec2::new(0.5 - 0.2 * way.x * roll(), 0.12 * roll()) + way * 0.4 * window.x * fallen;
    let color = palette::SILVER.with_alpha((PI * fallen).sin().max(0.0) * life.vigour);
    let tail =
        painter.canvas.picture(&painter.ui.glow, head - way * 50.0 * unit, unit * Vec2::new(150.0, 4.0), layer::LINES);
    tail.tint(color).turn(way.to_angle());
    painter.canvas.picture(&painter.ui.spark, head, Vec2::splat(18.0 * unit), layer::LINES).tint(color);
}

/// One hangs on a pivot at each side, where the window is wider than the menu.
fn paint_clusters(life: Res<Life>, mut painter: Painter) {
    use OrbColor::*;
    let (window, unit) = (painter.layout.window, painter.layout.ui_scale);
    let margin = (window.x - super::LARGEST.x * unit) / 2.0;
    let diameter = (margin / 5.0).min(40.0 * unit);
    if diameter < 18.0 * unit {
        return;
    }
    for (side, [cord, rim, heart]) in [(-1.0, [Yellow, Red, White]), (1.0, [White, Teal, Purple])] {
        let pivot =
            Vec2::new(window.x / 2.0 + side * (window.x - margin) / 2.0, 0.1 * window.y + (1.0 + side) * diameter);
        let swing = Vec2::from_angle(0.15 * life.vigour * (1.9 * life.clock + side).sin());
        let cord = (1..=3_u8).map(|link| (Vec2::Y * f32::from(link), Piece::Plain(cord)));
        let rim = (0..6_u8)
            .map(|it| (5.0 * Vec2::Y + Vec2::from_angle(TAU * (f32::from(it) + 0.5) / 6.0), Piece::Plain(rim)));
        let ends = [(Vec2::ZERO, Piece::Pivot), (5.0 * Vec2::Y, Piece::Star(heart))];
        for (place, piece) in cord.chain(rim).chain(ends) {
            painter.orb(piece, pivot + diameter * swing.rotate(place), diameter, layer::ORBS, 1.0, 0.0);
        }
    }
}
