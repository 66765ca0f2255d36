//! All that the rules know of the player.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sim::command::Command;
use crate::sim::command::CommandSet;
use crate::sim::geometry::Angle;

/// A command is latched: it waits until the cannon is free, and is then obeyed once.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameController {
    angle: Angle,
    #[serde(default, skip_serializing_if = "CommandSet::is_empty")]
    waiting: CommandSet,
    /// Those that a rule has taken in this tick. They are announced as moves before it ends.
    #[serde(skip)]
    obeyed: CommandSet,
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

    pub fn press(&mut self, command: Command) {
        self.waiting.press(command);
    }

    /// For the rule that obeys it. Returns whether it was waiting.
    pub(super) fn take(&mut self, command: Command) -> bool {
        let was_waiting = self.waiting.remove(command);
        if was_waiting {
            self.obeyed.press(command);
        }
        was_waiting
    }

    pub(super) fn take_obeyed(&mut self) -> CommandSet {
        std::mem::take(&mut self.obeyed)
    }

    pub fn resign(&mut self) {
        self.resigned = true;
    }

    pub fn has_resigned(&self) -> bool {
        self.resigned
    }

    pub fn wants(&self, command: Command) -> bool {
        self.waiting.contains(command)
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Gives up whatever is latched, and keeps the aim.
    pub fn release(&mut self) -> CommandSet {
        std::mem::take(&mut self.waiting)
    }
}
