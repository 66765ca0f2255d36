//! A copy of the game that is started with a file hands it to the copy that already runs on the same data folder.
//! Whenever that fails, the new copy opens the file in a window of its own.

use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use interprocess::local_socket::Stream;
use interprocess::local_socket::prelude::*;
use serde::{Deserialize, Serialize};

use super::private_socket::Address;
use super::{is_special, lines};
use crate::formats::store::DataFolder;
use crate::gameplay::opening::{Choice, OpenFile};
use crate::persistence::Claim;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::game_mode::Home;
use crate::text::Version;

/// How long another copy has to start or to answer. On Wayland a hidden one gets no frame to answer in.
const TIMEOUT: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub fn plugin(app: &mut App) {
    app.add_message::<Offered>()
        .add_systems(PreUpdate, take_files.in_set(Frame::Respond))
        .add_systems(Last, stop_listening.run_if(resource_exists::<Listening>.and_then(on_message::<AppExit>)));
}

/// The answer is `true` once the game has taken the file, to open it or to show its fault.
#[derive(Serialize, Deserialize)]
struct Request {
    version: Version<1>,
    file: OsString,
    level: Option<usize>,
    seed: Option<u64>,
}

#[derive(Message)]
struct Offered(OpenFile, Sender<bool>);

#[derive(Resource)]
struct Listening(Address);

/// Copies start one at a time, so that the second of two that start together finds the first one listening.
pub struct StartLock(#[expect(dead_code, reason = "the lock lasts while the file is open")] Option<File>);

impl StartLock {
    pub fn wait(folder: &DataFolder) -> Self {
        let (lock, start) = (folder.lock_file("starting.lock").ok(), Instant::now());
        let is_taken = |lock: &File| matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        while lock.as_ref().is_some_and(is_taken) && start.elapsed() < TIMEOUT {
            thread::sleep(POLL_INTERVAL);
        }
        Self(lock)
    }
}

/// Whether a running game has taken the file.
pub fn offer(folder: &DataFolder, file: &Path, Choice { level, seed }: Choice) -> bool {
    if is_special(file) {
        return false;
    }
    let (Ok(address), Ok(file)) = (Address::of(folder), std::path::absolute(file)) else { return false };
    let (answer, answered) = mpsc::channel();
    // A named pipe has no time limit of its own.
    thread::spawn(move || {
        let stream = address.connect().ok()?;
        lines::send(&stream, &Request { version: Version::default(), file: file.into(), level, seed }).ok()?;
        answer.send(lines::receive(&stream).ok()?).ok()
    });
    answered.recv_timeout(TIMEOUT) == Ok(true)
}

/// Takes files from later copies, if this one owns the data folder. The next copy may then start.
pub fn listen(app: &mut App, _lock: StartLock) {
    let world = app.world_mut();
    let address = world.contains_resource::<Claim>().then(|| Address::of(world.resource()));
    let Some(Ok(address)) = address else { return };
    let Ok(listener) = address.listen() else { return };
    let handle = world.resource::<LoopHandle>().clone();
    world.insert_resource(Listening(address));
    thread::spawn(move || {
        for caller in listener.incoming() {
            let handle = handle.clone();
            match caller {
                // A silent caller must not hold up the next.
                Ok(stream) => drop(thread::Builder::new().spawn(move || serve(&stream, &handle))),
                Err(_) => thread::sleep(POLL_INTERVAL),
            }
        }
    });
}

fn serve(stream: &Stream, handle: &LoopHandle) {
    let Ok(Request { file, level, seed, .. }) = lines::receive(stream) else { return };
    let (answer, answered) = mpsc::channel();
    handle.send(Offered(OpenFile(file.into(), Choice { level, seed }), answer));
    let _ = lines::send(stream, &answered.recv().unwrap_or(false));
}

/// A match with someone else, a wait for one, and work in the editor cannot be put aside as a solo game can.
fn take_files(
    mut offers: ResMut<Messages<Offered>>,
    mut backlog: Local<Vec<Offered>>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut window: Single<&mut Window>,
    mut open: MessageWriter<OpenFile>,
) {
    backlog.extend(offers.drain());
    if *screen == Screen::Loading {
        return;
    }
    let mode = session.map(|session| session.origin.mode());
    let is_busy = mode.is_some_and(|mode| mode.is_networked || mode.home == Home::Editor)
        || matches!(screen.get(), Screen::Waiting | Screen::Host | Screen::Guest | Screen::Editor);
    for Offered(file, answer) in backlog.drain(..) {
        let _ = answer.send(!is_busy);
        if !is_busy {
            open.write(file);
            window.set_minimized(false);
            window.focused = true;
        }
    }
}

fn stop_listening(listening: Res<Listening>) {
    listening.0.withdraw();
}
