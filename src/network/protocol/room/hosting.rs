//! The host's side of a room.

use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};

use super::super::address::{Reach, USUAL_PORT};
use super::super::admission::Admission;
use super::super::discovery::Advert;
use super::super::error::NetworkError;
use super::super::port::Port;
use super::super::transport::{Incoming, LONGEST_SILENCE, Transport, UnknownPeer};
use super::super::wire::{MOST_ADDRESSES, Member, Occupant, Packet, Refusal, Roster, Token};
use super::{Meeting, RoomView};
use crate::sim::rules::{Handicap, VersusMatch};
use crate::sim::seats::Rival;
use crate::sim::terms::Terms;

const MOST_REMEMBERED: usize = 64;

/// What can be done in a room. A player is named by their token, since their place may change at any moment.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    /// Chooses one's own character. The rest are the host's alone.
    Play(Rival),
    SetTerms(Terms),
    AddComputer,
    /// Gives a computer's seat to the next rival.
    ChangeRival(Token),
    Remove(Token),
    SetHandicap(Token, Handicap),
    /// Whoever has a seat keeps it.
    Admit(Admission),
    Start,
}

pub struct Hosting {
    transport: Transport,
    advert: Option<Advert>,
    roster: Roster,
    addresses: Vec<SocketAddr>,
    /// The match starts by itself when it has so many.
    awaited: Option<usize>,
    is_started: bool,
    /// Callers who have gone or were refused. A late or copied packet of theirs must not seat them.
    shut_out: VecDeque<(Token, Refusal)>,
    other_version: bool,
    turned_away: Option<(IpAddr, Option<Token>)>,
}

impl Hosting {
    /// With nothing `typed` it takes the usual port, or any other if that is in use.
    pub fn open(
        typed: &str,
        name: &str,
        awaited: Option<usize>,
        admission: Admission,
        reach: Reach,
    ) -> Result<Self, NetworkError> {
        let port = match typed.trim() {
            "" => Port::open(&reach.everywhere(USUAL_PORT)).or_else(|_| Port::open(&reach.everywhere(0))),
            _ => Port::open(&reach.to_host_on(typed)?),
        }?;
        let bound: Vec<_> = port.bound().collect();
        let transport = Transport::new(port, admission);
        let mut addresses = transport.addresses();
        if addresses.is_empty() {
            addresses = Reach::ThisMachine.everywhere(bound[0].port());
        }
        Ok(Self {
            // A lobby has chosen its players, so a passer-by is not invited to take one of their seats.
            advert: awaited.is_none().then(|| Advert::start(transport.token, name, bound)).flatten(),
            roster: Roster { members: vec![Member::new(transport.token, Occupant::person(name))], ..Roster::default() },
            transport,
            addresses,
            awaited,
            is_started: false,
            shut_out: VecDeque::new(),
            other_version: false,
            turned_away: None,
        })
    }

    #[cfg(test)]
    pub fn set_local_network(&mut self, read: fn() -> super::super::admission::LocalNetwork) {
        self.transport.local_network = read;
    }

    fn seats(&self) -> usize {
        self.awaited.unwrap_or(VersusMatch::MOST_PLAYERS)
    }

    fn is_full(&self) -> bool {
        self.roster.members.len() >= self.seats()
    }

    pub fn view(&self) -> RoomView {
        RoomView {
            members: self.roster.members.clone(),
            terms: self.roster.terms,
            character: Some(self.roster.members[0].character),
            own_seat: 0,
            seats: self.seats(),
            addresses: self.addresses.clone(),
            other_version: self.other_version,
            turned_away: self.turned_away.map(|(ip, _)| ip),
        }
    }

    pub fn obey(&mut self, request: Request) {
        match request {
            Request::Play(character) => self.roster.members[0].character = character,
            Request::SetTerms(terms) => self.roster.terms = terms,
            Request::AddComputer if self.is_full() => {}
            Request::AddComputer => {
                self.roster.members.push(Member::new(Token::fresh(), Occupant::Computer(self.free_rival(None))))
            }
            Request::ChangeRival(token) => {
                let next = self.member(token).and_then(|member| member.rival()).map(|it| self.free_rival(Some(it)));
                if let Some((it, next)) = self.member(token).zip(next) {
                    it.occupant = Occupant::Computer(next);
                }
            }
            Request::Remove(token) if token == self.transport.token => {}
            Request::Remove(token) => {
                // One from outside the local network may get no answer after this.
                if let Some(route) = self.transport.route_to(token) {
                    self.transport.send_at(route, token, Packet::Refused(Refusal::Removed));
                }
                self.shut_out(token, Refusal::Removed)
            }
            Request::SetHandicap(token, handicap) => {
                if let Some(it) = self.member(token) {
                    it.handicap = handicap;
                }
            }
            Request::Admit(admission) => (self.transport.admission, self.turned_away) = (admission, None),
            Request::Start => self.is_started = true,
        }
    }

    fn member(&mut self, token: Token) -> Option<&mut Member> {
        self.roster.members.iter_mut().find(|member| member.token == token)
    }

    /// There are more rivals than seats.
    fn free_rival(&self, after: Option<Rival>) -> Rival {
        let onward = Rival::ALL.into_iter().cycle().skip(after.map_or(0, |rival| rival as usize));
        let is_free = |rival: &Rival| self.roster.members.iter().all(|member| member.rival() != Some(*rival));
        onward.take(Rival::ALL.len()).find(is_free).unwrap_or(Rival::ALL[0])
    }

    fn shut_out(&mut self, token: Token, refusal: Refusal) {
        self.roster.members.retain(|member| member.token != token);
        self.transport.forget(token);
        self.shut_out.push_front((token, refusal));
        self.shut_out.truncate(MOST_REMEMBERED);
    }

    /// Answers whatever has come, and returns whether the match is to start.
    pub fn poll(&mut self) -> bool {
        for incoming in self.transport.receive() {
            match incoming {
                Incoming::Unknown(caller, Packet::Knock) => {
                    self.transport.send_at(caller.address, caller.token, Packet::Answer)
                }
                Incoming::Unknown(caller, Packet::Hello { name, character, addresses }) if caller.knows_us => {
                    self.greet(caller, &name, character, addresses)
                }
                Incoming::Known { from, packet: Packet::Hello { character, .. }, is_newest } => {
                    if let Some(member) = self.member(from).filter(|_| is_newest) {
                        member.character = character;
                    }
                    let room = Packet::Room(self.roster.clone());
                    if let Some(route) = self.transport.route_to(from) {
                        self.transport.send_at(route, from, room.clone());
                    }
                }
                Incoming::Known { from, packet: Packet::Goodbye, .. } => self.shut_out(from, Refusal::Removed),
                Incoming::OtherVersion { .. } => self.other_version = true,
                Incoming::TurnedAway { address, token } => self.note_turned_away(address.ip(), token),
                _ => {}
            }
        }
        let mut tokens = self.roster.members.iter().map(|member| member.token);
        if let Some(silent) = tokens.find(|&token| self.transport.silence_of(token) > LONGEST_SILENCE) {
            self.shut_out(silent, Refusal::Removed);
        }
        let (players, seats) = (self.roster.members.len(), self.seats());
        if let Some(advert) = &mut self.advert {
            advert.show(players, seats);
        }
        std::mem::take(&mut self.is_started) && self.view().has_guest() || self.awaited == Some(players)
    }

    /// One caller may knock from several addresses, of which the first is kept so that the screen stays still.
    fn note_turned_away(&mut self, ip: IpAddr, token: Option<Token>) {
        if token.is_none() || self.turned_away.is_none_or(|(_, last)| last != token) {
            self.turned_away = Some((ip, token));
        }
    }

    fn greet(&mut self, caller: UnknownPeer, name: &str, character: Rival, mut addresses: Vec<SocketAddr>) {
        // Two of one caller's packets may have come together.
        if self.roster.seat_of(caller.token).is_some() {
            return;
        }
        let earlier = self.shut_out.iter().find(|(token, _)| *token == caller.token).map(|(_, refusal)| *refusal);
        if earlier.is_none() && self.is_full() {
            self.shut_out(caller.token, Refusal::Full);
        }
        if let Some(refusal) = earlier.or(self.is_full().then_some(Refusal::Full)) {
            return self.transport.send_at(caller.address, caller.token, Packet::Refused(refusal));
        }
        addresses.insert(0, caller.address);
        addresses.truncate(MOST_ADDRESSES);
        self.transport.admit(caller);
        // They have come in by another of their addresses.
        self.turned_away.take_if(|(_, token)| *token == Some(caller.token));
        self.roster.members.push(Member { character, addresses, ..Member::new(caller.token, Occupant::person(name)) });
    }

    pub fn start(mut self, seed: u64) -> Meeting {
        self.roster.seed = Some(seed);
        Meeting { transport: self.transport, roster: self.roster, own_seat: 0, seed }
    }
}
