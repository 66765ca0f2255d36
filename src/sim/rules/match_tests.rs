use super::Handicap::{Even, MuchEasier, MuchHarder};
use super::*;
use crate::sim::command::Command;
use crate::sim::piece::OrbColor::Red;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::simulation::Simulation;
use crate::testing::samples::piece_level;

/// A match that is under way, in which a shot straight up clears seven orbs from a board and so earns four.
fn live(handicaps: &[Handicap]) -> Snapshot {
    let mut start = VersusMatch::plain(1, handicaps);
    let level = piece_level(r#"rows: ["BRRRRRRG"]"#);
    for board in &mut start.boards {
        (board.orbs, board.queue.loaded) = (BoardSnapshot::start(&level, 1).orbs, Some(Red.into()));
    }
    start.versus.as_mut().unwrap().stage = MatchStage::Live;
    start
}

fn run(game: &mut Simulation, ticks: u32) -> Vec<Announcement> {
    (0..ticks).flat_map(|_| game.tick()).collect()
}

/// The orbs that hang over each board after that shot.
fn attack(game: &mut Simulation, side: usize) -> Vec<u32> {
    game.control(Side(side), |it| it.press(Command::Fire));
    run(game, 40);
    game.snapshot().boards.iter().map(|board| board.rivalry.unwrap().incoming).collect()
}

fn target_of(game: &Simulation, side: usize) -> usize {
    let boards = game.snapshot().boards;
    boards[side].rivalry.unwrap().target(Side(side), boards.len()).0
}

fn stage(game: &Simulation) -> MatchStage {
    game.snapshot().versus.unwrap().stage
}

#[test]
fn an_attack_goes_to_the_next_board_until_its_player_chooses_another() {
    assert_eq!(attack(&mut Simulation::from_snapshot(&live(&[Even; 4])), 3), [4, 0, 0, 0]);
    let mut game = Simulation::from_snapshot(&live(&[Even; 4]));
    for target in [3, 0, 2, 3] {
        game.control(Side(1), |it| it.press(Command::Retarget));
        assert_eq!(game.tick()[0], Side(1).announces(BoardEvent::TargetChosen(Side(target))));
    }
    assert_eq!(attack(&mut game, 1), [0, 0, 0, 4]);
}

#[test]
fn a_board_that_is_out_is_nobodys_target() {
    let mut start = live(&[Even; 4]);
    start.boards[1].status = Status::Lost;
    let mut game = Simulation::from_snapshot(&start);
    let targets = [(); 3].map(|()| {
        game.tick();
        game.control(Side(0), |it| it.press(Command::Retarget));
        target_of(&game, 0)
    });
    assert_eq!((targets, stage(&game)), ([2, 3, 2], MatchStage::Live));
}

#[test]
fn what_a_shot_earns_first_cancels_what_hangs_over_its_own_board() {
    let mut start = live(&[Even; 3]);
    start.boards[0].rivalry.as_mut().unwrap().incoming = 3;
    assert_eq!(attack(&mut Simulation::from_snapshot(&start), 0), [0, 1, 0]);
}

#[test]
fn a_handicap_scales_the_orbs_that_its_player_takes_and_the_shots_between_their_rows() {
    let felt = Handicap::ALL.map(|handicap| {
        let mut game = Simulation::from_snapshot(&live(&[Even, handicap]));
        (attack(&mut game, 0)[1], game.snapshot().boards[1].ceiling.pressure.every().unwrap())
    });
    assert_eq!(felt, [(1, 18), (2, 12), (4, 9), (5, 7), (6, 5)]);
}

#[test]
fn the_last_one_standing_wins_the_round_and_handicaps_last_into_the_next() {
    let handicaps = [MuchEasier, Even, MuchHarder];
    let mut start = live(&handicaps);
    (start.boards[0].status, start.boards[1].status) = (Status::Lost, Status::Lost);
    let mut game = Simulation::from_snapshot(&start);
    run(&mut game, VersusMatch::ROUND_OVER_TICKS + 2);
    let Snapshot { boards, versus } = game.snapshot();
    assert_eq!(Vec::from_iter(versus.unwrap().players.iter().map(|player| player.wins)), [0, 0, 1]);
    assert_eq!(Vec::from_iter(boards.iter().map(|board| board.rivalry.unwrap().handicap)), handicaps);
    assert!(boards.iter().all(|board| board.status == Status::Playing));
}

#[test]
fn one_who_leaves_is_out_of_every_round_and_the_others_play_on() {
    let mut game = Simulation::from_snapshot(&live(&[Even; 3]));
    game.control(Side(1), GameController::resign);
    game.tick();
    assert_eq!((stage(&game), target_of(&game, 0)), (MatchStage::Live, 2));

    let mut decided = game.snapshot();
    decided.boards[2].status = Status::Lost;
    game.restore(&decided);
    run(&mut game, VersusMatch::ROUND_OVER_TICKS + VersusMatch::STARTING_TICKS + 10);
    let statuses = Vec::from_iter(game.snapshot().boards.iter().map(|board| board.status));
    assert_eq!((game.snapshot().versus.unwrap().round, stage(&game)), (2, MatchStage::Live));
    assert_eq!(statuses, [Status::Playing, Status::Lost, Status::Playing]);
}

#[test]
fn a_leavers_orb_lands_first() {
    let mut game = Simulation::from_snapshot(&live(&[Even; 3]));
    game.control(Side(0), |it| it.press(Command::Fire));
    game.tick();
    game.control(Side(0), GameController::resign);
    run(&mut game, 40);
    assert_eq!((game.board().status, game.board().orbs.len()), (Status::Lost, 2));
}

#[test]
fn the_last_one_who_stays_wins_the_match() {
    let mut game = Simulation::from_snapshot(&live(&[Even; 3]));
    [0, 2].into_iter().for_each(|side| game.control(Side(side), GameController::resign));
    run(&mut game, VersusMatch::ROUND_OVER_TICKS + 2);
    assert_eq!(stage(&game), MatchStage::MatchOver { winner: 1 });
}

/// The board that takes an attack of this kind, after its own next shot, which hits nothing of its colour.
fn after_attack(kind: AttackKind, rate: u16) -> BoardSnapshot {
    let mut start = live(&[Even; 2]);
    start.boards[0].rivalry.as_mut().unwrap().attack = Attack { kind, rate };
    start.boards[1].queue.loaded = Some(OrbColor::White.into());
    let mut game = Simulation::from_snapshot(&start);
    assert_eq!(attack(&mut game, 0), [0, 4 * u32::from(rate) / 100]);
    attack(&mut game, 1);
    game.snapshot().boards.remove(1)
}

#[test]
fn each_kind_of_attack_does_its_own_harm() {
    let count = |board: &BoardSnapshot, piece: Piece| board.orbs.iter().filter(|orb| orb.piece == piece).count();
    assert_eq!(after_attack(AttackKind::Orbs, 100).orbs.len(), 9 + 4);
    assert_eq!(count(&after_attack(AttackKind::Stones, 50), Piece::Stone), 2);
    assert_eq!(count(&after_attack(AttackKind::Pins, 100), Piece::Pin), 1);
    let strung = after_attack(AttackKind::Strings, 75);
    assert!(strung.orbs[9..].windows(2).all(|pair| pair[1].at.y > pair[0].at.y), "{:?}", strung.orbs);
    let dusted = after_attack(AttackKind::Dust, 50);
    assert_eq!((dusted.orbs.len(), count(&dusted, Red.into())), (9, 4));
    let [gathering, lowered] = [100, 150].map(|rate| after_attack(AttackKind::Rows, rate));
    assert_eq!([gathering, lowered].map(|it| (it.ceiling.rows_added, it.rivalry.unwrap().incoming)), [(0, 4), (1, 0)]);
}

#[test]
fn a_players_figures_count_the_round_and_add_up_over_the_match() {
    let mut start = live(&[Even; 2]);
    start.boards[0].rivalry.as_mut().unwrap().incoming = 1;
    let mut game = Simulation::from_snapshot(&start);
    attack(&mut game, 0);
    let figures = Figures { cleared: 7, sent: 3, blocked: 1, best_shot: 7 };
    assert_eq!(game.board().rivalry.unwrap().figures, figures);
    let mut decided = game.snapshot();
    decided.boards[1].status = Status::Lost;
    game.restore(&decided);
    run(&mut game, VersusMatch::ROUND_OVER_TICKS + 2);
    assert_eq!(game.board().rivalry.map(|it| (it.figures, it.totals())), Some((Figures::default(), figures)));
}

#[test]
fn allies_never_aim_at_each_other_and_win_together_though_one_is_out() {
    let mut start = live(&[Even; 4]);
    start.versus.as_mut().unwrap().teams = vec![0, 0, 1, 1];
    let mut game = Simulation::from_snapshot(&start);
    let targets = [(); 3].map(|()| {
        game.tick();
        game.control(Side(0), |it| it.press(Command::Retarget));
        target_of(&game, 0)
    });
    assert_eq!(targets, [2, 3, 2]);
    let mut decided = game.snapshot();
    [0, 2, 3].into_iter().for_each(|side| decided.boards[side].status = Status::Lost);
    game.restore(&decided);
    game.tick();
    assert_eq!(Vec::from_iter(game.snapshot().versus.unwrap().players.iter().map(|player| player.wins)), [1, 1, 0, 0]);
}
