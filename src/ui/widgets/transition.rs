//! A screen slides into its place: up as it opens, and down as it is gone back to.

use bevy::prelude::*;

use super::element::column;
use super::{Layers, mount};
use crate::formats::settings::Settings;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Screen, ScreenAge, Trail};
use crate::runtime::sleep::Awake;
use crate::view::ease_out;

const SECONDS: f32 = 0.16;

/// In interface units. It is less than half a button, so that an early click still finds its mark.
const DISTANCE: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, slide.in_set(Frame::Show).before(mount::show_interface));
}

fn slide(
    screen: Res<State<Screen>>,
    age: Res<ScreenAge>,
    trail: Res<Trail>,
    settings: Res<Settings>,
    mut layers: ResMut<Layers>,
    mut awake: ResMut<Awake>,
) {
    // What stands round a field must stay with it.
    if screen.shows_game() || *screen == Screen::Editor || !screen.has_art() {
        return;
    }
    let left = if trail.switched || settings.reduced_motion { 0.0 } else { 1.0 - ease_out(age.0 / SECONDS) };
    if left > 0.0 {
        awake.keep();
    }
    let mut page = std::mem::take(&mut layers.page);
    // A veil over the whole window stays where it is.
    let mut window = column().overlay().view(page.view);
    window.look.fill = page.look.fill.take();
    let way = if trail.returned { Vec2::NEG_Y } else { Vec2::Y };
    layers.page = window.with(column().overlay().shifted(way * DISTANCE * left).with(page));
}
