//! Text fields, input methods and the keyboard on the screen.

use std::sync::Arc;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::{EditableText, TextLayoutInfo};
use bevy::window::WindowEvent;
use sdl3_sys::everything as sdl;

use super::pad::{VirtualPad, connected};
use crate::app::harness::Harness;
use crate::formats::settings::Settings;
use crate::runtime::act::Act;
use crate::runtime::language::Language;
use crate::text::{Catalogue, verbatim};
use crate::ui::widgets::{Ask, Dialog};

const MOST_LETTERS: usize = 20;

impl Harness {
    fn ask_for_text(&mut self, first: &str) {
        let keep = |text: String| Act::change(move |all: &mut Settings| all.join_address.clone_from(&text));
        self.send(
            Ask::text(verbatim("What shall it be called, in so many words?"), first, keep).of_at_most(MOST_LETTERS),
        );
        self.frames(3);
    }

    fn answered(&self) -> &str {
        assert!(!self.world().contains_resource::<Dialog>());
        &self.world().resource::<Settings>().join_address
    }

    fn only<T: Component>(&self) -> &T {
        self.world().try_query::<&T>().unwrap().single(self.world()).unwrap()
    }

    /// With what is being composed.
    fn in_field(&self) -> &str {
        self.only::<EditableText>().editor.raw_text()
    }

    fn selected(&self) -> &str {
        self.only::<EditableText>().editor.selected_text().unwrap_or_default()
    }

    /// As the window does it: once by itself, and once in order with all other events.
    fn send_ime(&mut self, event: Ime) {
        self.world_mut().write_message(event.clone());
        self.world_mut().write_message(WindowEvent::from(event));
    }

    fn send_preedit(&mut self, value: &str) {
        let cursor = (!value.is_empty()).then_some((value.len(), value.len()));
        self.send_ime(Ime::Preedit { window: Entity::PLACEHOLDER, value: value.into(), cursor });
    }

    fn send_commit(&mut self, value: &str) {
        self.send_preedit("");
        self.send_ime(Ime::Commit { window: Entity::PLACEHOLDER, value: value.into() });
    }

    fn compose(&mut self, value: &str) {
        self.send_preedit(value);
        self.frames(1);
    }

    fn commit(&mut self, value: &str) {
        self.send_commit(value);
        self.frames(1);
    }

    /// `~` is a preedit, `=` a commit, `+` a key's press and `-` its release. A `|` lets a frame go by.
    fn replay(&mut self, events: &str) {
        for event in events.split_whitespace() {
            match event.split_at(1) {
                ("~", value) => self.send_preedit(value),
                ("=", value) => self.send_commit(value),
                ("+", key) => self.send_key(key, Pressed),
                ("-", key) => self.send_key(key, Released),
                ("|", "") => self.frames(1),
                _ => panic!("{event} is no event"),
            }
        }
        self.settle();
    }

    fn speak(&mut self, tag: &str, messages: &str) {
        self.world_mut().insert_resource(Language(Arc::new(Catalogue::new(tag.parse().unwrap(), [messages]))));
        self.frames(2);
    }

    fn click_keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.click_on(&format!("key/{key}")));
    }
}

#[test]
fn text_is_selected_with_shift_by_dragging_and_by_double_and_triple_clicks() {
    let mut game = Harness::new();
    game.ask_for_text("brass orrery");
    game.press("End");
    game.send_key("Shift", Pressed);
    game.frames(1);
    (0..3).for_each(|_| game.press("Left"));
    game.send_key("Shift", Released);
    assert_eq!(game.selected(), "ery");
    let field = game.control("text").1;
    game.point_at(field.center().with_x(field.min.x + 30.0));
    for selected in ["", "brass", "brass orrery"] {
        game.click(MouseButton::Left);
        assert_eq!(game.selected(), selected);
    }
    game.point_at(field.center().with_x(field.max.x - 20.0));
    game.send_button(MouseButton::Left, Pressed);
    game.frames(1);
    game.point_at(field.center().with_x(field.min.x));
    assert_eq!(game.selected(), "brass orrery");
}

#[test]
fn select_all_undo_and_redo_work_on_a_russian_layout_and_after_alt_and_shift_have_changed_it() {
    let mut game = Harness::new();
    game.ask_for_text("שלום");
    game.press("End");
    game.type_text("א");
    game.tap_with_control(KeyCode::KeyA, "ф");
    assert_eq!(game.selected(), "שלוםא");
    game.send_key_at(KeyCode::AltLeft, Key::Alt, Key::Alt, Pressed);
    game.send_key_at(KeyCode::AltLeft, Key::Alt, Key::GroupNext, Released);
    game.type_text("да");
    for (place, letter, text) in [(KeyCode::KeyZ, "я", "д"), (KeyCode::KeyZ, "я", "שלוםא"), (KeyCode::KeyY, "н", "д")]
    {
        game.tap_with_control(place, letter);
        assert_eq!(game.in_field(), text);
    }
}

#[test]
fn an_input_method_is_on_only_in_a_field_and_keeps_enter_and_escape_while_it_composes() {
    let mut game = Harness::new();
    game.resize(1280.0, 800.0, 2.0);
    assert!(!game.only::<Window>().ime_enabled);
    game.ask_for_text("old");
    game.compose("ほし");
    game.press("Enter");
    game.press("Escape");
    assert_eq!(game.in_field(), "ほし");
    let (window, field) = (game.only::<Window>(), game.control("text").1);
    assert!(window.ime_enabled && field.contains(window.ime_position), "{} in {field:?}", window.ime_position);
    game.commit("星");
    game.press("Enter");
    assert_eq!(game.answered(), "星");
    assert!(!game.only::<Window>().ime_enabled);
}

/// What fcitx5-hangul sends under X11, first as it is installed and then with its preedit in the field.
#[test]
fn korean_keeps_its_order_with_the_key_that_ends_a_syllable_however_slow_the_frames() {
    let mut game = Harness::new();
    for (events, text) in [
        (
            "-g | -k | -s | =한 | -r | -m | -f | =글 +Space | -Space | -r | -k | -s | =가 | -k | =나 +Enter | -Enter",
            "한글 가나",
        ),
        ("-r | -k | =가 +. | -. | -r | -k | -s | -Backspace | =가 +Enter | -Enter", "가.가"),
        (
            "~ | ~ㅎ | ~하 | ~한 | =한 | -r | -m | -f | =글 ~ +Space | -Space | \
             ~ ~ㄱ | ~가 | ~간 | =가 | -k | =나 ~ +Enter | -Enter",
            "한글 가나",
        ),
        ("~ | ~ㄱ | ~가 | =가 ~ +. | -. | ~ ~ㄱ | ~가 | ~간 | ~가 | =가 ~ +Enter | -Enter", "가.가"),
        ("+a | -a | +b | -b | ~ ~ㄱ | ~가 | ~ㄱ | ~ ~ | -Backspace | +Backspace | -Backspace | +Enter | -Enter", "a"),
        ("~ ~ㄱ | ~가 | =가 ~ +Left | -Left | ~ | ~ㄴ | ~나 | =나 ~ +Enter | -Enter", "나가"),
    ] {
        for events in [events, &events.replace('|', "")] {
            game.ask_for_text("old");
            game.replay(events);
            assert_eq!(game.answered(), text, "{events}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_input_methods_window_stays_where_it_is_while_text_is_typed() {
    let mut game = Harness::new();
    game.ask_for_text("old");
    let place = game.only::<Window>().ime_position;
    for events in ["~ㅎ", "=한 +Space -Space", "+Left -Left"] {
        game.replay(events);
        assert_eq!(game.only::<Window>().ime_position, place, "{events}");
    }
}

#[test]
fn a_click_on_ok_keeps_the_syllable_that_is_being_composed() {
    let mut game = Harness::new();
    game.ask_for_text("old");
    game.replay("=가 | ~ㄴ | ~나");
    game.click_on("ok");
    assert_eq!(game.answered(), "가나");
}

#[test]
fn commits_that_come_together_fill_the_field_to_its_last_letter() {
    let mut game = Harness::new();
    game.ask_for_text("");
    game.replay("=0123456789abcdef =가나다라마");
    assert_eq!(game.in_field(), "0123456789abcdef가나다라");
}

#[test]
fn what_comes_at_once_is_put_on_one_line_and_cut_to_fit_between_whole_letters() {
    let mut game = Harness::new();
    game.ask_for_text("all of it is chosen");
    game.commit("one\r\ntwo\tthree four e\u{301} five");
    assert_eq!(game.in_field(), "one two three four ");
}

#[test]
fn a_field_takes_no_bidi_control_and_keeps_joiners() {
    let mut game = Harness::new();
    game.ask_for_text("\u{2068}a\u{2069}");
    game.press("End");
    game.type_text("\u{202E}b");
    game.commit("\u{202B}👩\u{200D}🚀");
    assert_eq!(game.in_field(), "ab👩\u{200D}🚀");
}

#[test]
fn an_address_is_typed_and_mended_by_pad_with_its_shortcuts() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, false);
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    game.ask_for_text("replaced");
    assert!(game.wording().contains("Space Y Erase X OK Start"), "{}", game.wording());
    for key in ["page/2", "[", "page/0", "f", "e", "1", ":", "page/2", "]"] {
        pad.choose(&mut game, &format!("key/{key}"));
    }
    assert_eq!(game.in_field(), "[fe1:]");
    for button in [
        sdl::SDL_GAMEPAD_BUTTON_LEFT_SHOULDER,
        sdl::SDL_GAMEPAD_BUTTON_LEFT_SHOULDER,
        sdl::SDL_GAMEPAD_BUTTON_WEST,
        sdl::SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER,
        sdl::SDL_GAMEPAD_BUTTON_NORTH,
    ] {
        pad.press(&mut game, button);
    }
    let cursor = game.world().get::<TextLayoutInfo>(game.control("text").0).unwrap().cursor;
    assert!(cursor.is_some_and(|(is_shown, area)| is_shown && area.width() > 0.0), "the cursor shows: {cursor:?}");
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_START);
    assert_eq!(game.answered(), "[fe: ]");
}

#[test]
fn a_language_brings_its_own_keys_and_gets_latin_ones_beside_them() {
    let mut game = Harness::new();
    game.point_at(Vec2::ONE);
    game.ask_for_text("");
    game.speak("ru", "typing-letters = я н");
    game.click_keys("я н page/2 q page/0");
    game.speak("ko", "typing-letters =\n  ㅂ|ㅃ ㄹ\n  ㅕ か ゛");
    game.click_keys("ㅂ ㅕ ㄹ か ゛ shift ㅂ ㅕ");
    assert_eq!(game.in_field(), "Янq별が뼈");
}

#[test]
fn every_key_is_inside_the_smallest_window_and_keeps_its_side_in_arabic() {
    let mut game = Harness::new();
    game.resize(240.0, 320.0, 1.0);
    game.speak("ar", "");
    game.point_at(Vec2::ONE);
    game.ask_for_text("");
    assert!(game.control("key/q").1.max.x < game.control("key/p").1.min.x);
    game.click_keys("page/1");
    for placed in &game.controls().all {
        let (key, area) = (&placed.control.key, game.control(&placed.control.key).1);
        assert!(Rect::new(0.0, 0.0, 240.0, 320.0).intersect(area) == area, "{key} is at {area:?}");
        assert!(area.size().min_element() >= 14.0, "{key} is {}", area.size());
    }
}
