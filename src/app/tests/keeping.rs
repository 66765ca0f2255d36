//! Coming back as a player thinks of it, and closing while the disk is in trouble.

use std::fs;

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::save::{self, SaveFile};
use crate::formats::settings::Settings;
use crate::formats::store::DataFolder;
use crate::gameplay::actions::GameAction;
use crate::gameplay::coop::{Crew, Embark};
use crate::gameplay::current::BeginOrContinue;
use crate::gameplay::opening::{Choice, pack_game};
use crate::runtime::act::Act;
use crate::runtime::lifecycle::QuitAsked;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign;
use crate::sim::game::Game;
use crate::sim::seats::Rival;
use crate::testing::samples::against;
use crate::testing::samples::{classic, easy, fixture};

#[derive(Resource)]
struct HasQuit;

impl Harness {
    fn take(&mut self, action: impl bevy::prelude::Message) {
        self.send(action);
        self.until("the game is on", |game| matches!(game.screen(), Screen::Playing | Screen::Paused));
    }

    /// Puts a file in the place of a folder, which stops even the superuser, whom permissions do not.
    fn block(&mut self, folder: &str) -> impl FnOnce() + use<> {
        self.flush();
        let (path, aside) = (self.folder.path().join(folder), self.folder.path().join("aside"));
        fs::create_dir_all(&path).and_then(|()| fs::rename(&path, &aside)).and_then(|()| fs::write(&path, "")).unwrap();
        let note = |mut commands: Commands| commands.insert_resource(HasQuit);
        self.app.add_systems(Last, note.run_if(on_message::<AppExit>));
        move || fs::remove_file(&path).and_then(|()| fs::rename(aside, path)).unwrap()
    }

    fn has_quit(&self) -> bool {
        self.world().contains_resource::<HasQuit>()
    }
}

#[test]
fn each_modes_button_goes_on_with_its_own_game_and_restarts_shelve_nothing() {
    let date = chrono::NaiveDate::from_ymd_opt(2026, 12, 1).unwrap();
    let versus = Act::from(BeginOrContinue(Game::plain(against(Rival::Pip), 1).into()));
    let actions = [
        GameAction::Endless.into(),
        GameAction::Riddle(date).into(),
        versus,
        Embark(Crew::alone(Campaign::Voyage), 2).into(),
    ];
    let take = |game: &mut Harness, action: &Act| {
        action.run(&mut game.world_mut().commands());
        game.world_mut().flush();
        game.frames(1);
        game.until("the game is on", |game| matches!(game.screen(), Screen::Playing | Screen::Paused));
    };
    let mut game = Harness::new();
    let left = actions.each_ref().map(|action| {
        take(&mut game, action);
        game.until("a shot is fired", |game| {
            game.press("Space");
            game.shots() > 0
        });
        game.press("Escape");
        game.game().snapshot
    });
    game.take(Embark(Crew::alone(Campaign::Classic), 1));
    for _ in 0..7 {
        game.shoot("60");
        game.press("r");
    }
    game.take(Embark(Crew::alone(Campaign::Classic), 0));
    let mut game = game.restart();
    game.reach("saves");
    game.until_shown("Voyage: Paper Lantern");
    assert!(["Endless", "Dec 1, 2026", "Versus Pip"].iter().all(|row| game.wording().contains(row)));
    assert_eq!(game.folder.list_shelf().len(), 4);

    for (action, left) in actions.into_iter().zip(left) {
        take(&mut game, &action);
        assert_eq!((game.screen(), game.game().snapshot), (Screen::Paused, left));
    }
    game.flush();
    assert_eq!(game.folder.list_shelf().len(), 3);
}

#[test]
fn retry_asks_before_it_ends_an_endless_game() {
    let mut game = Harness::playing(crate::sim::game::Game::endless(1));
    game.shoot("0");
    game.press("r");
    game.press("Enter");
    assert_eq!(game.shots(), 1, "the question starts on Cancel");
    game.press("r");
    game.choose("ok");
    assert_eq!(game.shots(), 0);
}

#[test]
fn closing_with_shots_unsaved_asks_and_can_try_again() {
    let mut game = Harness::playing(classic());
    let mend = game.block("saves");
    game.shoot("12.5");
    game.send(QuitAsked);
    game.until_shown("Not everything is saved");
    game.choose("ok");
    assert!(!game.has_quit() && game.wording().contains("Could not save the game"));
    mend();
    game.choose("ok");
    assert!(game.has_quit());
    assert_eq!(
        SaveFile::open(&game.folder.autosave()).unwrap().game().unwrap().snapshot,
        classic().after("12.5").snapshot
    );
}

#[test]
fn the_game_and_the_editors_work_can_be_saved_elsewhere() {
    let mut game = Harness::playing(classic());
    let _blocked = game.block("saves");
    fs::write(game.folder.drafts(), "").unwrap();
    game.shoot("12.5");
    game.press("Escape");
    for key in ["leave", "more", "editor", "paint"] {
        game.choose(key);
    }
    game.press("Enter");
    game.send(QuitAsked);
    game.until_shown("a draft of your level");
    game.choose("elsewhere");
    let elsewhere = DataFolder::locate(Some(game.home.path().join("r"))).unwrap();
    game.type_text(elsewhere.path().to_str().unwrap());
    game.press("Enter");
    game.until_shown("Drop a saved game");
    game.choose("ok");
    assert!(game.has_quit());
    assert_eq!(
        SaveFile::open(&elsewhere.list_shelf()[0]).unwrap().game().unwrap().snapshot,
        classic().after("12.5").snapshot
    );
    assert_eq!(crate::formats::files::entries(&elsewhere.drafts()).len(), 1);
}

#[test]
fn a_replay_that_could_not_be_written_is_tried_again() {
    let mut game = Harness::playing(easy());
    let mend = game.block("replays");
    game.shoot("0");
    game.until_shown("Could not save the replay");
    mend();
    game.flush();
    assert!(game.folder.list_replays().len() == 1 && !game.wording().contains("Could not save"));
}

#[test]
fn a_game_that_ends_with_no_last_frame_has_its_shot_in_the_air() {
    let mut game = Harness::playing(classic());
    game.press("Space");
    let home = game.home.clone();
    drop(game);
    assert!(Harness::start(home, |_| ()).game().board().flying.is_some());
}

#[test]
fn a_second_copy_keeps_its_save_when_it_loads_it_and_each_keeps_the_others_settings() {
    let mut first = Harness::new();
    let mut second = Harness::start(first.home.clone(), |_| ());
    second.begin(classic());
    second.shoot("12.5");
    second.press("Escape");
    second.reach("saves");
    second.until_shown("Rename");
    second.choose("load/*");
    second.flush();
    assert_eq!(second.folder.list_shelf().len(), 1);

    first.world_mut().resource_mut::<Settings>().symbols = true;
    first.flush();
    second.resize(700.0, 500.0, 1.0);
    second.quit();
    let settings = first.restart().world().resource::<Settings>().clone();
    assert!(settings.symbols && settings.window.is_some());
}

#[test]
fn newer_settings_are_left_as_they_are() {
    let home = std::sync::Arc::new(tempfile::tempdir().unwrap());
    fs::write(home.path().join("settings.ron"), "(version: 9)").unwrap();
    let mut game = Harness::start(home, |_| ());
    game.world_mut().resource_mut::<Settings>().symbols = true;
    game.until_shown("Could not save the settings: this is version 9");
    let home = game.quit();
    assert_eq!(fs::read(home.path().join("settings.ron")).unwrap(), b"(version: 9)");
    assert!(!home.path().join("settings.ron.damaged-1").exists());
}

#[test]
fn a_long_list_is_read_a_page_at_a_time_and_hides_nothing() {
    let mut game = Harness::new();
    fs::create_dir_all(game.folder.recent()).unwrap();
    for number in 0..30 {
        fs::write(
            game.folder.recent().join(format!("{number:02}.OrbfallSaved")),
            save::encode(&easy(), &format!("Game {number}.")),
        )
        .unwrap();
    }
    game.reach("saves");
    game.until_shown("Game 29.");
    assert_eq!(game.wording().matches("Rename").count(), 12);
    game.click_on("page/less");
    game.until_shown("Game 0.");
    assert!(game.wording().contains("3 of 3"));
}

#[test]
fn a_level_with_an_error_is_marked_and_blocks_no_other() {
    let mut game = Harness::new();
    fs::create_dir_all(game.folder.levels()).unwrap();
    let text = fs::read_to_string(fixture("cases/levels/one-bad-level")).unwrap() + "\n- - - 1 1 - - -\n";
    fs::write(game.folder.levels().join("mine"), text).unwrap();
    game.reach("levels");
    game.choose("previous-world");
    game.click_on("level/6/2");
    game.until_shown("line 3: there is no colour 8");
    game.click_on("level/6/1");
    game.until("play begins", |game| game.screen() == Screen::Playing);
    game.shoot("1");
    game.until_shown("Cleared!");
    game.choose("next");
    assert_eq!(game.game().session.title().to_string(), "Level 3 (3 of 3)");

    let document = crate::editor::Document::open(&fixture("cases/levels/one-bad-level")).unwrap();
    crate::editor::start_with(&mut game.app, document);
    game.until_shown("Level 2 is read only in part, line 3");
}

#[cfg(target_os = "linux")]
#[test]
fn the_next_level_is_found_in_a_pack_with_a_latin_1_name_even_after_a_restart() {
    let mut game = Harness::new();
    let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"caf\xE9");
    let path = game.home.path().join(name);
    fs::write(&path, "- - - 6 6 - - -\n\n- - - 1 1 - - -").unwrap();
    game.begin(pack_game(&path, Choice::default()).unwrap());
    let mut game = game.restart();
    game.send(GameAction::Advance);
    assert_eq!(game.game().session.title().to_string(), "Level 2 (2 of 2)");
}

#[test]
fn a_name_of_megabytes_is_cut_short_and_the_win_is_kept() {
    let mut game = Harness::new();
    let path = game.home.path().join("long.ron");
    fs::write(&path, format!("(version: 1, levels: [(name: \"{}\", rows: [\"...RR...\"])])", "x".repeat(3_500_000)))
        .unwrap();
    game.begin(pack_game(&path, Choice::default()).unwrap());
    game.shoot("0");
    game.flush();
    let session = game.game().session;
    assert!(game.folder.load_profile().0.best(&session.origin, &session.level).is_some());
    assert!(fs::metadata(game.home.path().join("profile.ron")).unwrap().len() < 2_000);
}

#[test]
fn a_remembered_skin_with_a_bad_sound_does_not_stop_the_start() {
    for (skin, cause) in [("wav-rate-zero", "no sample rate"), ("wav-cut-short", "cut short")] {
        let home = std::sync::Arc::new(tempfile::tempdir().unwrap());
        fs::write(home.path().join("settings.ron"), format!("(skin: {:?})", fixture("cases/skins").join(skin)))
            .unwrap();
        let game = Harness::start(home, |_| ());
        assert!(game.screen() == Screen::Menu && game.wording().contains("fire.wav") && game.wording().contains(cause));
    }
}
