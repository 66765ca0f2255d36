//! Unsaved work outlives the game, and never costs other unsaved work.

use std::fs;

use super::cell;
use crate::app::harness::Harness;
use crate::editor::drafts;
use crate::formats::files::entries;
use crate::runtime::navigation::Screen;
use crate::sim::level::Pack;

fn orbs_in_drafts(game: &Harness) -> Vec<usize> {
    let found = drafts::find(&game.folder);
    let mut counts: Vec<_> = found.into_iter().map(|found| found.draft.unwrap().levels[0].orbs.len()).collect();
    counts.sort_unstable();
    counts
}

#[test]
fn unsaved_work_is_offered_at_the_next_start_until_it_is_saved() {
    let mut game = Harness::new().in_editor();
    game.dab(cell(0, 3));
    let work = game.edited();

    let mut game = game.restart();
    game.until_shown("unsaved work from last time");
    let mut game = game.in_editor();
    game.press("Escape");
    assert_eq!(game.screen(), Screen::More);

    let mut game = game.restart().in_editor();
    assert!(game.focused().starts_with("restore/"));
    game.press("Enter");
    assert_eq!(game.edited(), work);
    game.click_on("save");
    game.flush();
    assert!(entries(&game.folder.path().join("drafts")).is_empty());
}

#[test]
fn a_file_is_offered_its_own_draft_and_other_drafts_stay() {
    let mut game = Harness::new();
    let [moon, sun] = ["moon.ron", "sun.ron"].map(|name| game.folder.path().join(name));
    game = game.editing(&moon);
    game.dab(cell(0, 0));

    let mut game = game.restart().editing(&sun);
    assert!(!game.wording().contains("Restore"));
    game.dab(cell(0, 0));
    game.dab(cell(0, 1));

    let mut game = game.restart().editing(&moon);
    game.click_on("restore/*");
    game.press_with_control("s");
    game.flush();
    assert_eq!(Pack::load(&moon).unwrap().levels[0].orbs.len(), 1);
    assert_eq!(orbs_in_drafts(&game), [2]);
}

#[test]
fn a_second_copy_neither_takes_nor_replaces_the_draft_of_the_first() {
    let mut first = Harness::new().in_editor();
    first.dab(cell(0, 0));
    first.flush();
    let mut second = first.second_copy().in_editor();
    assert!(!second.wording().contains("Restore"));
    second.dab(cell(0, 0));
    second.dab(cell(0, 1));
    second.quit();
    assert_eq!(orbs_in_drafts(&first.restart()), [1, 2]);
}

#[test]
fn starting_a_new_pack_keeps_the_old_work_until_it_is_discarded() {
    let mut game = Harness::new().in_editor();
    game.dab(cell(0, 0));
    game.click_on("pack");
    game.click_on("new");
    assert!(game.edited().orbs.is_empty());
    assert_eq!(orbs_in_drafts(&game), [1]);
    for key in ["pack", "open", "discard/*", "cancel"] {
        game.click_on(key);
    }
    assert_eq!(orbs_in_drafts(&game), [1]);
    game.click_on("discard/*");
    game.click_on("ok");
    assert!(orbs_in_drafts(&game).is_empty());
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut game = Harness::new().in_editor();
    fs::write(game.folder.levels(), "a file in the way").unwrap();
    game.dab(cell(0, 0));
    game.click_on("save");
    game.until_shown("Could not save");
    assert!(game.wording().contains("my-levels.ron") && game.wording().contains("Unsaved"));
    assert_eq!(orbs_in_drafts(&game.restart()), [1]);
}

#[test]
fn a_level_with_errors_is_kept_as_a_draft_only() {
    let mut game = Harness::new().in_editor();
    game.dab(cell(7, 0));
    game.press_with_control("s");
    game.until_shown("Kept as a draft only. Level 1: the orb at");
    assert!(entries(&game.folder.levels()).is_empty());
    assert_eq!(orbs_in_drafts(&game.restart()), [1]);
}

#[test]
fn work_that_cannot_be_kept_is_not_put_away_unasked() {
    let mut game = Harness::new().in_editor();
    let obstacle = game.folder.path().join("drafts");
    fs::write(&obstacle, "a file in the way").unwrap();
    game.dab(cell(0, 0));
    game.until_shown("Could not save a draft");
    game.click_on("pack");
    game.click_on("new");
    game.until_shown("Lose the unsaved work?");
    game.press("Escape");
    fs::remove_file(obstacle).unwrap();
    assert_eq!(orbs_in_drafts(&game.restart()), [1]);
}
