//! The pointer on the interface: what it is over, what a click presses, and which clicks never reach the field.
//!
//! It goes by the game's own `Pointer` and not by the engine's picking, which knows neither of the click that only
//! brings the focus back nor of a control that moves away between two clicks.

use std::time::Duration;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::control::{Controls, Placed, Role};
use super::dialog::Dialog;
use super::scroll::{SCROLL_STEP, Scroll};
use crate::input::{Claimed, Pointer};
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::layout::Layout;
use crate::runtime::messages::InterfaceUsed;

/// In logical pixels. A finger that slides further is scrolling and not tapping.
const TAP_SLOP: f32 = 12.0;

/// In logical pixels. A hand that clicks again moves the mouse less than this.
pub(super) const CLICK_SLOP: f32 = 5.0;

pub(super) const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_pointer.in_set(Frame::Claim));
}

/// The last press of a control, for as long as the pointer rests where it was made.
#[derive(Clone, Copy)]
struct LastPress {
    at: Vec2,
    time: Duration,
    control: Entity,
}

fn follow_pointer(
    pointer: Res<Pointer>,
    layout: Res<Layout>,
    language: Res<Language>,
    time: Res<Time<Real>>,
    dialog: Option<Res<Dialog>>,
    mut controls: ResMut<Controls>,
    mut scroll: ResMut<Scroll>,
    mut focus: ResMut<InputFocus>,
    mut claimed: ResMut<Claimed>,
    mut last_press: Local<Option<LastPress>>,
    mut commands: Commands,
) {
    *claimed = Claimed { pointer: dialog.is_some(), everything: dialog.is_some() };
    let Some(in_window) = pointer.at else { return };
    let at = in_window / layout.ui_scale;
    if dialog.is_none() {
        scroll.follow_bar(at, &pointer, language.is_right_to_left());
        scroll.move_by(-pointer.wheel * SCROLL_STEP - pointer.slide.y / layout.ui_scale);
    }
    last_press.take_if(|last| last.at.distance(in_window) > CLICK_SLOP || pointer.wheel != 0.0);

    let is_under = |placed: &&Placed| placed.area.contains(at) && (!placed.scrolls || scroll.window.contains(at));
    let under = controls.all.iter().rfind(is_under);
    claimed.pointer |= under.is_some() || controls.solids.iter().any(|(_, area)| area.contains(at));
    // A resting pointer keeps hold of what it pressed, even if that has moved. If that has gone, the second half of a
    // double-click was not meant for whatever came in its place.
    let held = last_press.and_then(|last| controls.get(Some(last.control)));
    let is_stray = held.is_none() && last_press.is_some_and(|last| time.elapsed() < last.time + DOUBLE_CLICK);
    claimed.pointer |= held.is_some() || is_stray;
    if is_stray || !pointer.moved && !pointer.clicked {
        return;
    }

    let target = held.or(under);
    let pressed = target.filter(|_| pointer.clicked && pointer.slid < TAP_SLOP);
    if let Some(Placed { entity, control, .. }) = pressed {
        *last_press = Some(LastPress { at: in_window, time: time.elapsed(), control: *entity });
        if control.role != Role::TextInput {
            control.press(&mut commands);
        }
    }
    // A text field keeps the focus, so that typing goes on whatever the mouse does.
    let is_typing = controls.get(focus.get()).is_some_and(|placed| placed.control.role == Role::TextInput);
    let focusable = held
        .map_or_else(|| controls.focusable().rfind(is_under), |held| Some(held).filter(|it| !it.control.pointer_only));
    if let Some(placed) = focusable.filter(|placed| !is_typing && Some(placed.entity) != focus.get()) {
        focus.set(placed.entity, FocusCause::Pressed);
        if pressed.is_none() {
            commands.write_message(InterfaceUsed::FocusMoved);
        }
    }
    controls.hovered = target.map(|placed| placed.entity);
}
