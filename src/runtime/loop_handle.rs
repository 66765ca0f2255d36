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

/// Where the result of work away from the frame arrives. Replace it to ask again, or with the default to mark what it
/// was about as stale: a late result then reaches nobody.
pub struct Answer<T>(Option<Arc<Mutex<Option<T>>>>);

impl<T> Default for Answer<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Answer<T> {
    pub fn ready(result: T) -> Self {
        Self(Some(Arc::new(Some(result).into())))
    }

    /// It stays so once the result has been taken.
    pub fn is_asked_for(&self) -> bool {
        self.0.is_some()
    }

    /// Gives the result once, when it has come.
    pub fn take(&self) -> Option<T> {
        self.0.as_ref()?.lock().ok()?.take()
    }
}

impl LoopHandle {
    /// Wakes the loop, and writes `message` at the start of its next frame. After the game has ended it does nothing.
    pub fn send(&self, message: impl Message) {
        self.post(Box::new(|commands| _ = commands.write_message(message)));
    }

    fn post(&self, delivery: Delivery) {
        let _ = self.sender.send(delivery);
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

    fn on_own_thread<T>(&self, work: impl FnOnce() -> T + Send + 'static, give: impl FnOnce(T) + Send + 'static) {
        let reply = self.reply();
        std::thread::spawn(move || {
            give(work());
            drop(reply);
        });
    }

    /// Does `work` that waits for the disk on a thread of its own, and sends what it returns.
    pub fn blocking<M: Message>(&self, work: impl FnOnce() -> M + Send + 'static) {
        let handle = self.clone();
        self.on_own_thread(work, move |message| handle.send(message));
    }

    /// The same, where only the result that was last asked for counts.
    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
        let (answer, give) = self.expect();
        self.on_own_thread(work, give);
        answer
    }

    /// An answer, and the function by which another thread gives it.
    pub fn expect<T: Send + 'static>(&self) -> (Answer<T>, impl FnOnce(T) + Send + use<T>) {
        let (handle, slot) = (self.clone(), Arc::new(Mutex::new(None)));
        let answer = Answer(Some(slot.clone()));
        (answer, move |result| handle.post(Box::new(move |_| _ = slot.lock().map(|mut slot| *slot = Some(result)))))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_comes_once_with_the_next_frame_and_a_late_one_never() {
        let mut app = App::new();
        app.init_resource::<Awake>().add_plugins(plugin);
        let handle = app.world().resource::<LoopHandle>().clone();
        let ((_, give_old), (answer, give)) = (handle.expect(), handle.expect());
        give("new");
        give_old("old");
        assert_eq!(answer.take(), None);
        app.update();
        assert_eq!([answer.take(), answer.take()], [Some("new"), None]);
    }
}
