//! The daily riddle: one from a bank, flipped and recoloured each time that the bank comes round.
//!
//! A past date's riddle must stay what it was, so the bank is never edited, reordered or added to.

use bevy_math::DVec2;
use chrono::NaiveDate;

use crate::assets::FromAssets;
use crate::sim::campaign::{built_in, proof_in};
use crate::sim::daily::FIRST_DAY;
use crate::sim::geometry::Angle;
use crate::sim::level::{Level, Pack};
use crate::sim::moves::{Move, Moves};
use crate::sim::piece::{OrbColor, Piece};

static BANK: FromAssets<Pack> = FromAssets::new(|| built_in("daily/riddles.ron"));
const PROOFS: &str = "proofs/riddles.txt";

/// The riddle as the bank has it, and how many times the bank has come round.
fn drawn(date: NaiveDate) -> (&'static Level, usize) {
    let day = (date - FIRST_DAY).num_days().unsigned_abs() as usize;
    (&BANK.levels[day % BANK.levels.len()], day / BANK.levels.len())
}

pub fn riddle(date: NaiveDate) -> Level {
    let (banked, round) = drawn(date);
    let is_used = |color: &OrbColor| {
        banked.queue.contains(&Piece::Plain(*color)) || banked.orbs.iter().any(|orb| orb.piece.color() == Some(*color))
    };
    let palette: Vec<OrbColor> = OrbColor::ALL.into_iter().filter(is_used).collect();
    let recolor = |color: OrbColor| palette[(palette.partition_point(|&other| other < color) + round) % palette.len()];
    let is_flipped = round % 2 == 1;
    let place = |at: DVec2| if is_flipped { at.with_x(banked.field.width - at.x) } else { at };

    let mut level = banked.clone();
    let change = |piece: Piece| match piece {
        Piece::Plain(color) => Piece::Plain(recolor(color)),
        Piece::Star(color) => Piece::Star(recolor(color)),
        piece if is_flipped => piece.flipped(),
        piece => piece,
    };
    level.queue.iter_mut().for_each(|piece| *piece = change(*piece));
    level.mirrors.iter_mut().for_each(|mirror| *mirror = mirror.mapped(place));
    for orb in &mut level.orbs {
        (orb.at, orb.piece) = (place(orb.at), change(orb.piece));
    }
    level
}

pub fn riddle_proof(date: NaiveDate) -> Option<Moves> {
    let (banked, round) = drawn(date);
    let flip = |aim: Angle| if round % 2 == 1 { Angle::from_degrees(-aim.degrees()) } else { aim };
    let moves =
        proof_in(PROOFS, banked.id.as_ref()?)?.0.into_iter().map(|step| Move { aim: step.aim.map(flip), ..step });
    Some(Moves(moves.collect()))
}
