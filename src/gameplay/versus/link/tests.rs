use std::collections::HashMap;
use std::net::UdpSocket;
use std::thread;

use super::super::computer::ComputerPlayer;
use super::super::wire;
use super::*;
use crate::sim::rng::SeededRng;
use crate::sim::rules::Handicap;
use crate::sim::rules::Status;
use crate::sim::seats::Strength;
use crate::testing::patience::Patience;

static NEVER: AtomicBool = AtomicBool::new(false);

fn loopback() -> (UdpSocket, SocketAddr) {
    let socket = wire::bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap();
    (socket, address)
}

/// A host and a joiner that calls whatever address `route` gives for the host's.
fn pair(route: impl FnOnce(SocketAddr) -> SocketAddr) -> [Link; 2] {
    let (socket, address) = loopback();
    let address = route(address);
    let hosting = thread::spawn(move || Meeting::host(socket, "Host", 11, &NEVER).unwrap());
    let joined = thread::spawn(move || Meeting::join(address, "Guest", Patience::LIMIT, &NEVER).unwrap());
    let patience = Patience::new();
    while !hosting.is_finished() {
        patience.check("the host is called");
        thread::yield_now();
    }
    let hosted = hosting.join().unwrap();
    assert_eq!(hosted.peer_name, "Guest");
    let mut host = Link::open(hosted);
    // The host has to answer again if its welcome is lost.
    let patience = Patience::new();
    while !joined.is_finished() {
        patience.check("the host's welcome arrives");
        host.step(Command::default()).unwrap();
        thread::sleep(host.tick_length());
    }
    [host, Link::open(joined.join().unwrap())]
}

/// Passes datagrams both ways 150 ms late, give or take 30, loses one in ten, and adds rubbish of its own.
fn relay(host: SocketAddr, running: std::sync::Weak<()>) -> SocketAddr {
    let (socket, address) = loopback();
    socket.set_read_timeout(Some(Duration::from_millis(1))).unwrap();
    thread::spawn(move || {
        let (mut rng, mut joiner, mut held) = (SeededRng::new(3), host, Vec::new());
        let mut buffer = [0; 4096];
        while running.strong_count() > 0 {
            if let Ok((length, from)) = socket.recv_from(&mut buffer) {
                joiner = if from == host { joiner } else { from };
                let due = Instant::now() + Duration::from_secs_f64(rng.between(0.12, 0.18));
                if rng.below(10) == 0 {
                    buffer[rng.below(length)] ^= 0x55;
                    buffer[8] ^= 0xAA;
                }
                held.push((due, if from == host { joiner } else { host }, buffer[..length].to_vec()));
            }
            for (_, to, datagram) in held.extract_if(.., |(due, ..)| *due <= Instant::now()) {
                let _ = socket.send_to(&datagram, to);
            }
        }
    });
    address
}

/// What a bot does in this tick, given what its own side believes.
fn bot_command(mind: &mut ComputerPlayer, strength: Strength, game: &Snapshot, side: Side) -> Command {
    let mut command = Command::default();
    command.absorb(&mut mind.act(strength.usual_rival(), game, side));
    command
}

/// Steps both links with idle players until one of them fails.
fn first_error(links: &mut [Link], mut meddle: impl FnMut(&mut [Link])) -> NetworkError {
    let patience = Patience::new();
    loop {
        patience.check("a link fails");
        if let Some(error) = links.iter_mut().find_map(|link| link.step(Command::default()).err()) {
            return error;
        }
        meddle(links);
        thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn bots_play_a_whole_match_through_a_bad_line_and_agree_throughout() {
    let running = Arc::new(());
    let mut links = pair(|host| relay(host, Arc::downgrade(&running)));
    let (mut minds, mut waiting) = (<[ComputerPlayer; 2]>::default(), [None::<Command>; 2]);
    let (mut fired, mut checksums) = ([[0; 2]; 2], <[HashMap<i32, u32>; 2]>::default());
    let mut shots_by_round = HashMap::new();
    let patience = Patience::of_minutes(5);
    while links.iter().any(|link| link.rollback.snapshot().status(Side(0)) == Status::Playing) {
        patience.check("the match ends");
        for (index, link) in links.iter_mut().enumerate() {
            let game = link.rollback.snapshot();
            let strength = [Strength::Master, Strength::Novice][index];
            let command =
                waiting[index].take().unwrap_or_else(|| bot_command(&mut minds[index], strength, &game, Side(index)));
            // GGRS compares the checksums of confirmed ticks, and a difference is an error here.
            let Some(news) = link.step(command).unwrap() else {
                waiting[index] = Some(command);
                continue;
            };
            let own_shot =
                news.iter().any(|heard| heard.side == Side(index) && matches!(heard.what, BoardEvent::OrbFired { .. }));
            let after = link.rollback.snapshot();
            assert!(
                own_shot || !command.fire || after.versus.as_ref().unwrap().stage != MatchStage::Live,
                "an own shot answers in its own tick"
            );
            for heard in news.iter().filter(|heard| matches!(heard.what, BoardEvent::OrbFired { .. })) {
                fired[index][heard.side.0] += 1;
            }
            if let Some(VersusMatch { round, stage: MatchStage::RoundOver { ticks_left: 1..60, .. }, .. }) =
                after.versus.clone()
            {
                checksums[index].insert(round as i32, Snapshot { versus: None, ..after.clone() }.checksum());
                shots_by_round.insert(round, after.boards[0].tally.shots + after.boards[1].tally.shots);
            }
        }
        // Four times the real pace, so that the delay is four times as many ticks.
        thread::sleep(links[0].tick_length() / 4);
    }
    assert!(checksums[0].len() >= 2 && checksums[0] == checksums[1]);
    assert_eq!(links[0].rollback.snapshot().versus, links[1].rollback.snapshot().versus);
    // A shot fired just as the other side ended a round is heard once and then undone.
    let (truly_fired, rounds) = (shots_by_round.values().sum::<u32>(), shots_by_round.len() as u32);
    assert!(
        fired.iter().all(|heard| (truly_fired..=truly_fired + 2 * rounds).contains(&(heard[0] + heard[1]))),
        "{fired:?} of {truly_fired}"
    );
}

#[test]
fn the_rules_pass_the_sync_test_and_rollback_tells_nothing_twice() {
    let mut session = SessionBuilder::<Rollback>::new().with_check_distance(5).start_synctest_session().unwrap();
    let (mut rollback, mut unrolled, mut minds) =
        (RollbackGame::new(4), RollbackGame::new(4), <[ComputerPlayer; 2]>::default());
    let patience = Patience::new();
    while rollback.snapshot().status(Side(0)) == Status::Playing {
        patience.check("the match ends");
        let game = rollback.snapshot();
        let commands = [0, 1]
            .map(|side| bot_command(&mut minds[side], [Strength::Master, Strength::Adept][side], &game, Side(side)));
        (0..2).for_each(|side| session.add_local_input(side, commands[side]).unwrap());
        let mut expected = Vec::new();
        unrolled.advance(&commands, &mut expected);
        assert_eq!(rollback.serve(session.advance_frame().unwrap()), expected);
    }
    assert_eq!(rollback.snapshot(), unrolled.snapshot());

    rollback.advance(&[Command { rematch: true, ..Command::default() }, Command::default()], &mut Vec::new());
    assert_ne!(rollback.snapshot().status(Side(0)), Status::Playing);
    rollback.advance(&[Command { rematch: true, ..Command::default() }; 2], &mut Vec::new());
    assert_eq!(rollback.snapshot(), VersusMatch::start(5, &[Handicap::Even; 2]));
}

#[test]
fn a_desync_is_noticed() {
    let spoil = |links: &mut [Link]| {
        let mut game = links[0].rollback.snapshot();
        game.boards[0].tally.score += 1;
        links[0].rollback.game.restore(&game);
    };
    assert_eq!(first_error(&mut pair(|host| host), spoil), NetworkError::Desync);
}

#[test]
fn a_peer_that_quits_is_told_from_one_that_goes_silent() {
    let [host, guest] = pair(|host| host);
    drop(guest);
    assert_eq!(first_error(&mut [host], |_| ()), NetworkError::PeerLeft);

    let mut links = pair(|host| host);
    let patience = Patience::new();
    while links[0].session.current_frame() < 5 {
        patience.check("both have played five ticks");
        links.iter_mut().for_each(|link| drop(link.step(Command::default()).unwrap()));
    }
    assert_eq!(first_error(&mut links[..1], |_| ()), NetworkError::PeerSilent);
}

#[test]
fn nobody_there_a_port_in_use_and_another_version_are_each_named() {
    let (socket, address) = loopback();
    assert_eq!(wire::bind(address).err(), Some(NetworkError::PortInUse(address)));
    assert_eq!(
        Meeting::join(address, "", Duration::from_millis(1), &NEVER).err(),
        Some(NetworkError::NobodyThere(address))
    );

    let joining = thread::spawn(move || Meeting::join(address, "", Patience::LIMIT, &NEVER).err());
    let patience = Patience::new();
    while !joining.is_finished() {
        patience.check("the caller gives up");
        if let Ok((_, caller)) = socket.recv_from(&mut [0; 256]) {
            let _ = socket.send_to(b"ORBF\x09\0\x09\0\0\0\0\0", caller);
        }
    }
    assert_eq!(joining.join().unwrap(), Some(NetworkError::OtherVersion));
}

#[test]
fn stray_packets_do_not_take_the_hosts_place_for_a_player() {
    let mut links = pair(|host| {
        let (stranger, _) = loopback();
        for noise in [&b""[..], b"ORBF", b"ORBF\x01\0\x01\0\0\0\0\0", b"ORBF\x09\0\x09\0\0\0\0\0", &[0xFF; 5000]] {
            stranger.send_to(noise, host).unwrap();
        }
        host
    });
    let patience = Patience::new();
    while links.iter().any(|link| link.session.confirmed_frame() < 20) {
        patience.check("twenty ticks are confirmed");
        links.iter_mut().for_each(|link| drop(link.step(Command::default()).unwrap()));
    }
}
