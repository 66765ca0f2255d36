use std::fs;

use super::cell;
use crate::app::harness::Harness;
use crate::editor::drafts::Draft;
use crate::runtime::navigation::Screen;
use crate::sim::level::{Level, Pack};
use crate::testing::samples::fixture;

fn ids(level: &Level) -> Vec<&str> {
    level.charms.iter().map(|charm| &*charm.id).collect()
}

fn editing_trinkets() -> (Harness, std::path::PathBuf) {
    let game = Harness::new();
    let path = game.folder.path().join("trinkets.ron");
    fs::copy(fixture("formats/pack-3.ron"), &path).unwrap();
    (game.editing(&path), path)
}

#[test]
fn a_level_is_given_charms_in_an_order_and_the_packs_own_are_saved_with_their_comments() {
    let (mut game, path) = editing_trinkets();
    for key in ["level", "charms", "offer/daub", "offer/rainbow-bank", "raise/3", "remove/1"] {
        game.click_on(key);
    }
    assert_eq!(ids(&game.edited()), ["rainbow-bank", "echo"]);
    game.press_with_control("s");
    game.until_shown("Saved");
    let pack = Pack::load(&path).unwrap();
    assert_eq!((ids(&pack.levels[0]), pack.charms.len()), (vec!["rainbow-bank", "echo"], 2));
    assert!(fs::read_to_string(path).unwrap().contains("// It goes first.\n        (id: \"awl\""));
}

#[test]
fn a_charm_that_is_edited_outside_reaches_the_test_play_and_unsaved_orbs_stay() {
    let (mut game, path) = editing_trinkets();
    game.dab(cell(0, 1));
    game.click_on("test-play");
    game.until("it is played", |game| game.screen() == Screen::Playing);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("Pierces(1)", "Pierces(7)")).unwrap();
    game.until_shown("up to 7 orbs");
    assert_eq!(game.game().board().orbs.len(), 9);
    game.press("Escape");
    game.press_with_control("s");
    game.until_shown("Saved");
    assert!(fs::read_to_string(&path).unwrap().contains("Pierces(7)"));
    assert_eq!(Pack::load(&path).unwrap().levels[0].orbs.len(), 9);
}

#[test]
fn a_charm_that_leaves_the_file_while_a_level_names_it_stays_in_the_pack() {
    let mut work = crate::editor::history::Work::of(Pack::load(&fixture("formats/pack-3.ron")).unwrap());
    let before = work.clone();
    work.define_charms(Vec::new());
    assert_eq!(work, before);
}

#[test]
fn a_draft_of_version_4_opens() {
    let document = Draft::read(&fixture("formats/editor-draft-4.ron")).unwrap().into_document();
    let (work, pack) = (document.history.work(), Pack::load(&fixture("formats/pack-3.ron")).unwrap());
    assert_eq!((&work.charms, &work.levels[0].charms), (&pack.charms, &pack.levels[0].charms));
    assert_eq!((&work.levels[0].queue, work.levels[0].orbs.len()), (&pack.levels[0].queue, 9));
}
