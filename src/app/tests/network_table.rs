//! Four whole games in one match, each played by a bot. `benches/network.py` runs them in separate network namespaces.

use std::sync::mpsc::{self, TryRecvError};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use serde_json::json;

use crate::app::harness::Harness;
use crate::network::{FoundMatches, Meet, Opponent, Reach, Room};
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::player_name::GuestName;
use crate::sim::command::Command;
use crate::sim::geometry::Angle;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{GameController, Side, VersusMatch};
use crate::testing::deadline::Deadline;
use crate::ui::screens::LineUp;

const FRAMES_PER_SECOND: u32 = 8;

struct Bot {
    game: Harness,
    rng: SeededRng,
    due: Instant,
}

impl Bot {
    fn new(number: u64) -> Self {
        let mut game = Harness::new();
        game.app.insert_resource(GuestName(format!("Bot {number}")));
        game.set_frame_rate(FRAMES_PER_SECOND.into());
        let mut line_up = game.world_mut().resource_mut::<LineUp>();
        line_up.terms.chains = number == 0;
        line_up.step_character(0, number as i32 + 1);
        Self { game, rng: SeededRng::new(number), due: Instant::now() }
    }

    fn opponent(&self) -> Option<&Opponent> {
        self.game.world().get_resource()
    }

    fn players_in_room(&self) -> usize {
        self.game.world().get_resource::<Room>().map_or(0, |room| room.view.members.len())
    }

    fn checksums(&self) -> Vec<u32> {
        self.opponent().map(Opponent::checksums).unwrap_or_default()
    }

    /// Fires wildly, so that rounds are short. In each match another seat fires less, and is likely to outlast the rest.
    fn play_a_frame(&mut self) {
        if self.opponent().is_some() {
            let game = self.game.game();
            let own = game.session.origin.local_side();
            let is_calm = game.session.seed as usize % game.snapshot.boards.len() == own.0;
            let (world, rng) = (self.game.world_mut(), &mut self.rng);
            let mut boards = world.query::<(&Side, &mut GameController)>();
            for (_, mut controller) in boards.iter_mut(world).filter(|(side, _)| **side == own) {
                controller.aim(Angle::from_degrees(rng.between(-25.0, 25.0)));
                (!is_calm || rng.below(10) == 0).then(|| controller.press(Command::Fire));
                (rng.below(10) == 0).then(|| controller.press(Command::Swap));
                (rng.below(10) == 0).then(|| controller.press(Command::Retarget));
            }
        }
        self.game.frames(1);
        thread::sleep(self.due.saturating_duration_since(Instant::now()));
        self.due = Instant::now() + Duration::from_secs(1) / FRAMES_PER_SECOND;
    }

    #[track_caller]
    fn play_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let deadline = Deadline::of_minutes(5);
        while !holds(self) {
            assert!(deadline.lasts(), "gave up waiting until {what}: {}", self.game.wording());
            self.play_a_frame();
        }
    }
}

#[track_caller]
fn all_play_until(bots: &mut [Bot], what: &str, holds: impl Fn(&Bot) -> bool) {
    let deadline = Deadline::new();
    while !bots.iter().all(&holds) {
        deadline.check(what);
        bots.iter_mut().for_each(Bot::play_a_frame);
    }
}

/// Copy 0 hosts, and the others pick it from the Join screen. Each prints what it saw, and stays until its input ends.
fn play_as_one_copy(number: u64, matches: usize) {
    let own = if_addrs::get_if_addrs().unwrap();
    assert!(own.iter().all(|it| it.is_loopback() || it.name.starts_with("orbfall")), "this is a real network: {own:?}");
    let mut bot = Bot::new(number);
    bot.game.app.insert_resource(Reach::Network);
    bot.game.send(Navigate::Open(if number == 0 { Screen::Host } else { Screen::Join }));
    if number == 0 {
        bot.play_until("all have come", |bot| bot.players_in_room() == VersusMatch::MOST_PLAYERS);
        bot.game.choose("start");
    } else {
        bot.play_until("the match is found", |bot| !bot.game.world().resource::<FoundMatches>().all.is_empty());
        bot.game.until_shown("Bot 0");
        bot.game.choose("match/*");
    }
    bot.play_until("the match starts", |bot| bot.opponent().is_some());
    for played in 1..=matches {
        bot.play_until("the match ends", |bot| bot.game.screen() != Screen::Playing);
        assert_eq!(bot.game.screen(), Screen::Results, "{}", bot.game.wording());
        let versus = bot.game.game().snapshot.versus.unwrap();
        assert!(versus.players.len() == VersusMatch::MOST_PLAYERS && versus.players.iter().all(|it| !it.has_left));
        let charms: Vec<Vec<_>> = bot
            .game
            .game()
            .snapshot
            .boards
            .iter()
            .map(|it| it.board.charms.iter().map(|charm| charm.id.clone()).collect())
            .collect();
        assert!(charms.iter().all(|own| own[1] == "chain-reaction") && charms[0] != charms[1], "{charms:?}");
        println!("\n{}", json!({"match": played, "rounds": versus.round, "winner": versus.champion()}));
        if played < matches {
            bot.opponent().unwrap().ask_for_rematch();
            bot.play_until("the rematch starts", |bot| bot.game.screen() != Screen::Results);
        }
    }
    println!("{}", json!({"checksums": bot.checksums()}));
    let (open, closed) = mpsc::channel::<()>();
    thread::spawn(move || (io::copy(&mut io::stdin(), &mut io::sink()), drop(open)));
    bot.play_until("the trial ends", |_| closed.try_recv() == Err(TryRecvError::Disconnected));
}

#[test]
fn four_copies_agree_on_every_checksum_and_three_play_on_when_the_host_leaves() {
    if let (Ok(number), Ok(matches)) = (env::var("ORBFALL_TRIAL_COPY"), env::var("ORBFALL_TRIAL_MATCHES")) {
        return play_as_one_copy(number.parse().unwrap(), matches.parse().unwrap());
    }
    let (mut bots, address) = ([0, 1, 2, 3].map(Bot::new), super::network::free_address());
    bots[0].game.send(Meet::Host { address: address.clone(), players: Some(4), admission: Default::default() });
    bots[1..3].iter_mut().for_each(|bot| bot.game.send(Meet::Join(address.clone())));
    all_play_until(&mut bots[..3], "three see each other", |bot| {
        (0..3).all(|number| bot.game.wording().contains(&format!("Bot {number}")))
    });
    bots[3].game.send(Meet::Join(address));
    all_play_until(&mut bots, "all have fired", |bot| {
        bot.opponent().is_some() && bot.game.game().snapshot.boards.iter().all(|board| board.tally.shots > 0)
    });

    let [host, mut guests @ ..] = bots;
    host.game.quit();
    all_play_until(&mut guests, "all are told", |bot| bot.game.wording().contains("Bot 0 left the match."));
    let end = guests[0].checksums().len() + 100;
    all_play_until(&mut guests, "they play on", |bot| bot.checksums().len() >= end);
    for guest in &guests {
        assert_eq!(guest.checksums()[..end], guests[0].checksums()[..end]);
        assert!(
            guest.game.screen() == Screen::Playing && guest.game.game().snapshot.versus.unwrap().players[0].has_left
        );
    }
}
