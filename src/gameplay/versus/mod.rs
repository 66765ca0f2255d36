//! The rivals that are not at this machine's controls: the computer, and a player across the network.

mod computer;
mod link;
mod network;
mod wire;

use bevy::prelude::*;

pub use network::{MatchFailed, Meet, Opponent};
pub use wire::USUAL_PORT;

pub fn plugin(app: &mut App) {
    app.add_plugins((computer::plugin, network::plugin));
}
