//! What to call an action's input, on the device that the player used last.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pad::Pads;
use crate::runtime::settings::{Action, Settings};
use crate::sim::text::{Phrase, say};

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
    pub fn of(&self, action: Action) -> Phrase {
        let bindings = &self.settings.bindings;
        match (*self.device, action) {
            (Device::Pointer, Action::Fire) => Some(say!("prompt-click")),
            (Device::Pointer, Action::Swap) => Some(say!("prompt-right-click")),
            (Device::Pad, _) => bindings.buttons(action).first().map(|&button| self.pads.label(button)),
            _ => bindings.keys(action).first().map(|key| key.label()),
        }
        .unwrap_or_default()
    }

    pub fn of_aiming(&self) -> Phrase {
        match *self.device {
            Device::Keyboard => Phrase::joined(" ", [Action::AimLeft, Action::AimRight].map(|way| self.of(way))),
            Device::Pointer => say!("prompt-mouse"),
            Device::Pad => say!("prompt-left-stick"),
        }
    }
}
