//! The keyboard, one press a frame.

use std::collections::{HashMap, VecDeque};

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::prelude::updating::CentralInputStore;

use super::Device;
use crate::runtime::frame::Frame;
use crate::runtime::settings::KeyName;
use crate::runtime::sleep::Awake;

pub fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>()
        .add_systems(PreUpdate, (read_keys.in_set(Frame::Devices), offer_keys.in_set(Frame::Bind)));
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
    /// Ctrl, or Cmd on a Mac.
    pub fn holds_command(&self) -> bool {
        self.holds("Control") || self.holds("Super")
    }

    pub fn holds(&self, name: &str) -> bool {
        self.held.values().any(|key| key.as_str() == name)
    }
}

/// The engine's text entry reads the same messages later in the frame, so only this frame's share is left for it. It
/// would otherwise take a quick Ctrl+V for a V, since Ctrl is up again by the time that it looks.
fn read_keys(
    mut events: ResMut<Messages<KeyboardInput>>,
    mut seen: Local<MessageCursor<KeyboardInput>>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut keyboard: ResMut<Keyboard>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
) {
    let Keyboard { queue, held, press } = &mut *keyboard;
    if focus_lost.read().count() > 0 {
        held.clear();
    }
    for event in seen.read(&events) {
        // Repeats that pile up behind a slow frame would go on after the key is let go.
        if !event.repeat || queue.is_empty() {
            queue.push_back(event.clone());
        }
    }
    events.clear();
    *press = None;
    // A release gets a frame to itself too, or two taps of one key would look like one long press.
    let mut released = false;
    while let Some(event) = queue.pop_front_if(|event| !(released && event.state.is_pressed())) {
        awake.keep();
        events.write(event.clone());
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
    seen.clear(&events);
}

fn offer_keys(keyboard: Res<Keyboard>, mut store: ResMut<CentralInputStore>) {
    for key in keyboard.held.values() {
        store.update_buttonlike(key.clone(), ButtonValue::from_pressed(true));
    }
}
