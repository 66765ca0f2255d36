//! `inspect`, `saves` and `skin`.

use std::fs;

use serde_json::{Value, json};

use crate::program::{fixture, orbfall};

#[test]
fn inspect_shows_the_header_the_orb_in_flight_and_the_thumbnail() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("out.png");
    let shown = orbfall(&[
        &"inspect",
        &fixture("formats/save-1.OrbfallSaved"),
        &"--json",
        &"--thumbnail",
        &picture,
        &"--size",
        &"64",
    ])
    .json();
    let header = json!({
        "game": "Orbfall",
        "save": "In mid-air",
        "level": "classic-utf8",
        "comments": "Score 0 · 2 shots · 1:23",
        "guid": "{43FEC845-78F8-4C0E-8465-B1BC7DE29086}",
    });
    assert_eq!(shown["header"], header);
    assert!(shown["board"]["flying"]["x"].is_f64() && shown["board"]["angle"] == -60.0);
    assert_eq!(image::image_dimensions(picture).unwrap(), (64, 64));
}

#[test]
fn another_games_save_shows_its_header_and_its_jpeg_from_after_the_data() {
    let mut jpeg = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(20, 10).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    let mut bytes = [
        &b"RGMH\x01\0\0\0\x28\x20\0\0\x05\0\0\0\0\0\0\0"[..],
        &(jpeg.get_ref().len() as u32).to_le_bytes(),
        &[7; 16],
        b"H\0i\0\0\0junk",
    ]
    .concat();
    bytes.resize(8232, 0);
    let folder = tempfile::tempdir().unwrap();
    let (save, picture) = (folder.path().join("other.sav"), folder.path().join("out.png"));
    fs::write(&save, [&bytes, &b"data!"[..], jpeg.get_ref()].concat()).unwrap();

    let shown = orbfall(&[&"inspect", &save, &"--json", &"--thumbnail", &picture]).json();
    assert_eq!(
        (&shown["header"]["game"], &shown["header"]["save"], &shown["board"]),
        (&json!("Hi"), &json!(""), &Value::Null)
    );
    assert_eq!(image::image_dimensions(picture).unwrap(), (20, 10));
    #[cfg(feature = "window")]
    orbfall(&[&save]).assert_refused(&["another game, Hi"]);
    fs::File::options().write(true).open(&save).unwrap().set_len((16 << 20) + 1).unwrap();
    orbfall(&[&"inspect", &save]).assert_refused(&["16 MiB"]);
}

#[test]
fn saves_lists_good_and_bad_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    fs::copy(fixture("formats/save-1.OrbfallSaved"), folder.path().join("saves/001.OrbfallSaved")).unwrap();
    fs::write(folder.path().join("saves/002.OrbfallSaved"), "RGMH").unwrap();
    let listing = orbfall(&[&"saves", &"--data-dir", &folder.path()]).stdout;
    let lines: Vec<_> = listing.lines().collect();
    assert!(
        lines.len() == 2 && lines[0].contains("In mid-air\tclassic-utf8") && lines[1].contains("cut short"),
        "{listing}"
    );
}

#[test]
fn a_new_skin_passes_its_check_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let skin = folder.path().join("Zoë's #1");
    assert_eq!(orbfall(&[&"skin", &"new", &skin]).status, 0);
    let report = orbfall(&[&"skin", &"check", &skin]).stdout;
    assert!(
        report.contains("Zoë's #1")
            && report.contains("27 effects")
            && report.contains("a strip of 256 px")
            && !report.contains("built-in"),
        "{report}"
    );
    orbfall(&[&"skin", &"new", &skin]).assert_refused(&["not empty"]);
    orbfall(&[&"skin", &"check", &fixture("cases/sheets/bad-shape.png")]).assert_refused(&["300 x 200"]);
}

#[test]
fn skin_check_gives_what_was_taken_for_what_as_json() {
    let output = orbfall(&[&"skin", &"check", &fixture("cases/sheets/rainbow-seven.png"), &"--json"]).stdout;
    let orbs = &serde_json::from_str::<serde_json::Value>(&output).unwrap()["orbs"];
    let orange = serde_json::json!({"color": "orange", "from": "sheet", "file": "rainbow-seven.png", "frames": [[64, 0, 64, 64]]});
    assert_eq!((&orbs[7], orbs[6]["from"].as_str()), (&orange, Some("recolored")));
}

#[test]
fn a_board_with_two_cannons_reports_the_second() {
    let partner = |save| orbfall(&[&"inspect", &fixture(save), &"--json"]).json()["board"]["partner"].take();
    let second = partner("formats/save-3-co-op.OrbfallSaved");
    assert_eq!(
        (second["angle"].as_f64(), &second["loaded"], &second["next"]),
        (Some(0.0), &json!("red"), &json!("yellow"))
    );
    assert_eq!(partner("formats/save-1.OrbfallSaved"), Value::Null);
}
