//! All that the rules know of the player.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sim::geometry::Angle;

/// Fire and swap are latched: each waits until the cannon is free, and is then consumed once.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameController {
    angle: Angle,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fire: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swap: bool,
    #[serde(skip)]
    retarget: bool,
    /// The player has left a network match, for good.
    #[serde(skip)]
    resigned: bool,
}

impl GameController {
    pub fn angle(&self) -> Angle {
        self.angle
    }

    pub fn aim(&mut self, angle: Angle) {
        self.angle = angle;
    }

    pub fn nudge(&mut self, degrees: f64) {
        self.angle = Angle::from_degrees(self.angle.degrees() + degrees);
    }

    /// Turns by at most `degrees`, and returns whether it is now on target.
    pub fn turn_towards(&mut self, target: Angle, degrees: f64) -> bool {
        self.nudge((target.degrees() - self.angle.degrees()).clamp(-degrees, degrees));
        self.angle == target
    }

    pub fn fire(&mut self) {
        self.fire = true;
    }

    /// A second swap before the first is consumed cancels it, as two swaps would.
    pub fn swap(&mut self) {
        self.swap = !self.swap;
    }

    /// In a match, turns the player's attacks on the next rival who is still standing.
    pub fn retarget(&mut self) {
        self.retarget = true;
    }

    pub fn take_retarget(&mut self) -> bool {
        std::mem::take(&mut self.retarget)
    }

    pub fn resign(&mut self) {
        self.resigned = true;
    }

    pub fn has_resigned(&self) -> bool {
        self.resigned
    }

    pub fn wants_to_fire(&self) -> bool {
        self.fire
    }

    pub fn wants_to_swap(&self) -> bool {
        self.swap
    }

    pub fn is_waiting(&self) -> bool {
        self.fire || self.swap
    }

    pub fn take_fire(&mut self) -> bool {
        std::mem::take(&mut self.fire)
    }

    pub fn take_swap(&mut self) -> bool {
        std::mem::take(&mut self.swap)
    }

    /// Forgets whatever is latched, and keeps the aim.
    pub fn release(&mut self) {
        (self.fire, self.swap, self.retarget) = (false, false, false);
    }
}
