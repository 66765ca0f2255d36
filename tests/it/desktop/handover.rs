//! A file opened while the game is already running.

use std::fs;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use super::{make_save, orbs};
use crate::desk::{Desk, Process, Window};
use crate::program::{ORBFALL, Output, orbfall, wait_for};

fn own_socket(desk: &Desk) -> PathBuf {
    let folder = desk.home().join(format!("orbfall-{}", desk.home().metadata().unwrap().uid()));
    fs::read_dir(folder).unwrap().next().unwrap().unwrap().path()
}

/// Only a game that has been played is worth keeping. This one has one orb more than it has had shots.
fn played(desk: &Desk, shots: usize) -> Window<'_> {
    let game = crate::window::playing(desk, &format!("ORB 32 32 {shots}"));
    for shot in 1..=shots {
        game.keys(&["space"]);
        desk.until_saved("the shot has landed", |save| orbs(save) == 1 + shot && save["board"]["flying"].is_null());
    }
    game
}

/// The number of orbs in each game that was kept for later.
fn kept(desk: &Desk) -> Vec<usize> {
    let files = fs::read_dir(desk.data_folder().join("saves/recent")).into_iter().flatten();
    let saves = files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "OrbfallSaved");
    saves.map(|path| orbs(&orbfall(&[&"inspect", &path, &"--json"]).json())).collect()
}

#[test]
fn a_save_goes_to_the_running_game_which_keeps_its_own_first() {
    let desk = Desk::open();
    make_save(&desk, "Zoë's \"best\".OrbfallSaved");
    let mut game = played(&desk, 1);
    let socket = own_socket(&desk);
    assert_eq!(
        [&*socket, socket.parent().unwrap()].map(|path| path.metadata().unwrap().mode() & 0o777),
        [0o600, 0o700]
    );
    let _silent = UnixStream::connect(&socket).unwrap();
    UnixStream::connect(&socket).unwrap().write_all(b"\xff rubbish\n").unwrap();

    desk.run("xdotool", &["windowminimize", "--sync", &game.id]);

    // The file is named from another folder, and the data folder by another, long name.
    let other_name = desk.home().join("long ".repeat(40));
    symlink(desk.data_folder(), &other_name).unwrap();
    let mut second = desk.command(ORBFALL);
    second.current_dir(desk.home().join(".local")).arg("../Zoë's \"best\".OrbfallSaved").arg("--data-dir");
    assert_eq!(Output::of(second.arg(other_name)).status, 0);

    desk.until_saved("the save is open", |save| orbs(save) == 3);
    assert_eq!(desk.windows().len(), 1);
    let id = u64::from_str_radix(game.id.trim_start_matches("0x"), 16).unwrap().to_string();
    wait_for("the game to come to the front", || {
        (desk.run("xdotool", &["getactivewindow"]).trim() == id).then_some(())
    });
    assert_eq!(game.close(), Some(0));
    assert_eq!(kept(&desk), [2]);
    assert!(!socket.exists());
}

#[test]
fn two_copies_that_start_together_after_a_crash_end_as_one_with_both_games() {
    let desk = Desk::open();
    let saves = [1, 2].map(|shots| {
        assert_eq!(played(&desk, shots).close(), Some(0));
        let path = desk.home().join(format!("{shots}.OrbfallSaved"));
        fs::rename(desk.data_folder().join("saves/autosave.OrbfallSaved"), &path).unwrap();
        fs::remove_dir_all(desk.data_folder()).unwrap();
        path
    });
    let mut crashed = desk.play(&[]);
    crashed.process.signal(libc::SIGKILL);
    crashed.process.status();

    let mut copies = saves.map(|save| Process(desk.command(ORBFALL).arg(save).spawn().unwrap()));
    let ended = wait_for("one copy to end", || copies.iter_mut().find_map(|copy| copy.0.try_wait().unwrap()));
    assert!(ended.success());
    let first = wait_for("the first game to be kept", || kept(&desk).pop());
    drop(copies);
    desk.until_saved("the other game is saved", |save| orbs(save) == 5 - first);
}

#[test]
fn a_damaged_save_is_refused_on_a_terminal_and_gets_a_window_from_the_desktop() {
    let desk = Desk::open();
    let damaged = desk.home().join("damaged.OrbfallSaved");
    fs::write(&damaged, "RGMH").unwrap();
    Output::of(desk.command(ORBFALL).arg(&damaged)).assert_refused(&["damaged.OrbfallSaved"]);

    let mut game = desk.play(&[&"--from-desktop", &damaged]);
    // The message is the one thing on the menu that goes away by itself.
    let with_message = game.until_picture("the message", has_notice);
    game.until_picture("the message to go", |picture| !has_notice(picture) && *picture != with_message);
    assert_eq!(Output::of(desk.command(ORBFALL).arg("--from-desktop").arg(&damaged)).status, 0);
    game.until_picture("the message in the running game", has_notice);
    assert_eq!(game.close(), Some(0));
    assert_eq!(fs::read(damaged).unwrap(), b"RGMH");
}

/// A notice has a long brass edge at the top of the window.
fn has_notice(picture: &image::RgbImage) -> bool {
    let is_brass = |x, y| matches!(picture.get_pixel(x, y).0, [red, _, blue] if red > blue.saturating_add(30));
    (0..16).any(|y| (160..480).all(|x| is_brass(x, y)))
}
