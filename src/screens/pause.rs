//! The pause menu. It stands beside the field and never over it, so that a modder can watch the orbs change.

use bevy::prelude::*;

use super::hud::{self, Extra};
use crate::frame::Frame;
use crate::game::Session;
use crate::input::{Action, Pressed};
use crate::screen::Screen;
use crate::session;
use crate::text::clock;
use crate::view::{Hud, Layout};
use crate::widgets::{
    AddPage, Dialog, Element, action_button, button, caption, column, heading, panel, row, scrollable, space,
};

pub fn plugin(app: &mut App) {
    let unpause = resume.run_if(|pressed: Res<Pressed>| pressed.has(Action::Pause));
    app.add_page(Screen::Paused, describe, resume).add_systems(
        PreUpdate,
        unpause.after(Frame::Widgets).run_if(in_state(Screen::Paused).and_then(not(resource_exists::<Dialog>))),
    );
}

fn resume(world: &mut World) {
    Screen::Playing.go(world);
}

fn describe(world: &World) -> Element {
    let Some(session) = world.get_resource::<Session>() else { return column() };
    let opens = |label: &str, screen: Screen| button(label, move |world| screen.open(world));
    let mut buttons = vec![action_button(world, "Resume", Action::Pause, resume)];
    if session.origin.is_kept() {
        buttons.extend([
            button("Restart", session::restart),
            button("Save", super::saves::save_as),
            opens("Load", Screen::Saves),
            opens("Skins", Screen::Skins),
            opens("Settings", Screen::Settings),
            button("Menu", session::leave),
            button("Quit", |world| _ = world.write_message(AppExit::Success)),
        ]);
    } else {
        buttons.push(button("Leave", session::leave));
    }

    let (title, time) = match session::is_networked(session) {
        true => (heading("Still on"), caption("A network match does not pause")),
        false => (heading("Paused"), caption(format!("Play time {}", clock(session.play_time)))),
    };
    let menu = panel().style(|node| node.max_height = percent(100));
    let menu = match world.resource::<Layout>().hud {
        Hud::Bars { .. } => {
            let third = |button: Element| button.pad(4.0, 3.0).width(percent(30)).style(|node| node.flex_grow = 1.0);
            let grid = row().wrap().gap(4.0).with_all(buttons.into_iter().map(third));
            let grid = grid.first_child(|resume| resume.width(percent(62)));
            menu.pad(8.0, 6.0)
                .gap(4.0)
                .with(row().with(title.size(18.0)).with(space()).with(time))
                .with(scrollable(world, grid))
        }
        _ => menu
            .gap(4.0)
            .with(title.centred())
            .with(time.centred())
            .with(scrollable(world, column().gap(5.0).pad(0.0, 4.0).with_all(buttons))),
    };
    hud::describe(world, Extra::Menu(menu.into()))
}
