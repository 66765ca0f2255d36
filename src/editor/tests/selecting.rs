//! Selecting a region, and changing it as a whole.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::cell;
use crate::app::harness::Harness;
use crate::editor::history::{History, Work};
use crate::editor::selection::{Change, Selection};
use crate::sim::level::{Fault, Pack};
use crate::sim::piece::{OrbColor, Piece};
use crate::testing::samples::piece_level;

fn selecting(fields: &str, corners: [DVec2; 2]) -> (History, Selection) {
    let history = History::new(Work::of(Pack {
        charms: Vec::new(),
        about: Default::default(),
        name: String::new(),
        levels: vec![piece_level(fields)],
    }));
    let selection = Selection::between(history.level(), corners).unwrap();
    (history, selection)
}

#[test]
fn the_mouse_moves_copies_recolours_turns_and_flips_a_region_in_a_step_each() {
    let mut game = Harness::new().in_editor();
    game.drag_on_field(MouseButton::Left, cell(0, 0), cell(0, 1));
    let mut states = vec![game.edited()];
    game.click_on("select");
    game.drag_on_field(MouseButton::Left, DVec2::splat(10.0), cell(0, 1));
    game.drag_on_field(MouseButton::Left, cell(0, 0), cell(0, 3));
    assert_eq!(game.edited().centres(), [cell(0, 3), cell(0, 4)]);
    for (key, copy) in [
        ("copy", [cell(0, 5), cell(0, 6)]),
        ("blue", [cell(0, 5), cell(0, 6)]),
        ("turn", [cell(0, 5), cell(1, 5)]),
        ("flip", [cell(0, 6), cell(1, 5)]),
    ] {
        states.push(game.edited());
        game.click_on(key);
        assert_eq!(game.edited().centres(), [[cell(0, 3), cell(0, 4)], copy].concat(), "{key}");
    }
    let pieces: Vec<_> = game.edited().orbs.iter().map(|orb| orb.piece).collect();
    assert_eq!(pieces, [OrbColor::Red, OrbColor::Red, OrbColor::Blue, OrbColor::Blue].map(Piece::Plain));
    for state in states.into_iter().rev() {
        game.click_on("undo");
        assert_eq!(game.edited(), state);
    }
}

#[test]
fn keys_select_move_and_erase_a_region() {
    let mut game = Harness::new().in_editor();
    for key in ["b", "Enter", "Right", "Enter", "k", "Enter", "Left", "Enter", "Enter", "Right", "Right", "Enter"] {
        game.press(key);
    }
    assert_eq!(game.edited().centres(), [cell(0, 2), cell(0, 3)]);
    game.press("Delete");
    assert!(game.edited().orbs.is_empty());
}

#[test]
fn an_orb_that_was_covered_is_back_when_the_selection_moves_on() {
    let (mut history, mut selection) = selecting(r#"rows: ["RG......"]"#, [cell(0, 0); 2]);
    for centres in [vec![cell(0, 1)], vec![cell(0, 1), cell(0, 2)]] {
        selection.carry(&mut history, true, DVec2::X * 64.0);
        selection.put_down();
        assert_eq!(history.level().centres(), centres);
    }
}

#[test]
fn mirrors_go_along_and_nothing_leaves_the_field() {
    let fields = r#"mirrors: [(64, 128, 192, 160)], rows: ["RGB.....", "Y......"]"#;
    for on_grid in [true, false] {
        let (mut history, mut selection) = selecting(fields, [DVec2::ZERO, DVec2::splat(256.0)]);
        selection.carry(&mut history, on_grid, DVec2::X * 128.0);
        assert_eq!(history.level().mirrors[0].from, DVec2::new(192.0, 128.0));
        for way in [DVec2::ONE, DVec2::NEG_ONE, DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y] {
            selection.carry(&mut history, on_grid, 9000.0 * way);
            selection.put_down();
            for change in [Change::Turn(1.0), Change::Flip, Change::Turn(-1.0)] {
                selection.change(&mut history, on_grid, change).unwrap();
                let (level, faults) = (history.level(), history.level().faults());
                assert!(
                    level.orbs.len() == 4 && faults.iter().all(|fault| matches!(fault, Fault::Floating(_))),
                    "{faults:?}"
                );
            }
        }
    }
}

#[test]
fn what_has_no_room_is_refused() {
    let (mut history, mut selection) = selecting(r#"rows: ["RGBYRGBY"]"#, [DVec2::ZERO, DVec2::splat(512.0)]);
    history.edit(|level| level.field.height = 128.0);
    selection = Selection::between(history.level(), selection.frame()).unwrap();
    let before = history.level().clone();
    assert!(
        [Change::Turn(1.0), Change::Copy].iter().all(|&change| selection.change(&mut history, true, change).is_err())
    );
    assert_eq!(history.level(), &before);
}
