//! The mouse and touch as one pointer, in logical pixels from the window's top left.

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Device;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Attention;
use crate::runtime::sleep::Awake;

/// Of a touchpad's scrolling.
const PIXELS_PER_NOTCH: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(PreUpdate, read_pointer.in_set(Frame::Devices));
}

#[derive(Resource, Clone, Copy, Default)]
pub struct Pointer {
    pub at: Option<Vec2>,
    pub moved: bool,
    /// The left button went down, or a finger lifted.
    pub clicked: bool,
    pub right_clicked: bool,
    pub middle_clicked: bool,
    /// The left button or a finger is down.
    pub held: bool,
    pub right_held: bool,
    /// Notches away from the player.
    pub wheel: f32,
    /// How far a finger has slid in this frame, and since it came down.
    pub slide: Vec2,
    pub slid: f32,
}

fn read_pointer(
    mut motion: MessageReader<CursorMoved>,
    mut buttons: MessageReader<MouseButtonInput>,
    mut wheel: MessageReader<MouseWheel>,
    mut touches: MessageReader<TouchInput>,
    attention: Res<Attention>,
    time: Res<Time<Real>>,
    mut pointer: ResMut<Pointer>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
) {
    let Pointer { at, held, right_held, slid, .. } = *pointer;
    let mut now = Pointer { at, held, right_held, slid, ..default() };
    for event in motion.read() {
        // A window that opens under a resting mouse is told where it is. That is no move.
        now.moved |= now.at.is_some_and(|at| at != event.position);
        now.at = Some(event.position);
    }
    for event in buttons.read() {
        let down = event.state.is_pressed() && !attention.is_away() && !attention.was_just_refocused(&time);
        now.slid = 0.0;
        match event.button {
            MouseButton::Left => (now.held, now.clicked) = (down, now.clicked || down),
            MouseButton::Right => (now.right_held, now.right_clicked) = (down, now.right_clicked || down),
            MouseButton::Middle => now.middle_clicked |= down,
            _ => {}
        }
    }
    now.wheel = wheel
        .read()
        .map(|turn| if turn.unit == MouseScrollUnit::Line { turn.y } else { turn.y / PIXELS_PER_NOTCH })
        .sum();
    for touch in touches.read() {
        let slide = now.at.filter(|_| touch.phase != TouchPhase::Started).map(|at| touch.position - at);
        now.slide += slide.unwrap_or_default();
        now.slid = slide.map_or(0.0, |slide| now.slid + slide.length());
        (now.at, now.moved) = (Some(touch.position), true);
        now.clicked |= touch.phase == TouchPhase::Ended && now.held;
        now.held = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
    }
    if attention.is_away() {
        (now.held, now.right_held) = (false, false);
    }
    if now.moved || now.clicked || now.right_clicked || now.middle_clicked || now.wheel != 0.0 {
        *device = Device::Pointer;
        awake.keep();
    }
    *pointer = now;
}
