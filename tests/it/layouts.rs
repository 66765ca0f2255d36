//! Real keyboard layouts and the real clipboard.

use std::process::Stdio;

use crate::desk::{Desk, Process};
use crate::program::wait_for;
use crate::window::playing;

/// X11's numbers for the keys that an American keyboard has at these places.
const W: &str = "25";
const COMMA: &str = "59";
const SHIFT: &str = "50";
const CONTROL_A: &str = "37+38";
const CONTROL_X: &str = "37+53";
const CONTROL_V: &str = "37+55";

#[test]
fn bindings_and_the_clipboard_work_on_a_hebrew_layout() {
    let desk = Desk::open();
    let settings = desk.data_folder().join("settings.ron");
    std::fs::create_dir_all(desk.data_folder()).unwrap();
    std::fs::write(&settings, r#"(version: 1, bindings: (keyboard: {"Fire": ["W"], "AimLeft": [","]}))"#).unwrap();
    // The server takes up the layout of xdotool's keyboard at its first press.
    desk.run("xdotool", &["key", SHIFT]);
    desk.run("setxkbmap", &["il"]);
    let mut game = playing(&desk, "ORB 224 32 red; ORB 288 32 blue; ORB 160 32 green");
    desk.run("xdotool", &["keydown", SHIFT, "key", COMMA, "keyup", SHIFT, "key", W]);
    desk.until_saved("a shot to the left", |save| {
        save["board"]["shots"] == 1 && save["board"]["angle"].as_f64().is_some_and(|angle| angle < 0.0)
    });

    std::fs::write(desk.home().join("copied"), format!("ירח\nמלא {}\n", "x".repeat(500))).unwrap();
    let mut xclip = desk.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).arg(desk.home().join("copied")).stderr(Stdio::null());
    let _owner = Process(xclip.spawn().expect("xclip is installed"));
    let clipboard = || desk.run("xclip", &["-out", "-selection", "clipboard"]);
    wait_for("the text to be copied", || clipboard().contains('\n').then_some(()));
    game.keys(&crate::window::NAME_A_SAVE);
    game.keys(&[CONTROL_V, CONTROL_A, CONTROL_X]);
    let cut = wait_for("the text to be cut", || Some(clipboard()).filter(|it| !it.is_empty() && !it.contains('\n')));
    assert_eq!(cut, format!("ירח מלא {}", "x".repeat(56)));
    assert_eq!(game.close(), Some(0));
}
