//! The clock of an animated skin. The loop sleeps between its frames, and altogether when nobody is playing.

use std::time::Duration;

use bevy::prelude::*;

use super::Art;
use crate::formats::settings::Settings;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Attention;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<AnimationClock>()
        .add_message::<FrameDue>()
        .add_systems(Update, wind_clock.in_set(Frame::Follow).run_if(resource_exists::<Art>));
}

/// In seconds.
#[derive(Resource, Default)]
pub struct AnimationClock(pub f64);

/// With the seconds that have been waited for.
#[derive(Message)]
struct FrameDue(f32);

fn wind_clock(
    art: Res<Art>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    attention: Res<Attention>,
    handle: Res<LoopHandle>,
    mut due: MessageReader<FrameDue>,
    mut clock: ResMut<AnimationClock>,
    mut is_waiting: Local<bool>,
) {
    for FrameDue(seconds) in due.read() {
        (clock.0, *is_waiting) = (clock.0 + f64::from(*seconds), false);
    }
    let is_watched = *screen == Screen::Playing && !attention.is_away() && !settings.reduced_motion;
    if let Some(seconds) = art.shortest_frame().filter(|_| is_watched && !*is_waiting) {
        handle.send_after(Duration::from_secs_f32(seconds), FrameDue(seconds));
        *is_waiting = true;
    }
}
