//! Comments typed in a pack stay where they were typed.

use std::fs;

use tempfile::tempdir;

use super::cell;
use crate::app::harness::Harness;
use crate::editor::Document;
use crate::editor::comments::Comments;
use crate::editor::drafts::Draft;
use crate::editor::history::History;
use crate::sim::level::Pack;
use crate::testing::samples::fixture;

const TYPED: [&str; 6] = [
    "// Candy pack. Keep this line.\n(\n",
    "name: \"Typed\", // shown on the map\n",
    "// 1: teaches the match\n        (\n            name: \"First\",",
    "B B\", // leave the gap!\n",
    "# 2: not touched in the editor\n        (\n            name: \"Second\",",
    "// (name: \"Parked idea\", rows: [\"T T T T . . . .\"]),\n    ],",
];

fn commented() -> String {
    fs::read_to_string(fixture("cases/levels/commented.ron")).unwrap()
}

fn saved_after(text: &str, change: impl FnOnce(&mut History)) -> String {
    let folder = tempdir().unwrap();
    let path = folder.path().join("pack.ron");
    fs::write(&path, text).unwrap();
    let mut document = Document::open(&path).unwrap();
    change(&mut document.history);
    document.save(folder.path(), false).unwrap();
    assert_eq!(Pack::load(&path).unwrap(), document.history.work().to_pack());
    fs::read_to_string(path).unwrap()
}

fn missing_from(text: &str) -> Vec<&'static str> {
    TYPED.into_iter().filter(|typed| !text.contains(typed)).collect()
}

#[test]
fn every_comment_outlives_an_edit_a_recovered_draft_and_a_save() {
    let game = Harness::new();
    let path = game.folder.path().join("commented.ron");
    fs::write(&path, commented()).unwrap();
    let mut game = game.editing(&path);
    game.dab(cell(0, 4));
    let mut game = game.restart().editing(&path);
    game.click_on("restore/*");
    game.press_with_control("s");
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("R R Y Y R . B B") && missing_from(&saved).is_empty(), "{saved}");
}

#[test]
fn comments_go_with_their_level_and_a_second_save_changes_nothing() {
    let saved = saved_after(&commented(), |history| {
        history.move_level(1);
        history.select(0);
        history.copy_level();
    });
    assert!(saved.find("Second copy") < saved.find("First") && missing_from(&saved).is_empty(), "{saved}");
    assert_eq!(saved_after(&saved, |_| ()), saved);
}

#[test]
fn a_deleted_level_takes_its_comments_and_undo_brings_them_back() {
    assert_eq!(missing_from(&saved_after(&commented(), History::delete_level)), TYPED[2..4]);
    let saved = saved_after(&commented(), |history| {
        history.delete_level();
        history.undo();
    });
    assert!(missing_from(&saved).is_empty(), "{saved}");
}

#[test]
fn a_comment_follows_its_orb_and_stays_in_the_level_when_its_field_goes() {
    let text = r#"Pack(version: 1, levels: [( /* a /* nested */ one */
        name: "A // B \" # C",
        landing: Free, // the default
        orbs: [
            (40, 32, "red"),
            (200.0, 32, "blue"), # the blue one
        ],
    )]) // done
    // the end"#;
    let saved = saved_after(text, |history| history.edit(|level| _ = level.orbs.remove(0)));
    let expected = [
        "( /* a /* nested */ one */\n",
        "\"blue\"), # the blue one\n",
        "// the default\n        ),",
        ") // done\n// the end\n",
    ];
    assert!(expected.iter().all(|part| saved.contains(part)), "{saved}");
    assert_eq!(saved.matches("// B").count(), 1);
}

#[test]
fn a_text_that_is_cut_off_anywhere_never_puts_more_than_comments_into_a_pack() {
    let (text, pack) = (commented() + "/* é\n */", Pack::parse(commented().as_bytes(), "").unwrap());
    for end in 0..=text.len() {
        let written = Comments::read(&text.as_bytes()[..end]).put_into(&pack.to_native());
        assert_eq!(Pack::parse(written.as_bytes(), "").as_ref(), Ok(&pack), "{written}");
    }
}

#[test]
fn a_draft_of_version_3_opens() {
    let document = Draft::read(&fixture("formats/editor-draft-3.ron")).unwrap().into_document();
    let work = document.history.work();
    let written = work.comments.put_into(&work.to_pack().to_native());
    assert!(written.starts_with("// Mine.\n(") && written.contains("par: 4, # generous\n"), "{written}");
}
