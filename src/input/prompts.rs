//! What to call an action's input, on the device that the player used last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pad::Pads;
use crate::runtime::settings::{Action, Settings};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Pointer,
    Pad,
}

#[derive(SystemParam)]
pub struct Prompts<'w> {
    pub device: Res<'w, Device>,
    pub pads: Res<'w, Pads>,
    settings: Res<'w, Settings>,
}

impl Prompts<'_> {
    /// Empty if nothing is bound.
    pub fn of(&self, action: Action) -> String {
        let bindings = &self.settings.bindings;
        match (*self.device, action) {
            (Device::Pointer, Action::Fire) => Some("Click".into()),
            (Device::Pointer, Action::Swap) => Some("Right click".into()),
            (Device::Pad, _) => bindings.buttons(action).first().map(|&button| self.pads.label(button)),
            _ => bindings.keys(action).first().map(|key| key.label().into()),
        }
        .unwrap_or_default()
    }

    pub fn of_aiming(&self) -> String {
        match *self.device {
            Device::Keyboard => format!("{} {}", self.of(Action::AimLeft), self.of(Action::AimRight)),
            Device::Pointer => "Mouse".into(),
            Device::Pad => "Left stick".into(),
        }
    }
}
