//! The pause menu. It stands beside the field and never over it, so that a modder can watch the orbs change.

use bevy::prelude::*;

use super::hud::{Extra, HudKit};
use super::saves::SaveAction;
use crate::gameplay::actions::GameAction;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::layout::Hud;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::settings::Action;
use crate::sim::text::clock;
use crate::ui::widgets::{AddPage, Dialog, Element, button, caption, column, heading, panel, row, space};

const RESUME: Navigate = Navigate::Go(Screen::Playing);

pub fn plugin(app: &mut App) {
    let listening = in_state(Screen::Paused).and_then(not(resource_exists::<Dialog>));
    app.add_page(Screen::Paused, describe)
        .on_back(Screen::Paused, RESUME)
        .add_systems(PreUpdate, unpause.in_set(Frame::Respond).run_if(listening));
}

fn unpause(pressed: Res<Pressed>, mut navigate: MessageWriter<Navigate>) {
    navigate.write_batch(pressed.has(Action::Pause).then_some(RESUME));
}

fn describe(hud: HudKit) -> Element {
    let (Some(session), kit) = (hud.current.session(), &hud.kit) else { return column() };
    let opens = |key: &str, label: &str, screen: Screen| button(key, label, Navigate::Open(screen));
    let mut buttons = vec![kit.action_button("resume", "Resume", Action::Pause, RESUME)];
    if session.origin.is_kept() {
        buttons.extend([
            button("restart", "Restart", GameAction::Restart),
            button("save", "Save", SaveAction::AskName),
            opens("saves", "Load", Screen::Saves),
            opens("skins", "Skins", Screen::Skins),
            opens("settings", "Settings", Screen::Settings),
            button("leave", "Menu", GameAction::Leave),
            button("quit", "Quit", AppExit::Success),
        ]);
    } else {
        buttons.push(button("leave", "Leave", GameAction::Leave));
    }

    let (title, time) = match session.origin.is_networked() {
        true => (heading("Still on"), caption("A network match does not pause")),
        false => (heading("Paused"), caption(format!("Play time {}", clock(session.play_time)))),
    };
    let menu = panel().style(|node| node.max_height = percent(100));
    let menu = match kit.layout.hud {
        Hud::Bars { .. } => {
            let third = |button: Element| button.pad(4.0, 3.0).width(percent(30)).style(|node| node.flex_grow = 1.0);
            let grid = row().wrap().gap(4.0).with_all(buttons.into_iter().map(third));
            let grid = grid.first_child(|resume| resume.width(percent(62)));
            menu.pad(8.0, 6.0)
                .gap(4.0)
                .with(row().with(title.size(18.0)).with(space()).with(time))
                .with(kit.scrollable(grid))
        }
        _ => menu
            .gap(4.0)
            .with(title.centred())
            .with(time.centred())
            .with(kit.scrollable(column().gap(5.0).pad(0.0, 4.0).with_all(buttons))),
    };
    hud.describe(Extra::Menu(menu.into()))
}
