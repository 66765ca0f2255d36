//! The datagrams of a network match.
//!
//! In every version, each begins with the magic, the version and the checksum of the rest. So a copy knows another
//! version by a packet that it cannot read.

use std::net::SocketAddr;

use bincode::Options;
use serde::{Deserialize, Serialize};

use crate::sim::rules::{Handicap, RulesVersion, VersusMatch};
use crate::sim::seats::{Holder, LONGEST_NAME, Rival, Seat, name_at_place};
use crate::sim::terms::Terms;
use crate::text::{Phrase, excerpt};

const MAGIC: &[u8; 4] = b"ORBF";

/// The low half is for these packets and the high half for the rules.
pub const VERSION: u32 = RulesVersion::NEWEST.number() << 16 | 4;

/// In bytes.
pub const LARGEST_PACKET: usize = 4096;

pub const MOST_ADDRESSES: usize = 8;

/// Who a copy is, for one room and its matches. Its packets may come from any address, or by way of another player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Token(pub u64);

impl Token {
    /// For a host whose token is not known yet.
    pub const ANYONE: Self = Self(0);

    /// Four digits, by which people tell apart the rooms of two hosts of one name.
    pub fn room_number(self) -> u16 {
        1000 + (self.0 % 9000) as u16
    }

    pub fn fresh() -> Self {
        Self(uuid::Uuid::new_v4().as_u64_pair().1)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Envelope {
    pub from: Token,
    pub to: Token,
    /// Counts the sender's datagrams, so that none is taken twice.
    pub serial: u64,
    pub is_relayed: bool,
    /// The sender has lately heard the addressee with nobody between them.
    pub hears_you: bool,
    pub packet: Packet,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Packet {
    /// Asks for the host's token. Nobody gets a seat without it, so nobody who cannot hear the host gets one.
    Knock,
    Answer,
    /// A guest repeats this until the match starts, and is told of the room each time.
    Hello {
        name: String,
        character: Rival,
        addresses: Vec<SocketAddr>,
    },
    Room(Roster),
    Refused(Refusal),
    Standing(Standing),
    /// Of the GGRS session that plays without those who are `gone`.
    Game {
        gone: SeatSet,
        message: ggrs::Message,
    },
    Goodbye,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    Full,
    Started,
    Removed,
}

/// Who has gone, as one player knows it, and the last tick of which that player was sure on learning so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub gone: SeatSet,
    /// Those of them who said goodbye.
    pub quit: SeatSet,
    pub tick: u32,
}

/// Places in the [`Roster`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatSet(u8);

impl SeatSet {
    pub fn has(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn seats(self) -> impl Iterator<Item = usize> {
        (0..VersusMatch::MOST_PLAYERS).filter(move |&seat| self.has(seat))
    }

    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl FromIterator<usize> for SeatSet {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |set, seat| set | 1 << seat))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// The host is the first.
    pub members: Vec<Member>,
    pub terms: Terms,
    /// The match has started once it has one.
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub token: Token,
    pub occupant: Occupant,
    pub handicap: Handicap,
    /// A computer plays its own, whatever this is.
    pub(super) character: Rival,
    /// Where the other guests may find them.
    pub(super) addresses: Vec<SocketAddr>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    Person(String),
    Computer(Rival),
}

impl Member {
    pub(super) fn new(token: Token, occupant: Occupant) -> Self {
        Self { token, occupant, handicap: Handicap::Even, character: Rival::Pip, addresses: Vec::new() }
    }

    pub fn rival(&self) -> Option<Rival> {
        if let Occupant::Computer(rival) = self.occupant { Some(rival) } else { None }
    }

    pub fn seat(&self) -> Seat {
        let holder = match &self.occupant {
            Occupant::Person(name) => Holder::Distant(name.clone()),
            Occupant::Computer(rival) => Holder::Computer(*rival),
        };
        Seat { handicap: self.handicap, character: self.rival().or(Some(self.character)), ..Seat::of(holder) }
    }

    pub fn name(&self, seat: usize) -> Phrase {
        match &self.occupant {
            Occupant::Person(name) => name_at_place(name, seat),
            Occupant::Computer(rival) => rival.name(),
        }
    }
}

impl Occupant {
    pub(super) fn person(name: &str) -> Self {
        Self::Person(excerpt(name, LONGEST_NAME))
    }
}

impl Roster {
    pub fn seat_of(&self, token: Token) -> Option<usize> {
        self.members.iter().position(|member| member.token == token)
    }

    /// Of a match between these members. Allies who are left alone play against each other.
    pub fn seats(&self, seated: SeatSet) -> Vec<Seat> {
        let all = self.terms.seat(self.members.iter().map(Member::seat).collect());
        let mut seats: Vec<Seat> = seated.seats().filter_map(|seat| all.get(seat).cloned()).collect();
        if seats.iter().all(|seat| seat.team == seats[0].team) {
            seats.iter_mut().for_each(|seat| seat.team = None);
        }
        seats
    }

    /// Whether a host could have made it.
    pub fn is_sound(&self) -> bool {
        let is_sound = |(seat, member): (usize, &Member)| {
            let is_named_well = match &member.occupant {
                Occupant::Person(name) => member.occupant == Occupant::person(name),
                Occupant::Computer(_) => seat > 0,
            };
            is_named_well && self.seat_of(member.token) == Some(seat) && member.addresses.len() <= MOST_ADDRESSES
        };
        (2..=VersusMatch::MOST_PLAYERS).contains(&self.members.len()) && self.members.iter().enumerate().all(is_sound)
    }
}

fn encoding() -> impl Options {
    bincode::options().with_limit(LARGEST_PACKET as u64)
}

pub fn seal(body: &[u8]) -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(body).to_le_bytes(), body].concat()
}

impl Envelope {
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        encoding().serialize(self).ok().map(|body| seal(&body))
    }
}

pub enum Heard {
    Envelope(Envelope),
    /// One with no body only tells its version, and wants no answer.
    OtherVersion {
        wants_answer: bool,
    },
}

/// `None` is for anything that no Orbfall sent.
pub fn read(datagram: &[u8]) -> Option<Heard> {
    let (version, rest) = datagram.strip_prefix(MAGIC)?.split_first_chunk()?;
    let (checksum, body) = rest.split_first_chunk()?;
    match u32::from_le_bytes(*version) {
        _ if u32::from_le_bytes(*checksum) != crc32fast::hash(body) => None,
        VERSION => encoding().deserialize(body).ok().map(Heard::Envelope),
        _ => Some(Heard::OtherVersion { wants_answer: !body.is_empty() }),
    }
}
