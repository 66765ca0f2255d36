//! Keyboards of other layouts, and keys with a modifier down.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, NativeKey};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::settings::{Action, Bindings, KeyName, Settings};
use crate::sim::game::Game;
use crate::sim::seats::Hands;
use crate::testing::samples::{classic, duel};
use crate::text::from_ron;

fn types(text: &str) -> Key {
    Key::Character(text.into())
}

impl Harness {
    fn tap(&mut self, place: KeyCode, plain: Key, given: Key) {
        for state in [Pressed, Released] {
            self.send_key_at(place, plain.clone(), given.clone(), state);
            self.frames(4);
        }
    }

    /// Presses the key at a place of a layout on which it types `letter`, with Ctrl down.
    pub fn tap_with_control(&mut self, place: KeyCode, letter: &str) {
        self.send_key("Control", Pressed);
        self.tap(place, types(letter), types(letter));
        self.send_key("Control", Released);
        self.frames(2);
    }

    fn left_keys(&self) -> String {
        let actions = [Action::SplitAimLeft, Action::SplitAimRight, Action::SplitFire, Action::SplitSwap];
        actions.map(|action| self.world().resource::<Settings>().bindings.keys(action)[0].as_str()).join(" ")
    }

    fn bind(&mut self, action: Action, key: &str) {
        self.world_mut().resource_mut::<Settings>().bindings.bind_key(action, key.into());
    }
}

#[test]
fn the_left_player_fires_with_the_same_finger_on_every_layout_and_is_told_what_is_on_the_keys() {
    let mut game = Harness::new();
    let layouts = [("'", "A D W S"), ("z", "Q D Z S"), ("ц", "A D W S")];
    for (seed, (letter, keys)) in (1..).zip(layouts) {
        game.begin(Game::plain(duel([Hands::LeftKeys, Hands::RightKeys]), seed));
        // The boards of a match take a moment to come in.
        game.frames(100);
        assert_eq!(game.shots(), 0);
        game.tap(KeyW, types(letter), types(letter));
        assert_eq!(game.shots(), 1, "where W types {letter}");
        assert_eq!(game.left_keys(), keys);
    }
}

#[test]
fn a_layout_changes_no_key_that_the_player_has_chosen() {
    let mut game = Harness::new();
    game.bind(Action::Fire, "Z");
    game.tap(KeyW, types("z"), types("z"));
    assert_eq!(game.left_keys(), "A D W S");
    game.bind(Action::SplitSwap, "X");
    game.tap(KeyW, types(","), types(","));
    assert_eq!(game.left_keys(), "A D W X");
}

#[test]
fn a_stored_binding_aims_whatever_a_modifier_or_a_dead_key_makes_of_its_key() {
    let mut game = Harness::playing(classic());
    let circumflex = || Key::Unidentified(NativeKey::Xkb(0xFE52));
    for (stored, place, plain, given) in [
        (",", Comma, types(","), types("<")),
        (",", KeyM, types(","), types("?")),
        (",", Comma, types("б"), types("Б")),
        ("Б", Comma, types("б"), types("Б")),
        ("'", KeyW, types("'"), types("W")),
        ("Q", KeyQ, types("q"), types("@")),
        ("Q", KeyQ, types("/"), types("/")),
        ("E", KeyE, types("e"), types("ê")),
        ("SS", Minus, types("ß"), types("?")),
        ("1", Digit1, types("&"), types("&")),
        ("4", Numpad4, Key::ArrowLeft, Key::ArrowLeft),
        ("^", BracketLeft, circumflex(), Key::Dead(Some('¨'))),
        ("Bracketleft", BracketLeft, circumflex(), Key::Dead(Some('^'))),
    ] {
        let bindings: Bindings = from_ron(format!(r#"(keyboard: {{"AimLeft": ["{stored}"]}})"#).as_bytes()).unwrap();
        game.world_mut().resource_mut::<Settings>().bindings = bindings.completed();
        let before = game.angle();
        game.tap(place, plain, given);
        assert!(game.angle() < before, "{stored} at {place:?}");
    }
}

#[test]
fn a_key_is_named_by_what_is_printed_on_it() {
    let keys =
        [(KeyW, "'"), (KeyQ, "'"), (KeyQ, "a"), (KeyY, "z"), (KeyZ, "я"), (Quote, "i"), (KeyI, "ı"), (Minus, "ß")];
    let names = keys.map(|(place, letter)| String::from(KeyName::of(place, &types(letter))));
    assert_eq!(names, ["W", "'", "A", "Z", "Z", "İ", "I", "ß"]);
    assert_eq!(names.clone().map(|name| String::from(KeyName::from(name))), names, "as they are read back");
}

#[test]
fn a_key_does_not_also_do_what_is_bound_to_the_sign_beside_its_letter() {
    let mut game = Harness::playing(classic());
    game.bind(Action::AimLeft, "Ю");
    game.bind(Action::Fire, ".");
    game.tap(Period, types("ю"), types("ю"));
    assert!(game.angle() < 0.0 && game.shots() == 0);
}
