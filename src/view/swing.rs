//! Eases a turning cluster from where it was to where the rules have already put it.

use std::f32::consts::PI;

use bevy::math::DVec2;
use bevy::prelude::*;

use crate::sim::rules::{Announcement, BoardEvent, OnBoard, Orb, Side, Turn, Turning};

/// How far a wheel has turned in all, in degrees.
#[derive(Component, Default)]
pub struct Spin(pub f64);

pub fn spin_wheels(
    mut announcements: MessageReader<Announcement>,
    mut wheels: Query<(&Orb, &OnBoard, &mut Spin)>,
    sides: Query<&Side>,
) {
    for Announcement { side, what } in announcements.read() {
        let BoardEvent::ClusterTurned { degrees, orbs, .. } = what else { continue };
        for (wheel, on, mut spin) in &mut wheels {
            if sides.get(on.0) == Ok(side) && orbs.iter().any(|orb| orb.id == wheel.id) {
                spin.0 += f64::from(*degrees);
            }
        }
    }
}

/// A turn as it stands in this frame.
pub struct Swing<'a> {
    pub board: Entity,
    pub turn: &'a Turn,
    pub about: DVec2,
    /// From where the cluster will stop to where it is drawn.
    pub degrees_back: f64,
}

impl<'a> Swing<'a> {
    /// `overstep` is the part of a tick that has passed since the last.
    pub fn of(board: Entity, turning: &Turning, turn: &'a Turn, about: DVec2, overstep: f32, calm: bool) -> Self {
        let progress = (1.0 - (turning.ticks_left as f32 - overstep) / turning.ticks() as f32).clamp(0.0, 1.0);
        // It gathers speed, runs a little past and comes back. One that is stopped short rebounds instead.
        let warped = progress.powf(1.6);
        let left = match (1.5 * PI * warped).cos() * (1.0 - warped).powi(3) {
            _ if calm => 1.0 - progress * progress * (3.0 - 2.0 * progress),
            left if turn.blocked => left.abs(),
            left => left,
        };
        Self { board, turn, about, degrees_back: -f64::from(turn.degrees) * f64::from(left) }
    }

    pub fn carries(&self, orb: &Orb, on: &OnBoard) -> bool {
        self.board == on.0 && self.turn.orbs.binary_search(&orb.id).is_ok()
    }
}
