use ggrs::SessionBuilder;

use super::super::rollback::{Rollback, RollbackGame};
use super::super::wire::{Member, Occupant, Roster, Token};
use super::super::{NetworkError, Request, TickInput};
use super::*;
use crate::sim::command::Command;
use crate::sim::geometry::Angle;
use crate::sim::rules::{BoardEvent, GameController, Handicap, MatchStage, Side, Status, VersusMatch};
use crate::sim::seats::Holder;
use crate::sim::seats::Rival;
use crate::sim::terms::Terms;

/// Different in every tick, so that no guess at it is right.
fn wild_command(rng: &mut SeededRng) -> TickInput {
    let (mut controller, mut command) = (GameController::default(), TickInput::default());
    controller.aim(Angle::from_degrees(rng.between(-30.0, 30.0)));
    (rng.below(4) == 0).then(|| controller.press(Command::Fire));
    (rng.below(30) == 0).then(|| controller.press(Command::Swap));
    (rng.below(30) == 0).then(|| controller.press(Command::Retarget));
    command.absorb(&mut controller);
    command
}

struct Player {
    link: Link,
    /// By tick, of those that are sure.
    checksums: Vec<u32>,
}

struct Table {
    players: Vec<Player>,
    rng: SeededRng,
    /// The people do nothing.
    is_idle: bool,
}

impl Table {
    fn of(links: Vec<Link>) -> Self {
        let players = links.into_iter().map(|link| Player { link, checksums: Vec::new() });
        Self { players: players.collect(), rng: SeededRng::new(5), is_idle: false }
    }

    fn seating(people: usize, computers: usize) -> Self {
        let (mut room, addresses) = host(None);
        let guests = (1..people).map(|seat| seated(&mut room, addresses[0], &format!("Guest {seat}"))).collect();
        (0..computers).for_each(|_| room.obey(Request::AddComputer));
        Self::of(start(room, guests))
    }

    fn step(&mut self) -> Result<(), NetworkError> {
        for Player { link, checksums } in &mut self.players {
            link.step(|| if self.is_idle { TickInput::default() } else { wild_command(&mut self.rng) })?;
            link.note_checksums(checksums);
        }
        Ok(())
    }

    fn sure_ticks(&self) -> usize {
        self.players.iter().map(|player| player.checksums.len()).min().unwrap()
    }

    #[track_caller]
    fn play_until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        until(what, || {
            self.step().unwrap();
            holds(self).then_some(())
        });
    }

    /// Plays on, and asserts that every tick so far is the same for all.
    #[track_caller]
    fn agree_for(&mut self, ticks: usize) {
        let end = self.sure_ticks() + ticks;
        self.play_until("the ticks are played", |table| table.sure_ticks() >= end);
        assert!(self.players.iter().all(|player| player.checksums[..end] == self.players[0].checksums[..end]));
    }

    fn all_see_gone(&self, side: usize) -> bool {
        let versus = |player: &Player| player.link.rollback.now().snapshot.versus.clone().unwrap();
        self.players.iter().all(|player| versus(player).players[side].has_left)
    }

    #[track_caller]
    fn assert_notices(&self, expected: &[&str]) {
        for player in &self.players {
            let mut notices: Vec<_> = player.link.notices.iter().map(ToString::to_string).collect();
            notices.sort();
            assert_eq!(notices, expected);
        }
    }
}

#[test]
fn guests_of_both_families_and_a_computer_agree_through_a_bad_line_and_go_on_when_the_host_leaves() {
    let (mut room, addresses) = host(None);
    let line = Line::to(addresses[0], true);
    let guests = vec![seated(&mut room, line.address, "Far"), seated(&mut room, *addresses.last().unwrap(), "Near")];
    room.obey(Request::AddComputer);
    room.obey(Request::SetHandicap(room.view().members[1].token, Handicap::Harder));
    let mut table = Table::of(start(room, guests));
    table.agree_for(200);
    assert_eq!(table.players[2].link.seats()[1].handicap, Handicap::Harder);

    // The far guest has yet to get the host's last commands, and never will.
    drop(line);
    (0..5).for_each(|_| table.step().unwrap());
    table.players.remove(0);
    table.play_until("the host is out", |table| table.all_see_gone(0));
    table.assert_notices(&["Host left the match."]);
    // Wild shots could lose them the match while the computer is still thinking of its first.
    table.is_idle = true;
    let computers_aim = |table: &Table| table.players[1].link.rollback.now().snapshot.boards[3].controller.angle();
    let before = computers_aim(&table);
    table.play_until("the computer aims", |table| ![before, Angle::default()].contains(&computers_aim(table)));
    table.is_idle = false;
    table.agree_for(60);
}

#[test]
fn guests_who_cannot_reach_each_other_play_by_way_of_the_host() {
    let (mut room, addresses) = host(None);
    let guests = vec![seated(&mut room, addresses[0], "First"), seated(&mut room, addresses[0], "Second")];
    let mut meeting = room.start(SEED);
    let (_nowhere, nowhere) = loopback();
    meeting.roster.members.iter_mut().for_each(|member| member.addresses = vec![nowhere]);
    Table::of(join(Link::open(meeting), guests)).agree_for(100);
}

#[test]
fn one_who_falls_silent_while_another_leaves_is_out_for_both_who_stay() {
    let mut table = Table::seating(4, 0);
    table.agree_for(120);
    let _silent = table.players.remove(2);
    (0..10).for_each(|_| table.step().unwrap());
    table.players.remove(1);
    table.play_until("both are out", |table| table.all_see_gone(1) && table.all_see_gone(2));
    table.assert_notices(&["Guest 1 left the match.", "The connection to Guest 2 was lost."]);
    table.agree_for(60);
}

#[test]
fn the_last_to_stay_wins_a_table_or_a_duel() {
    for people in [3, 2] {
        let mut table = Table::seating(people, 0);
        table.agree_for(5);
        table.players.truncate(1);
        assert_eq!(until("the link ends", || table.step().err()), NetworkError::PeerLeft);
        assert_eq!(table.players[0].link.rollback.now().snapshot.versus.as_ref().unwrap().champion(), Some(0));
    }
}

#[test]
fn a_guest_plays_on_against_the_computer_when_the_host_has_gone() {
    let mut table = Table::seating(2, 1);
    table.agree_for(5);
    table.players.remove(0);
    table.play_until("the host is out", |table| table.all_see_gone(0));
    table.agree_for(30);
    assert!(matches!(&table.players[0].link.seats()[0].holder, Holder::Distant(name) if name == "Host"));
}

#[test]
fn replayed_packets_change_no_tick_and_do_not_keep_a_silent_player_in_the_match() {
    let ((mut room, addresses), (unknown_peer, _)) = (host(None), loopback());
    let line = Line::to(addresses[0], false);
    let guest = seated(&mut room, line.address, "Guest");
    let mut table = Table::of(start(room, vec![guest]));
    for _ in 0..30 {
        line.echo(&unknown_peer);
        table.agree_for(4);
    }
    let _silent = table.players.pop();
    let error = until("the silence is noticed", || {
        line.echo(&unknown_peer);
        table.step().err()
    });
    assert_eq!(error, NetworkError::PeersSilent(1));
}

#[test]
fn a_desync_is_noticed() {
    let mut table = Table::seating(2, 0);
    table.agree_for(5);
    table.players[0].link.rollback.spoil();
    assert_eq!(until("the link ends", || table.step().err()), NetworkError::Desync);
}

#[test]
fn the_rules_pass_the_sync_test_and_rollback_tells_nothing_twice() {
    let builder = SessionBuilder::<Rollback>::new().with_num_players(3).unwrap();
    let mut session = builder.with_check_distance(3).start_synctest_session().unwrap();
    let [mut rollback, mut unrolled] = [(); 2]
        .map(|()| RollbackGame::new(4, roster(&[Handicap::MuchHarder; 3], Terms { chains: true, ..Terms::default() })));
    let (mut rng, mut targets_chosen, deadline) = (SeededRng::new(1), 0, Deadline::new());
    while rollback.now().snapshot.status(Side(0)) == Status::Playing {
        deadline.check("the match ends");
        let commands = [wild_command(&mut rng), wild_command(&mut rng), TickInput::default()];
        (0..3).for_each(|seat| session.add_local_input(seat, commands[seat]).unwrap());
        let mut expected = Vec::new();
        unrolled.advance(&commands, &mut expected);
        targets_chosen += expected.iter().filter(|heard| matches!(heard.what, BoardEvent::TargetChosen(_))).count();
        let mut told = rollback.serve(session.advance_frame().unwrap());
        // Within a tick the boards announce in any order.
        [&mut told, &mut expected].into_iter().for_each(|news| news.sort_by_key(|heard| heard.side.0));
        assert_eq!(told, expected);
    }
    assert!(rollback.now() == unrolled.now() && targets_chosen > 10);
}

#[test]
fn a_rematch_waits_for_all_who_stay_and_has_no_board_for_one_who_left() {
    let mut game =
        RollbackGame::new(4, roster(&[Handicap::Easier, Handicap::Even, Handicap::MuchHarder], Terms::PLAIN));
    game.regroup(0, [1].into_iter().collect()).unwrap();
    let (mut rng, idle, deadline) = (SeededRng::new(1), TickInput::default(), Deadline::new());
    let mut keen = idle;
    keen.wanted_match = 1;
    while !matches!(game.now().snapshot.versus.as_ref().unwrap().stage, MatchStage::MatchOver { winner: 0 }) {
        deadline.check("the match ends");
        game.advance(&[keen, idle, wild_command(&mut rng)], &mut Vec::new());
    }
    assert_eq!(game.now().number, 0);
    game.advance(&[keen, idle, keen], &mut Vec::new());
    assert_eq!(game.now().snapshot, VersusMatch::plain(5, &[Handicap::Easier, Handicap::MuchHarder]));
    assert_eq!((game.now().number, game.now().side_of(2)), (1, Some(Side(1))));
}

fn roster(handicaps: &[Handicap], terms: Terms) -> Roster {
    let member = |&handicap| Member { handicap, ..Member::new(Token::fresh(), Occupant::person("Ada")) };
    Roster { members: handicaps.iter().map(member).collect(), terms, seed: None }
}

#[test]
fn teams_last_into_a_rematch_for_as_long_as_both_have_someone() {
    let roster = roster(&[Handicap::Even; 4], Terms { ally: Some(2), ..Terms::default() });
    let teams = |seated: &[usize]| {
        roster.seats(seated.iter().copied().collect()).iter().map(|seat| seat.team).collect::<Vec<_>>()
    };
    assert_eq!(teams(&[0, 1, 2, 3]), [0, 1, 0, 1].map(Some));
    assert_eq!(teams(&[0, 1, 3]), [0, 1, 1].map(Some));
    assert_eq!(teams(&[1, 3]), [None; 2]);
}

#[test]
fn the_hosts_terms_and_each_guests_character_reach_every_board() {
    let ((mut room, addresses), terms) = (host(None), Terms { chains: true, ally: Some(1), ..Terms::default() });
    let mut guest = seated(&mut room, addresses[0], "Ada");
    [Request::SetTerms(terms), Request::Play(Rival::Bram), Request::AddComputer, Request::AddComputer]
        .into_iter()
        .for_each(|it| room.obey(it));
    [Request::Play(Rival::Lyra), Request::SetTerms(Terms::PLAIN)].into_iter().for_each(|it| guest.obey(it));
    let wanted = [Rival::Bram, Rival::Lyra, Rival::Pip, Rival::Nib];
    until("both see the same room", || {
        room.poll();
        guest.poll().unwrap();
        (guest.view().terms == terms && guest.view().players().iter().map(|seat| seat.character).eq(wanted.map(Some)))
            .then_some(())
    });
    assert_eq!(guest.view().number(), room.view().number());
    for link in start(room, vec![guest]) {
        let game = &link.rollback.now().snapshot;
        assert_eq!(game.versus.as_ref().unwrap().teams, [0, 0, 1, 1]);
        for (board, rival) in game.boards.iter().zip(wanted) {
            assert_eq!(
                *board.board.charms,
                [rival.character().charm().clone(), crate::sim::terms::chain_reaction().clone()]
            );
            assert!(board.board.feed.is_some() && board.rivalry.unwrap().attack == rival.character().attack);
        }
    }
}
