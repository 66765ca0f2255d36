//! The level editor.

use bevy::prelude::*;

use crate::screen::{self, Screen};
use crate::widgets::{AddPage, column, sheet};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Editor, |world| sheet(world, "Level editor", 400.0, column(), None), screen::back);
}
