//! Devices become actions, and actions become writes to a `GameController` or presses on a menu.

mod devices;
mod input_map;
mod key_naming;
mod keyboard;
mod left_hand;
pub mod pad;
mod pointer;
mod prompts;
mod steering;
mod targeting;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

pub use devices::{hands_of, pad_of};
pub use keyboard::Keyboard;
#[cfg(test)]
pub use keyboard::PlainKey;
pub use pointer::Pointer;
pub use prompts::{Device, Prompts};

use crate::formats::settings::{Action, Settings};
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::game::Session;
use crate::sim::seats::Hands;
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
    app.world_mut().spawn(Anyone);
}

/// The actions that any device has just asked for.
#[derive(Resource, Default)]
pub struct Pressed(Vec<(Source, Action)>);

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Keyboard,
    /// By its number.
    Pad(u8),
}

impl Pressed {
    pub fn has(&self, action: Action) -> bool {
        self.0.iter().any(|(_, pressed)| *pressed == action)
    }

    pub fn has_from(&self, source: Source, action: Action) -> bool {
        self.0.contains(&(source, action))
    }

    pub fn consume_from(&mut self, source: Source) {
        self.0.retain(|(from, _)| *from != source);
    }

    pub fn ignore(&mut self, action: Action) {
        self.0.retain(|(_, pressed)| *pressed != action);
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

/// Marks the keyboard's input map and each pad's. They are apart, so that a button that one player holds neither hides
/// nor repeats another's press.
#[derive(Component)]
#[require(InputMap<Action>)]
struct Anyone;

fn map_menu_actions(
    settings: Res<Settings>,
    pads: Res<Pads>,
    mut maps: Query<(Entity, &mut InputMap<Action>), With<Anyone>>,
) {
    for (entity, mut map) in maps.iter_mut().filter(|(_, map)| settings.is_changed() || map.is_added()) {
        *map = match pads.number_of(entity) {
            Some(_) => settings.bindings.input_map([], Some(entity)),
            None => settings.bindings.input_map(Action::ALL.map(|action| (action, action)), None),
        };
    }
}

fn gather_presses(
    devices: Query<(Entity, &ActionState<Action>), With<Anyone>>,
    pads: Res<Pads>,
    time: Res<Time>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut pressed: ResMut<Pressed>,
    mut awake: ResMut<Awake>,
    mut repeat_in: Local<f32>,
) {
    pressed.0.clear();
    let mut held = None;
    for (entity, actions) in &devices {
        let source = pads.number_of(entity).map_or(Source::Keyboard, Source::Pad);
        pressed.0.extend(actions.get_just_pressed().into_iter().map(|action| (source, action)));
        let mut ways = [Action::MenuUp, Action::MenuDown, Action::MenuLeft, Action::MenuRight].into_iter();
        held = held.or(ways.find(|way| actions.pressed(way)).map(|way| (source, way)));
    }
    // On some layouts the left player's keys are the letters of Undo, Hint or Retry.
    let has_left_player =
        session.is_some_and(|it| it.origin.seats().iter().any(|seat| seat.hands() == Some(Hands::LeftKeys)));
    if has_left_player && pressed.0.iter().any(|(_, action)| action.is_for_keyboard_only()) {
        pressed.0.retain(|(_, action)| !matches!(action, Action::Undo | Action::Hint | Action::Retry));
    }
    match held.filter(|_| *screen != Screen::Playing) {
        Some((_, way)) if pressed.has(way) => *repeat_in = REPEAT_DELAY,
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
