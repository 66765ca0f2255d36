//! Hints and Show the way: what they say, and the mark that they leave.

use crate::app::harness::Harness;
use crate::gameplay::actions::GameAction;
use crate::gameplay::coop::{Crew, Embark};
use crate::gameplay::hint::{Hint, HintSearch};
use crate::gameplay::show_solution::{ReplaySearch, Watch};
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign::{Classic, Voyage};
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rules::Status;
use crate::testing::samples::{easy, piece_level};

impl Harness {
    fn take_hint(&mut self) {
        self.press("h");
        self.until("the search ends", |game| !game.world().contains_resource::<HintSearch>());
    }
}

/// No search can win it, and a thorough one takes long to find that out.
fn impossible() -> Game {
    let level =
        piece_level(r#"queue: "G B Y G B Y", rows: ["R.RR.R.R"], orbs: [(256, 300, "pivot"), (256, 364, "stone")]"#);
    Game::new(Origin::Classic { index: 1 }, level, 1)
}

#[test]
fn a_hint_on_a_hopeless_board_says_how_far_to_undo_until_that_is_done() {
    let mut game = Harness::playing(Game::of_campaign(Voyage, 3));
    game.shoot("-23 -18");
    game.take_hint();
    game.until_shown("no win from here. Undo 2 shots");
    assert!(!game.world().contains_resource::<Hint>());
    game.press("u");
    game.press("u");
    game.take_hint();
    assert!(game.world().contains_resource::<Hint>() && !game.wording().contains("no win"));
}

#[test]
fn a_slow_hint_says_that_it_is_thinking_and_a_shot_ends_it() {
    let mut game = Harness::playing(impossible());
    game.press("h");
    game.send(crate::gameplay::hint::HintIsSlow(game.world().resource::<HintSearch>().work.flag()));
    game.until_shown("Thinking…");
    game.shoot("60");
    assert!(!game.world().contains_resource::<HintSearch>() && !game.wording().contains("Thinking"));
}

#[test]
fn a_hint_marks_every_try_until_the_level_is_left() {
    let mut game = Harness::playing(easy());
    game.take_hint();
    game.press("r");
    game.shoot("0");
    game.until_shown("not for the high scores");
    game.choose("restart");
    assert!(game.game().session.assists.any());
    game.send(GameAction::Leave);
    game.send(Embark(Crew::alone(Classic), 1));
    assert!(!game.game().session.assists.any());
}

#[test]
fn a_solution_that_was_shown_marks_the_next_try_and_the_players_own_replay_does_not() {
    for (watch, is_marked) in [(Watch::Solution, true), (Watch::OwnGame, false)] {
        let mut game = Harness::playing(easy());
        game.shoot("60");
        game.press("Escape");
        game.send(watch);
        game.until("it is shown", |game| game.screen() == Screen::Playback);
        game.press("Escape");
        game.press("r");
        assert_eq!((game.shots(), game.game().session.assists.any()), (0, is_marked));
    }
}

#[test]
fn show_the_way_says_that_it_searches_and_stops_when_it_is_cancelled_or_left() {
    let mut game = Harness::playing(impossible());
    for _ in 0..3 {
        game.shoot("60");
        game.press("r");
    }
    game.press("Escape");
    let is_searching = |game: &Harness| game.world().contains_resource::<ReplaySearch>();
    for way_out in ["the-way", "resume"] {
        game.choose("the-way");
        assert!(is_searching(&game) && game.wording().contains("Searching… Cancel"));
        game.choose(way_out);
        assert!(!is_searching(&game) && !game.wording().contains("Searching"));
    }
    assert_eq!((game.game().status(), game.game().session.assists.any()), (Status::Playing, false));
}
