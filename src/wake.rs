//! The loop sleeps unless something keeps it awake. Other threads reach it, and wake it, through the [`Courier`].

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use crate::frame::Frame;

/// Long, but not so long that a deadline overflows.
const SLEEP: Duration = Duration::from_secs(3600);

/// Slower frames than this slow the game down, where longer steps would make it jump.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// Layout and messages each take a frame to catch up with a change.
const FRAMES_TO_SETTLE: u8 = 2;

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let proxy =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| Arc::new(Mutex::new((**proxy).clone())));
    let mode = UpdateMode::reactive_low_power(SLEEP);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .insert_resource(Courier { sender, proxy })
        .insert_resource(Mailbox(Mutex::new(receiver)))
        .init_resource::<Awake>()
        .add_systems(PreUpdate, open_mail.in_set(Frame::Mail))
        .add_systems(Last, sleep_unless_kept_awake);
}

#[derive(Resource, Default)]
pub struct Awake {
    frames_left: u8,
    /// Nobody can see the window, so nothing on it is worth a frame.
    pub hidden: bool,
}

impl Awake {
    /// Asks for another frame after this one.
    pub fn keep(&mut self) {
        self.frames_left = FRAMES_TO_SETTLE;
    }

    pub fn is_kept(&self) -> bool {
        self.frames_left > 0 && !self.hidden
    }
}

type Letter = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
struct Mailbox(Mutex<Receiver<Letter>>);

#[derive(Resource, Clone)]
pub struct Courier {
    sender: Sender<Letter>,
    proxy: Option<Arc<Mutex<EventLoopProxy<WinitUserEvent>>>>,
}

impl Courier {
    /// Runs `act` on the world at the start of the next frame. After the game has ended it does nothing.
    pub fn post(&self, act: impl FnOnce(&mut World) + Send + 'static) {
        let _ = self.sender.send(Box::new(act));
        if let Some(Ok(proxy)) = self.proxy.as_deref().map(Mutex::lock) {
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// Does `work` on a thread of its own, `then` hands the result to the world.
    pub fn background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let courier = self.clone();
        thread::spawn(move || {
            let result = work();
            courier.post(move |world| then(world, result));
        });
    }

    pub fn post_after(&self, delay: Duration, act: impl FnOnce(&mut World) + Send + 'static) {
        self.background(move || thread::sleep(delay), move |world, ()| act(world));
    }
}

fn open_mail(world: &mut World) {
    let letters: Vec<Letter> =
        world.resource::<Mailbox>().0.lock().map(|mail| mail.try_iter().collect()).unwrap_or_default();
    for letter in letters {
        letter(world);
        world.resource_mut::<Awake>().keep();
    }
}

fn sleep_unless_kept_awake(
    mut awake: ResMut<Awake>,
    mut time: ResMut<Time<Virtual>>,
    tick: Res<Time<Fixed>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if awake.is_kept() {
        redraw.write(RequestRedraw);
    }
    // The frame that ends a sleep is one tick long, so that a new shot starts at once and does not jump.
    time.set_max_delta(if awake.is_kept() { LONGEST_FRAME } else { tick.timestep() });
    awake.frames_left = awake.frames_left.saturating_sub(1);
}
