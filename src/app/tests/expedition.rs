//! A run in the window, from setting out to its end, by each device.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::files::entries;
use crate::formats::store::profile::Profile;
use crate::gameplay::current::SwapGame;
use crate::gameplay::playback::Playback;
use crate::runtime::navigation::Screen;
use crate::sim::expedition::{BOARDS, Code, Run, Step};
use crate::sim::game::Game;
use crate::sim::level::CHARM_SLOTS;
use crate::sim::piece::Piece;
use crate::sim::replay::Replay;
use crate::sim::rules::Status;
use crate::testing::samples::{fixture, plan};

impl Harness {
    fn run(&self) -> Run {
        Run::clone(self.game().session.run.as_ref().unwrap())
    }

    #[track_caller]
    fn rest_at(&mut self, screen: Screen) {
        self.until(&format!("it comes to {screen:?}"), |game| game.screen() == screen);
        self.flush();
        self.settle();
    }

    fn take_up(&mut self, run: Run) {
        let screen = if run.is_choosing() { Screen::Crossroads } else { Screen::Playing };
        self.send(SwapGame::Begin(Game::expedition(run).into()));
        self.rest_at(screen);
    }

    fn tap_at(&mut self, place: Vec2) {
        self.touch(TouchPhase::Started, place);
        self.touch(TouchPhase::Ended, place);
        self.frames(2);
    }
}

/// With five charms, at the last stage of a rival, who will give a sixth.
fn nearly_overfull() -> Run {
    let is_there = |run: &Run| {
        run.charms.len() == CHARM_SLOTS && !run.is_choosing() && run.is_last_stage() && run.stage().0.rival().is_some()
    };
    Run::new(plan(1)).until(is_there).eased()
}

/// Each is one device's way: to press a named control, to fire straight up, and to load from the satchel.
pub fn trek(game: &mut Harness, choose: &dyn Fn(&mut Harness, &str), [fire, load]: [&dyn Fn(&mut Harness); 2]) {
    let go = |game: &mut Harness, key: &str, screen: Screen| {
        choose(game, key);
        game.rest_at(screen);
    };
    go(game, "expedition", Screen::Expedition);
    go(game, "collection", Screen::Collection);
    go(game, "back", Screen::Expedition);
    go(game, "keeper/tuft", Screen::Expedition);
    go(game, "set-out", Screen::Crossroads);
    go(game, "pick/2", Screen::Playing);
    load(game);
    game.until("the nova is loaded", |game| game.game().board().queue.loaded == Some(Piece::Nova));
    fire(game);
    game.until("it is fired", |game| game.game().board().queue.satchel.orbs.is_empty());
    assert_eq!(game.run().step, Step::Playing { offer: 1, stage: 0 });

    game.take_up(nearly_overfull());
    fire(game);
    game.rest_at(Screen::Crossroads);
    let Step::Charms { offered, .. } = game.run().step else { panic!("no charm is offered") };
    go(game, "pick/3", Screen::Crossroads);
    go(game, "pick/2", Screen::Crossroads);
    assert_eq!((&game.run().charms[1], game.run().step), (&offered[2], Step::Boards));

    game.take_up(Run::new(plan(1)).at_the_end_of(BOARDS - 1).eased());
    fire(game);
    game.rest_at(Screen::Results);
    assert!(game.wording().contains("The skies are yours"));
    go(game, "harder", Screen::Crossroads);
    assert_eq!((game.run().plan.grade(), game.run().boards_won()), (2, 0));
}

#[test]
fn a_run_is_played_by_keys_alone_in_the_smallest_window() {
    let mut game = Harness::new();
    game.resize(240.0, 320.0, 1.0);
    trek(&mut game, &Harness::choose, [&|game| game.press("Space"), &|game| game.press("E")]);
}

#[test]
fn a_run_is_played_by_mouse_alone() {
    let fire = |game: &mut Harness| {
        game.point_at(game.along(0.0));
        game.click(MouseButton::Left);
    };
    trek(&mut Harness::new(), &Harness::click_on, [&fire, &|game| game.click_on("satchel/1")]);
}

#[test]
fn a_run_is_played_by_touch_alone() {
    let mut game = Harness::new();
    game.resize(400.0, 760.0, 2.0);
    let tap = |game: &mut Harness, key: &str| game.tap_at(game.control(key).1.center());
    trek(&mut game, &tap, [&|game| game.tap_at(game.along(0.0)), &|game| tap(game, "satchel/1")]);
}

#[test]
fn a_run_is_played_through_a_screen_reader_which_tells_the_offers_and_the_rivals_marks() {
    let mut game = Harness::new();
    game.attach_reader();
    let choose = |game: &mut Harness, key: &str| game.ask(accesskit::Action::Click, key);
    trek(&mut game, &choose, [&|game| game.press("Space"), &|game| game.press("E")]);
    let offer = game.accessible("pick/3").label().unwrap().to_owned();
    assert!(offer.contains("Hard · ") && offer.contains(" shots"), "{offer}");
    game.hear();
    game.take_up(Run::new(plan(1)).until(|run| run.boards_won() == 2 && !run.is_choosing()));
    let opening = game.hear().join(" | ");
    assert!(opening.contains("Pip dusts the marked orbs") && opening.contains("The first mark: "), "{opening}");
}

#[test]
fn a_run_that_is_closed_in_mid_choice_or_mid_shot_is_there_again() {
    let mut game = Harness::new();
    game.take_up(nearly_overfull());
    game.press("Space");
    game.rest_at(Screen::Crossroads);
    game.choose("pick/1");
    game.settle();
    let (before, words) = (game.run(), game.wording());
    let mut game = game.restart();
    game.rest_at(Screen::Crossroads);
    assert_eq!((game.run(), game.wording()), (before, words));

    game.take_up(Run::new(plan(2)).at_the_end_of(2));
    game.press("Space");
    let in_flight = game.game();
    assert!(in_flight.board().flying.is_some());
    assert_eq!(game.restart().game().after("").snapshot, in_flight.after("").snapshot);
}

#[test]
fn a_window_that_is_closed_as_a_board_is_won_goes_on_to_its_reward() {
    let mut game = Harness::new();
    game.take_up(nearly_overfull());
    game.press("Space");
    game.until("the board is won", |game| game.game().board().status == Status::Won);
    let mut game = game.restart();
    game.rest_at(Screen::Crossroads);
    assert!(matches!(game.run().step, Step::Charms { .. }));
}

#[test]
fn a_run_waits_while_other_games_are_played() {
    let mut game = Harness::new();
    game.take_up(Run::new(plan(1)).until(|run| run.boards_won() == 4));
    let before = game.run();
    game.choose("back");
    game.reach("endless");
    game.rest_at(Screen::Playing);
    game.shoot("0");
    let mut game = game.restart();
    game.send(crate::runtime::navigation::Navigate::Go(Screen::Expedition));
    game.until_shown("Sky 2 · Board 2");
    game.choose("continue");
    game.rest_at(Screen::Crossroads);
    assert_eq!(game.run(), before);
}

#[test]
fn a_lost_run_has_no_undo_leaves_a_replay_and_again_is_one_press_away() {
    let mut game = Harness::new();
    game.take_up(Run { shots_left: 2, ..Run::new(plan(1)).at_the_end_of(3) });
    game.shoot("79");
    game.press("Z");
    game.until_shown("Last shot!");
    game.shoot("-79");
    game.rest_at(Screen::Results);
    assert!(game.wording().contains("3 of 18 boards") && game.focused() == "restart");
    assert_eq!(game.world().resource::<Profile>().expedition.farthest(&plan(1).keeper, 1), Some(3));
    let replays = entries(&game.folder.replays());
    assert_eq!(Replay::load(&replays[0]).unwrap().verify().unwrap(), game.game().snapshot);

    game.click_on("best-shot");
    game.until("the replay ends", |game| {
        game.world().get_resource::<Playback>().is_some_and(|it| it.next_board().is_none())
    });
    game.press("Escape");
    game.rest_at(Screen::Results);
    game.choose("restart");
    game.rest_at(Screen::Crossroads);
    assert!(game.run().boards_won() == 0 && game.run().plan.seed != 1);
}

#[test]
fn a_code_starts_its_run_with_every_charm_unlocked() {
    let mut game = Harness::new();
    game.choose("expedition");
    for (typed, screen) in [("zz", Screen::Expedition), ("k7m-2xa", Screen::Crossroads)] {
        game.click_on("code");
        game.type_text(typed);
        game.press("Enter");
        game.until("it answers", |game| {
            game.wording().contains("six letters") && screen == Screen::Expedition
                || game.screen() == Screen::Crossroads
        });
    }
    let plan = game.run().plan;
    assert_eq!((Code::of(&plan).unwrap().to_string(), plan.locked.len()), ("K7M2XA".into(), 0));
}

#[test]
fn a_run_outlasts_the_pack_that_it_set_out_with() {
    let mut game = Harness::new();
    let pack = game.folder.levels().join("autumn.ron");
    std::fs::create_dir_all(game.folder.levels()).unwrap();
    std::fs::copy(fixture("formats/pack-3-expedition.ron"), &pack).unwrap();
    game.choose("expedition");
    game.until_shown("Pellet");
    game.click_on("keeper/pellet");
    game.click_on("set-out");
    game.rest_at(Screen::Crossroads);
    let before = game.run();
    std::fs::remove_file(pack).unwrap();
    let mut game = game.restart();
    game.rest_at(Screen::Crossroads);
    assert!(game.run() == before && before.plan.title().to_string() == "Pellet · Grade 1 · with packs");
}
