//! The whole game, without hardware.

mod by_ear;
mod charms;
mod controls;
mod coop;
mod dressing;
mod expedition;
mod feedback;
mod fight;
mod fitting;
mod help;
mod joining;
mod keeping;
mod languages;
mod layouts;
mod mods;
mod monkey;
mod moving;
mod navigation;
mod network;
mod network_table;
pub mod pad;
mod pieces;
mod play;
mod presses;
mod reloading;
mod replayed;
mod retrying;
mod saving;
mod settings;
mod sharing;
mod skins;
mod typing;
mod voyage;

use bevy::prelude::*;

use super::harness::Harness;
use crate::runtime::layout::Layout;
use crate::sim::geometry::Angle;

impl Harness {
    fn angle(&self) -> f64 {
        self.game().board().controller.angle().degrees()
    }

    fn shots(&self) -> u32 {
        self.game().board().tally.shots
    }

    /// The point of the window that lies along an angle from the cannon.
    fn along(&self, degrees: f64) -> Vec2 {
        let field = self.game().board().board.field;
        let point = field.cannon() + Angle::from_degrees(degrees).direction() * 0.45 * field.width;
        self.world().resource::<Layout>().stages[0].to_window(point)
    }

    /// Plays with the mouse, and waits for each shot to land.
    fn shoot(&mut self, moves: &str) {
        for word in moves.split_whitespace() {
            self.point_at(self.along(word.parse().unwrap_or(0.0)));
            self.click(if word == "swap" { MouseButton::Right } else { MouseButton::Left });
            self.until("the shot lands", |game| {
                let board = game.game().board().clone();
                board.is_at_rest() && !board.controller.is_waiting()
            });
        }
    }
}
