//! The game in progress: starting, opening and leaving it, its clock, undo, hints, replays and rivals.

pub mod actions;
pub mod computer;
pub mod coop;
pub mod current;
pub mod ending;
pub mod expedition;
pub mod feats;
pub mod finale;
pub mod hint;
pub mod mods;
pub mod opening;
mod pack;
mod partner;
pub mod playback;
mod recent_files;
pub mod session;
mod sharing;
pub mod show_solution;
mod undo;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, current::plugin, actions::plugin, mods::plugin, opening::plugin));
    app.add_plugins((hint::plugin, undo::plugin, playback::plugin, computer::plugin));
    app.add_plugins((feats::plugin, finale::plugin, show_solution::plugin, coop::plugin, partner::plugin));
    app.add_plugins((pack::plugin, recent_files::plugin, sharing::plugin, expedition::plugin));
}
