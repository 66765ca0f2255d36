//! Keys by what they type, not by where they lie, so that a prompt for "U" is right on every layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use leafwing_input_manager::clashing_inputs::BasicInputs;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sim::text::{Phrase, say, verbatim};

/// "Space", "Left", "F11", "U", "É". Letter case does not matter.
#[derive(Reflect, Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct KeyName(String);

impl From<&str> for KeyName {
    fn from(name: &str) -> Self {
        let mut letters = name.trim().chars();
        Self(
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters.flat_map(char::to_lowercase))
                .collect(),
        )
    }
}

impl From<String> for KeyName {
    fn from(name: String) -> Self {
        name.as_str().into()
    }
}

impl From<KeyName> for String {
    fn from(name: KeyName) -> Self {
        name.0
    }
}

impl KeyName {
    pub fn of(event: &KeyboardInput) -> Self {
        let place = format!("{:?}", event.key_code);
        let latin_label = place.strip_prefix("Key");
        let name = match &event.logical_key {
            // A keyboard for another alphabet has the Latin letters printed on it too.
            Key::Character(text) if text.chars().any(|letter| letter > '\u{24F}') => {
                latin_label.unwrap_or(text).to_owned()
            }
            // The digit row is called by its digits on every layout, whatever it types with or without Shift.
            Key::Character(text) => place.strip_prefix("Digit").unwrap_or(text).to_owned(),
            Key::Unidentified(_) | Key::Dead(_) => latin_label.unwrap_or(&place).to_owned(),
            named => format!("{named:?}").replace("Arrow", ""),
        };
        if name == " " { "Space".into() } else { name.into() }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn label(&self) -> Phrase {
        match self.as_str() {
            "Left" => verbatim("←"),
            "Right" => verbatim("→"),
            "Up" => verbatim("↑"),
            "Down" => verbatim("↓"),
            "Space" => say!("key-space"),
            "Enter" => say!("key-enter"),
            "Shift" => say!("key-shift"),
            "Escape" => say!("key-escape"),
            "Control" => say!("key-control"),
            "Tab" => say!("key-tab"),
            "Backspace" => say!("key-backspace"),
            "Delete" => say!("key-delete"),
            "Insert" => say!("key-insert"),
            "Home" => say!("key-home"),
            "End" => say!("key-end"),
            "Pageup" => say!("key-pageup"),
            "Pagedown" => say!("key-pagedown"),
            "Capslock" => say!("key-capslock"),
            name => verbatim(name),
        }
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
