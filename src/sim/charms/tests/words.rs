use crate::sim::charms::{Condition, Effect};
use crate::sim::foresight::{Foresight, foresee};
use crate::sim::level::{Level, queue_text};
use crate::sim::moves::Moves;
use crate::sim::piece::Piece;
use crate::sim::rules::{BoardEvent, BoardSnapshot, Status};
use crate::testing::samples::{charmed_level, piece_level};

const COLUMN: &str = r#"rows: ["B..GG..B", "...Y...", "...WT...", "...P..."]"#;
const WHEEL: &str = r#"rows: [".......B"], orbs: [(256, 300, "wheel"), (320, 300, "green")]"#;

fn play(level: &Level, moves: &str) -> Foresight {
    foresee(&BoardSnapshot::start(level, 1), &moves.parse::<Moves>().unwrap().0)
}

/// In the level's order, and then in the order of landing.
fn letters(after: &Foresight) -> String {
    after
        .board
        .placed()
        .flat_map(|orb| [orb.piece.letter()].into_iter().chain(orb.piece.is_star().then_some('*')))
        .collect()
}

fn acts(after: &Foresight) -> Vec<usize> {
    after
        .events
        .iter()
        .filter_map(|event| if let BoardEvent::CharmActed(act) = event { Some(act.slot) } else { None })
        .collect()
}

#[test]
fn each_effect_changes_the_board_as_it_says() {
    let shelf = r#"rows: ["B..RR..."], orbs: [(326, 300, "pin"), (256, 300, "stone")]"#;
    let tiers = r#"rows: ["B..RR...", "..G...."], orbs: [(116, 400, "pin"), (180, 400, "white")]"#;
    let in_the_way = r#"rows: [".......B"], orbs: [(256, 200, "wheel"), (320, 200, "green"), (330, 280, "stone"), (394, 280, "pin")]"#;
    let cases = [
        ("Hits", "Pierces(1)", COLUMN, "0:red", "BGGBYWTR"),
        ("Hits", "Pierces(3)", COLUMN, "0:red", "BGGBYR"),
        ("Hits", "Rebounds", COLUMN, "0:red", "BGGBYWTP"),
        ("Hits", "Tunnels", shelf, "0:red", "B+X"),
        ("Hits", "Cracks(1)", shelf, "0:red", "B"),
        ("Lands", r#"Becomes("stone")"#, r#"rows: ["B..RR..."]"#, "0:red", "BRRX"),
        ("Settles", r#"Becomes("prism")"#, r#"rows: ["B..GG..."]"#, "0:red", "B"),
        ("Lands", "Blends", r#"rows: ["B..GG..."]"#, "0:red", "B"),
        ("Lands", "Trades", r#"rows: ["B..RR...", "...G..."]"#, "0:red", "B"),
        ("Settles", "Paints(2.25)", r#"rows: ["B..G*X..."]"#, "0:red", "BR*XR"),
        ("Lands", "Twins", r#"rows: ["RR.BB.RR"]"#, "-16:red", "BB"),
        ("Lands", "Splits(16)", r#"rows: ["RR.BB.RR"]"#, "0:red", "BBR"),
        ("Lands", "Blasts(2.25)", COLUMN, "0:red", "BGGBYWT"),
        ("Lands", "Blasts(4)", r#"rows: ["B..GGNWW"]"#, "0:red", "B"),
        // A match that the shot has made still pops, however far it runs.
        (
            "Lands",
            "Blasts(4.25)",
            r#"rows: ["GRRRRRRB"], orbs: [(110, 150, "pin"), (174, 150, "yellow")]"#,
            "0:red",
            "GB",
        ),
        ("Lands", "Sweeps(8)", r#"rows: ["GRRRRRRB", "Y......"]"#, "0:red", "GB"),
        ("Lands", "Sweeps(6)", r#"rows: ["RG....BY"]"#, "0:white", "RY"),
        ("Lands", "Cracks(2)", r#"rows: ["B..XX...", "...X..."]"#, "0:red", "BX"),
        ("Lands", "Unpins(4.25)", shelf, "0:red", "BRR"),
        ("Pops", "Bursts", r#"rows: ["B.GRRG.B"]"#, "0:red", "BB"),
        ("Pops", "Spreads(4.25)", r#"rows: ["R.GRR.RB"]"#, "0:red", "RGB"),
        ("Pops", r#"Leaves("nova")"#, r#"rows: ["B..RR..."]"#, "0:red", "BN"),
        ("Falls", "Strikes(1)", tiers, "0:red", "B"),
        ("Falls", "Returns(1)", r#"rows: ["GG.RR..B", "....G.."]"#, "0:red", "B"),
        ("Falls", "Returns(1)", r#"landing: Grid, rows: ["GG.RR..B", "....G.."]"#, "0:red", "B"),
        ("Turns", "Rams", in_the_way, "-20:red", "B@GR"),
    ];
    for (moment, effect, fields, moves, left) in cases {
        let after = play(&charmed_level(&[&format!("when: {moment}, then: [{effect}]")], fields), moves);
        assert_eq!((&*letters(&after), acts(&after)), (left, vec![0]), "{effect} at {moment}");
        assert_ne!(letters(&play(&piece_level(fields), moves)), left, "{effect} is not needed for that");
    }
    let untried = Effect::WORDS.iter().filter(|word| cases.iter().all(|case| !case.1.starts_with(**word)));
    assert_eq!(
        untried.copied().collect::<Vec<_>>(),
        ["Spins", "Chains", "Loads", "Shots"],
        "these have tests of their own"
    );
}

#[test]
fn each_condition_holds_for_one_shot_and_not_for_another() {
    let (nook, flat) = (r#"rows: ["B..RG..."]"#, r#"rows: ["B..RR..."]"#);
    let (mirror, lid) = (
        r#"mirrors: [(220, 340, 292, 500)], rows: ["B......."]"#,
        r#"mirrors: [(200, 400, 312, 400)], rows: ["B......."]"#,
    );
    let cases = [
        ("Bounces(1)", flat, "30:red", "5:red"),
        ("Bounces(2)", flat, "50:red", "30:red"),
        ("Straight", flat, "5:red", "30:red"),
        ("OffMirror", mirror, "0:red", "20:red"),
        (r#"Color("red")"#, flat, "0:red", "0:prism"),
        (r#"Meets("ceiling")"#, flat, "15:red", "0:red"),
        (r#"Meets("floor")"#, lid, "0:red", "15:red"),
        (r#"Meets("stone")"#, r#"rows: ["B..XX..."]"#, "0:red", "-17:red"),
        (r#"Meets("anchor")"#, WHEEL, "0:red", "9:red"),
        (r#"Meets("star")"#, r#"rows: ["B*..RR..."]"#, "-17:red", "0:white"),
        (r#"Meets("own colour")"#, flat, "0:red", "0:blue"),
        (r#"Meets("Other-Color")"#, flat, "0:blue", "0:red"),
        ("Touches(2)", flat, "0:blue", "5:blue"),
        ("Among(2)", nook, "0:blue", "5:blue"),
        ("AtWall", flat, "17.5:red", "15:red"),
        ("Popped(3)", flat, "0:red", "0:nova"),
        ("Dropped(1)", r#"rows: ["B..RR...", "....G.."]"#, "0:red", "0:nova"),
        ("Missed", flat, "0:blue", "0:red"),
        ("Turned(10)", r#"rows: ["B......."], orbs: [(256, 300, "pivot"), (256, 364, "green")]"#, "8:red", "15:red"),
        ("Rode", WHEEL, "9:red", "-15:red"),
    ];
    for (condition, fields, wakes, sleeps) in cases {
        let level = charmed_level(&[&format!(r#"when: Settles, if: [{condition}], then: [Loads("stone")]"#)], fields);
        assert_eq!([wakes, sleeps].map(|moves| acts(&play(&level, moves)).len()), [1, 0], "{condition}");
    }
    let untried = Condition::WORDS.iter().filter(|word| cases.iter().all(|case| !case.0.starts_with(**word)));
    assert_eq!(untried.copied().collect::<Vec<_>>(), ["Every"], "that has a test of its own");
}

#[test]
fn a_spin_goes_the_way_that_the_shot_pushes() {
    let arms = r#"rows: [".......B"], orbs: [(256, 300, "wheel"), (320, 300, "green"), (192, 300, "green")]"#;
    let level = charmed_level(&["when: Lands, then: [Spins(90)]"], arms);
    let turn =
        |event: BoardEvent| if let BoardEvent::ClusterTurned { degrees, .. } = event { Some(degrees) } else { None };
    let turns = ["9:red", "-9:red", "-19:red"].map(|moves| play(&level, moves).events.into_iter().find_map(turn));
    assert_eq!(turns, [-90, 90, 30].map(Some));
}

#[test]
fn a_charm_charges_on_shots_that_suit_it_and_keeps_its_charge_until_it_has_something_to_do() {
    let level =
        charmed_level(&["when: Lands, if: [Straight, Every(3)], then: [Paints(2.25)]"], r#"rows: ["B..GG..."]"#);
    let charge = |moves| {
        let after = play(&level, moves);
        (after.board.charges()[0], acts(&after).len())
    };
    let shots =
        ["10:red", "10:red 50:red", "10:red 50:red 17:white", "10:red 17:white -10:teal", "10:red 17:white 0:teal"];
    assert_eq!(shots.map(charge), [(1, 0), (1, 0), (2, 0), (2, 0), (0, 1)]);
}

#[test]
fn shots_change_a_limit_or_a_given_queue_and_nothing_else() {
    let after = |shots: &str, fields: &str| {
        let level = charmed_level(
            &[&format!("when: Settles, then: [Shots({shots})]")],
            &format!(r#"{fields} rows: ["B......."]"#),
        );
        let after = play(&level, "0");
        (
            after.board.shots_left(),
            after.board.queue.given().map(|given| queue_text(&given)),
            after.board.status,
            acts(&after).len(),
        )
    };
    assert_eq!(after("2", "shot_limit: 1,"), (Some(2), None, Status::Playing, 1));
    assert_eq!(after("2", r#"queue: "G","#), (Some(2), Some("G G".into()), Status::Playing, 1));
    assert_eq!(after("-1", r#"queue: "G ? R","#), (Some(1), Some("?".into()), Status::Playing, 1));
    assert_eq!(after("-9", "shot_limit: 3,"), (Some(0), None, Status::Lost, 1));
    assert_eq!(after("2", ""), (None, None, Status::Playing, 0));
}

#[test]
fn a_loaded_piece_stays_when_colours_are_drawn_again() {
    let level = charmed_level(&[r#"when: Lands, then: [Loads("nova")]"#], r#"rows: ["B..RR..."]"#);
    let queue = play(&level, "0:red").board.queue;
    assert_eq!([queue.loaded, queue.next].map(|piece| piece.map(Piece::letter)), [Some('N'), Some('B')]);
}

#[test]
fn charms_act_in_order_and_once_a_shot_and_each_hit_wakes_one() {
    let [pierce, burst] = ["when: Hits, then: [Pierces(1)]", "when: Pops, then: [Bursts]"];
    let after = play(&charmed_level(&[burst, pierce, pierce, "when: Lands, then: [Paints(4.25)]"], COLUMN), "0:red");
    assert_eq!((acts(&after), &*letters(&after)), (vec![1, 2, 3, 0], "BB"));
}

#[test]
fn a_star_that_a_charm_breaks_is_freed_even_in_flight() {
    let after = play(&charmed_level(&["when: Hits, then: [Pierces(1)]"], r#"rows: ["B..GG...", "...Y*..."]"#), "0:red");
    let freed = after.events.iter().filter(|event| matches!(event, BoardEvent::StarFreed { .. }));
    assert_eq!((freed.count(), after.board.status), (1, Status::Won));
}
