//! The thread of a room and of the matches that follow. It has its own clock, so that it goes on while the window is
//! slow, hidden or out of focus.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::protocol::{
    Admission, Calling, HostedMatch, Hosting, Link, Meeting, NetworkError, Reach, Request, RoomView, TickInput,
};
use crate::gameplay::current::fresh_seed;
use crate::runtime::loop_handle::LoopHandle;
use crate::sim::rules::{Announcement, Snapshot};
use crate::sim::seats::Seat;
use crate::sim::terms::Terms;
use crate::text::Phrase;

/// How long a guest calls. A lobby may start the host some seconds later.
const CALL_TIMEOUT: Duration = Duration::from_secs(15);

/// Between two looks at a room's sockets.
const ROOM_PACE: Duration = Duration::from_millis(20);

/// How long the game waits for the goodbyes to go out and the port to be free. A name lookup may take longer.
const FAREWELL: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.init_resource::<Reach>().add_message::<Report>().add_message::<MatchFailed>();
}

/// Opens a room or calls one, and shows it. Addresses are as a person typed them.
#[derive(Message, Clone, Debug)]
pub enum Meet {
    /// With a number of `players`, the match starts by itself when they are there.
    Host {
        address: String,
        players: Option<usize>,
        admission: Admission,
    },
    Join(String),
    Visit(HostedMatch),
}

/// A network match could not start, or broke off.
#[derive(Message, Clone, Debug)]
pub struct MatchFailed(pub Phrase);

#[derive(Message)]
pub struct Report {
    /// Tells the present connection's reports from the last words of an earlier one.
    from: Weak<Mutex<Inbox>>,
    pub news: News,
}

pub enum News {
    Room(RoomView),
    Tick(Played),
    Notice(Phrase),
    Failed(NetworkError),
}

pub struct Played {
    /// Of the match, from 0.
    pub number: u32,
    pub seats: Vec<Seat>,
    pub terms: Terms,
    pub snapshot: Snapshot,
    pub announcements: Vec<Announcement>,
}

/// What the game leaves for the thread.
#[derive(Default)]
pub struct Inbox {
    pub requests: Vec<Request>,
    pub command: TickInput,
    is_closed: bool,
    /// Of every tick that all commands have come for.
    #[cfg(test)]
    pub checksums: Vec<u32>,
}

/// The thread lasts as long as this does.
pub struct Connection {
    inbox: Arc<Mutex<Inbox>>,
    /// Nothing is sent on this. It closes when the thread ends.
    ended: Mutex<Receiver<()>>,
}

fn lock(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Connection {
    /// It waits for the one `before` to let go of its port.
    pub fn open(meet: Meet, name: String, reach: Reach, handle: LoopHandle, before: Option<Arc<Self>>) -> Self {
        let (inbox, (running, ended)) = (Arc::<Mutex<Inbox>>::default(), mpsc::channel());
        let worker = Worker { inbox: inbox.clone(), handle, _running: running };
        // A room waits for as long as nobody comes, so it cannot take a thread of the task pools.
        thread::spawn(move || {
            if let Some(before) = before {
                before.close();
            }
            // GGRS asserts that its peers keep to the protocol. One that does not must end the match, not the game.
            let work = || worker.play(Link::open(worker.gather(meet, &name, reach)?));
            if let Err(error) = catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(NetworkError::Desync)) {
                worker.report(News::Failed(error));
            }
        });
        Self { inbox, ended: Mutex::new(ended) }
    }

    pub fn inbox(&self) -> MutexGuard<'_, Inbox> {
        lock(&self.inbox)
    }

    pub fn has_sent(&self, report: &Report) -> bool {
        report.from.as_ptr() == Arc::as_ptr(&self.inbox)
    }

    pub fn hang_up(&self) {
        self.inbox().is_closed = true;
    }

    /// Hangs up, and waits for the thread to end.
    pub fn close(&self) {
        self.hang_up();
        let _ = self.ended.lock().map(|ended| ended.recv_timeout(FAREWELL));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.hang_up();
    }
}

struct Worker {
    inbox: Arc<Mutex<Inbox>>,
    handle: LoopHandle,
    _running: Sender<()>,
}

impl Worker {
    fn report(&self, news: News) {
        self.handle.send(Report { from: Arc::downgrade(&self.inbox), news });
    }

    fn sleep(&self, time: Duration) -> Result<(), NetworkError> {
        thread::sleep(time);
        if lock(&self.inbox).is_closed { Err(NetworkError::Cancelled) } else { Ok(()) }
    }

    fn gather(&self, meet: Meet, name: &str, reach: Reach) -> Result<Meeting, NetworkError> {
        let mut shown = RoomView::default();
        let mut show = |view: RoomView| {
            if view != shown {
                shown = view.clone();
                self.report(News::Room(view));
            }
            self.sleep(ROOM_PACE)
        };
        let called = match meet {
            Meet::Join(typed) => reach.to_call(&typed)?,
            Meet::Visit(found) => found.addresses,
            Meet::Host { address, players, admission } => {
                let mut room = Hosting::open(&address, name, players, admission, reach)?;
                while !room.poll() {
                    show(room.view())?;
                    lock(&self.inbox).requests.drain(..).for_each(|request| room.obey(request));
                }
                return Ok(room.start(fresh_seed()));
            }
        };
        let mut room = Calling::open(called, name, CALL_TIMEOUT)?;
        loop {
            lock(&self.inbox).requests.drain(..).for_each(|request| room.obey(request));
            match room.poll()? {
                Some(seed) => return Ok(room.start(seed)),
                None => show(room.view())?,
            }
        }
    }

    fn play(&self, mut link: Link) -> Result<(), NetworkError> {
        let (mut due, mut shown, mut announcements) = (Instant::now(), Snapshot::default(), Vec::new());
        loop {
            link.notices.drain(..).for_each(|notice| self.report(News::Notice(notice)));
            let now = link.rollback.now();
            if !announcements.is_empty() || now.snapshot != shown {
                shown = now.snapshot.clone();
                let (number, seats, snapshot) = (now.number, link.seats(), shown.clone());
                self.report(News::Tick(Played { number, seats, terms: link.terms(), snapshot, announcements }));
            }
            due = (due + link.tick_length()).max(Instant::now() - link.tick_length());
            self.sleep(due.saturating_duration_since(Instant::now()))?;
            let take_command = || {
                let command = &mut lock(&self.inbox).command;
                std::mem::replace(command, command.held())
            };
            announcements = link.step(take_command)?.unwrap_or_default();
            #[cfg(test)]
            link.note_checksums(&mut lock(&self.inbox).checksums);
        }
    }
}
