//! The interface: one set of widgets, then the screens that are made of them.

pub mod screens;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, screens::plugin));
}
