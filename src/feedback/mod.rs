//! Sound, rumble and light. They listen to the rules' announcements, and the rules know nothing of them.

mod haptics;
mod music_player;
mod sound_device;
mod sound_output;
mod sounds;
mod speaker;

use bevy::prelude::*;

pub use sounds::{MenuMusic, PlaySound};
pub use speaker::Speaker;
#[cfg(test)]
pub use speaker::SpeakerCommand;

pub fn plugin(app: &mut App) {
    app.add_plugins((sounds::plugin, haptics::plugin));
}
