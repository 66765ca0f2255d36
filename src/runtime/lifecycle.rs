//! Suspend and resume. No desktop says "suspended", so it is read from focus, visibility and signals.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowFocused, WindowOccluded, WindowResized};

use crate::runtime::frame::Frame;
use crate::runtime::sleep::Awake;

/// A click this soon after the focus came back is the click that brought it back.
const REFOCUS_GRACE: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.init_resource::<Attention>()
        .add_message::<Suspended>()
        .add_message::<QuitAsked>()
        .add_systems(PreUpdate, follow_window.in_set(Frame::Receive));
}

/// The player has just left the window.
#[derive(Message)]
pub struct Suspended;

/// The game ends if everything can be saved, and asks the player if not.
#[derive(Message, Clone)]
pub struct QuitAsked;

#[derive(Resource, Default)]
pub struct Attention {
    /// `None` until the window first has the focus: a new window is told that it has lost what it never had.
    focused: Option<bool>,
    hidden: bool,
    refocused_at: Option<Duration>,
}

impl Attention {
    pub fn is_away(&self) -> bool {
        self.focused == Some(false) || self.hidden
    }

    pub fn was_just_refocused(&self, time: &Time<Real>) -> bool {
        self.refocused_at.is_some_and(|then| time.elapsed() < then + REFOCUS_GRACE)
    }
}

fn follow_window(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut resizes: MessageReader<WindowResized>,
    mut closes: MessageReader<WindowCloseRequested>,
    time: Res<Time<Real>>,
    mut attention: ResMut<Attention>,
    mut awake: ResMut<Awake>,
    mut suspended: MessageWriter<Suspended>,
    mut quit: MessageWriter<QuitAsked>,
) {
    let was_away = attention.is_away();
    let mut left = false;
    // Windows reports a minimised window as 0 x 0.
    let hidden = resizes
        .read()
        .map(|size| size.width * size.height == 0.0)
        .chain(occlusion.read().map(|window| window.occluded));
    if let Some(hidden) = hidden.last() {
        attention.hidden = hidden;
    }
    for &WindowFocused { focused, .. } in focus.read() {
        if focused {
            attention.refocused_at = (attention.focused == Some(false)).then(|| time.elapsed());
            attention.hidden = false;
        }
        attention.focused = attention.focused.or(focused.then_some(true)).map(|_| focused);
        left |= attention.is_away();
    }
    if !was_away && (left || attention.is_away()) {
        suspended.write(Suspended);
    }
    awake.hidden = attention.hidden;
    if closes.read().count() > 0 {
        // A match must not run on behind a question.
        suspended.write(Suspended);
        quit.write(QuitAsked);
    }
}

/// Makes SIGINT, SIGTERM and SIGHUP an ordinary exit, which saves, even from a sleeping loop.
#[cfg(unix)]
pub fn exit_on_signals(handle: super::loop_handle::LoopHandle) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    /// Wayland gives a hidden window no frames. Such a window saved when it lost the focus, so nothing is lost.
    const TIMEOUT: Duration = Duration::from_secs(10);

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    std::thread::spawn(move || {
        if signals.forever().next().is_some() {
            handle.send(AppExit::Success);
            std::thread::sleep(TIMEOUT);
            std::process::exit(0);
        }
    });
    Ok(())
}
