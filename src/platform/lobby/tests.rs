//! The whole game, against a lobby on a real socket.

use std::io::{BufRead, BufReader, Write};
use std::net::UdpSocket;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::{Value, json};

use super::attend;
use crate::app::harness::Harness;
use crate::formats::settings::Settings;
use crate::formats::store::profile::Profile;
use crate::network::{Admission, Meet, Room};
use crate::runtime::navigation::Screen;
use crate::runtime::player_name::GuestName;
use crate::sim::game::Game;
use crate::sim::origin::Origin;

/// The first shot straight up wins.
const ONE_SHOT: &str = "ORB 224 32 red;\nORB 288 32 red;\n";

fn socket(game: &Harness) -> PathBuf {
    game.home.path().join("lobby.sock")
}

struct FakeLobby {
    stream: UnixStream,
    reports: Receiver<Value>,
}

impl FakeLobby {
    /// The lobby is always late: it listens only once the game is waiting.
    fn meet(game: &mut Harness) -> Self {
        let address = socket(game);
        attend(&mut game.app, address.clone(), None);
        game.until_shown("Waiting for the lobby");
        let (listener, mut caller) = (UnixListener::bind(address).unwrap(), None);
        listener.set_nonblocking(true).unwrap();
        game.until("the game calls", |_| caller.insert(listener.accept()).is_ok());
        let stream = caller.unwrap().unwrap().0;
        stream.set_nonblocking(false).unwrap();
        let (lines, (sender, reports)) = (BufReader::new(stream.try_clone().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        Self { stream, reports }
    }

    fn setup(game: &mut Harness, setup: Value) -> Self {
        let lobby = Self::meet(game);
        writeln!(&lobby.stream, "{setup}").unwrap();
        lobby
    }

    fn started(game: &mut Harness, setup: Value) -> Self {
        let lobby = Self::setup(game, setup);
        assert_eq!(lobby.hear(game), json!({"event": "started"}));
        lobby
    }

    fn hear(&self, game: &mut Harness) -> Value {
        let mut heard = None;
        game.until("the lobby hears something", |_| {
            heard = self.reports.try_recv().ok();
            heard.is_some()
        });
        heard.unwrap()
    }

    #[track_caller]
    fn hears_error(&self, game: &mut Harness, words: &str) {
        let report = self.hear(game);
        assert!(report["event"] == "error" && report["message"].as_str().unwrap().contains(words), "{report}");
    }
}

fn one_shot_level(game: &Harness) -> PathBuf {
    let path = game.home.path().join("one shot.txt");
    std::fs::write(&path, ONE_SHOT).unwrap();
    path
}

#[test]
fn the_lobbys_game_is_played_under_the_lobbys_name_and_its_result_is_reported() {
    let mut game = Harness::new();
    let setup = json!({"player": " Zoë ", "file": one_shot_level(&game), "seed": 77, "table": 4});
    let lobby = FakeLobby::started(&mut game, setup);
    game.until("play begins", |game| game.screen() == Screen::Playing);
    game.press("Space");

    let report = lobby.hear(&mut game);
    assert_eq!(report, json!({"event": "finished", "status": "won", "score": game.game().board().tally.score}));
    assert_eq!((game.game().session.seed, &*game.world().resource::<GuestName>().0), (77, "Zoë"));
    assert_ne!(game.world().resource::<Settings>().player_name, "Zoë");
}

#[test]
fn an_empty_setup_resumes_the_unfinished_game_or_else_begins_the_campaign() {
    for (mut game, index) in [(Harness::playing(Game::classic(4, None)), 4), (Harness::new(), 0)] {
        FakeLobby::started(&mut game, json!({}));
        assert_eq!(game.game().session.origin, Origin::Classic { index });
    }
}

#[test]
fn a_game_without_the_focus_starts_and_reports_when_it_is_closed() {
    let mut game = Harness::new();
    game.focus(false);
    let lobby = FakeLobby::started(&mut game, json!({"level": 3}));
    assert_eq!(game.game().session.origin, Origin::Classic { index: 2 });
    game.quit();
    assert_eq!(
        lobby.reports.recv_timeout(crate::testing::deadline::Deadline::LIMIT).unwrap(),
        json!({"event": "finished", "status": "playing", "score": 0})
    );
}

#[test]
fn an_undo_is_still_the_lobbys_game_but_another_level_is_not() {
    let mut game = Harness::new();
    let lobby = FakeLobby::started(&mut game, json!({"level": 30}));
    game.until("play begins", |game| game.screen() == Screen::Playing);
    game.press("Space");
    game.until("the shot is fired", |game| game.game().session.moves.shots() == 1);
    game.press("u");
    assert!(game.game().session.assists.undo);
    assert!(matches!(game.world().resource::<super::Lobby>().stage, super::Stage::Playing { .. }));

    game.begin(Game::classic(0, None));
    assert_eq!(lobby.hear(&mut game), json!({"event": "finished", "status": "playing", "score": 0}));
}

#[test]
fn a_setup_that_cannot_be_played_is_an_error_for_both_and_leaves_the_players_game() {
    let mut game = Harness::playing(Game::classic(4, None));
    let endless = "[".repeat(70_000);
    for (line, words) in [
        ("hello\n", "cannot be read"),
        ("[]\n", "cannot be read"),
        ("{\"level\": -1}\n", "cannot be read"),
        (&endless, "longer than 64 KiB"),
        ("{\"level\": 0}\n", "no level 0"),
        ("{\"file\": \"nowhere.ron\"}\n", "nowhere.ron"),
        ("{\"file\": \"/dev/null\"}\n", "not a level or a save"),
        ("{\"host\": \"127.0.0.1:1\", \"players\": 5}\n", "a match is for 2 to 4"),
        ("{\"host\": \"127.0.0.1:1\", \"join\": \"127.0.0.1:1\"}\n", "both to host and to join"),
    ] {
        let lobby = FakeLobby::meet(&mut game);
        (&lobby.stream).write_all(line.as_bytes()).unwrap();
        lobby.hears_error(&mut game, words);
        game.until_shown(words);
        game.until("the menu is back", |game| game.screen() == Screen::Menu);
        assert_eq!(game.game().session.origin, Origin::Classic { index: 4 });
        std::fs::remove_file(socket(&game)).unwrap();
    }
}

#[test]
fn the_wait_for_an_absent_lobby_can_be_cancelled() {
    let mut game = Harness::new();
    let address = socket(&game);
    attend(&mut game.app, address, None);
    game.until_shown("Waiting for the lobby");
    game.click_on("cancel");
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn a_silent_lobby_hears_that_the_player_gave_up_and_its_late_setup_is_ignored() {
    let mut game = Harness::new();
    let lobby = FakeLobby::meet(&mut game);
    game.press("Escape");
    lobby.hears_error(&mut game, "stopped waiting");

    game.send(super::SetupHeard(Ok(serde_json::from_value(json!({"level": 2})).unwrap())));
    game.frames(2);
    assert_eq!(game.screen(), Screen::Menu);
}

#[test]
fn a_lobby_that_leaves_before_its_setup_ends_the_wait() {
    let mut game = Harness::new();
    FakeLobby::meet(&mut game).stream.shutdown(std::net::Shutdown::Both).unwrap();
    game.until_shown("The lobby left");
    game.until("the menu is back", |game| game.screen() == Screen::Menu);
}

#[test]
fn a_lobby_that_leaves_in_mid_game_does_not_disturb_it() {
    let mut game = Harness::new();
    let setup = json!({"file": one_shot_level(&game)});
    FakeLobby::started(&mut game, setup).stream.shutdown(std::net::Shutdown::Both).unwrap();
    game.until("play begins", |game| game.screen() == Screen::Playing);
    game.press("Space");
    game.until("the results show", |game| game.screen() == Screen::Results);
    assert!(game.world().resource::<Profile>().best(&game.game().session.origin, &game.game().session.level).is_some());
}

#[test]
fn a_match_that_cannot_start_is_an_error() {
    let (mut game, taken) = (Harness::new(), UdpSocket::bind("127.0.0.1:0").unwrap());
    FakeLobby::setup(&mut game, json!({"host": taken.local_addr().unwrap()})).hears_error(&mut game, "already in use");
}

#[test]
fn a_lobbys_room_is_for_the_local_network_unless_the_lobby_admits_anyone() {
    let host = || UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (setup, expected) in [
        (json!({"host": host()}), Admission::Local),
        (json!({"host": host(), "admit": "local"}), Admission::Local),
        (json!({"host": host(), "admit": "anyone"}), Admission::Anyone),
    ] {
        let mut game = Harness::new();
        let _lobby = FakeLobby::setup(&mut game, setup);
        game.until("the room opens", |game| game.screen() == Screen::Host);
        assert!(matches!(game.world().resource::<Room>().meet, Meet::Host { admission, .. } if admission == expected));
    }
    let mut game = Harness::new();
    FakeLobby::setup(&mut game, json!({"host": host(), "admit": "all"})).hears_error(&mut game, "`local` or `anyone`");
}

#[test]
fn a_host_waits_for_as_many_players_as_the_lobby_asks_and_its_match_outlasts_a_leaver() {
    let (mut game, mut guests) = (Harness::new(), [Harness::new(), Harness::new()]);
    let address = UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let lobby = FakeLobby::setup(&mut game, json!({"host": address.port().to_string(), "players": 3}));
    game.until("the room opens", |game| game.screen() == Screen::Host);
    guests[0].send(Meet::Join(address.to_string()));
    game.until_shown("Guest");
    assert!(lobby.reports.try_recv().is_err());

    guests[1].send(Meet::Join(address.to_string()));
    assert_eq!(lobby.hear(&mut game), json!({"event": "started"}));
    assert_eq!(game.game().snapshot.boards.len(), 3);
    let [mut leaver, _stayer] = guests;
    leaver.until("the match starts", |guest| guest.screen() == Screen::Playing);
    leaver.quit();
    game.until_shown("left the match.");
    assert!(game.screen() == Screen::Playing && lobby.reports.try_recv().is_err());
}
