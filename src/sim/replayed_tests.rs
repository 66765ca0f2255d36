//! The day's run, the stages of Endless, characters and chain reactions.

use std::collections::HashSet;

use super::daily::FIRST_DAY;
use super::expedition::{BOARDS_A_SKY, Plan, Run};
use super::foresight::foresee;
use super::game::Game;
use super::level::{SHOTS_A_STAGE, stage_after};
use super::origin::Origin;
use super::replay::Replay;
use super::riddles::riddle;
use super::rules::{BoardEvent, Status};
use super::seats::{Hands, Rival, Seat};
use super::simulation::Simulation;
use super::solver::{Explorer, play_match};
use super::stages::Novelty;
use super::terms::Terms;
use crate::testing::samples::piece_level;

#[test]
fn a_fallen_orb_completes_a_match_and_what_that_drops_does_the_same() {
    // The reds hold a blue, the blues hold a green, and the greens hold nothing.
    let rows = r#"queue: "R", rows: ["BB.RR.GG", "G...B..", "........"]"#;
    let shot = |charms: &str| {
        let game = Game::new(Origin::PlayTest, piece_level(&format!("{rows}, charms: [{charms}]")), 1);
        let after = foresee(game.board(), &"-2".parse::<super::moves::Moves>().unwrap().0);
        (
            after.events.iter().filter(|event| matches!(event, BoardEvent::ColorMatched { .. })).count(),
            after.board.status,
        )
    };
    assert_eq!([shot(""), shot("\"chain-reaction\"")], [(1, Status::Lost), (3, Status::Won)]);
}

#[test]
fn a_days_run_is_one_sky_and_depends_on_the_date_alone() {
    let starts: Vec<Run> = FIRST_DAY.iter_days().skip(4).take(7).map(|date| Run::new(Plan::of_day(date))).collect();
    assert_eq!(starts.iter().map(Run::sky).take(6).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5]);
    assert_eq!(starts.iter().map(|run| run.level().fingerprint()).collect::<HashSet<_>>().len(), 7);
    for start in starts {
        assert_eq!(Game::daily(start.plan.day.unwrap().date).session.run.as_deref(), Some(&start));
        let end = Game::expedition(start.at_the_end_of(BOARDS_A_SKY - 1).eased()).after("0");
        assert_eq!((end.status(), end.run_so_far().unwrap().boards_won()), (Status::Won, BOARDS_A_SKY));
    }
}

#[test]
fn the_riddles_have_thirty_tricks_with_fired_pieces_on_wednesdays_and_charms_on_thursdays() {
    let year = || FIRST_DAY.iter_days().take(366).map(riddle);
    assert!(year().map(|level| level.name).collect::<HashSet<_>>().len() >= 30);
    assert!(year().step_by(7).all(|level| !level.charms.is_empty()));
    assert!(year().skip(6).step_by(7).all(|level| level.queue.iter().any(|piece| piece.color().is_none())));
}

#[test]
fn every_stage_of_endless_brings_something_new_and_has_its_machines() {
    let level = Game::endless(1).session.level;
    let feed = level.feed.as_ref().unwrap();
    assert!(level.check().is_ok() && level.orbs.iter().any(|orb| orb.piece.turns()) && feed.charms.len() > 40);
    for (number, stage) in (0..).zip(&feed.stages) {
        assert!(number == 0 || !Novelty::of(feed, number).is_empty(), "{number}");
        assert!(stage.machines.len() >= 3 && SHOTS_A_STAGE.is_multiple_of(stage.every.unwrap().get()), "{number}");
    }
}

#[test]
fn a_game_of_endless_gets_machines_pieces_and_charms_and_its_replay_holds_them() {
    let game = Explorer::Casual.play_endless(Game::endless(3), 3 * SHOTS_A_STAGE + 1);
    let (board, events) = (game.board(), Simulation::from_snapshot(&game.session.start()).play(&game.session.moves.0));
    assert_eq!((stage_after(board.tally.shots), board.board.charms.len(), game.check()), (3, 3, Ok(())));
    assert!(events.iter().any(|event| matches!(event, BoardEvent::MachineHung(_))));
    let replay = Replay::decode(Replay::record(&game.session).encode().as_bytes()).unwrap();
    assert_eq!(replay.verify().unwrap().checksum(), game.snapshot.checksum());
}

#[test]
fn an_offer_is_answered_once_and_only_while_it_is_open() {
    assert!(Game::endless(3).after("take1 0").board().board.charms.is_empty());
    let open = Explorer::Casual.play_endless(Game::endless(3), SHOTS_A_STAGE);
    let held = |moves: &str| open.clone().after(moves).board().board.charms.to_vec();
    assert_eq!((held("take2 take1"), held("pass take1")), (open.board().offers()[1..2].to_vec(), vec![]));
}

#[test]
fn each_character_has_a_charm_and_an_attack_of_their_own_and_can_finish_a_match() {
    let characters = Rival::ALL.map(Rival::character);
    assert_eq!(characters.iter().map(|it| &it.charm().id).collect::<HashSet<_>>().len(), Rival::ALL.len());
    assert_eq!(characters.iter().map(|it| it.attack.kind as u8).collect::<HashSet<_>>().len(), Rival::ALL.len());
    for pair in Rival::ALL.chunks(2) {
        let seats = vec![Seat { character: Some(pair[0]), ..Seat::person(Hands::All) }, Seat::computer(pair[1])];
        let game = Game::versus(seats, Terms { chains: true, ..Terms::default() }, 1);
        let snapshot = play_match(&game.snapshot, &[Rival::Nib; 2]);
        assert!(snapshot.versus.as_ref().unwrap().champion().is_some());
        assert_eq!(Game { snapshot, ..game }.check(), Ok(()));
    }
}
