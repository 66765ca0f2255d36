//! What a run brings to a board: the satchel, and a rival's tricks.

use std::num::NonZeroU8;

use super::{BoardEvent, BoardSnapshot, Snapshot, Status};
use crate::sim::command::Command;
use crate::sim::expedition::{BOARDS_A_SKY, SKIES};
use crate::sim::foresight::{Foresight, foresee};
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::level::{Level, Trick, TrickKind};
use crate::sim::moves::{Move, Moves};
use crate::sim::piece::{OrbColor, Piece, PlacedOrb};
use crate::sim::rng::SeededRng;
use crate::testing::samples::{piece_level, plan};

fn after(board: &BoardSnapshot, moves: &str) -> Foresight {
    foresee(board, &Moves::of_any_cannon(moves).unwrap().0)
}

fn using(board: &BoardSnapshot, slot: usize) -> BoardSnapshot {
    foresee(board, &[Move::new(Cannon::Middle, Command::USES[slot], Angle::default())]).board
}

fn with_satchel() -> BoardSnapshot {
    let level = piece_level(r#"queue: "R G B", rows: ["B*..YY..G"]"#);
    BoardSnapshot::start(&Level { satchel: vec![Piece::Nova, Piece::Nova, Piece::Prism], ..level }, 1)
}

#[test]
fn an_orb_from_the_satchel_can_be_put_back_and_once_fired_leaves_the_queue_as_it_was() {
    let start = with_satchel();
    let loaded = using(&start, 2);
    assert_eq!((loaded.queue.loaded, using(&loaded, 0).queue.loaded), (Some(Piece::Prism), Some(Piece::Nova)));
    assert_eq!(using(&loaded, 2).queue, start.queue);
    let fired = after(&loaded, "0").board;
    assert_eq!((fired.queue.loaded, fired.queue.next), (start.queue.loaded, start.queue.next));
    assert_eq!((&fired.queue.satchel.orbs[..], fired.tally.shots, fired.orbs.len()), (&[Piece::Nova; 2][..], 1, 2));
    assert_eq!(using(&fired, 2).queue, fired.queue);
}

#[test]
fn a_swap_never_takes_an_orb_out_of_the_satchel_for_good() {
    let start = with_satchel();
    let swapped = after(&using(&start, 0), "swap").board;
    assert_eq!(swapped.queue.satchel, start.queue.satchel);
    assert!([swapped.queue.loaded, swapped.queue.next].iter().all(|orb| orb.is_some_and(Piece::is_plain)));
}

#[test]
fn one_button_goes_through_each_kind_in_the_satchel_and_back() {
    let mut board = with_satchel();
    let loaded = [(); 3].map(|()| {
        let command = board.queue.satchel.next_command().unwrap();
        board = foresee(&board, &[Move::new(Cannon::Middle, command, Angle::default())]).board;
        board.queue.loaded.unwrap()
    });
    assert_eq!(loaded, [Piece::Nova, Piece::Prism, Piece::Plain(OrbColor::Red)]);
}

/// Stones that are fired to the right change nothing that the rival means to touch.
fn against(kind: TrickKind, queue: &str) -> BoardSnapshot {
    let rows = ["RGBG............", "GRB............", "BY*R............."];
    let level = piece_level(&format!(r#"radius: 16, queue: "{queue}", rows: {rows:?}"#));
    BoardSnapshot::start(&Level { trick: Some(Trick { kind, every: NonZeroU8::new(2).unwrap(), orbs: 2 }), ..level }, 1)
}

#[test]
fn each_trick_does_what_it_has_shown_and_only_when_it_is_due() {
    use TrickKind::*;
    for kind in [Dusts, Flings, Steals, Petrifies, Wraps] {
        let start = against(kind, "X X X");
        let first = after(&start, "17").board;
        assert_eq!(first.orbs[..start.orbs.len()], start.orbs, "{kind:?}");
        let (shown, second) = (first.threat().unwrap(), after(&first, "12").board);
        let promised: Vec<PlacedOrb> = shown.changed.iter().map(|(orb, _)| *orb).chain(shown.placed).collect();
        let mut done: Vec<PlacedOrb> = second.placed().filter(|orb| first.placed().all(|old| old != *orb)).collect();
        done.retain(|orb| orb.piece != Piece::Stone || orb.at.x < 256.0);
        assert!(promised.len() == 2 && done.len() == 2, "{kind:?}: {promised:?} {done:?}");
        assert!(promised.iter().all(|orb| done.contains(orb)), "{kind:?}: {promised:?} {done:?}");
    }
}

#[test]
fn what_is_turned_to_stone_turns_back_at_the_next_trick() {
    let start = against(TrickKind::Petrifies, "X X X X X");
    let (second, fourth) = (after(&start, "17 12").board, after(&start, "17 12 7 2").board);
    let petrified: Vec<usize> = (0..start.orbs.len()).filter(|&at| second.orbs[at].piece == Piece::Stone).collect();
    assert!(petrified.len() == 2 && petrified.iter().all(|&at| fourth.orbs[at] == start.orbs[at]));
}

#[test]
fn a_trick_whose_marks_are_gone_is_foiled() {
    let level = piece_level(r#"radius: 32, queue: "R X X", rows: ["...RR.B*X"]"#);
    let trick = Some(Trick { kind: TrickKind::Petrifies, every: NonZeroU8::MIN, orbs: 2 });
    let start = BoardSnapshot::start(&Level { trick, ..level }, 1);
    let foiled = |moves| {
        after(&start, moves).events.iter().find_map(|event| match event {
            BoardEvent::TrickPlayed { is_foiled, .. } => Some(*is_foiled),
            _ => None,
        })
    };
    assert_eq!([foiled("0"), foiled("swap -17")], [Some(true), Some(false)]);
}

#[test]
fn no_rival_ever_leaves_a_board_that_cannot_be() {
    let mut rng = SeededRng::new(5);
    for (seed, sky) in (0..3).flat_map(|seed| (0..SKIES).map(move |sky| (seed, sky))) {
        for stage in &plan(seed).offers((sky + 1) * BOARDS_A_SKY - 1)[0].stages {
            let mut board = BoardSnapshot::start(stage, seed);
            while board.status == Status::Playing && board.tally.shots < 12 {
                board = after(&board, &format!("{:.1}", rng.between(-75.0, 75.0))).board;
                assert_eq!(Snapshot::solo(board.clone()).check(), Ok(()), "{}", stage.name);
                let nearest = board
                    .orbs
                    .iter()
                    .enumerate()
                    .flat_map(|(index, orb)| board.orbs[..index].iter().map(|other| other.at.distance(orb.at)));
                assert!(nearest.fold(f64::MAX, f64::min) > 39.0, "{}", stage.name);
            }
        }
    }
}
