//! The game among other programs: its window, the graphics card, the file manager, a lobby, and other copies of itself.

#[cfg(all(feature = "window", target_os = "linux", target_env = "gnu"))]
pub mod allocator;
pub mod console;
#[cfg(feature = "window")]
pub mod crash;
#[cfg(feature = "window")]
pub mod file_manager;
#[cfg(feature = "window")]
pub mod graphics;
#[cfg(feature = "window")]
pub mod handover;
pub mod lines;
#[cfg(feature = "window")]
pub mod lobby;
#[cfg(feature = "window")]
mod private_socket;
pub mod process;
#[cfg(feature = "window")]
pub mod register;
#[cfg(feature = "window")]
mod screen_reader;
#[cfg(feature = "window")]
pub mod screen_saver;
#[cfg(all(feature = "window", target_os = "linux"))]
mod wayland;
#[cfg(all(feature = "window", target_os = "linux"))]
mod wayland_drops;
#[cfg(feature = "window")]
pub mod window;

#[cfg(feature = "window")]
use bevy::prelude::*;

#[cfg(feature = "window")]
pub fn plugin(app: &mut App) {
    app.add_plugins((window::plugin, handover::plugin, lobby::plugin, file_manager::plugin, screen_reader::plugin));
    app.add_plugins((screen_saver::plugin, crash::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(wayland_drops::plugin);
}

/// A pipe or a device. Reading one for another program could hold up the window for ever.
fn is_special(path: &std::path::Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}
