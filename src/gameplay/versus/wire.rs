//! The datagrams of a network match: a greeting that tells the two sides of each other, then GGRS's own messages.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use bincode::Options;
use serde::{Deserialize, Serialize};

use crate::sim::rules::{RulesVersion, Side};
use crate::sim::text::excerpt;

pub const USUAL_PORT: u16 = 47_613;

const MAGIC: &[u8; 4] = b"ORBF";

/// The low half is for these packets and the high half for the rules. It follows the magic in every version.
const VERSION: u32 = RulesVersion::Plain.number() << 16 | 1;

const LARGEST_PACKET: usize = 4096;

/// A flood of stray packets must not keep a tick from ending.
const MOST_PACKETS_PER_POLL: usize = 256;

const GREETING_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Serialize, Deserialize)]
enum Packet {
    Hello { name: String },
    Welcome { name: String, seed: u64 },
    Game(ggrs::Message),
    Goodbye,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NetworkError {
    #[error("“{0}” is not an address that can be found. An address is like 192.168.1.20:47613.")]
    BadAddress(String),
    #[error("The port of {0} is already in use.")]
    PortInUse(SocketAddr),
    #[error("Cannot use {0}: {1}.")]
    Unusable(SocketAddr, String),
    #[error("Nobody answered at {0}.")]
    NobodyThere(SocketAddr),
    #[error("The other player has another version of Orbfall.")]
    OtherVersion,
    #[error("The other player left the match.")]
    PeerLeft,
    #[error("The connection to the other player was lost.")]
    PeerSilent,
    #[error("The two games no longer agree, so the match has been stopped.")]
    Desync,
    #[error("The match was cancelled.")]
    Cancelled,
}

fn encoding() -> impl Options {
    bincode::options().with_limit(LARGEST_PACKET as u64)
}

fn send(socket: &UdpSocket, to: SocketAddr, packet: &Packet) {
    if let Ok(body) = encoding().serialize(packet) {
        // A datagram that cannot be sent is a lost one, which GGRS makes up for.
        let _ = socket
            .send_to(&[MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body[..]].concat(), to);
    }
}

enum Heard {
    Packet(Packet),
    OtherVersion,
    Noise,
}

fn receive(socket: &UdpSocket) -> Option<(SocketAddr, Heard)> {
    let mut buffer = [0; LARGEST_PACKET];
    let (length, from) = socket.recv_from(&mut buffer).ok()?;
    let heard = match buffer[..length]
        .strip_prefix(MAGIC)
        .and_then(<[u8]>::split_first_chunk)
        .and_then(|(version, rest)| Some((version, rest.split_first_chunk()?)))
    {
        Some((version, (checksum, body))) if u32::from_le_bytes(*checksum) == crc32fast::hash(body) => {
            match u32::from_le_bytes(*version) {
                VERSION => encoding().deserialize(body).map_or(Heard::Noise, Heard::Packet),
                _ => Heard::OtherVersion,
            }
        }
        _ => Heard::Noise,
    };
    Some((from, heard))
}

/// With the usual port, if it names none.
pub fn resolve(address: &str) -> Result<SocketAddr, NetworkError> {
    let found = address.to_socket_addrs().or_else(|_| (address, USUAL_PORT).to_socket_addrs());
    let first = found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    first.ok_or_else(|| NetworkError::BadAddress(excerpt(address, 64)))
}

pub fn bind(address: SocketAddr) -> Result<UdpSocket, NetworkError> {
    let socket =
        UdpSocket::bind(address).and_then(|socket| socket.set_read_timeout(Some(GREETING_INTERVAL)).map(|()| socket));
    socket.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => NetworkError::PortInUse(address),
        _ => NetworkError::Unusable(address, error.to_string()),
    })
}

/// Two games that have found each other.
pub struct Meeting {
    pub local: Side,
    pub seed: u64,
    pub peer_name: String,
    pub wire: Wire,
}

impl Meeting {
    fn new(
        socket: UdpSocket,
        peer: SocketAddr,
        seed: u64,
        peer_name: &str,
        welcome: Option<Packet>,
    ) -> Result<Self, NetworkError> {
        socket.set_nonblocking(true).map_err(|error| NetworkError::Unusable(peer, error.to_string()))?;
        let local = Side(usize::from(welcome.is_none()));
        Ok(Self {
            local,
            seed,
            peer_name: excerpt(peer_name, 64),
            wire: Wire { socket, peer, welcome, peer_left: Arc::default() },
        })
    }

    /// Waits for the first player to say hello.
    pub fn host(socket: UdpSocket, name: &str, seed: u64, cancelled: &AtomicBool) -> Result<Self, NetworkError> {
        while !cancelled.load(Ordering::Relaxed) {
            match receive(&socket) {
                Some((peer, Heard::Packet(Packet::Hello { name: peer_name }))) => {
                    let welcome = Packet::Welcome { name: excerpt(name, 64), seed };
                    send(&socket, peer, &welcome);
                    return Self::new(socket, peer, seed, &peer_name, Some(welcome));
                }
                // Any answer carries this version, which tells the caller. The host waits on for someone else.
                Some((caller, Heard::OtherVersion)) => send(&socket, caller, &Packet::Goodbye),
                _ => {}
            }
        }
        Err(NetworkError::Cancelled)
    }

    pub fn join(
        host: SocketAddr,
        name: &str,
        patience: Duration,
        cancelled: &AtomicBool,
    ) -> Result<Self, NetworkError> {
        let own = match host {
            _ if host.ip().is_loopback() => host.ip(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = bind(SocketAddr::new(own, 0))?;
        let (start, mut greetings) = (Instant::now(), 0);
        while start.elapsed() < patience {
            if cancelled.load(Ordering::Relaxed) {
                return Err(NetworkError::Cancelled);
            }
            if start.elapsed() >= GREETING_INTERVAL * greetings {
                send(&socket, host, &Packet::Hello { name: excerpt(name, 64) });
                greetings += 1;
            }
            match receive(&socket).filter(|(from, _)| *from == host) {
                Some((_, Heard::Packet(Packet::Welcome { name, seed }))) => {
                    return Self::new(socket, host, seed, &name, None);
                }
                Some((_, Heard::OtherVersion)) => return Err(NetworkError::OtherVersion),
                _ => {}
            }
        }
        Err(NetworkError::NobodyThere(host))
    }
}

/// A socket that hears only its peer, and says goodbye when it is dropped.
pub struct Wire {
    socket: UdpSocket,
    pub peer: SocketAddr,
    /// The host's, to repeat if it was lost.
    welcome: Option<Packet>,
    pub peer_left: Arc<AtomicBool>,
}

impl ggrs::NonBlockingSocket<SocketAddr> for Wire {
    fn send_to(&mut self, message: &ggrs::Message, _: &SocketAddr) {
        send(&self.socket, self.peer, &Packet::Game(message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, ggrs::Message)> {
        let mut messages = Vec::new();
        for (from, heard) in std::iter::from_fn(|| receive(&self.socket)).take(MOST_PACKETS_PER_POLL) {
            match heard {
                _ if from != self.peer => {}
                Heard::Packet(Packet::Game(message)) => messages.push((from, message)),
                Heard::Packet(Packet::Hello { .. }) => {
                    self.welcome.iter().for_each(|welcome| send(&self.socket, from, welcome))
                }
                Heard::Packet(Packet::Goodbye) => self.peer_left.store(true, Ordering::Relaxed),
                _ => {}
            }
        }
        messages
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        // If all three are lost, the peer's timeout ends its match instead.
        (0..3).for_each(|_| send(&self.socket, self.peer, &Packet::Goodbye));
    }
}
