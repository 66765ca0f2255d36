//! The room in which players gather before a match.

mod calling;
mod hosting;

use std::net::{IpAddr, SocketAddr};

pub use calling::Calling;
pub use hosting::{Hosting, Request};

use super::transport::Transport;
use super::wire::{Member, Roster};
use crate::sim::seats::{Rival, Seat};
use crate::sim::terms::Terms;

/// A room as its screens show it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomView {
    /// The host first. A guest knows of none until the host has answered.
    pub members: Vec<Member>,
    pub terms: Terms,
    /// This player's own, whether or not the host has heard of it.
    pub character: Option<Rival>,
    pub own_seat: usize,
    /// The rest is the host's alone.
    pub seats: usize,
    pub addresses: Vec<SocketAddr>,
    /// Someone with another version has called.
    pub other_version: bool,
    /// The last caller who was not answered for being outside the local network.
    pub turned_away: Option<IpAddr>,
}

impl RoomView {
    /// As a match would have them now.
    pub fn players(&self) -> Vec<Seat> {
        self.terms.seat(self.members.iter().map(Member::seat).collect())
    }

    pub fn number(&self) -> Option<u16> {
        self.members.first().map(|host| host.token.room_number())
    }

    /// A match against computers alone belongs on one screen, where it can be paused and saved.
    pub fn has_guest(&self) -> bool {
        self.members.iter().skip(1).any(|member| member.rival().is_none())
    }
}

/// Players whose match is starting.
pub struct Meeting {
    pub(super) transport: Transport,
    pub(super) roster: Roster,
    pub(super) own_seat: usize,
    pub(super) seed: u64,
}
