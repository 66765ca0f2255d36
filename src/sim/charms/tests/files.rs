use std::collections::BTreeSet;
use std::path::Path;

use crate::assets::ASSETS;
use crate::formats::save::SaveFile;
use crate::sim::charms::{Condition, Effect, Moment, built_in};
use crate::sim::level::{Draft, Pack};
use crate::sim::replay::Replay;
use crate::sim::rules::{BoardSnapshot, Status};
use crate::sim::solver::{Effort, solve};
use crate::testing::samples::{charmed_level, charmed_pack, fixture, piece_level};

const ROW: &str = r#"rows: ["B..RR..."]"#;

fn fault(pack: &str) -> String {
    Pack::parse(pack.as_bytes(), "").unwrap_err().to_string()
}

#[test]
fn a_mistake_in_a_charm_gets_its_line_its_cause_and_the_nearest_word() {
    let five = "Twins, ".repeat(5);
    for (charm, cause) in [
        ("when: Land, then: [Twins]", "`Land` is not known here: did you mean `Lands`? The choices are Hits, Lands,"),
        ("when: Lands, if: [Bounce(1)], then: [Twins]", "`Bounce` is not known here: did you mean `Bounces`?"),
        ("when: Lands, then: [Pains(3)]", "did you mean `Paints`?"),
        ("when: Lands, than: [Twins]", "`than` is not known here: did you mean `then`?"),
        (r#"when: Lands, then: [Becomes("prisn")]"#, "did you mean `prism`? The choices are prism, nova, stone"),
        (r#"when: Lands, then: [Becomes("pin")]"#, "`pin` is not known here"),
        (r#"when: Lands, if: [Color("gren")], then: [Twins]"#, "did you mean `green`?"),
        ("when: Lands, then: [Paints(32.5)]", "a reach is from 0 to 32 orb radii"),
        ("when: Lands, then: [Paints(NaN)]", "a reach is from 0 to 32"),
        ("when: Lands, then: [Shots(4000000000)]", "a whole number from -99 to 99"),
        ("when: Lands, if: [Bounces(1.5)], then: [Twins]", "a whole number from 0 to 999"),
        ("when: Lands, then: [Pierces(1)]", "charm `charm-2`: `Pierces` cannot act at `Lands`, only at: Hits"),
        ("when: Lands, then: []", "it does nothing"),
        (&format!("when: Lands, then: [{five}]"), "at most 4 words"),
        ("when: Lands, if: [Every(2), Every(3)], then: [Twins]", "`Every` twice"),
        (&format!("name: {:?}, when: Lands, then: [Twins]", "é".repeat(65)), "its `name` is too long: the limit is 64"),
    ] {
        let said = fault(&charmed_pack(&["when: Lands, then: [Twins]", charm], ROW));
        assert!(said.starts_with("line 3: ") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_mistake_in_naming_charms_gets_its_line_too() {
    let pack = |version: u8, fields: &str| format!("(version: {version}, levels: [(name: \"A\", {ROW},\n{fields})])");
    for (text, cause) in [
        (
            pack(3, r#"charms: ["rainbow-tank"]"#),
            "line 2: no such charm: `rainbow-tank` is not known here: did you mean `rainbow-bank`?",
        ),
        (pack(3, &format!("charms: {:?}", ["echo"; 9])), "line 2: the level has too many charms: the limit is 8"),
        (pack(2, r#"charms: ["echo"]"#), "line 2: for `charms` here, say `version: 3` at the top of the pack"),
        (pack(2, r#"queue: "R ?""#), "line 2: for `prism` here, say `version: 3` at the top of the pack"),
        (
            charmed_pack(&["when: Lands, then: [Twins]"; 2], ROW).replace("charm-2", "Charm 1"),
            "line 3: charm `Charm 1`: an earlier charm has this `id`",
        ),
    ] {
        assert_eq!(fault(&text), cause);
    }
    assert!(fault(&pack(3, r#"queue: "R V""#)).contains("no colour V to fire"));
}

#[test]
fn words_and_ids_are_read_in_any_letter_case() {
    let [tidy, typed] = [
        r#"when: Lands, if: [AtWall], then: [Becomes("nova"), Paints(3.0)]"#,
        r#"when: lands, if: [atwall,], then: [BECOMES(" Nova"), paints( 3 )]"#,
    ];
    assert_eq!(charmed_level(&[typed], ROW), charmed_level(&[tidy], ROW));
    assert_eq!(piece_level(&format!(r#"charms: ["Rainbow bank"], {ROW}"#)).charms[0].id, "rainbow-bank");
}

#[test]
fn a_charm_that_can_never_act_is_a_warning() {
    let draft =
        Draft::parse(charmed_pack(&["when: Lands, if: [Popped(3)], then: [Twins]"], ROW).as_bytes(), "").unwrap();
    let warnings: Vec<_> = draft.charm_warnings.iter().map(ToString::to_string).collect();
    assert_eq!(warnings, ["line 2: charm `charm-1`: `Popped` never holds at `Lands`, so the charm never acts"]);
}

#[test]
fn a_charm_explains_itself_unless_it_has_its_own_text() {
    let text = |charm: &str| charmed_level(&[charm], ROW).charms[0].explanation().to_string();
    assert_eq!(
        text(r#"when: Lands, if: [Every(3), Bounces(2), Color("red")], then: [Paints(4.25), Shots(-1)]"#),
        "On landing, if it bounced twice or more and it was fired red: it paints its own colour 2 orbs out, then you lose a shot. \
         Acts every third time."
    );
    assert_eq!(text(r#"text: "Two { $for } one", when: Lands, then: [Twins]"#), "Two { $for } one");
}

#[test]
fn the_built_in_charms_are_sound_packs_and_each_has_its_own_rule_and_icon() {
    let files = ASSETS.get_dir("charms").unwrap().files().map(|file| Draft::parse_any(file.contents(), "").unwrap());
    let read = files.inspect(|draft| assert_eq!(draft.charm_warnings, [])).flat_map(|draft| draft.unchecked().charms);
    assert!(read.eq(built_in().iter().cloned()) && built_in().len() >= 48);
    let texts: BTreeSet<_> = built_in().iter().map(|charm| charm.explanation().to_string()).collect();
    assert_eq!(texts.len(), built_in().len());
    let icons =
        ASSETS.get_dir("ui/charms").unwrap().files().map(|file| file.path().file_stem().unwrap().to_str().unwrap());
    let ids = built_in().iter().map(|charm| &*charm.id).chain(["blank"]);
    assert_eq!(icons.collect::<BTreeSet<_>>(), ids.collect());
}

#[test]
fn the_manual_has_every_word_and_its_packs_can_be_won() {
    let manual = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/charms.md")).unwrap();
    let words =
        Moment::ALL.iter().map(|moment| moment.word()).chain(Condition::WORDS.iter().chain(Effect::WORDS).copied());
    assert_eq!(words.filter(|word| !manual.contains(&format!("| `{word}"))).collect::<Vec<_>>(), [""; 0]);
    let example = manual.split("```ron\n").nth(1).unwrap().split("```").next().unwrap();
    let level = Pack::parse(example.as_bytes(), "").unwrap().levels.remove(0);
    assert!(solve(&BoardSnapshot::start(&level, 1), Effort::QUICK, &false.into()).is_some());
}

#[test]
fn a_version_3_pack_is_written_as_it_was_read() {
    let pack = Pack::load(&fixture("formats/pack-3.ron")).unwrap();
    assert_eq!(pack.levels[0].charms.iter().map(|charm| &*charm.id).collect::<Vec<_>>(), ["awl", "daub", "echo"]);
    assert_eq!(Pack::parse(pack.to_native().as_bytes(), "").unwrap(), pack);
}

#[test]
fn a_save_and_a_replay_play_by_the_charms_that_they_hold() {
    let end = Replay::load_verified(&fixture("formats/replay-4.OrbfallReplay")).unwrap().1;
    for name in ["in-flight", "in-a-beat"] {
        let game = SaveFile::open(&fixture(&format!("formats/save-4-{name}.OrbfallSaved"))).unwrap().game().unwrap();
        assert!(!game.board().is_at_rest() && !built_in().contains(&game.session.level.charms[2]));
        let game = game.played(&"-17".parse().unwrap());
        assert_eq!((game.status(), &game.snapshot), (Status::Won, &end));
    }
}
