//! The short movements of a board's own parts: recoil, the ripple of a landing, a glint, the slide of the ceiling.
//!
//! The rules are already at the end of each, so none of them can delay a shot.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::ease_out;
use crate::formats::settings::Settings;
use crate::gameplay::current::{GameEvent, has_begun};
use crate::runtime::sleep::Awake;
use crate::sim::charms::Changes;
use crate::sim::geometry::{Cannon, Field, Path};
use crate::sim::level::MOST_MIRRORS;
use crate::sim::rules::{Announcement, Board, BoardEvent, Side};

const RECOIL_SECONDS: f32 = 0.22;
const RIPPLE_SECONDS: f32 = 0.45;
const LOWERING_SECONDS: f32 = 0.3;
const ARRIVAL_SECONDS: f32 = 0.35;
const GLINT_SECONDS: f32 = 0.5;
const ALARM_SECONDS: f32 = 1.5;

/// In orb radii.
const RIPPLE_REACH: f32 = 7.0;

/// Each is the seconds left of one movement.
#[derive(Component, Clone, Default)]
pub struct Motion {
    /// These two are by the cannon's index.
    recoil: [f32; 2],
    swap: [f32; 2],
    ripple: f32,
    lowering: f32,
    arrival: f32,
    alarm: f32,
    /// By the mirror's index.
    glints: Vec<f32>,
    landed_at: DVec2,
    rows_lowered: u32,
    /// The ways by which orbs are coming to where they rest.
    arrivals: Vec<Path>,
}

/// From 1 at the start to 0 at the end, slowing as it goes.
fn remaining(seconds_left: f32, length: f32) -> f32 {
    1.0 - ease_out(1.0 - seconds_left / length)
}

impl Motion {
    pub fn recoil(&self, cannon: Cannon) -> f32 {
        remaining(self.recoil[cannon.index()], RECOIL_SECONDS)
    }

    /// How much of the way from the next orb's place the loaded orb has still to go.
    pub fn reload(&self, cannon: Cannon) -> f32 {
        self.recoil(cannon).max(self.swap(cannon))
    }

    pub fn swap(&self, cannon: Cannon) -> f32 {
        remaining(self.swap[cannon.index()], RECOIL_SECONDS)
    }

    pub fn glint(&self, mirror: usize) -> f32 {
        self.glints.get(mirror).map_or(0.0, |seconds| seconds / GLINT_SECONDS)
    }

    /// Three slow pulses, well under the rate that can bring on a seizure.
    pub fn alarm(&self) -> f32 {
        (self.alarm / ALARM_SECONDS * 3.0 * std::f32::consts::PI).sin().abs()
    }

    /// How far above its true place everything that hangs is drawn, in world units.
    pub fn lift(&self, field: Field) -> f64 {
        f64::from(self.rows_lowered) * field.row_height() * f64::from((self.lowering / LOWERING_SECONDS).sqrt())
    }

    /// Where a resting orb is drawn.
    pub fn displace(&self, at: DVec2, field: Field) -> DVec2 {
        let away = at - self.landed_at;
        let radii = (away.length() / field.radius) as f32;
        let phase = ((RIPPLE_SECONDS - self.ripple) - radii * 0.02).max(0.0) * 26.0;
        let swell = 0.2 * phase.sin() * (self.ripple / RIPPLE_SECONDS).powi(2) * (1.0 - radii / RIPPLE_REACH).max(0.0);
        let way = self.arrivals.iter().find(|way| self.arrival > 0.0 && way.rest == Some(at));
        let come = 1.0 - f64::from(remaining(self.arrival, ARRIVAL_SECONDS));
        let at = way.map_or(at, |way| way.point_at(come * way.length()) + come * (at - way.last_corner()));
        at + away.normalize_or(DVec2::NEG_Y) * f64::from(swell) * field.radius - DVec2::Y * self.lift(field)
    }

    fn bring(&mut self, changes: &Changes) {
        if !changes.placed.is_empty() {
            if std::mem::replace(&mut self.arrival, ARRIVAL_SECONDS) < ARRIVAL_SECONDS {
                self.arrivals.clear();
            }
            self.arrivals.extend(changes.trails.iter().cloned());
        }
    }

    fn clocks(&mut self) -> impl Iterator<Item = &mut f32> {
        let own = [&mut self.ripple, &mut self.lowering, &mut self.arrival, &mut self.alarm];
        own.into_iter().chain(&mut self.recoil).chain(&mut self.swap).chain(&mut self.glints)
    }
}

pub fn follow_rules(
    mut boards: Query<(Entity, &Side, &Board, Option<&mut Motion>)>,
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let began = has_begun(&mut events);
    let heard: Vec<_> = announcements.read().filter(|_| !settings.reduced_motion).collect();
    for (entity, side, board, motion) in &mut boards {
        let Some(mut motion) = motion.filter(|_| !began) else {
            commands.entity(entity).insert(Motion::default());
            continue;
        };
        for clock in motion.clocks().filter(|clock| **clock > 0.0) {
            *clock = (*clock - time.delta_secs()).max(0.0);
            awake.keep();
        }
        for announcement in heard.iter().filter(|announcement| announcement.side == *side) {
            awake.keep();
            match &announcement.what {
                BoardEvent::OrbFired { cannon, .. } => motion.recoil[cannon.index()] = RECOIL_SECONDS,
                BoardEvent::OrbsSwapped(cannon) => motion.swap[cannon.index()] = RECOIL_SECONDS,
                &BoardEvent::MirrorStruck { mirror, .. } => {
                    motion.glints.resize(MOST_MIRRORS.max(mirror + 1), 0.0);
                    motion.glints[mirror] = GLINT_SECONDS;
                }
                BoardEvent::OrbStopped { orb, .. } => (motion.ripple, motion.landed_at) = (RIPPLE_SECONDS, orb.at),
                &BoardEvent::OrbsLowered { rows } => (motion.lowering, motion.rows_lowered) = (LOWERING_SECONDS, rows),
                BoardEvent::OrbsArrived(changes) => motion.bring(changes),
                BoardEvent::MachineHung(orbs) => {
                    let ways =
                        orbs.iter().map(|orb| Path::straight(orb.at + DVec2::Y * board.field.height / 4.0, orb.at));
                    (motion.arrival, motion.arrivals) = (ARRIVAL_SECONDS, ways.collect())
                }
                BoardEvent::CharmActed(act) => motion.bring(&act.changes),
                BoardEvent::TrickPlayed { changes, .. } => motion.bring(changes),
                BoardEvent::DangerNeared => motion.alarm = ALARM_SECONDS,
                _ => {}
            }
        }
    }
}
