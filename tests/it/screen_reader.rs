//! The real game as a screen reader meets it, on a private AT-SPI bus.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

use crate::desk::{Desk, Process, Window};
use crate::program::{ORBFALL, fixture, isolated, wait_for};

const ANNOUNCEMENTS: &str = "object:announcement";
const DESCRIPTIONS: &str = "object:property-change:accessible-description";
const FOCUS: &str = "object:state-changed:focused";

/// A session bus, which starts the accessibility bus when it is asked for and takes it along when it ends.
struct Bus {
    address: String,
    _daemon: Process,
}

impl Bus {
    fn start(desk: &Desk) -> Self {
        let mut daemon = isolated("dbus-daemon", desk.home());
        daemon.args(["--session", "--nofork", "--print-address"]).env("GSETTINGS_BACKEND", "memory");
        daemon.arg(format!("--address=unix:path={}/session-bus", desk.home().display()));
        let mut daemon =
            Process(daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("D-Bus is installed"));
        // The services that it starts write to the same pipe, so it stays open.
        let address = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { address, _daemon: daemon }
    }

    fn play<'a>(&self, desk: &'a Desk) -> Window<'a> {
        desk.launch(desk.command(ORBFALL).args(["--window", "400x540"]).env("DBUS_SESSION_BUS_ADDRESS", &self.address))
    }
}

struct Reader {
    process: Process,
    lines: Receiver<Value>,
    unread: VecDeque<Value>,
}

impl Reader {
    fn attach(desk: &Desk, bus: &Bus) -> Self {
        Self::listening_for(&[ANNOUNCEMENTS, DESCRIPTIONS, FOCUS], desk, bus)
    }

    fn listening_for(events: &[&str], desk: &Desk, bus: &Bus) -> Self {
        // Debian's own Python is the one that has its packages.
        let mut python = isolated("/usr/bin/python3", desk.home());
        python.arg(fixture("it/screen_reader.py")).args(events).env("DBUS_SESSION_BUS_ADDRESS", &bus.address);
        let mut process = Process(python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let (output, (sender, lines)) = (BufReader::new(process.0.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        Self { process, lines, unread: VecDeque::new() }
    }

    /// The oldest line of this kind that has not been taken.
    #[track_caller]
    fn next(&mut self, kind: &str) -> Value {
        let line = wait_for(&format!("the reader's next “{kind}”"), || {
            assert!(self.process.0.try_wait().unwrap().is_none(), "the reader has ended");
            self.unread.extend(self.lines.try_iter());
            self.unread.remove(self.unread.iter().position(|line| line.get(kind).is_some())?)
        });
        if kind != "answer" {
            println!("{line}");
        }
        line[kind].clone()
    }

    /// Passes over events of this kind until one has these words in it.
    #[track_caller]
    fn until(&mut self, kind: &str, words: &str) -> String {
        loop {
            if let Some(text) = self.next(kind).as_str().filter(|text| text.contains(words)) {
                return text.into();
            }
        }
    }

    #[track_caller]
    fn ask(&mut self, command: &str) -> Value {
        wait_for(command, || self.ask_once(command))
    }

    #[track_caller]
    fn ask_once(&mut self, command: &str) -> Option<Value> {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{command}").unwrap();
        Some(self.next("answer")).filter(|answer| !answer.is_null())
    }

    /// The first node of the tree that `holds`, once there is one.
    #[track_caller]
    fn find(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        wait_for(what, || self.ask("tree").as_array().unwrap().iter().find(|node| holds(node)).cloned())
    }

    #[track_caller]
    fn answer_to(&mut self, game: &Window, key: &str) -> String {
        game.keys(&[key]);
        self.until("said", "")
    }
}

fn is(node: &Value, state: &str) -> bool {
    node["states"].as_array().unwrap().contains(&state.into())
}

#[test]
fn a_reader_that_comes_to_a_sleeping_game_works_its_menus() {
    let desk = Desk::open();
    let bus = Bus::start(&desk);
    let mut game = bus.play(&desk);
    let mut reader = Reader::attach(&desk, &bus);
    let play = reader.find("the focus", |node| is(node, "focused") && node["id"] == "play");
    assert_eq!([&play["role"], &play["name"], &play["parent"]], ["push button", "Play", "Orbfall"]);
    assert!(play["description"].as_str().unwrap().contains("Level 1-1"), "{play}");
    let [x, _, width, height] = [0, 1, 2, 3].map(|index| play["area"][index].as_i64().unwrap());
    assert!((x + width / 2 - 200).abs() < 10 && height > 30, "it is in the middle of the window: {play}");
    let window = reader.find("the window", |node| node["role"] == "frame");
    assert!(window["name"] == "Orbfall" && is(&window, "active"), "{window}");
    game.keys(&["Tab"]);
    reader.until("focused", "Expedition");

    reader.ask("click more");
    reader.ask("click settings");
    reader.until("said", "Settings");
    let stepper = reader.find("a stepper", |node| node["role"] == "spin button" && node["description"] == "100%");
    assert_eq!(stepper["parent"], "Settings");
    reader.ask(&format!("focus {}", stepper["id"].as_str().unwrap()));
    reader.find("the focus on it", |node| node["id"] == stepper["id"] && is(node, "focused"));
    game.keys(&["Left"]);
    assert_ne!(reader.until("described", "%"), "100%");
    let switch = reader.find("a switch that is on", |node| node["role"] == "toggle button" && is(node, "pressed"));
    reader.ask(&format!("click {}", switch["id"].as_str().unwrap()));
    reader.find("it to be off", |node| node["id"] == switch["id"] && !is(node, "pressed"));

    reader.ask("click back");
    reader.find("the page before", |node| node["id"] == "quit");
    reader.ask("click back");
    reader.ask("click voyage");
    reader.find("the present world", |node| node["role"] == "page tab" && is(node, "selected"));
    let locked = reader.find("a locked level", |node| node["description"] == "Locked");
    reader.ask(&format!("click {}", locked["id"].as_str().unwrap()));
    reader.until("said", "Win one of the two levels before this one to open it.");

    reader.ask("click back");
    reader.ask("click play");
    reader.until("said", "Go!");
    game.keys(&["Escape"]);
    reader.until("said", "Paused");
    reader.ask("click saves");
    // A click is lost if the list comes in meanwhile, and the page is made anew.
    let dialog = wait_for("a dialog", || {
        reader.ask_once("click save");
        reader.ask("tree").as_array()?.iter().find(|node| node["role"] == "dialog" && is(node, "modal")).cloned()
    });
    game.keys(&["o", "w", "l"]);
    let field = reader.find("what was typed", |node| node["text"] == "owl");
    assert!(field["role"] == "entry" && field["parent"] == dialog["name"] && is(&field, "focused"), "{field}");
    assert_eq!((game.close(), game.output()), (Some(0), String::new()));
}

#[test]
fn the_game_speaks_only_while_a_reader_listens_though_the_bus_stays_enabled() {
    let desk = Desk::open();
    let bus = Bus::start(&desk);
    let mut magnifier = Reader::listening_for(&[FOCUS], &desk, &bus);
    let game = bus.play(&desk);
    magnifier.find("the window", |node| node["role"] == "frame");
    game.keys(&["Return"]);
    desk.until_saved("the level to start", |_| true);
    let mut is_bare = || magnifier.ask("tree").as_array().unwrap().len() == 1;
    assert!(is_bare());

    for _ in 0..2 {
        let mut reader = Reader::attach(&desk, &bus);
        reader.until("said", "");
        assert!(!is_bare());
        drop(reader);
        wait_for("the game to fall silent", || is_bare().then_some(()));
    }
}

#[test]
fn a_reader_that_takes_no_announcements_gets_them_as_descriptions() {
    let desk = Desk::open();
    let bus = Bus::start(&desk);
    let mut reader = Reader::listening_for(&[DESCRIPTIONS, FOCUS], &desk, &bus);
    let game = bus.play(&desk);
    reader.until("focused", "Play");
    game.keys(&["Return"]);
    reader.find("the start of the level", |node| {
        is(node, "focused") && node["description"].as_str().is_some_and(|words| words.contains("Go!"))
    });
    for _ in 0..2 {
        game.keys(&["b"]);
        reader.until("described", "Lowest orbs from left to right: ");
    }
}

/// How good a shot sounds.
fn worth(said: &str) -> i32 {
    let count = |verb: &str| {
        let number = said.split_once(verb).and_then(|(_, rest)| rest.split([',', '.', ' ']).next()?.parse().ok());
        number.unwrap_or(0)
    };
    let has = |words: &str| i32::from(said.contains(words));
    1000 * (has("wins") - has("loses")) + 2 * (count("pops ") + count("drops ")) + has("makes a pair")
}

/// Listens to every shot of the loaded orb, and leaves the cannon on the best. Returns what was said of that.
fn aim_by_ear(reader: &mut Reader, game: &Window) -> String {
    let mut sweep = |key: &str, is_done: &dyn Fn(&str) -> bool| {
        let mut heard = vec![reader.answer_to(game, key)];
        while !is_done(&heard[heard.len() - 1]) {
            assert!(heard.len() < 60, "{heard:?}");
            heard.push(reader.answer_to(game, key));
        }
        heard
    };
    let is_the_end = |said: &str| said.starts_with("No other shot");
    let rightward = sweep("k", &is_the_end);
    let leftward = sweep("j", &is_the_end);
    let [last, first] = [&rightward, &leftward].map(|heard| heard[heard.len() - 1].clone());
    let best = leftward.iter().chain([&last]).map(|said| worth(said)).max().unwrap();
    if worth(&first) == best { first } else { sweep("k", &|said| worth(said) == best).pop().unwrap() }
}

#[test]
fn levels_of_the_voyage_are_won_by_ear_alone() {
    let desk = Desk::open();
    let bus = Bus::start(&desk);
    let mut reader = Reader::attach(&desk, &bus);
    let game = bus.play(&desk);
    reader.until("focused", "Play");
    let mut shots = 0;
    while shots < 3 {
        game.keys(&["Return"]);
        reader.until("said", "Go!");
        assert!(reader.answer_to(&game, "b").contains("Lowest orbs from left to right: "));
        shots = 0;
        loop {
            let mut promised = aim_by_ear(&mut reader, &game);
            if !promised.contains("pops") {
                assert!(reader.answer_to(&game, "Down").starts_with("Swapped."));
                promised = aim_by_ear(&mut reader, &game);
            }
            let outcome = reader.answer_to(&game, "space");
            shots += 1;
            assert!(shots < 20 && promised.contains("pops") == outcome.starts_with("Popped"), "{promised}: {outcome}");
            if promised.contains("wins") {
                break;
            }
        }
        assert!(reader.until("said", "Cleared!").contains(" of 3 moons"));
        reader.until("focused", "Next level");
    }
    desk.until_saved("the win", |save| save["board"]["status"] == "won" && save["board"]["shots"] == json!(shots));
}
