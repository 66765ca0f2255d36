//! What every plugin stands on: the order of a frame, screens, sleep, language, and the messages that go upward.

pub mod act;
pub mod cancel;
pub mod file_watch;
pub mod frame;
pub mod language;
pub mod layout;
pub mod lifecycle;
pub mod loop_handle;
pub mod messages;
pub mod navigation;
pub mod player_name;
pub mod sleep;
pub mod today;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, sleep::plugin, loop_handle::plugin, lifecycle::plugin));
    app.add_plugins((navigation::plugin, messages::plugin, layout::plugin, language::plugin, today::plugin));
}
