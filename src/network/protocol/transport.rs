//! Gets packets to players, who are known by their tokens: straight where that works, and else by way of the others.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashMap};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::address::{on_each_link, outward};
use super::admission::{Admission, LocalNetwork};
use super::port::Port;
use super::wire::{self, Envelope, Heard, Packet, Token};

/// Whoever is not heard for this long has gone.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(6);

/// Between the packets that say that a player is still there.
pub const HEARTBEAT: Duration = Duration::from_millis(100);

/// A straight way on which nothing has come for this long is no longer counted on.
const DOUBT: Duration = Duration::from_millis(400);

/// Anything older than so many of a player's packets is dropped unseen.
const SERIALS_KEPT: usize = 512;

pub enum Incoming {
    /// `is_newest` is false for one that was overtaken on its way.
    Known {
        from: Token,
        packet: Packet,
        is_newest: bool,
    },
    Unknown(UnknownPeer, Packet),
    OtherVersion {
        address: SocketAddr,
    },
    /// A call from outside the local network, which gets no answer. One of another version has no token to read.
    TurnedAway {
        address: SocketAddr,
        token: Option<Token>,
    },
}

#[derive(Clone, Copy)]
pub struct UnknownPeer {
    pub token: Token,
    pub address: SocketAddr,
    /// They know this copy's token, so they have heard it.
    pub knows_us: bool,
    serial: u64,
}

struct Peer {
    /// Where their newest packet that came straight came from.
    route: Option<Route>,
    /// Where else they may be.
    guesses: Vec<SocketAddr>,
    guessed: Option<Instant>,
    heard: Instant,
    hears_us: bool,
    serials: BTreeSet<u64>,
}

#[derive(Clone, Copy)]
struct Route {
    address: SocketAddr,
    serial: u64,
    heard: Instant,
}

impl Peer {
    fn new() -> Self {
        let (guesses, serials) = Default::default();
        Self { route: None, guesses, guessed: None, heard: Instant::now(), hears_us: false, serials }
    }

    fn sure_route(&self) -> Option<SocketAddr> {
        self.route.filter(|route| route.heard.elapsed() < DOUBT).map(|route| route.address)
    }

    fn is_new(&mut self, serial: u64) -> bool {
        let is_new = self.serials.insert(serial);
        let forgotten = (self.serials.len() > SERIALS_KEPT).then(|| self.serials.pop_first()).flatten();
        is_new && forgotten != Some(serial)
    }
}

/// It says goodbye to everyone when it is dropped.
pub struct Transport {
    port: Port,
    pub token: Token,
    /// It is for unknown peers. A player who is known is heard from any address.
    pub admission: Admission,
    pub(super) local_network: fn() -> LocalNetwork,
    serial: u64,
    peers: HashMap<Token, Peer>,
}

impl Transport {
    pub fn new(port: Port, admission: Admission) -> Self {
        let local_network = LocalNetwork::of_this_machine;
        Self { port, token: Token::fresh(), admission, local_network, serial: 0, peers: HashMap::new() }
    }

    /// Where others can call this copy, the likeliest first.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        let mut addresses: Vec<_> = self.port.bound().flat_map(outward).collect();
        addresses.sort_by_key(|address| match address {
            SocketAddr::V4(address) => (address.ip().is_link_local(), false),
            SocketAddr::V6(address) => (address.ip().is_unicast_link_local(), true),
        });
        addresses
    }

    pub fn admit(&mut self, UnknownPeer { token, address, serial, .. }: UnknownPeer) {
        let route = Some(Route { address, serial, heard: Instant::now() });
        self.peers.insert(token, Peer { route, serials: [serial].into(), ..Peer::new() });
    }

    /// Makes known a player of whom there is only word, or gives a known one more addresses.
    pub fn expect(&mut self, token: Token, addresses: &[SocketAddr]) {
        let peer = self.peers.entry(token).or_insert_with(Peer::new);
        peer.guesses = addresses.iter().copied().flat_map(on_each_link).collect();
    }

    pub fn forget(&mut self, token: Token) {
        self.peers.remove(&token);
    }

    pub fn silence_of(&self, token: Token) -> Duration {
        self.peers.get(&token).map_or(Duration::ZERO, |peer| peer.heard.elapsed())
    }

    pub fn send_at(&mut self, address: SocketAddr, to: Token, packet: Packet) {
        self.serial += 1;
        let hears_you = self.peers.get(&to).and_then(Peer::sure_route).is_some();
        let envelope = Envelope { from: self.token, to, serial: self.serial, is_relayed: false, hears_you, packet };
        if let Some(datagram) = envelope.to_bytes() {
            self.port.send(&datagram, address);
        }
    }

    pub fn send(&mut self, to: Token, packet: &Packet) {
        let Some(peer) = self.peers.get_mut(&to) else { return };
        let mut ways = Vec::from_iter(peer.route.map(|route| route.address));
        if !peer.hears_us || peer.sure_route().is_none() {
            if peer.guessed.is_none_or(|guessed| guessed.elapsed() >= HEARTBEAT) {
                peer.guessed = Some(Instant::now());
                ways.extend(&peer.guesses);
            }
            ways.extend(self.peers.values().filter_map(Peer::sure_route));
            ways.sort();
            ways.dedup();
        }
        for address in ways {
            self.send_at(address, to, packet.clone());
        }
    }

    pub fn receive(&mut self) -> Vec<Incoming> {
        let datagrams = self.port.receive();
        // The interfaces may change while a room is open, and are read only when an unknown peer calls.
        let (admission, local_network) = (self.admission, LazyCell::new(self.local_network));
        let is_barred = |address: SocketAddr| admission == Admission::Local && !local_network.contains(address.ip());
        let open = |(address, datagram): (SocketAddr, Vec<u8>)| match wire::read(&datagram)? {
            Heard::Envelope(Envelope { from, packet, .. }) if !self.peers.contains_key(&from) && is_barred(address) => {
                matches!(packet, Packet::Knock).then_some(Incoming::TurnedAway { address, token: Some(from) })
            }
            Heard::OtherVersion { wants_answer } if is_barred(address) => {
                wants_answer.then_some(Incoming::TurnedAway { address, token: None })
            }
            Heard::Envelope(envelope) => self.sort(address, envelope),
            Heard::OtherVersion { wants_answer } => {
                wants_answer.then(|| self.port.send(&wire::seal(&[]), address));
                Some(Incoming::OtherVersion { address })
            }
        };
        datagrams.into_iter().filter_map(open).collect()
    }

    fn sort(&mut self, address: SocketAddr, envelope: Envelope) -> Option<Incoming> {
        let Envelope { from, to, serial, .. } = envelope;
        let is_ours = to == self.token;
        let Some(peer) = self.peers.get_mut(&from) else {
            let unknown_peer = UnknownPeer { token: from, address, knows_us: is_ours, serial };
            let is_call = (is_ours || to == Token::ANYONE) && !envelope.is_relayed && from != self.token;
            return is_call.then_some(Incoming::Unknown(unknown_peer, envelope.packet));
        };
        if !peer.is_new(serial) {
            return None;
        }
        if !is_ours {
            let onward = self.peers.get(&to)?.route.filter(|_| !envelope.is_relayed)?;
            self.port.send(&Envelope { is_relayed: true, ..envelope }.to_bytes()?, onward.address);
            return None;
        }
        let is_newest = peer.serials.last() == Some(&serial);
        if is_newest {
            (peer.heard, peer.hears_us) = (Instant::now(), envelope.hears_you);
        }
        if !envelope.is_relayed && peer.route.is_none_or(|route| route.serial < serial) {
            peer.route = Some(Route { address, serial, heard: Instant::now() });
        }
        Some(Incoming::Known { from, packet: envelope.packet, is_newest })
    }

    pub fn route_to(&self, token: Token) -> Option<SocketAddr> {
        Some(self.peers.get(&token)?.route?.address)
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        // If all three are lost, the silence that follows says the same.
        for token in Vec::from_iter(self.peers.keys().copied()).repeat(3) {
            self.send(token, &Packet::Goodbye);
        }
    }
}
