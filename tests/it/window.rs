//! The real game in a real window.

use image::RgbImage;
use serde_json::Value;

use crate::desk::{Desk, Window};
use crate::program::{ORBFALL, Output, fixture, orbfall, wait_for};

const FOUR_REDS: &str = "ORB 224 32 red; ORB 288 32 red; ORB 160 32 red; ORB 352 32 red";

/// Each tells a loader to look for its drivers where there are none.
const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "none.json");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");

fn count(picture: &RgbImage, is: fn([u8; 3]) -> bool) -> usize {
    picture.pixels().filter(|pixel| is(pixel.0)).count()
}

fn red([red, green, blue]: [u8; 3]) -> bool {
    red > 150 && green < 70 && blue < 70
}

/// The fill of the button that has the focus, under its sheen. A game that is being played has none.
fn shows_a_menu(picture: &RgbImage) -> bool {
    count(picture, |pixel| matches!(pixel, [40..=52, 60..=74, 128..=148])) > 300
}

fn shots(save: &Value) -> u64 {
    save["board"]["shots"].as_u64().unwrap()
}

/// From play, through the pause menu and Saved games.
pub const NAME_A_SAVE: [&str; 6] = ["Escape", "Tab", "Tab", "Tab", "Return", "Return"];

pub fn playing<'a>(desk: &'a Desk, level: &str) -> Window<'a> {
    std::fs::write(desk.home().join("level.txt"), level).unwrap();
    ready_to_fire(desk, desk.play(&[&"--unknown", &"level.txt", &"/flag:of-a-launcher"]))
}

/// A pause and its end show that the window has the keys.
fn ready_to_fire<'a>(desk: &Desk, game: Window<'a>) -> Window<'a> {
    desk.until_saved("the game to start", |save| shots(save) == 0 && save["board"]["angle"] == 0.0);
    game.keys(&["Escape"]);
    game.until_picture("the pause menu", shows_a_menu);
    game.keys(&["Return"]);
    game.until_picture("play", |picture| !shows_a_menu(picture));
    game
}

#[test]
fn a_level_is_won_with_real_keys_and_the_picture_shows_it() {
    let desk = Desk::open();
    win_and_close(&desk, playing(&desk, FOUR_REDS));
}

#[test]
fn without_vulkan_it_draws_with_opengl() {
    let desk = Desk::open();
    std::fs::write(desk.home().join("level.txt"), FOUR_REDS).unwrap();
    let game =
        desk.launch(desk.command(ORBFALL).args(["level.txt", "--window", "640x480"]).env(NO_VULKAN.0, NO_VULKAN.1));
    win_and_close(&desk, ready_to_fire(&desk, game));
}

fn win_and_close(desk: &Desk, mut game: Window) {
    let before = count(&game.picture(), red);
    assert!(before > 5_000, "six red orbs show, in {before} pixels");
    game.keys(&["Right", "space"]);
    desk.until_saved("the win", |save| save["board"]["status"] == "won" && save["board"]["score"] == 50);
    game.until_picture("the results, with no orb left", |picture| {
        shows_a_menu(picture) && count(picture, red) < before / 10
    });
    assert_eq!((game.close(), game.output()), (Some(0), String::new()));
}

#[test]
fn a_game_that_is_closed_in_mid_flight_comes_back_paused_and_lands_the_same() {
    let (desk, level) = (Desk::open(), fixture("cases/levels/classic-utf8.txt"));
    let mut game = playing(&desk, &std::fs::read_to_string(&level).unwrap());
    game.point_at(320, 20);
    (0..16).for_each(|_| game.click(5));
    game.keys(&["space", "Escape"]);
    game.until_picture("the pause menu", shows_a_menu);
    assert_eq!(game.close(), Some(0));
    let flying = desk.until_saved("the save", |_| true)["board"].clone();
    assert!(flying["flying"].is_object() && flying["angle"] == 80.0, "{flying}");

    let game = desk.play(&[]);
    game.until_picture("the pause menu", shows_a_menu);
    game.keys(&["Escape"]);
    let landed = desk.until_saved("the landing", |save| save["board"]["flying"].is_null());
    assert_eq!(landed["board"], orbfall(&[&"simulate", &level, &"--shots", &"80", &"--json"]).json());
}

fn is_turned(save: &Value) -> bool {
    save["board"]["angle"].as_f64().unwrap() < 0.0
}

/// Turning the cannon is no checkpoint, so only a suspend can have saved it.
fn turn_without_a_checkpoint(game: &Window) {
    let before = game.picture();
    game.keys(&["Left"]);
    game.until_picture("the cannon to turn", |picture| *picture != before);
}

#[test]
fn closing_and_each_signal_save_from_a_sleeping_loop() {
    for signal in [None, Some(libc::SIGINT), Some(libc::SIGTERM), Some(libc::SIGHUP)] {
        let desk = Desk::open();
        let mut game = playing(&desk, "ORB 32 32 red");
        turn_without_a_checkpoint(&game);
        let status = match signal {
            Some(signal) => {
                game.process.signal(signal);
                game.process.status()
            }
            None => game.close(),
        };
        let save = desk.until_saved("the save", |_| true);
        assert!(status == Some(0) && is_turned(&save), "{signal:?} gave {status:?} and {}", save["board"]);
    }
}

#[test]
fn minimising_saves_and_pauses() {
    let desk = Desk::open();
    let game = playing(&desk, "ORB 32 32 red");
    turn_without_a_checkpoint(&game);
    desk.run("xdotool", &["windowminimize", &game.id]);
    desk.until_saved("the save", is_turned);
    desk.run("wmctrl", &["-ia", &game.id]);
    game.until_picture("the pause menu", shows_a_menu);
}

#[test]
fn full_screen_goes_on_and_off() {
    let desk = Desk::open();
    let game = playing(&desk, "ORB 32 32 red");
    for size in [(1400, 1000), (640, 480)] {
        game.keys(&["F11"]);
        wait_for("the size to change", || (game.picture().dimensions() == size).then_some(()));
    }
}

#[test]
fn with_no_graphics_adapter_the_game_gives_one_message() {
    let desk = Desk::open();
    let failed = Output::of(desk.command(ORBFALL).envs([NO_VULKAN, NO_OPENGL]));
    assert_eq!(failed.stderr.lines().count(), 1, "{}", failed.stderr);
    failed.assert_refused(&["no graphics adapter"]);
}

#[test]
fn a_name_is_copied_and_pasted_with_real_keys() {
    let desk = Desk::open();
    let game = playing(&desk, "ORB 32 32 red");
    game.keys(&NAME_A_SAVE);
    game.keys(&["a", "b", "ctrl+a", "ctrl+c", "End", "ctrl+v", "Return"]);
    let slot = desk.data_folder().join("saves/001.OrbfallSaved");
    wait_for("the save", || slot.exists().then_some(()));
    assert_eq!(orbfall(&[&"inspect", &slot, &"--json"]).json()["header"]["save"], "abab");
}

#[test]
fn a_maximised_window_comes_back_maximised_and_a_stale_wayland_display_is_passed_over() {
    let desk = Desk::open();
    let start = || desk.launch(desk.command(ORBFALL).env("WAYLAND_DISPLAY", "gone"));
    let maximise = |game: &Window, change: &str| {
        desk.run("wmctrl", &["-ir", &game.id, "-b", &format!("{change},maximized_vert,maximized_horz")])
    };
    let mut game = start();
    maximise(&game, "add");
    game.until_picture("it is maximised", |picture| picture.width() == 1400);
    assert_eq!(game.close(), Some(0));
    let game = start();
    game.until_picture("it is maximised again", |picture| picture.width() == 1400);
    maximise(&game, "remove");
    game.until_picture("it has its old size", |picture| picture.width() == 1100);
}

#[test]
fn a_file_size_limit_does_not_kill_the_game_and_a_signal_says_what_is_not_saved() {
    let desk = Desk::open();
    let limited = r#"ulimit -f 8 && exec "$0" --window 640x480 --level 1"#;
    let mut game = desk.launch(desk.command("sh").args(["-c", limited, ORBFALL]));
    game.process.signal(libc::SIGTERM);
    assert_eq!(game.process.status(), Some(1));
    assert!(
        game.output().contains("not everything is saved. Could not save the game: File too large"),
        "{}",
        game.output()
    );
}

fn size_of(game: &Window, wanted: (u32, u32)) {
    game.until_picture(&format!("a size of {wanted:?}"), |picture| picture.dimensions() == wanted);
}

fn write_in_data_folder(desk: &Desk, name: &str, text: &str) {
    std::fs::create_dir_all(desk.data_folder()).unwrap();
    std::fs::write(desk.data_folder().join(name), text).unwrap();
}

#[test]
fn the_first_window_and_one_that_is_remembered_fit_the_screen() {
    let desk = Desk::open();
    let mut game = desk.launch(desk.command(ORBFALL).env("WINIT_X11_SCALE_FACTOR", "2"));
    size_of(&game, (1232, 880));
    assert_eq!(game.close(), Some(0));
    for (remembered, fitted) in
        [("(2400, 600), position: Some((3000, 40))", (1232, 600)), ("(1300, 900), position: None", (1300, 900))]
    {
        write_in_data_folder(&desk, "settings.ron", &format!("(window: Some((size: {remembered})))"));
        let game = desk.launch(&mut desk.command(ORBFALL));
        size_of(&game, fitted);
        wait_for("it to be on the screen", || {
            let left: u32 = desk.run("wmctrl", &["-lG"]).split_whitespace().nth(2)?.parse().ok()?;
            (left + fitted.0 <= 1400).then_some(())
        });
    }
}

#[test]
fn a_start_in_full_screen_keeps_the_size_to_go_back_to() {
    let desk = Desk::open();
    write_in_data_folder(
        &desk,
        "settings.ron",
        "(full_screen: true, window: Some((size: (700, 500), position: None)))",
    );
    let game = desk.launch(&mut desk.command(ORBFALL));
    size_of(&game, (1400, 1000));
    game.keys(&["F11"]);
    size_of(&game, (700, 500));
}

fn crash_reports(desk: &Desk) -> Vec<std::path::PathBuf> {
    let files = std::fs::read_dir(desk.data_folder().join("crash-reports")).unwrap().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().is_some()).collect()
}

#[test]
fn a_panic_at_the_start_leaves_a_report_with_its_place_and_the_next_start_speaks_of_it() {
    let desk = Desk::open();
    // The window library panics over this.
    let failed = Output::of(desk.command(ORBFALL).env("WINIT_X11_SCALE_FACTOR", "huge"));
    let [path] = &crash_reports(&desk)[..] else { panic!("{}", failed.stderr) };
    let (report, is_unseen) = (std::fs::read_to_string(path).unwrap(), || path.with_file_name("unseen").exists());
    assert!(failed.status == 1 && failed.stderr.contains(path.to_str().unwrap()), "{}", failed.stderr);
    assert!(!failed.stderr.contains("driver") && is_unseen(), "{}", failed.stderr);
    assert!(report.contains("Place: winit-") && report.contains("Backtrace: \n  0x"), "{report}");
    assert!(!report.contains(desk.home().to_str().unwrap()), "{report}");
    let _game = desk.play(&[]);
    wait_for("the player to be told", || (!is_unseen()).then_some(()));
}

#[test]
fn after_a_start_that_died_in_vulkan_the_next_draws_with_opengl() {
    let desk = Desk::open();
    write_in_data_folder(&desk, "graphics.txt", "trying Vulkan\n");
    for interface in ["backend: Gl", "backend: Vulkan"] {
        let mut game = desk.launch(desk.command(ORBFALL).args(["--window", "640x480"]).env("RUST_LOG", "orbfall=info"));
        assert!(game.close() == Some(0) && game.output().contains(interface), "{}", game.output());
    }
    let reports = crash_reports(&desk);
    assert!(reports.len() == 1 && std::fs::read_to_string(&reports[0]).unwrap().contains("It was trying Vulkan."));
    assert!(!desk.data_folder().join("graphics.txt").exists());
}
