//! A level file that changes while it is being played.

use std::fs;
use std::path::PathBuf;

use crate::app::harness::Harness;
use crate::formats::files::entries;
use crate::gameplay::opening::{Choice, pack_game};
use crate::runtime::navigation::Screen;
use crate::sim::origin::Origin;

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
