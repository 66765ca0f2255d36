//! Charms and fired pieces, through the command line and the library.

use std::fs;

use orbfall::{Pack, Simulation};
use serde_json::{Value, json};

use crate::levels::on_text;
use crate::pieces::rounded;
use crate::program::{fixture, orbfall};

#[test]
fn each_rules_own_level_ends_as_it_should() {
    let cases: Vec<Value> = serde_json::from_slice(&fs::read(fixture("cases/charms/expected.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), 9);
    for case in cases {
        let (file, level, shots) =
            (fixture("cases/charms/charms.ron"), case["level"].to_string(), case["shots"].as_str().unwrap());
        let board = orbfall(&[&"simulate", &file, &"--level", &level, &"--shots", &shots, &"--json"]).json();
        let end = |board: &Value| (board["status"].clone(), board["shots_left"].clone(), rounded(&board["orbs"]));
        assert_eq!(end(&board), end(&case), "{}", case["name"]);
    }
}

#[test]
fn charms_lists_the_built_in_ones_or_a_files_own() {
    let built_in = orbfall(&[&"charms", &"--json"]).json();
    let first = json!({ "id": "rainbow-bank", "name": "Rainbow bank", "text": "On landing, if it bounced: it becomes a prism." });
    assert!(built_in["charms"][0] == first && built_in["charms"].as_array().unwrap().len() >= 48);
    let own = orbfall(&[&"charms", &fixture("formats/pack-3.ron"), &"--json"]).json();
    assert_eq!(
        json!([own["charms"][0]["id"], own["charms"][1]["text"], own["charms"][2]]),
        json!(["awl", "Red gets everywhere.", null])
    );
}

#[test]
fn a_file_of_charms_alone_is_checked_and_listed_but_not_played() {
    let text = "(version: 3, charms: [(id: \"a\", name: \"\\u{1b}[2J\", when: Hits, if: [Rode], then: [Rebounds])])";
    let checked = on_text("check", text).json();
    assert_eq!(
        checked["warnings"],
        json!(["line 1: charm `a`: `Rode` never holds at `Hits`, so the charm never acts"])
    );
    on_text("simulate", text).assert_refused(&["no level"]);
    on_text("charms", text.replace("Rebounds", "Rebound")).assert_refused(&["line 1", "`Rebounds`"]);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), text).unwrap();
    assert!(orbfall(&[&"charms", &folder.path().join("a.ron")]).stdout.starts_with("\\u001b[2J (a): On impact"));
}

#[test]
fn a_board_tells_its_charms_and_its_fired_pieces() {
    let board = orbfall(&[&"simulate", &fixture("formats/pack-3.ron"), &"--shots", &"0", &"--json"]).json();
    let told = json!([board["loaded"], board["next"], board["queue"], board["shots_left"], board["charms"][2]["id"]]);
    assert_eq!(told, json!(["nova", "prism", ["nova", "prism", "red"], 3, "echo"]));

    let mut game = Simulation::new(&Pack::load(&fixture("formats/pack-3.ron")).unwrap().levels()[0], 1);
    game.shoot(0.0);
    let view = game.view();
    assert_eq!((view.loaded, view.shots_left, &*view.charms[1].text), (Some("nova"), Some(3), "Red gets everywhere."));
}
