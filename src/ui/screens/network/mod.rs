//! The screens before a network match: the host's room, the list of matches, and a guest's room.

mod guest;
mod host;
mod join;

use bevy::prelude::*;

use crate::gameplay::versus::Member;
use crate::sim::level::OrbColor;
use crate::sim::rules::{Handicap, VersusMatch};
use crate::sim::text::{Phrase, say};
use crate::ui::widgets::{Element, Kit, caption, column, row, text, theme};

const WIDTH: f32 = 460.0;
const ORB: f32 = 30.0;

/// In letters: what the narrowest window has room for on one line.
const LONGEST_WORD: usize = 16;

const SEAT_COLORS: [OrbColor; VersusMatch::MOST_PLAYERS] =
    [OrbColor::Red, OrbColor::Blue, OrbColor::Green, OrbColor::Yellow];

pub fn plugin(app: &mut App) {
    app.add_plugins((host::plugin, join::plugin, guest::plugin));
}

fn frame() -> Element {
    column().fill(theme::NIGHT).edge(theme::EDGE, 1.0).rounded(10.0).pad(8.0, 6.0).gap(5.0)
}

/// A player's orb and name, over what they are and any `more` about them.
fn player(kit: &Kit, seat: usize, member: &Member, own_seat: usize, more: Option<Phrase>) -> Element {
    let role = match seat {
        _ if member.rival().is_some() => say!("network-role-computer"),
        _ if seat == own_seat => say!("network-role-you"),
        0 => say!("network-role-host"),
        _ => say!("network-role-guest"),
    };
    let about = caption(Phrase::dotted([role, more.unwrap_or_default()]));
    let words = column().grow().clipped().with(text(member.name().at_most(LONGEST_WORD)).strong()).with(about);
    row().gap(8.0).with(kit.orb(&kit.art.orbs, SEAT_COLORS[seat], ORB)).with(words)
}

fn handicap_name(handicap: Handicap) -> Phrase {
    match handicap {
        Handicap::MuchEasier => say!("network-handicap-much-easier"),
        Handicap::Easier => say!("network-handicap-easier"),
        Handicap::Even => say!("network-handicap-even"),
        Handicap::Harder => say!("network-handicap-harder"),
        Handicap::MuchHarder => say!("network-handicap-much-harder"),
    }
}
