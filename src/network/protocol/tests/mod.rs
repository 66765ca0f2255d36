//! Rooms and links on loopback, stepped by hand.

mod admission;
mod matches;
mod rooms;

use std::net::{SocketAddr, UdpSocket};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::wire::{self, Envelope, Heard};
use super::{Admission, Calling, Hosting, Link, Reach};
use crate::sim::rng::SeededRng;
use crate::testing::deadline::Deadline;

const SEED: u64 = 11;

#[track_caller]
fn until<T>(what: &str, mut outcome: impl FnMut() -> Option<T>) -> T {
    let deadline = Deadline::new();
    loop {
        deadline.check(what);
        match outcome() {
            Some(outcome) => return outcome,
            None => thread::sleep(Duration::from_millis(2)),
        }
    }
}

fn loopback() -> (UdpSocket, SocketAddr) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    let address = socket.local_addr().unwrap();
    (socket, address)
}

/// A room on a free port, and its address in each family.
fn host(awaited: Option<usize>) -> (Hosting, Vec<SocketAddr>) {
    let room = until("a port is free", || {
        let port = loopback().1.port();
        Hosting::open(&port.to_string(), "Host", awaited, Admission::Local, Reach::ThisMachine).ok()
    });
    let addresses = room.view().addresses;
    (room, addresses)
}

fn call(address: SocketAddr, name: &str) -> Calling {
    Calling::open(vec![address], name, Deadline::LIMIT).unwrap()
}

/// A guest who has been told of their seat.
fn seated(room: &mut Hosting, address: SocketAddr, name: &str) -> Calling {
    let mut guest = call(address, name);
    until("the guest has a seat", || {
        room.poll();
        guest.poll().unwrap();
        (guest.view().own_seat > 0).then_some(())
    });
    guest
}

/// The links of a room's people, by seat.
fn start(room: Hosting, guests: Vec<Calling>) -> Vec<Link> {
    join(Link::open(room.start(SEED)), guests)
}

fn join(host: Link, guests: Vec<Calling>) -> Vec<Link> {
    let mut links = vec![host];
    for mut guest in guests {
        let seed = until("the guest hears of the start", || {
            links.iter_mut().for_each(|link| drop(link.step(Default::default).unwrap()));
            guest.poll().unwrap()
        });
        links.push(Link::open(guest.start(seed)));
    }
    links
}

/// Stands between one guest and a host. It answers the guest from another socket than was called, as a host with
/// several addresses may.
struct Line {
    address: SocketAddr,
    /// Every datagram that has passed, and where it went.
    seen: Arc<Mutex<Vec<(SocketAddr, Vec<u8>)>>>,
    is_open: Arc<AtomicBool>,
}

impl Line {
    /// A bad one passes datagrams 100 ms late, give or take 20, and damages one in ten.
    fn to(host: SocketAddr, is_bad: bool) -> Self {
        let [(called, address), (other, _)] = [loopback(), loopback()];
        let line = Self { address, seen: Arc::default(), is_open: Arc::new(true.into()) };
        let (seen, is_open) = (line.seen.clone(), line.is_open.clone());
        thread::spawn(move || {
            let (mut rng, mut guest, mut held, mut buffer) = (SeededRng::new(3), None, Vec::new(), [0; 4096]);
            while is_open.load(Ordering::Relaxed) {
                while let Ok((length, from)) = called.recv_from(&mut buffer).or_else(|_| other.recv_from(&mut buffer)) {
                    let guest = *guest.get_or_insert(from);
                    let to = if from == guest { host } else { guest };
                    let delay = Duration::from_secs_f64(if is_bad { rng.between(0.08, 0.12) } else { 0.0 });
                    if is_bad && rng.below(10) == 0 {
                        buffer[8 + rng.below(length - 8)] ^= 0x55;
                    }
                    held.extend(
                        [guest, host].contains(&from).then(|| (Instant::now() + delay, to, buffer[..length].to_vec())),
                    );
                }
                for (_, to, datagram) in held.extract_if(.., |(due, ..)| *due <= Instant::now()) {
                    let _ = other.send_to(&datagram, to);
                    seen.lock().unwrap().push((to, datagram));
                }
                thread::sleep(Duration::from_millis(1));
            }
        });
        line
    }

    /// Sends both ends again some of what they were sent: whole, cut, padded, and as if from someone else.
    fn echo(&self, unknown_peer: &UdpSocket) {
        let seen = self.seen.lock().unwrap();
        for (to, datagram) in seen.iter().step_by(seen.len() / 16 + 1) {
            let Some(Heard::Envelope(envelope)) = wire::read(datagram) else { continue };
            let foreign =
                Envelope { from: wire::Token::fresh(), to: wire::Token::fresh(), ..envelope }.to_bytes().unwrap();
            let (cut, padded) = (&datagram[..datagram.len() - 1], [datagram, &[0; 5000][..]].concat());
            for noise in [datagram, cut, &wire::seal(&cut[12..]), &padded, &foreign, &datagram[..6], b""] {
                unknown_peer.send_to(noise, to).unwrap();
            }
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.is_open.store(false, Ordering::Relaxed);
    }
}
