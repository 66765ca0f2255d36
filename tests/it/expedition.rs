//! The Expedition, through the command line.

use std::ffi::OsStr;

use serde_json::{Value, json};

use crate::levels::on_text;
use crate::program::{Output, fixture, orbfall};

fn expedition(words: &[&str]) -> Output {
    let words: Vec<&dyn AsRef<OsStr>> = [&"expedition"].into_iter().chain(words).map(|word| word as _).collect();
    orbfall(&words)
}

#[test]
fn a_run_has_either_choices_or_a_board() {
    let start = expedition(&["--seed", "7", "--keeper", "tuft", "--json"]).json();
    let playing = expedition(&["--seed", "7", "--keeper", "tuft", "--moves", "pick 2 use 1 -30", "--json"]).json();
    let told = |run: &Value| {
        let choices = run["choices"].as_array().unwrap().len();
        json!([run["status"], run["boards_won"], run["satchel"], choices, run["board"].is_null()])
    };
    assert_eq!(told(&start), json!(["playing", 0, ["nova"], 3, true]));
    assert_eq!(told(&playing), json!(["playing", 0, [], 0, false]));
    assert_eq!(playing["shots_left"], start["shots_left"].as_u64().unwrap() - 1);
    assert_eq!(expedition(&["--code", start["code"].as_str().unwrap(), "--json"]).json(), start);
}

#[test]
fn a_bots_moves_come_to_the_end_that_it_tells() {
    let games = expedition(&["--seed", "11", "--grade", "8", "--bot", "blind", "--games", "2", "--json"]).json();
    assert_eq!(json!([games["games"][0]["seed"], games["games"][1]["seed"], games["games"][2]]), json!([11, 12, null]));
    let game = &games["games"][1];
    let again = expedition(&["--seed", "12", "--grade", "8", "--moves", game["moves"].as_str().unwrap(), "--json"]);
    let end = |run: &Value| json!([run["status"], run["boards_won"], run["charms"], run["shots_left"]]);
    assert_eq!(end(&again.json()), end(game));
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let refusals: [(&[&str], &str); 9] = [
        (&["--moves", "12.5"], "move 1, `12.5`, cannot be played: the run waits for `pick` with a number from 1 to 3"),
        (&["--moves", "pick 4"], "from 1 to 3"),
        (&["--moves", "pick"], "as in `pick 2`"),
        (&["--moves", "pick 1 pick 1"], "nothing to pick"),
        (&["--moves", "pick 1 use 1"], "slot of the satchel is empty"),
        (&["--moves", "pick 1 0:red"], "only the orbs that it is dealt"),
        (&["--keeper", "tawney"], "`tawny`"),
        (&["--grade", "0"], "from 1 to 8"),
        (&["--grade", "9"], "from 1 to 8"),
    ];
    for (words, cause) in refusals {
        expedition(words).assert_refused(&[cause]);
    }
}

#[test]
fn a_pack_is_checked_and_its_keeper_sets_out() {
    let (pack, plain) = (fixture("formats/pack-3-expedition.ron"), fixture("formats/pack-3.ron"));
    let run = expedition(&["--pack", pack.to_str().unwrap(), "--keeper", "pellet", "--grade", "9", "--json"]).json();
    assert_eq!(json!([run["charms"], run["satchel"], run["code"]]), json!([["awl"], ["prism"], null]));
    expedition(&["--pack", plain.to_str().unwrap()]).assert_refused(&["adds nothing"]);
    assert!(orbfall(&[&"check", &pack]).stdout.contains("Expedition: 1 part, 1 charm, 1 keeper, 1 grade"));
}

#[test]
fn dealt_boards_are_a_pack_without_a_fault() {
    let checked = on_text("check", expedition(&["--deal", "40"]).stdout).json();
    let levels = checked["levels"].as_array().unwrap();
    assert!(levels.len() == 40 && levels.iter().all(|level| level["warnings"] == json!([])), "{checked}");
}
