//! What a shot meets and does, as the rules tell it, and the few shots on a board that differ.

use std::collections::BTreeMap;

use bevy_math::DVec2;

use crate::sim::charms::MOST_IN_PLAY;
use crate::sim::foresight::{Foresight, foresee};
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::moves::Move;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rules::{BoardEvent, BoardSnapshot, Status};

/// Shots that clear nothing and meet the same thing differ if they land in different ones of this many strips.
const STRIPS: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meets {
    Piece(Piece),
    Ceiling,
    /// The shot is spent.
    #[default]
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effect {
    pub meets: Meets,
    pub bounces: usize,
    pub off_a_mirror: bool,
    /// It stays beside an orb of its own colour. Only a shot that is foreseen tells this.
    pub pairs: bool,
    /// With the orb that was fired.
    pub popped: usize,
    pub blasted: usize,
    pub dropped: usize,
    pub stars: usize,
    pub turns: bool,
    /// By slot: the charms that act.
    pub charms: [bool; MOST_IN_PLAY],
    pub shots_given: i32,
    pub wins: bool,
    pub loses: bool,
}

impl Effect {
    pub fn of(events: &[BoardEvent]) -> Self {
        let mut effect = Self::default();
        for event in events {
            match event {
                &BoardEvent::OrbStopped { against, bounces, off_a_mirror, .. } => {
                    effect.meets = against.map_or(Meets::Ceiling, Meets::Piece);
                    (effect.bounces, effect.off_a_mirror) = (bounces, off_a_mirror);
                }
                BoardEvent::ColorMatched { orbs, .. } => effect.popped += orbs.len(),
                BoardEvent::NovaWentOff { orbs, .. } => effect.blasted += orbs.len(),
                BoardEvent::ClusterDropped { orbs, .. } => effect.dropped += orbs.len(),
                BoardEvent::CharmActed(act) => {
                    effect.charms[act.slot] = true;
                    effect.blasted += act.changes.broken.len();
                    effect.shots_given += act.changes.shots;
                }
                BoardEvent::StarFreed { .. } => effect.stars += 1,
                BoardEvent::ClusterTurned { degrees, .. } => effect.turns |= *degrees != 0,
                &BoardEvent::ShotFinished(status) => {
                    (effect.wins, effect.loses) = (status == Status::Won, status == Status::Lost);
                }
                _ => {}
            }
        }
        effect
    }

    pub fn clears(&self) -> bool {
        self.popped + self.blasted + self.dropped > 0
    }
}

/// What the loaded orb would do, as the cannon points now.
pub fn effect_of_aim(board: &BoardSnapshot, cannon: Cannon) -> Effect {
    effect_at(board, cannon, board.controller_of(cannon).angle())
}

fn effect_at(board: &BoardSnapshot, cannon: Cannon, angle: Angle) -> Effect {
    judge(board, &foresee(board, &[Move::fire(cannon, angle)]))
}

fn judge(board: &BoardSnapshot, foresight: &Foresight) -> Effect {
    let mut effect = Effect::of(&foresight.events);
    let landed = foresight.events.iter().find_map(|event| match event {
        BoardEvent::OrbStopped { orb, .. } => Some((orb.at, orb.piece.color()?)),
        _ => None,
    });
    let has_like = |(at, color): (DVec2, OrbColor)| {
        touching(board, at).any(|index| board.orbs[index].piece.color() == Some(color))
    };
    effect.pairs = !effect.clears() && landed.is_some_and(has_like);
    effect
}

fn touching(board: &BoardSnapshot, at: DVec2) -> impl Iterator<Item = usize> {
    (0..board.orbs.len()).filter(move |&index| board.board.field.touches(board.orbs[index].at, at))
}

/// Two shots with the same gist are one choice to a player, by whatever path they come.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Gist {
    effect: Effect,
    /// The ids of the orbs that go.
    cleared: Vec<u32>,
    strip: Option<u8>,
}

impl Gist {
    fn of(board: &BoardSnapshot, angle: Angle, rest: Option<DVec2>) -> Self {
        let foresight = foresee(board, &[Move::fire(Cannon::Middle, angle)]);
        let effect = Effect { bounces: 0, off_a_mirror: false, ..judge(board, &foresight) };
        let is_gone = |id: &u32| foresight.board.orbs.binary_search_by_key(id, |orb| orb.id).is_err();
        let cleared = board.orbs.iter().map(|orb| orb.id).filter(is_gone).collect();
        match effect.clears() {
            true => Self { effect: Effect { meets: Meets::Nothing, ..effect }, cleared, strip: None },
            false => Self { effect, cleared, strip: rest.map(|at| (STRIPS * at.x / board.board.field.width) as u8) },
        }
    }
}

/// One angle for each different thing that the orb in a lone cannon can do, from left to right. Each is the middle of the widest
/// range that does it.
pub fn shots_that_differ(board: &BoardSnapshot) -> Vec<Angle> {
    let (centres, field) = (board.centres(), board.board.field);
    let arena = board.arena(&centres);
    let landing = |angle: Angle| {
        let path = arena.trace(Cannon::Middle, angle);
        let rest = path.rest;
        // A blast and a swing depend on where an orb lands, as well as on what it touches.
        let spot = |at: DVec2| ((at / field.radius).floor(), touching(board, at).collect::<Vec<_>>());
        // With a charm, it matters too how the shot came there.
        let way = (!board.board.charms.is_empty()).then(|| (path.corners.len(), angle.degrees().floor()));
        (angle, rest, (rest.map(spot), way))
    };
    let landings: Vec<_> = Angle::sweep(1).map(landing).collect();

    // Playing a shot costs far more than tracing it, so one is played for each run that lands alike.
    let mut ranges: Vec<(Gist, Vec<Angle>)> = Vec::new();
    for run in landings.chunk_by(|a, b| a.2 == b.2) {
        let (angle, rest, _) = run[run.len() / 2];
        let (gist, angles) = (Gist::of(board, angle, rest), run.iter().map(|landing| landing.0));
        match ranges.last_mut() {
            Some((last, range)) if *last == gist => range.extend(angles),
            _ => ranges.push((gist, angles.collect())),
        }
    }
    ranges.sort_by_key(|(_, range)| range.len());
    let widest: BTreeMap<_, _> = ranges.into_iter().map(|(gist, range)| (gist, range[range.len() / 2])).collect();
    let mut angles: Vec<Angle> = widest.into_values().collect();
    angles.sort_unstable();
    angles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::campaign::Campaign;

    #[test]
    fn the_shots_that_differ_are_few_and_do_all_that_any_whole_degree_does() {
        for index in [2, 4, 25, 45] {
            let level = Campaign::Voyage.level(index);
            let board = BoardSnapshot::start(level, level.seed_or(None));
            let harvest = |angle: Angle| {
                let effect = effect_at(&board, Cannon::Middle, angle);
                (effect.popped, effect.blasted, effect.dropped, effect.stars, effect.wins)
            };
            let shots = shots_that_differ(&board);
            let offered: Vec<_> = shots.iter().copied().map(harvest).collect();
            assert!((2..40).contains(&shots.len()), "{} has {} shots", level.name, shots.len());
            for angle in Angle::sweep(10) {
                assert!(offered.contains(&harvest(angle)), "{} lacks the shot at {angle}", level.name);
            }
        }
    }
}
