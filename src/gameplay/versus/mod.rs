//! The rivals that are not at this machine's controls: the computer, and players across the network.

mod computer;
mod connection;
mod looking;
mod meeting;
mod net;
mod network;
mod style;

use bevy::prelude::*;

pub use connection::MatchFailed;
pub use looking::FoundMatches;
pub use meeting::{Meet, Room};
pub use net::{Admission, Found, Member, Reach, Request, RoomView, USUAL_PORT};
pub use network::Opponent;

pub fn plugin(app: &mut App) {
    app.add_plugins((computer::plugin, connection::plugin, looking::plugin, meeting::plugin, network::plugin));
}
