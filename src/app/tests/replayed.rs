//! The modes that are played again and again: the day's games, the stages of Endless, and the ladder.

use chrono::NaiveDate;

use crate::app::harness::Harness;
use crate::formats::store::profile::{Profile, Table};
use crate::gameplay::actions::GameAction;
use crate::gameplay::current::{GameEvent, SwapGame};
use crate::runtime::navigation::Screen;
use crate::runtime::today::Today;
use crate::sim::charms::built_in;
use crate::sim::expedition::{Plan, Run};
use crate::sim::game::Game;
use crate::sim::level::{CHARM_SLOTS, Level, SHOTS_A_STAGE};
use crate::sim::origin::Origin;
use crate::sim::riddles::riddle_proof;
use crate::sim::rules::{CharmState, MatchStage, Status, VersusMatch};
use crate::sim::seats::Rival;
use crate::sim::solver::Explorer;
use crate::testing::samples::{as_released, pair};
use crate::ui::screens::result_text;

/// Endless at the end of its first stage, with so many charms.
pub fn at_an_offer(held: usize) -> Game {
    let mut game = Explorer::Casual.play_endless(Game::endless(3), SHOTS_A_STAGE);
    let board = &mut game.snapshot.boards[0];
    (board.board.charms, board.charm_state) = (built_in()[..held].into(), (held > 0).then(CharmState::default));
    game
}

/// As Bram.
pub fn bout_won(rival: Rival) -> Game {
    let mut game = Game::bout(Rival::Bram, rival, 1);
    let versus = game.snapshot.versus.as_mut().unwrap();
    (versus.stage, versus.players[0].wins) = (MatchStage::MatchOver { winner: 0 }, VersusMatch::ROUNDS_TO_WIN);
    game
}

impl Harness {
    fn today(&self) -> NaiveDate {
        self.world().resource::<Today>().0
    }

    /// Shows its results, as if it had just been played.
    fn finish(&mut self, game: Game) {
        self.send(SwapGame::Resume(game.into()));
        self.send(GameEvent::Finished(self.game().into()));
        self.flush();
    }

    fn wait_for_offers(&mut self) {
        self.until("the stage ends", |game| game.screen() == Screen::Interlude);
        self.settle();
    }
}

#[test]
fn the_days_run_leads_to_its_riddle_and_a_result_to_paste() {
    let mut game = Harness::new();
    let date = game.today();
    game.choose("daily");
    game.choose("run");
    assert_eq!(
        (game.screen(), game.game().session.run.unwrap().plan.clone()),
        (Screen::Crossroads, Plan::of_day(date))
    );

    game.finish(Game::expedition(Run::new(Plan::of_day(date)).at_the_end_of(2).eased()).after("0"));
    assert!(game.wording().contains("Streak: 1 day") && game.focused() == "riddle", "{}", game.wording());
    game.press("Enter");
    let wording = game.wording();
    assert!(wording.contains("New to you") && !wording.contains("Star"), "the run had stars: {wording}");
    game.press("Enter");
    assert_eq!(game.game().session.origin, Origin::Riddle(date));
    game.finish(game.game().played(&riddle_proof(date).unwrap()));
    assert_eq!(game.focused(), "copy", "both are won");

    let mut game = game.restart();
    let pasted = result_text(game.world().resource(), date).to_string();
    let lines: Vec<_> = pasted.lines().collect();
    assert!(
        lines[1].starts_with("Expedition: 🌙🌙🌙") && lines[2..4] == ["⭐"; 2] && pasted.ends_with("Streak: 1 day"),
        "{pasted}"
    );
    game.choose("daily");
    game.choose("riddle");
    assert_eq!(game.screen(), Screen::Playing, "nothing in it is new any more");
}

#[test]
fn an_unfinished_plain_board_of_a_day_is_what_that_days_button_goes_on_with() {
    let date = "2026-12-01".parse().unwrap();
    let earlier = as_released(Game::new(Origin::Daily(date), Level::full_grid(4), 4)).after("10");
    let mut game = Harness::playing(earlier.clone()).restart();
    game.send(GameAction::Endless);
    game.flush();
    game.send(GameAction::Daily(date));
    game.flush();
    assert_eq!((game.game().snapshot, game.game().session.origin), (earlier.snapshot, Origin::Daily(date)));
}

#[test]
fn a_stage_offers_charms_and_the_choice_is_saved_and_can_be_undone() {
    let mut game = Harness::playing(at_an_offer(0));
    let offered = game.game().board().offers();
    game.wait_for_offers();
    assert!(game.wording().contains("Stage 2") && game.wording().contains("Prism"), "{}", game.wording());
    game.choose("pick/2");
    let mut game = game.restart();
    assert_eq!(*game.game().board().board.charms, offered[1..2]);
    game.press("Escape");
    game.until_shown("Next stage in 24 shots");
    game.send(GameAction::Undo);
    game.until("it is undone", |game| game.game().board().tally.shots < SHOTS_A_STAGE);
    assert!(game.game().board().board.charms.is_empty());
}

#[test]
fn with_no_free_slot_a_charm_gives_way_and_two_players_choose_too() {
    let mut game = Harness::playing(at_an_offer(CHARM_SLOTS));
    let (offered, held) = (game.game().board().offers(), game.game().board().board.charms.clone());
    game.wait_for_offers();
    game.choose("pick/3");
    game.settle();
    game.choose("pick/1");
    assert_eq!(*game.game().board().board.charms, [&held[1..], &offered[2..]].concat());

    game.begin(Explorer::Casual.play_endless(Game::coop_endless(pair(), 3), SHOTS_A_STAGE));
    game.wait_for_offers();
    game.choose("pick/1");
    assert_eq!((game.game().board().board.charms.len(), game.game().check()), (1, Ok(())));
}

#[test]
fn endless_shows_the_score_to_beat_and_games_without_stages_keep_their_own_table() {
    let mut game = Harness::new();
    let lost = [Game::endless(1), Game::endless_without_stages(1)].map(|start| start.after(&"0 20 -20 ".repeat(60)));
    lost.iter().for_each(|lost| game.finish(lost.clone()));
    for (table, lost) in [Table::endless(), Table::Endless].iter().zip(&lost) {
        let scores: Vec<_> = game.world().resource::<Profile>().table(table).map(|entry| entry.score).collect();
        assert_eq!((lost.status(), scores), (Status::Lost, vec![lost.session.score()]));
    }
    game.begin(Game::endless(2));
    game.until_shown(&crate::text::say!("best-win", win = lost[0].session.score()).to_string());
}

#[test]
fn the_ladder_opens_one_rung_at_a_time_for_each_character_and_is_saved() {
    let mut game = Harness::new();
    game.finish(bout_won(Rival::Pip));
    assert!(game.wording().contains("I was watching yours") && game.focused() == "ladder", "{}", game.wording());
    let mut game = game.restart();
    game.choose("play");
    assert!(game.wording().contains("keep score?") && game.wording().contains("1 OF 6"), "{}", game.wording());
    game.click_on("rung/3");
    game.choose("start");
    assert_eq!(game.game().session.origin.bout(), Some((Rival::Bram, Rival::Nib)));
    let profile = game.world().resource::<Profile>();
    assert_eq!([Rival::Bram, Rival::Pip].map(|character| profile.rungs_climbed(character)), [1, 0]);
}

#[test]
fn the_switches_and_the_characters_that_are_chosen_reach_the_match() {
    let mut game = Harness::new();
    for key in ["versus", "rival/3", "rival/4", "terms/chains", "terms/teams", "character/1/more", "start"] {
        game.click_on(key);
    }
    let Game { session, snapshot } = game.game();
    let characters: Vec<_> = session.origin.seats().iter().filter_map(|seat| seat.character).collect();
    assert_eq!(characters, [Rival::Vega, Rival::Pip, Rival::Nib, Rival::Vega]);
    assert_eq!((snapshot.versus.unwrap().teams, session.level.charms.len()), (vec![0, 0, 1, 1], 1));
    game.until_shown("Fires in 8 s");
}
