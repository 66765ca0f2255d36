use std::fs;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::settings::Action;
use crate::formats::settings::{AimGuide, Settings};
use crate::testing::samples::{classic, fixture};

fn started_with(text: &[u8]) -> Harness {
    let home = Arc::new(tempfile::tempdir().unwrap());
    fs::write(home.path().join("settings.ron"), text).unwrap();
    Harness::start(home, |_| ())
}

#[test]
fn the_same_shots_give_the_same_board_under_every_setting() {
    let changes: [fn(&mut Settings); 9] = [
        |settings| settings.aim_speed = 250,
        |settings| settings.aim_guide = AimGuide::Short,
        |settings| settings.aim_guide = AimGuide::Off,
        |settings| {
            (settings.music_volume, settings.effects_volume, settings.rumble, settings.light_bar) = (0, 0, 0, false)
        },
        |settings| (settings.tilt, settings.tilt_rotation) = (true, 90),
        |settings| settings.symbols = true,
        |settings| settings.reduced_motion = true,
        |settings| (settings.text_size, settings.full_screen) = (150, true),
        |settings| settings.player_name = "李雷".into(),
    ];
    let mut game = Harness::new();
    game.set_frame_rate(20.0);
    game.send(crate::runtime::messages::SkinChosen(crate::formats::skin::SkinSource::BuiltIn("contrast")));
    for change in changes {
        change(&mut game.world_mut().resource_mut());
        game.begin(classic());
        game.shoot("12.5 swap -60 30");
        assert_eq!(game.game().snapshot, classic().after("12.5 swap -60 30").snapshot);
    }
}

#[test]
fn a_rebound_key_works_shows_in_prompts_warns_of_a_clash_and_can_be_reset() {
    let mut game = Harness::new();
    game.reach("settings");
    game.choose("controls");
    game.choose("keyboard/Undo");
    game.press("h");
    assert!(game.wording().contains("Also: Hint"));
    game.choose("keyboard/Undo");
    game.press("é");

    let mut game = game.restart();
    game.begin(classic());
    game.shoot("12.5");
    assert!(game.wording().contains("Undo É"));
    game.press("u");
    assert_eq!(game.shots(), 1);
    game.press("é");
    assert_eq!(game.shots(), 0);

    game.press("Escape");
    for key in ["settings", "controls", "reset", "ok"] {
        game.choose(key);
    }
    assert_eq!(game.world().resource::<Settings>().bindings, default());
}

#[test]
fn no_rebinding_can_leave_a_menu_action_without_a_key() {
    let mut bindings = Settings::default().bindings;
    bindings.bind_key(Action::Confirm, "Down".into());
    assert_eq!(bindings.keys(Action::MenuDown), ["Enter".into(), "Space".into()]);
}

#[test]
fn a_file_edited_by_hand_may_lack_fields_and_have_unknown_ones() {
    let game = started_with(b"\xEF\xBB\xBF# mine\r\n(aim_speed: 9000, wobble: [1, (a: 2)], aim_guide: short,\r\n bindings: (keyboard: {\"Fire\": [\"f\"], \"Dance\": []}))");
    let settings = game.world().resource::<Settings>();
    assert_eq!((settings.aim_speed, settings.aim_guide, settings.music_volume), (250, AimGuide::Short, 60));
    assert_eq!(
        (settings.bindings.keys(Action::Fire), settings.bindings.keys(Action::Swap)),
        (&["F".into()][..], &["Down".into()][..])
    );
}

#[test]
fn an_unreadable_file_gives_the_defaults_and_its_line_and_its_text_is_kept() {
    const BROKEN: &[u8] = b"(\n  symbols: true,\n  aim_speed: fast,\n)";
    let game = started_with(BROKEN);
    assert!(game.wording().contains("settings.ron: line 3") && !game.world().resource::<Settings>().symbols);
    let mut game = game.restart();
    assert_eq!(fs::read(game.folder.settings()).unwrap(), BROKEN);
    game.reach("settings");
    game.choose("symbols");
    game.flush();
    assert_eq!(fs::read(game.home.path().join("settings.ron.damaged-1")).unwrap(), BROKEN);
    assert!(game.restart().world().resource::<Settings>().symbols);
}

#[test]
fn version_1_settings_open_whole() {
    let mut game = started_with(&fs::read(fixture("formats/settings-1.ron")).unwrap());
    let settings = game.world().resource::<Settings>().clone();
    assert_eq!((&*settings.player_name, settings.aim_speed, settings.symbols), ("Zoë", 150, true));
    assert_eq!(settings.bindings.keys(Action::Fire), ["F".into()]);
    assert_eq!(game.world().resource::<crate::view::Art>().name.to_string(), "High Contrast");
    let window = game.world_mut().query::<&Window>().single(game.world()).unwrap().clone();
    assert_eq!((window.size(), window.position), (Vec2::new(800.0, 600.0), WindowPosition::At(IVec2::new(40, 30))));
}
