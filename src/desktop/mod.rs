//! The game among other programs: the file manager, a lobby, and other copies of itself.

pub mod console;
pub mod handover;
mod lines;
pub mod lobby;
mod private_socket;
pub mod register;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((handover::plugin, lobby::plugin));
}
