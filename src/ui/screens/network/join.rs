//! The matches that are hosted on this network, and a way to call any other.

use bevy::prelude::*;

use super::{WIDTH, frame, room_name};
use crate::formats::settings::Settings;
use crate::network::{FoundMatches, HostedMatch, Meet};
use crate::runtime::act::Act;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::rules::VersusMatch;
use crate::sim::seats::shown_name;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{AddPage, Ask, Element, Kit, PageSize, Role, button, caption, column, row, text, theme, tile};

const SIZE: PageSize = PageSize { width: WIDTH, height: 420.0 };
const DOT: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Join, describe).on_back(Screen::Join, Navigate::Back);
}

fn describe(kit: Kit, found: Res<FoundMatches>) -> Element {
    let body = if found.all.is_empty() {
        let (state, advice) = match found.is_looking() {
            true => (say!("network-looking"), say!("network-looking-about")),
            false => (say!("network-cannot-look"), say!("network-cannot-look-about")),
        };
        frame().pad(12.0, 24.0).gap(8.0).with(text(state).strong().centred()).with(caption(advice).centred())
    } else {
        column().gap(6.0).with_all(found.all.iter().map(offer))
    };
    let call = |typed: String| {
        let meet = Meet::Join(typed.clone());
        Act::change(move |settings: &mut Settings| settings.join_address.clone_from(&typed)).and(meet)
    };
    let ask = Ask::text(say!("network-address-question"), &kit.settings.join_address, call);
    // The first match to be found takes the focus.
    let view = if found.all.is_empty() { "empty" } else { "list" };
    kit.page(say!("network-join-title"), SIZE, body, [button("address", say!("network-type-address"), ask)]).view(view)
}

fn offer(found: &HostedMatch) -> Element {
    let hindrance = match found.is_other_version {
        true => Some(say!("network-found-other-version")),
        false => (found.players >= found.seats).then(|| say!("network-found-full")),
    };
    let state = hindrance.clone().unwrap_or(say!("network-found-players", count = found.players, seats = found.seats));
    let seat = |seat| {
        let dot = row().width(px(DOT)).height(px(DOT)).rounded(DOT / 2.0);
        if seat < found.players { dot.fill(theme::player_color(seat)) } else { dot.edge(theme::INK_FAINT, 2.0) }
    };
    let seats = row().gap(3.0).with_all((0..found.seats.min(VersusMatch::MOST_PLAYERS)).map(seat));
    let name = Phrase::dotted([shown_name(&found.name)].into_iter().chain(found.number.map(room_name)));
    let words = column().grow().clipped().with(text(&name).strong());
    let words = words.with(caption(&state)).with(caption(verbatim(found.addresses[0].ip())).size(11.5));
    let (key, visit) = (format!("match/{}", found.id), Meet::Visit(found.clone()));
    let shown = tile().pad(10.0, 6.0).with(words).with(seats);
    shown.control(key, Role::Button, name, visit).value(state).enabled(hindrance.is_none())
}
