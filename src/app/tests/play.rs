use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::formats::store::profile::{Profile, Table};
use crate::gameplay::hint::Hint;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::rules::Status;
use crate::sim::seats::{Hands, Rival};
use crate::testing::samples::{against, duel};
use crate::testing::samples::{classic, easy};

#[test]
fn the_app_reaches_the_simulations_state_at_any_frame_rate() {
    const MOVES: &str = "12.5 swap -60 77.7 -3 swap 41.2";
    let mut game = Harness::new();
    for frames_per_second in [30.0, 60.0, 240.0] {
        game.set_frame_rate(frames_per_second);
        game.begin(classic());
        game.shoot(MOVES);
        assert_eq!(game.game().snapshot, classic().after(MOVES).snapshot, "at {frames_per_second}");
        assert_eq!(game.game().session.moves.to_string(), MOVES);
    }
}

#[test]
fn pointer_aim_is_right_and_the_field_keeps_its_shape_at_every_size() {
    let mut game = Harness::playing(classic());
    for (width, height, scale) in
        [(240.0, 320.0, 1.0), (400.0, 900.0, 1.5), (800.0, 600.0, 2.0), (3840.0, 2160.0, 1.0), (2000.0, 320.0, 1.0)]
    {
        game.resize(width, height, scale);
        let area = game.world().resource::<Layout>().stages[0].area;
        assert!(
            (area.width() - area.height()).abs() <= 1.0
                && area.min.min_element() > 0.0
                && area.max.x < width
                && area.max.y < height
        );
        assert!(area.width() > 0.85 * f32::min(width, height), "{area:?} wastes {width} x {height}");
        let cannon = Vec2::new(area.center().x, area.max.y - area.height() / 16.0);
        game.point_at(cannon + Vec2::new(1.0, -1.0) * area.width() / 3.0);
        assert!((game.angle() - 45.0).abs() <= 0.4, "{} at {width} x {height}", game.angle());
    }
}

#[test]
fn keys_wheel_and_touch_all_aim_and_a_resting_pointer_does_not() {
    let mut game = Harness::playing(classic());
    game.point_at(game.along(-20.0));
    let mut turn = |keys: &[&str]| {
        let before = game.angle();
        keys.iter().for_each(|key| game.send_key(key, ButtonState::Pressed));
        game.frames(30);
        keys.iter().for_each(|key| game.send_key(key, ButtonState::Released));
        game.frames(5);
        game.angle() - before
    };
    assert!((25.0..35.0).contains(&turn(&["Right"])));
    assert!((-3.0..-1.5).contains(&turn(&["Shift", "Left"])));

    game.point_at(game.along(0.0));
    game.turn_wheel(-2.0);
    assert_eq!(game.angle(), 10.0);
    game.touch(TouchPhase::Started, game.along(50.0));
    game.touch(TouchPhase::Moved, game.along(-30.0));
    assert_eq!((game.angle(), game.shots()), (-30.0, 0));
    game.touch(TouchPhase::Ended, game.along(-30.0));
    game.settle();
    assert_eq!(game.game().session.moves.to_string(), "-30");
}

#[test]
fn the_orb_moves_in_the_very_frame_that_ends_a_sleep_and_does_not_jump() {
    let mut game = Harness::playing(classic());
    game.settle();
    game.frames(1);
    game.set_frame_rate(0.1);
    game.send_key("Space", ButtonState::Pressed);
    game.frames(1);
    let board = game.game().board().clone();
    assert_eq!(board.flying.unwrap().travelled, board.board.flight_per_tick());
    assert!(game.game().session.play_time.as_secs() >= 10, "the sleep counts as play time");
}

#[test]
fn taps_within_one_frame_all_count() {
    let mut game = Harness::playing(classic());
    for key in ["Right", "Right", "Right", "Space"] {
        game.send_key(key, ButtonState::Pressed);
        game.send_key(key, ButtonState::Released);
    }
    game.settle();
    assert_eq!(game.game().session.moves.to_string(), "0.3");
}

#[test]
fn losing_the_focus_pauses_and_nothing_that_resumes_fires() {
    let mut game = Harness::playing(classic());
    game.focus(false);
    let paused_at = game.game().session.play_time;
    game.frames(30);
    assert_eq!((game.screen(), game.game().session.play_time), (Screen::Paused, paused_at));
    game.focus(true);
    game.click_on("resume");
    assert_eq!(game.screen(), Screen::Paused, "that click only brought the focus back");

    let ways: [fn(&mut Harness); 4] = [
        |game| game.press("Escape"),
        |game| game.press("Enter"),
        |game| game.press("Space"),
        |game| game.click_on("resume"),
    ];
    for resume in ways {
        game.frames(20);
        resume(&mut game);
        game.settle();
        assert_eq!((game.screen(), game.shots()), (Screen::Playing, 0));
        game.press("Escape");
    }
}

#[test]
fn undo_goes_back_any_number_of_shots_even_after_a_restart() {
    let mut game = Harness::playing(classic());
    game.shoot("12.5 swap -60 30");
    let mut game = game.restart();
    game.press("Escape");
    for expected in ["12.5 swap -60", "12.5 swap", ""] {
        game.press("u");
        let (now, then) = (game.game().board().clone(), classic().after(expected).board().clone());
        assert_eq!((now.orbs, now.queue, now.tally), (then.orbs, then.queue, then.tally));
    }
    assert!(game.game().session.assists.undo);
}

#[test]
fn a_hinted_win_is_marked_and_kept_off_the_high_scores() {
    let mut game = Harness::playing(easy());
    game.press("h");
    game.until("the hint comes", |game| game.world().contains_resource::<Hint>());
    game.shoot("0");
    game.until_shown("not for the high scores");
    let profile = game.world().resource::<Profile>();
    assert!(
        profile.best(&easy().session.origin, &easy().session.level).unwrap().assisted
            && profile.tables() == [Table::endless()]
    );
}

#[test]
fn a_finished_game_can_be_watched_paused_and_stepped_without_touching_the_players_own() {
    let mut game = Harness::playing(Game::classic(0, None));
    game.shoot("0 0");
    game.until_shown("Cleared!");
    game.begin(classic());
    game.shoot("12.5");
    game.press("Escape");
    game.choose("leave");
    let own = game.game();
    game.reach("replays");
    game.until_shown("Won in 2 shots");
    game.choose("replay/*");
    game.choose("play");
    game.settle();
    assert_eq!(game.shots(), 0);
    game.choose("step");
    game.settle();
    assert_eq!(game.shots(), 1);
    game.choose("speed");
    game.choose("play");
    game.until("the replay ends", |game| game.game().status() == Status::Won);
    game.press("Escape");
    assert_eq!((game.screen(), game.game()), (Screen::Replays, own));
}

#[test]
fn endless_starts_from_the_menu_and_resumes() {
    let mut game = Harness::new();
    game.reach("endless");
    game.until("play starts", |game| game.screen() == Screen::Playing);
    game.shoot("20");
    let before = game.game().snapshot;
    let game = game.restart();
    assert_eq!((game.screen(), game.game().snapshot), (Screen::Paused, before));
}

#[test]
fn each_local_rival_steers_only_their_own_board() {
    let shots = |game: &Harness| game.game().snapshot.boards.iter().map(|board| board.tally.shots).collect::<Vec<_>>();
    let mut game = Harness::playing(Game::plain(duel([Hands::LeftKeys, Hands::RightKeys]), 1));
    game.frames(100);
    game.press("w");
    assert_eq!(shots(&game), [1, 0]);
    game.press("Space");
    assert_eq!(shots(&game), [1, 1]);

    game.begin(Game::plain(duel([Hands::Mouse, Hands::RightKeys]), 1));
    game.frames(100);
    game.shoot("15");
    game.press("Left");
    assert_eq!((shots(&game), game.angle()), (vec![1, 0], 15.0));
}

#[test]
fn a_match_against_the_computer_resumes_ends_and_offers_a_rematch() {
    let mut game = Harness::playing(Game::plain(against(Rival::Lyra), 2));
    game.set_frame_rate(10.0);
    game.until("the computer's orb is in the air", |game| game.game().snapshot.boards[1].flying.is_some());
    game.focus(false);
    let before = game.game().snapshot;
    let mut game = game.restart();
    assert_eq!((game.screen(), game.game().snapshot), (Screen::Paused, before));
    game.press("Enter");
    game.set_frame_rate(10.0);
    game.until_shown("Lyra wins");
    game.choose("restart");
    assert_eq!(
        game.game().snapshot.versus.unwrap().players.iter().map(|player| player.wins).collect::<Vec<_>>(),
        [0, 0]
    );
}
