//! The screens before a network match: the host's room, the list of matches, and a guest's room.

mod guest;
mod host;
mod join;

use bevy::prelude::*;

use super::characters;
use super::versus::LineUp;
use super::versus::terms::character_choice;
use crate::network::{Meet, Request, Room, RoomView};
use crate::runtime::frame::Frame;
use crate::sim::terms::Terms;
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
    app.add_systems(Update, pass_on_choices.in_set(Frame::Follow));
    app.add_systems(Update, read_changes.in_set(Frame::Layout).run_if(has_reader));
}

/// They are the same that a match at this machine would have.
fn pass_on_choices(room: If<Res<Room>>, line_up: Res<LineUp>) {
    if room.view.character != Some(line_up.own_character()) {
        room.ask(Request::Play(line_up.own_character()));
    }
    if matches!(room.meet, Meet::Host { .. }) && room.view.terms != line_up.terms {
        room.ask(Request::SetTerms(line_up.terms));
    }
}

fn title(kind: Phrase, view: &RoomView) -> Phrase {
    Phrase::dotted([kind].into_iter().chain(view.number().map(room_name)))
}

fn room_name(number: impl ToString) -> Phrase {
    say!("network-room", number = number.to_string())
}

fn own_character(kit: &Kit, view: &RoomView, line_up: &LineUp) -> Option<Element> {
    let character = Some(line_up.own_character()).filter(|_| view.terms.characters)?;
    Some(
        column()
            .gap(4.0)
            .with(character_choice(0, say!("character-yours"), character))
            .with(characters::entry(kit, character, 30.0)),
    )
}

/// A room is read out as it opens, and again whenever someone comes, goes or is turned away, or the host changes a guest's terms.
fn read_changes(
    room: Option<Res<Room>>,
    mut read: MessageWriter<ReadPage>,
    mut told: Local<Option<(usize, bool, bool, Option<Terms>)>>,
) {
    let state = room.as_ref().map(|room| &room.view).map(|view| {
        (view.members.len(), view.other_version, view.turned_away.is_some(), (view.own_seat > 0).then_some(view.terms))
    });
    read.write_batch((std::mem::replace(&mut *told, state) != state && state.is_some()).then_some(ReadPage));
}

fn frame() -> Element {
    column().fill(theme::NIGHT).edge(theme::EDGE, 1.0).rounded(10.0).pad(8.0, 6.0).gap(5.0)
}

/// A player's face and name, over what they are and any `more` about them.
fn player(kit: &Kit, view: &RoomView, seat: usize, more: Option<Phrase>) -> Element {
    let (member, own_seat, player) = (&view.members[seat], view.own_seat, view.players().swap_remove(seat));
    let role = match seat {
        _ if member.rival().is_some() => say!("network-role-computer"),
        _ if seat == own_seat => say!("network-role-you"),
        0 => say!("network-role-host"),
        _ => say!("network-role-guest"),
    };
    let about = caption(Phrase::dotted([
        role,
        player.character.map(characters::in_brief).unwrap_or_default(),
        more.unwrap_or_default(),
    ]));
    let words = column()
        .grow()
        .clipped()
        .with(row().gap(5.0).with_all(player.team.map(characters::team_mark)).with(text(member.name(seat)).strong()))
        .with(about);
    let side = PORTRAIT - 2.0 * RING;
    let face = player.face().map_or_else(|| kit.keeper(Mood::Calm.pose(), side), |it| kit.face(it, Mood::Calm, side));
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
