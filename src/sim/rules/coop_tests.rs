use super::*;
use crate::sim::command::Command;
use crate::sim::game::{Game, lone_start};
use crate::sim::geometry::Angle;
use crate::sim::geometry::Cannon::{self, Left, Right};
use crate::sim::history::History;
use crate::sim::moves::{Move, Moves};
use crate::sim::piece::OrbColor::Blue;
use crate::sim::replay::Replay;
use crate::sim::seats::{Hands, Rival, Seat};
use crate::sim::simulation::Simulation;
use crate::testing::samples::{pair, piece_level};

fn on(level: &str) -> Snapshot {
    lone_start(&piece_level(level), 1, BoardMode::Level, RulesVersion::Together, true)
}

fn play(game: &mut Simulation, moves: &str) -> Vec<BoardEvent> {
    game.play(&Moves::of_any_cannon(moves).unwrap().0)
}

/// The cannons that fire in so many ticks, with `eager` pressing Fire in each.
fn firing_order(game: &mut Simulation, eager: &[Cannon], ticks: u32) -> Vec<Cannon> {
    let heard = (0..ticks).flat_map(|_| {
        eager.iter().for_each(|&cannon| game.control_cannon(Side(0), cannon, |it| it.press(Command::Fire)));
        game.tick()
    });
    heard.filter_map(|it| if let BoardEvent::OrbFired { cannon, .. } = it.what { Some(cannon) } else { None }).collect()
}

#[test]
fn each_cannon_shoots_from_its_own_place_along_the_path_that_it_shows() {
    let mut game = Simulation::from_snapshot(&on(r#"landing: Free, rows: ["R......B"]"#));
    for (cannon, x) in [(Left, 153.6), (Right, 358.4)] {
        let shown = crate::sim::forecast::Forecast::of_aim(&game.board(), cannon).legs[0].end();
        game.play(&[Move::fire(cannon, Angle::default())]);
        assert_eq!(game.board().orbs.last().unwrap().at, shown);
        assert!((shown.x - x).abs() < 1e-9, "{shown}");
    }
}

#[test]
fn a_shot_or_a_swap_leaves_the_other_queue_alone() {
    let start = Game::coop_endless(pair(), 3);
    assert_ne!(start.board().queue_of(Left), start.board().queue_of(Right));
    for (moves, used, other) in [("Lswap L10", Left, Right), ("Rswap R10", Right, Left)] {
        let after = start.clone().after(moves);
        assert_eq!(after.board().queue_of(other), start.board().queue_of(other));
        assert_eq!(after.board().queue_of(used).loaded, start.board().queue_of(used).loaded);
    }
}

#[test]
fn two_who_both_hammer_on_fire_take_turns() {
    let mut game = Simulation::from_snapshot(&Game::coop_endless(pair(), 3).snapshot);
    assert_eq!(firing_order(&mut game, &Cannon::PAIR, 200)[..4], [Left, Right, Left, Right]);
}

#[test]
fn one_press_during_the_others_flight_goes_next_however_eager_the_other_is() {
    for (eager, other) in [(Left, Right), (Right, Left)] {
        let mut game = Simulation::from_snapshot(&Game::coop_endless(pair(), 3).snapshot);
        assert_eq!(firing_order(&mut game, &[eager], 2), [eager]);
        game.control_cannon(Side(0), other, |it| it.press(Command::Fire));
        assert_eq!(firing_order(&mut game, &[eager], 200)[..3], [other, eager, eager]);
    }
}

#[test]
fn the_shot_limit_is_shared() {
    let mut game = Simulation::from_snapshot(&on(r#"shot_limit: 2, rows: ["R......B"]"#));
    play(&mut game, "L0 R0 L0");
    assert_eq!((game.board().tally.shots, game.board().loss()), (2, Some(Loss::OutOfShots)));
}

#[test]
fn a_colour_that_one_clears_from_the_board_leaves_both_queues() {
    let mut start = on(r#"rows: [".RR....B"]"#);
    let (board, red) = (&mut start.boards[0], Some(crate::sim::piece::OrbColor::Red.into()));
    let partner = &mut board.partner.as_mut().unwrap().queue;
    (board.queue.loaded, partner.loaded, partner.next) = (red, red, red);
    let mut game = Simulation::from_snapshot(&start);
    play(&mut game, "L0");
    let queues = Cannon::PAIR.map(|cannon| game.board().queue_of(cannon).clone());
    assert_eq!(queues.map(|queue| [queue.loaded, queue.next]), [[Some(Blue.into()); 2]; 2]);
}

#[test]
fn an_undo_takes_back_the_last_shot_of_a_person_with_the_computers_answer() {
    let with_computer = [Seat::person(Hands::All), Seat::computer(Rival::Pip)];
    for (seats, kept) in [(pair(), "L10 Rswap R-20 L30"), (with_computer, "L10 Rswap R-20")] {
        let start = Game::coop_endless(seats, 3);
        let undone = History::default().undo(&start.clone().after("L10 Rswap R-20 L30 R5")).unwrap();
        assert_eq!(undone.session.moves.to_string(), kept);
        assert_eq!(undone.board().orbs, start.after(kept).board().orbs);
        assert_eq!(Cannon::PAIR.map(|cannon| undone.board().controller_of(cannon).angle().degrees()), [30.0, 5.0]);
    }
}

#[test]
fn a_replay_and_the_scorecard_follow_both_cannons() {
    let game = Game::coop_endless(pair(), 3).after("L10 Rswap R-20 R30 Lswap L5");
    let text = Replay::record(&game.session).encode();
    assert_eq!(Replay::decode(text.as_bytes()).unwrap().verify().unwrap(), game.snapshot);
    assert_eq!(game.session.card.shots, 4);
    for (from, to) in [("R30", "L30"), ("L10", "10"), ("coop: true", "coop: false")] {
        assert!(Replay::decode(text.replace(from, to).as_bytes()).unwrap().verify().is_err(), "{to}");
    }
}

#[test]
fn moves_for_one_player_cannot_name_a_cannon() {
    assert!("L10".parse::<Moves>().is_err() && Moves::of_any_cannon("L10:red").is_err());
}
