//! Taking places, and games for several players at one machine.

use bevy::input::ButtonState;
use bevy::prelude::*;
use sdl3_sys::everything as sdl;

use super::pad::{VirtualPad, connected};
use crate::app::harness::Harness;
use crate::runtime::layout::Layout;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::origin::{Origin, Shared};
use crate::sim::rules::{Handicap, MatchStage, Side};
use crate::sim::seats::Hands::{self, All, LeftKeys, Mouse, Pad, RightKeys};
use crate::sim::seats::{Rival, Seat};

const SOUTH: sdl::SDL_GamepadButton = sdl::SDL_GAMEPAD_BUTTON_SOUTH;

impl Harness {
    /// Without a match's characters.
    fn origin(&self) -> Origin {
        match self.game().session.origin {
            Origin::Versus(seats) => {
                Origin::Versus(seats.into_iter().map(|seat| Seat { character: None, ..seat }).collect())
            }
            other => other,
        }
    }

    pub(super) fn until_live(&mut self) {
        self.until("the round is on", |game| {
            game.screen() == Screen::Playing && game.game().snapshot.versus.unwrap().stage == MatchStage::Live
        });
    }

    pub(super) fn begin_match(&mut self, hands: &[Hands]) {
        self.begin(Game::plain(Origin::Versus(hands.iter().copied().map(Seat::person).collect()), 6));
        self.until_live();
    }

    pub(super) fn shots_by_side(&self) -> Vec<u32> {
        self.game().snapshot.boards.iter().map(|board| board.tally.shots).collect()
    }

    fn targets_by_side(&self) -> Vec<usize> {
        let boards = self.game().snapshot.boards;
        (0..boards.len()).map(|side| boards[side].rivalry.unwrap().target(Side(side), boards.len()).0).collect()
    }

    fn point_at_board(&mut self, side: usize) {
        self.point_at(self.world().resource::<Layout>().stages[side].area.center());
    }

    /// As the Start button tells a screen reader.
    fn line_up(&self) -> String {
        let start = self.controls().get(Some(self.control("start").0)).unwrap();
        start.control.value.as_ref().unwrap().to_string()
    }
}

#[test]
fn one_press_starts_a_match_against_the_computer_and_the_same_press_later_goes_on_with_it() {
    let mut game = Harness::new();
    game.choose("versus");
    game.press("Enter");
    assert_eq!(game.origin(), Origin::Versus(vec![Seat::person(All), Seat::computer(Rival::Pip)]));
    game.until_live();
    game.press("Space");
    game.press("Escape");
    let left = game.game().snapshot;
    game.choose("leave");
    game.choose("versus");
    game.press("Enter");
    assert_eq!((game.screen(), game.game().snapshot.versus, game.shots()), (Screen::Paused, left.versus, 1));
}

#[test]
fn each_device_takes_a_place_and_gives_it_up_and_the_line_up_is_remembered() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, false);
    game.choose("versus");
    ["Up", "Down"].into_iter().for_each(|key| game.press(key));
    assert_eq!(game.line_up(), "You, Pip", "Up is a fire key, but here it only moves the focus");
    game.press("w");
    assert_eq!(game.line_up(), "Left keys, Pip");
    game.steer_to("start", Harness::press);
    game.press("Space");
    pad.press(&mut game, SOUTH);
    game.click_on("sit");
    assert_eq!(game.line_up(), "Left keys, Right keys, Pad 1, Mouse");
    assert!(game.wording().contains("Every place is taken"));

    game.press("Escape");
    game.choose("versus");
    pad.press(&mut game, sdl::SDL_GAMEPAD_BUTTON_EAST);
    game.press("s");
    assert_eq!(game.line_up(), "Right keys, Mouse");
    game.click(MouseButton::Right);
    assert_eq!(game.line_up(), "Right keys, Pip");
    game.press("Backspace");
    assert_eq!(game.line_up(), "You, Pip");

    game.press("w");
    pad.press(&mut game, SOUTH);
    pad.choose(&mut game, "start");
    assert_eq!(game.origin(), Origin::Versus([LeftKeys, Pad(0)].map(Seat::person).into()));
}

#[test]
fn a_pad_that_opens_the_screen_starts_with_one_press_and_has_every_device() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, false);
    pad.choose(&mut game, "versus");
    assert_eq!(game.line_up(), "Pad 1, Pip");
    pad.press(&mut game, SOUTH);
    assert_eq!(game.origin().seats()[0], Seat::person(All));
}

#[test]
fn the_focus_stays_on_the_card_where_a_computer_is_added_or_removed() {
    let mut game = Harness::new();
    game.choose("versus");
    game.choose("rival/3");
    assert_eq!(game.focused(), "rival/3");
    game.choose("vacate/3");
    assert_eq!(game.focused(), "rival/3");
    game.press("Enter");
    game.choose("start");
    assert_eq!(game.origin().seats().len(), 3);
}

#[test]
fn co_op_is_for_the_first_two_with_no_handicap_in_the_smallest_window() {
    let mut game = Harness::new();
    game.resize(240.0, 320.0, 1.0);
    for key in ["versus", "handicap/1", "rival/2", "rival/3", "contest/endless", "start"] {
        game.choose(key);
    }
    assert_eq!(game.origin(), Origin::Coop([Seat::person(All), Seat::computer(Rival::Nib)], Shared::Endless));
    game.press("Escape");
    for key in ["leave", "versus", "contest/voyage", "start"] {
        game.choose(key);
    }
    assert_eq!(game.screen(), Screen::Voyage);
}

#[test]
fn four_players_each_steer_fire_and_target_for_their_own_board_alone() {
    let (mut game, _turn) = connected();
    let pad = VirtualPad::plug_in(&mut game, false);
    game.begin_match(&[LeftKeys, RightKeys, Mouse, Pad(0)]);
    let key = |game: &mut Harness, [turn, fire, target]: [&str; 3]| {
        game.send_key(turn, ButtonState::Pressed);
        game.frames(5);
        game.send_key(turn, ButtonState::Released);
        [fire, target].into_iter().for_each(|key| game.press(key));
    };
    let mouse = |game: &mut Harness| {
        game.point_at(game.world().resource::<Layout>().stages[2].area.center() + 30.0);
        [MouseButton::Left, MouseButton::Middle].into_iter().for_each(|button| game.click(button));
    };
    let buttons = [sdl::SDL_GAMEPAD_BUTTON_DPAD_RIGHT, SOUTH, sdl::SDL_GAMEPAD_BUTTON_WEST];
    for player in 0..4 {
        match player {
            0 => key(&mut game, ["d", "w", "Tab"]),
            1 => key(&mut game, ["Right", "Space", "Enter"]),
            2 => mouse(&mut game),
            _ => buttons.into_iter().for_each(|button| pad.press(&mut game, button)),
        }
        for (side, board) in game.game().snapshot.boards.iter().enumerate() {
            let has_played = side <= player;
            assert_eq!(
                (board.controller.angle().degrees() > 0.0, board.tally.shots, game.targets_by_side()[side]),
                (has_played, has_played.into(), (side + 1 + usize::from(has_played)) % 4),
                "board {side}, after player {player}"
            );
        }
    }
}

#[test]
fn a_click_on_a_rivals_board_targets_them_and_does_not_fire_at_any_frame_rate() {
    let mut game = Harness::new();
    game.begin_match(&[Mouse, LeftKeys, RightKeys, Pad(0)]);
    for (frame_rate, rival) in [(240.0, 3), (20.0, 2), (60.0, 2), (60.0, 1)] {
        game.set_frame_rate(frame_rate);
        game.point_at_board(rival);
        game.click(MouseButton::Left);
        game.frames(12);
        assert_eq!((game.targets_by_side()[0], game.shots_by_side()[0]), (rival, 0));
    }
}

#[test]
fn a_match_of_four_is_saved_in_mid_air_and_comes_back_with_its_seats_and_handicaps() {
    let mut game = Harness::new();
    game.choose("versus");
    ["w", "Space"].into_iter().for_each(|key| game.press(key));
    for key in ["rival/3", "rival/4", "rival/4/less", "handicap/1/less", "handicap/4/more", "start"] {
        game.click_on(key);
    }
    game.until_live();
    ["Tab", "w", "Space"].into_iter().for_each(|key| game.press(key));
    game.focus(false);
    let saved = game.game();
    let seats = vec![
        Seat { handicap: Handicap::Easier, ..Seat::person(LeftKeys) },
        Seat::person(RightKeys),
        Seat::computer(Rival::Pip),
        Seat { handicap: Handicap::Harder, ..Seat::computer(Rival::Orrin) },
    ];
    let cast = seats.into_iter().zip([Rival::Nib, Rival::Vega, Rival::Pip, Rival::Orrin]);
    assert_eq!(
        saved.session.origin,
        Origin::Versus(cast.map(|(seat, it)| Seat { character: Some(it), ..seat }).collect())
    );
    assert!(saved.snapshot.boards[..2].iter().all(|board| board.flying.is_some()));

    let mut game = game.restart();
    assert_eq!((game.screen(), game.game().session.origin), (Screen::Paused, saved.session.origin));
    assert_eq!((game.game().snapshot, game.targets_by_side()[0]), (saved.snapshot, 2));
    game.press("Escape");
    game.until("the orb lands", |game| game.game().board().is_at_rest());
    game.press("w");
    assert_eq!(game.shots_by_side()[..2], [2, 1]);
}

#[test]
fn a_save_whose_pads_are_missing_says_who_needs_one_and_lends_what_is_free() {
    let mut game = Harness::new();
    game.begin_match(&[Pad(0), RightKeys, Pad(1), Pad(2)]);
    game.press("Escape");
    let mut game = game.restart();
    game.until_shown("Player 1’s pad is unplugged. Until it is back, their keys are A D W S.");
    game.until_shown("Player 3’s pad is unplugged. Until it is back, they have the mouse.");
    game.until_shown("Player 4’s pad is unplugged. Plug in any pad for them.");
    game.press("Escape");
    game.until_live();
    game.press("w");
    game.point_at_board(2);
    game.click(MouseButton::Left);
    assert_eq!(game.shots_by_side(), [1, 0, 1, 0]);
}
