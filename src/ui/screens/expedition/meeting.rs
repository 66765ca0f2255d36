//! A rival, before the fight: what they say, what they will do, and their stages.

use bevy::prelude::*;

use super::board_picture::{TALLNESS, board_picture};
use super::cards::{key_of, reward};
use crate::runtime::act::Act;
use crate::sim::expedition::{Offer, lines_of};
use crate::sim::level::Trick;
use crate::sim::rules::BoardSnapshot;
use crate::sim::seats::Rival;
use crate::text::{Phrase, say};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, Kit, button, caption, column, icon, panel, row, text};
use crate::view::{Mood, ease_out};

/// In seconds: a rival looks calm until then.
const GRIN: f32 = 0.55;

/// A face, and its words in a balloon.
pub fn speaking(kit: &Kit, rival: Rival, mood: Mood, words: Phrase, side: f32) -> Element {
    let balloon = text(words).strong().size(if side > 90.0 { 18.0 } else { 14.0 }).color(theme::NIGHT);
    let balloon =
        row().fill(theme::INK).rounded(12.0).pad(10.0, 5.0).style(|node| node.flex_shrink = 1.0).with(balloon);
    row().gap(8.0).with(kit.face(rival, mood, side)).with(balloon)
}

pub fn meeting(kit: &Kit, offer: &Offer, trick: Trick, room: Vec2, age: f32, act: Act) -> Element {
    let (rival, count, room) = (Rival::of(trick), offer.stages.len() as f32, room.with_x(room.x.min(760.0)));
    let side = (0.3 * room.y).min(0.25 * room.x).clamp(48.0, 170.0).floor();
    let greeting = lines_of(rival).greets;
    let entrance =
        speaking(kit, rival, if age < GRIN { Mood::Calm } else { Mood::Sly }, greeting, side).first_child(|face| {
            let glow = icon(&kit.ui.glow, side).overlay().color(theme::WARNING.with_alpha(0.35)).scaled(1.7);
            column().with(glow).with(face.scaled(1.0 + 1.2 * (1.0 - ease_out(age / GRIN))))
        });
    let is_small = room.y < 330.0 || room.x < 480.0;
    let spare = room.y - side - if is_small { 160.0 } else { 150.0 };
    let width = ((room.x - 30.0) / count - 8.0).min(spare / TALLNESS).floor();
    let stages = offer.stages.iter().filter(|_| width >= 56.0).map(|stage| {
        let name = caption(Phrase::BuiltIn(stage.name.clone())).size(12.0).one_line();
        column()
            .width(px(width))
            .with(board_picture(kit, &BoardSnapshot::start(stage, 0), width))
            .with_all((width > 130.0).then(|| row().centred().with(name)))
    });
    let face =
        button(key_of(0), say!("choose-face", name = rival.name()), act).value(offer.about()).starts_focused(true);
    let face = face.first_child(|words| words.face(Face::Display).size(18.0)).edge(theme::WARNING, 2.0).pad(24.0, 3.0);
    let content = (panel().width(px(room.x)).edge(theme::WARNING.with_alpha(0.6), 1.5).pad(10.0, 8.0).gap(6.0))
        .with(entrance.centred())
        .with(text(trick.explanation()).size(if is_small { 13.0 } else { 16.0 }).centred())
        .with(row().gap(8.0).centred().style(|node| node.align_items = AlignItems::Start).with_all(stages))
        .with(row().wrap().centred().gap(8.0).with(reward(kit, offer, is_small)).with(face));
    row().centred().with(content)
}
