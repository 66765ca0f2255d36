use super::*;
use crate::editor::brush::Brush;
use crate::formats::files::entries;
use crate::formats::skin::SkinSource;
use crate::runtime::messages::SkinChosen;
use crate::sim::campaign::Campaign;
use crate::sim::geometry::Field;

#[test]
fn a_world_of_the_voyage_opens_as_a_copy_and_is_shared_with_the_skin_on_screen() {
    let mut game = Harness::new().in_editor();
    game.send(SkinChosen(SkinSource::BuiltIn("orchard")));
    game.until("it shows", |game| game.world().resource::<crate::view::SkinInUse>().shown == "orchard");
    for key in ["pack", "open", "study/2", "pack", "share"] {
        game.click_on(key);
        game.flush();
    }
    game.until_shown("Ready to share");
    assert_eq!(game.edited().name, Campaign::Voyage.worlds()[1].levels[0].name);
    let (_home, friend) = crate::testing::samples::data_folder();
    let installed = crate::formats::bundle::install(&entries(&game.folder.shared())[0], &friend).unwrap();
    assert_eq!(crate::sim::level::Pack::load(&installed.packs[0]).unwrap().about.skin.unwrap(), "orchard");
}

#[test]
fn twins_lie_either_side_of_the_middle_of_a_field_that_the_grid_does_not_fill() {
    let level = Level { field: Field { radius: 20.0, ..Field::default() }, ..Level::default() };
    let mut brush = Brush::default();
    brush.symmetric = true;
    let spots: Vec<_> =
        brush.points(&level, DVec2::new(62.0, 20.0)).map(|point| brush.target(&level, point).x).collect();
    assert_eq!(spots, [60.0, level.field.width - 60.0]);
}
