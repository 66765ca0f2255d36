//! Strokes, placement and history, with no window.

use bevy::math::DVec2;
use proptest::prelude::*;

use super::cell;
use crate::editor::Document;
use crate::editor::brush::{Brush, Tool};
use crate::editor::drafts::Draft;
use crate::editor::history::{History, Work};
use crate::editor::shaping::{self, Placement};
use crate::sim::geometry::{Field, Landing};
use crate::sim::level::{Fault, Level, Pack};
use crate::sim::piece::OrbColor;
use crate::testing::samples::{level, seeded};
use crate::text::{from_ron, to_ron};

#[derive(Clone, Debug)]
enum Edit {
    Stroke { tool: Tool, placement: Placement, color: OrbColor, mirror: bool, from: DVec2, to: DVec2 },
    Resize(Field),
    Settings { name: String, drop_every: u32, seed: Option<u64>, par: Option<u32> },
    Other(usize),
}

const OTHERS: [fn(&mut History); 9] = [
    History::add_level,
    History::copy_level,
    History::delete_level,
    History::undo,
    History::redo,
    |history| history.move_level(-1),
    |history| history.turn(1),
    |history| history.edit(shaping::flip),
    |history| history.edit(shaping::remove_marked),
];

fn point() -> impl Strategy<Value = DVec2> {
    (0.0..512.0, 0.0..512.0).prop_map(|(x, y)| DVec2::new(x, y))
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let stroke = (0..5usize, 0..3usize, 0..8usize, any::<bool>(), point(), point()).prop_map(
        |(tool, placement, color, mirror, from, to)| {
            let (tool, placement) = (Tool::ALL[tool.saturating_sub(2)], Placement::ALL[placement]);
            Edit::Stroke { tool, placement, color: OrbColor::ALL[color], mirror, from, to }
        },
    );
    let field =
        (100.0..900.0, 100.0..900.0, 16.0..64.0).prop_map(|(width, height, radius)| Field { width, height, radius });
    let settings = ("(.|[\"#/\\\\\r\n]){0,12}", 0..4u32, any::<Option<u64>>(), any::<Option<u32>>());
    let edit = prop_oneof![
        5 => stroke,
        1 => field.prop_map(Edit::Resize),
        1 => settings.prop_map(|(name, drop_every, seed, par)| Edit::Settings { name, drop_every, seed, par }),
        4 => (0..OTHERS.len()).prop_map(Edit::Other),
    ];
    prop::collection::vec(edit, 0..14)
}

fn after(edits: Vec<Edit>) -> Document {
    let mut document = Document::default();
    let history = &mut document.history;
    for edit in edits {
        match edit {
            Edit::Stroke { tool, placement, color, mirror, from, to } => {
                let mut brush = brush(placement);
                (brush.piece, brush.symmetric) = (crate::sim::piece::Piece::Plain(color), mirror);
                stroke(history, &mut brush, tool, from, to);
            }
            Edit::Resize(field) => history.edit(|level| _ = shaping::resize(level, field)),
            Edit::Settings { name, drop_every, seed, par } => {
                history.rename_pack(name.clone());
                let (landing, drop_every) = (Landing::Grid, drop_every.try_into().ok());
                history.edit(|level| *level = Level { name, landing, drop_every, seed, par, ..level.clone() });
            }
            Edit::Other(which) => OTHERS[which](history),
        }
    }
    document
}

fn brush(placement: Placement) -> Brush {
    let mut brush = Brush::default();
    brush.placement = placement;
    brush
}

fn stroke(history: &mut History, brush: &mut Brush, tool: Tool, from: DVec2, to: DVec2) {
    brush.press(history, tool, from);
    brush.drag(history, to);
    brush.lift(history);
}

fn blank() -> History {
    Document::default().history
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn undoing_everything_restores_the_start_and_redoing_as_much_restores_the_end(edits in edits()) {
        let mut history = after(edits).history;
        let (end, mut steps) = (history.work().clone(), 0);
        while history.can_undo() {
            history.undo();
            steps += 1;
        }
        prop_assert_eq!(history.work().to_pack(), blank().work().to_pack());
        (0..steps).for_each(|_| history.redo());
        prop_assert_eq!(history.work().to_pack(), end.to_pack());
    }

    #[test]
    fn writing_a_pack_and_reading_it_back_changes_nothing(edits in edits()) {
        let pack = after(edits).history.work().to_pack();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, pack.to_native()).unwrap();
        prop_assert_eq!(Pack::load_draft(file.path()).unwrap().unchecked(), pack);
    }

    #[test]
    fn a_draft_brings_back_the_same_work_at_the_same_level(edits in edits()) {
        let document = after(edits);
        let back = from_ron::<Draft>(to_ron(&Draft::of(&document), 4).as_bytes()).unwrap().into_document();
        prop_assert_eq!(back.history.work(), document.history.work());
        prop_assert_eq!(back.history.index(), document.history.index());
    }

    #[test]
    fn orbs_placed_against_neighbours_never_float_or_overlap(points in prop::collection::vec(point(), 1..20)) {
        let (mut history, mut brush) = (blank(), brush(Placement::Neighbour));
        points.into_iter().for_each(|point| brush.press(&mut history, Tool::Paint, point));
        let faults = history.level().faults();
        prop_assert!(faults.iter().all(|fault| matches!(fault, Fault::TooLow(_))), "{faults:?}");
    }
}

#[test]
fn a_quick_drag_fills_every_cell_on_its_way_and_is_one_step() {
    let mut history = blank();
    stroke(&mut history, &mut Brush::default(), Tool::Paint, cell(0, 0), cell(0, 7));
    assert_eq!(history.level().centres(), (0..8).map(|column| cell(0, column)).collect::<Vec<_>>());
    history.undo();
    assert!(history.level().orbs.is_empty() && !history.can_undo());
}

#[test]
fn a_stroke_that_changes_nothing_leaves_redo_alone() {
    let mut history = blank();
    stroke(&mut history, &mut Brush::default(), Tool::Paint, cell(0, 0), cell(0, 0));
    history.undo();
    stroke(&mut history, &mut Brush::default(), Tool::Erase, cell(0, 0), cell(3, 3));
    assert!(history.can_redo() && !history.can_undo());
}

#[test]
fn free_placement_puts_the_orb_where_it_is_asked_but_between_the_walls() {
    let (mut history, mut brush) = (blank(), brush(Placement::Free));
    brush.press(&mut history, Tool::Paint, DVec2::new(200.3, 99.8));
    brush.press(&mut history, Tool::Paint, DVec2::new(510.0, 3.0));
    assert!(history.level().centres().contains(&DVec2::new(200.0, 100.0)));
    assert!(history.level().centres().contains(&DVec2::new(480.0, 32.0)));
}

#[test]
fn the_mirror_paints_both_sides_and_the_middle_once() {
    let (mut history, mut brush) = (blank(), Brush::default());
    brush.symmetric = true;
    brush.press(&mut history, Tool::Paint, cell(0, 1));
    brush.press(&mut history, Tool::Paint, cell(1, 3));
    assert_eq!(history.level().centres(), [cell(0, 1), cell(0, 6), cell(1, 3)]);
    brush.press(&mut history, Tool::Erase, cell(0, 6));
    assert_eq!(history.level().centres(), [cell(1, 3)]);
}

#[test]
fn a_moved_orb_keeps_its_colour_and_never_lands_on_another() {
    let mut history = History::new(Work::of(Pack {
        name: String::new(),
        levels: vec![level("ORB 32 32 blue; ORB 96 32 red")],
        ..Pack::default()
    }));
    stroke(&mut history, &mut Brush::default(), Tool::Move, cell(0, 0), cell(0, 1));
    assert!(!history.can_undo());
    stroke(&mut history, &mut Brush::default(), Tool::Move, cell(0, 0), cell(1, 1));
    assert_eq!(
        (history.level().orbs[1].at, history.level().orbs[1].piece.color().unwrap()),
        (cell(1, 1), OrbColor::Blue)
    );
}

#[test]
fn flipped_and_resized_orbs_are_still_written_as_rows() {
    let mut level = level(r#"(version: 1, levels: [(name: "A", rows: ["R G . . . . . .", "B . . . . . ."])])"#);
    shaping::flip(&mut level);
    shaping::resize(&mut level, Field { radius: 28.44, ..Field::default() }).unwrap();
    let expected = r#"(
    version: 3,
    name: "Tidy",
    levels: [
        (
            name: "A",
            radius: 28.44,
            rows: [
                ". . . . . . G R .",
                " . . . . . . B .",
            ],
        ),
    ],
)
"#;
    assert_eq!(Pack { name: "Tidy".into(), levels: vec![level], ..Pack::default() }.to_native(), expected);
}

#[test]
fn a_field_that_the_game_cannot_play_is_refused() {
    let mut level = Level::default();
    for radius in [0.0, -3.0, 400.0, f64::NAN, f64::INFINITY] {
        assert!(shaping::resize(&mut level, Field { radius, ..Field::default() }).is_err());
    }
    assert_eq!(level, Level::default());
}

#[test]
fn levels_are_added_copied_reordered_and_deleted_and_undo_shows_where() {
    let mut history = blank();
    let names = |history: &History| history.work().levels.iter().map(|level| level.name.clone()).collect::<Vec<_>>();
    history.delete_level();
    history.add_level();
    history.copy_level();
    history.move_level(-1);
    assert_eq!(names(&history), ["Level 1", "Level 2 copy", "Level 2"]);
    history.delete_level();
    assert_eq!(names(&history), ["Level 1", "Level 2"]);
    history.select(0);
    history.undo();
    assert_eq!(history.level().name, "Level 2 copy");
}
