//! The thread that holds the [`Store`], so that writes keep their order and never hold up a frame.
//! A task pool would not keep that order.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use bevy::prelude::{Message, Resource};

use crate::formats::store::{Change, DataFolder, PendingWrite, Store, explained, surviving_panics};
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::text::{Phrase, say};

/// What could not be written is tried again this often, even while the game sleeps.
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

enum Job {
    Change(Change),
    /// It runs once all that came before it has been tried.
    Then(Box<dyn FnOnce(&mut Store) + Send>),
    Close,
}

/// Says why something is still unsaved, if anything is. It outlasts the game.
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
    handle: LoopHandle,
    pub unsaved: Unsaved,
}

impl Writer {
    pub(super) fn start(mut store: Store, handle: LoopHandle) -> Self {
        let ((jobs, received), unsaved) = (mpsc::channel(), Unsaved::default());
        let (cause, frames) = (unsaved.clone(), handle.clone());
        let thread = thread::spawn(move || {
            let (mut shown, mut was_pending) = (Vec::new(), false);
            loop {
                let first = received.recv_timeout(if store.has_pending() { RETRY_INTERVAL } else { Duration::MAX });
                let (mut is_closing, mut afterwards) =
                    (matches!(first, Err(RecvTimeoutError::Disconnected)), Vec::new());
                for job in first.into_iter().chain(received.try_iter()) {
                    match job {
                        Job::Change(change) => store.note(change),
                        Job::Then(task) => afterwards.push(task),
                        Job::Close => is_closing = true,
                    }
                }
                let (faults, is_pending) = (store.write_pending(), store.has_pending());
                cause.set(is_pending.then(|| Phrase::joined(" ", faults.clone())));
                let in_full = |fault| if is_pending { say!("store-will-try-again", failure = fault) } else { fault };
                let faults: Vec<Phrase> = faults.into_iter().map(in_full).collect();
                let mended = shown.iter().filter(|old| was_pending && !faults.contains(old));
                mended.for_each(|old| frames.send(Notice::Withdraw(old.clone())));
                faults.iter().filter(|new| !shown.contains(*new)).for_each(|new| frames.send(Notice::new(new)));
                store.news.drain(..).for_each(|news| frames.send(Notice::new(news)));
                (shown, was_pending) = (faults, is_pending);
                for task in afterwards {
                    task(&mut store);
                }
                if is_closing {
                    break;
                }
            }
        });
        Self { jobs, thread: Some(thread), handle, unsaved }
    }

    pub(super) fn send(&self, change: Change) {
        let _ = self.jobs.send(Job::Change(change));
    }

    pub fn queue(&self, write: PendingWrite) {
        self.send(Change::Write(write));
    }

    /// Runs `task` once, in its turn: for what the player can see fail and ask for again, such as a new name.
    /// `failure` is said before the cause, with no full stop: "Could not rename the save".
    pub fn run(&self, failure: Phrase, task: impl FnOnce(&DataFolder) -> io::Result<()> + Send + 'static) {
        let handle = self.handle.clone();
        let _ = self.jobs.send(Job::Then(Box::new(move |store| {
            if let Err(error) = surviving_panics(|| task(store.folder())) {
                handle.send(Notice::new(explained(&failure, &error)));
            }
        })));
    }

    /// Sends what `question` returns, once all that is pending has been tried.
    pub fn ask<M: Message>(&self, question: impl FnOnce(&mut Store) -> M + Send + 'static) {
        let reply = self.handle.reply();
        let _ = self.jobs.send(Job::Then(Box::new(move |store| {
            let _ = surviving_panics(|| {
                reply.send(question(store));
                Ok(())
            });
        })));
    }

    /// Waits until all that is pending has been tried once more. Only the last frame may.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        let _ = self.jobs.send(Job::Then(Box::new(move |_| drop(done))));
        let _ = wait.recv();
    }
}

/// Cmd+Q and a graphics error end the game without another frame, but they do drop its resources.
impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.jobs.send(Job::Close);
        if let Some(thread) = self.thread.take() {
            drop(thread.join());
        }
    }
}
