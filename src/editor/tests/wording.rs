//! The editor to a screen reader, and in a language that runs from right to left.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::app::harness::Harness;
use crate::runtime::language::Language;
use crate::runtime::layout::Layout;
use crate::text::Catalogue;

#[test]
fn each_control_of_the_toolbar_has_a_name_of_its_own_and_tells_its_state() {
    let mut game = Harness::new().in_editor();
    let mut names = HashSet::new();
    for placed in &game.controls().all {
        let name = placed.control.label.to_string();
        assert!(name.contains(char::is_alphabetic) && names.insert(name), "{}", placed.control.key);
    }
    let states = |game: &Harness| {
        let control = |key| &game.controls().all.iter().find(|it| it.control.key == key).unwrap().control;
        ["red", "blue", "paint", "line", "placement", "symmetry"]
            .map(|key| control(key).value.clone().unwrap_or_default().to_string())
    };
    assert_eq!(states(&game), ["Chosen", "", "Chosen", "", "Grid", "Off"]);
    for key in ["blue", "line", "placement", "symmetry"] {
        game.click_on(key);
    }
    assert_eq!(states(&game), ["", "Chosen", "", "Chosen", "Neighbour", "On"]);
}

#[test]
fn from_right_to_left_the_buttons_stay_clear_of_the_field_and_the_palette_keeps_its_order() {
    let mut game = Harness::new().in_editor();
    game.world_mut().insert_resource(Language(Catalogue::new("ar".parse().unwrap(), []).into()));
    for (width, height) in [(1280.0, 800.0), (400.0, 900.0), (240.0, 320.0)] {
        game.resize(width, height, 1.0);
        let layout = game.world().resource::<Layout>();
        let (window, field) = (Rect::from_corners(Vec2::ZERO, layout.units()), layout.in_units(layout.stages[0].area));
        for area in game.controls().all.iter().map(|placed| placed.area) {
            assert!(window.union(area) == window && field.intersect(area).is_empty(), "{area:?} at {width}x{height}");
        }
        let left_of = |key| game.controls().all.iter().find(|it| it.control.key == key).unwrap().area.min.x;
        assert!(left_of("red") < left_of("blue") && left_of("paint") > left_of("line"), "at {width}x{height}");
    }
}
