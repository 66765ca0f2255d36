//! Pieces, mirrors, the limit and the queue in the editor.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::cell;
use crate::app::harness::Harness;
use crate::editor::drafts::Draft;
use crate::editor::review::Review;
use crate::editor::shaping;
use crate::runtime::navigation::Screen;
use crate::sim::geometry::Mirror;
use crate::sim::level::Pack;
use crate::sim::piece::{OrbColor, Piece};
use crate::testing::samples::{fairground, fixture, piece_level};

fn mirror([x1, y1, x2, y2]: [f64; 4]) -> Mirror {
    Mirror { from: DVec2::new(x1, y1), to: DVec2::new(x2, y2) }
}

#[test]
fn every_piece_is_placed_moved_erased_saved_and_test_played() {
    let mut game = Harness::new().in_editor();
    let pieces: Vec<_> = [Piece::Star(OrbColor::Red)].into_iter().chain(Piece::COLORLESS).collect();
    for (column, piece) in pieces.iter().enumerate() {
        game.click_on(piece.kind());
        game.dab(cell(0, column));
    }
    let placed = |game: &Harness| game.edited().orbs.iter().map(|orb| orb.piece).collect::<Vec<_>>();
    assert_eq!(placed(&game), pieces);
    game.click_on("move");
    game.drag_on_field(MouseButton::Left, cell(0, 7), cell(1, 0));
    game.drag_on_field(MouseButton::Right, cell(0, 5), cell(0, 6));
    assert_eq!((placed(&game).len(), game.edited().orbs[5].at, placed(&game)[5]), (6, cell(1, 0), Piece::Pivot));

    game.click_on("save");
    assert_eq!(Pack::load(&game.folder.levels().join("my-levels.ron")).unwrap().levels, [(*game.edited()).clone()]);
    game.until("the solver wins it", |game| game.world().resource::<Review>().suggested_par().is_some());
    game.click_on("test-play");
    game.until("the test play begins", |game| game.screen() == Screen::Playing);
    assert_eq!(game.game().board().placed().collect::<Vec<_>>(), game.edited().orbs);
}

#[test]
fn mirrors_are_drawn_moved_and_erased_by_mouse_and_by_keys() {
    let mut game = Harness::new().in_editor();
    let at = |x: f64, y: f64| DVec2::new(x, y);
    game.click_on("mirror");
    game.drag_on_field(MouseButton::Left, at(66.0, 190.0), at(190.0, 258.0));
    game.dab(at(400.0, 320.0));
    assert_eq!(game.edited().mirrors, [mirror([64.0, 192.0, 192.0, 256.0]), mirror([400.0, 320.0, 400.0, 320.0])]);
    game.click_on("move");
    game.drag_on_field(MouseButton::Left, at(128.0, 224.0), at(160.0, 224.0));
    game.drag_on_field(MouseButton::Left, at(224.0, 256.0), at(224.0, 320.0));
    game.drag_on_field(MouseButton::Right, at(400.0, 320.0), at(402.0, 320.0));
    assert_eq!(game.edited().mirrors, [mirror([96.0, 192.0, 224.0, 320.0])]);
    for key in ["L", "Enter", "Left", "Left", "Enter"] {
        game.press(key);
    }
    let drawn = game.edited().mirrors[1];
    assert_eq!(drawn.from - drawn.to, at(128.0, 0.0));
    game.press_with_control("z");
    assert_eq!(game.edited().mirrors.len(), 1);
}

#[test]
fn a_queue_and_a_limit_take_each_others_place() {
    let mut game = Harness::new().in_editor();
    game.choose("level");
    let mut set = |key: &str, text: &str| {
        game.choose(key);
        game.type_text(text);
        game.press("Enter");
        (game.edited().shot_limit.map(u32::from), game.edited().queue.len())
    };
    assert_eq!(set("shot-limit", "7"), (Some(7), 0));
    assert_eq!(set("queue", "rgb"), (None, 3));
    assert_eq!(set("queue", "r@"), (None, 3));
    assert_eq!(set("shot-limit", "2"), (Some(2), 0));
    for key in ["queue/red", "queue/nova", "queue/stone", "queue/erase", "queue/prism"] {
        game.click_on(key);
    }
    assert_eq!((game.edited().shot_limit, &*crate::sim::level::queue_text(&game.edited().queue)), (None, "R N ?"));
}

#[test]
fn a_flip_turns_wheels_round_and_takes_the_mirrors_with_it() {
    let mut level = piece_level(r#"mirrors: [(10, 300, 90, 340)], rows: ["R@......"]"#);
    shaping::flip(&mut level);
    assert_eq!((level.orbs[1].piece, level.mirrors[0]), (Piece::WheelLeft, mirror([502.0, 300.0, 422.0, 340.0])));
}

#[test]
fn a_pack_is_read_back_as_it_was_written() {
    let out_of_order = piece_level(r#"queue: "R", orbs: [(160, 32, "pivot"), (96, 32, "red"), (32, 32, "wheel")]"#);
    for mut level in (0..20).map(fairground).chain([out_of_order]) {
        let turners =
            |level: &crate::Level| level.orbs.iter().filter(|orb| orb.piece.turns()).copied().collect::<Vec<_>>();
        let before = turners(&level);
        level.put_in_written_order();
        assert_eq!(turners(&level), before);
        let pack = Pack { name: "Mine".into(), levels: vec![level], ..Pack::default() };
        assert_eq!(Pack::parse(pack.to_native().as_bytes(), "").unwrap(), pack);
    }
    assert!(Pack::load(&fixture("formats/pack-1.ron")).unwrap().to_native().contains("version: 3"));
}

#[test]
fn a_draft_of_version_2_opens() {
    let level = &Draft::read(&fixture("formats/editor-draft-2.ron")).unwrap().levels[0];
    assert_eq!(
        level.orbs.iter().map(|orb| orb.piece).collect::<Vec<_>>(),
        [Piece::WheelLeft, Piece::Star(OrbColor::Teal)]
    );
    assert_eq!((level.mirrors.len(), level.queue.len(), level.tip.as_deref()), (1, 2, Some("Wait for it.")));
}
