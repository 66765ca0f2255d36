//! The part of a level that is selected. It floats over the rest, so an orb that it covers is back when it moves on.

use std::sync::Arc;

use bevy::math::DVec2;

use super::group::{Group, grid_shift};
use super::history::History;
use super::mirrors::mirror_at;
use super::shaping::{ROUNDING, orb_at};
use crate::sim::geometry::{Contacts, Mirror};
use crate::sim::level::{Level, MOST_MIRRORS, MOST_ORBS};
use crate::sim::piece::{OrbColor, PlacedOrb};
use crate::text::{Phrase, say};

/// In rows and columns: how far off a place for a copy is looked for.
const COPY_REACH: i32 = 48;

#[derive(Clone, Copy)]
pub enum Change {
    /// Clockwise for 1, and back for -1.
    Turn(f64),
    Flip,
    Copy,
    Recolor(OrbColor),
    Erase,
}

pub struct Selection {
    pub group: Group,
    /// The group as it was last put down.
    resting: Group,
    /// Where its orbs were as it was selected. What they overlapped there does not count as covered.
    first: Vec<DVec2>,
    rest: Group,
    /// The level as the selection left it. Any other change ends the selection.
    level: Arc<Level>,
}

impl Selection {
    /// What has its middle between two corners, or lies under one of them.
    pub fn between(level: &Arc<Level>, corners: [DVec2; 2]) -> Option<Self> {
        let (least, most) = (corners[0].min(corners[1]) - ROUNDING, corners[0].max(corners[1]) + ROUNDING);
        let (field, is_inside) = (level.field, |point: DVec2| point.cmpge(least).all() && point.cmple(most).all());
        let orbs_under = corners.map(|corner| orb_at(level, corner));
        let mirrors_under = corners.map(|corner| mirror_at(level, corner).filter(|_| orb_at(level, corner).is_none()));
        let (mut group, mut rest) = (Group::default(), Group::default());
        for (index, &orb) in level.orbs.iter().enumerate() {
            let is_taken = field.contains(orb.at) && (is_inside(orb.at) || orbs_under.contains(&Some(index)));
            if is_taken { &mut group } else { &mut rest }.orbs.push(orb);
        }
        for (index, &mirror @ Mirror { from, to }) in level.mirrors.iter().enumerate() {
            let is_meant = is_inside(from.midpoint(to)) || mirrors_under.contains(&Some(index));
            let is_taken = is_meant && field.contains(from) && field.contains(to);
            if is_taken { &mut group } else { &mut rest }.mirrors.push(mirror);
        }
        let (first, resting) = (group.centres(), group.clone());
        (!group.is_empty()).then(|| Self { group, resting, first, rest, level: level.clone() })
    }

    pub fn is_of(&self, level: &Arc<Level>) -> bool {
        Arc::ptr_eq(&self.level, level) && !self.group.is_empty()
    }

    /// The corners of the frame around it.
    pub fn frame(&self) -> [DVec2; 2] {
        let ([least, most], radius) = (self.group.corners(), self.level.field.radius);
        [least - radius, most + radius]
    }

    pub fn surrounds(&self, point: DVec2) -> bool {
        let [least, most] = self.frame();
        point.cmpge(least).all() && point.cmple(most).all()
    }

    /// Moves it to `shift` from where it was last put down, as part of a stroke.
    pub fn carry(&mut self, history: &mut History, on_grid: bool, shift: DVec2) {
        let field = self.level.field;
        let shift = if field.radius < 8.0 { shift } else { shift.round() };
        if let Some(group) = self.resting.shifted(field, on_grid, shift) {
            self.show(history, group);
        }
    }

    pub fn put_down(&mut self) {
        self.resting = self.group.clone();
    }

    /// One step of the history, or the reason that there is none.
    pub fn change(&mut self, history: &mut History, on_grid: bool, change: Change) -> Result<(), Phrase> {
        let field = self.level.field;
        let group = match change {
            Change::Turn(way) => self.group.turned(field, on_grid, way).ok_or(say!("editor-no-room-to-turn"))?,
            Change::Flip => self.group.flipped(field, on_grid).ok_or(say!("editor-no-room-to-flip"))?,
            Change::Recolor(color) => self.group.recolored(color),
            Change::Erase => Group::default(),
            Change::Copy => {
                let copy = self.copy()?;
                self.rest = Group { orbs: self.level.orbs.clone(), mirrors: self.level.mirrors.clone() };
                self.first = copy.centres();
                copy
            }
        };
        self.show(history, group);
        self.put_down();
        history.end_stroke();
        Ok(())
    }

    /// At the nearest clear place. One to the side is preferred, since it hangs as the original does.
    fn copy(&self) -> Result<Group, Phrase> {
        let (level, group, field) = (&self.level, &self.group, self.level.field);
        if level.orbs.len() + group.orbs.len() > MOST_ORBS || level.mirrors.len() + group.mirrors.len() > MOST_MIRRORS {
            return Err(say!("editor-copy-too-many"));
        }
        let ([least, most], centres) = (group.leeway(field), level.centres());
        let taken = Contacts::new(field, &centres);
        let reach = || (-COPY_REACH..=COPY_REACH).rev().map(f64::from);
        let mut shifts: Vec<_> = (reach().flat_map(|rows| reach().map(move |along| grid_shift(field, rows, along))))
            .filter(|&shift| shift != DVec2::ZERO && shift.cmpge(least).all() && shift.cmple(most).all())
            .collect();
        let cost = |shift: &DVec2| (shift.y.abs(), shift.x.abs());
        shifts.sort_by(|a, b| cost(a).0.total_cmp(&cost(b).0).then(cost(a).1.total_cmp(&cost(b).1)));
        let is_clear = |shift: &DVec2| {
            group.orbs.iter().all(|orb| taken.within(orb.at + *shift, field.overlap_distance()).next().is_none())
        };
        let shift = shifts.into_iter().find(is_clear);
        shift.and_then(|shift| group.shifted(field, true, shift)).ok_or(say!("editor-no-room-to-copy"))
    }

    fn show(&mut self, history: &mut History, group: Group) {
        let (field, centres) = (self.level.field, group.centres());
        let (now, at_first) = (Contacts::new(field, &centres), Contacts::new(field, &self.first));
        let covers = |over: &Contacts, orb: &PlacedOrb| over.within(orb.at, field.overlap_distance()).next().is_some();
        let uncovered = self.rest.orbs.iter().filter(|orb| !covers(&now, orb) || covers(&at_first, orb));
        let orbs: Vec<_> = uncovered.chain(&group.orbs).copied().collect();
        let mirrors = [&self.rest.mirrors[..], &group.mirrors[..]].concat();
        if (&group.orbs, &group.mirrors) != (&self.group.orbs, &self.group.mirrors) {
            history.stroke(|level| (level.orbs, level.mirrors) = (orbs, mirrors));
        }
        (self.group, self.level) = (group, history.level().clone());
    }
}
