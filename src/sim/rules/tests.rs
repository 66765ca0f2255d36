use std::num::NonZeroU32;

use bevy_ecs::prelude::World;
use bevy_math::DVec2;
use proptest::prelude::*;

use super::*;
use crate::sim::command::Command;
use crate::sim::geometry::Cannon;
use crate::sim::geometry::{Angle, Field, Landing};
use crate::sim::level::{Level, deal_row};
use crate::sim::piece::OrbColor;
use crate::sim::rng::SeededRng;
use crate::sim::rules::Handicap;
use crate::sim::simulation::Simulation;
use crate::testing::deadline::Deadline;
use crate::testing::samples::{classic, level, seeded};

/// Ragged boards on all sorts of field, some with orbs that hang from nothing.
fn levels() -> impl Strategy<Value = Level> {
    (any::<u64>(), 12..36_u8, 300..700_u16, any::<bool>(), 0..7_u32).prop_map(
        |(seed, radius, width, on_grid, drop_every)| {
            let (field, mut rng) =
                (Field { width: width.into(), height: 640.0, radius: radius.into() }, SeededRng::new(seed));
            let mut orbs: Vec<_> = (0..4).flat_map(|row| deal_row(field.grid(), row, 4, &mut rng)).collect();
            orbs.retain(|orb| orb.at.y < field.radius * 2.0 || rng.below(4) > 0);
            let landing = if on_grid { Landing::Grid } else { Landing::Free };
            Level { field, landing, drop_every: NonZeroU32::new(drop_every), orbs, ..Level::default() }
        },
    )
}

fn angles() -> impl Strategy<Value = Vec<Angle>> {
    prop::collection::vec((-800..=800).prop_map(|tenths| Angle::from_degrees(f64::from(tenths) / 10.0)), 1..14)
}

struct Shot {
    angle: Angle,
    before: BoardSnapshot,
    happened: Vec<BoardEvent>,
    after: BoardSnapshot,
}

impl Shot {
    fn rest(&self) -> DVec2 {
        self.happened
            .iter()
            .find_map(|what| if let BoardEvent::OrbStopped { orb, .. } = what { Some(orb.at) } else { None })
            .unwrap()
    }
}

/// Plays tick by tick, as the window does, until the angles or the game run out.
fn play(level: &Level, angles: &[Angle]) -> Vec<Shot> {
    let mut game = Simulation::new(level, 7);
    let shots = angles.iter().map_while(|&angle| {
        let before = Some(game.board()).filter(|board| board.status == Status::Playing)?;
        game.control(Side(0), |controller| crate::sim::moves::Move::fire(Cannon::Middle, angle).press(controller));
        let mut happened = Vec::new();
        let deadline = Deadline::new();
        while !matches!(happened.last(), Some(BoardEvent::ShotFinished(_))) {
            deadline.check("the shot ends");
            happened.extend(game.tick().into_iter().map(|announcement| announcement.what));
        }
        Some(Shot { angle, before, happened, after: game.board() })
    });
    shots.collect()
}

/// Where a flight in steps of a twentieth of a unit first makes contact.
fn creep(board: &BoardSnapshot, angle: Angle) -> DVec2 {
    let field = board.board.field;
    let contact = 2.0 * field.radius * if board.board.landing == Landing::Grid { 0.82 } else { 1.0 };
    let (sin, cos) = angle.degrees().to_radians().sin_cos();
    let (mut x, mut y, mut across) = (field.width / 2.0, field.height - field.radius, sin / 20.0);
    let lowest = board.orbs.iter().map(|orb| orb.at.y).fold(0.0, f64::max);
    let touches = |x: f64, y: f64| {
        y < lowest + contact && board.orbs.iter().any(|orb| (orb.at.x - x).hypot(orb.at.y - y) <= contact)
    };
    while y > board.ceiling.y + field.radius && !touches(x, y) {
        (x, y) = (x + across, y - cos / 20.0);
        let wall = x.clamp(field.radius, field.width - field.radius);
        if wall != x {
            (x, across) = (2.0 * wall - x, -across);
        }
    }
    DVec2::new(x, y)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_shot_tunnels_through_an_orb(level in levels(), angles in angles()) {
        for Shot { before, angle, .. } in play(&level, &angles) {
            let contact = *before.arena(&before.centres()).trace(Cannon::Middle, angle).corners.last().unwrap();
            prop_assert!(contact.distance(creep(&before, angle)) < 0.1);
        }
    }

    #[test]
    fn a_landed_orb_overlaps_nothing_and_is_between_the_walls(level in levels(), angles in angles()) {
        let Field { radius, width, .. } = level.field;
        for shot in play(&level, &angles) {
            prop_assert!(shot.before.orbs.iter().all(|orb| orb.at.distance(shot.rest()) > 2.0 * radius - 1e-6));
            prop_assert!((radius - 1e-6..width - radius + 1e-6).contains(&shot.rest().x));
        }
    }

    #[test]
    fn nothing_is_left_suspended_after_a_shot(level in levels(), angles in angles()) {
        let radius = level.field.radius;
        for Shot { after, .. } in play(&level, &angles) {
            let (mut held, mut loose): (Vec<_>, Vec<_>) = after.centres().into_iter().partition(|at| at.y - after.ceiling.y <= 1.25 * radius + 1e-6);
            while let Some(anchor) = held.pop() {
                held.extend(loose.extract_if(.., |at| at.distance(anchor) <= 2.25 * radius + 1e-6));
            }
            prop_assert_eq!(loose, []);
        }
    }

    #[test]
    fn every_orb_that_leaves_scores_once(level in levels(), angles in angles()) {
        for Shot { before, happened, after, .. } in play(&level, &angles) {
            let (mut gone, mut earned) = (Vec::new(), 0);
            for what in happened {
                if let BoardEvent::ColorMatched { orbs, points, .. } | BoardEvent::ClusterDropped { orbs, points } = what {
                    prop_assert!(points >= 10 * orbs.len() as u64 && orbs.iter().all(|orb| !gone.contains(orb)));
                    gone.extend(orbs);
                    earned += points;
                }
            }
            prop_assert_eq!(before.orbs.len() + 1, after.orbs.len() + gone.len());
            prop_assert_eq!(after.tally.score, before.tally.score + earned);
        }
    }

    #[test]
    fn the_queue_holds_only_colours_on_the_board(level in levels(), angles in angles()) {
        for Shot { before, .. } in play(&level, &angles) {
            prop_assert!([before.queue.loaded, before.queue.next].iter().all(|&piece| before.orbs.iter().any(|orb| Some(orb.piece) == piece)));
        }
    }


    #[test]
    fn a_restart_in_mid_flight_equals_a_fresh_start(level in levels(), angles in angles()) {
        let (mut game, mut fresh) = (Simulation::new(&level, 7), Simulation::new(&level, 7));
        game.shoot(3.0);
        game.control(Side(0), |it| it.press(Command::Fire));
        game.tick();
        game.restore(&fresh.snapshot());
        for angle in angles {
            prop_assert_eq!(game.snapshot(), fresh.snapshot());
            game.shoot(angle.degrees());
            fresh.shoot(angle.degrees());
        }
    }

    #[test]
    fn skipping_the_flight_changes_nothing_and_every_board_is_plausible(level in levels(), angles in angles()) {
        let mut game = Simulation::new(&level, 7);
        for shot in play(&level, &angles) {
            game.shoot(shot.angle.degrees());
            prop_assert_eq!(game.board(), shot.after);
            prop_assert_eq!(game.snapshot().check(), Ok(()));
        }
    }
}

#[test]
fn fire_and_swap_wait_for_the_cannon_and_are_consumed_once() {
    let mut game = Simulation::from_snapshot(&classic().snapshot);
    game.control(Side(0), |it| it.press(Command::Fire));
    game.tick();
    game.control(Side(0), |it| it.press(Command::Swap));
    game.control(Side(0), |it| it.press(Command::Fire));
    game.control(Side(0), |it| it.press(Command::Fire));
    let happened: Vec<_> = (0..200).flat_map(|_| game.tick()).map(|announcement| announcement.what).collect();
    assert_eq!(happened.iter().filter(|what| **what == BoardEvent::OrbsSwapped(Cannon::Middle)).count(), 1);
    assert_eq!(game.board().tally.shots, 2);
}

#[test]
fn the_aim_stops_at_eighty_degrees() {
    let mut controller = GameController::default();
    controller.nudge(500.0);
    assert_eq!(controller.angle().degrees(), 80.0);
    controller.nudge(-0.14);
    assert_eq!(controller.angle().degrees(), 79.9);
}

#[test]
fn a_win_comes_before_the_ceiling_and_a_loss_after_it() {
    let low = |color: &str| {
        level(&format!(
            r#"(version: 1, levels: [(name: "", field: (128, 200), drop_every: 1, orbs: [(32, 32, "red"), (96, 32, "{color}")])])"#
        ))
    };
    let ending = |color| {
        let mut game = Simulation::new(&low(color), 1);
        game.play(&["0:red".parse().unwrap()]);
        (game.board().status, game.board().ceiling.y.round())
    };
    assert_eq!(ending("red"), (Status::Won, 0.0));
    assert_eq!(ending("blue"), (Status::Lost, 55.0));
}

#[test]
fn touch_reaches_a_quarter_radius_and_no_further() {
    let left_after = |x: f64| {
        let mut game = Simulation::new(&level(&format!("ORB {x} 32 red; ORB {} 32 red; ORB 32 32 blue", x + 64.0)), 1);
        game.play(&["0:red".parse().unwrap()]);
        game.board().orbs.len()
    };
    assert_eq!([left_after(328.0), left_after(328.01)], [1, 4]);
}

#[test]
fn a_drop_beats_a_pop_and_a_big_drop_beats_small_ones() {
    assert!(scoring::for_drop(1) > scoring::for_pop(1));
    assert!(scoring::for_drop(8) > 2 * scoring::for_drop(4));
}

#[test]
fn an_endless_board_is_never_won_and_gets_new_rows() {
    let mut game = Simulation::from_snapshot(&crate::sim::game::lone_start(
        &level("ORB 224 32 red; ORB 288 32 red"),
        1,
        BoardMode::Endless,
        RulesVersion::Plain,
        false,
    ));
    game.shoot(0.0);
    assert_eq!((game.board().status, game.board().orbs.len()), (Status::Playing, 30));
    [-60.0, 60.0, -40.0, 40.0, -20.0, 20.0].into_iter().for_each(|degrees| game.shoot(degrees));
    assert_eq!(game.board().ceiling.rows_added, 5);
    assert_eq!(game.snapshot().check(), Ok(()));
}

#[test]
fn a_big_drop_sends_orbs_that_arrive_after_the_rivals_next_shot() {
    let mut start = VersusMatch::plain(5, &[Handicap::Even; 2]);
    start.versus.as_mut().unwrap().stage = MatchStage::Live;
    let chandelier = BoardSnapshot::start(&level("3 3 3 6 6 - - 3\n- - - - 2 - -\n- - - - - 2 - -\n- - - - - 2 -"), 1);
    (start.boards[0].orbs, start.boards[0].queue.loaded) = (chandelier.orbs, Some(OrbColor::Red.into()));
    let mut game = Simulation::from_snapshot(&start);
    let mut shoot = |side| {
        game.control(side, |it| it.press(Command::Fire));
        (0..60).for_each(|_| drop(game.tick()));
        game.snapshot().boards.remove(1)
    };
    let warned = shoot(Side(0));
    assert_eq!((warned.rivalry.unwrap().incoming, warned.orbs.len()), (3, start.boards[1].orbs.len()));
    let hit = shoot(Side(1));
    assert_eq!((hit.rivalry.unwrap().incoming, hit.orbs.len()), (0, start.boards[1].orbs.len() + 4));
}

#[test]
fn the_shot_clock_fires_for_a_player_who_does_not() {
    let mut game = Simulation::from_snapshot(&VersusMatch::plain(1, &[Handicap::Even; 2]));
    (0..VersusMatch::STARTING_TICKS + Rivalry::SHOT_TICKS).for_each(|_| drop(game.tick()));
    assert_eq!(game.board().tally.shots, 0);
    game.tick();
    assert_eq!(game.board().tally.shots, 1);
}

#[test]
fn tick_has_no_ambiguous_order() {
    let mut world = World::new();
    install(&mut world);
    world.schedule_scope(Tick, |world, tick| {
        tick.initialize(world).unwrap();
        assert!(tick.graph().conflicting_systems().is_empty());
    });
}

#[test]
fn a_round_of_three_players_goes_on_until_one_is_left() {
    let mut start = VersusMatch::plain(5, &[Handicap::Even; 3]);
    start.versus.as_mut().unwrap().stage = MatchStage::Live;
    let stage_with_losers = |losers: &[usize]| {
        let mut start = start.clone();
        losers.iter().for_each(|&side| start.boards[side].status = Status::Lost);
        let mut game = Simulation::from_snapshot(&start);
        game.tick();
        let versus = game.snapshot().versus.unwrap();
        assert_eq!(crate::text::from_ron(crate::text::to_ron(&versus, 0).as_bytes()), Ok(versus.clone()));
        (versus.stage, versus.players.iter().map(|player| player.wins).collect::<Vec<_>>())
    };
    assert_eq!(stage_with_losers(&[0]), (MatchStage::Live, vec![0, 0, 0]));
    let over = MatchStage::RoundOver { winner: Some(2), ticks_left: VersusMatch::ROUND_OVER_TICKS };
    assert_eq!(stage_with_losers(&[0, 1]), (over, vec![0, 0, 1]));
}

#[test]
fn a_cleared_board_is_won_or_refilled_by_its_mode_and_not_by_its_pressure() {
    let endless = crate::sim::game::lone_start(
        &level("ORB 224 32 red; ORB 288 32 red"),
        1,
        BoardMode::Endless,
        RulesVersion::Plain,
        false,
    );
    let mut game = Simulation::from_snapshot(&Snapshot::solo(BoardSnapshot {
        mode: BoardMode::Level,
        ..endless.boards[0].clone()
    }));
    game.shoot(0.0);
    assert_eq!(game.board().status, Status::Won);
}
