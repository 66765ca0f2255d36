//! Tools for whoever works on the game, which `scripts/dev` builds: F1 shows the inspector, and F2 the overlay.

mod inspector;
mod overlay;
mod reload;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((inspector::plugin, overlay::plugin, reload::plugin));
}
