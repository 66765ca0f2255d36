//! What to call an action's input, on the device that the player used last.

use bevy::prelude::*;

use super::Action;
use super::pad::Pads;
use crate::settings::Settings;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Pointer,
    Pad,
}

/// Empty if nothing is bound.
pub fn prompt(world: &World, action: Action) -> String {
    let bindings = &world.resource::<Settings>().bindings;
    match (world.resource::<Device>(), action) {
        (Device::Pointer, Action::Fire) => Some("Click".into()),
        (Device::Pointer, Action::Swap) => Some("Right click".into()),
        (Device::Pad, _) => bindings.buttons(action).first().map(|&button| world.resource::<Pads>().label(button)),
        _ => bindings.keys(action).first().map(|key| key.label().into()),
    }
    .unwrap_or_default()
}

pub fn aim_prompt(world: &World) -> String {
    match world.resource::<Device>() {
        Device::Keyboard => format!("{} {}", prompt(world, Action::AimLeft), prompt(world, Action::AimRight)),
        Device::Pointer => "Mouse".into(),
        Device::Pad => "Left stick".into(),
    }
}
