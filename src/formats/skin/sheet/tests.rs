use std::fs;
use std::path::Path;

use image::{Rgba, RgbaImage, imageops};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::looks::Look;
use super::*;
use crate::formats::skin::{Skin, SkinSource, picture};
use crate::testing::samples::fixture;

const COLORS: [[u8; 3]; 8] = [
    [200, 20, 60],
    [240, 230, 70],
    [30, 140, 50],
    [30, 60, 170],
    [60, 220, 220],
    [130, 40, 170],
    [220, 220, 225],
    [245, 140, 30],
];

fn load(path: &Path) -> OrbSheet {
    Skin::load(&SkinSource::find(path)).map_err(|faults| faults.to_string()).unwrap().orbs.unwrap()
}

fn case(name: &str) -> OrbSheet {
    load(&fixture("cases/sheets").join(name))
}

fn read(picture: RgbaImage) -> Result<OrbSheet, Phrase> {
    let mut decoded = picture::Decoded { frames: vec![picture], ..Default::default() };
    let background = picture::remove_background(&mut decoded);
    let sheet = SheetPicture { file: String::new(), frames: decoded.frames, background, milliseconds: 0, tags: vec![] };
    let mut draft = Draft::of_orbs(&sheet, None, StripOrder::Unknown)?;
    draft.complete();
    Ok(draft.finish(None))
}

fn ball(color: usize, side: u32) -> RgbaImage {
    let ([red, green, blue], radius) = (COLORS[color], side as f32 / 2.0);
    RgbaImage::from_fn(side, side, |x, y| match (x as f32 + 0.5 - radius).hypot(y as f32 + 0.5 - radius) / radius {
        1.0.. => Rgba([0; 4]),
        0.85.. => Rgba([20, 20, 30, 255]),
        _ => Rgba([red, green, blue, 255]),
    })
}

impl OrbSheet {
    fn areas(&self, color: usize) -> Vec<(u32, u32, u32, u32)> {
        let Source::Sheet(frames) = &self.reading.sources[color] else { return Vec::new() };
        frames.iter().map(|(_, area)| (*area).into()).collect()
    }

    fn sizes(&self) -> Vec<u32> {
        self.sprites[0].as_ref().unwrap().frames[0].iter().map(|(size, _)| *size).collect()
    }

    fn largest(&self, color: usize) -> &RgbaImage {
        self.sprites[color].as_ref().unwrap().largest().unwrap()
    }

    fn assert_eight_round_orbs(&self, name: &str) {
        for color in 0..8 {
            let picture = self.largest(color).clone();
            let covered =
                picture.pixels().filter(|pixel| pixel[3] > 127).count() as f32 / picture.pixels().len() as f32;
            assert!((0.64..0.86).contains(&covered), "{name}: orb {color} covers {covered}");
            let frames = vec![cutting::Frame { file: String::new(), area: Area::default(), picture }];
            let look = Look::of(&Cutout { frames, ..Cutout::default() });
            let nearest = (0..8).min_by(|&a, &b| look.distance_to(a).total_cmp(&look.distance_to(b)));
            assert_eq!(nearest, Some(color), "{name}");
        }
    }
}

#[test]
fn each_mip_threshold_holds_from_both_sides() {
    let sizes = [64, 32, 16, 8];
    let picked =
        [900.0, 48.0, 47.99, 24.0, 23.99, 12.0, 11.99, 1.0].map(|diameter| sizes[mip_for(diameter, sizes.into_iter())]);
    assert_eq!(picked, [64, 64, 32, 32, 16, 16, 8, 8]);
}

#[test]
fn the_classic_sheet_is_the_same_keyed_paletted_or_padded() {
    let keyed = case("classic-keyed.bmp");
    assert!(["classic-palette.png", "classic-padded.png"].iter().all(|name| case(name).sprites == keyed.sprites));
    assert_eq!(keyed.sizes(), [64, 32, 16, 8]);
    let red = keyed.largest(0);
    assert_eq!(
        (red[(32, 32)][3], red[(12, 32)]),
        (0, Rgba([255, 0, 0, 255])),
        "black is transparent, so red is a ring"
    );
    assert_eq!((&keyed.sprites[7], &keyed.reading.sources[7]), (&None, &Source::BuiltIn));
}

#[test]
fn padding_of_any_shape_leaves_a_mip_sheet_a_mip_sheet() {
    let classic = SheetPicture::decode("", &fs::read(fixture("cases/sheets/classic-keyed.bmp")).unwrap()).unwrap();
    for (width, height) in [(1024, 128), (1024, 1024), (449, 121), (2048, 512)] {
        let mut padded = RgbaImage::new(width, height);
        imageops::replace(&mut padded, classic.first(), 0, 0);
        assert_eq!(
            read(padded).unwrap().reading.layout.to_string(),
            "a mip sheet at 64, 32, 16, 8 px",
            "{width} x {height}"
        );
    }
}

#[test]
fn a_strip_keeps_its_black_outlines_and_gets_smaller_sizes() {
    let strip = case("strip-100.png");
    assert_eq!((strip.sizes(), strip.largest(0)[(50, 3)]), (vec![100, 50, 25, 12, 8], Rgba([0, 0, 0, 255])));
}

#[test]
fn scaling_leaves_no_dark_fringe_and_nothing_of_the_next_cell() {
    let disc = |x: u32, y: u32| (f64::from(x % 90) - 44.5).hypot(f64::from(y) - 44.5) < 45.0;
    let color = |x: u32| if x < 90 { [255; 4] } else { [0, 0, 255, 255] };
    let strip = read(RgbaImage::from_fn(7 * 90, 90, |x, y| Rgba(if disc(x, y) { color(x) } else { [0; 4] }))).unwrap();
    for cell in strip.sprites[0].as_ref().unwrap().frames[0].iter().flat_map(|(_, cell)| cell) {
        let is_visible = |(x, y)| cell.get_pixel_checked(x, y).is_some_and(|other| other[3] > 0);
        for (x, y, pixel) in
            cell.enumerate_pixels().filter(|&(x, y, _)| [(x + 1, y), (x, y + 1), (x, y)].into_iter().any(is_visible))
        {
            assert!(pixel.0[..3].iter().all(|&channel| channel >= 250), "{pixel:?} at {x}, {y} of {}", cell.width());
        }
    }
}

#[test]
fn every_ordinary_kind_of_sheet_gives_eight_round_orbs_of_the_right_colours() {
    let all = [
        "grid-3x3.png",
        "strip.gif",
        "file-per-orb",
        "aseprite",
        "aseprite/orbs.png",
        "seven-with-gutters.png",
        "on-magenta.png",
        "on-black.jpg",
        "rainbow-seven.png",
        "pixel-16.png",
        "frames-in-columns.png",
        "one-orb.png",
        "grid.webp",
        "tagged.aseprite",
    ];
    for name in all {
        let sheet = case(name);
        sheet.assert_eight_round_orbs(name);
        assert_eq!(sheet.reading.warnings, [], "{name}");
        let made: Vec<usize> = (0..8).filter(|&color| sheet.reading.sources[color] == Source::Recolored).collect();
        let expected = match name {
            "seven-with-gutters.png" => vec![7],
            "rainbow-seven.png" => vec![6],
            "one-orb.png" => (1..8).collect(),
            _ => vec![],
        };
        assert_eq!(made, expected, "{name}");
    }
    assert_eq!(case("grid-3x3.png").areas(4), [(64, 64, 64, 64)]);
    assert_eq!(case("frames-in-columns.png").areas(1), [0, 32, 64, 96].map(|y| (32, y, 32, 32)));
    assert!(case("aseprite").reading.layout.to_string().contains("orbs.json"));
    assert!(case("roomy-cells.png").reading.warnings[0].to_string().contains("70%"));
}

#[test]
fn a_coloured_background_leaves_no_fringe() {
    let sheet = case("on-magenta.png");
    let is_magenta = |pixel: &&Rgba<u8>| pixel[3] > 32 && pixel[0] > 100 && pixel[2] > 100 && pixel[1] < 60;
    assert_eq!([1, 2, 4].map(|color| sheet.largest(color).pixels().filter(is_magenta).count()), [0; 3]);
}

#[test]
fn pixel_art_is_enlarged_by_whole_pixels() {
    let sheet = case("pixel-16.png");
    assert_eq!(sheet.sizes(), [512, 256, 128, 64, 32, 16, 8]);
    let large = sheet.largest(0);
    assert!(large.enumerate_pixels().all(|(x, y, pixel)| pixel[3] == 0 || *pixel == large[(x / 32 * 32, y / 32 * 32)]));
}

#[test]
fn any_grid_in_any_order_on_any_background_is_read_rightly() {
    let mut rng = ChaCha8Rng::seed_from_u64(17);
    let mut below = |end: u32| rng.next_u32() % end;
    for trial in 0..40 {
        let (side, across, gutter, margin) = (14 + below(60), 1 + below(6), below(3) * below(8), below(2) * below(20));
        let mut colors: Vec<usize> = (0..8).collect();
        (1..8).for_each(|last| colors.swap(last, below(last as u32 + 1) as usize));
        colors.truncate(3 + below(6) as usize);
        let background = [[0; 4], [0, 0, 0, 255], [255, 0, 255, 255], [255; 4]][below(4) as usize];
        let place = |index: u32| (margin + index % across * (side + gutter), margin + index / across * (side + gutter));
        let length = |cells: u32| 2 * margin + cells * (side + gutter) - gutter;
        let mut picture =
            RgbaImage::from_pixel(length(across), length((colors.len() as u32).div_ceil(across)), Rgba(background));
        for (index, &color) in (0..).zip(&colors) {
            imageops::overlay(&mut picture, &ball(color, side), place(index).0.into(), place(index).1.into());
        }
        let name = format!("trial {trial}: {colors:?} of {side} px, {across} across, gutter {gutter}, margin {margin}");
        let sheet = read(picture).expect(&name);
        for (index, &color) in (0..).zip(&colors) {
            assert_eq!(sheet.areas(color), [(place(index).0, place(index).1, side, side)], "{name}");
        }
    }
}

#[test]
fn a_sparkle_belongs_to_the_nearest_sprite_and_look_alikes_are_named() {
    let mut picture = RgbaImage::new(200, 130);
    for (color, x, y) in [(0, 10, 10), (3, 100, 10), (0, 140, 80)] {
        imageops::overlay(&mut picture, &ball(color, 40), x, y);
    }
    picture[(52, 12)] = Rgba([255; 4]);
    let folder = tempfile::tempdir().unwrap();
    picture.save(folder.path().join("balls.png")).unwrap();
    let sheet = load(&folder.path().join("balls.png"));
    assert!((0..8).any(|color| sheet.areas(color) == [(10, 10, 43, 40)]), "{:?}", sheet.reading);
    assert!(
        sheet
            .reading
            .warnings
            .iter()
            .map(ToString::to_string)
            .any(|it| it.starts_with("red and") && it.ends_with("look alike"))
    );
}

#[test]
fn a_packed_sheets_names_decide_and_its_turned_and_trimmed_frames_are_put_back() {
    let folder = tempfile::tempdir().unwrap();
    let upright = RgbaImage::from_fn(36, 40, |x, y| Rgba([x as u8, y as u8, 200, 255]));
    let mut picture = RgbaImage::new(90, 50);
    imageops::replace(&mut picture, &imageops::rotate90(&upright), 0, 0);
    imageops::replace(&mut picture, &ball(0, 40), 45, 0);
    picture.save(folder.path().join("packed.png")).unwrap();
    let json = r#"{"frames": [{"filename": "green_10.png", "frame": {"x": 45, "y": 0, "w": 40, "h": 40}},
        {"filename": "green_2.png", "frame": {"x": 0, "y": 0, "w": 36, "h": 40}, "rotated": true,
         "spriteSourceSize": {"x": 3, "y": 0, "w": 36, "h": 40}, "sourceSize": {"w": 40, "h": 40}}]}"#;
    fs::write(folder.path().join("packed.json"), format!("\u{FEFF}{json}")).unwrap();
    let sheet = load(&folder.path().join("packed.png"));
    assert_eq!((sheet.areas(2).len(), sheet.largest(2)[(8, 30)]), (2, upright[(5, 30)]));

    fs::write(folder.path().join("packed.json"), "{\n oops").unwrap();
    assert!(
        load(&folder.path().join("packed.png"))
            .reading
            .warnings
            .iter()
            .any(|it| it.to_string().contains("packed.json was not used"))
    );
}

#[test]
fn an_animated_pictures_frames_are_its_orbs_frames() {
    let mut bytes = Vec::new();
    let delay = image::Delay::from_numer_denom_ms(200, 1);
    let frames = [40, 36, 32].map(|side| image::Frame::from_parts(cutting::centred(ball(3, side), 40), 0, 0, delay));
    image::codecs::gif::GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
    let mut draft = Draft::of_orbs(&SheetPicture::decode("", &bytes).unwrap(), None, StripOrder::Unknown).unwrap();
    draft.complete();
    let sheet = draft.finish(None);
    assert!(
        sheet.sprites.iter().all(|it| it.as_ref().is_some_and(|it| (it.frames.len(), it.seconds_a_frame) == (3, 0.2)))
    );
}

#[test]
fn no_pattern_of_blocks_panics() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut read_some = 0;
    for _ in 0..60 {
        let [width, height, block] = [200, 130, 12].map(|end| 1 + rng.next_u32() % end);
        let pattern: Vec<u32> = (0..97).map(|_| rng.next_u32() * (rng.next_u32() % 2)).collect();
        let pixel = |x: u32, y: u32| Rgba(pattern[(x / block + 31 * (y / block)) as usize % 97].to_le_bytes());
        read_some += read(RgbaImage::from_fn(width, height, pixel)).iter().count();
    }
    assert!(read_some > 5, "{read_some}");
}

#[test]
fn a_bouncing_ball_is_one_orb_and_a_black_one_leaves_white_to_the_white() {
    let mut picture = RgbaImage::new(330, 200);
    for (x, y, side) in [(0, 5, 48), (70, 20, 40), (140, 2, 52)] {
        imageops::overlay(&mut picture, &ball(3, side), x, y);
    }
    imageops::overlay(&mut picture, &imageops::brighten(&ball(6, 48), -150), 0, 100);
    imageops::overlay(&mut picture, &ball(6, 48), 70, 100);
    let sheet = read(picture).unwrap();
    assert_eq!((sheet.areas(3).len(), sheet.areas(6)), (3, vec![(70, 100, 48, 48)]));
}

#[test]
fn sheets_as_artists_leave_them_give_their_orbs_and_nothing_else() {
    for (name, frames, warning) in [
        ("empty-frame.aseprite", [1, 1, 1, 1, 0, 0, 0, 0], None),
        ("colour-per-frame.aseprite", [1, 1, 1, 1, 0, 0, 0, 0], None),
        ("hidden-group.aseprite", [1, 1, 1, 1, 0, 0, 0, 0], None),
        ("spin.png", [6, 0, 6, 0, 6, 6, 0, 0], None),
        ("atlas-with-panels.png", [1, 1, 1, 1, 0, 1, 0, 1], Some("board_bg")),
        ("strips", [3, 3, 3, 3, 0, 0, 0, 0], None),
        ("faint", [1, 1, 1, 1, 0, 0, 0, 0], Some("glow.png")),
        ("sheet-plus-logo", [1; 8], Some("logo.png")),
    ] {
        let sheet = case(name);
        assert_eq!(std::array::from_fn(|color| sheet.areas(color).len()), frames, "{name}");
        let first = sheet.reading.warnings.first().map(ToString::to_string);
        assert_eq!(
            first.as_ref().map(|first| warning.is_some_and(|it| first.contains(it))),
            warning.map(|_| true),
            "{name}: {first:?}"
        );
        assert_eq!(sheet.reading.doubt, None, "{name}");
    }
}

#[test]
fn black_and_brown_balls_take_no_colour_from_another_and_darken_none() {
    let strip = case("strip-black-brown.png");
    assert_eq!([3, 2, 5, 0, 6, 1].map(|color| strip.areas(color)[0].0 / 32), [1, 3, 4, 5, 6, 7]);
    for sheet in [case("black-ball"), case("black-ball/black.png")] {
        for color in (0..8).filter(|&color| sheet.reading.sources[color] == Source::Recolored) {
            let Rgba([red, green, blue, _]) = picture::weighted_mean(sheet.largest(color).pixels().copied());
            assert!(red.max(green).max(blue) > 110, "{color}: {red} {green} {blue}");
        }
    }
}

#[test]
fn a_tilemap_is_named_and_a_guess_that_leaves_most_of_a_sheet_out_is_doubted() {
    let fault = Skin::load(&SkinSource::find(&fixture("cases/sheets/tilemap.aseprite"))).err().unwrap().to_string();
    assert!(fault.contains("is a tilemap") && !fault.contains("damaged"), "{fault}");
    assert!(case("columns-and-effects.png").reading.doubt.is_some());
    assert_eq!(
        picture::shown_layers([(0, 0), (1, 1), (1, 2), (1, 0), (65, 1), (1, 1)]),
        [false, false, false, true, false, true]
    );
}

#[test]
fn an_atlas_for_phaser_with_named_fruit_gives_each_its_frames_and_its_pop() {
    let (folder, mut picture) = (tempfile::tempdir().unwrap(), RgbaImage::new(250, 50));
    let names = [("cherry_1", 0), ("cherry_2", 0), ("cherry_pop_1", 6), ("lemon_1", 1), ("button_blue", 3)];
    let frames = (0..).zip(names).map(|(index, (name, color))| {
        imageops::overlay(&mut picture, &ball(color, 40), 50 * index, 0);
        serde_json::json!({"filename": name, "frame": {"x": 50 * index, "y": 0, "w": 40, "h": 40}})
    });
    fs::write(
        folder.path().join("fruit.json"),
        serde_json::json!({"textures": [{"frames": frames.collect::<Vec<_>>()}]}).to_string(),
    )
    .unwrap();
    picture.save(folder.path().join("fruit.png")).unwrap();
    let sheet = load(&folder.path().join("fruit.png"));
    assert_eq!(
        ([0, 1, 3].map(|color| sheet.areas(color).len()), sheet.sprites[0].as_ref().unwrap().pop.len()),
        ([2, 1, 0], 1)
    );
}
