//! The editor in a real window.

use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};

use crate::desk::{Desk, Window};
use crate::program::{ORBFALL, orbfall, wait_for};

fn edit<'a>(desk: &'a Desk, file: &Path) -> Window<'a> {
    desk.launch(desk.command(ORBFALL).arg("edit").arg(file))
}

/// The share of the picture, in thousandths, that is the red of an orb.
fn redness(picture: &RgbImage) -> usize {
    let red = picture.pixels().filter(|Rgb([red, green, blue])| *red > 150 && *green < 70 && *blue < 80).count();
    1000 * red / picture.pixels().len()
}

/// Paints in the top row, at these shares of the window's width.
fn paint(window: &Window, shares: &[f32]) {
    for share in shares {
        let before = window.picture();
        window.point_at((share * before.width() as f32) as u32, before.height() / 12);
        window.click(1);
        window.until_picture("another red orb", |picture| redness(picture) >= redness(&before) + 2);
    }
}

/// The palette's orbs are the one red thing in an empty editor.
fn until_ready(window: &Window) {
    window.until_picture("the palette", |picture| {
        picture.pixels().any(|Rgb([red, green, blue])| *red > 180 && *green < 50 && *blue < 70)
    });
}

fn orbs_checked(file: &Path) -> Option<u64> {
    wait_for("the file to be saved", || file.exists().then_some(()));
    orbfall(&[&"check", &file, &"--json"]).json()["levels"][0]["orbs"].as_u64()
}

#[test]
fn a_level_is_painted_tried_saved_and_passes_the_check() {
    let desk = Desk::open();
    let file = desk.home().join("moon.ron");
    let mut window = edit(&desk, &file);
    until_ready(&window);
    paint(&window, &[0.1, 0.18]);

    // In play the field is in the middle of the window, and the cannon holds a red orb.
    let is_loaded = |picture: &RgbImage| {
        let (width, height) = picture.dimensions();
        redness(&image::imageops::crop_imm(picture, 0, height * 7 / 8, width, height / 8).to_image()) > 10
    };
    window.keys(&["p"]);
    window.until_picture("the test play", is_loaded);
    window.keys(&["Escape"]);
    window.until_picture("the editor again", |picture| !is_loaded(picture));

    window.keys(&["ctrl+s"]);
    assert_eq!(orbs_checked(&file), Some(2));
    assert_eq!((window.close(), window.output()), (Some(0), String::new()));
    assert!(!desk.data_folder().join("saves/autosave.OrbfallSaved").exists());
}

#[test]
fn work_survives_a_kill_and_is_offered_at_the_next_start() {
    let desk = Desk::open();
    let file = desk.home().join("moon.ron");
    let mut window = edit(&desk, &file);
    until_ready(&window);
    paint(&window, &[0.1]);
    wait_for("a draft", || {
        let mut files = fs::read_dir(desk.data_folder().join("drafts")).ok()?.flatten();
        files.find(|file| file.path().extension().is_some_and(|extension| extension == "ron"))
    });
    window.process.signal(libc::SIGKILL);
    window.process.status();
    wait_for("the window to go", || desk.windows().is_empty().then_some(()));
    desk.run("xdotool", &["mousemove", "0", "0"]);

    let window = edit(&desk, &file);
    window.keys(&["Return"]);
    window.until_picture("the orb", |picture| redness(picture) >= 2);
    window.keys(&["ctrl+s"]);
    assert_eq!(orbs_checked(&file), Some(1));
}

#[test]
fn a_file_that_cannot_be_read_gets_one_message_and_no_window() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("broken.txt");
    fs::write(&file, "ORB 32 32 mauve;").unwrap();
    let output = orbfall(&[&"edit", &file]);
    assert_eq!(output.stderr.lines().count(), 1);
    output.assert_refused(&["broken.txt", "line 1", "mauve"]);
    orbfall(&[&"edit", &folder.path()]).assert_refused(&["directory"]);
}
