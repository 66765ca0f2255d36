//! The presses that take a place and give it up. A device that has a place works the menu with the same button.

use bevy::prelude::*;

use super::line_up::LineUp;
use crate::formats::settings::{Action, KeyName, Settings};
use crate::input::pad::Pads;
use crate::input::{Device, Keyboard, Pointer, Pressed, Prompts, Source};
use crate::runtime::frame::Frame;
use crate::runtime::messages::InterfaceUsed;
use crate::runtime::navigation::Screen;
use crate::sim::seats::Hands;
use crate::text::Phrase;
use crate::ui::widgets::Dialog;

const MENU_MOVES: [Action; 5] = [Action::MenuUp, Action::MenuDown, Action::MenuLeft, Action::MenuRight, Action::Back];
const KEYBOARD_HALVES: [(Hands, Action); 2] = [(Hands::LeftKeys, Action::SplitFire), (Hands::RightKeys, Action::Fire)];

/// The others leave by Swap, but on the right of the keyboard that is the menu's Down.
const RIGHT_KEYS_LEAVE: &str = "Backspace";

pub fn plugin(app: &mut App) {
    let listening = in_state(Screen::Versus).and_then(not(resource_exists::<Dialog>));
    app.add_message::<Sit>()
        .add_systems(OnEnter(Screen::Versus), greet)
        .add_systems(PreUpdate, sit.in_set(Frame::Respond).run_if(on_message::<Sit>))
        .add_systems(PreUpdate, come_and_go.after(Frame::Steer).before(Frame::Widgets).run_if(listening));
}

/// The button for taking a place was pressed.
#[derive(Message, Clone)]
pub struct Sit;

fn sit(device: Res<Device>, pads: Res<Pads>, mut line_up: ResMut<LineUp>) {
    if let Some(hands) = next_to_sit(&line_up, *device, &pads) {
        line_up.seat(hands);
    }
}

/// A pad that opens the screen has its place at once, or its next press would not start the game.
fn greet(device: Res<Device>, pads: Res<Pads>, mut line_up: ResMut<LineUp>) {
    if line_up.people() < 2 {
        line_up.vacate(0);
        if let Some(pad) = pads.number_in_use().filter(|_| *device == Device::Pad) {
            line_up.seat(Hands::Pad(pad));
        }
    }
}

fn come_and_go(
    keyboard: Res<Keyboard>,
    pointer: Res<Pointer>,
    pads: Res<Pads>,
    mut pressed: ResMut<Pressed>,
    mut line_up: ResMut<LineUp>,
    mut used: MessageWriter<InterfaceUsed>,
) {
    let by_key = |action| pressed.has_from(Source::Keyboard, action);
    let is_typed = |name: &str| keyboard.press.as_ref().is_some_and(|press| press.key.as_str() == name);
    // Each device, whether it asks for a place, and whether it gives one up.
    let mut asked = vec![(Hands::Mouse, false, pointer.right_clicked)];
    if !MENU_MOVES.into_iter().any(by_key) {
        asked.push((Hands::LeftKeys, by_key(Action::SplitFire), by_key(Action::SplitSwap)));
        asked.push((Hands::RightKeys, by_key(Action::Fire), is_typed(RIGHT_KEYS_LEAVE)));
    }
    for number in pads.numbers() {
        let by_pad = |action| pressed.has_from(Source::Pad(number), action);
        let comes = Action::ALL.into_iter().any(by_pad) && !MENU_MOVES.into_iter().any(by_pad);
        // The last person's Back leaves the screen.
        asked.push((Hands::Pad(number), comes, by_pad(Action::Back) && line_up.people() > 1));
    }
    for (hands, comes, goes) in asked {
        match line_up.place_of(hands) {
            None if comes && line_up.has_room_for(hands) => line_up.seat(hands),
            Some(place) if goes => line_up.vacate(place),
            _ => continue,
        }
        pressed.consume_from(if let Hands::Pad(number) = hands { Source::Pad(number) } else { Source::Keyboard });
        used.write(InterfaceUsed::Pressed);
    }
}

/// The device in use, or else another that has no place.
pub fn next_to_sit(line_up: &LineUp, device: Device, pads: &Pads) -> Option<Hands> {
    let own = match device {
        Device::Keyboard => Some(Hands::RightKeys),
        Device::Pointer => Some(Hands::Mouse),
        Device::Pad => pads.number_in_use().map(Hands::Pad),
    };
    let others = pads.numbers().map(Hands::Pad).chain([Hands::LeftKeys, Hands::RightKeys, Hands::Mouse]);
    own.into_iter().chain(others).find(|&hands| line_up.has_room_for(hands))
}

/// One for each half of the keyboard that could still take a place.
pub fn keys_that_sit(line_up: &LineUp, settings: &Settings) -> Vec<Phrase> {
    let keys = |action| settings.bindings.keys(action);
    let is_free = |key: &&KeyName| !MENU_MOVES.into_iter().any(|way| keys(way).contains(key));
    let halves = KEYBOARD_HALVES.into_iter().filter(|&(hands, _)| line_up.has_room_for(hands));
    halves.filter_map(|(_, fire)| keys(fire).iter().find(is_free)).map(KeyName::label).collect()
}

pub fn key_that_leaves(line_up: &LineUp, hands: Hands, prompts: &Prompts) -> Phrase {
    match hands {
        Hands::LeftKeys | Hands::Mouse => prompts.of_seat(hands, Action::Swap),
        Hands::RightKeys => KeyName::from(RIGHT_KEYS_LEAVE).label(),
        Hands::Pad(_) if line_up.people() > 1 => prompts.of_seat(hands, Action::Back),
        Hands::Pad(_) | Hands::All => Phrase::default(),
    }
}
