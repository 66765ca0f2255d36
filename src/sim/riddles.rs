//! The daily riddle. Each day of the week has a bank, which is flipped and recoloured each time that it comes round.
//!
//! A date's riddle must be the same for everyone, so a bank is never reordered or added to.

use chrono::{Datelike, NaiveDate, Weekday};

use crate::assets::FromAssets;
use crate::sim::campaign::{built_in, proof_in};
use crate::sim::daily::{week, weekday};
use crate::sim::geometry::Angle;
use crate::sim::level::{Level, Pack};
use crate::sim::moves::{Move, Moves};
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say};

const DAYS: [&str; 7] = ["1-monday", "2-tuesday", "3-wednesday", "4-thursday", "5-friday", "6-saturday", "7-sunday"];

static BANKS: FromAssets<[Pack; 7]> = FromAssets::new(|| DAYS.map(|day| built_in(&format!("daily/{day}.ron"))));

/// The riddle as its bank has it, and how many times the bank has come round.
fn drawn(date: NaiveDate) -> (&'static Level, usize) {
    let bank = &BANKS[weekday(date)].levels;
    (&bank[week(date) % bank.len()], week(date) / bank.len())
}

pub fn riddle(date: NaiveDate) -> Level {
    let (banked, round) = drawn(date);
    let recolor = |color: OrbColor| OrbColor::ALL[(color.number() + round) % OrbColor::ALL.len()];
    let mut level = banked.clone();
    for piece in level.queue.iter_mut().chain(level.orbs.iter_mut().map(|orb| &mut orb.piece)) {
        *piece = piece.recolored(recolor);
    }
    if round % 2 == 1 {
        level.flip();
    }
    level
}

/// What kind of riddle this day of the week has.
pub fn riddle_kind(date: NaiveDate) -> Phrase {
    match date.weekday() {
        Weekday::Mon => say!("riddle-monday"),
        Weekday::Tue => say!("riddle-tuesday"),
        Weekday::Wed => say!("riddle-wednesday"),
        Weekday::Thu => say!("riddle-thursday"),
        Weekday::Fri => say!("riddle-friday"),
        Weekday::Sat => say!("riddle-saturday"),
        Weekday::Sun => say!("riddle-sunday"),
    }
}

pub fn riddle_proof(date: NaiveDate) -> Option<Moves> {
    let (banked, round) = drawn(date);
    let proof = proof_in(&format!("proofs/{}.txt", DAYS[weekday(date)]), banked.id.as_ref()?)?;
    let flip = |aim: Angle| if round % 2 == 1 { Angle::from_degrees(-aim.degrees()) } else { aim };
    Some(Moves(proof.0.into_iter().map(|step| Move { aim: step.aim.map(flip), ..step }).collect()))
}
