//! The list of levels, and where notices go.

use crate::app::harness::Harness;
use crate::runtime::layout::Layout;
use crate::runtime::messages::Notice;
use crate::text::verbatim;

#[test]
fn every_level_shows_its_standing_which_is_remembered_and_the_loop_then_sleeps() {
    let game = Harness::new();
    let path = game.folder.path().join("three.ron");
    let text = r#"(version: 1, levels: [
        (name: "Easy", par: 2, rows: ["...RR..."]),
        (name: "Hopeless", field: (512, 128), drop_every: 1, rows: ["RGBYRGBY"]),
        (name: "Low", orbs: [(99, 500, "red")]),
    ])"#;
    std::fs::write(&path, text).unwrap();
    let mut game = game.editing(&path);
    game.click_on("pack");
    for words in ["Winnable in 1 shot", "Par 2 · casual bot wins", "Solution not found", "Cannot be played"] {
        game.until_shown(words);
    }
    game.click_on("level/2");
    assert_eq!(game.edited().name, "Hopeless");
    game.settle();
    game.press("Escape");
    game.click_on("pack");
    assert!(game.wording().contains("casual bot wins") && !game.wording().contains("Being checked"));
}

#[test]
fn notices_keep_clear_of_the_field_at_every_size() {
    let mut game = Harness::new().in_editor();
    for (width, height) in [(240.0, 320.0), (400.0, 760.0), (1280.0, 800.0)] {
        game.resize(width, height, 1.0);
        (1..=3).for_each(|number| game.send(Notice::new(verbatim(format!("Notice {number} goes on. ").repeat(12)))));
        game.frames(2);
        let layout = game.world().resource::<Layout>();
        let field = layout.in_units(layout.stages[0].area);
        let notices = game.controls().all.iter().filter(|placed| placed.control.key.starts_with("notice/"));
        let clear = notices.filter(|placed| !placed.area.is_empty() && field.intersect(placed.area).is_empty());
        assert_eq!(clear.count(), 3, "at {width}x{height}");
    }
}
