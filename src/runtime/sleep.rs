//! The loop sleeps unless something keeps it awake.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

/// Long, but not so long that a deadline overflows.
const SLEEP: Duration = Duration::from_secs(3600);

/// Slower frames than this slow the game down, where longer steps would make it jump.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// Layout and messages each take a frame to catch up with a change.
const FRAMES_TO_SETTLE: u8 = 2;

pub fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(SLEEP);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .init_resource::<Awake>()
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
