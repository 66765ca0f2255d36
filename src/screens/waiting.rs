//! Waits for a lobby, another player or a slow job, and can always be cancelled.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use crate::input::Action;
use crate::screen::Screen;
use crate::widgets::{AddPage, Element, action_button, card, heading, panel, text};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Waiting, describe, cancel).add_systems(Last, end_wait);
}

/// Set once nobody is waiting any more: the player has given up, or another screen has come.
pub type Cancelled = Arc<AtomicBool>;

#[derive(Resource)]
struct Wait {
    title: String,
    detail: String,
    cancelled: Cancelled,
    back_to: Screen,
}

/// Shows the waiting screen. Whoever waits leaves it by going to another.
pub fn wait(world: &mut World, title: &str, detail: &str) -> Cancelled {
    let cancelled = Cancelled::default();
    let back_to = if Screen::of(world) == Screen::Versus { Screen::Versus } else { Screen::Menu };
    if let Some(earlier) = world.remove_resource::<Wait>() {
        earlier.cancelled.store(true, Ordering::Relaxed);
    }
    world.insert_resource(Wait { title: title.into(), detail: detail.into(), cancelled: cancelled.clone(), back_to });
    Screen::Waiting.go(world);
    cancelled
}

fn cancel(world: &mut World) {
    let Some(wait) = world.get_resource::<Wait>() else { return };
    wait.cancelled.store(true, Ordering::Relaxed);
    let back_to = wait.back_to;
    back_to.go(world);
}

fn end_wait(wait: Option<Res<Wait>>, screen: Res<State<Screen>>, next: Res<NextState<Screen>>) {
    if let Some(wait) = wait.filter(|_| *screen != Screen::Waiting && matches!(*next, NextState::Unchanged)) {
        wait.cancelled.store(true, Ordering::Relaxed);
    }
}

fn describe(world: &World) -> Element {
    let wait = world.resource::<Wait>();
    let content = panel().gap(12.0).with(heading(&wait.title).centred()).with(text(&wait.detail).centred());
    card(400.0, content.with(action_button(world, "Cancel", Action::Back, cancel)))
}
