//! A network match in the game. The link runs on its own thread and clock, so that it goes on while the window is
//! slow, hidden or out of focus. The world's boards mirror it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::link::{Command, Link};
use super::wire::{self, Meeting, NetworkError};
use crate::frame::Frame;
use crate::game::{Game, Origin, Session};
use crate::rules::{Announcement, Duel, DuelStage, GameController, Side, Snapshot};
use crate::screen::Screen;
use crate::session::{self, Ending};
use crate::settings::player_name;
use crate::wake::Courier;
use crate::widgets::notify;
use crate::{dice, screens};

/// How long a joiner calls. A lobby may start the host some seconds later.
const PATIENCE: Duration = Duration::from_secs(15);

pub fn plugin(app: &mut App) {
    app.add_message::<MatchFailed>()
        .add_systems(PreUpdate, pass_on_controls.after(Frame::Steer).run_if(resource_exists::<Opponent>))
        .add_systems(
            Last,
            hang_up.run_if(resource_exists::<Opponent>.and_then(on_message::<AppExit>.or_else(match_is_left))),
        );
}

/// A network match could not start, or broke off.
#[derive(Message, Clone, Debug)]
pub struct MatchFailed(pub String);

/// The other player. The link lasts as long as this does.
#[derive(Resource)]
pub struct Opponent {
    pub name: String,
    command: Arc<Mutex<Command>>,
    thread: thread::JoinHandle<()>,
}

impl Opponent {
    pub fn is_asked_for_rematch(&self) -> bool {
        self.command.lock().is_ok_and(|command| command.rematch)
    }

    fn set_rematch(&self, wanted: bool) {
        self.command.lock().into_iter().for_each(|mut command| command.rematch = wanted);
    }
}

pub fn ask_for_rematch(world: &mut World) {
    world.get_resource::<Opponent>().into_iter().for_each(|opponent| opponent.set_rematch(true));
}

/// Opens a port, such as `0.0.0.0:47613`, and waits for one player.
pub fn host(world: &mut World, address: &str) {
    let detail = format!(
        "Waiting on {address} for another player. They choose Join, and type this computer's address with that port."
    );
    let (address, name) = (address.to_owned(), player_name(world).to_owned());
    meet(world, "Hosting", &detail, move |cancelled| {
        Meeting::host(wire::bind(wire::resolve(&address)?)?, &name, dice::fresh_seed(), cancelled)
    });
}

pub fn join(world: &mut World, address: &str) {
    let detail = format!("Calling {address}…");
    let (address, name) = (address.to_owned(), player_name(world).to_owned());
    meet(world, "Joining", &detail, move |cancelled| {
        Meeting::join(wire::resolve(&address)?, &name, PATIENCE, cancelled)
    });
}

fn meet(
    world: &mut World,
    title: &str,
    detail: &str,
    find: impl FnOnce(&AtomicBool) -> Result<Meeting, NetworkError> + Send + 'static,
) {
    let cancelled = screens::wait(world, title, detail);
    world.resource::<Courier>().background(
        move || (find(&cancelled), cancelled),
        |world, (meeting, cancelled)| match meeting {
            _ if cancelled.load(Ordering::Relaxed) => {
                _ = world.write_message(MatchFailed(NetworkError::Cancelled.to_string()))
            }
            Ok(meeting) => start(world, meeting),
            Err(error) => fail(world, &error),
        },
    );
}

fn fail(world: &mut World, error: &NetworkError) {
    session::end_visit(world);
    Screen::Versus.go(world);
    notify(world, error);
    world.write_message(MatchFailed(error.to_string()));
}

fn start(world: &mut World, meeting: Meeting) {
    session::begin(world, Game::duel(Origin::Network { local: meeting.local }, meeting.seed));
    let (name, command, courier) = (meeting.peer_name.clone(), Arc::default(), world.resource::<Courier>().clone());
    let shared = Arc::downgrade(&command);
    let thread = thread::spawn(move || {
        // GGRS asserts that its peer keeps to the protocol. A peer that does not must end the match, not the game.
        let outcome = catch_unwind(AssertUnwindSafe(|| run(Link::open(meeting), &shared, &courier)));
        if let Err(error) = outcome.unwrap_or(Err(NetworkError::Desync)) {
            courier.post(move |world| shared.upgrade().into_iter().for_each(|_| broken(world, &error)));
        }
    });
    world.insert_resource(Opponent { name, command, thread });
}

fn run(mut link: Link, shared: &Weak<Mutex<Command>>, courier: &Courier) -> Result<(), NetworkError> {
    let (mut due, mut shown) = (Instant::now(), Snapshot::default());
    while let Some(command) = shared.upgrade() {
        let news = command.lock().map_or(Ok(None), |mut command| {
            let news = link.step(*command)?;
            *command = if news.is_some() { command.held() } else { *command };
            Ok(news)
        })?;
        drop(command);
        let snapshot = link.table.snapshot();
        if let Some(news) = news.filter(|news| !news.is_empty() || snapshot != shown) {
            shown = snapshot.clone();
            let shared = shared.clone();
            courier
                .post(move |world| shared.upgrade().into_iter().for_each(|_| mirror(world, snapshot.clone(), &news)));
        }
        due = (due + link.tick_length()).max(Instant::now() - link.tick_length());
        thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

fn mirror(world: &mut World, mut snapshot: Snapshot, news: &[Announcement]) {
    let Some(game) = session::current(world).filter(|game| session::is_networked(&game.session)) else { return };
    let (local, seed) = (game.session.origin.local_side(), snapshot.duel.map_or(0, |duel| duel.seed));
    if seed != game.session.seed {
        world.get_resource::<Opponent>().into_iter().for_each(|opponent| opponent.set_rematch(false));
        return session::begin(world, Game::duel(game.session.origin, seed));
    }
    // The player's own aim is newer here than in the link.
    snapshot.boards[local.0].controller = game.board().controller;
    snapshot.restore(world);
    world.write_message_batch(news.iter().cloned());
}

fn broken(world: &mut World, error: &NetworkError) {
    world.remove_resource::<Opponent>();
    // The peer may leave from its results while this side is still showing the last round.
    let decided =
        world.get_resource::<Duel>().and_then(|duel| duel.wins.iter().position(|&wins| wins == Duel::ROUNDS_TO_WIN));
    match decided.filter(|_| *error != NetworkError::Desync || world.contains_resource::<Ending>()) {
        Some(winner) => world.resource_mut::<Duel>().stage = DuelStage::MatchOver { winner },
        None => fail(world, error),
    }
}

fn pass_on_controls(
    opponent: Res<Opponent>,
    session: Option<Res<Session>>,
    mut boards: Query<(&Side, &mut GameController)>,
) {
    let local = session.map(|session| session.origin.local_side());
    for (_, mut controller) in boards.iter_mut().filter(|(side, _)| Some(**side) == local) {
        opponent.command.lock().into_iter().for_each(|mut command| command.absorb(&mut controller));
    }
}

fn match_is_left(session: Option<Res<Session>>) -> bool {
    !session.is_some_and(|session| session::is_networked(&session))
}

/// Waits the one tick that it takes for the goodbye to go out.
fn hang_up(world: &mut World) {
    if let Some(Opponent { command, thread, .. }) = world.remove_resource() {
        drop(command);
        let _ = thread.join();
    }
}
