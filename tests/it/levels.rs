//! `check`, `simulate`, `solve` and `replay` on level files, good and bad.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::program::{Output, fixture, orbfall};

fn case(name: &str) -> PathBuf {
    fixture("cases/levels").join(name)
}

fn simulate(file: &Path, shots: &str) -> Value {
    orbfall(&[&"simulate", &file, &"--shots", &shots, &"--json"]).json()
}

pub fn on_text(command: &str, text: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("level"), text).unwrap();
    orbfall(&[&command, &folder.path().join("level"), &"--json"])
}

/// The number of orbs left, and where the newest is, to two decimals.
fn left(board: &Value) -> (usize, String) {
    let orbs = board["orbs"].as_array().unwrap();
    let newest = orbs.last().unwrap();
    (orbs.len(), format!("{:.2} {:.2}", newest["x"].as_f64().unwrap(), newest["y"].as_f64().unwrap()))
}

#[test]
fn the_classic_level_is_the_same_in_utf_8_in_utf_16_and_as_typed() {
    for file in ["classic-utf8.txt", "classic-utf16.txt", "classic-typed.txt"].map(case) {
        let report = orbfall(&[&"check", &file, &"--json"]).json();
        assert_eq!((&report["levels"][0]["orbs"], &report["levels"][0]["warnings"]), (&json!(23), &json!([])));
        assert_eq!(left(&simulate(&file, "12.5:red")).0, 21);
        assert_eq!(left(&simulate(&file, "12.5:white")), (24, "318.45 198.29".into()));
        assert_eq!(left(&simulate(&file, "-60:white")), (24, "282.93 205.80".into()));
    }
}

#[test]
fn one_shot_wins_and_later_shots_are_ignored() {
    let won = simulate(&case("one-shot.txt"), "0:red 10 swap");
    assert_eq!(
        (&won["status"], &won["shots"], &won["score"], &won["orbs"]),
        (&json!("won"), &json!(1), &json!(60), &json!([]))
    );
    assert_eq!(left(&simulate(&case("one-shot.txt"), "0:green")), (5, "256.00 87.43".into()));
}

#[test]
fn floating_orbs_are_a_warning_and_fall_after_the_first_shot() {
    let report = orbfall(&[&"check", &case("floating.txt"), &"--json"]).json();
    assert!(report["levels"][0]["warnings"][0].as_str().unwrap().starts_with("lines 3 and 4"));
    assert_eq!(left(&simulate(&case("floating.txt"), "0:white")), (3, "256.00 32.00".into()));
    let overlap = on_text("check", "ORB 32 32 0\nORB 88 32 0\nORB 143 32 1").json();
    assert_eq!(
        overlap["levels"][0]["warnings"],
        json!(["lines 2 and 3: orbs overlap by more than a quarter of their radius"])
    );
}

#[test]
fn errors_name_the_file_the_line_and_the_cause() {
    orbfall(&[&"check", &case("bad-bottom.txt")]).assert_refused(&["bad-bottom.txt", "line 2", "danger line"]);
    orbfall(&[&"check", &case("bad-colour.txt")]).assert_refused(&["bad-colour.txt", "line 3", "no colour 12"]);
    orbfall(&[&"check", &case("bad-row")]).assert_refused(&["bad-row", "line 2", "takes 7 cells"]);
    let native = |level: &str| format!("(version: 1, levels: [\n(name: \"A\",\n{level})])").into_bytes();
    let faults: [(Vec<u8>, [&str; 2]); 13] = [
        (b"# nothing\n".into(), ["line 1", "no orbs"]),
        (b"ORB 32 32 0\rORB 9x 32 0".into(), ["line 2", "`9x`"]),
        (b"ORB NaN 32 0".into(), ["line 1", "`NaN`"]),
        (b"ORB 32,5 32 0".into(), ["line 1", "not a comma"]),
        (b"\nORB 600 32 0".into(), ["line 2", "outside"]),
        (b"O\0R\0B\0".into(), ["line 1", "byte-order mark"]),
        (b"1 1 1 1 1 1 1 8".into(), ["line 1", "no colour 8"]),
        (native("rows: [\"RRRRRRRR\",\n\"RRRRRRX\"]"), ["line 4", "no colour 'X'"]),
        (native("orbs: [(32, 32, \"red\"),\n(32, 500, \"red\")]"), ["line 4", "danger line"]),
        (native("radius: 0"), ["line 2", "radius"]),
        (native("raduis: 20"), ["line 3", "raduis"]),
        (b"(version: 1, name: \"Caf\xE9\", levels: [])".into(), ["line 1", "not UTF-8"]),
        (b"(version: 4, wonders: [])".into(), ["line 1", "newer Orbfall"]),
    ];
    for (text, words) in faults {
        on_text("check", text).assert_refused(&words);
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    on_text("check", vec![b' '; (4 << 20) + 1]).assert_refused(&["4 MiB"]);
    on_text("check", "ORB 32 32 0\n".repeat(5_001)).assert_refused(&["line 5001", "5,000"]);
    on_text("check", "1 1 1 1 1 1 1 1\n\n".repeat(2_001)).assert_refused(&["line 4001", "2,000"]);
    on_text("check", "(".repeat(1 << 20)).assert_refused(&["line 1"]);
    assert_eq!(on_text("check", "1 1 1 1 1 1 1 1\n\n".repeat(2_000)).json()["levels"].as_array().unwrap().len(), 2_000);
}

#[test]
fn a_grid_pack_has_its_own_colours_field_landing_and_ceiling() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("levels");
    fs::write(
        &file,
        "# mine\r\n1 1 1 1 1 1 1 1\r\n \t\r\n\r\n0 1 2 3 4 5 6 7 # top\r\n# no break\r\n - - - - - - 6\r\n",
    )
    .unwrap();
    let play = |shots: &str| orbfall(&[&"simulate", &file, &"--level", &"2", &"--shots", &shots, &"--json"]).json();
    let colors: Vec<_> =
        play("")["orbs"].as_array().unwrap().iter().map(|orb| orb["color"].as_str().unwrap().to_owned()).collect();
    assert_eq!(colors, ["teal", "white", "blue", "green", "yellow", "purple", "red", "orange", "red"]);
    assert_eq!(left(&play("1:red")), (10, "256.00 87.43".into()));
    let ceiling = |shots: usize| {
        play(&"-30:white 30:teal 0:blue ".repeat(3).split(' ').take(shots).collect::<Vec<_>>().join(" "))["ceiling"]
            .as_f64()
            .unwrap()
    };
    assert_eq!([ceiling(8), (ceiling(9) * 100.0).round()], [0.0, 5543.0]);
    orbfall(&[&"simulate", &file, &"--level", &"3"]).assert_refused(&["no level 3", "2 levels"]);
}

#[test]
fn a_version_1_pack_opens_whole_however_it_was_saved() {
    let file = fixture("formats/pack-1.ron");
    let text = fs::read_to_string(&file).unwrap();
    let typed = format!("\u{FEFF}# A \"note\r{}", text.replace('\n', "  # it's so\r"));
    let report = on_text("check", typed.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()).json();
    assert_eq!(report, orbfall(&[&"check", &file, &"--json"]).json());
    assert_eq!(report["levels"][0], json!({ "name": "Rows and positions", "orbs": 11, "warnings": [] }));
    assert_eq!(
        simulate(&file, "5 -5"),
        orbfall(&[&"simulate", &file, &"--seed", &"42", &"--shots", &"5 -5", &"--json"]).json()
    );
    assert_eq!(simulate(&file, "5:red -5:blue")["ceiling"].as_f64().unwrap().round(), 28.0);
}

#[test]
fn bad_shots_are_bad_input_and_subcommands_are_strict() {
    let file = case("one-shot.txt");
    orbfall(&[&"simulate", &file, &"--shots", &"81"]).assert_refused(&["81", "-80 to 80"]);
    orbfall(&[&"simulate", &file, &"--shots", &"0:pink"]).assert_refused(&["no colour pink"]);
    assert_eq!(orbfall(&[&"check", &file, &"--wobble"]).status, 2);
    assert!(orbfall(&[&"--version"]).stdout.starts_with("orbfall "));
}

#[cfg(feature = "window")]
#[test]
fn with_no_display_or_a_bad_file_the_game_gives_one_message() {
    assert!(orbfall(&[&"--wobble", &"--help"]).stdout.contains("simulate"));
    orbfall(&[&fixture("formats/export-1.zip")]).assert_refused(&["orbfall import"]);
    let no_display = orbfall(&[&"--wobble", &"/odd:flag", &"word"]);
    assert_eq!(no_display.stderr.lines().count(), 1);
    no_display.assert_refused(&["no display"]);
    orbfall(&[&"-x", &"gone.OrbfallSaved"]).assert_refused(&["gone.OrbfallSaved"]);
    orbfall(&[&case("bad-row")]).assert_refused(&["line 2"]);
}

#[test]
fn a_solution_wins_in_simulate_and_its_replay_checks_out() {
    let (file, folder) = (case("classic-utf8.txt"), tempfile::tempdir().unwrap());
    let solved = orbfall(&[&"solve", &file, &"--json", &"--replays", &folder.path()]).json();
    assert_eq!(solved["levels"][0]["result"], "solved");
    let board = simulate(&file, solved["levels"][0]["shots"].as_str().unwrap());
    assert_eq!(board["status"], "won");
    assert_eq!(orbfall(&[&"replay", &folder.path().join("01.OrbfallReplay"), &"--json"]).json(), board);
}

#[test]
fn a_version_1_replay_plays_and_a_changed_one_names_the_first_shot_that_differs() {
    let file = fixture("formats/replay-1.OrbfallReplay");
    assert_eq!(
        orbfall(&[&"replay", &file, &"--json"]).json(),
        simulate(&case("classic-utf8.txt"), "12.5 swap -60 33.3")
    );
    let text = fs::read_to_string(file).unwrap();
    on_text("replay", text.replace("swap -60", "swap -61")).assert_refused(&["shot 2 differs"]);
    on_text("replay", text.replace("seed: 1", "seed: 2")).assert_refused(&["shot 1 differs"]);
    on_text("replay", text.replace("rules: 1", "rules: 9")).assert_refused(&["version 9 of the rules"]);
    on_text("replay", &text[..text.len() / 2]).assert_refused(&["line"]);
}

#[test]
fn the_library_plays_a_level_and_goes_back_to_a_snapshot() {
    let pack = orbfall::Pack::load(&case("classic-utf8.txt")).unwrap();
    let mut game = orbfall::Simulation::new(&pack.levels()[0], 1);
    let start = game.snapshot();
    game.shoot(12.5);
    assert_ne!(game.snapshot(), start);
    game.restore(&start);
    assert_eq!(game.snapshot(), start);
}

#[test]
fn deep_nesting_is_named_as_the_cause() {
    let refused = on_text("replay", format!("(version: 1, level: (other: {}", "[".repeat(100_000)));
    assert!(refused.stderr.contains("line 1: brackets are nested too deeply"), "{}", refused.stderr);
}

#[test]
fn one_bad_level_fails_a_check_and_blocks_no_other() {
    let file = case("one-bad-level");
    orbfall(&[&"check", &file]).assert_refused(&["line 3", "no colour 8"]);
    assert_eq!(simulate(&file, "1")["status"], "won");
    orbfall(&[&"simulate", &file, &"--level", &"2"]).assert_refused(&["line 3", "no colour 8"]);
}

#[test]
fn a_file_that_is_no_level_is_called_what_it_is() {
    for (file, what) in [
        ("formats/skin-1/orbs.png", "a picture (PNG)"),
        ("cases/sheets/classic-keyed.bmp", "a picture (BMP)"),
        ("formats/skin-1/tick.ogg", "a sound (OGG)"),
        ("formats/save-1.OrbfallSaved", "a saved game"),
        ("formats/replay-1.OrbfallReplay", "a replay"),
    ] {
        orbfall(&[&"check", &fixture(file)]).assert_refused(&[&format!("this is {what}, not a level")]);
    }
}

#[cfg(unix)]
#[test]
fn no_name_or_path_reaches_the_terminal_with_its_escapes() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("a\u{1b}[2J\nb");
    let (pack, name) = (folder.join("p.ron"), r"x\u{1b}]0;title\u{7}\u{9b}\ny");
    fs::create_dir_all(folder.join("saves")).unwrap();
    fs::write(&pack, format!("(version: 1, levels: [(name: \"{name}\", rows: [\"...RR...\"])])")).unwrap();
    fs::write(folder.join("skin.ron"), format!("(name: \"{name}\")")).unwrap();
    fs::copy(fixture("formats/save-1.OrbfallSaved"), folder.join("saves/001.OrbfallSaved")).unwrap();
    let outputs = [
        orbfall(&[&"check", &pack]),
        orbfall(&[&"check", &pack, &"--json"]),
        orbfall(&[&"check", &folder.join("gone")]),
        orbfall(&[&"solve", &pack]),
        orbfall(&[&"rate", &pack, &"--games", &"1"]),
        orbfall(&[&"saves", &"--data-dir", &folder]),
        orbfall(&[&"skin", &"check", &folder]),
    ];
    for text in outputs.map(|output| output.stdout + &output.stderr) {
        assert!(text.contains("\\u001b") && !text.contains(['\u{1b}', '\u{7}', '\u{9b}']), "{text:?}");
        assert!(!text.contains("\ny") && !text.contains("\nb:"), "{text:?}");
    }
    assert_eq!(orbfall(&[&"check", &pack, &"--json"]).json()["levels"][0]["name"], "x\u{1b}]0;title\u{7}\u{9b}\ny");
}

#[test]
fn a_sound_is_checked_whole_and_old_codecs_are_good() {
    let check = |skin: &str| orbfall(&[&"skin", &"check", &fixture("cases/skins").join(skin)]);
    check("wav-rate-zero").assert_refused(&["fire.wav", "no sample rate"]);
    check("wav-cut-short").assert_refused(&["fire.wav", "cut short"]);
    assert!(["wav-adpcm", "wav-mu-law"].iter().all(|skin| check(skin).stdout.contains("1 effect")));
}
