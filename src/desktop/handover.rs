//! A copy of the game that is started with a file hands it to the copy that already runs on the same data folder.
//! Whenever that fails, the new copy opens the file in a window of its own.

use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use interprocess::local_socket::Stream;
use interprocess::local_socket::prelude::*;
use serde::{Deserialize, Serialize};

use super::private_socket::Address;
use super::{is_special, lines};
use crate::game::{Origin, Session};
use crate::opening::{Choice, open_file};
use crate::persistence::Claim;
use crate::screen::Screen;
use crate::screens::AfterLoading;
use crate::store::DataFolder;
use crate::text::Version;
use crate::wake::Courier;

/// How long another copy has to start or to answer. On Wayland a hidden one gets no frame to answer in.
const PATIENCE: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, stop_listening.run_if(resource_exists::<Listening>.and_then(on_message::<AppExit>)));
}

/// The answer is `true` once the file is open, or its fault is on the screen.
#[derive(Serialize, Deserialize)]
struct Request {
    version: Version<1>,
    file: OsString,
    level: Option<usize>,
    seed: Option<u64>,
}

#[derive(Resource)]
struct Listening(Address);

/// Copies start one at a time, so that the second of two that start together finds the first one listening.
pub struct Turn(#[expect(dead_code, reason = "the lock lasts while the file is open")] Option<File>);

impl Turn {
    pub fn wait(folder: &DataFolder) -> Self {
        let (lock, start) = (folder.lock_file("starting.lock").ok(), Instant::now());
        let is_taken = |lock: &File| matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        while lock.as_ref().is_some_and(is_taken) && start.elapsed() < PATIENCE {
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
        lines::send(&stream, &Request { version: Version, file: file.into(), level, seed }).ok()?;
        answer.send(lines::receive(&stream).ok()?).ok()
    });
    answered.recv_timeout(PATIENCE) == Ok(true)
}

/// Takes files from later copies, if this one owns the data folder. That ends its turn.
pub fn listen(world: &mut World, _turn: Turn) {
    let address = world.contains_resource::<Claim>().then(|| Address::of(world.resource()));
    let Some(Ok(address)) = address else { return };
    let Ok(listener) = address.listen() else { return };
    let courier = world.resource::<Courier>().clone();
    world.insert_resource(Listening(address));
    thread::spawn(move || {
        for caller in listener.incoming() {
            let courier = courier.clone();
            match caller {
                // A silent caller must not hold up the next.
                Ok(stream) => drop(thread::Builder::new().spawn(move || serve(&stream, &courier))),
                Err(_) => thread::sleep(POLL_INTERVAL),
            }
        }
    });
}

fn serve(stream: &Stream, courier: &Courier) {
    let Ok(request) = lines::receive(stream) else { return };
    let (answer, answered) = mpsc::channel();
    courier.post(|world| AfterLoading::run(world, move |world| _ = answer.send(take(world, request))));
    let _ = lines::send(stream, &answered.recv().unwrap_or(false));
}

fn take(world: &mut World, Request { file, level, seed, .. }: Request) -> bool {
    if is_busy(world) {
        return false;
    }
    open_file(world, Path::new(&file), Choice { level, seed });
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.set_minimized(false);
        window.focused = true;
    }
    true
}

/// A match with someone else, a wait for one, and work in the editor cannot be put aside as a solo game can.
fn is_busy(world: &World) -> bool {
    let origin = world.get_resource::<Session>().map(|session| &session.origin);
    matches!(origin, Some(Origin::Network { .. } | Origin::PlayTest))
        || matches!(Screen::of(world), Screen::Waiting | Screen::Editor)
        || matches!(world.resource::<NextState<Screen>>(), NextState::Pending(Screen::Waiting))
}

fn stop_listening(listening: Res<Listening>) {
    listening.0.withdraw();
}
