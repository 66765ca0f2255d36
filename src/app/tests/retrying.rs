//! The end of a game and the start of the next: each counts once, and no press goes astray.

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::save;
use crate::formats::store::profile::{Figure, Profile};
use crate::gameplay::actions::GameAction;
use crate::gameplay::opening::{Choice, Opening};
use crate::runtime::navigation::Screen;
use crate::runtime::today::WallClock;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rules::Status;
use crate::testing::samples::{JADE, RUBY, classic, easy, piece_level, write_pack};

impl Harness {
    fn fire_until_the_results(&mut self) {
        self.until("the game is lost", |game| {
            game.press("Space");
            game.screen() == Screen::Results
        });
    }
}

#[test]
fn an_endless_game_that_is_undone_and_lost_again_is_one_game() {
    let mut game = Harness::playing(Game::endless(1));
    for _ in 0..3 {
        game.press("u");
        game.fire_until_the_results();
    }
    assert_eq!([Figure::Games, Figure::Shots].map(|figure| game.figure(figure)), [1, game.shots().into()]);
}

#[test]
fn a_save_that_is_reopened_and_won_again_is_one_win_with_one_high_score() {
    let mut game = Harness::playing(easy());
    let saves = [game.game(), easy().after("60")].map(|game| save::encode(&game, ""));
    for (bytes, wins) in saves.iter().zip(1..).flat_map(|each| [each; 2]) {
        let path = game.home.path().join("mine.OrbfallSaved");
        std::fs::write(&path, bytes).unwrap();
        game.drop_file(&path);
        game.choose("resume");
        game.until("it is won", |game| {
            game.shoot(if game.shots() > 1 { "60" } else { "0" });
            game.game().status() == Status::Won
        });
        game.frames(2);
        let (profile, session) = (game.world().resource::<Profile>(), game.game().session);
        let scores = profile.table(&profile.table_of(&session).unwrap()).count() as u64;
        assert_eq!((game.figure(Figure::Wins), scores), (wins, wins));
    }
}

#[test]
fn a_player_who_is_still_firing_does_not_start_a_new_board_and_a_lost_run_can_be_got_back() {
    let mut game = Harness::playing(Game::endless(1));
    game.fire_until_the_results();
    let lost = game.game().snapshot;
    for _ in 0..10 {
        game.press("Space");
        game.frames(15);
    }
    assert_eq!((game.screen(), &game.game().snapshot), (Screen::Results, &lost));
    game.frames(40);
    game.press("Space");
    assert_eq!((game.screen(), game.shots()), (Screen::Playing, 0));

    game.press("Escape");
    game.reach("saves");
    game.until_shown("lost");
    game.choose("load/*");
    game.press("u");
    assert_eq!((game.screen(), game.shots()), (Screen::Playing, lost.boards[0].tally.shots - 1));
}

#[test]
fn after_a_retry_the_cannon_follows_whatever_aimed_it_last() {
    let mut game = Harness::playing(classic());
    game.shoot("35");
    game.press("r");
    assert_eq!(game.angle(), 35.0);
    game.press("Left");
    game.press("r");
    assert_eq!(game.angle(), 0.0);
    game.click(MouseButton::Left);
    game.settle();
    assert_eq!(game.game().session.moves.to_string(), "35");
}

#[test]
fn a_loss_with_more_orbs_than_the_level_began_with_does_not_count_them_out_of_those() {
    let level = piece_level(r#"queue: "G B", rows: ["...RR..."]"#);
    let mut game = Harness::playing(Game::new(Origin::Classic { index: 1 }, level, 1));
    game.shoot("30 -30");
    game.until_shown("That was the last orb. 4 orbs to go.");
}

#[test]
fn the_daily_page_turns_to_the_new_day_at_midnight() {
    let mut game = Harness::new();
    game.app.insert_resource(WallClock(|| "2026-12-30T23:59:59".parse().unwrap()));
    game.choose("daily");
    game.app.insert_resource(WallClock(|| "2026-12-31T00:00:00".parse().unwrap()));
    game.choose("riddle");
    game.choose("play");
    assert_eq!(game.game().session.origin, Origin::Riddle("2026-12-31".parse().unwrap()));
}

#[test]
fn a_pack_that_is_given_at_the_start_goes_on_where_its_level_was_left() {
    let mut game = Harness::new();
    let pack = write_pack(&game.home.path().join("gems/gems.ron"), "", &[RUBY, JADE]);
    game.begin(pack.game(0));
    game.shoot("60");
    for (is_shelved, seed, shots) in [(false, None, 1), (true, None, 1), (false, Some(5), 0)] {
        if is_shelved {
            game.send(GameAction::Endless);
        }
        let opening = Opening::read(&pack.path, Choice { level: None, seed }).unwrap();
        game = Harness::start(game.quit(), |launch| launch.opening = Some(opening));
        assert_eq!((&*game.game().session.level.name, game.shots()), ("Ruby", shots));
    }
}

#[test]
fn a_long_game_that_is_resumed_has_its_scorecard_at_once_and_is_undone_shot_by_shot() {
    let mut played = vec![Game::endless(5)];
    for shot in 0..14 {
        played.push(played[shot].clone().after(&format!("{}", shot as i32 * 37 % 120 - 60)));
    }
    let last = played.pop().unwrap();
    assert!(last.is_unfinished() && last.session.card.score > 0);
    let mut game = Harness::playing(last.clone()).restart();
    assert_eq!(game.game().session.card, last.session.card);
    game.press("Enter");
    for before in played.iter().rev() {
        game.press("u");
        game.until("the shot is taken back", |game| game.game().session.moves == before.session.moves);
        let now = game.game();
        assert_eq!((&now.board().orbs, &now.session.card), (&before.board().orbs, &before.session.card));
    }
}
