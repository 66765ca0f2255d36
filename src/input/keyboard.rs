//! The keyboard, one press a frame, in step with what an input method makes of it.

use std::collections::{HashMap, VecDeque};

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;
use bevy::winit::converters::{convert_logical_key, convert_physical_key_code};
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::Device;
use crate::formats::settings::{Action, KeyName, Settings};
use crate::runtime::frame::Frame;
use crate::runtime::sleep::Awake;

pub fn plugin(app: &mut App) {
    let read = (find_plain_keys, read_keys).chain().in_set(Frame::Devices);
    app.init_resource::<Keyboard>()
        .add_message::<RawWinitWindowEvent>()
        .add_message::<PlainKey>()
        .add_systems(PreUpdate, (read, offer_keys.in_set(Frame::Bind)));
}

/// What a key that is being pressed gives with no modifier down, which the engine's own message leaves out.
#[derive(Message)]
pub struct PlainKey(pub KeyCode, pub Key);

#[derive(Clone, Debug)]
pub struct KeyPress {
    pub key: KeyName,
    pub place: KeyCode,
    pub text: Option<String>,
    pub repeat: bool,
}

/// Each frame takes in at most one press, so that keys are never merged, missed or reordered by a slow frame.
#[derive(Resource, Default)]
pub struct Keyboard {
    queue: VecDeque<Typing>,
    plain: HashMap<KeyCode, Key>,
    held: HashMap<KeyCode, Held>,
    pub press: Option<KeyPress>,
}

enum Typing {
    Key(KeyboardInput),
    Ime(Ime),
}

impl Typing {
    fn is_press(&self) -> bool {
        matches!(self, Self::Key(key) if key.state.is_pressed())
    }
}

struct Held {
    name: KeyName,
    all_names: Vec<KeyName>,
}

impl Keyboard {
    /// Ctrl, or Cmd on a Mac.
    pub fn holds_command(&self) -> bool {
        self.holds("Control") || self.holds("Super")
    }

    pub fn holds(&self, name: &str) -> bool {
        self.held.values().any(|key| key.name.as_str() == name)
    }

    /// The engine's text entry knows its shortcuts by Latin letters. It would also take a modifier for held if that
    /// came up under another name, as Shift does after Alt+Shift has changed the layout.
    fn for_text_entry(&self, mut event: KeyboardInput, plain: Key, name: &KeyName) -> KeyboardInput {
        match plain {
            Key::Shift | Key::Control | Key::Alt | Key::Super => event.logical_key = plain,
            Key::Character(_) if self.holds_command() => event.logical_key = Key::Character(name.as_str().into()),
            _ => {}
        }
        event
    }
}

fn find_plain_keys(mut events: MessageReader<RawWinitWindowEvent>, mut plain: MessageWriter<PlainKey>) {
    for raw in events.read() {
        if let winit::event::WindowEvent::KeyboardInput { event, .. } = &raw.event {
            // Num Lock counts as a modifier, but the number pad is marked with its digits.
            let is_on_number_pad = event.location == winit::keyboard::KeyLocation::Numpad;
            let key = if is_on_number_pad { event.logical_key.clone() } else { event.key_without_modifiers() };
            plain.write(PlainKey(convert_physical_key_code(event.physical_key), convert_logical_key(&key)));
        }
    }
}

/// The engine's text entry reads the same messages later in the frame, so only this frame's share is left for it. It
/// would otherwise take a quick Ctrl+V for a V, since Ctrl is up again by the time that it looks. It would also put
/// a space before the syllable that the space has ended, since it reads all keys before any input method's text.
pub(super) fn read_keys(
    mut in_order: MessageReader<WindowEvent>,
    mut events: ResMut<Messages<KeyboardInput>>,
    mut ime_events: ResMut<Messages<Ime>>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut plain_keys: MessageReader<PlainKey>,
    mut keyboard: ResMut<Keyboard>,
    mut device: ResMut<Device>,
    mut awake: ResMut<Awake>,
) {
    if focus_lost.read().count() > 0 {
        keyboard.held.clear();
    }
    keyboard.plain.extend(plain_keys.read().map(|PlainKey(code, key)| (*code, key.clone())));
    for event in in_order.read() {
        match event {
            // Repeats that pile up behind a slow frame would go on after the key is let go.
            WindowEvent::KeyboardInput(key) if key.repeat && !keyboard.queue.is_empty() => {}
            WindowEvent::KeyboardInput(key) => keyboard.queue.push_back(Typing::Key(key.clone())),
            WindowEvent::Ime(ime) => keyboard.queue.push_back(Typing::Ime(ime.clone())),
            _ => {}
        }
    }
    events.clear();
    ime_events.clear();
    keyboard.press = None;
    // A release gets a frame to itself too, or two taps of one key would look like one long press.
    // An input method's text does as well, since it is in the field only at the end of the frame.
    let mut press_must_wait = false;
    while let Some(event) = keyboard.queue.pop_front_if(|event| !(press_must_wait && event.is_press())) {
        awake.keep();
        let event = match event {
            Typing::Key(key) => key,
            Typing::Ime(ime) => {
                ime_events.write(ime);
                press_must_wait = true;
                continue;
            }
        };
        let place = event.key_code;
        let plain = keyboard.plain.get(&place).unwrap_or(&event.logical_key).clone();
        let key = KeyName::of(place, &plain);
        events.write(keyboard.for_text_entry(event.clone(), plain.clone(), &key));
        if event.state.is_pressed() {
            if !event.repeat {
                keyboard.held.insert(place, Held { name: key.clone(), all_names: KeyName::all_of(place, &plain) });
            }
            keyboard.press = Some(KeyPress { key, place, text: event.text.map(String::from), repeat: event.repeat });
            *device = Device::Keyboard;
            break;
        }
        press_must_wait |= keyboard.held.remove(&place).is_some();
    }
}

/// A key goes by one name only, so that it never does what is bound to another key as well as its own action.
fn offer_keys(keyboard: Res<Keyboard>, settings: Res<Settings>, mut store: ResMut<CentralInputStore>) {
    let is_bound =
        |name: &&KeyName| Action::ALL.into_iter().any(|action| settings.bindings.keys(action).contains(name));
    for key in keyboard.held.values() {
        let name = key.all_names.iter().find(is_bound).unwrap_or(&key.name);
        store.update_buttonlike(name.clone(), ButtonValue::from_pressed(true));
    }
}
