//! All of a network match that runs on its own thread: finding a host, the room, and the rollback.

mod address;
mod admission;
mod discovery;
mod error;
mod link;
mod port;
mod rollback;
mod room;
#[cfg(test)]
mod tests;
mod transport;
mod wire;

pub use address::{Reach, USUAL_PORT};
pub use admission::Admission;
pub use discovery::{HostedMatch, Search};
pub use error::NetworkError;
pub use link::Link;
pub use rollback::TickInput;
pub use room::{Calling, Hosting, Meeting, Request, RoomView};
