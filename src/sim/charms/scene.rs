//! A board as an effect sees and changes it. Orbs are named by their index, which holds until one is broken.

use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::arguments::Reach;
use super::{Met, Moment, ShotRecord};
use crate::sim::geometry::{Angle, Arena, Contacts, Field, Path};
use crate::sim::piece::{OrbColor, Piece, PlacedOrb, matches_of};

/// Each is compared with every orb on the board.
const MOST_FALLEN: usize = 64;

pub struct Scene<'a> {
    /// With no orbs in it.
    pub room: Arena<'a>,
    /// These three go together, in id order.
    pub ids: Vec<u32>,
    pub centres: Vec<DVec2>,
    pub pieces: Vec<Piece>,
    pub next_id: u32,
    pub shot: ShotRecord,
    pub cue: Cue,
    pub shots_left: Option<u32>,
    pub loaded: Option<Piece>,
    pub changes: Changes,
}

/// A moment, with what belongs to it.
pub struct Cue {
    pub moment: Moment,
    /// Those that have just popped, fallen, or been run into by a turning cluster.
    pub orbs: Vec<PlacedOrb>,
    /// Of a shot that has yet to land: where it is, and its heading.
    pub flight: Option<(DVec2, DVec2)>,
}

/// What one charm has done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// Each as it is now, and what it was.
    pub changed: Vec<(PlacedOrb, Piece)>,
    pub broken: Vec<PlacedOrb>,
    pub placed: Vec<PlacedOrb>,
    /// The ways by which things came or went, for the eye.
    pub trails: Vec<Path>,
    /// The ids of orbs that count as just landed.
    pub landed: Vec<u32>,
    /// The ids of novas that are to go off.
    pub lit: Vec<u32>,
    pub shove: Option<Shove>,
    pub shots: i32,
    pub loaded: Option<Piece>,
    /// The flight goes on, as [`Cue::flight`] now has it.
    pub flies_on: bool,
}

/// A turn that a cluster makes in place of its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shove {
    /// Its id.
    pub anchor: u32,
    pub degrees: i16,
}

impl Changes {
    pub fn touch_the_board(&self) -> bool {
        self.changed.len() + self.broken.len() + self.placed.len() + self.lit.len() > 0
    }

    pub fn are_none(&self) -> bool {
        !self.touch_the_board() && self.shove.is_none() && self.shots == 0 && self.loaded.is_none() && !self.flies_on
    }
}

impl Scene<'_> {
    pub(super) fn field(&self) -> Field {
        self.room.grid.field
    }

    pub fn arena(&self) -> Arena<'_> {
        Arena { resting: &self.centres, ..self.room }
    }

    pub(super) fn contacts(&self) -> Contacts<'_> {
        Contacts::new(self.field(), &self.centres)
    }

    pub(super) fn all(&self) -> std::ops::Range<usize> {
        0..self.ids.len()
    }

    /// The shot's own orb, while it rests on the board.
    pub(super) fn own(&self) -> Option<usize> {
        self.ids.binary_search(&self.shot.orb).ok()
    }

    /// The orb that the shot hit last, while that is on the board.
    pub(super) fn met(&self) -> Option<usize> {
        if let Met::Orb { id, .. } = self.shot.met { self.ids.binary_search(&id).ok() } else { None }
    }

    pub(super) fn length_of(&self, reach: Reach) -> f64 {
        (reach.radii() + 1e-9) * self.field().radius
    }

    /// The orbs within reach of the shot.
    pub(super) fn within(&self, reach: Reach) -> Vec<usize> {
        let most = self.length_of(reach).powi(2);
        self.all()
            .filter(|&orb| self.shot.at.is_some_and(|at| self.centres[orb].distance_squared(at) <= most))
            .collect()
    }

    /// The same, less those that the shot is about to match, so that a charm never costs the player a match.
    pub(super) fn spare_within(&self, reach: Reach) -> Vec<usize> {
        let mut orbs = self.within(reach);
        if let Some(own) = self.own().filter(|_| self.cue.moment == Moment::Lands) {
            let matched = matches_of(own, &self.contacts(), &self.pieces);
            orbs.retain(|orb| !matched.contains(orb));
        }
        orbs
    }

    /// Of the orbs that have just fallen, those that an effect looks at, from the lowest up.
    pub(super) fn lowest_fallen(&self) -> Vec<PlacedOrb> {
        let mut fallen = self.cue.orbs.clone();
        fallen.sort_by(|a, b| b.at.y.total_cmp(&a.at.y));
        fallen.truncate(MOST_FALLEN);
        fallen
    }

    pub(super) fn change(&mut self, orb: usize, piece: Piece) {
        let was = std::mem::replace(&mut self.pieces[orb], piece);
        if was != piece {
            self.changes.changed.push((PlacedOrb { at: self.centres[orb], piece }, was));
        }
    }

    /// A star stays a star, and what has no colour stays as it is.
    pub(super) fn recolor(&mut self, orb: usize, color: OrbColor) {
        self.change(orb, self.pieces[orb].recolored(|_| color));
    }

    /// It may start a match, and it sets off a nova that it is or that it touches.
    pub(super) fn land(&mut self, orb: usize) {
        self.changes.landed.push(self.ids[orb]);
    }

    /// As in a blast, an anchor stays and a nova goes off.
    pub(super) fn break_orbs(&mut self, mut orbs: Vec<usize>) {
        self.changes.lit.extend(orbs.iter().filter(|&&orb| self.pieces[orb] == Piece::Nova).map(|&orb| self.ids[orb]));
        orbs.retain(|&orb| self.pieces[orb] != Piece::Nova && !self.pieces[orb].is_anchor());
        self.remove(&orbs);
    }

    pub(super) fn remove(&mut self, orbs: &[usize]) {
        fn keep<T>(values: &mut Vec<T>, is_gone: &[bool]) {
            let mut is_gone = is_gone.iter();
            values.retain(|_| is_gone.next() == Some(&false));
        }
        let mut is_gone = vec![false; self.ids.len()];
        for &orb in orbs {
            if !std::mem::replace(&mut is_gone[orb], true) {
                self.changes.broken.push(PlacedOrb { at: self.centres[orb], piece: self.pieces[orb] });
            }
        }
        keep(&mut self.ids, &is_gone);
        keep(&mut self.centres, &is_gone);
        keep(&mut self.pieces, &is_gone);
    }

    pub(super) fn has_room(&self, at: DVec2) -> bool {
        self.arena().has_room(at)
    }

    /// Returns the new orb.
    pub(super) fn place(&mut self, orb: PlacedOrb) -> usize {
        self.ids.push(self.next_id);
        self.centres.push(orb.at);
        self.pieces.push(orb.piece);
        self.changes.placed.push(orb);
        self.next_id += 1;
        self.ids.len() - 1
    }

    /// Another orb like the one that was fired, from the same cannon.
    pub(super) fn fire_another(&mut self, angle: Angle) {
        let path = self.arena().trace(self.shot.cannon, angle);
        if let Some(at) = path.rest.filter(|&at| self.has_room(at)) {
            let orb = self.place(PlacedOrb { at, piece: self.shot.fired });
            self.land(orb);
            self.changes.trails.push(path);
        }
    }

    pub(super) fn fly_on(&mut self, from: DVec2, heading: DVec2) {
        (self.cue.flight, self.changes.flies_on) = (Some((from, heading)), true);
    }
}
