//! The pack that the game in progress is from: following its level, going on to the next, and wearing its skin.

mod next_level;
mod reload;
mod skin;

use bevy::prelude::*;

pub use next_level::NextInPack;

pub fn plugin(app: &mut App) {
    app.add_plugins((next_level::plugin, reload::plugin, skin::plugin));
}
