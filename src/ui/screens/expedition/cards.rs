//! The cards that boards and charms are chosen from: abreast in a wide window, and one under another in a narrow one.

use bevy::prelude::*;

use super::board_picture::{TALLNESS, board_picture};
use super::supplies::prize;
use crate::runtime::act::Act;
use crate::sim::charms::Charm;
use crate::sim::expedition::{Choice, Offer, Prize};
use crate::sim::rules::BoardSnapshot;
use crate::text::Phrase;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, Kit, Role, button, caption, column, icon, row, space, text, tile};
use crate::view::{Emblem, ease_out};

// These are in interface units.
const GAP: f32 = 8.0;
const WIDEST: f32 = 300.0;
const NARROWEST: f32 = 150.0;
const UNDER_A_BOARD: f32 = 98.0;
const UNDER_A_CHARM: f32 = 150.0;
const DECLINE: f32 = 38.0 + GAP;

/// In seconds, from one card's coming to the next's.
const DEALING: f32 = 0.08;

/// A press before this was meant for what was there before.
pub const SETTLING: f32 = 0.3;
pub const DEALT: f32 = 0.8;

pub fn key_of(index: usize) -> String {
    format!("pick/{}", index + 1)
}

pub struct Cards<'a, 'w> {
    pub kit: &'a Kit<'w>,
    pub room: Vec2,
    /// In seconds.
    pub age: f32,
}

impl Cards<'_, '_> {
    pub fn describe(&self, choices: &[Choice], declining: Phrase, act: impl Fn(usize) -> Act) -> Element {
        let declines = choices.last() == Some(&Choice::Decline);
        let count = (choices.len() - usize::from(declines)).max(1) as f32;
        let room = self.room - Vec2::Y * if declines { DECLINE } else { 0.0 };
        let share = (room + GAP) / count - GAP;
        let is_abreast = share.x >= NARROWEST && room.x > 0.9 * room.y;
        let size = if is_abreast { room.with_x(share.x.min(WIDEST)) } else { share.with_x(room.x) };
        let cards = choices.iter().enumerate().filter_map(|(index, &choice)| {
            let card = match choice {
                Choice::Board(offer) => self.board(offer, size, is_abreast),
                Choice::Take(charm) | Choice::Replace { held: charm, .. } => self.charm(charm, size, is_abreast),
                Choice::Decline => return None,
            };
            let card = card.scaled(0.85 + 0.15 * ease_out(4.0 * (self.age - DEALING * index as f32)));
            Some(card.control(key_of(index), Role::Button, choice.text(), act(index)))
        });
        let cards = match is_abreast {
            true => row().centred().style(|node| node.align_items = AlignItems::Stretch),
            false => column(),
        }
        .gap(GAP)
        .with_all(cards);
        let last = choices.len() - 1;
        let decline = declines.then(|| row().centred().with(button(key_of(last), declining, act(last))));
        column().gap(GAP).with(cards).with_all(decline)
    }

    fn board(&self, offer: &Offer, size: Vec2, is_abreast: bool) -> Element {
        let ceiling = offer.ceiling().map(|words| caption(words).size(12.0).color(theme::WARNING).one_line());
        let under = UNDER_A_BOARD + if ceiling.is_some() { 16.0 } else { 0.0 };
        let width = match is_abreast {
            true => (size.x - 16.0).min((size.y - under) / TALLNESS),
            false => (0.5 * size.x).min((size.y - 14.0) / TALLNESS),
        };
        let picture = board_picture(self.kit, &BoardSnapshot::start(&offer.stages[0], 0), width.max(60.0).floor());
        let (is_small, color) =
            (width < 110.0, [theme::SILVER, theme::BRASS, theme::WARNING][usize::from(offer.difficulty)]);
        let name = text(offer.name().at_most(32)).face(Face::Display).size(if is_small { 14.0 } else { 17.0 });
        let stars = offer.stages[0].orbs.iter().filter(|orb| orb.piece.is_star()).count();
        let hardness = (row().gap(4.0))
            .with(text(offer.difficulty_word()).strong().size(13.0).color(color).one_line())
            .with(space())
            .with(icon(&self.kit.ui.star, 14.0))
            .with(caption(stars).one_line());
        let words = column()
            .gap(2.0)
            .with(name.color(theme::BRASS))
            .with(hardness)
            .with_all(ceiling)
            .with(reward(self.kit, offer, is_small));
        frame(size, is_abreast).with(row().centred().with(picture)).with(if is_abreast {
            words.width(px(size.x - 16.0))
        } else {
            words.grow()
        })
    }

    fn charm(&self, charm: &Charm, size: Vec2, is_abreast: bool) -> Element {
        let side = match is_abreast {
            true => (0.6 * size.x).min(size.y - UNDER_A_CHARM).clamp(44.0, 128.0),
            false => (size.y - 16.0).clamp(40.0, 84.0).min(0.22 * size.x),
        };
        let glow = icon(&self.kit.ui.glow, side).overlay().color(theme::BRASS.with_alpha(0.25)).scaled(1.6);
        let picture = column().with(glow).with(self.kit.charm(charm, side.floor(), Color::WHITE));
        let name = text(charm.shown_name().at_most(40)).face(Face::Display).color(theme::BRASS);
        let about = text(charm.explanation()).size(if size.x < 200.0 || side < 60.0 { 13.0 } else { 15.0 });
        match is_abreast {
            true => (frame(size, true).pad(10.0, 14.0).gap(8.0))
                .with(row().centred().with(picture))
                .with(name.size(if size.x < 200.0 { 16.0 } else { 20.0 }).centred())
                .with(about.centred()),
            false => frame(size, false).with(picture).with(column().grow().with(name.size(16.0)).with(about)),
        }
    }
}

fn frame(size: Vec2, is_abreast: bool) -> Element {
    let frame = tile().rounded(12.0).pad(6.0, 5.0);
    match is_abreast {
        true => frame
            .width(px(size.x))
            .gap(4.0)
            .style(|node| (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch)),
        false => frame,
    }
}

/// "+6 shots", and the prize, each with its picture.
pub fn reward(kit: &Kit, offer: &Offer, is_small: bool) -> Element {
    let (side, size) = if is_small { (18.0, 13.0) } else { (24.0, 15.0) };
    let part =
        |picture: Element, words: Phrase| row().gap(3.0).with(picture).with(text(words).strong().size(size).one_line());
    let prize = offer.prize.map(|own| {
        let words = if let Prize::Orb(piece) = own { piece.word().titled() } else { own.text() };
        part(prize(kit, Some(own), side), words)
    });
    let shots = part(kit.emblem(Emblem::Shots, side), offer.refund());
    row().wrap().style(|node| node.column_gap = px(10)).with(shots).with_all(prize).read_as(offer.reward())
}
