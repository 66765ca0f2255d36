use super::super::wire::{Occupant, Refusal};
use super::super::{NetworkError, Request};
use super::*;
use crate::sim::rules::Handicap;
use crate::sim::seats::Rival;

fn packet(version: u32, body: &[u8]) -> Vec<u8> {
    [b"ORBF", &version.to_le_bytes(), &crc32fast::hash(body).to_le_bytes(), body].concat()
}

fn refusal(guest: &mut Calling, mut answer: impl FnMut()) -> NetworkError {
    until("the guest is refused", || {
        answer();
        guest.poll().err()
    })
}

#[test]
fn a_guest_sees_the_seats_as_the_host_sets_them() {
    let (mut room, addresses) = host(None);
    let mut guest = seated(&mut room, addresses[0], "Zoë\n");
    (0..3).for_each(|_| room.obey(Request::AddComputer));
    let members = room.view().members;
    room.obey(Request::ChangeRival(members[2].token));
    room.obey(Request::SetHandicap(members[1].token, Handicap::Easier));
    until("the guest sees the same", || {
        assert!(!room.poll() && guest.poll().unwrap().is_none());
        (guest.view().members == room.view().members).then_some(())
    });
    let seats: Vec<_> = guest.view().members.into_iter().map(|member| (member.occupant, member.handicap)).collect();
    assert_eq!(
        seats[1..],
        [
            (Occupant::Person("Zoë ".into()), Handicap::Easier),
            (Occupant::Computer(Rival::Vega), Handicap::Even),
            (Occupant::Computer(Rival::Nib), Handicap::Even),
        ]
    );
}

#[test]
fn a_caller_is_told_that_a_match_is_full_or_has_started_or_that_their_seat_is_gone() {
    let (mut room, addresses) = host(None);
    let mut guest = seated(&mut room, addresses[0], "Guest");
    (0..2).for_each(|_| room.obey(Request::AddComputer));
    assert_eq!(refusal(&mut call(addresses[0], "Late"), || _ = room.poll()), NetworkError::Refused(Refusal::Full));
    room.obey(Request::Remove(room.view().members[1].token));
    assert_eq!(refusal(&mut guest, || _ = room.poll()), NetworkError::Refused(Refusal::Removed));

    let mut link = Link::open(room.start(SEED));
    let answer = || drop(link.step(Default::default));
    assert_eq!(refusal(&mut call(addresses[0], "Later"), answer), NetworkError::Refused(Refusal::Started));
}

#[test]
fn a_room_that_awaits_three_starts_by_itself_and_one_that_closes_says_so() {
    let (mut room, addresses) = host(Some(3));
    let mut first = seated(&mut room, addresses[0], "First");
    assert!(!room.poll());
    let _second = seated(&mut room, addresses[0], "Second");
    assert!(room.poll());
    drop(room);
    assert_eq!(refusal(&mut first, || ()), NetworkError::HostLeft);
}

#[test]
fn nobody_there_and_a_port_in_use_are_each_named() {
    let (_socket, address) = loopback();
    let taken = Hosting::open(&address.to_string(), "", None, Admission::Local, Reach::ThisMachine);
    assert_eq!(taken.err(), Some(NetworkError::PortInUse(address)));
    let mut guest = Calling::open(vec![address], "", Duration::ZERO).unwrap();
    assert_eq!(refusal(&mut guest, || ()), NetworkError::NobodyThere(address));
}

#[test]
fn a_guest_is_told_of_a_host_of_another_version() {
    let (socket, address) = loopback();
    let answer = || {
        if let Ok((_, caller)) = socket.recv_from(&mut [0; 256]) {
            socket.send_to(&packet(wire::VERSION + 1, b""), caller).unwrap();
        }
    };
    assert_eq!(refusal(&mut call(address, ""), answer), NetworkError::OtherVersion);
}

#[test]
fn a_caller_of_another_version_hears_the_hosts_and_takes_no_seat() {
    let ((mut room, addresses), (other, _), mut answer) = (host(None), loopback(), [0; 256]);
    other.send_to(&packet(wire::VERSION + 1, b"hello"), addresses[0]).unwrap();
    let length = until("the host answers", || {
        room.poll();
        other.recv(&mut answer).ok()
    });
    assert_eq!(answer[..length], packet(wire::VERSION, b""));
    assert_eq!((room.view().other_version, room.view().members.len()), (true, 1));
}

#[test]
fn a_caller_who_cannot_hear_the_host_takes_no_seat() {
    let ((mut room, addresses), (deaf, address), mut buffer) = (host(Some(2)), loopback(), [0; 256]);
    let mut guest = call(address, "");
    for _ in 0..2 {
        let length = until("the guest calls", || guest.poll().ok().and(deaf.recv(&mut buffer).ok()));
        deaf.send_to(&buffer[..length], addresses[0]).unwrap();
        until("the host answers", || {
            assert!(!room.poll());
            deaf.recv(&mut buffer).ok()
        });
    }
    assert_eq!(room.view().members.len(), 1);
}

#[test]
fn stray_cut_replayed_and_oversized_packets_neither_seat_nor_unseat_anyone() {
    let ((mut room, addresses), (unknown_peer, _)) = (host(None), loopback());
    let lines = [Line::to(addresses[0], false), Line::to(addresses[0], false)];
    let mut guest = seated(&mut room, lines[0].address, "Stays");
    let before = room.view();
    drop(seated(&mut room, lines[1].address, "Leaves"));
    until("the seat is free again", || (!room.poll() && room.view() == before).then_some(()));

    for line in &lines {
        line.echo(&unknown_peer);
        assert!(!room.poll() && guest.poll().unwrap().is_none());
        assert_eq!(room.view(), before);
    }
    room.obey(Request::AddComputer);
    until("the guest still hears the host", || {
        assert!(!room.poll() && guest.poll().unwrap().is_none());
        (guest.view().members == room.view().members).then_some(())
    });
    assert_eq!(room.view().members.len(), 3);
}
