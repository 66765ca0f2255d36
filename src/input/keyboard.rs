//! Keys by what they type, not by where they lie, so that a prompt for "U" is right on every layout.

use std::collections::{HashMap, VecDeque};

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::clashing_inputs::BasicInputs;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

use super::Device;
use crate::frame::Frame;
use crate::wake::Awake;

pub fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>()
        .add_systems(PreUpdate, (read_keys.in_set(Frame::Devices), offer_keys.in_set(Frame::Bind)));
}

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
    fn of(event: &KeyboardInput) -> Self {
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

    pub fn label(&self) -> &str {
        match self.as_str() {
            "Left" => "←",
            "Right" => "→",
            "Up" => "↑",
            "Down" => "↓",
            "Escape" => "Esc",
            "Control" => "Ctrl",
            name => name,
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

#[derive(Clone, Debug)]
pub struct KeyPress {
    pub key: KeyName,
    pub text: Option<String>,
    pub repeat: bool,
}

/// Each frame takes in at most one press, so that keys are never merged, missed or reordered by a slow frame.
#[derive(Resource, Default)]
pub struct Keyboard {
    queue: VecDeque<KeyboardInput>,
    held: HashMap<KeyCode, KeyName>,
    pub press: Option<KeyPress>,
}

impl Keyboard {
    pub fn holds(&self, name: &str) -> bool {
        self.held.values().any(|key| key.as_str() == name)
    }
}

fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut keyboard: ResMut<Keyboard>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
) {
    let Keyboard { queue, held, press } = &mut *keyboard;
    if focus_lost.read().count() > 0 {
        held.clear();
    }
    for event in events.read() {
        // Repeats that pile up behind a slow frame would go on after the key is let go.
        if !event.repeat || queue.is_empty() {
            queue.push_back(event.clone());
        }
    }
    *press = None;
    // A release gets a frame to itself too, or two taps of one key would look like one long press.
    let mut released = false;
    while let Some(event) = queue.pop_front_if(|event| !(released && event.state.is_pressed())) {
        awake.keep();
        if event.state.is_pressed() {
            let key = KeyName::of(&event);
            if !event.repeat {
                held.insert(event.key_code, key.clone());
            }
            *press = Some(KeyPress { key, text: event.text.map(String::from), repeat: event.repeat });
            *device = Device::Keyboard;
            break;
        }
        released |= held.remove(&event.key_code).is_some();
    }
}

fn offer_keys(keyboard: Res<Keyboard>, mut store: ResMut<CentralInputStore>) {
    for key in keyboard.held.values() {
        store.update_buttonlike(key.clone(), ButtonValue::from_pressed(true));
    }
}
