//! The matches that are hosted on this network, and a way to call any other.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{LONGEST_WORD, SEAT_COLORS, WIDTH, frame};
use crate::gameplay::versus::{Found, FoundMatches, Meet};
use crate::runtime::act::Act;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::settings::Settings;
use crate::sim::text::{say, verbatim};
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, Role, SheetSize, button, caption, column, row, text, theme, tile,
};

const SIZE: SheetSize = SheetSize { width: WIDTH, height: 420.0 };
const SMALL_ORB: f32 = 16.0;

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
        column().gap(6.0).with_all(found.all.iter().map(|found| offer(&kit, found)))
    };
    let call = |typed: String| {
        let meet = Meet::Join(typed.clone());
        Act::change(move |settings: &mut Settings| settings.join_address.clone_from(&typed)).and(meet)
    };
    let ask = Ask::text(say!("network-address-question"), &kit.settings.join_address, call);
    // The first match to be found takes the focus.
    let view = if found.all.is_empty() { "empty" } else { "list" };
    kit.sheet(say!("network-join-title"), SIZE, body, [button("address", say!("network-type-address"), ask)]).view(view)
}

fn offer(kit: &Kit, found: &Found) -> Element {
    let hindrance = match found.version {
        Ordering::Less => Some(say!("network-found-older")),
        Ordering::Greater => Some(say!("network-found-newer")),
        Ordering::Equal => (found.players >= found.seats).then(|| say!("network-found-full")),
    };
    let state = hindrance.clone().unwrap_or(say!("network-found-players", count = found.players, seats = found.seats));
    let seat = |(seat, color)| match seat < found.players {
        true => kit.orb(&kit.art.orbs, color, SMALL_ORB),
        false => row().width(px(SMALL_ORB)).height(px(SMALL_ORB)).rounded(SMALL_ORB / 2.0).edge(theme::INK_FAINT, 1.0),
    };
    let seats = row().gap(3.0).with_all(SEAT_COLORS.into_iter().take(found.seats).enumerate().map(seat));
    let words = column().grow().clipped().with(text(verbatim(&found.name).at_most(2 * LONGEST_WORD)).strong());
    let words = words.with(caption(&state)).with(caption(verbatim(found.addresses[0].ip())).color(theme::INK_FAINT));
    let (key, visit) = (format!("match/{}", found.id), Meet::Visit(found.clone()));
    let shown = tile().pad(10.0, 6.0).with(words).with(seats);
    shown.control(key, Role::Button, verbatim(&found.name), visit).value(state).enabled(hindrance.is_none())
}
