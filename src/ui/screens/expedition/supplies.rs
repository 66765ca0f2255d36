//! What a run carries: its shots, its charms and its satchel.

use std::sync::Arc;

use bevy::prelude::*;

use crate::sim::charms::Charm;
use crate::sim::expedition::{Prize, Run, atlas};
use crate::sim::level::{CHARM_SLOTS, MOST_IN_SATCHEL};
use crate::text::{Phrase, say};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, Kit, Landmark, caption, column, row, text};
use crate::view::{Emblem, ease_out};

pub const SLOTS: [Landmark; CHARM_SLOTS] =
    [Landmark("slot/1"), Landmark("slot/2"), Landmark("slot/3"), Landmark("slot/4"), Landmark("slot/5")];

fn empty_slot(side: f32) -> Element {
    let ring = column().width(px(0.7 * side)).height(px(0.7 * side)).rounded(side).edge(theme::EDGE, 1.5);
    column().width(px(side)).height(px(side)).centred().with(ring)
}

pub fn shots(kit: &Kit, count: u32, side: f32) -> Element {
    let number = text(count).face(Face::Display).size((0.35 * side).round() * 2.0).one_line();
    let most = caption(say!("run-most-shots", count = atlas().most_shots)).one_line();
    row()
        .gap(4.0)
        .with(kit.emblem(Emblem::Shots, side))
        .with(number)
        .with(most)
        .read_as(say!("run-shots-left", count = count))
}

/// `arriving` is the slot whose charm is still on its way there.
pub fn slots(kit: &Kit, charms: &[Arc<Charm>], side: f32, arriving: Option<usize>) -> Element {
    let slots = SLOTS.into_iter().enumerate().map(|(slot, landmark)| {
        let charm = charms.get(slot).filter(|_| arriving != Some(slot));
        charm.map_or_else(|| empty_slot(side), |charm| kit.charm(charm, side, Color::WHITE)).landmark(landmark)
    });
    row().gap(2.0).with_all(slots)
}

pub fn satchel(kit: &Kit, run: &Run, side: f32) -> Element {
    let slots = (0..MOST_IN_SATCHEL).map(|slot| match run.satchel.get(slot) {
        Some(&piece) => kit.piece(piece, 0.7 * side),
        None => empty_slot(0.7 * side),
    });
    let orbs = Phrase::joined(", ", run.satchel.iter().map(|piece| piece.word()));
    let words = if orbs.is_empty() { orbs } else { say!("run-satchel-holds", orbs = orbs) };
    row().gap(2.0).with(kit.emblem(Emblem::Satchel, 0.9 * side)).with_all(slots).read_as(words)
}

/// Without a prize, a board gives more shots.
pub fn prize(kit: &Kit, prize: Option<Prize>, side: f32) -> Element {
    match prize {
        Some(Prize::Charm) => kit.emblem(Emblem::Charm, side),
        Some(Prize::Orb(piece)) => kit.piece(piece, side),
        None => kit.emblem(Emblem::Shots, side),
    }
}

/// Rays behind something that is won. `age` is in seconds, and they slow to a stop.
pub fn glory(kit: &Kit, side: f32, age: f32, alpha: f32) -> Element {
    let rays = kit.emblem(Emblem::Rays, side).overlay().color(theme::BRASS.with_alpha(alpha));
    column()
        .width(px(side))
        .height(px(side))
        .centred()
        .with(rays.scaled(1.0 + ease_out(2.0 * age)).turned(ease_out(age / 1.2)))
}
