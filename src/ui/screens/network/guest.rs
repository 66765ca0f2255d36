//! A guest's room: the call, and then who is there until the host starts.

use bevy::prelude::*;

use super::{LineUp, WIDTH, frame, own_character, player, title};
use crate::network::{Meet, Room};
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::seats::shown_name;
use crate::text::say;
use crate::ui::widgets::{AddPage, Element, Kit, PageSize, column, text, theme};

const SIZE: PageSize = PageSize { width: WIDTH, height: 560.0 };

/// In letters.
const LONGEST_ADDRESS: usize = 64;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Guest, describe).on_back(Screen::Guest, Navigate::Back);
}

fn describe(kit: Kit, line_up: Res<LineUp>, room: Option<Res<Room>>) -> Element {
    let Some(Room { meet, view, .. }) = room.as_deref() else { return column() };
    let called = match meet {
        Meet::Visit(found) => &found.name,
        Meet::Join(address) | Meet::Host { address, .. } => address,
    };
    let state = match view.members.first() {
        Some(host) => say!("network-waiting-for-host", name = host.name(0)),
        None => say!("network-calling", host = shown_name(called.trim()).at_most(LONGEST_ADDRESS)),
    };
    let players = view.members.iter().enumerate().map(|(seat, member)| {
        let handicap = (!member.handicap.is_even()).then(|| member.handicap.word());
        frame()
            .with(player(&kit, view, seat, handicap))
            .with_all(own_character(&kit, view, &line_up).filter(|_| seat == view.own_seat))
    });
    let terms =
        view.number().map(|_| text(view.terms.among(view.members.len()).text()).strong().color(theme::BRASS).centred());
    let body = column().gap(6.0).with(text(state).centred()).with_all(terms).with_all(players);
    kit.page(title(say!("network-guest-title"), view), SIZE, body, None)
}
