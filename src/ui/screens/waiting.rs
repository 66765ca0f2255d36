//! Waits for a lobby, another player or a slow job, and can always be cancelled.

use bevy::prelude::*;

use crate::formats::settings::Action;
use crate::runtime::navigation::{Navigate, Screen, Trail};
use crate::text::say;
use crate::ui::widgets::{AddPage, Element, Kit, card, column, heading, panel, text};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Waiting, describe).on_back(Screen::Waiting, Navigate::Back);
}

fn describe(kit: Kit, trail: Res<Trail>) -> Element {
    let Some(wait) = &trail.wait else { return column() };
    let content = panel().gap(12.0).with(heading(&wait.title).centred()).with(text(&wait.detail).centred());
    card(400.0, content.with(kit.action_button("cancel", say!("cancel"), Action::Back, Navigate::Back)))
}
