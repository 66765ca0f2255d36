//! The game in progress: starting, opening and leaving it, its clock, undo, hints, replays and rivals.

pub mod actions;
pub mod coop;
pub mod current;
pub mod ending;
pub mod feats;
pub mod hint;
mod level_reload;
pub mod opening;
mod pack_skin;
mod partner;
pub mod playback;
mod remembering;
pub mod session;
mod sharing;
pub mod the_way;
pub mod versus;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, current::plugin, actions::plugin, opening::plugin));
    app.add_plugins((hint::plugin, playback::plugin, versus::plugin, level_reload::plugin));
    app.add_plugins((feats::plugin, ending::plugin, the_way::plugin, coop::plugin, partner::plugin));
    app.add_plugins((pack_skin::plugin, remembering::plugin, sharing::plugin));
}
