//! Opens each screen and presses each kind of control on it.
//!
//! `benches/presses.py` runs this on larger inputs, and reads how long the slowest frame after each press took.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use serde_json::json;

use super::fight::four_at_war;
use super::replayed::at_an_offer;
use crate::app::harness::Harness;
use crate::editor::{self, Document};
use crate::formats::level_file::LevelFile;
use crate::formats::skin::SkinSource;
use crate::gameplay::current::SwapGame;
use crate::gameplay::playback::PlaybackAction;
use crate::runtime::messages::PointOut;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::expedition::Run;
use crate::sim::game::Game;
use crate::sim::replay::Replay;
use crate::sim::seats::Rival;
use crate::sim::solver::Explorer;
use crate::testing::samples::{example_mod, fixture, plan, won};

/// They would end the run, or change what all the later presses are measured in.
const PASSED_OVER: [&str; 3] = ["quit", "language", "text-size"];

struct Inputs {
    pack: PathBuf,
    sheet: PathBuf,
    /// Of the game of Endless that is in progress.
    shots: u32,
    /// That are watched after each press.
    frames: usize,
}

struct Walk {
    game: Harness,
    frames: usize,
    screens: Vec<Screen>,
    presses: usize,
}

impl Walk {
    fn timed(&mut self, scene: &str, press: &str, act: impl FnOnce(&mut Harness)) {
        self.game.slowest_frame = default();
        act(&mut self.game);
        self.game.frames(self.frames);
        let milliseconds = 1e3 * self.game.slowest_frame.as_secs_f64();
        println!("{}", json!({ "scene": scene, "press": press, "ms": milliseconds }));
        self.screens.push(self.game.screen());
        self.presses += 1;
    }

    fn leave(&mut self) {
        self.game.send(SwapGame::EndVisit);
        self.game.send(Navigate::Go(Screen::Menu));
        self.game.flush();
        assert_eq!(self.game.screen(), Screen::Menu);
    }

    /// A control's kind is its key, without the part that tells it from its like.
    fn kinds(&self) -> Vec<(String, Entity)> {
        let kind = |key: &str| key.split('/').next().unwrap_or(key).to_owned();
        let enabled = self.game.controls().all.iter().filter(|placed| placed.control.enabled);
        enabled.map(|placed| (kind(&placed.control.key), placed.entity)).collect()
    }

    fn press_kind(&mut self, scene: &str, name: &str, kind: &str) -> bool {
        let Some((_, entity)) = self.kinds().into_iter().rfind(|(own, _)| own == kind) else { return false };
        self.game.world_mut().resource_mut::<InputFocus>().set(entity, FocusCause::Navigated);
        self.timed(scene, name, |game| game.press("Enter"));
        true
    }

    /// Each press is made on the scene as `enter` leaves it. A question that it asks is answered with yes.
    fn scene(&mut self, name: &str, keys: &[&str], enter: impl Fn(&mut Harness)) {
        self.leave();
        self.timed(name, "opening", &enter);
        self.game.flush();
        let kinds: BTreeSet<String> = self.kinds().into_iter().map(|(kind, _)| kind).collect();
        for key in keys {
            self.timed(name, &format!("key {key}"), |game| game.press(key));
        }
        for kind in kinds.iter().filter(|kind| !PASSED_OVER.contains(&&***kind)) {
            self.leave();
            enter(&mut self.game);
            self.game.flush();
            if self.press_kind(name, kind, kind) {
                self.press_kind(name, &format!("{kind}, then yes"), "ok");
            }
        }
    }

    fn page(&mut self, screen: Screen) {
        self.scene(&format!("{screen:?}"), &["Down", "Right", "Tab"], |game| game.send(Navigate::Go(screen)));
    }

    fn play(&mut self, name: &str, start: &Game) {
        let begin = |game: &mut Harness| game.send(SwapGame::Begin(start.clone().into()));
        self.scene(name, &["Left", "Down", "Space", "Space", "u", "k", "b", "h", "r"], begin);
        self.timed(name, "pointer", |game| (0..20).for_each(|step| game.point_at(Vec2::new(40.0 * step as f32, 99.0))));
        self.scene(&format!("{name}, paused"), &[], |game| game.send(SwapGame::Resume(start.clone().into())));
    }
}

fn walk(game: Harness, Inputs { pack, sheet, shots, frames }: &Inputs) -> Walk {
    use Screen::*;
    let mut walk = Walk { game, frames: *frames, screens: Vec::new(), presses: 0 };
    walk.game.resize(1280.0, 800.0, 1.0);
    let level = LevelFile::load(pack).unwrap().game(0);
    let endless = Explorer::Random.play_endless(Game::endless(7), 3);
    let long = (0..).map(|seed| Explorer::Casual.play_endless(Game::endless(seed), *shots));
    let long = long.take(20).find(|game| game.is_unfinished()).unwrap_or(endless);
    let run = Game::expedition(Run::new(plan(31)).picked(0).unwrap());
    for (name, game) in [("A level", &level), ("Endless", &long), ("A run", &run)] {
        walk.play(name, game);
    }
    walk.play("A bout", &Game::bout(Rival::Lyra, Rival::Orrin, 1));
    walk.play("A match of four", &four_at_war());
    for (name, saved) in
        [("A win", won(40)), ("An offer", at_an_offer(2)), ("Crossroads", Game::expedition(Run::new(plan(31))))]
    {
        walk.scene(name, &[], |game| game.send(SwapGame::Begin(saved.clone().into())));
    }
    let replay = Arc::new(Replay::record(&long.session));
    walk.scene("A replay", &[], |game| {
        game.send(PlaybackAction::Start { replay: replay.clone(), back_to: Menu });
        game.send(PlaybackAction::Jump { board: 0, shots: *shots as usize - 1 });
    });

    let menus = [Menu, More, Voyage, JourneysEnd, Levels, Daily, Expedition, Collection, Versus, Ladder, Host, Join];
    let lists = [Saves, Replays, HighScores, Records, HowToPlay, Credits, Controls, Languages, Showroom, Mix];
    menus.into_iter().chain(lists).for_each(|screen| walk.page(screen));
    walk.scene("Pointing", &["Right"], |game| game.send(PointOut(SkinSource::find(sheet), None)));

    let open = |game: &mut Harness| {
        editor::start_with(&mut game.app, Document::open(pack).unwrap());
        game.frames(2);
    };
    walk.scene("The editor", &[], open);
    walk.leave();
    open(&mut walk.game);
    walk.timed("The editor", "paint", |game| {
        game.point_at(game.along(0.0));
        game.click(MouseButton::Left);
    });
    for key in ["z", "y", "a", "c", "v", "s"] {
        walk.timed("The editor", &format!("Ctrl+{key}"), |game| game.press_with_control(key));
    }
    for form in ["level", "pack"] {
        walk.scene(&format!("The editor's {form}"), &[], |game| {
            open(game);
            if game.controls().all.iter().any(|placed| placed.control.key == form) {
                game.click_on(form);
            }
        });
    }
    [Skins, Mods, Settings].into_iter().for_each(|screen| walk.page(screen));
    walk
}

fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let copy = to.join(entry.path().strip_prefix(from).unwrap());
        std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
        std::fs::copy(entry.path(), copy).unwrap();
    }
}

#[test]
fn every_kind_of_control_can_be_pressed_and_the_menu_reached_again() {
    let home = Arc::new(tempfile::tempdir().unwrap());
    let (pack, sheet) = (home.path().join("pack.ron"), home.path().join("sheet.png"));
    let inputs = match std::env::var_os("ORBFALL_PRESSES").map(PathBuf::from) {
        Some(folder) => {
            copy_folder(&folder.join("data"), home.path());
            std::fs::copy(folder.join("wheels.ron"), &pack)
                .and(std::fs::copy(folder.join("sheet.png"), &sheet))
                .unwrap();
            let shots = std::fs::read_to_string(folder.join("shots")).unwrap().parse().unwrap();
            Inputs { pack, sheet, shots, frames: 40 }
        }
        None => {
            copy_folder(&example_mod(), &home.path().join("mods/deep-sea"));
            std::fs::copy(fixture("cases/pieces/pieces.ron"), &pack).unwrap();
            std::fs::copy(fixture("cases/sheets/grid-3x3.png"), &sheet).unwrap();
            Inputs { pack, sheet, shots: 5, frames: 0 }
        }
    };
    let Walk { screens, presses, .. } = walk(Harness::start(home, |_| ()), &inputs);
    assert!(presses > 300, "{presses}");
    for screen in [Screen::Playing, Screen::Paused, Screen::Playback, Screen::Pointing, Screen::Editor, Screen::Mod] {
        assert!(screens.contains(&screen), "{screen:?}");
    }
}
