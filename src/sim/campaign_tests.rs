use std::collections::HashSet;

use super::campaign::{Campaign, Route, coop_proof, voyage_proof, voyage_record};
use super::daily::FIRST_DAY;
use super::foresight::foresee;
use super::game::Game;
use super::geometry::Angle;
use super::level::Level;
use super::moves::{Move, Moves};
use super::piece::Piece;
use super::riddles::riddle_proof;
use super::rules::Status;
use crate::testing::samples::pair;

const CABINET: usize = 6;

/// It wins within par, and still wins with any one shot half a degree off.
#[track_caller]
fn assert_proven(game: &Game, proof: &Moves) {
    let (level, wins) =
        (&game.session.level, |moves: &[Move]| foresee(game.board(), moves).board.status == Status::Won);
    assert!(level.faults().is_empty() && proof.are_fair() && wins(&proof.0), "{}", game.session.title());
    assert!(proof.shots() <= level.par.unwrap() as usize, "the par of {} is not proven", level.name);
    for (index, slip) in (0..proof.0.len()).flat_map(|index| [(index, -0.5), (index, 0.5)]) {
        let mut moves = proof.0.clone();
        if let Some(angle) = &mut moves[index].aim {
            *angle = Angle::from_degrees(angle.degrees() + slip);
        }
        assert!(wins(&moves), "{} is lost with move {index} off by {slip}", game.session.title());
    }
}

#[test]
fn every_level_of_the_voyage_has_a_steady_proof_and_keeps_to_the_limits() {
    assert!(Campaign::Voyage.worlds().iter().all(|world| world.levels.len() == 12));
    for (index, level) in Campaign::Voyage.levels().enumerate() {
        let (name, proof) = (&level.name, voyage_proof(level.id.as_ref().unwrap()).unwrap());
        assert_proven(&Game::of_campaign(Campaign::Voyage, index), &proof);
        assert!(28.0 * level.field.radius >= level.field.width && level.par() <= 30, "{name}");
        assert!(level.most_shots().is_none_or(|limit| (level.par()..=30).contains(&limit.get())), "{name}");
        let (world, number) = (Campaign::Voyage.locate(index).0, Campaign::Voyage.locate(index).1 + 1);
        assert_eq!(world == CABINET || [4, 8, 11].contains(&number), (2..=6).contains(&level.queue.len()), "{name}");
        assert!(number > 2 || level.tip.is_some(), "{name}");
    }
}

#[test]
fn every_crown_can_be_won_and_takes_no_more_shots_than_the_proof() {
    for (index, id) in Campaign::Voyage.levels().map(Level::stable_id).enumerate() {
        let (record, game) = (voyage_record(&id).unwrap(), Game::of_campaign(Campaign::Voyage, index));
        assert!(record.are_fair() && record.shots() <= voyage_proof(&id).unwrap().shots(), "{id}");
        let end = game.played(&record);
        assert_eq!((end.status(), end.board().tally.shots as usize), (Status::Won, record.shots()), "{id}");
    }
}

#[test]
fn every_world_has_three_levels_that_turn_and_only_the_first_level_falls_to_firing_straight_up() {
    let turns = |level: &&Level| level.orbs.iter().any(|orb| orb.piece.turns());
    assert!(Campaign::Voyage.worlds().iter().all(|world| world.levels.iter().filter(turns).count() >= 3));
    let falls =
        |&index: &usize| Game::of_campaign(Campaign::Voyage, index).after(&"0 ".repeat(60)).status() == Status::Won;
    assert_eq!((0..Campaign::Voyage.count()).filter(falls).collect::<Vec<_>>(), [0]);
}

#[test]
fn the_cabinets_riddles_each_fire_a_piece_or_have_a_charm() {
    let is_special =
        |level: &Level| !level.charms.is_empty() || level.queue.iter().any(|piece| piece.color().is_none());
    assert!(Campaign::Voyage.worlds()[CABINET].levels.iter().all(is_special));
}

#[test]
fn every_level_for_two_has_a_steady_proof_from_their_cannons() {
    assert_eq!(Route::Coop(Campaign::Voyage).levels().count(), 54);
    for game in
        Route::Coop(Campaign::Voyage).levels().map(|index| Game::for_crew(Some(pair()), Campaign::Voyage, index))
    {
        let proof = coop_proof(&game.session.level.stable_id()).unwrap();
        assert!(proof.0.iter().all(|step| game.board().cannons().contains(&step.cannon)));
        assert_proven(&game, &proof);
    }
}

#[test]
fn no_piece_comes_before_the_world_that_brings_it() {
    let first_world =
        |has: &dyn Fn(&Level) -> bool| Campaign::Voyage.locate(Campaign::Voyage.levels().position(has).unwrap());
    let with = |piece: Piece| first_world(&|level| level.orbs.iter().any(|orb| orb.piece == piece));
    let firsts = [Piece::Stone, Piece::Nova, Piece::Pin, Piece::Prism, Piece::Wheel, Piece::Pivot].map(with);
    assert_eq!(firsts, [(1, 0), (1, 1), (2, 0), (2, 1), (0, 5), (0, 1)]);
    assert_eq!(first_world(&|level| !level.mirrors.is_empty()), (3, 0));
}

#[test]
fn no_two_levels_of_a_campaign_share_an_id_or_a_name() {
    for campaign in [Campaign::Voyage, Campaign::Classic] {
        let ids: HashSet<_> = campaign.levels().map(Level::stable_id).collect();
        let names: HashSet<_> = campaign.levels().map(|level| &level.name).collect();
        assert_eq!((ids.len(), names.len()), (campaign.count(), campaign.count()));
    }
}

#[test]
fn a_year_of_riddles_are_all_different_and_each_has_a_steady_proof() {
    let mut boards = HashSet::new();
    for date in FIRST_DAY.iter_days().take(366) {
        let game = Game::riddle(date);
        assert_proven(&game, &riddle_proof(date).unwrap());
        assert!(
            game.session.level.orbs.iter().any(|orb| orb.piece.color().is_none())
                || !game.session.level.mirrors.is_empty()
                || game.session.level.uses_charms(),
            "{} is a plain board",
            game.session.level.stable_id()
        );
        assert!(boards.insert(game.snapshot.checksum()), "{date}");
    }
}
