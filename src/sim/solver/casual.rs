//! Two careless players, whose luck on a level tells whether it takes an idea.

use bevy_math::DVec2;

use super::Shot;
use crate::sim::command::Command;
use crate::sim::foresight::{Foresight, foresee};
use crate::sim::geometry::{Angle, Cannon, Contacts, Field};
use crate::sim::moves::Move;
use crate::sim::piece::{Piece, PlacedOrb, bare_anchors, chain_of, is_match, unheld};
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardEvent, BoardMode, BoardSnapshot, Status};

const GLANCES: u8 = 24;
const WIDEST_DEGREES: f64 = 75.0;
const ERROR_DEGREES: f64 = 0.7;

// These are in orbs.
const STAR: f64 = 6.0;
const BESIDE_ITS_COLOR: f64 = 0.9;
const AT_THE_FLOOR: f64 = 0.8;
const SHOT: f64 = 4.0;
const LOADED_NOVA: f64 = 4.0;
const LOADED_PRISM: f64 = 2.0;
const LOADED_STONE: f64 = -2.0;
const FROM_THE_SATCHEL: f64 = 10.0;
const A_WIN: f64 = 1e6;

pub fn random_shot(rng: &mut SeededRng) -> Shot {
    Shot::at(Cannon::Middle, Angle::from_degrees(rng.between(-Angle::LIMIT_DEGREES, Angle::LIMIT_DEGREES)), false)
}

/// The best of a few glances, with its error in.
pub fn casual_shot(board: &BoardSnapshot, rng: &mut SeededRng) -> Shot {
    let glances = glances(board, rng);
    // It tries whichever could be worth most, until that is one which it has tried.
    let (mut worths, mut is_tried) = (ceilings(board, &glances), vec![false; glances.len()]);
    loop {
        let best = best_of(&worths);
        if std::mem::replace(&mut is_tried[best], true) {
            return slipped(glances[best], rng);
        }
        worths[best] = worth(board, &foresee(board, &glances[best].moves()));
    }
}

/// The most that each shot could be worth. For one that can only stay where it lands, that is little.
fn ceilings(board: &BoardSnapshot, shots: &[Shot]) -> Vec<f64> {
    let (centres, pieces): (Vec<_>, Vec<_>) = board.placed().map(|orb| (orb.at, orb.piece)).unzip();
    let (field, contacts) = (board.board.field, Contacts::new(board.board.field, &centres));
    // The pieces are named, so that a new one is never taken to do nothing.
    let is_inert = |piece: Piece| matches!(piece, Piece::Plain(_) | Piece::Star(_) | Piece::Stone | Piece::Pin);
    let is_calm = board.board.charms.is_empty()
        && board.trickery.is_none()
        && board.mode == BoardMode::Level
        && pieces.iter().all(|&piece| is_inert(piece) || matches!(piece, Piece::Prism | Piece::Nova))
        && unheld(&contacts, &pieces, board.ceiling.y, |_| true).is_empty()
        && bare_anchors(&contacts, &pieces).is_empty();
    let mut ceilings = Vec::with_capacity(shots.len());
    for alike in shots.chunk_by(|a, b| a.angle == b.angle) {
        let rest = is_calm.then(|| board.arena(&centres).trace(alike[0].cannon, alike[0].angle).rest).flatten();
        let touched: Vec<Piece> =
            rest.into_iter().flat_map(|at| contacts.touching(at)).map(|orb| pieces[orb]).collect();
        let stays = |&at: &DVec2| {
            touched.iter().all(|&piece| is_inert(piece))
                && (!touched.is_empty() || field.touches_ceiling(at, board.ceiling.y))
        };
        let ceiling = |shot: &Shot| {
            let queue = board.queue_of(shot.cannon);
            let (at, color) = (rest.filter(stays)?, if shot.swap { queue.next } else { queue.loaded }?.color()?);
            let is_beside = touched.iter().any(|piece| piece.joins(color));
            let pops = is_beside && is_match(chain_of(at, color, &contacts, &pieces).len() + 1);
            (!pops).then(|| worth_of_landing(-1.0, is_beside, at, field))
        };
        ceilings.extend(alike.iter().map(|shot| ceiling(shot).unwrap_or(A_WIN)));
    }
    ceilings
}

fn worth_of_landing(fall: f64, is_beside_its_color: bool, at: DVec2, field: Field) -> f64 {
    fall + if is_beside_its_color { BESIDE_ITS_COLOR } else { 0.0 } - AT_THE_FLOOR * at.y / field.height
}

/// The shots that it looks at. Two cannons take turns.
pub(super) fn glances(board: &BoardSnapshot, rng: &mut SeededRng) -> Vec<Shot> {
    let sector = 2.0 * WIDEST_DEGREES / f64::from(GLANCES);
    let cannon = board.cannons()[board.tally.shots as usize % board.cannons().len()];
    let angles = (0..GLANCES)
        .map(|glance| Angle::from_degrees((f64::from(glance) + rng.between(0.0, 1.0)) * sector - WIDEST_DEGREES));
    angles
        .flat_map(|angle| board.queue_of(cannon).choices().map(move |(swap, _)| Shot::at(cannon, angle, swap)))
        .collect()
}

/// The index of the first that none beats.
pub(super) fn best_of(worths: &[f64]) -> usize {
    (0..worths.len()).rev().max_by(|&a, &b| worths[a].total_cmp(&worths[b])).unwrap_or(0)
}

pub(super) fn slipped(shot: Shot, rng: &mut SeededRng) -> Shot {
    shot.missed_by(rng.error(ERROR_DEGREES))
}

fn count(board: &BoardSnapshot) -> f64 {
    board.orbs.len() as f64 + (STAR - 1.0) * board.orbs.iter().filter(|orb| orb.piece.is_star()).count() as f64
}

/// What a charm has given that is not on the board.
fn gift(event: &BoardEvent) -> f64 {
    let BoardEvent::CharmActed(act) = event else { return 0.0 };
    let loaded = match act.changes.loaded {
        Some(Piece::Nova) => LOADED_NOVA,
        Some(Piece::Prism) => LOADED_PRISM,
        Some(_) => LOADED_STONE,
        None => 0.0,
    };
    loaded + SHOT * f64::from(act.changes.shots)
}

/// The moves of its next shot, which is from the satchel where that does much more, or the supply is nearly gone.
pub(super) fn casual_turn(board: &BoardSnapshot, rng: &mut SeededRng) -> Vec<Move> {
    let (glances, satchel) = (glances(board, rng), &board.queue.satchel.orbs);
    let is_desperate = board.shots_left().is_some_and(|left| left as usize <= 2 * satchel.len() + 1);
    let slots = (0..satchel.len()).filter(|&slot| !satchel[..slot].contains(&satchel[slot]));
    let loads = slots.map(|slot| Move::new(Cannon::Middle, Command::USES[slot], Angle::default()));
    let from_satchel =
        loads.flat_map(|load| glances.iter().filter(|shot| !shot.swap).map(move |&shot| (Some(load), shot)));
    let tries: Vec<(Option<Move>, Shot)> = glances.iter().map(|&shot| (None, shot)).chain(from_satchel).collect();
    let moves = |load: Option<Move>, shot: Shot| load.into_iter().chain(shot.moves()).collect::<Vec<_>>();
    let worth_of = |&(load, shot): &(Option<Move>, Shot)| {
        let worth = worth(board, &foresee(board, &moves(load, shot)));
        worth
            - if load.is_none() {
                0.0
            } else if is_desperate {
                1.0
            } else {
                FROM_THE_SATCHEL
            }
    };
    let (load, shot) = tries[best_of(&tries.iter().map(worth_of).collect::<Vec<_>>())];
    moves(load, slipped(shot, rng))
}

pub(super) fn worth(before: &BoardSnapshot, after: &Foresight) -> f64 {
    let (fall, field) = (count(before) - count(&after.board), before.board.field);
    let landed = after.events.iter().find_map(|event| match event {
        BoardEvent::OrbStopped { orb, .. } => Some(*orb),
        _ => None,
    });
    let on_the_board = match (after.board.status, landed) {
        (Status::Won, _) => return A_WIN,
        (Status::Lost, _) => return f64::MIN,
        (_, Some(PlacedOrb { at, piece })) if fall < 0.0 => {
            let mut own_color = before.orbs.iter().filter(|orb| piece.is_plain() && orb.piece.color() == piece.color());
            let is_beside = own_color.any(|orb| field.touches(orb.at, at));
            worth_of_landing(fall, is_beside, at, field)
        }
        _ => fall,
    };
    on_the_board + after.events.iter().map(gift).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::campaign::Campaign;
    use crate::testing::samples::{fairground, level};

    #[test]
    fn no_shot_is_worth_more_than_its_ceiling_and_many_need_no_trial() {
        let classic = (0..100).step_by(9).map(|index| Campaign::Classic.level(index));
        let odd = [fairground(1), level("ORB 32 32 red; ORB 300 200 blue")];
        let (mut low, mut all) = (0, 0);
        for (seed, level) in (0..).zip(Campaign::Voyage.levels().chain(classic).chain(&odd)) {
            let (mut board, mut rng) = (BoardSnapshot::start(level, seed), SeededRng::new(seed));
            while board.status == Status::Playing && board.tally.shots < 6 {
                let shots = glances(&board, &mut rng);
                for (shot, ceiling) in shots.iter().zip(ceilings(&board, &shots)) {
                    assert!(worth(&board, &foresee(&board, &shot.moves())) <= ceiling, "{}: {shot:?}", level.name);
                    (low, all) = (low + usize::from(ceiling < A_WIN), all + 1);
                }
                board = foresee(&board, &casual_shot(&board, &mut rng).moves()).board;
            }
        }
        assert!(3 * low > all, "{low} of {all}");
    }
}
