//! A network match in the game. The link runs on its own thread and clock, so that it goes on while the window is
//! slow, hidden or out of focus. The world's boards mirror it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::link::{Command, Link};
use super::wire::{self, Meeting, NetworkError};
use crate::gameplay::actions::fresh_seed;
use crate::gameplay::current::{CurrentGame, SwapGame};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Cancelled, Navigate, Screen, Wait};
use crate::runtime::settings::PlayerName;
use crate::sim::game::{Game, Session};
use crate::sim::origin::Origin;
use crate::sim::rules::{Announcement, GameController, MatchStage, Side, Snapshot};
use crate::sim::seats::{Hands, Holder, Seat};

/// How long a joiner calls. A lobby may start the host some seconds later.
const PATIENCE: Duration = Duration::from_secs(15);

pub fn plugin(app: &mut App) {
    let connected = resource_exists::<Opponent>;
    app.add_message::<Meet>()
        .add_message::<MeetingEnded>()
        .add_message::<LinkReport>()
        .add_message::<MatchFailed>()
        .add_systems(
            PreUpdate,
            ((pass_on_controls, mirror_link).chain().run_if(connected), meet, start_match)
                .chain()
                .in_set(Frame::Decide),
        )
        .add_systems(Last, hang_up.run_if(connected.and_then(on_message::<AppExit>.or_else(match_is_left))));
}

/// Looks for the other player of a network match.
#[derive(Message, Clone, Debug)]
pub enum Meet {
    /// Opens a port, such as `0.0.0.0:47613`, and waits for one player.
    Host(String),
    Join(String),
}

/// A network match could not start, or broke off.
#[derive(Message, Clone, Debug)]
pub struct MatchFailed(pub String);

#[derive(Message)]
struct MeetingEnded(Result<Meeting, NetworkError>, Cancelled);

#[derive(Message)]
struct LinkReport {
    /// Tells the present link's reports from the last words of an earlier one.
    from: Weak<Mutex<Command>>,
    news: Result<(Snapshot, Vec<Announcement>), NetworkError>,
}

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

    pub fn set_rematch(&self, wanted: bool) {
        self.command.lock().into_iter().for_each(|mut command| command.rematch = wanted);
    }
}

/// All that the start or the failure of a match is told to.
#[derive(SystemParam)]
struct Listeners<'w> {
    swap: MessageWriter<'w, SwapGame>,
    navigate: MessageWriter<'w, Navigate>,
    notices: MessageWriter<'w, Notice>,
    failures: MessageWriter<'w, MatchFailed>,
}

impl Listeners<'_> {
    fn begin(&mut self, local: Side, seed: u64) {
        let mut seats = vec![Seat { holder: Holder::Distant("Rival".into()), handicap: default() }; 2];
        seats[local.0] = Seat::person(Hands::All);
        self.swap.write(SwapGame::Begin(Game::versus(Origin::Network(seats), seed).into()));
    }

    fn fail(&mut self, error: &NetworkError) {
        self.swap.write(SwapGame::EndVisit);
        self.navigate.write(Navigate::Go(Screen::Versus));
        self.notices.write(Notice::new(error.to_string()));
        self.failures.write(MatchFailed(error.to_string()));
    }
}

impl Meet {
    fn wait(&self) -> Wait {
        match self {
            Self::Host(address) => Wait::new(
                "Hosting",
                &format!(
                    "Waiting on {address} for another player. They choose Join, and type this computer's address with that port."
                ),
            ),
            Self::Join(address) => Wait::new("Joining", &format!("Calling {address}…")),
        }
    }

    fn find(&self, name: &str, cancelled: &AtomicBool) -> Result<Meeting, NetworkError> {
        match self {
            Self::Host(address) => Meeting::host(wire::bind(wire::resolve(address)?)?, name, fresh_seed(), cancelled),
            Self::Join(address) => Meeting::join(wire::resolve(address)?, name, PATIENCE, cancelled),
        }
    }
}

fn meet(
    mut asked: ResMut<Messages<Meet>>,
    name: PlayerName,
    handle: Res<LoopHandle>,
    mut navigate: MessageWriter<Navigate>,
) {
    for meet in asked.drain() {
        let wait = meet.wait();
        let (name, handle, cancelled) = (name.get().to_owned(), handle.clone(), wait.cancelled.clone());
        // A host blocks for as long as nobody comes, so it cannot take a thread of the task pools.
        thread::spawn(move || handle.send(MeetingEnded(meet.find(&name, &cancelled), cancelled)));
        navigate.write(Navigate::Wait(wait));
    }
}

fn start_match(
    mut ended: ResMut<Messages<MeetingEnded>>,
    handle: Res<LoopHandle>,
    mut listeners: Listeners,
    mut commands: Commands,
) {
    for MeetingEnded(meeting, cancelled) in ended.drain() {
        match meeting {
            _ if cancelled.load(Ordering::Relaxed) => {
                listeners.failures.write(MatchFailed(NetworkError::Cancelled.to_string()));
            }
            Ok(meeting) => {
                listeners.begin(meeting.local, meeting.seed);
                commands.insert_resource(connect(meeting, handle.clone()));
            }
            Err(error) => listeners.fail(&error),
        }
    }
}

fn connect(meeting: Meeting, handle: LoopHandle) -> Opponent {
    let (name, command) = (meeting.peer_name.clone(), Arc::default());
    let shared = Arc::downgrade(&command);
    let thread = thread::spawn(move || {
        // GGRS asserts that its peer keeps to the protocol. A peer that does not must end the match, not the game.
        let outcome = catch_unwind(AssertUnwindSafe(|| run(Link::open(meeting), &shared, &handle)));
        if let Err(error) = outcome.unwrap_or(Err(NetworkError::Desync)) {
            handle.send(LinkReport { from: shared, news: Err(error) });
        }
    });
    Opponent { name, command, thread }
}

fn run(mut link: Link, shared: &Weak<Mutex<Command>>, handle: &LoopHandle) -> Result<(), NetworkError> {
    let (mut due, mut shown) = (Instant::now(), Snapshot::default());
    while let Some(command) = shared.upgrade() {
        let news = command.lock().map_or(Ok(None), |mut command| {
            let news = link.step(*command)?;
            *command = if news.is_some() { command.held() } else { *command };
            Ok(news)
        })?;
        drop(command);
        let snapshot = link.rollback.snapshot();
        if let Some(news) = news.filter(|news| !news.is_empty() || snapshot != shown) {
            shown = snapshot.clone();
            handle.send(LinkReport { from: shared.clone(), news: Ok((snapshot, news)) });
        }
        due = (due + link.tick_length()).max(Instant::now() - link.tick_length());
        thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

fn mirror_link(
    mut reports: ResMut<Messages<LinkReport>>,
    opponent: Res<Opponent>,
    current: CurrentGame,
    mut announcements: MessageWriter<Announcement>,
    mut listeners: Listeners,
    mut commands: Commands,
) {
    let Some(Game { session, mut snapshot }) = current.get().filter(|game| game.session.origin.is_networked()) else {
        return;
    };
    let (local, mut changed) = (session.origin.local_side(), false);
    // The player's own aim is newer here than in the link.
    let controller = snapshot.boards[local.0].controller;
    for report in reports.drain().filter(|report| report.from.as_ptr() == Arc::as_ptr(&opponent.command)) {
        changed = true;
        match report.news {
            Ok((newer, news)) => {
                snapshot = newer;
                announcements.write_batch(news);
            }
            Err(error) => {
                commands.remove_resource::<Opponent>();
                // The peer may leave from its results while this side is still showing the last round.
                let stands = error != NetworkError::Desync || current.ending().is_some();
                match snapshot.versus.as_mut().and_then(|versus| Some((versus.champion()?, versus))) {
                    Some((winner, versus)) if stands => versus.stage = MatchStage::MatchOver { winner },
                    _ => return listeners.fail(&error),
                }
            }
        }
    }
    if let Some(rematch) = snapshot.versus.as_ref().filter(|versus| versus.seed != session.seed) {
        opponent.set_rematch(false);
        listeners.begin(local, rematch.seed);
    } else if changed {
        snapshot.boards[local.0].controller = controller;
        commands.queue(move |world: &mut World| snapshot.restore(world));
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
    !session.is_some_and(|session| session.origin.is_networked())
}

/// Waits the one tick that it takes for the goodbye to go out.
fn hang_up(world: &mut World) {
    if let Some(Opponent { command, thread, .. }) = world.remove_resource() {
        drop(command);
        let _ = thread.join();
    }
}
