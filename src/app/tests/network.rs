use crate::app::harness::Harness;
use crate::formats::save::SaveFile;
use crate::network::{Admission, Meet, Room};
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::origin::Origin;
use crate::sim::rules::MatchStage;
use crate::testing::samples::{classic, fixture};

pub fn free_address() -> String {
    std::net::UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

fn is_live(game: &Harness) -> bool {
    game.screen() == Screen::Playing && game.game().snapshot.versus.is_some_and(|it| it.stage == MatchStage::Live)
}

fn both_until(games: &mut [Harness; 2], what: &str, holds: impl Fn(&Harness) -> bool) {
    let [first, second] = games;
    first.until(what, |first| {
        second.frames(1);
        holds(first) && holds(second)
    });
}

#[test]
fn a_match_from_the_menu_goes_on_without_focus_spares_the_autosave_and_ends_when_one_leaves() {
    let address = free_address();
    let mut games = [Harness::playing(classic()), Harness::new()];
    games[0].shoot("12.5");
    games[0].press("Escape");
    games[0].choose("leave");
    for (game, keys) in games.iter_mut().zip([["versus", "host", "port"], ["versus", "join", "address"]]) {
        keys.into_iter().for_each(|key| game.choose(key));
        game.type_text(&address);
        game.press("Enter");
    }
    games[1].until_shown("to start the match");
    games[0].until_shown("Guest");
    games[0].choose("start");
    both_until(&mut games, "the match starts", is_live);
    games[0].focus(false);
    games[1].press("Space");
    both_until(&mut games, "both see the shot land", |game| {
        game.game().snapshot.boards[1].tally.shots > 0 && is_live(game)
    });

    games[0].flush();
    assert_eq!(
        SaveFile::open(&games[0].folder.autosave()).unwrap().game().unwrap().snapshot,
        classic().after("12.5").snapshot
    );
    games[1].press("Escape");
    games[1].choose("leave");
    games[0].focus(true);
    games[0].until_shown("You win!");
    games[0].choose("leave");
    assert!(matches!(games[0].game().session.origin, Origin::Pack { .. }));
}

#[test]
fn a_dropped_file_ends_a_match_or_a_wait_for_one_only_if_the_player_agrees() {
    let level = fixture("cases/levels/one-shot.txt");
    let address = free_address();
    let mut games = [Harness::new(), Harness::new()];
    games[0].send(Meet::Host { address: address.clone(), players: Some(2), admission: Admission::Local });
    games[0].drop_file(&level);
    assert!(games[0].screen() == Screen::Host && games[0].wording().contains("Stop waiting?"));
    games[0].press("Escape");
    assert_eq!(games[0].screen(), Screen::Host);

    games[1].send(Meet::Join(address));
    both_until(&mut games, "the match starts", is_live);
    games[1].drop_file(&level);
    assert!(games[1].game().session.origin.mode().is_networked && games[1].wording().contains("Leave the match?"));
    games[1].press("Space");
    assert!(is_live(&games[1]) && !games[1].wording().contains("Leave the match?"), "the question starts on Cancel");
    games[1].drop_file(&level);
    games[1].choose("ok");
    assert_eq!(games[1].game().session.level.name, "one-shot");
    games[0].until_shown("You win!");
}

#[test]
fn a_port_that_cannot_be_had_leaves_the_host_in_their_room_and_computers_alone_start_nothing() {
    let address = free_address();
    let mut host = Harness::new();
    host.send(Meet::Host { address: address.clone(), players: None, admission: Admission::Local });
    host.until_shown(&address);
    host.choose("port");
    host.type_text("70000");
    host.press("Enter");
    host.until_shown("70000 is not a port");
    host.until_shown(&address);
    host.choose("add-computer");
    host.until_shown("Pip");
    host.attach_reader();
    assert!(host.screen() == Screen::Host && host.accessible("start").is_disabled());
}

#[test]
fn a_host_is_told_of_an_outsider_and_can_admit_anyone_until_they_leave_the_room() {
    let admission = |host: &Harness| match host.world().resource::<Room>().meet {
        Meet::Host { admission, .. } => admission,
        _ => panic!("this is a guest's room"),
    };
    let mut host = Harness::new();
    host.send(Navigate::Open(Screen::Host));
    host.until_shown("127.0.0.1");
    assert!(admission(&host) == Admission::Local && host.wording().contains("Local network"), "{}", host.wording());
    host.world_mut().resource_mut::<Room>().view.turned_away = Some([203, 0, 113, 9].into());
    host.until_shown("203.0.113.9 tried to join from outside your local network");
    host.choose("admission");
    host.until_shown("from the internet too");
    assert!(!host.wording().contains("203.0.113.9"));

    let address = free_address();
    host.choose("port");
    host.type_text(&address);
    host.press("Enter");
    host.until_shown(&address);
    assert_eq!(admission(&host), Admission::Anyone);
    host.press("Escape");
    host.send(Navigate::Open(Screen::Host));
    host.until_shown("Local network");
    assert_eq!(admission(&host), Admission::Local);
}
