//! The host's room: where to call, who has come, and the start.

use std::net::{IpAddr, SocketAddr};

use bevy::prelude::*;

use super::{LineUp, WIDTH, frame, own_character, player, portrait, seat_row, title};
use crate::network::{Admission, Meet, Request, Room, RoomView, USUAL_PORT};
use crate::runtime::act::Act;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::rules::Handicap;
use crate::text::{say, verbatim};
use crate::ui::screens::versus::terms;
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, PageSize, button, caption, column, cycle, row, stepper, text, theme,
};

const SIZE: PageSize = PageSize { width: WIDTH, height: 670.0 };

const MOST_ADDRESSES: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Host, describe).on_back(Screen::Host, Navigate::Back);
}

fn ask(request: Request) -> Act {
    Act::change(move |room: &mut Room| room.ask(request))
}

fn describe(kit: Kit, line_up: Res<LineUp>, room: Option<Res<Room>>) -> Element {
    let Some(Room { view, meet: Meet::Host { players, admission, .. }, .. }) = room.as_deref() else { return column() };
    let warning = view.other_version.then(|| say!("network-caller-other-version"));
    let body = column()
        .gap(6.0)
        .with(addresses(view, *players, *admission))
        .with(who_can_join(view, *admission))
        .with_all(warning.map(|warning| caption(warning).color(theme::WARNING).centred()))
        .with(terms::switches(line_up.terms, view.members.len()))
        .with_all(
            (0..view.members.len())
                .map(|seat| taken_seat(&kit, view, seat, own_character(&kit, view, &line_up).filter(|_| seat == 0))),
        )
        .with_all((view.members.len()..view.seats).map(|seat| open_seat(seat == view.members.len())));
    let start = button("start", say!("network-start"), ask(Request::Start));
    kit.page(
        title(say!("network-host-title"), view),
        SIZE,
        body,
        [start.enabled(view.has_guest()).starts_focused(true)],
    )
}

/// As a guest would type it.
fn short(address: &SocketAddr) -> String {
    if address.port() == USUAL_PORT { address.ip().to_string() } else { address.to_string() }
}

fn addresses(view: &RoomView, players: Option<usize>, admission: Admission) -> Element {
    // Link-local addresses come last, and are of use only where there is no other.
    let is_local = |address: &SocketAddr| matches!(address.ip(), IpAddr::V6(ip) if ip.is_unicast_link_local());
    let useful = view.addresses.iter().filter(|address| !is_local(address) || is_local(&view.addresses[0]));
    let shown = useful.take(MOST_ADDRESSES).map(|address| match address {
        SocketAddr::V4(_) => text(verbatim(short(address))).strong().size(19.0).color(theme::BRASS),
        SocketAddr::V6(_) => caption(verbatim(short(address))).size(11.5),
    });
    let port = view.addresses.first().map_or(USUAL_PORT, SocketAddr::port).to_string();
    let change = button(
        "port",
        say!("network-port"),
        Ask::text(say!("network-port-question"), &port, move |address| Meet::Host { address, players, admission }),
    );
    // Another port is another room.
    let change = change.enabled(view.members.len() < 2);
    let list = column().style(|node| node.flex_grow = 1.0).with_all(shown);
    let firewall = (view.members.len() < 2).then(|| caption(say!("network-firewall", port = port)));
    frame()
        .with(caption(say!("network-host-about")))
        .with(row().gap(6.0).wrap().with(list).with(change))
        .with_all(firewall)
}

fn who_can_join(view: &RoomView, admission: Admission) -> Element {
    let (choice, warning) = match admission {
        Admission::Local => (
            say!("network-admit-local"),
            view.turned_away.map(|ip| say!("network-caller-is-outside", address = ip.to_string())),
        ),
        Admission::Anyone => (say!("network-admit-anyone"), Some(say!("network-admit-anyone-about"))),
    };
    let step = |way| Act::change(move |room: &mut Room| room.admit(cycle(&Admission::ALL, admission, way)));
    column()
        .gap(6.0)
        .with(stepper("admission", say!("network-admit"), choice, step))
        .with_all(warning.map(|warning| caption(warning).color(theme::WARNING).centred()))
}

fn taken_seat(kit: &Kit, view: &RoomView, seat: usize, character: Option<Element>) -> Element {
    let member = &view.members[seat];
    let (token, key) = (member.token, |what: &str| format!("{what}/{:x}", member.token.0));
    let change = member.rival().map(|_| button(key("rival"), say!("network-change"), ask(Request::ChangeRival(token))));
    let remove = (seat > 0).then(|| button(key("remove"), say!("network-remove"), ask(Request::Remove(token))));
    let buttons = change.into_iter().chain(remove).map(|button| button.value(member.name(seat)));
    let step = |way| ask(Request::SetHandicap(token, cycle(&Handicap::ALL, member.handicap, way)));
    let handicap = stepper(&key("handicap"), say!("network-handicap"), member.handicap.word(), step)
        .called(say!("joining-handicap-of", number = seat + 1));
    frame()
        .with(player(kit, view, seat, None).with(row().gap(5.0).with_all(buttons)))
        .with_all(character)
        .with(handicap)
}

fn open_seat(is_next: bool) -> Element {
    let words = column().grow().with(text(say!("network-open-seat")).color(theme::INK_FAINT));
    let add = is_next.then(|| button("add-computer", say!("network-add-computer"), ask(Request::AddComputer)));
    frame().with(seat_row(portrait(theme::EDGE), words).with_all(add))
}
