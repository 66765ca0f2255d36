//! What each charm in play does.

use bevy::prelude::*;

use super::characters;
use crate::formats::settings::Action;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Session;
use crate::sim::rules::{Board, CharmState, VersusMatch};
use crate::sim::seats::Rival;
use crate::text::say;
use crate::ui::widgets::{AddPage, Dialog, Element, Kit, PageSize, caption, column, section, theme};

// These are in interface units.
const WIDTH: f32 = 520.0;
const ENTRY_HEIGHT: f32 = 74.0;
const HEIGHT_WITHOUT_ENTRIES: f32 = 176.0;

pub fn plugin(app: &mut App) {
    let is_asked = |pressed: Res<Pressed>| pressed.has(Action::Charms);
    let listening = is_asked.and_then(any_with_component::<CharmState>).and_then(not(resource_exists::<Dialog>));
    app.add_page(Screen::Charms, describe)
        .on_back(Screen::Charms, Navigate::Back)
        .add_systems(PreUpdate, open_or_close.in_set(Frame::Respond).run_if(listening));
}

/// On a pad the same button moves up a menu, or scrolls this page.
fn open_or_close(
    screen: Res<State<Screen>>,
    versus: Option<Res<VersusMatch>>,
    pressed: Res<Pressed>,
    mut navigate: MessageWriter<Navigate>,
) {
    navigate.write_batch(match screen.get() {
        // A match stops only by the pause menu, which counts everyone in again.
        Screen::Playing if versus.is_none() => Some(Navigate::Open(Screen::Charms)),
        _ if pressed.has(Action::MenuUp) => None,
        Screen::Paused | Screen::Crossroads | Screen::Interlude => Some(Navigate::Open(Screen::Charms)),
        Screen::Charms => Some(Navigate::Back),
        _ => None,
    });
}

/// Each character once, and then what everyone has.
fn of_match(kit: &Kit, session: &Session) -> Element {
    let played = |rival: &Rival| session.origin.seats().iter().any(|seat| seat.character == Some(*rival));
    let own = Rival::ALL
        .into_iter()
        .filter(played)
        .map(|rival| column().gap(2.0).with(section(rival.name())).with(characters::entry(kit, rival, 40.0)));
    let shared = session
        .level
        .charms
        .iter()
        .map(|charm| column().gap(2.0).with(section(say!("charms-everyone"))).with(kit.charm_entry(charm, 40.0)));
    let entries: Vec<_> = own.chain(shared).collect();
    let height = HEIGHT_WITHOUT_ENTRIES + 1.6 * ENTRY_HEIGHT * entries.len() as f32;
    kit.page(say!("charms-title"), PageSize { width: WIDTH, height }, column().gap(4.0).with_all(entries), None)
}

fn describe(kit: Kit, session: Option<Res<Session>>, boards: Query<(&Board, &CharmState)>) -> Element {
    if let Some(session) = session.filter(|session| session.origin.is_match()) {
        return of_match(&kit, &session);
    }
    let charms: Vec<_> =
        boards.iter().take(1).flat_map(|(board, state)| board.charms.iter().zip(state.charges)).collect();
    let side = if kit.layout.units().x < 400.0 { 44.0 } else { 60.0 };
    let entries = charms.iter().map(|&(charm, charge)| {
        let left = charm.shots_to_charge().saturating_sub(charge);
        let charging = (charm.shots_to_charge() > 1).then(|| {
            let words = if left > 1 { say!("charms-charging", count = left - 1) } else { say!("charms-charged") };
            caption(words).color(theme::BRASS).style(|node| node.margin.left = px(side + 10.0))
        });
        column().with(kit.charm_entry(charm, side)).with_all(charging)
    });
    let body = column().gap(10.0).with(caption(say!("charms-about")).centred()).with_all(entries);
    let height = HEIGHT_WITHOUT_ENTRIES + ENTRY_HEIGHT * charms.len().max(2) as f32;
    kit.page(say!("charms-title"), PageSize { width: WIDTH, height }, body, None)
}
