//! The main menu.

use std::sync::atomic::Ordering;

use bevy::prelude::*;

use crate::campaign::{self, LEVEL_COUNT};
use crate::dice::fresh_seed;
use crate::game::{Game, Origin, Session};
use crate::rules::Status;
use crate::screen::Screen;
use crate::session::{self, Ending};
use crate::solver::daily_level;
use crate::store::profile::Profile;
use crate::text::excerpt;
use crate::view::{Layout, UiArt};
use crate::wake::Courier;
use crate::widgets::{AddPage, Element, button, caption, card, column, picture, row, scrollable, text, theme, tile};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Menu, describe, |_| ());
}

fn describe(world: &World) -> Element {
    let opens = |label: &str, screen: Screen| button(label, move |world| screen.open(world));
    let pairs = [
        [opens("Levels", Screen::Levels), opens("Versus", Screen::Versus)],
        [
            button("Endless", |world| session::begin(world, Game::endless(fresh_seed()))),
            button("Daily board", start_daily),
        ],
        [opens("Saved games", Screen::Saves), opens("High scores", Screen::HighScores)],
        [opens("Replays", Screen::Replays), opens("Level editor", Screen::Editor)],
        [opens("Skins", Screen::Skins), opens("Settings", Screen::Settings)],
        [opens("How to play", Screen::HowToPlay), button("Quit", |world| _ = world.write_message(AppExit::Success))],
    ];
    let room = world.resource::<Layout>().units();
    let gap = if room.y < 520.0 { 4.0 } else { 8.0 };
    let buttons = column()
        .gap(gap)
        .with(first_button(world))
        .with_all(pairs.map(|pair| row().gap(gap).with_all(pair.map(Element::grow))));
    let logo_height = (room.y - 72.0 - 6.0 * (38.0 + gap)).min((room.x - 24.0) / 3.2).clamp(40.0, 170.0);
    let logo = picture(&world.resource::<UiArt>().logo).height(px(logo_height)).width(px(3.2 * logo_height));
    card(360.0, column().gap(gap).with(row().centred().with(logo)).with(scrollable(world, buttons)))
}

/// Whatever a player who just presses Enter would want next.
fn first_button(world: &World) -> Element {
    let make = |verb: &str, what: String| {
        let lines = column().centred().with(text(verb).strong().size(19.0)).with(caption(excerpt(&what, 40)).centred());
        tile().centred().edge(theme::BRASS_DIM, 2.0).height(px(54)).clipped().with(lines)
    };
    let named = |origin: Origin, name: &str| format!("{name} ({})", origin.place().unwrap_or_default());
    let status = world.get_resource::<Ending>().map_or(Status::Playing, |ending| ending.status);
    match world.get_resource::<Session>().map(|session| (session, status, session.origin.next())) {
        Some((session, Status::Playing, _)) => {
            make("Continue", session.title()).on_press(|world| Screen::Countdown.go(world))
        }
        Some((_, Status::Won, Some(next @ Origin::Campaign { index }))) => {
            make("Continue", named(next, &campaign::level(index).name)).on_press(session::advance)
        }
        Some((_, Status::Won, Some(next))) => make("Continue", named(next, "Next level")).on_press(session::advance),
        Some((session, Status::Lost, _)) if !session.origin.is_duel() => {
            make("Continue", format!("Try again: {}", session.title())).on_press(session::restart)
        }
        _ => {
            let profile = world.resource::<Profile>();
            let index = (0..LEVEL_COUNT).find(|&index| !profile.has_won(index)).unwrap_or(0);
            let what = named(Origin::Campaign { index }, &campaign::level(index).name);
            make("Play", what).on_press(move |world| session::begin(world, Game::campaign(index, None)))
        }
    }
}

fn start_daily(world: &mut World) {
    let today = chrono::Local::now().date_naive();
    let cancelled = super::wait(world, "Daily board", "Making sure that today's board can be won…");
    world.resource::<Courier>().background(
        move || daily_level(today),
        move |world, level| {
            if !cancelled.load(Ordering::Relaxed) {
                let seed = level.seed_or(None);
                session::begin(world, Game::new(Origin::Daily(today), level, seed));
            }
        },
    );
}
