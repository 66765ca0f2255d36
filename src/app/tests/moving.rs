//! A player with two computers: a synced data folder, a move to another account, and export and import.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::save;
use crate::formats::settings::Settings;
use crate::formats::store::profile::{Figure, Profile};
use crate::formats::store::{PendingWrite, WriteKey, write_atomic};
use crate::gameplay::actions::GameAction;
use crate::gameplay::coop::{Crew, Embark};
use crate::persistence::Writer;
use crate::runtime::lifecycle::QuitAsked;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign::Voyage;
use crate::testing::samples::{JADE, RUBY, classic, data_folder, easy, fixture, won, write_pack};
use crate::view::SkinInUse;

impl Harness {
    pub(super) fn figure(&self, figure: Figure) -> u64 {
        self.world().resource::<Profile>().figure(figure)
    }

    fn until_skin(&mut self, path: &Path) {
        self.until("the skin is shown", |game| Path::new(&game.world().resource::<SkinInUse>().shown) == path);
    }

    /// With a skin of their own, a win on a pack's first level, and a shot fired on its second.
    fn settled_in() -> Self {
        let mut game = Self::new();
        let (skin, pack) = (game.folder.skins().join("pie.png"), game.folder.levels().join("spiral.ron"));
        write_atomic(&skin, &fs::read(fixture("cases/sheets/strip-100.png")).unwrap()).unwrap();
        game.until_skin(&skin);
        game.begin(write_pack(&pack, "", &[RUBY, JADE]).game(0));
        game.shoot("0");
        game.until_shown("Cleared!");
        game.choose("next");
        game.until("the next level is on", |game| game.screen() == Screen::Playing);
        game.shoot("60");
        game.begin(classic());
        game.press("Escape");
        game
    }

    fn assert_settled_in(&mut self) {
        self.until_skin(&self.folder.skins().join("pie.png"));
        self.send(GameAction::Leave);
        self.reach("levels");
        self.choose("previous-world");
        self.until_shown("3 of 6 moons");
        self.click_on("level/6/2");
        assert_eq!((self.screen(), self.shots(), self.figure(Figure::Wins)), (Screen::Paused, 1, 1));
    }
}

#[test]
fn a_folder_that_is_moved_keeps_its_skin_its_stars_and_its_games() {
    let (old, new) = (Harness::settled_in().quit(), tempfile::tempdir().unwrap());
    fs::remove_dir(new.path()).and_then(|()| fs::rename(old.path(), new.path())).unwrap();
    Harness::start(new.into(), |_| ()).assert_settled_in();
}

#[test]
fn released_settings_find_a_skin_that_has_moved_with_them() {
    let (home, folder) = data_folder();
    write_atomic(&folder.skins().join("pie.png"), &fs::read(fixture("cases/sheets/strip-100.png")).unwrap()).unwrap();
    fs::write(folder.settings(), r#"(version: 1, skin: "/nowhere/pi/orbfall/skins/pie.png")"#).unwrap();
    Harness::start(home.into(), |_| ()).until_skin(&folder.skins().join("pie.png"));
}

#[test]
fn version_2_settings_open_whole() {
    let (_home, folder) = data_folder();
    fs::copy(fixture("formats/settings-2.ron"), folder.settings()).unwrap();
    let settings = Settings::read(&folder).map_err(crate::text::Phrase::from).unwrap();
    assert_eq!((Path::new(&settings.skin), &*settings.player_name), (&*folder.skins().join("pie.png"), "Zoë"));
}

#[test]
fn settings_exports_everything_and_a_drop_imports_it() {
    let mut old = Harness::settled_in();
    let mut settings = old.world_mut().resource_mut::<Settings>();
    (settings.player_name, settings.music_volume) = ("Zoë".into(), 10);
    old.reach("settings");
    old.click_on("export");
    old.until_shown("Your export is ready");

    let mut new = Harness::new();
    new.world_mut().resource_mut::<Settings>().music_volume = 90;
    new.drop_file(&crate::formats::files::entries(&old.folder.shared())[0]);
    new.until_shown("Import this?");
    new.choose("ok");
    new.until_shown("Progress is merged. Settings are taken over.");
    let settings = new.world().resource::<Settings>();
    assert_eq!((&*settings.player_name, settings.music_volume), ("Zoë", 90));
    new.assert_settled_in();
}

#[test]
fn progress_that_arrives_while_the_window_is_left_is_there_on_coming_back() {
    let mut game = Harness::playing(easy());
    game.shoot("0");
    game.focus(false);
    game.flush();
    let mut theirs = Profile::default();
    theirs.record(&won(0), "Ada", default());
    for name in ["profile.ron", "profile.ron.backup"] {
        fs::write(game.home.path().join(name), theirs.encode()).unwrap();
    }
    game.focus(true);
    game.flush();
    assert_eq!((game.figure(Figure::Wins), game.folder.read_profile().0.figure(Figure::Wins)), (2, 2));
}

#[test]
fn an_autosave_that_arrives_during_a_pause_is_kept_and_the_player_is_told() {
    let mut game = Harness::playing(classic());
    game.shoot("12.5");
    game.press("Escape");
    game.flush();
    let theirs = crate::sim::game::Game::of_campaign(Voyage, 2).with_id(1).after("60");
    fs::write(game.folder.autosave(), save::encode(&theirs, "Autosave")).unwrap();
    game.focus(false);
    game.until_shown("It is kept under Saved games: Voyage: Paper Lantern");
    let mut game = game.restart();
    assert_eq!(game.game().snapshot, classic().after("12.5").snapshot);
    game.send(Embark(Crew::alone(Voyage), 2));
    assert_eq!(game.game().snapshot, theirs.snapshot);
}

#[test]
fn with_the_lock_held_the_next_level_starts_and_nothing_is_lost() {
    let mut game = Harness::playing(easy());
    game.flush();
    let held = game.folder.lock_file("editing.lock").unwrap();
    held.lock().unwrap();
    game.shoot("0");
    game.until_shown("Cleared!");
    game.choose("next");
    game.until("the next level is on", |game| game.screen() == Screen::Playing);
    game.shoot("60");
    let game = game.restart();
    assert_eq!((game.shots(), game.figure(Figure::Wins)), (1, 1));
}

#[test]
fn frames_go_on_while_the_disk_does_not_answer() {
    let mut game = Harness::playing(easy());
    let (release, stuck) = std::sync::mpsc::channel::<()>();
    let (has_given_up, is_late) = (Arc::new(()), crate::testing::deadline::Deadline::LIMIT);
    let waiting = Arc::downgrade(&has_given_up);
    let mut until_answered = Some(has_given_up);
    game.world().resource::<Writer>().queue(PendingWrite::latest(WriteKey::Draft(default()), move |_| {
        let _ = stuck.recv_timeout(is_late);
        until_answered.take();
        Ok(())
    }));
    game.world_mut().write_message(GameAction::Endless);
    game.world_mut().write_message(QuitAsked);
    (0..5).for_each(|_| game.app.update());
    assert!(waiting.upgrade().is_some(), "a frame has waited for the disk");
    drop(release);
    game.until("Endless begins", |game| game.game().session.level.name == "Endless");
}
