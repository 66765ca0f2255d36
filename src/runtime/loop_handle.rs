//! How other threads and background tasks reach the loop, even while it sleeps.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::frame::Frame;
use super::sleep::Awake;

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let proxy =
        app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| Arc::new(Mutex::new((**proxy).clone())));
    app.insert_resource(LoopHandle { sender, proxy, replies: default() })
        .insert_resource(Inbox(SyncCell::new(receiver)))
        .add_systems(PreUpdate, deliver.in_set(Frame::Receive));
}

type Delivery = Box<dyn FnOnce(&mut Commands) + Send>;

#[derive(Resource)]
struct Inbox(SyncCell<Receiver<Delivery>>);

#[derive(Resource, Clone)]
pub struct LoopHandle {
    sender: Sender<Delivery>,
    proxy: Option<Arc<Mutex<EventLoopProxy<WinitUserEvent>>>>,
    replies: Arc<Replies>,
}

/// Counts the answers that frames have asked of the disk, so that a test can wait for them.
#[derive(Default)]
struct Replies {
    promised: AtomicUsize,
    sent: AtomicUsize,
}

/// An answer that a frame has asked for and will not wait for.
pub struct Reply(LoopHandle);

impl Reply {
    pub fn send(self, message: impl Message) {
        self.0.send(message);
    }
}

impl Drop for Reply {
    fn drop(&mut self) {
        self.0.replies.sent.fetch_add(1, Ordering::SeqCst);
    }
}

impl LoopHandle {
    /// Wakes the loop, and writes `message` at the start of its next frame. After the game has ended it does nothing.
    pub fn send(&self, message: impl Message) {
        let _ = self.sender.send(Box::new(|commands| _ = commands.write_message(message)));
        if let Some(Ok(proxy)) = self.proxy.as_deref().map(Mutex::lock) {
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// Does `work` in the engine's pool for long computations, and sends what it returns.
    pub fn compute<M: Message>(&self, work: impl FnOnce() -> M + Send + 'static) {
        let handle = self.clone();
        AsyncComputeTaskPool::get().spawn(async move { handle.send(work()) }).detach();
    }

    pub fn reply(&self) -> Reply {
        self.replies.promised.fetch_add(1, Ordering::SeqCst);
        Reply(self.clone())
    }

    /// Does `work` that waits for the disk on a thread of its own, and sends what it returns.
    pub fn blocking<M: Message>(&self, work: impl FnOnce() -> M + Send + 'static) {
        let reply = self.reply();
        std::thread::spawn(move || reply.send(work()));
    }

    /// How many replies have been promised so far, and how many of them sent.
    #[cfg(test)]
    pub fn replies(&self) -> [usize; 2] {
        [&self.replies.promised, &self.replies.sent].map(|count| count.load(Ordering::SeqCst))
    }

    /// The engine's timers count frames, and a sleeping loop has none.
    pub fn send_after(&self, delay: Duration, message: impl Message) {
        let handle = self.clone();
        let waiting = async move {
            async_io::Timer::after(delay).await;
            handle.send(message);
        };
        IoTaskPool::get().spawn(waiting).detach();
    }
}

fn deliver(mut inbox: ResMut<Inbox>, mut awake: ResMut<Awake>, mut commands: Commands) {
    for delivery in inbox.0.get().try_iter() {
        delivery(&mut commands);
        awake.keep();
    }
}
