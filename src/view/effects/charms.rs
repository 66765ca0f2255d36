//! What answers a charm: its icon flies to the spot, and the orbs there change or break as it arrives.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::particle::{Particle, Shape};
use super::{CHARM_INTERVAL, Effects};
use crate::sim::charms::Changes;
use crate::sim::geometry::{Cannon, Field, Path};
use crate::sim::piece::PlacedOrb;
use crate::sim::rules::{Board, CharmAct, Side, TICKS_PER_SECOND};
use crate::text::say;
use crate::view::{Art, palette};

// These are in seconds.
const FLIGHT: f32 = 0.15;
pub(super) const FLASH_SECONDS: f32 = 0.95;

/// Of one act's orbs, only this many flash and splinter.
const MOST_FLASHES: usize = 20;
const MOST_TRAILS: usize = 12;

/// In orb radii.
const SPARK_PITCH: f64 = 0.9;

/// A charm's icon on its way from the HUD to what it has changed.
pub struct CharmFlash {
    pub side: Side,
    pub slot: usize,
    /// How many acted before it in its shot.
    pub nth: u8,
    /// On the field.
    pub to: DVec2,
    pub(super) age: f32,
}

impl CharmFlash {
    /// From 0 to 1, once it has set out.
    pub fn way(&self) -> Option<f32> {
        (self.age >= 0.0).then_some((self.age / FLIGHT).min(1.0))
    }

    /// From 0 as it arrives, to 1 as it is gone.
    pub fn stay(&self) -> f32 {
        ((self.age - FLIGHT) / (FLASH_SECONDS - FLIGHT)).max(0.0)
    }
}

/// The middle of the orbs that it has changed, else the cannon that it has loaded, else the shot.
fn spot_of(CharmAct { changes, at, .. }: &CharmAct, field: Field, cannon: Cannon) -> DVec2 {
    let changed = changes.changed.iter().map(|(orb, _)| orb);
    let orbs: Vec<DVec2> = changed.chain(&changes.broken).chain(&changes.placed).map(|orb| orb.at).collect();
    let middle = (!orbs.is_empty()).then(|| orbs.iter().sum::<DVec2>() / orbs.len() as f64);
    middle.or(at.filter(|_| changes.loaded.is_none())).unwrap_or(cannon.pivot(field))
}

impl Effects {
    /// `earlier` is the number of charms that have acted in this frame.
    pub(super) fn charm(&mut self, side: Side, board: &Board, cannon: Cannon, act: &CharmAct, earlier: u8, art: &Art) {
        let (field, changes, wait) = (board.field, &act.changes, CHARM_INTERVAL * f32::from(earlier));
        let to = spot_of(act, field, cannon);
        self.flashes.push(CharmFlash { side, slot: act.slot, nth: act.nth, to, age: -wait });
        let base = Particle { age: if self.calm { 0.0 } else { -wait - FLIGHT }, ..Particle::on(side, field) };
        self.show_changes(base, board, changes, act.onward.as_ref(), art);
        self.add(Particle {
            shape: Shape::Glow,
            at: to.as_vec2(),
            color: palette::BRASS,
            size: 3.0,
            life: 0.35,
            ..base
        });

        if !changes.broken.is_empty() {
            self.label(base, say!("hud-points-gained", points = act.points), &changes.broken, false);
        }
    }

    /// `onward` is the way of a shot that flies on through what it breaks.
    pub(super) fn show_changes(
        &mut self,
        base: Particle,
        board: &Board,
        changes: &Changes,
        onward: Option<&Path>,
        art: &Art,
    ) {
        let field = board.field;
        let on = |orb: &PlacedOrb| Particle { at: orb.at.as_vec2(), color: art.tint(orb.piece), ..base };

        for (index, (orb, was)) in changes.changed.iter().enumerate() {
            self.add(Particle { shape: Shape::Popping(*was), life: 0.14, ..on(orb) });
            if index < MOST_FLASHES {
                self.add(Particle { shape: Shape::Ring, size: 1.9, life: 0.35, ..on(orb) });
            }
        }
        for (index, orb) in changes.broken.iter().enumerate() {
            // What a shot flies on through breaks as the shot gets there.
            let speed = board.flight_per_tick() * f64::from(TICKS_PER_SECOND);
            let ahead = onward.map(|path| (orb.at.distance(path.corners[0]) - 2.0 * field.radius).max(0.0));
            let here = Particle { age: ahead.map_or(base.age, |ahead| -(ahead / speed) as f32), ..on(orb) };
            self.add(Particle { shape: Shape::Popping(orb.piece), life: 0.14, ..here });
            if index < MOST_FLASHES {
                self.shatter(here);
            }
        }
        for orb in &changes.placed {
            self.add(Particle { shape: Shape::Ring, size: 2.3, life: 0.4, ..on(orb) });
        }
        for trail in changes.trails.iter().take(MOST_TRAILS) {
            let sparks = (trail.length() / (SPARK_PITCH * field.radius)).min(24.0).ceil();
            for share in (1..=sparks as u8).map(|spark| f64::from(spark) / sparks) {
                let at = trail.point_at(share * trail.length()).as_vec2();
                self.add(Particle { at, size: 0.7, life: 0.35, spin: 4.0, age: base.age * share as f32, ..base });
            }
        }
    }
}
