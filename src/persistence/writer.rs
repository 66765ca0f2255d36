//! The thread that holds the [`Store`], so that writes keep their order and never hold up a frame.
//! A task pool would not keep that order.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use bevy::ecs::resource::Resource;

use crate::formats::store::{Change, DataFolder, Debt, Store, explained, surviving_panics};
use crate::runtime::messages::Notice;
use crate::sim::text::{Phrase, say};

/// What could not be written is tried again this often, even while the game sleeps.
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

enum Job {
    Change(Change),
    /// It runs once all that came before it has been tried.
    Then(Box<dyn FnOnce(&mut Store) + Send>),
    Close,
}

/// Says why something is still owed, if anything is. It outlasts the game.
#[derive(Clone, Default)]
pub struct Unsaved(Arc<Mutex<Option<Phrase>>>);

impl Unsaved {
    pub fn get(&self) -> Option<Phrase> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set(&self, cause: Option<Phrase>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = cause;
    }
}

#[derive(Resource)]
pub struct Writer {
    jobs: Sender<Job>,
    thread: Option<thread::JoinHandle<()>>,
    folder: DataFolder,
    report: Arc<dyn Fn(Notice) + Send + Sync>,
    pub unsaved: Unsaved,
}

impl Writer {
    pub(super) fn start(mut store: Store, folder: DataFolder, report: impl Fn(Notice) + Send + Sync + 'static) -> Self {
        let ((jobs, received), unsaved, report) = (mpsc::channel(), Unsaved::default(), Arc::new(report));
        let (owed, tell) = (unsaved.clone(), report.clone());
        let thread = thread::spawn(move || {
            let (mut shown, mut was_owing) = (Vec::new(), false);
            loop {
                let first = received.recv_timeout(if store.owes_anything() { RETRY_INTERVAL } else { Duration::MAX });
                let (mut is_closing, mut afterwards) =
                    (matches!(first, Err(RecvTimeoutError::Disconnected)), Vec::new());
                for job in first.into_iter().chain(received.try_iter()) {
                    match job {
                        Job::Change(change) => store.note(change),
                        Job::Then(task) => afterwards.push(task),
                        Job::Close => is_closing = true,
                    }
                }
                let (faults, is_owing) = (store.settle(), store.owes_anything());
                owed.set(is_owing.then(|| Phrase::joined(" ", faults.clone())));
                let in_full = |fault| if is_owing { say!("store-will-try-again", failure = fault) } else { fault };
                let faults: Vec<Phrase> = faults.into_iter().map(in_full).collect();
                let mended = shown.iter().filter(|old| was_owing && !faults.contains(old));
                mended.for_each(|old| tell(Notice::Withdraw(old.clone())));
                faults.iter().filter(|new| !shown.contains(*new)).for_each(|new| tell(Notice::new(new)));
                (shown, was_owing) = (faults, is_owing);
                afterwards.into_iter().for_each(|task| task(&mut store));
                if is_closing {
                    break;
                }
            }
        });
        Self { jobs, thread: Some(thread), folder, report, unsaved }
    }

    pub(super) fn send(&self, change: Change) {
        let _ = self.jobs.send(Job::Change(change));
    }

    pub fn owe(&self, debt: Debt) {
        self.send(Change::Owe(debt));
    }

    /// Runs `task` once, in its turn: for what the player can see fail and ask for again, such as a new name.
    /// `failure` is said before the cause, with no full stop: "Could not rename the save".
    pub fn run(&self, failure: Phrase, task: impl FnOnce(&DataFolder) -> io::Result<()> + Send + 'static) {
        let (folder, report) = (self.folder.clone(), self.report.clone());
        let _ = self.jobs.send(Job::Then(Box::new(move |_| {
            if let Err(error) = surviving_panics(|| task(&folder)) {
                report(Notice::new(explained(&failure, &error)));
            }
        })));
    }

    fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut Store) -> T + Send + 'static) -> Option<T> {
        let (answer, answered) = mpsc::channel();
        let _ = self.jobs.send(Job::Then(Box::new(move |store| _ = answer.send(question(store)))));
        answered.recv().ok()
    }

    /// Waits until everything that is owed has been tried once more.
    pub fn flush(&self) {
        self.ask(|_| ());
    }

    /// Writes all that is owed into another folder.
    pub fn rescue(&self, elsewhere: DataFolder) -> io::Result<()> {
        self.ask(move |store| store.rescue(&elsewhere)).unwrap_or(Err(io::ErrorKind::BrokenPipe.into()))
    }
}

/// Cmd+Q and a graphics error end the game without another frame, but they do drop its resources.
impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.jobs.send(Job::Close);
        self.thread.take().into_iter().for_each(|thread| drop(thread.join()));
    }
}
