use std::fs;

use image::Rgba;

use super::*;
use crate::testing::samples::fixture;

fn sheet(name: &str) -> OrbSheet {
    Skin::load(&SkinSource::find(&fixture("cases/sheets").join(name))).unwrap().orbs.unwrap()
}

fn faults(path: &Path) -> String {
    Skin::load(&SkinSource::find(path)).err().expect("a fault").to_string()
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
    let keyed = sheet("classic-keyed.bmp");
    assert!(keyed == sheet("classic-palette.png") && keyed == sheet("classic-padded.png"));
    assert_eq!(keyed.sizes, [64, 32, 16, 8]);
    let red = keyed.cells[0][0].as_ref().unwrap();
    assert_eq!(
        (red[(32, 32)][3], red[(12, 32)]),
        (0, Rgba([255, 0, 0, 255])),
        "black is transparent, so red is a ring"
    );
    assert!(keyed.cells[OrbColor::Orange.number()].iter().all(Option::is_none));
}

#[test]
fn padding_of_any_shape_leaves_a_mip_sheet_a_mip_sheet() {
    let classic = picture::decode_keyed(&fs::read(fixture("cases/sheets/classic-keyed.bmp")).unwrap()).unwrap();
    for (width, height) in [(1024, 128), (1024, 1024), (449, 121), (2048, 512)] {
        let mut padded = RgbaImage::new(width, height);
        image::imageops::replace(&mut padded, &classic, 0, 0);
        assert_eq!(OrbSheet::cut(&padded).unwrap().sizes, [64, 32, 16, 8], "{width} x {height}");
    }
}

#[test]
fn a_strip_keeps_its_black_outlines_and_gets_smaller_sizes() {
    let strip = sheet("strip-100.png");
    assert_eq!(strip.sizes, [100, 50, 25, 12, 8]);
    assert!(strip.cells.iter().flatten().all(Option::is_some));
    assert_eq!(strip.cells[0][0].as_ref().unwrap()[(50, 3)], Rgba([0, 0, 0, 255]));
}

#[test]
fn scaling_leaves_no_dark_fringe_and_nothing_of_the_next_cell() {
    let disc = |x: u32, y: u32| (f64::from(x % 90) - 44.5).hypot(f64::from(y) - 44.5) < 45.0;
    let strip = RgbaImage::from_fn(7 * 90, 90, |x, y| {
        Rgba(if !disc(x, y) {
            [0; 4]
        } else if x < 90 {
            [255; 4]
        } else {
            [0, 0, 255, 255]
        })
    });
    for cell in OrbSheet::cut(&strip).unwrap().cells[0].iter().flatten() {
        for (x, y, pixel) in cell.enumerate_pixels() {
            let beside_visible = [(x + 1, y), (x, y + 1), (x, y)]
                .iter()
                .any(|&(x, y)| cell.get_pixel_checked(x, y).is_some_and(|other| other[3] > 0));
            assert!(
                !beside_visible || pixel.0[..3].iter().all(|&channel| channel >= 250),
                "{pixel:?} at {x}, {y} of {}",
                cell.width()
            );
        }
    }
}

#[test]
fn a_bad_image_gets_its_file_and_its_cause() {
    let shape = faults(&fixture("cases/sheets/bad-shape.png"));
    assert!(["bad-shape.png", "300 x 200", "mip sheet", "strip"].iter().all(|words| shape.contains(words)), "{shape}");
    assert!(faults(&fixture("cases/sheets/bad-half-written.png")).contains("half written"));

    let folder = tempfile::tempdir().unwrap();
    RgbaImage::new(8193, 1).save(folder.path().join("wide.png")).unwrap();
    assert!(faults(&folder.path().join("wide.png")).contains("8,192"));
    fs::File::create(folder.path().join("heavy.png")).unwrap().set_len((32 << 20) + 1).unwrap();
    assert!(faults(&folder.path().join("heavy.png")).contains("32 MiB"));
}

#[test]
fn a_folder_reports_all_of_its_faults_and_reads_nothing_outside_it() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("skin");
    fs::create_dir(&folder).unwrap();
    fs::copy(fixture("cases/sheets/strip-100.png"), home.path().join("outside.png")).unwrap();
    fs::write(folder.join("pop.ogg"), &ASSETS.get_file("skins/observatory/pop.ogg").unwrap().contents()[..900])
        .unwrap();
    fs::write(folder.join(MANIFEST), r#"(orbs: "..\\outside.png", cannon: "gone.png", sounds: { pop: "pop.ogg" })"#)
        .unwrap();
    let found = faults(&folder);
    assert!(
        ["leaves the skin's folder", "gone.png", "pop.ogg: the sound is cut short"]
            .iter()
            .all(|words| found.contains(words)),
        "{found}"
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(home.path().join("outside.png"), folder.join("link.png")).unwrap();
        fs::write(folder.join(MANIFEST), r#"(orbs: "link.png")"#).unwrap();
        assert!(faults(&folder).contains("leaves the skin's folder"));
    }
}

#[test]
fn the_built_in_skins_load_and_the_first_has_every_piece() {
    let skins = BUILT_IN.map(|name| Skin::load(&SkinSource::BuiltIn(name)).unwrap());
    assert!(skins.iter().all(|skin| skin.orbs.as_ref().unwrap().sizes == [256, 128, 64, 32, 16, 8]
        && skin.pictures.len() == Fitting::ALL.len()));
    assert_eq!((skins[0].sounds.len(), skins[0].colors.len(), skins[0].music.is_some()), (26, 8, true));
}

#[test]
fn a_version_1_skin_opens_whole() {
    let skin = Skin::load(&SkinSource::find(&fixture("formats/skin-1"))).unwrap();
    assert_eq!(
        (&*skin.name, skin.colors[&OrbColor::Red], skin.pictures.len(), skin.sounds.len()),
        ("Version one", [0xFF, 0x88, 0], 5, 1)
    );
}

#[test]
fn a_version_2_skin_opens_whole() {
    let skin = Skin::load(&SkinSource::find(&fixture("formats/skin-2"))).unwrap();
    assert!(skin.pieces.is_some() && skin.sounds.contains_key(&SoundName::Blast));
    assert!(skin.pictures.contains_key(&Fitting::Mirror) && skin.pictures.contains_key(&Fitting::Bumper));
}

#[test]
fn every_built_in_skin_has_every_piece_at_every_size() {
    for name in BUILT_IN {
        let skin = Skin::load(&SkinSource::find(Path::new(name))).unwrap();
        let pieces = skin.pieces.unwrap();
        assert!(pieces.sizes.contains(&16) && pieces.cells.iter().flatten().all(Option::is_some), "{name}");
        assert!(skin.pictures.contains_key(&Fitting::Mirror) && skin.pictures.contains_key(&Fitting::Bumper));
    }
}
