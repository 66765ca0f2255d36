//! The pause menu. It stands beside a solo field and never over it, so that a modder can watch the orbs change.

use bevy::prelude::*;

use super::game_menu::{game_menu, help_buttons, map_button};
use super::hud::{Extra, HudKit};
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::origin::Origin;
use crate::text::{Phrase, clock, say};
use crate::ui::widgets::{AddPage, Dialog, Element, button, caption, column};

pub fn plugin(app: &mut App) {
    let listening = in_state(Screen::Paused).and_then(not(resource_exists::<Dialog>));
    app.add_page(Screen::Paused, describe)
        .on_back(Screen::Paused, GameAction::Resume)
        .add_systems(PreUpdate, unpause.in_set(Frame::Respond).run_if(listening));
}

fn unpause(pressed: Res<Pressed>, mut actions: MessageWriter<GameAction>) {
    actions.write_batch(pressed.has(Action::Pause).then_some(GameAction::Resume));
}

fn describe(hud: HudKit) -> Element {
    let (Some(session), kit) = (hud.current.session(), &hud.kit) else { return column() };
    let opens = |key: &str, label: Phrase, screen: Screen| button(key, label, Navigate::Open(screen));
    let mut buttons = vec![kit.action_button("resume", say!("pause-resume"), Action::Pause, GameAction::Resume)];
    let has_charms = hud.current.snapshot().boards.iter().any(|board| !board.board.charms.is_empty());
    buttons.extend(has_charms.then(|| opens("charms", say!("charms-title"), Screen::Charms)));
    if session.origin.mode().is_saved {
        let restart = if session.origin == Origin::Expedition { say!("outfit-new-run") } else { say!("pause-restart") };
        buttons.push(button("restart", restart, GameAction::Restart));
        buttons.extend(help_buttons(&hud, session));
        buttons.extend(map_button(session));
        buttons.extend([
            opens("saves", say!("menu-saves"), Screen::Saves),
            opens("settings", say!("menu-settings"), Screen::Settings),
            button("leave", say!("pause-menu"), GameAction::Leave),
        ]);
    } else {
        buttons.push(button("leave", say!("pause-leave"), GameAction::Leave));
    }

    let (title, about) = match session.origin.mode().is_networked {
        true => (say!("pause-still-on"), say!("pause-no-pause")),
        false => (say!("pause-title"), say!("pause-play-time", time = clock(session.play_time))),
    };
    hud.describe(Extra::Menu(game_menu(kit, title, caption(about).centred(), buttons).into()))
}
