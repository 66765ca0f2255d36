//! Wheels and pivots turn their clusters, and what those then touch is resolved in its turn.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::orb::Resting;
use super::resolution::News;
use super::{
    Announcement, Board, BoardEvent, Ceiling, Pace, Phase, Position, Resolution, RestingOrb, RestingOrbs, Side, Tally,
    Trickery,
};
use crate::sim::charms::Shove;
use crate::sim::geometry::{Arena, Bounds, Contacts, turned_by_whole};
use crate::sim::level::TrickKind;
use crate::sim::piece::{Piece, PlacedOrb, free_cluster};

const WHEEL_DEGREES: i16 = 30;

/// On the shot at which a rival winds the board.
const WOUND_DEGREES: i16 = 120;

/// The turns that are under way. Their orbs are already where they will stop: the wait is only for the eye.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turning {
    pub turns: Vec<Turn>,
    pub ticks_left: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// Its id.
    pub anchor: u32,
    /// Clockwise on the screen.
    pub degrees: i16,
    /// It stopped short of its goal.
    pub blocked: bool,
    /// The ids of the cluster, with the anchor's, in order.
    pub orbs: Vec<u32>,
}

impl Turning {
    pub const MOST_TICKS: u32 = 36;

    pub fn is_still(&self) -> bool {
        self.turns.is_empty()
    }

    /// How long the turns take in all. A wider one takes longer.
    pub fn ticks(&self) -> u32 {
        let widest = self.turns.iter().map(|turn| turn.degrees.unsigned_abs()).max().unwrap_or(0);
        (14 + u32::from(widest) / 4).min(Self::MOST_TICKS)
    }
}

impl Resolution {
    /// Wheels turn once a shot. Pivots turn again for as long as that takes something away.
    fn gives_a_turn_to(&self, piece: Piece) -> bool {
        if self.follows_turn { piece == Piece::Pivot && self.removed > 0 } else { piece.turns() }
    }
}

pub(super) fn turn_clusters(
    mut boards: Query<(Entity, &Side, &Board, &Ceiling, &Resolution, &mut Phase, &mut Turning)>,
    rivals: Query<(&Trickery, &Tally)>,
    mut orbs: ParamSet<(RestingOrbs, Query<&mut Position>)>,
    mut announce: MessageWriter<Announcement>,
) {
    for (entity, side, board, ceiling, resolution, mut phase, mut turning) in &mut boards {
        if !phase.is_resolving() || !orbs.p0().unordered(entity).any(|orb| resolution.gives_a_turn_to(orb.piece)) {
            continue;
        }
        let (mut resting, mut positions) = (orbs.p0().on(entity), orbs.p1());
        let winds = |(rival, tally): (&Trickery, &Tally)| rival.trick.kind == TrickKind::Winds && rival.is_due(*tally);
        let step = if rivals.get(entity).is_ok_and(winds) { WOUND_DEGREES } else { WHEEL_DEGREES };
        for anchor in 0..resting.ids.len() {
            let takes_turn = resolution.gives_a_turn_to(resting.pieces[anchor]);
            let planned =
                takes_turn.then(|| plan_turn(&resting, anchor, board, ceiling, step, resolution.shove)).flatten();
            let Some((turn, cluster)) = planned else { continue };
            let (about, mut orbs) = (resting.centres[anchor], Vec::with_capacity(cluster.len()));
            for orb in cluster {
                let at = turned_by_whole(resting.centres[orb], about, turn.degrees);
                resting.centres[orb] = at;
                if let Ok(mut position) = positions.get_mut(resting.entities[orb]) {
                    position.0 = at;
                }
                orbs.push(RestingOrb { id: resting.ids[orb], at, piece: resting.pieces[orb] });
            }
            let (anchor, Turn { degrees, blocked, .. }) = (resting.placed(anchor), &turn);
            announce.write(side.announces(BoardEvent::ClusterTurned {
                anchor,
                degrees: *degrees,
                blocked: *blocked,
                orbs,
            }));
            turning.turns.push(turn);
        }
        if !turning.is_still() {
            (turning.ticks_left, *phase) = (turning.ticks(), Phase::Turning);
        }
    }
}

/// The turn, and the indices of its orbs, unless the cluster is held or has no room.
fn plan_turn(
    resting: &Resting,
    anchor: usize,
    board: &Board,
    ceiling: &Ceiling,
    wheel_degrees: i16,
    shove: Option<Shove>,
) -> Option<(Turn, Vec<usize>)> {
    let (field, about) = (board.field, resting.centres[anchor]);
    let cluster = free_cluster(&Contacts::new(field, &resting.centres), &resting.pieces, ceiling.y, anchor)?;
    let mut load = Vec::with_capacity(cluster.len());
    load.extend(cluster.iter().filter(|&&orb| orb != anchor).map(|&orb| resting.centres[orb]));
    let goal = match resting.pieces[anchor] {
        _ if let Some(shove) = shove.filter(|shove| shove.anchor == resting.ids[anchor]) => shove.degrees,
        Piece::Wheel => wheel_degrees,
        Piece::WheelLeft => -wheel_degrees,
        _ => degrees_to_balance(about, &load, field.radius),
    };
    let mut outside = Vec::with_capacity(resting.ids.len());
    let after_last = cluster.iter().fold(0, |from, &orb| {
        outside.extend_from_slice(&resting.centres[from..orb]);
        orb + 1
    });
    outside.extend_from_slice(&resting.centres[after_last..]);
    let degrees = Arena { resting: &outside, ..resting.arena(board, ceiling) }.free_turn(about, &load, goal);
    let orbs = cluster.iter().map(|&orb| resting.ids[orb]).collect();
    (degrees != 0).then_some((Turn { anchor: resting.ids[anchor], degrees, blocked: degrees != goal, orbs }, cluster))
}

/// The turn that hangs the middle of `load` straight below the pivot.
fn degrees_to_balance(pivot: DVec2, load: &[DVec2], radius: f64) -> i16 {
    let lean = load.iter().map(|&orb| orb - pivot).sum::<DVec2>() / load.len().max(1) as f64;
    if lean.length() <= radius / 4.0 { 0 } else { libm::atan2(lean.x, lean.y).to_degrees().round() as i16 }
}

/// A free cluster touched nothing outside it, so whatever it touches now is a new contact.
pub(super) fn end_turns(
    mut boards: Query<(Entity, &Board, &Pace, &mut Phase, &mut Turning, &mut Resolution)>,
    resting: RestingOrbs,
) {
    for (entity, board, pace, mut phase, mut turning, mut resolution) in &mut boards {
        if *phase != Phase::Turning {
            continue;
        }
        turning.ticks_left = pace.count_down(turning.ticks_left);
        if turning.ticks_left > 0 {
            continue;
        }
        (*phase, *resolution) = (Phase::Resolving, Resolution { follows_turn: true, ..Resolution::default() });
        let Resting { ids, centres, pieces, .. } = resting.on(entity);
        let contacts = Contacts::new(board.field, &centres);
        let (turns, mut rammed) = (std::mem::take(&mut turning.turns), Vec::new());
        for turn in &turns {
            let has_turned: Vec<bool> = ids.iter().map(|id| turn.orbs.binary_search(id).is_ok()).collect();
            let carried = (0..ids.len()).filter(|&orb| has_turned[orb]);
            // Most turns end in the open.
            let bounds = carried.clone().fold(Bounds::EMPTY, |bounds, orb| bounds.with(centres[orb]));
            let near: Vec<DVec2> = (0..ids.len())
                .filter(|&orb| !has_turned[orb] && bounds.is_near(centres[orb], board.field))
                .map(|orb| centres[orb])
                .collect();
            let near = Contacts::new(board.field, &near);
            for orb in carried.filter(|&orb| near.is_touching(centres[orb])) {
                for other in contacts.touching(centres[orb]).filter(|&other| !has_turned[other]) {
                    match pieces[orb].color().is_some_and(|color| pieces[other].color() == Some(color)) {
                        true => resolution.arrivals.push(ids[orb]),
                        false => rammed.push(PlacedOrb { at: centres[other], piece: pieces[other] }),
                    }
                    let novas = [orb, other].into_iter().filter(|&either| pieces[either] == Piece::Nova);
                    resolution.struck_novas.extend(novas.map(|nova| ids[nova]));
                }
            }
        }
        let degrees = turns.iter().map(|turn| turn.degrees.unsigned_abs()).max().unwrap_or(0);
        let carried = turns.into_iter().flat_map(|turn| turn.orbs);
        resolution.news =
            (!board.charms.is_empty()).then(|| News::Turned { degrees, carried: carried.collect(), rammed });
    }
}
