use proptest::prelude::*;

use super::*;
use crate::sim::game::Game;
use crate::sim::geometry::Angle;
use crate::sim::geometry::Cannon;
use crate::sim::level::Level;
use crate::sim::moves::{Move, Moves};
use crate::sim::origin::Origin;
use crate::sim::piece::Piece;
use crate::sim::simulation::Simulation;
use crate::testing::samples::{fairground, piece_level, seeded};

fn shots() -> impl Strategy<Value = Vec<Move>> {
    let angle =
        (-800..=800).prop_map(|tenths| Move::fire(Cannon::Middle, Angle::from_degrees(f64::from(tenths) / 10.0)));
    prop::collection::vec(angle, 4..14)
}

/// Calls `look` with the board before and after each tick, and what happened in it. Every shot must end.
fn tick_by_tick(level: &Level, shots: &[Move], mut look: impl FnMut(&BoardSnapshot, &[BoardEvent], &BoardSnapshot)) {
    let mut game = Simulation::new(level, 7);
    for &shot in shots {
        if game.board().status != Status::Playing {
            break;
        }
        game.control(Side(0), |controller| shot.press(controller));
        let ended = (0..20 * TICKS_PER_SECOND).any(|_| {
            let before = game.board();
            let happened: Vec<_> = game.tick().into_iter().map(|announcement| announcement.what).collect();
            look(&before, &happened, &game.board());
            matches!(happened.last(), Some(BoardEvent::ShotFinished(_)))
        });
        assert!(ended, "{shot} has not ended after twenty seconds");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_turn_keeps_its_cluster_rigid_and_makes_no_overlap(seed in any::<u64>(), shots in shots()) {
        let level = fairground(seed);
        let (radius, width) = (level.field.radius, level.field.width);
        tick_by_tick(&level, &shots, |before, happened, after| {
            for event in happened {
                let BoardEvent::ClusterTurned { anchor, orbs, .. } = event else { continue };
                let was = |orb: &RestingOrb| before.orbs.iter().find(|old| old.id == orb.id).map(|old| (old.at, orb.at));
                let moves: Vec<_> = orbs.iter().filter_map(was).chain([(anchor.at, anchor.at)]).collect();
                for (a, b) in moves.iter().flat_map(|a| moves.iter().map(move |b| (a, b))) {
                    assert!((a.0.distance(b.0) - a.1.distance(b.1)).abs() < 1e-6);
                }
                for orb in orbs.iter().filter(|orb| !orb.piece.is_anchor()) {
                    let others = after.orbs.iter().filter(|other| other.id != orb.id);
                    assert!(others.clone().all(|other| other.at.distance(orb.at) > 2.0 * radius - 1e-6));
                    let mirrors = level.mirrors.iter().map(|mirror| mirror.under(after.ceiling.y).distance(orb.at));
                    let room = mirrors.chain([orb.at.x, width - orb.at.x, orb.at.y - after.ceiling.y]);
                    assert!(room.fold(f64::INFINITY, f64::min) > radius - 1e-6);
                }
            }
        });
    }

    #[test]
    fn every_shot_ends_and_leaving_out_the_waits_changes_nothing(seed in any::<u64>(), shots in shots()) {
        let (level, mut last) = (fairground(seed), None);
        tick_by_tick(&level, &shots, |_, _, after| {
            assert_eq!(Snapshot::solo(after.clone()).check(), Ok(()));
            last = Some(after.clone());
        });
        let mut hurried = Simulation::new(&level, 7);
        hurried.play(&shots);
        prop_assert_eq!(Some(hurried.board()), last);
    }

    #[test]
    fn a_shot_keeps_a_radius_from_every_mirror_and_bounces_at_most_seventeen_times(seed in any::<u64>()) {
        let board = BoardSnapshot::start(&fairground(seed), 1);
        for path in Angle::sweep(37).map(|angle| board.arena(&[]).trace(Cannon::Middle, angle)) {
            let points = (0..path.length() as u32 / 4).map(|step| path.point_at(4.0 * f64::from(step)));
            let gaps = points.flat_map(|at| board.board.mirrors.iter().map(move |mirror| mirror.distance(at)));
            prop_assert!(gaps.fold(f64::INFINITY, f64::min) > board.board.field.radius - 1e-6);
            prop_assert!(path.corners.len() <= 18 || path.bounces().all(|bounce| bounce.mirror.is_none()));
        }
    }
}

#[test]
fn the_random_levels_bring_about_every_kind_of_event() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..40 {
        let shots = "-60 -35 -10 15 40 65 -48 -22 3 28 52".parse::<Moves>().unwrap().0;
        tick_by_tick(&fairground(seed), &shots, |_, happened, _| {
            kinds
                .extend(happened.iter().map(|event| format!("{event:?}").split([' ', '(']).next().unwrap().to_owned()));
        });
    }
    for kind in ["MirrorStruck", "OrbSpent", "NovaWentOff", "AnchorsVanished", "StarFreed", "ClusterTurned"] {
        assert!(kinds.contains(kind), "{kind}");
    }
}

fn after(level: &str, moves: &str) -> BoardSnapshot {
    Game::new(Origin::PlayTest, piece_level(level), 1).after(moves).board().clone()
}

fn pieces(board: &BoardSnapshot) -> String {
    board.orbs.iter().map(|orb| orb.piece.to_string()).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_given_queue_comes_in_order_is_never_drawn_again_and_is_the_limit() {
    let level = r#"queue: "G B Y", rows: ["R......R"]"#;
    let queue = |moves| crate::sim::level::queue_text(&after(level, moves).queue.given().unwrap());
    assert_eq!(["", "swap", "swap 0", "0 0", "0 0 swap", "0 0 0"].map(queue), ["G B Y", "B G Y", "G Y", "Y", "Y", ""]);
    assert_eq!((after(level, "0 0").status, after(level, "0 0 0").loss()), (Status::Playing, Some(Loss::OutOfShots)));
}

#[test]
fn a_shot_that_would_bounce_for_ever_is_spent_on_its_seventeenth() {
    // The mirror turns a shot that goes straight up into one that goes from wall to mirror.
    let board = after(r#"mirrors: [(226, 400, 306, 320)], rows: ["R......R"]"#, "");
    let path = Angle::sweep(1)
        .map(|angle| board.arena(&[]).trace(Cannon::Middle, angle))
        .max_by_key(|path| path.corners.len())
        .unwrap();
    assert_eq!((path.corners.len() - 1, path.rest), (17, None));
}

#[test]
fn a_cluster_that_touches_the_ceiling_or_another_anchor_does_not_turn() {
    for held_by in [r#"(128, 32, "stone")"#, r#"(192, 96, "pin")"#] {
        let level = format!(r#"orbs: [(128, 160, "wheel"), (128, 96, "red"), {held_by}]"#);
        assert_eq!(after(&level, "15:blue").orbs[1].at, [128.0, 96.0].into());
    }
}

#[test]
fn a_swing_sets_off_a_nova_and_the_pivot_then_turns_again_but_no_wheel_does() {
    let level = r#"orbs: [(200, 100, "pivot"), (264, 100, "green"), (328, 100, "blue"), (392, 100, "white"),
        (290, 330, "nova"), (290, 394, "pin"), (90, 560, "wheel"), (90, 496, "red")]"#;
    let start = BoardSnapshot::start(&piece_level(level), 1);
    let sight = crate::sim::foresight::foresee(&start, &"20:yellow".parse::<Moves>().unwrap().0);
    let turns = sight.events.iter().filter_map(|event| match event {
        BoardEvent::ClusterTurned { anchor, .. } => Some(anchor.piece),
        BoardEvent::NovaWentOff { .. } => Some(Piece::Nova),
        _ => None,
    });
    assert_eq!(turns.collect::<Vec<_>>(), [Piece::Pivot, Piece::Wheel, Piece::Nova, Piece::Pivot]);
    assert!(pieces(&sight.board).starts_with("pivot, green") && !pieces(&sight.board).contains("white"));
    assert!((sight.board.orbs[1].at.x - 200.0).abs() < 1e-6);
}

#[test]
fn a_cluster_that_swings_past_the_danger_line_loses() {
    let level = r#"orbs: [(256, 560, "pivot"), (320, 560, "red"), (384, 560, "green"), (32, 32, "red")]"#;
    assert_eq!(after(level, "-60:blue").loss(), Some(Loss::PastTheLine));
}

#[test]
fn the_first_rules_refuse_a_level_with_anything_that_came_later() {
    let is_known = |level| RulesVersion::Plain.check_level(&piece_level(level)).is_ok();
    assert!(is_known(r#"tip: "Hello", rows: ["R......R"]"#));
    for level in [r#"rows: ["R......X"]"#, r#"shot_limit: 9, rows: ["R......R"]"#, r#"queue: "R", rows: ["R......R"]"#]
    {
        assert!(!is_known(level), "{level}");
    }
}
