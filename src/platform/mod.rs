//! The game among other programs: its window, the graphics card, the file manager, a lobby, and other copies of itself.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod allocator;
pub mod console;
pub mod file_manager;
pub mod graphics;
pub mod handover;
mod lines;
pub mod lobby;
mod private_socket;
pub mod process;
pub mod register;
mod screen_reader;
pub mod window;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((window::plugin, handover::plugin, lobby::plugin, file_manager::plugin, screen_reader::plugin));
}

/// A pipe or a device. Reading one for another program could hold up the window for ever.
fn is_special(path: &std::path::Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}
