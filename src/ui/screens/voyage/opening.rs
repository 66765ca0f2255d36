//! A world's name and the keeper's greeting, low on its first level. Play does not wait for them.

use bevy::prelude::*;

use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Screen, ScreenAge};
use crate::runtime::sleep::Awake;
use crate::sim::campaign::Campaign;
use crate::sim::game::Session;
use crate::text::{Phrase, say};
use crate::ui::widgets::{Element, Kit, column, row, text, theme};
use crate::view::ease_out;

const SECONDS: f32 = 5.0;
/// In letters.
const LONGEST_GREETING: usize = 280;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, stay_awake.in_set(Frame::Follow).run_if(in_state(Screen::Playing)));
}

/// The world that this game opens, until its first shot.
fn opened_by(session: &Session, age: f32) -> Option<(Campaign<'_>, usize)> {
    let (campaign, index) = session.origin.in_campaign().filter(|_| age < SECONDS && session.card.shots == 0)?;
    let (world, level) = campaign.locate(index);
    (campaign != Campaign::Classic && level == 0 && !session.assists.undo).then_some((campaign, world))
}

fn opening_words((campaign, world): (Campaign, usize)) -> Option<Phrase> {
    let of_all = campaign.journey().itinerary.opening.as_deref().filter(|_| world == 0);
    let texts = of_all.into_iter().chain(campaign.world(world).opening.as_deref());
    Some(Phrase::joined(" ", texts.map(Phrase::authored)).at_most(LONGEST_GREETING)).filter(|words| !words.is_empty())
}

/// For a screen reader.
pub fn greeting(session: &Session) -> Option<Phrase> {
    opened_by(session, 0.0).and_then(opening_words)
}

fn stay_awake(session: If<Res<Session>>, age: Res<ScreenAge>, mut awake: ResMut<Awake>) {
    if opened_by(&session, age.0).is_some() {
        awake.keep();
    }
}

/// `field` is in interface units.
pub fn world_opening(kit: &Kit, session: &Session, field: Rect, age: f32) -> Option<Element> {
    let (campaign, world) = opened_by(session, age)?;
    let greeting = opening_words((campaign, world));
    let (alpha, is_small) = ((2.5 * age).min(2.5 * (SECONDS - age)).clamp(0.0, 1.0), field.height() < 430.0);
    let number = text(say!("map-world", number = world + 1).in_capitals()).size(12.0).strong();
    let name = text(campaign.world_name(world)).face(theme::Face::Display).size(if is_small { 20.0 } else { 34.0 });
    let name = name.color(theme::BRASS.with_alpha(alpha)).one_line();
    let band = column().centred().pad(4.0, 6.0).fill(theme::NIGHT.with_alpha(0.85 * alpha));
    let band = band.with(number.color(theme::INK_DIM.with_alpha(alpha))).with(name);
    let words = text(greeting.clone().unwrap_or_default()).strong().size(if is_small { 12.0 } else { 15.0 });
    let balloon =
        row().fill(theme::INK.with_alpha(alpha)).rounded(10.0).pad(9.0, 4.0).style(|node| node.flex_shrink = 1.0);
    let balloon = row().pad(8.0, 0.0).with(balloon.with(words.color(theme::NIGHT.with_alpha(alpha))));
    let rise = if kit.settings.reduced_motion { 0.0 } else { 16.0 * (1.0 - ease_out(1.5 * age)) };
    let low = |node: &mut Node| {
        (node.justify_content, node.padding.bottom) = (JustifyContent::End, px(0.16 * field.height()))
    };
    let balloon = balloon.style(|node| node.justify_content = JustifyContent::End);
    Some(column().at(field).gap(6.0).style(low).with(band.shifted(rise * Vec2::Y)).with_all(greeting.map(|_| balloon)))
}
