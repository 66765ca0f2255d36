//! The editing model on its own, and the editor in the whole game without hardware.

mod charms;
mod comments;
mod drawing;
mod files;
mod keeping;
mod modding;
mod model;
mod overview;
mod pictures;
mod pieces;
mod selecting;
mod using;
mod wording;

use std::path::Path;
use std::sync::Arc;

use bevy::input::ButtonState;
use bevy::math::DVec2;
use bevy::prelude::*;

use super::brush::{Brush, Tool};
use super::{Document, Editor};
use crate::app::harness::Harness;
use crate::runtime::layout::Layout;
use crate::sim::geometry::{Cell, Field};
use crate::sim::level::Level;

/// Its centre on the usual field.
fn cell(row: usize, column: usize) -> DVec2 {
    Field::default().grid().centre(Cell { row, column })
}

fn with_an_orb(mut document: Document) -> Document {
    Brush::default().press(&mut document.history, Tool::Paint, cell(0, 7));
    document
}

impl Harness {
    fn in_editor(mut self) -> Self {
        self.reach_by("editor", Self::click_on);
        self
    }

    /// As `orbfall edit` leaves it.
    fn editing(mut self, path: &Path) -> Self {
        super::start_with(&mut self.app, Document::open(path).unwrap());
        self.frames(3);
        self
    }

    /// Another copy of the game on the same data folder.
    fn second_copy(&self) -> Self {
        Self::start(self.home.clone(), |_| ())
    }

    fn edited(&self) -> Arc<Level> {
        self.world().resource::<Editor>().level().clone()
    }

    fn point_on_field(&mut self, point: DVec2) {
        self.point_at(self.world().resource::<Layout>().stages[0].to_window(point));
    }

    fn dab(&mut self, point: DVec2) {
        self.point_on_field(point);
        self.click(MouseButton::Left);
    }

    fn drag_on_field(&mut self, button: MouseButton, from: DVec2, to: DVec2) {
        self.point_on_field(from);
        self.send_button(button, ButtonState::Pressed);
        self.frames(1);
        self.point_on_field(to);
        self.send_button(button, ButtonState::Released);
        self.frames(2);
    }
}
