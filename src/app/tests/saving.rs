use std::fs;

use crate::app::harness::Harness;
use crate::formats::files::entries;
use crate::formats::save::SaveFile;
use crate::formats::store::profile::Profile;
use crate::gameplay::opening::Opening;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::rules::GameController;
use crate::testing::deadline::Deadline;
use crate::testing::samples::{classic, easy, fixture};

impl Harness {
    fn autosaved(&mut self) -> Game {
        self.flush();
        SaveFile::open(&self.folder.autosave()).unwrap().game().unwrap()
    }
}

#[test]
fn each_landed_shot_and_each_loss_of_focus_is_on_disk_and_comes_back_paused() {
    let mut game = Harness::playing(classic());
    game.shoot("12.5");
    assert_eq!(game.autosaved().snapshot, classic().after("12.5").snapshot);
    game.press("Space");
    game.focus(false);
    let saved = game.autosaved();
    assert!(saved.board().flying.is_some() && saved == game.game());

    let mut game = game.restart();
    assert_eq!((game.screen(), game.game()), (Screen::Paused, saved));
    game.press("Enter");
    game.settle();
    assert_eq!(game.game().snapshot, classic().after("12.5 12.5").snapshot);
}

#[test]
fn after_a_win_a_loss_or_the_menu_the_menu_shows_and_continue_takes_the_next_step() {
    let mut game = Harness::playing(easy());
    game.shoot("0");
    let mut game = game.restart();
    assert_eq!(game.screen(), Screen::Menu);
    game.choose("play");
    assert_eq!(game.game().snapshot, Game::classic(2, None).snapshot);

    game.begin(classic());
    game.until("the game is lost", |game| {
        game.shoot("0");
        game.game().status() == crate::sim::rules::Status::Lost
    });
    let mut game = game.restart();
    assert!(game.wording().contains("Continue Try again"));
    game.choose("play");
    assert_eq!(game.game().snapshot, classic().snapshot);

    game.press("Escape");
    game.choose("leave");
    assert_eq!(game.restart().screen(), Screen::Menu);
}

#[test]
fn starting_something_else_keeps_the_unfinished_game_until_it_is_taken_up() {
    let mut game = Harness::playing(classic());
    game.shoot("12.5");
    let mut game = Harness::start(game.quit(), |launch| launch.opening = Some(Opening::NewGame(easy())));
    game.press("Escape");
    game.reach("saves");
    game.until_shown("classic-utf8");
    game.choose("load/*");
    assert_eq!(game.autosaved().snapshot, classic().after("12.5").snapshot);
    assert_eq!(entries(&game.folder.recent()), [] as [std::path::PathBuf; 0]);
}

#[test]
fn a_slot_is_saved_renamed_loaded_and_deleted_and_progress_is_not_rolled_back() {
    let mut game = Harness::playing(easy());
    game.press("Escape");
    game.reach("save");
    game.type_text("Été 李");
    game.press("Enter");
    game.until_shown("Saved as “Été 李”");
    let slot = game.folder.saves().join("001.OrbfallSaved");
    (0..2).for_each(|_| game.press("Escape"));
    game.shoot("0");
    game.until_shown("Cleared!");
    game.choose("leave");

    game.reach("saves");
    game.until_shown("Your saves".to_uppercase().as_str());
    game.choose("rename/*");
    game.type_text("Mine");
    game.press("Enter");
    game.until("it is renamed", |game| {
        game.wording().contains("Mine") && SaveFile::open(&slot).unwrap().header.save == "Mine"
    });
    game.choose("load/*");
    assert_eq!((game.screen(), game.shots()), (Screen::Paused, 0));
    assert!(game.world().resource::<Profile>().best(&easy().session.origin, &easy().session.level).is_some());

    game.reach("saves");
    game.until_shown("Mine");
    game.choose("delete/*");
    game.press("Enter");
    game.flush();
    assert!(slot.exists(), "the question starts on Cancel");
    game.choose("delete/*");
    game.choose("ok");
    game.flush();
    assert!(!slot.exists());
}

#[test]
fn a_dropped_save_opens_and_a_bad_one_leaves_the_game_alone() {
    let mut game = Harness::playing(easy());
    let cut = game.home.path().join("cut.OrbfallSaved");
    fs::write(&cut, &fs::read(fixture("formats/save-1.OrbfallSaved")).unwrap()[..9000]).unwrap();
    game.drop_file(&cut);
    game.until_shown("cut short");
    assert_eq!((game.screen(), game.game().snapshot), (Screen::Playing, easy().snapshot));
    game.drop_file(&fixture("formats/save-1.OrbfallSaved"));
    assert_eq!((game.screen(), game.shots()), (Screen::Paused, 2));
}

#[test]
fn a_damaged_autosave_falls_back_says_so_and_is_set_aside() {
    let mut game = Harness::playing(classic());
    game.shoot("12.5");
    let (autosave, home) = (game.folder.autosave(), game.quit());
    fs::write(&autosave, "RGMH and then nothing").unwrap();
    let mut game = Harness::start(home, |_| ());
    assert!(game.wording().contains("last good copy"));
    assert_eq!(game.autosaved().snapshot, classic().after("12.5").snapshot);
    assert_eq!(fs::read(autosave.with_extension("OrbfallSaved.damaged-1")).unwrap(), b"RGMH and then nothing");
}

#[test]
fn a_newer_autosave_is_left_untouched_while_play_is_kept_elsewhere() {
    let game = Harness::playing(classic());
    let (autosave, home) = (game.folder.autosave(), game.quit());
    let body = b"VERS\x04\0\0\0\x63\0\0\0";
    let mut newer = fs::read(&autosave).unwrap();
    newer.truncate(newer.windows(4).rposition(|tag| tag == b"VERS").unwrap());
    newer.extend([&body[..], b"CSUM\x04\0\0\0", &crc32fast::hash(body).to_le_bytes()].concat());
    fs::write(&autosave, &newer).unwrap();

    let mut game = Harness::start(home, |_| ());
    assert!(game.wording().contains("newer Orbfall"));
    game.begin(classic());
    game.shoot("12.5");
    game.flush();
    assert_eq!((fs::read(&autosave).unwrap(), entries(&game.folder.recent()).len()), (newer, 1));
}

#[test]
fn a_failed_write_is_shown_keeps_the_old_save_and_is_tried_again() {
    let mut game = Harness::playing(classic());
    game.shoot("12.5");
    game.flush();
    // A file where the folder should be stops even the superuser, whom permissions do not.
    fs::write(game.folder.recent(), "").unwrap();
    game.begin(easy());
    game.until_shown("Could not save the game");
    assert_eq!(game.autosaved().snapshot, classic().after("12.5").snapshot);

    fs::remove_file(game.folder.recent()).unwrap();
    game.shoot("60");
    assert_eq!(game.autosaved().snapshot, easy().after("60").snapshot);
    assert_eq!(entries(&game.folder.recent()).len(), 1);
}

#[test]
fn a_second_copy_keeps_its_game_apart() {
    let mut first = Harness::playing(classic());
    first.shoot("12.5");
    let mut second = Harness::start(first.home.clone(), |_| ());
    assert!(second.screen() == Screen::Menu && second.wording().contains("already running"));
    second.begin(easy());
    second.shoot("60");
    second.quit();
    assert_eq!(first.autosaved().snapshot, classic().after("12.5").snapshot);
    assert_eq!(
        SaveFile::open(&entries(&first.folder.recent())[0]).unwrap().game().unwrap().snapshot,
        easy().after("60").snapshot
    );
}

/// A desktop may freeze a window that has lost the focus, so no later frame and no flush may be needed.
#[test]
fn the_frame_that_sees_a_suspend_puts_the_game_on_disk() {
    let mut game = Harness::playing(classic());
    // On the pause screen a loss of focus changes no screen, so nothing but the suspend can cause a save.
    game.press("Escape");
    assert_eq!(game.autosaved().board().controller.angle().degrees(), 0.0);
    game.world_mut().query::<&mut GameController>().single_mut(game.world_mut()).unwrap().nudge(7.5);
    assert_eq!(game.autosaved().board().controller.angle().degrees(), 0.0, "turning the cannon is no checkpoint");

    game.focus(false);
    let deadline = Deadline::new();
    while SaveFile::open(&game.folder.autosave()).unwrap().game().unwrap() != game.game() {
        deadline.check("the suspended game is on disk");
        std::thread::yield_now();
    }
    assert_eq!(game.angle(), 7.5);
}
