//! Two cannons on one field.

use bevy::input::ButtonState;

use crate::app::harness::Harness;
use crate::formats::settings::{Action, Settings};
use crate::formats::store::profile::{Profile, Table};
use crate::gameplay::coop::{CoopGame, StartCoop};
use crate::gameplay::hint::Hint;
use crate::gameplay::show_solution::Watch;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign::Voyage;
use crate::sim::campaign::{Route, coop_proof};
use crate::sim::game::Game;
use crate::sim::geometry::Cannon::{self, Left, Right};
use crate::sim::origin::Origin;
use crate::sim::rules::{Cannons, Status};
use crate::sim::seats::{Hands, Rival, Seat};
use crate::testing::samples::pair;

fn with_computer() -> [Seat; 2] {
    [Seat::computer(Rival::Vega), Seat::person(Hands::All)]
}

fn shooters(game: &Harness) -> Vec<Cannon> {
    game.game().session.moves.0.iter().filter(|step| step.is_shot()).map(|step| step.cannon).collect()
}

fn until_landed(game: &mut Harness, shots: u32) {
    game.until("the shots land", |game| game.game().board().shots_finished() == shots);
}

fn win(game: &mut Harness) {
    for step in coop_proof(&game.game().session.level.stable_id()).unwrap().0 {
        let shots = game.shots() + u32::from(step.is_shot());
        let mut boards = game.world_mut().query::<Cannons>();
        step.press(boards.single_mut(game.world_mut()).unwrap().controller(step.cannon));
        game.until("the move is made", |game| !game.game().board().controller_of(step.cannon).is_waiting());
        until_landed(game, shots);
    }
    game.until("the results show", |game| game.screen() == Screen::Results);
}

#[test]
fn each_half_of_the_keyboard_works_its_own_cannon_and_a_closed_game_comes_back_in_mid_air() {
    let mut game = Harness::playing(Game::coop_endless(pair(), 3));
    let aims = |game: &Harness| Cannon::PAIR.map(|it| game.game().board().controller_of(it).angle().degrees());
    ["d", "Left"].into_iter().for_each(|key| game.send_key(key, ButtonState::Pressed));
    game.until("both turn", |game| aims(game)[0] > 10.0 && aims(game)[1] < -10.0);
    ["d", "Left"].into_iter().for_each(|key| game.send_key(key, ButtonState::Released));
    ["s", "w", "Space"].into_iter().for_each(|key| game.press(key));
    game.until("the second shot is fired", |game| game.shots() == 2);
    assert_eq!(shooters(&game), [Left, Right]);
    assert!(game.game().session.moves.to_string().starts_with("Lswap L"));

    game.press("Escape");
    let before = game.game();
    assert!(before.board().flying.is_some());
    assert_eq!(game.restart().game().snapshot, before.snapshot);
}

#[test]
fn the_computer_answers_each_shot_once_and_the_loop_sleeps_while_it_waits() {
    let mut game = Harness::playing(Game::coop_endless(with_computer(), 3));
    game.settle();
    assert_eq!(game.shots(), 0);
    for shots in [2, 4] {
        game.press("Space");
        until_landed(&mut game, shots);
        game.settle();
    }
    assert_eq!(shooters(&game), [Right, Left, Right, Left]);

    game.press("u");
    game.settle();
    assert_eq!(shooters(&game), [Right, Left]);
    game.press("h");
    game.until("the hint comes", |game| game.world().contains_resource::<Hint>());
    assert_eq!(game.world().resource::<Hint>().cannon, Right);
}

#[test]
fn a_win_for_two_lights_their_own_chart_and_the_next_level_passes_over_a_riddle() {
    let mut game = Harness::playing(Game::for_crew(Some(pair()), Voyage, 2));
    win(&mut game);
    let profile = game.world().resource::<Profile>().clone();
    assert_eq!((profile.moons_in(Route::Coop(Voyage), 0..12), profile.moons_in(Voyage, 0..12)), (3, 0));
    assert_eq!([3, 4, 5, 6].map(|index| profile.is_open(Route::Coop(Voyage), index)), [false, true, true, false]);
    assert!(!profile.is_open(Voyage, 4) && profile.medals() == Profile::default().medals());
    let entries = |route: Route| profile.table(&profile.table_on(route, 2).unwrap()).count();
    assert_eq!([Route::Coop(Voyage), Voyage.into()].map(entries), [1, 0]);

    game.settle();
    game.click_on("map");
    game.until_shown("3 of 27 moons");
    assert_eq!(game.focused(), "level/1-5");
    game.press("Left");
    assert_eq!(game.focused(), "level/1-3");
    game.press("Escape");
    game.settle();
    game.click_on("next");
    game.until("the next level begins", |game| {
        game.game().session.origin == Origin::of(Voyage, 4).for_crew(Some(pair()))
    });
}

#[test]
fn the_chart_starts_levels_for_two_until_the_menu_is_reached() {
    let mut game = Harness::new();
    game.send(StartCoop { seats: pair(), game: CoopGame::Voyage });
    game.until_shown("Co-op: First Light");
    game.press("Escape");
    game.choose("voyage");
    game.until_shown("0 of 36 moons");
    game.press("Escape");
    game.send(StartCoop { seats: pair(), game: CoopGame::Voyage });
    game.until_shown("0 of 27 moons");
    game.press("Enter");
    game.until("the level begins", |game| game.screen() == Screen::Playing);
    assert_eq!(game.game().session.origin, Origin::of(Voyage, 0).for_crew(Some(pair())));

    game.press("Escape");
    game.send(Watch::Solution);
    game.until("the way is shown to its end", |game| game.game().status() == Status::Won);
    assert_eq!((game.screen(), game.game().board().cannons()), (Screen::Playback, &Cannon::PAIR[..]));
}

#[test]
fn endless_for_two_has_a_table_of_its_own_and_starts_again_for_two() {
    let mut game = Harness::new();
    game.send(StartCoop { seats: pair(), game: CoopGame::Endless });
    game.until("the game begins", |game| game.screen() == Screen::Playing);
    let lost = Game::coop_endless(pair(), 3).after(&"L-30 R30 L10 R-10 L40 R-40 ".repeat(40));
    let mut profile = Profile::default();
    profile.record(&lost, "Ann", chrono::NaiveDate::MIN);
    assert_eq!(profile.table(&Table::endless()).count(), 0);
    assert_eq!(profile.table(&profile.tables()[1]).next().unwrap().title().to_string(), "Co-op: Endless");

    let first = game.game().session;
    game.send(crate::gameplay::actions::GameAction::Restart);
    game.until("another board is dealt", |game| game.game().session.seed != first.seed);
    assert_eq!(game.game().session.origin, first.origin);
}

#[test]
fn a_left_players_key_that_is_also_retry_only_fires() {
    let mut game = Harness::playing(Game::coop_endless(pair(), 3));
    game.world_mut().resource_mut::<Settings>().bindings.bind_key(Action::SplitFire, "R".into());
    for shots in 1..=2 {
        game.press("r");
        until_landed(&mut game, shots);
    }
    assert_eq!((game.screen(), shooters(&game)), (Screen::Playing, vec![Left, Left]));
}
