//! Devices become actions, and actions become writes to a `GameController` or presses on a menu.

mod keyboard;
mod left_hand;
pub mod pad;
mod pointer;
mod prompts;
mod steering;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

pub use keyboard::Keyboard;
#[cfg(test)]
pub use keyboard::PlainKey;
pub use pointer::Pointer;
pub use prompts::{Device, Prompts};
pub use steering::pad_of;

use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::runtime::settings::{Action, Settings};
use crate::runtime::sleep::Awake;
use pad::Pads;

/// A held menu direction repeats after this many seconds, and then this often.
const REPEAT_DELAY: f32 = 0.4;
const REPEAT_INTERVAL: f32 = 0.09;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        InputManagerPlugin::<Action>::default(),
        keyboard::plugin,
        left_hand::plugin,
        pointer::plugin,
        pad::plugin,
        steering::plugin,
    ))
    .insert_resource(ClashStrategy::PressAll)
    .init_resource::<Pressed>()
    .init_resource::<Device>()
    .init_resource::<Claimed>()
    .add_systems(PreUpdate, map_menu_actions.in_set(Frame::Bind))
    .add_systems(PreUpdate, gather_presses.in_set(Frame::Steer));
    app.world_mut().spawn((Anyone, InputMap::<Action>::default()));
}

/// The actions that any device has just asked for.
#[derive(Resource, Default)]
pub struct Pressed(Vec<Action>);

impl Pressed {
    pub fn has(&self, action: Action) -> bool {
        self.0.contains(&action)
    }

    /// Keeps a press from meaning anything else in this frame.
    pub fn consume(&mut self) {
        self.0.clear();
    }
}

/// What the interface has taken in this frame. None of that reaches a cannon or the editor's field.
#[derive(Resource, Default)]
pub struct Claimed {
    pub pointer: bool,
    /// A dialog is open, and has the keys and pads too.
    pub everything: bool,
}

/// Marks the input map that hears the keyboard and the pad last used.
#[derive(Component)]
struct Anyone;

fn map_menu_actions(settings: Res<Settings>, pads: Res<Pads>, mut map: Single<&mut InputMap<Action>, With<Anyone>>) {
    if settings.is_changed() || pads.is_changed() {
        **map = settings.bindings.input_map(Action::ALL.map(|action| (action, action)), pads.last_used());
    }
}

fn gather_presses(
    actions: Single<&ActionState<Action>, With<Anyone>>,
    time: Res<Time>,
    screen: Res<State<Screen>>,
    mut pressed: ResMut<Pressed>,
    mut awake: ResMut<Awake>,
    mut repeat_in: Local<f32>,
) {
    pressed.0 = actions.get_just_pressed();
    let held = [Action::MenuUp, Action::MenuDown, Action::MenuLeft, Action::MenuRight]
        .into_iter()
        .find(|way| actions.pressed(way));
    match held.filter(|_| *screen != Screen::Playing) {
        Some(way) if pressed.has(way) => *repeat_in = REPEAT_DELAY,
        Some(way) => {
            *repeat_in -= time.delta_secs();
            if *repeat_in <= 0.0 {
                *repeat_in = REPEAT_INTERVAL;
                pressed.0.push(way);
            }
        }
        None => *repeat_in = REPEAT_DELAY,
    }
    if held.is_some() || !pressed.0.is_empty() {
        awake.keep();
    }
}
