//! Controls stay under the player, and clicks and keys do only what they were meant for.

use bevy::input::ButtonState;
use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::files::entries;
use crate::formats::settings::{Action, Settings};
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::testing::samples::{classic, fixture};
use crate::ui::widgets::Dialog;

impl Harness {
    fn settings(&self) -> &Settings {
        self.world().resource()
    }

    /// The middle of the text that says exactly this.
    fn place_of(&mut self, words: &str) -> Vec2 {
        let mut texts = self.world_mut().query::<(&Text, &UiGlobalTransform)>();
        texts.iter(self.world()).find(|(text, _)| text.0 == words).unwrap().1.translation
    }

    fn with_a_save(mut self) -> Self {
        self.press("Escape");
        self.reach("save");
        self.press("Enter");
        self.until_shown("Saved as");
        self.press("Escape");
        self
    }
}

#[test]
fn a_click_on_a_greyed_button_a_panel_or_a_notice_fires_nothing() {
    let mut game = Harness::playing(classic());
    game.resize(1280.0, 720.0, 1.0);
    game.drop_file(&fixture("cases/levels/bad-row"));
    let places = [game.control("undo").1.center(), game.place_of("SCORE"), game.control("notice/*").1.center()];
    for (place, button) in
        places.into_iter().flat_map(|place| [(place, MouseButton::Right), (place, MouseButton::Left)])
    {
        game.point_at(place);
        game.click(button);
        game.settle();
    }
    assert_eq!(game.game().session.moves.to_string(), "");
    assert!(!game.wording().contains("bad-row"), "a click takes a notice down");
    game.shoot("0");
    assert_eq!(game.shots(), 1);
}

#[test]
fn a_click_on_a_feats_name_fires_through_it() {
    let mut game = Harness::playing(crate::sim::game::Game::of_campaign(crate::sim::campaign::Campaign::Voyage, 0));
    game.resize(400.0, 760.0, 1.0);
    game.shoot("0");
    game.until_shown("Big drop");
    game.frames(1);
    let words = game.place_of("Big drop");
    game.point_at(words);
    game.click(MouseButton::Left);
    assert_eq!(game.shots(), 2);
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_next_screen() {
    let mut game = Harness::playing(classic());
    game.press("Escape");
    game.click_on("resume");
    game.point_at(game.world().resource::<crate::input::Pointer>().at.unwrap() + 2.0);
    game.click(MouseButton::Left);
    game.settle();
    assert_eq!((game.screen(), game.shots()), (Screen::Playing, 0));

    let mut game = Harness::new();
    game.settle();
    let doors = [("voyage", Screen::Voyage), ("daily", Screen::Daily), ("more", Screen::More)];
    let beneath = doors.map(|(key, screen)| (game.control(key).1, screen));
    game.choose("daily");
    game.settle();
    let shared = beneath.map(|(button, screen)| (button.intersect(game.control("back").1), screen));
    let (shared, opens) = shared.into_iter().find(|(area, _)| !area.is_empty()).expect("a button lies under Back");
    game.point_at(shared.center());
    (0..2).for_each(|_| game.click(MouseButton::Left));
    assert_eq!(game.screen(), Screen::Menu);
    game.frames(40);
    game.click(MouseButton::Left);
    assert_eq!(game.screen(), opens, "a later click is meant for what lies there now");
}

#[test]
fn reaching_for_ok_with_the_mouse_moves_nothing() {
    let mut game = Harness::playing(classic());
    game.press("Escape");
    game.reach("save");
    game.type_text("Mine");
    let ok = game.control("ok").1;
    game.point_at(ok.center());
    game.frames(3);
    assert_eq!(game.control("ok").1, ok);
    game.type_text("!");
    game.click(MouseButton::Left);
    game.until_shown("Saved as “Mine!”");
}

#[test]
fn turning_the_map_or_the_high_scores_leaves_the_focus_and_the_buttons_where_they_are() {
    let mut game = Harness::new();
    std::fs::create_dir_all(game.folder.levels()).unwrap();
    std::fs::copy(fixture("formats/pack-1.ron"), game.folder.levels().join("mine.ron")).unwrap();
    std::fs::copy(fixture("formats/profile-1.ron"), game.folder.path().join("profile.ron")).unwrap();
    game = game.restart();
    for (screen, turns) in [("levels", "previous-world"), ("high-scores", "table")] {
        game.reach(screen);
        game.settle();
        let (place, words) = (game.control(turns).1, game.wording());
        game.choose(turns);
        game.settle();
        assert_ne!(game.wording(), words);
        assert_eq!((game.focused(), game.control(turns).1), (turns, place));
        game.press("Escape");
    }
}

#[test]
fn the_focus_goes_to_the_control_before_one_that_is_gone() {
    let mut game = Harness::playing(classic()).with_a_save();
    game.press("Escape");
    let mut game = game.with_a_save();
    game.reach("saves");
    game.until("both are listed", |game| game.wording().matches("Rename").count() == 2);
    let key = |verb: &str, slot: usize| crate::ui::widgets::file_key(verb, &entries(&game.folder.saves())[slot]);
    let (first, second) = (key("delete", 0), key("delete", 1));
    game.choose(&second);
    game.choose("ok");
    game.until("it is gone", |game| game.wording().matches("Rename").count() == 1);
    assert_eq!(game.focused(), first);
}

#[test]
fn text_size_keeps_its_row_in_view_and_under_a_resting_pointer() {
    let mut game = Harness::new();
    game.resize(800.0, 600.0, 1.0);
    game.reach("settings");
    game.steer_to("text-size", Harness::press);
    game.settle();
    let before = game.control("text-size").1.center().y;
    for _ in 0..5 {
        game.press("Right");
        game.settle();
        let row = game.control("text-size").1;
        assert!(
            row.max.y < game.control("back").1.min.y && (row.center().y - before).abs() < 2.0 * row.height(),
            "{row:?}"
        );
    }
    game.point_at(game.control("text-size/less").1.center());
    for size in [140, 130, 120, 110, 100, 90, 80] {
        game.click(MouseButton::Left);
        game.frames(40);
        assert_eq!(game.settings().text_size, size);
    }
    assert!(game.world().resource::<Layout>().ui_scale < 0.8);
}

#[test]
fn a_question_goes_with_the_screen_or_the_game_that_it_was_about() {
    let mut game = Harness::playing(classic()).with_a_save();
    game.reach("saves");
    game.until_shown("Delete");
    game.choose("delete/*");
    game.steer_to("ok", Harness::press);
    game.drop_file(&fixture("cases/levels/one-shot.txt"));
    assert!(!game.wording().contains("Delete this save?"));
    game.press("Enter");
    game.flush();
    assert!(game.folder.saves().join("001.OrbfallSaved").exists());

    game.press("Escape");
    game.reach("save");
    game.drop_file(&fixture("formats/save-1.OrbfallSaved"));
    assert!(game.screen() == Screen::Paused && !game.world().contains_resource::<Dialog>());
}

#[test]
fn escape_cancels_a_rebind_and_can_still_be_bound() {
    let mut game = Harness::new();
    game.reach("settings");
    game.choose("controls");
    for key in ["keyboard/Fire", "pad/Fire"] {
        game.choose(key);
        game.press("Escape");
        assert_eq!((game.screen(), game.focused(), &game.settings().bindings), (Screen::Controls, key, &default()));
    }
    game.choose("keyboard/Fire");
    game.click_on("escape");
    assert_eq!(game.settings().bindings.keys(Action::Fire), ["Escape".into()]);
}

#[test]
fn a_shortcut_types_no_letter_however_fast_it_is_pressed() {
    let mut game = Harness::new();
    game.reach("settings");
    game.choose("name");
    game.type_text("Zoe");
    for key in ["q", "s"] {
        game.send_key("Control", ButtonState::Pressed);
        [ButtonState::Pressed, ButtonState::Released].into_iter().for_each(|state| game.send_key(key, state));
        game.send_key("Control", ButtonState::Released);
    }
    for key in ["Left", "Backspace", "End", "Space", "B", "Enter"] {
        game.settle();
        game.press(key);
    }
    assert_eq!(game.settings().player_name, "Ze B");
}
