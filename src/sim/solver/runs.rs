//! Sweeps the cannon from left to right, and finds the few shots that differ.

use bevy_math::DVec2;

use super::Shot;
use crate::sim::geometry::{Angle, Cannon, Contacts, Landing, Path};
use crate::sim::rules::BoardSnapshot;

/// How finely shots are told apart.
#[derive(Clone, Copy)]
pub struct Sweep {
    /// Between angles tried, in tenths of a degree.
    pub step: usize,
    /// Shots that touch the same things differ all the same if they rest this many radii apart.
    pub spread: f64,
}

impl Sweep {
    pub fn every(step: usize) -> Self {
        Self { step, spread: 3.0 }
    }
}

/// Neighbouring angles whose shots come to rest against the same things.
pub struct Run {
    /// The middle one.
    pub angle: Angle,
    /// From the first to the last, in degrees.
    pub leeway: f64,
    /// Of the first, unless it is spent.
    pub rest: Option<DVec2>,
    /// In order, and each once.
    pub touching: Vec<usize>,
    /// Where there are charms, it matters how a shot comes to its place: its bounces, and about which way it set out.
    way: Option<(usize, i32)>,
}

/// Where there are charms, no run is wider than this.
const WIDEST_CHARMED_DEGREES: f64 = 3.0;

impl Run {
    pub fn shot(&self, cannon: Cannon, swap: bool, cleared: usize, burden: f64) -> Shot {
        Shot { cannon, swap, angle: self.angle, leeway: self.leeway, cleared, burden }
    }

    fn ends_like(&self, other: &Self, board: &BoardSnapshot, spread: f64) -> bool {
        let field = board.board.field;
        let on_ceiling = |rest: DVec2| field.touches_ceiling(rest, board.ceiling.y);
        match (board.board.landing, self.rest, other.rest) {
            _ if self.way != other.way => false,
            (Landing::Free, Some(own), Some(others)) => {
                self.touching == other.touching
                    && on_ceiling(own) == on_ceiling(others)
                    && own.distance(others) < spread * field.radius
            }
            _ => self.rest == other.rest,
        }
    }
}

/// `thing_of` tells what an orb is a part of: shots that touch the same things are alike.
pub fn distinct_runs(
    board: &BoardSnapshot,
    cannon: Cannon,
    contacts: &Contacts,
    Sweep { step, spread }: Sweep,
    thing_of: impl Fn(usize) -> usize,
) -> Vec<Run> {
    let arena = board.arena(contacts.centres);
    let things_at = |rest: DVec2| {
        let mut things: Vec<usize> = contacts.touching(rest).map(&thing_of).collect();
        things.sort_unstable();
        things.dedup();
        things
    };
    let mut swept: Vec<(Run, Vec<Angle>)> = Vec::new();
    for angle in Angle::sweep(step) {
        let Path { corners, rest, .. } = arena.trace(cannon, angle);
        let way = (corners.len(), (angle.degrees() / WIDEST_CHARMED_DEGREES).round() as i32);
        let touching = match swept.last() {
            Some((last, _)) if last.rest == rest => last.touching.clone(),
            _ => rest.map(things_at).unwrap_or_default(),
        };
        let run = Run { angle, leeway: 0.0, rest, touching, way: (!board.board.charms.is_empty()).then_some(way) };
        match swept.last_mut() {
            Some((last, angles)) if last.ends_like(&run, board, spread) => angles.push(angle),
            _ => swept.push((run, vec![angle])),
        }
    }

    let mut distinct: Vec<Run> = Vec::new();
    for (run, angles) in swept {
        let (angle, leeway) = (angles[angles.len() / 2], (angles.len() * step) as f64 / 10.0);
        // A bank shot often ends where a direct one does. Only the easier of the two is kept.
        match distinct.iter_mut().find(|other| run.ends_like(other, board, spread)) {
            Some(other) if other.leeway < leeway => (other.angle, other.leeway) = (angle, leeway),
            Some(_) => {}
            None => distinct.push(Run { angle, leeway, ..run }),
        }
    }
    distinct
}
