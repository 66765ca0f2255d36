//! The editor as a player works it.

use bevy::prelude::*;

use super::cell;
use crate::app::harness::Harness;
use crate::app::tests::pad::{VirtualPad, connected};
use crate::editor::review::Review;
use crate::formats::files::entries;
use crate::formats::store::profile::Profile;
use crate::gameplay::actions::GameAction;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::geometry::Landing;
use crate::sim::level::Pack;
use crate::sim::origin::Origin;
use crate::sim::piece::OrbColor;
use crate::sim::rules::Status;
use crate::testing::samples;

/// Won by firing straight up.
fn paint_a_pair(game: &mut Harness) {
    game.drag_on_field(MouseButton::Left, cell(0, 3), cell(0, 4));
}

#[test]
fn the_mouse_alone_paints_erases_moves_saves_and_leaves() {
    let mut game = Harness::new().in_editor();
    game.click_on("blue");
    game.drag_on_field(MouseButton::Left, cell(0, 0), cell(0, 4));
    game.drag_on_field(MouseButton::Right, cell(0, 0), cell(0, 1));
    game.click_on("move");
    game.drag_on_field(MouseButton::Left, cell(0, 2), cell(1, 3));
    assert_eq!(game.edited().centres(), [cell(0, 3), cell(0, 4), cell(1, 3)]);
    assert!(game.edited().orbs.iter().all(|orb| orb.piece.color().unwrap() == OrbColor::Blue));
    game.click_on("save");
    game.click_on("back");
    assert_eq!(game.screen(), Screen::More);
    assert_eq!(Pack::load(&game.folder.levels().join("my-levels.ron")).unwrap().levels, [(*game.edited()).clone()]);
    game.click_on("levels");
    game.click_on("previous-world");
    game.until_shown("My levels");
}

#[test]
fn the_keyboard_alone_paints_moves_undoes_and_leaves_without_losing_work() {
    let mut game = Harness::new();
    game.reach("editor");
    for key in ["Enter", "Enter", "Right", "3", "Space", "Right", "Space", "Delete", "Left"] {
        game.press(key);
    }
    assert_eq!(
        game.edited().orbs.iter().map(|orb| orb.piece.color().unwrap()).collect::<Vec<_>>(),
        [OrbColor::Red, OrbColor::Green]
    );
    for key in ["v", "Enter", "Down", "Left", "Enter"] {
        game.press(key);
    }
    assert_eq!(game.edited().centres(), [cell(0, 0), cell(1, 0)]);
    game.tap_with_control(bevy::prelude::KeyCode::KeyZ, "я");
    assert_eq!(game.edited().centres(), [cell(0, 0), cell(0, 1)]);
    game.press_with_control("y");
    game.press("Escape");
    assert_eq!(game.focused(), "move");
    game.press("Escape");
    assert_eq!(game.screen(), Screen::More);
    game.reach("editor");
    assert_eq!(game.edited().centres(), [cell(0, 0), cell(1, 0)]);
}

#[test]
fn a_pad_alone_paints_tries_saves_and_leaves() {
    use sdl3_sys::everything::{
        SDL_GAMEPAD_BUTTON_DPAD_RIGHT as RIGHT, SDL_GAMEPAD_BUTTON_EAST as EAST,
        SDL_GAMEPAD_BUTTON_LEFT_SHOULDER as SHOULDER, SDL_GAMEPAD_BUTTON_NORTH as NORTH,
        SDL_GAMEPAD_BUTTON_SOUTH as SOUTH, SDL_GAMEPAD_BUTTON_START as START, SDL_GAMEPAD_BUTTON_WEST as WEST,
    };
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, false);
    game.reach_by("editor", |game, key| pad.choose(game, key));
    for button in [SOUTH, SOUTH, SHOULDER, RIGHT, SOUTH, RIGHT, SOUTH, NORTH, RIGHT, SOUTH, WEST, START] {
        pad.press(&mut game, button);
    }
    assert_eq!(game.game().session.origin, Origin::PlayTest);
    pad.press(&mut game, START);
    pad.press(&mut game, EAST);
    pad.choose(&mut game, "save");
    pad.press(&mut game, EAST);
    assert_eq!(game.screen(), Screen::Menu);
    let saved = Pack::load(&game.folder.levels().join("my-levels.ron")).unwrap();
    assert_eq!(saved.levels[0].orbs.iter().map(|orb| orb.piece.to_string()).collect::<Vec<_>>(), ["red", "pivot"]);
}

#[test]
fn faults_are_counted_as_they_are_made_and_an_error_stops_a_test_play() {
    let mut game = Harness::new().in_editor();
    game.dab(cell(3, 3));
    assert!(game.wording().contains("1 floating"));
    game.click_on("placement");
    game.click_on("placement");
    game.dab(cell(3, 3) + bevy::math::DVec2::X * 40.0);
    game.dab(cell(7, 0));
    assert!(game.wording().contains("1 too low · 3 floating · 1 overlapping"), "{}", game.wording());
    game.press("p");
    assert_eq!(game.screen(), Screen::Editor);
    game.until_shown("cannot be played yet");
}

#[test]
fn settings_are_stepped_or_typed_and_bad_ones_are_refused() {
    let mut game = Harness::new().in_editor();
    game.click_on("level");
    for (key, typed, answer) in [
        ("name", "Luna", "Luna"),
        ("height", "768", "768"),
        ("seed", "77", "77"),
        ("radius", "0", "not within 1 to 512"),
        ("par", "few", "“few” is not a number"),
    ] {
        game.click_on(key);
        game.type_text(typed);
        game.press("Enter");
        game.until_shown(answer);
    }
    for key in ["landing", "ceiling", "width"] {
        game.steer_to(key, Harness::press);
        game.press("Right");
    }
    let level = game.edited();
    assert_eq!((&*level.name, level.seed, level.par, level.landing), ("Luna", Some(77), None, Landing::Grid));
    assert_eq!((level.field.width, level.field.height, level.field.radius), (576.0, 768.0, 32.0));
    assert_eq!(level.drop_every.map(u32::from), Some(1));
}

#[test]
fn a_test_play_that_is_won_touches_neither_the_saved_game_nor_the_scores() {
    let mut game = Harness::playing(samples::classic().after("20"));
    game.send(GameAction::Leave);
    game.flush();
    let (own, profile) = (game.game().snapshot, game.world().resource::<Profile>().clone());
    let mut game = game.in_editor();
    paint_a_pair(&mut game);
    game.press("p");
    game.until("play begins", |game| game.screen() == Screen::Playing);
    game.press("Space");
    game.until("the level is won", |game| game.screen() == Screen::Results);
    game.click_on("leave");
    assert_eq!((game.screen(), game.edited().orbs.len()), (Screen::Editor, 2));

    let game = game.restart();
    assert_eq!((game.game().snapshot, game.world().resource::<Profile>()), (own, &profile));
    assert!(entries(&game.folder.replays()).is_empty() && entries(&game.folder.recent()).is_empty());
}

#[test]
fn the_solver_finds_a_win_shows_it_and_suggests_a_par() {
    let mut game = Harness::new().in_editor();
    paint_a_pair(&mut game);
    game.until_shown("Winnable in 1 shot");
    game.click_on("solution");
    game.until("the solution wins", |game| game.game().status() == Status::Won);
    game.press("Escape");
    game.click_on("level");
    game.click_on("suggested-par");
    assert_eq!((game.edited().par, game.world().resource::<Review>().suggested_par()), (Some(1), Some(1)));
}

#[test]
fn a_level_that_cannot_be_won_is_reported_and_saved_with_a_warning() {
    let game = Harness::new();
    let path = game.folder.path().join("hopeless.ron");
    let text = r#"(version: 1, levels: [(name: "A", field: (512, 128), drop_every: 1, rows: ["RGBYRGBY"])])"#;
    std::fs::write(&path, text).unwrap();
    let mut game = game.editing(&path);
    game.until_shown("Solution not found");
    game.press_with_control("s");
    game.until_shown("No way to win this level has been found");
}

#[test]
fn at_every_size_the_controls_are_in_the_window_and_clear_of_the_field() {
    let mut game = Harness::new().in_editor();
    for (width, height) in [
        (1280.0, 800.0),
        (1280.0, 720.0),
        (800.0, 600.0),
        (600.0, 600.0),
        (400.0, 900.0),
        (400.0, 760.0),
        (240.0, 320.0),
    ] {
        game.resize(width, height, 1.0);
        let layout = game.world().resource::<Layout>();
        let (window, field) = (Rect::from_corners(Vec2::ZERO, layout.units()), layout.in_units(layout.stages[0].area));
        for area in game.controls().all.iter().map(|placed| placed.area) {
            assert!(window.union(area) == window && field.intersect(area).is_empty(), "{area:?} at {width}x{height}");
        }
        game.steer_to("back", Harness::press);
    }
}
