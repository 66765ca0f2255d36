//! Hands the player's bindings to `leafwing-input-manager`.

use bevy::prelude::*;
use leafwing_input_manager::clashing_inputs::BasicInputs;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use leafwing_input_manager::prelude::*;

use crate::formats::settings::{Action, Bindings, KeyName};

impl Bindings {
    /// Each pair is an action and the action whose keys do it. The pad, if there is one, has its own buttons for all.
    pub fn input_map(&self, keys: impl IntoIterator<Item = (Action, Action)>, pad: Option<Entity>) -> InputMap<Action> {
        let mut map = InputMap::default();
        for (action, keys_of) in keys {
            map.insert_one_to_many(action, self.keys(keys_of).iter().cloned());
        }
        if let Some(pad) = pad {
            map.set_gamepad(pad);
            for action in Action::ALL {
                map.insert_one_to_many(action, self.buttons(action).iter().copied());
                map.insert_one_to_many(action, action.stick());
            }
        }
        map
    }
}

impl Action {
    /// The left stick always does what the d-pad does by default.
    fn stick(self) -> Option<GamepadControlDirection> {
        match self {
            Self::MenuUp => Some(GamepadControlDirection::LEFT_UP),
            Self::MenuDown => Some(GamepadControlDirection::LEFT_DOWN),
            Self::MenuLeft => Some(GamepadControlDirection::LEFT_LEFT),
            Self::MenuRight => Some(GamepadControlDirection::LEFT_RIGHT),
            _ => None,
        }
        .map(|direction| direction.threshold(0.6))
    }
}

impl UserInput for KeyName {
    fn kind(&self) -> InputControlKind {
        InputControlKind::Button
    }

    fn decompose(&self) -> BasicInputs {
        BasicInputs::Simple(Box::new(self.clone()))
    }
}

#[serde_typetag]
impl Buttonlike for KeyName {
    fn get_pressed(&self, store: &CentralInputStore, _gamepad: Entity) -> Option<bool> {
        Some(store.pressed(self).unwrap_or(false))
    }
}
