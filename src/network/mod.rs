//! Matches across the network. `protocol` runs on a thread of its own, and the rest joins it to the game.

mod browsing;
mod connection;
mod live_match;
mod protocol;
mod room;

use bevy::prelude::*;

pub use browsing::FoundMatches;
pub use connection::{MatchFailed, Meet};
pub use live_match::Opponent;
pub use protocol::{Admission, HostedMatch, Reach, Request, RoomView, USUAL_PORT};
pub use room::Room;

pub fn plugin(app: &mut App) {
    app.add_plugins((connection::plugin, browsing::plugin, room::plugin, live_match::plugin));
}
