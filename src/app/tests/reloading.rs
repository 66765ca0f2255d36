//! A level file that changes while it is being played.

use std::fs;
use std::path::PathBuf;

use crate::app::harness::Harness;
use crate::formats::files::entries;
use crate::gameplay::actions::GameAction;
use crate::gameplay::opening::{Choice, pack_game};
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::sim::origin::Origin;
use crate::testing::samples::{JADE, LAPIS, RUBY, write_pack};

fn pack(rows: &[&str]) -> String {
    let levels: String = rows.iter().map(|row| format!("(name: \"A\", rows: [\"{row}\"]),\n")).collect();
    format!("(version: 1, levels: [\n{levels}])")
}

/// One shot into the first level.
fn playing_a_file() -> (Harness, PathBuf) {
    let mut game = Harness::new();
    let path = game.folder.path().join("pack.ron");
    fs::write(&path, pack(&["RG....BY"])).unwrap();
    game.begin(pack_game(&path, Choice::default()).unwrap());
    game.press("Space");
    game.settle();
    (game, path)
}

#[test]
fn a_changed_level_starts_again_even_paused_and_out_of_focus() {
    let (mut game, path) = playing_a_file();
    game.focus(false);
    fs::write(&path, pack(&["RRGGBBYY"])).unwrap();
    game.until("the level reloads", |game| game.game().board().orbs.len() == 8);
    assert_eq!((game.screen(), game.game().session.moves.shots()), (Screen::Paused, 0));
    game.flush();
    assert_eq!(entries(&game.folder.recent()).len(), 1, "the game that was under way is kept");
}

#[test]
fn a_change_to_another_level_leaves_the_game_as_it_is() {
    let (mut game, path) = playing_a_file();
    let before = game.game().snapshot;
    fs::write(&path, pack(&["R G . . . . B Y", "RRRRRRRR"])).unwrap();
    game.until("the pack has grown", |game| matches!(game.game().session.origin, Origin::Pack { count: 2, .. }));
    assert_eq!(game.game().snapshot, before);
}

#[test]
fn a_broken_file_shows_its_error_until_it_is_mended() {
    let (mut game, path) = playing_a_file();
    fs::write(&path, pack(&["RG..X.BY"])).unwrap();
    game.until_shown("line 2: there is no colour 'X'");
    fs::write(&path, pack(&["RG....BY", "RRRRRRRR"])).unwrap();
    game.until("the file is read", |game| matches!(game.game().session.origin, Origin::Pack { count: 2, .. }));
    assert!(!game.wording().contains("there is no colour"));
    assert_eq!(game.game().session.moves.shots(), 1);
}

#[test]
fn a_level_that_is_added_or_moved_leaves_the_player_in_their_own_and_next_follows_the_new_order() {
    let mut game = Harness::new();
    let path = game.folder.levels().join("gems.ron");
    game.resize(1280.0, 720.0, 1.0);
    game.begin(write_pack(&path, "", &[RUBY, JADE]).game(0));
    game.shoot("60");
    let before = game.game().snapshot;
    write_pack(&path, "", &[JADE, RUBY, LAPIS]);
    game.until_shown("2 OF 3");
    assert_eq!(game.game().snapshot, before);

    fs::rename(&path, path.with_file_name("jewels.ron")).unwrap();
    game.until(
        "the pack is found",
        |game| matches!(game.game().session.origin, Origin::Pack { path, .. } if path.ends_with("jewels.ron")),
    );
    game.send(GameAction::Advance);
    assert_eq!(game.game().session.title().to_string(), "Lapis (3 of 3)");
}

#[test]
fn a_level_that_is_taken_out_of_its_pack_plays_on() {
    let mut game = Harness::new();
    let path = game.folder.levels().join("gems.ron");
    game.begin(write_pack(&path, "", &[RUBY, JADE]).game(0));
    game.shoot("60");
    let (before, handle) = (game.game().snapshot, game.world().resource::<LoopHandle>().clone());
    let asked = handle.replies()[0];
    write_pack(&path, "", &[JADE]);
    game.until("the file is read", |_| handle.replies()[0] > asked);
    game.frames(2);
    assert_eq!(game.game().snapshot, before);
}
