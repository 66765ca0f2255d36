//! Callers from outside the local network. These rooms have an empty one, so that loopback is outside it.

use std::net::{IpAddr, Ipv4Addr};

use super::super::admission::LocalNetwork;
use super::super::wire::{Packet, Refusal, Token};
use super::super::{NetworkError, Request};
use super::*;

const OUTSIDE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

fn host_apart() -> (Hosting, SocketAddr) {
    let (mut room, addresses) = host(None);
    room.set_local_network(LocalNetwork::default);
    (room, addresses[0])
}

fn datagram(from: Token, to: Token, serial: u64, packet: Packet) -> Vec<u8> {
    Envelope { from, to, serial, is_relayed: false, hears_you: false, packet }.to_bytes().unwrap()
}

fn knock(from: Token) -> Vec<u8> {
    datagram(from, Token::ANYONE, 1, Packet::Knock)
}

fn hello(from: Token, serial: u64, room: &Hosting) -> Vec<u8> {
    datagram(
        from,
        room.view().members[0].token,
        serial,
        Packet::Hello { name: "Eve".into(), character: crate::sim::seats::Rival::Pip, addresses: Vec::new() },
    )
}

fn from_an_older_copy() -> Vec<u8> {
    [&b"ORBF"[..], &1_u32.to_le_bytes(), &crc32fast::hash(b"?").to_le_bytes(), b"?"].concat()
}

/// Answers come in the order of the calls, so none came before this one.
#[track_caller]
fn first_answer(socket: &UdpSocket, mut work: impl FnMut()) -> Envelope {
    let mut buffer = [0; wire::LARGEST_PACKET];
    let length = until("the host answers", || {
        work();
        socket.recv(&mut buffer).ok()
    });
    let Some(Heard::Envelope(envelope)) = wire::read(&buffer[..length]) else { panic!("the host told its version") };
    envelope
}

#[test]
fn an_outsider_gets_no_answer_and_no_seat_even_with_the_hosts_token_and_the_host_is_told() {
    for last in [knock(Token(1)), from_an_older_copy()] {
        let ((mut room, address), (outsider, _)) = (host_apart(), loopback());
        for call in [hello(Token(1), 1, &room), last] {
            outsider.send_to(&call, address).unwrap();
        }
        until("the host is told", || (!room.poll() && room.view().turned_away == Some(OUTSIDE)).then_some(()));
        assert_eq!((room.view().members.len(), room.view().other_version), (1, false));

        room.obey(Request::Admit(Admission::Anyone));
        outsider.send_to(&knock(Token(2)), address).unwrap();
        assert_eq!(first_answer(&outsider, || _ = room.poll()).to, Token(2));
        assert_eq!(room.view().turned_away, None);
    }
}

#[test]
fn an_outsider_who_was_let_in_keeps_their_seat_until_they_are_told_that_it_is_gone() {
    let (mut room, address) = host_apart();
    room.obey(Request::Admit(Admission::Anyone));
    let mut guest = seated(&mut room, address, "Friend");
    room.obey(Request::Admit(Admission::Local));
    room.obey(Request::AddComputer);
    let mut late = call(address, "Late");
    until("the guest hears of the computer, and the next caller is turned away", || {
        assert!(!room.poll() && guest.poll().unwrap().is_none() && late.poll().unwrap().is_none());
        (guest.view().members.len() == 3 && room.view().turned_away.is_some()).then_some(())
    });
    assert_eq!(late.view().members, []);
    room.obey(Request::Remove(room.view().members[1].token));
    assert_eq!(until("the guest is told", || guest.poll().err()), NetworkError::Refused(Refusal::Removed));
}

#[test]
fn a_caller_who_gets_in_by_another_address_is_not_shown_as_turned_away() {
    let (mut room, address) = host_apart();
    let mut guest = call(address, "Friend");
    until("the host is told", || {
        assert!(!room.poll() && guest.poll().unwrap().is_none());
        room.view().turned_away
    });
    room.set_local_network(LocalNetwork::of_this_machine);
    until("the guest has a seat", || {
        assert!(!room.poll() && guest.poll().unwrap().is_none());
        (guest.view().own_seat > 0).then_some(())
    });
    assert_eq!(room.view().turned_away, None);
}

#[test]
fn an_outsider_is_not_told_that_a_match_has_started() {
    let ((mut room, address), (outsider, _)) = (host_apart(), loopback());
    room.obey(Request::Admit(Admission::Anyone));
    outsider.send_to(&hello(Token(2), 1, &room), address).unwrap();
    until("one has a seat", || (!room.poll() && room.view().has_guest()).then_some(()));
    room.obey(Request::Admit(Admission::Local));

    let (unknown_peer, _) = loopback();
    unknown_peer.send_to(&knock(Token(1)), address).unwrap();
    // The seated guest's answer shows that the knock before it has been read.
    unknown_peer.send_to(&hello(Token(2), 2, &room), address).unwrap();
    let mut link = Link::open(room.start(SEED));
    assert_eq!(first_answer(&unknown_peer, || drop(link.step(Default::default))).to, Token(2));
}
