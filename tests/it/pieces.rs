//! Levels with pieces, through the command line and the library.

use std::fs;

use serde_json::{Value, json};

use crate::levels::on_text;
use crate::program::{fixture, orbfall};

fn simulate(level: u64, shots: &str) -> Value {
    let file = fixture("cases/pieces/pieces.ron");
    orbfall(&[&"simulate", &file, &"--level", &level.to_string(), &"--shots", &shots, &"--json"]).json()
}

pub fn rounded(orbs: &Value) -> Vec<String> {
    let place = |orb: &Value, axis: &str| orb[axis].as_f64().unwrap();
    let show = |orb: &Value| format!("{:.2} {:.2} {} {}", place(orb, "x"), place(orb, "y"), orb["kind"], orb["color"]);
    orbs.as_array().unwrap().iter().map(show).collect()
}

fn pack(level: &str) -> String {
    format!("(version: 2, levels: [\n(name: \"A\",\n{level})])")
}

#[test]
fn each_rules_own_level_ends_as_it_should() {
    let cases: Vec<Value> = serde_json::from_slice(&fs::read(fixture("cases/pieces/expected.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), 18);
    for case in cases {
        let board = simulate(case["level"].as_u64().unwrap(), case["shots"].as_str().unwrap());
        assert_eq!(board["status"], case["status"], "{}", case["name"]);
        if case["status"] != "won" {
            assert_eq!(rounded(&board["orbs"]), rounded(&case["orbs"]), "{}", case["name"]);
        }
    }
}

#[test]
fn a_boards_json_tells_its_field_limit_mirrors_and_queue() {
    let board = simulate(10, "5");
    let told = ["field", "radius", "landing", "drop_every", "shots_left", "mirrors", "queue"].map(|key| &board[key]);
    assert_eq!(json!(told), json!([[512.0, 768.0], 32.0, "free", null, 2, [[156.0, 400.0, 356.0, 400.0]], null]));
    assert_eq!(simulate(16, "0")["mirrors"][0][1].as_f64().unwrap().round(), 255.0);
    let riddle = on_text("simulate", pack(r#"queue: "green", rows: ["R*X?N+@&V"]"#)).json();
    assert_eq!(json!([riddle["queue"], riddle["loaded"], riddle["next"]]), json!([["green"], "green", null]));
    let kinds: Vec<_> = riddle["orbs"].as_array().unwrap().iter().map(|orb| orb["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["star", "stone", "prism", "nova", "pin", "wheel", "wheel-left", "pivot"]);
}

#[test]
fn pieces_are_read_however_they_are_typed() {
    let clean = pack(r#"queue: "R G B", rows: ["R*X......"], orbs: [(160, 32, "wheel-left"), (224, 32, "blue star")]"#);
    let typed = pack(
        r#"queue: " red,gb ", rows: ["r * x - - - - - -"], orbs: [(160, 32, "Wheel Left"), (224, 32, " BLUE  Star")]"#,
    );
    assert_eq!(on_text("simulate", typed).json(), on_text("simulate", clean).json());
}

#[test]
fn a_misused_piece_gets_the_file_the_line_and_the_cause() {
    let row = "rows: [\"RRRRRRRR\"]";
    let many = |entry: &str, count: usize| format!("{entry},\n").repeat(count);
    let faults = [
        ("orbs: [(32, 32, \"red\"),\n(96, 32, \"stoen\")]".to_owned(), ["line 4", "stoen"]),
        ("rows: [\"RRRRRRRR\",\n\"RRRRRRZ\"]".into(), ["line 4", "'Z'"]),
        ("rows: [\"RRRRRRRX*\"]".into(), ["line 3", "as in R*"]),
        (
            "landing: Grid, rows: [\"RRRRRRRR\",\n\"RRRRRR+\"]".into(),
            ["line 4", "the pin at (448, 87.43) is an anchor"],
        ),
        (format!("landing: Grid, {row}, mirrors: [\n(1, 2, 3, 4)]"), ["line 4", "Free landing"]),
        (format!("{row}, mirrors: [(1, 2, 3, 4), # one\n\n(1, 2, 3, 900)]"), ["line 5", "outside"]),
        (format!("{row}, mirrors: [(NaN, 2, 3, 4)]"), ["line 3", "outside"]),
        (format!("{row}, mirrors: [\n(1, 2, 3)]"), ["line 4", "(x1, y1, x2, y2)"]),
        (format!("{row}, shot_limit: 3,\nqueue: \"R\""), ["line 4", "both queue and shot_limit"]),
        (format!("{row},\nqueue: \"R X\""), ["line 4", "version: 3"]),
        (format!("{row},\nqueue: \"\""), ["line 4", "empty"]),
        (format!("{row},\nqueue: \"{}\"", "R".repeat(1000)), ["line 4", "999"]),
        (format!("{row}, mirrors: [\n{}]", many("(1, 2, 3, 4)", 65)), ["line 68", "the limit is 64"]),
        (format!("{row}, orbs: [\n{}]", many("(99, 99, \"pin\")", 65)), ["line 68", "the limit is 64"]),
        ("rows: [\"XXXX????\"]".into(), ["line 2", "no coloured orb"]),
    ];
    for (level, [line, cause]) in faults {
        on_text("check", pack(&level)).assert_refused(&["level: ", line, cause]);
    }
    for level in ["rows: [\"RRRRRRRR*\"]", "orbs: [(32, 32, \"nova\")]", "shot_limit: 4"] {
        on_text("check", pack(level).replace("version: 2", "version: 1")).assert_refused(&["version: 2"]);
    }
}

#[test]
fn the_careless_bots_rate_a_level_over_many_queues() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pack.ron");
    fs::write(&file, pack(r#"shot_limit: 1, rows: ["R*R....BB"]"#)).unwrap();
    let wins = |bot: &str| {
        let rating = orbfall(&[&"rate", &file, &"--bot", &bot, &"--games", &"200", &"--json"]).json();
        rating["levels"][0]["wins"].as_u64().unwrap()
    };
    // One deal in four has no red orb in it.
    assert!(
        (130..165).contains(&wins("casual")) && (8..45).contains(&wins("random")),
        "{} {}",
        wins("casual"),
        wins("random")
    );
    assert_eq!(wins("casual"), wins("casual"));
}

#[test]
fn a_version_2_pack_and_its_replay_open_whole() {
    let (file, replay) = (fixture("formats/pack-2.ron"), fixture("formats/replay-2.OrbfallReplay"));
    let report = orbfall(&[&"check", &file, &"--json"]).json();
    assert_eq!(report["levels"][0], json!({ "name": "Every piece", "orbs": 24, "warnings": [] }));
    let simulated = orbfall(&[&"simulate", &file, &"--shots", &"swap -20 12.5 35", &"--json"]).json();
    assert_eq!(orbfall(&[&"replay", &replay, &"--json"]).json(), simulated);
}

#[test]
fn the_library_reads_a_board() {
    let pack = orbfall::Pack::load(&fixture("cases/pieces/pieces.ron")).unwrap();
    let mut game = orbfall::Simulation::new(&pack.levels()[0], 1);
    let star = game.view().orbs[3];
    assert_eq!((star.x, star.y, star.kind, star.color), (192.0, 87.43, "star", Some("green")));
    game = orbfall::Simulation::new(&pack.levels()[17], 1);
    game.swap();
    game.shoot(2.0);
    let board = game.view();
    assert_eq!((board.status, board.score, board.shots, board.shots_left), (orbfall::Status::Won, 30, 1, Some(0)));
}
