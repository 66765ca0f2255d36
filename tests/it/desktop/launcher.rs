//! `orbfall-launcher`, with the real game and with a shell in its place.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use super::{Installed, LAUNCHER};
use crate::desk::Process;
use crate::program::{Output, isolated};

fn with_shell_as_game() -> Installed {
    let installed = Installed::launcher_in("my games");
    symlink("/bin/sh", installed.game()).unwrap();
    installed
}

fn script(installed: &Installed, text: &str) -> Command {
    let mut command = isolated(installed.launcher(), &installed.folder);
    command.args(["-c", text, "orbfall"]);
    command
}

#[test]
fn every_argument_arrives_unchanged() {
    let arguments: [&[u8]; 8] = [b"", b"two words", b"\"'", b"\xff\xfe", b"--help", b"$HOME *", b"a\nb\\", b""];
    let installed = with_shell_as_game();
    let output = script(&installed, r#"printf '%s\0' "$@""#).args(arguments.map(OsStr::from_bytes)).output().unwrap();
    assert_eq!(output.stdout, [arguments.join(&0), vec![0]].concat());
}

#[test]
fn the_games_status_is_the_launchers() {
    let installed = with_shell_as_game();
    for (text, status) in [("exit 0", 0), ("exit 42", 42), ("kill -KILL $$", 137)] {
        assert_eq!(Output::of(&mut script(&installed, text)).status, status);
    }
}

#[test]
fn a_request_to_end_is_passed_on_and_the_game_is_waited_for() {
    let installed = with_shell_as_game();
    for (signal, status) in [(libc::SIGTERM, 3), (libc::SIGINT, 4), (libc::SIGHUP, 5)] {
        let text = "trap 'exit 3' TERM; trap 'exit 4' INT; trap 'exit 5' HUP; echo ready; while :; do :; done";
        let mut launcher = Process(script(&installed, text).stdout(Stdio::piped()).spawn().unwrap());
        BufReader::new(launcher.0.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        launcher.signal(signal);
        assert_eq!(launcher.status(), Some(status));
    }
}

#[test]
fn a_link_to_the_launcher_finds_the_game_beside_the_real_one() {
    let (installed, elsewhere) = (Installed::both_in("my games"), tempfile::tempdir().unwrap());
    let link = elsewhere.path().join("play");
    symlink(installed.launcher(), &link).unwrap();
    let output = Output::of(isolated(link, elsewhere.path()).arg("--version"));
    assert_eq!((output.status, output.stdout.trim()), (0, concat!("orbfall ", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn a_missing_game_or_one_that_cannot_run_is_named() {
    let installed = Installed::launcher_in("my games");
    let run = || Output::of(&mut isolated(installed.launcher(), &installed.folder));
    run().assert_refused(&["missing", "my games/orbfall"]);
    std::fs::write(installed.game(), "").unwrap();
    run().assert_refused(&["cannot start", "my games/orbfall"]);
}

#[test]
fn the_launcher_is_a_small_part_of_the_games_size() {
    let size = |program| std::fs::metadata(program).unwrap().len();
    assert!(size(LAUNCHER) < size(crate::program::ORBFALL) / 10);
}
