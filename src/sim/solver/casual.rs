//! Two careless players, whose luck on a level tells whether it takes an idea.

use super::Shot;
use crate::sim::foresight::{Foresight, foresee};
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::level::OrbColor;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardEvent, BoardSnapshot, Status};

const GLANCES: u8 = 24;
const WIDEST_DEGREES: f64 = 75.0;
const ERROR_DEGREES: f64 = 0.7;

// These are in orbs.
const STAR: f64 = 6.0;
const BESIDE_ITS_COLOR: f64 = 0.9;
const AT_THE_FLOOR: f64 = 0.8;

pub fn random_shot(rng: &mut SeededRng) -> Shot {
    Shot::at(Cannon::Middle, Angle::from_degrees(rng.between(-Angle::LIMIT_DEGREES, Angle::LIMIT_DEGREES)), false)
}

/// The best of a few glances, with its error in. Two cannons take turns.
pub fn casual_shot(board: &BoardSnapshot, rng: &mut SeededRng) -> Shot {
    let sector = 2.0 * WIDEST_DEGREES / f64::from(GLANCES);
    let cannon = board.cannons()[board.tally.shots as usize % board.cannons().len()];
    let mut best = (f64::NEG_INFINITY, Shot::at(cannon, Angle::default(), false));
    for glance in 0..GLANCES {
        let angle = Angle::from_degrees((f64::from(glance) + rng.between(0.0, 1.0)) * sector - WIDEST_DEGREES);
        for (swap, color) in board.queue_of(cannon).choices() {
            let shot = Shot::at(cannon, angle, swap);
            let worth = worth(board, color, &foresee(board, &shot.moves()));
            if worth > best.0 {
                best = (worth, shot);
            }
        }
    }
    best.1.missed_by(rng.error(ERROR_DEGREES))
}

fn count(board: &BoardSnapshot) -> f64 {
    board.orbs.iter().map(|orb| if orb.piece.is_star() { STAR } else { 1.0 }).sum()
}

fn worth(before: &BoardSnapshot, color: OrbColor, after: &Foresight) -> f64 {
    let (fall, field) = (count(before) - count(&after.board), before.board.field);
    let landed = after.events.iter().find_map(|event| match event {
        BoardEvent::OrbStopped { orb, .. } => Some(orb.at),
        _ => None,
    });
    match (after.board.status, landed) {
        (Status::Won, _) => f64::MAX,
        (Status::Lost, _) => f64::MIN,
        (_, Some(at)) if fall < 0.0 => {
            let mut own_color = before.orbs.iter().filter(|orb| orb.piece.color() == Some(color));
            let is_beside = own_color.any(|orb| orb.at.distance(at) <= field.touch_distance());
            fall + if is_beside { BESIDE_ITS_COLOR } else { 0.0 } - AT_THE_FLOOR * at.y / field.height
        }
        _ => fall,
    }
}
