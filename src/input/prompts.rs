//! What to call an action's input, on the device that was used last or on a seated player's.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::devices::Keys;
use super::pad::Pads;
use crate::formats::settings::{Action, Settings};
use crate::sim::seats::Hands;
use crate::text::{Phrase, say};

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
        self.of_seat(Hands::All, action)
    }

    pub fn of_aiming(&self) -> Phrase {
        self.of_seat_aiming(Hands::All)
    }

    /// For the player who has these hands. Empty if nothing is bound.
    pub fn of_seat(&self, hands: Hands, action: Action) -> Phrase {
        let bindings = &self.settings.bindings;
        let key = |action| bindings.keys(action).first().map(|key| key.label());
        match (self.in_use(hands), action) {
            (Hands::Mouse, Action::Fire) => Some(say!("prompt-click")),
            (Hands::Mouse, Action::Swap) => Some(say!("prompt-right-click")),
            (Hands::Mouse, Action::Target) => Some(say!("prompt-middle-click")),
            (Hands::Pad(pad), _) => bindings.buttons(action).first().map(|&button| self.pads.label_on(pad, button)),
            (Hands::LeftKeys, _) => Keys::Split.bound_as(action).and_then(key),
            _ => key(action),
        }
        .unwrap_or_default()
    }

    pub fn of_seat_aiming(&self, hands: Hands) -> Phrase {
        match self.in_use(hands) {
            Hands::Mouse => say!("prompt-mouse"),
            Hands::Pad(_) => say!("prompt-left-stick"),
            keys => Phrase::joined(" ", [Action::AimLeft, Action::AimRight].map(|way| self.of_seat(keys, way))),
        }
    }

    /// The device that these hands are on now.
    pub fn in_use(&self, hands: Hands) -> Hands {
        match (hands, *self.device) {
            (Hands::All, Device::Keyboard) => Hands::RightKeys,
            (Hands::All, Device::Pointer) => Hands::Mouse,
            (Hands::All, Device::Pad) => Hands::Pad(self.pads.number_in_use().unwrap_or(0)),
            (own, _) => own,
        }
    }
}
