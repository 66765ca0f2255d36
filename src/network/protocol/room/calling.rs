//! A guest's side of a room.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::super::address::Reach;
use super::super::admission::Admission;
use super::super::error::NetworkError;
use super::super::port::Port;
use super::super::transport::{HEARTBEAT, Incoming, LONGEST_SILENCE, Transport};
use super::super::wire::{MOST_ADDRESSES, Packet, Roster, Token};
use super::{Meeting, Request, RoomView};
use crate::sim::seats::{LONGEST_NAME, Rival};
use crate::text::excerpt;

pub struct Calling {
    transport: Transport,
    /// All are called, and the first to answer is the host.
    called: Vec<SocketAddr>,
    name: String,
    character: Rival,
    addresses: Vec<SocketAddr>,
    host: Option<Token>,
    roster: Roster,
    deadline: Instant,
    next_call: Instant,
}

impl Calling {
    pub fn open(called: Vec<SocketAddr>, name: &str, timeout: Duration) -> Result<Self, NetworkError> {
        let is_near = called.iter().all(|address| address.ip().is_loopback());
        let port = Port::open(&if is_near { Reach::ThisMachine } else { Reach::Network }.everywhere(0))?;
        // The host is an unknown peer until they answer, which may be from another address than was called.
        let transport = Transport::new(port, Admission::Anyone);
        let mut addresses = transport.addresses();
        addresses.truncate(MOST_ADDRESSES);
        let now = Instant::now();
        Ok(Self {
            transport,
            called,
            name: excerpt(name, LONGEST_NAME),
            character: Rival::Pip,
            addresses,
            host: None,
            roster: Roster::default(),
            deadline: now + timeout,
            next_call: now,
        })
    }

    pub fn view(&self) -> RoomView {
        let own_seat = self.roster.seat_of(self.transport.token).unwrap_or_default();
        RoomView {
            members: self.roster.members.clone(),
            terms: self.roster.terms,
            character: Some(self.character),
            own_seat,
            ..RoomView::default()
        }
    }

    /// A guest can only choose a character.
    pub fn obey(&mut self, request: Request) {
        if let Request::Play(character) = request {
            (self.character, self.next_call) = (character, Instant::now());
        }
    }

    /// Calls again if it is time to, and returns the seed once the match is to start.
    pub fn poll(&mut self) -> Result<Option<u64>, NetworkError> {
        for incoming in self.transport.receive() {
            self.read(incoming)?;
            if self.roster.seed.is_some() {
                return Ok(self.roster.seed);
            }
        }
        match self.host {
            None if Instant::now() > self.deadline => return Err(NetworkError::NobodyThere(self.called[0])),
            Some(host) if self.transport.silence_of(host) > LONGEST_SILENCE => return Err(NetworkError::HostSilent),
            _ if Instant::now() < self.next_call => return Ok(None),
            Some(host) => {
                let (name, addresses) = (self.name.clone(), self.addresses.clone());
                self.transport.send(host, &Packet::Hello { name, character: self.character, addresses })
            }
            None => {
                self.called.iter().for_each(|&address| self.transport.send_at(address, Token::ANYONE, Packet::Knock))
            }
        }
        self.next_call = Instant::now() + HEARTBEAT;
        Ok(None)
    }

    fn read(&mut self, incoming: Incoming) -> Result<(), NetworkError> {
        let is_unanswered = self.host.is_none();
        match incoming {
            Incoming::Unknown(host, Packet::Answer) if is_unanswered && host.knows_us => {
                self.transport.admit(host);
                self.transport.admission = Admission::Local;
                self.transport.expect(host.token, &self.called);
                (self.host, self.next_call) = (Some(host.token), Instant::now());
            }
            Incoming::Unknown(host, Packet::Refused(refusal)) if is_unanswered && host.knows_us => {
                return Err(NetworkError::Refused(refusal));
            }
            // A host with several addresses may answer from another than was called, but not from another port.
            Incoming::OtherVersion { address } if is_unanswered && address.port() == self.called[0].port() => {
                return Err(NetworkError::OtherVersion);
            }
            Incoming::Known { packet: Packet::Room(roster), from, is_newest } => {
                let seat = roster.seat_of(self.transport.token).filter(|&seat| roster.members[seat].rival().is_none());
                let is_ours = roster.is_sound() && roster.seat_of(from) == Some(0) && seat.is_some();
                if is_ours && (is_newest || roster.seed.is_some()) {
                    self.roster = roster;
                }
            }
            Incoming::Known { packet: Packet::Refused(refusal), .. } => return Err(NetworkError::Refused(refusal)),
            Incoming::Known { packet: Packet::Goodbye, .. } => return Err(NetworkError::HostLeft),
            _ => {}
        }
        Ok(())
    }

    pub fn start(mut self, seed: u64) -> Meeting {
        let own_seat = self.view().own_seat;
        let guests = self.roster.members.iter().enumerate().skip(1);
        for (_, guest) in guests.filter(|(seat, guest)| *seat != own_seat && guest.rival().is_none()) {
            self.transport.expect(guest.token, &guest.addresses);
        }
        Meeting { transport: self.transport, roster: self.roster, own_seat, seed }
    }
}
