//! The screens before a network match: the host's room, the list of matches, and a guest's room.

mod guest;
mod host;
mod join;

use bevy::prelude::*;

use crate::network::Member;
use crate::network::Room;
use crate::runtime::frame::Frame;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, Kit, caption, column, row, text, theme};
use crate::ui::widgets::{ReadPage, has_reader};
use crate::view::Mood;

const WIDTH: f32 = 460.0;
const PORTRAIT: f32 = 38.0;
const RING: f32 = 2.0;

/// A name has at least this much of a row, before the buttons beside it go to the next.
const NAME_ROOM: f32 = 130.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((host::plugin, join::plugin, guest::plugin));
    app.add_systems(Update, read_changes.in_set(Frame::Layout).run_if(has_reader));
}

/// A room is read out as it opens, and again whenever someone comes, goes or is turned away.
fn read_changes(
    room: Option<Res<Room>>,
    mut read: MessageWriter<ReadPage>,
    mut told: Local<Option<(usize, bool, bool)>>,
) {
    let state = room.map(|room| (room.view.members.len(), room.view.other_version, room.view.turned_away.is_some()));
    read.write_batch((std::mem::replace(&mut *told, state) != state && state.is_some()).then_some(ReadPage));
}

fn frame() -> Element {
    column().fill(theme::NIGHT).edge(theme::EDGE, 1.0).rounded(10.0).pad(8.0, 6.0).gap(5.0)
}

/// A player's face and name, over what they are and any `more` about them.
fn player(kit: &Kit, seat: usize, member: &Member, own_seat: usize, more: Option<Phrase>) -> Element {
    let role = match seat {
        _ if member.rival().is_some() => say!("network-role-computer"),
        _ if seat == own_seat => say!("network-role-you"),
        0 => say!("network-role-host"),
        _ => say!("network-role-guest"),
    };
    let about = caption(Phrase::dotted([role, more.unwrap_or_default()]));
    let words = column().grow().clipped().with(text(member.name(seat)).strong()).with(about);
    let side = PORTRAIT - 2.0 * RING;
    let face = member.rival().map_or_else(|| kit.keeper(Mood::Calm.pose(), side), |it| kit.face(it, Mood::Calm, side));
    seat_row(portrait(theme::player_color(seat)).fill(theme::BUTTON).with(face), words)
}

fn portrait(ring: Color) -> Element {
    column().width(px(PORTRAIT)).height(px(PORTRAIT)).edge(ring, RING).rounded(8.0)
}

/// Buttons may be added to it.
fn seat_row(portrait: Element, words: Element) -> Element {
    let who = row().gap(8.0).grow().style(|node| node.flex_basis = px(NAME_ROOM));
    row().gap(5.0).wrap().with(who.with(portrait).with(words))
}
