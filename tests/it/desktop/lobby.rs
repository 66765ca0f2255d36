//! Lobbies that start the real game through the real launcher.

#[path = "../../../examples/lobby.rs"]
#[expect(dead_code, reason = "the test calls `play` in place of `main`")]
mod example;

use std::io::{BufRead, BufReader, Write};
use std::net::UdpSocket;
use std::os::unix::net::UnixListener;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Installed, LAUNCHER, red_level};
use crate::desk::{Desk, Window};
use crate::program::{Output, wait_at_most, wait_for};

/// A match runs by the clock, and its rounds take a while.
const A_WHOLE_MATCH: Duration = Duration::from_secs(300);

struct Lobby<'a> {
    game: Window<'a>,
    reports: Receiver<Value>,
}

impl<'a> Lobby<'a> {
    fn start(desk: &'a Desk, order: Value) -> Self {
        let launch = Uuid::new_v4();
        let listener = UnixListener::bind(desk.home().join(format!("orbfall-{launch}.sock"))).unwrap();
        let (sender, reports) = mpsc::channel();
        thread::spawn(move || {
            let mut game = listener.accept().unwrap().0;
            writeln!(game, "{order}").unwrap();
            let mut lines = BufReader::new(game).lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let mut launcher = desk.command(LAUNCHER);
        launcher.arg(format!("/dplay_ipc_guid:{:X}", launch.braced())).args(["/table:4", "--window", "320x320"]);
        Self { game: desk.open_window(&mut launcher), reports }
    }

    #[track_caller]
    fn hear(&self) -> Value {
        wait_for("a report", || self.reports.try_recv().ok())
    }
}

/// Two games on one data folder, in a match. The host's window has lost the focus to the guest's before it begins.
fn start_match(desk: &Desk) -> [Lobby<'_>; 2] {
    let address = UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let lobbies = ["host", "join"].map(|role| Lobby::start(desk, json!({"player": role, role: address})));
    lobbies.iter().for_each(|lobby| assert_eq!(lobby.hear(), json!({"event": "started"})));
    lobbies
}

#[test]
fn the_example_lobby_finds_the_game_from_its_record_and_hears_it_won() {
    // The example reads its environment, so it runs in a second copy of this test, on the private desktop.
    if let Ok(settings) = env::var("EXAMPLE_LOBBY_SETTINGS") {
        return example::play(&settings).unwrap();
    }
    let (desk, installed) = (Desk::open(), Installed::both_in("Zoë's games"));
    assert_eq!(Output::of(desk.command(installed.game()).arg("register")).status, 0);
    let mut example = desk.command(env::current_exe().unwrap());
    example.args(["the_example_lobby_finds_the_game", "--nocapture"]);
    let mut game =
        desk.launch(example.env("EXAMPLE_LOBBY_SETTINGS", json!({"file": red_level(desk.home(), 2)}).to_string()));

    wait_for("the game to be won", || {
        game.keys(&["space"]);
        game.output().contains(r#"{"event":"finished","status":"won","score":"#).then_some(())
    });
    assert_eq!(game.close(), Some(0), "{}", game.output());
    assert_eq!(game.output().matches(r#"{"event":"started"}"#).count(), 1);
}

#[test]
fn two_lobbies_games_play_a_whole_match_and_report_opposite_results() {
    let desk = Desk::open();
    let lobbies = start_match(&desk);
    let mut results = [None, None];
    // The host gets no key at all. The guest fires without aiming, which only shortens the rounds.
    wait_at_most(A_WHOLE_MATCH, "both results", || {
        lobbies[1].game.keys(&["space"]);
        for (lobby, result) in lobbies.iter().zip(&mut results) {
            *result = result.take().or(lobby.reports.try_recv().ok());
        }
        (!results.contains(&None)).then_some(())
    });
    let mut results = results.map(Option::unwrap);
    results.sort_by_key(|result| result["status"].to_string());
    for (result, status) in results.iter().zip(["lost", "won"]) {
        assert!(result["event"] == "finished" && result["status"] == status && result["score"].is_u64(), "{result}");
    }
}

#[test]
fn a_match_keeps_its_window_from_a_file_and_a_player_who_quits_is_reported_to_both_lobbies() {
    let desk = Desk::open();
    let [host, mut guest] = start_match(&desk);
    let mut third = desk.play(&[&red_level(desk.home(), 2)]);
    assert_eq!(third.close(), Some(0));

    guest.game.process.signal(libc::SIGTERM);
    assert_eq!(guest.game.process.status(), Some(0));
    assert_eq!(guest.hear()["status"], "playing");
    assert_eq!(host.hear(), json!({"event": "finished", "status": "won", "score": 0}));
}

#[test]
fn a_game_whose_lobby_is_absent_closes_at_once() {
    let desk = Desk::open();
    let mut game = desk.play(&[&format!("/DPLAY_IPC_GUID:{}", Uuid::new_v4().braced())]);
    assert_eq!((game.close(), game.output()), (Some(0), String::new()));
}
