//! The sockets of one copy: as a rule, one for each family of addresses.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, UdpSocket};

use socket2::{Domain, Socket, Type};

use super::error::NetworkError;
use super::wire::LARGEST_PACKET;
use crate::formats::files::cause_of;

/// A flood of stray packets must not keep a tick from ending.
const MOST_PACKETS_PER_POLL: usize = 256;

pub struct Port(Vec<(SocketAddr, UdpSocket)>);

fn bind(address: SocketAddr) -> io::Result<(SocketAddr, UdpSocket)> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    let socket = UdpSocket::from(socket);
    Ok((socket.local_addr()?, socket))
}

impl Port {
    /// Opens as many of `addresses` as this machine has, since it may lack a whole family. Port 0 is any that is free.
    pub fn open(addresses: &[SocketAddr]) -> Result<Self, NetworkError> {
        let (mut sockets, mut fault) = (Vec::<(SocketAddr, UdpSocket)>::new(), None);
        for &asked in addresses {
            let mut address = asked;
            address.set_port(sockets.first().map_or(asked.port(), |(first, _)| first.port()));
            match bind(address) {
                Ok(socket) => sockets.push(socket),
                Err(error) if error.kind() == ErrorKind::AddrInUse && address.port() != asked.port() => {
                    return Self::open(addresses);
                }
                Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(NetworkError::PortInUse(address)),
                Err(error) => fault = fault.or(Some(NetworkError::Unusable(address, cause_of(&error)))),
            }
        }
        fault.filter(|_| sockets.is_empty()).map_or(Ok(Self(sockets)), Err)
    }

    pub fn bound(&self) -> impl Iterator<Item = SocketAddr> {
        self.0.iter().map(|(address, _)| *address)
    }

    /// A datagram that cannot be sent is a lost one, which is made up for like any other.
    pub fn send(&self, datagram: &[u8], to: SocketAddr) {
        let mut fitting = self.0.iter().filter(|(own, _)| own.is_ipv4() == to.is_ipv4());
        fitting.any(|(_, socket)| socket.send_to(datagram, to).is_ok());
    }

    /// Whatever has come. One that is too long is cut, and then fails its checksum.
    pub fn receive(&self) -> Vec<(SocketAddr, Vec<u8>)> {
        let (mut buffer, mut datagrams) = ([0; LARGEST_PACKET], Vec::new());
        for (_, socket) in &self.0 {
            for _ in 0..MOST_PACKETS_PER_POLL {
                match socket.recv_from(&mut buffer) {
                    Ok((length, from)) => datagrams.push((from, buffer[..length].to_vec())),
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    // Windows reports here a datagram that was too long, and one of ours that found nobody.
                    Err(_) => {}
                }
            }
        }
        datagrams
    }
}
