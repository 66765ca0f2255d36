//! Levels made of pictures.

use image::{Rgba, RgbaImage};

use super::cell;
use crate::app::harness::Harness;
use crate::editor::mosaic::level_of;
use crate::editor::state::Editor;
use crate::runtime::messages::PictureDropped;
use crate::sim::piece::{OrbColor, Piece};

const COLORS: [[u8; 3]; 8] = [
    [230, 30, 40],
    [250, 220, 40],
    [40, 190, 60],
    [40, 80, 230],
    [30, 200, 200],
    [160, 60, 210],
    [240; 3],
    [250, 140, 30],
];
const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const CLEAR: Rgba<u8> = Rgba([0; 4]);

#[test]
fn each_part_of_a_picture_gets_the_nearest_colour() {
    let picture = RgbaImage::from_fn(64, 32, |x, _| if x < 32 { RED } else { Rgba([0, 160, 0, 255]) });
    let level = level_of(&picture, COLORS).unwrap();
    for orb in level.orbs.iter().filter(|orb| orb.at.x != 256.0) {
        assert_eq!(orb.piece, Piece::Plain(if orb.at.x < 256.0 { OrbColor::Red } else { OrbColor::Green }));
    }
    assert_eq!(level.orbs.len(), 5 * 16 + 4 * 15);
}

#[test]
fn a_picture_of_any_shape_hangs_from_the_ceiling_with_no_faults() {
    let islands = RgbaImage::from_fn(50, 50, |x, y| if x / 10 % 2 == 0 && y / 10 % 2 == 0 { RED } else { CLEAR });
    let solid = [(1, 1), (900, 1), (1, 900)].map(|(width, height)| RgbaImage::from_pixel(width, height, RED));
    for picture in solid.iter().chain([&islands]) {
        assert_eq!(level_of(picture, COLORS).unwrap().faults(), []);
    }
    assert!(
        level_of(&RgbaImage::from_pixel(4, 4, CLEAR), COLORS)
            .is_err_and(|cause| cause.to_string().contains("transparent"))
    );
}

#[test]
fn a_dropped_picture_is_a_new_level_and_a_damaged_one_is_a_notice() {
    let mut game = Harness::new().in_editor();
    game.dab(cell(0, 0));
    let [good, bad] = ["heart.png", "torn.png"].map(|name| game.home.path().join(name));
    RgbaImage::from_pixel(32, 2, RED).save(&good).unwrap();
    std::fs::write(&bad, "not a picture").unwrap();
    game.send(PictureDropped(bad));
    game.until_shown("No level was made of");
    game.send(PictureDropped(good));
    game.until("the level is made", |game| game.edited().name == "heart");
    assert_eq!((game.edited().orbs.len(), game.world().resource::<Editor>().document.history.index()), (16, 1));
    game.press_with_control("z");
    assert_eq!(game.edited().centres(), [cell(0, 0)]);
}
