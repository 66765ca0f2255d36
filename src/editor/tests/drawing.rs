//! Lines and arcs.

use bevy::math::DVec2;
use bevy::prelude::*;
use proptest::prelude::*;

use super::cell;
use crate::app::harness::Harness;
use crate::editor::figure::Figure;
use crate::editor::state::Editor;
use crate::runtime::navigation::Screen;
use crate::sim::geometry::Field;
use crate::testing::samples::seeded;

fn previewed(game: &Harness) -> Vec<DVec2> {
    game.world().resource::<Editor>().brush.preview(&game.edited()).iter().map(|orb| orb.at).collect()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn each_orb_of_a_figure_is_in_the_field_and_touches_the_one_before(
        ends in prop::array::uniform4(32.0..480.0f64),
        bulge in -400.0..400.0f64,
        on_grid in any::<bool>(),
    ) {
        let (field, from, to) = (Field::default(), DVec2::new(ends[0], ends[1]), DVec2::new(ends[2], ends[3]));
        let centres = Figure { from, to, bulge, on_grid }.centres(field);
        let touching = field.overlap_distance()..=field.touch_distance();
        prop_assert!(!centres.is_empty() && centres.iter().all(|&centre| field.contains(centre)));
        prop_assert!(centres.windows(2).all(|pair| touching.contains(&pair[0].distance(pair[1]))), "{centres:?}");
    }
}

#[test]
fn an_arc_is_previewed_as_it_is_bent_and_is_one_step() {
    let mut game = Harness::new().in_editor();
    game.click_on("arc");
    game.drag_on_field(MouseButton::Left, cell(0, 1), cell(0, 6));
    game.point_on_field(DVec2::new(256.0, 200.0));
    let preview = previewed(&game);
    assert!(game.edited().orbs.is_empty() && preview.iter().any(|centre| centre.y > 180.0));
    game.click(MouseButton::Left);
    let level = game.edited();
    assert!(level.orbs.len() == preview.len() && level.centres().iter().all(|centre| preview.contains(centre)));
    assert_eq!(level.faults(), []);
    game.click_on("undo");
    assert!(game.edited().orbs.is_empty());
}

#[test]
fn keys_draw_a_line_and_escape_drops_one_that_is_unfinished() {
    let mut game = Harness::new().in_editor();
    for key in ["d", "Enter", "Right", "Right", "Enter", "Enter", "Down"] {
        game.press(key);
    }
    assert_eq!(previewed(&game), [cell(1, 2)]);
    game.press("Escape");
    assert_eq!((game.screen(), previewed(&game).len()), (Screen::Editor, 0));
    assert_eq!(game.edited().centres(), [cell(0, 0), cell(0, 1), cell(0, 2)]);
}
