//! A win: its moons, its score and feats, and the ways on.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{REVEAL_SECONDS, leave};
use crate::gameplay::actions::GameAction;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::Campaign;
use crate::sim::game::Game;
use crate::sim::game_mode::{Home, Sequel};
use crate::text::{Phrase, clock, say, verbatim};
use crate::ui::screens::daily;
use crate::ui::screens::game_menu::{map_button, replay_button, scores_button};
use crate::ui::screens::honours::{new_medals, remark};
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, button, caption, column, heading, icon, row, text};
use crate::view::{UiArt, ease_out};

const MOON_SECONDS: f32 = 0.28;

pub fn summary(hud: &HudKit, game: &Game, age: f32) -> Element {
    let (session, card, ui) = (&game.session, &game.session.card, &hud.kit.ui);
    let (shots, is_short) = (game.board().tally.shots, hud.kit.layout.units().y < 520.0);
    let verdict = match session.origin.in_campaign() {
        Some((Campaign::Classic, _)) if session.origin.next().is_none() => say!("win-last-level"),
        _ if !session.level.queue.is_empty() => say!("win-solved"),
        _ => say!("win-cleared"),
    };
    let feats = card.feats.iter().map(|(&feat, &count)| {
        let picture = icon(&ui.feat(feat), if is_short { 20.0 } else { 28.0 });
        let count = (count > 1).then(|| caption(say!("win-count", count = count)).color(theme::INK).one_line());
        row().gap(3.0).with(picture).with(caption(feat.name()).one_line()).with_all(count.map(Element::strong))
    });
    let feats = row().wrap().centred().style(|node| node.column_gap = px(10)).with_all(feats);
    let score = (card.score as f64 * f64::from(ease_out(age / (REVEAL_SECONDS - 0.2)))).round() as u64;
    let unaided = Some(shots).filter(|_| !session.assists.any());
    let opened = hud.current.ending().and_then(|ending| ending.honours.world).zip(session.origin.in_campaign());
    let opened = opened.filter(|(world, (campaign, _))| *world < campaign.worlds().len());
    let opened = opened.map(|(world, (campaign, _))| say!("campaign-world-opened", name = campaign.world_name(world)));
    let played = Phrase::dotted([
        say!("count-shots", count = shots),
        say!("win-par", par = session.level.par()),
        verbatim(clock(session.play_time)),
    ]);
    column()
        .gap(if is_short { 2.0 } else { 5.0 })
        .with(heading(verdict).size(if is_short { 21.0 } else { 28.0 }).centred())
        .with_all((!is_short).then(|| caption(session.title().at_most(60)).centred()))
        .with(award(ui, session.level.moons(shots), age, if is_short { 0.55 } else { 1.0 }))
        .with(caption(played).color(theme::INK).centred())
        .with_all(session.origin.record().map(|record| crown(ui, unaided, record, age, is_short)))
        .with(text(score).read_as(card.score).face(Face::Display).size(if is_short { 24.0 } else { 38.0 }).centred())
        .with(feats)
        .with_all(remark(hud, game).into_iter().chain(daily::streak(hud, game)).map(Element::centred))
        .with_all(opened.map(|words| text(words).strong().color(theme::BRASS).centred()))
        .with_all(new_medals(hud))
}

/// It comes after the moons, and only to a win with no help.
fn crown(art: &UiArt, unaided: Option<u32>, record: u32, age: f32, is_short: bool) -> Element {
    let shots = unaided.unwrap_or(u32::MAX);
    let picture = icon(&art.crown, if is_short || shots > record { 22.0 } else { 36.0 });
    let words = match shots.cmp(&record) {
        Ordering::Less => say!("crown-beaten", count = record),
        Ordering::Equal => say!("crown-matched"),
        Ordering::Greater => {
            let picture = picture.color(Color::WHITE.with_alpha(0.3));
            return row().gap(6.0).centred().with(picture).with(caption(say!("crown-in", count = record)));
        }
    };
    let come = ease_out(age / MOON_SECONDS - 3.2);
    let picture = picture.color(Color::WHITE.with_alpha(come)).scaled(2.0 - come);
    row().gap(8.0).centred().with(picture).with(text(words).strong().size(14.5).color(theme::BRASS.with_alpha(come)))
}

fn award(art: &UiArt, earned: u8, age: f32, scale: f32) -> Element {
    row().centred().gap(6.0).read_as(say!("count-moons", count = earned, all = 3)).with_all((0..3).map(|moon| {
        let side = scale * if moon == 1 { 72.0 } else { 56.0 };
        let progress = if moon < earned { (age / MOON_SECONDS - f32::from(moon) - 0.3).clamp(0.0, 1.0) } else { 0.0 };
        let glow = icon(&art.glow, side).overlay().color(theme::SILVER.with_alpha(0.35 * progress)).scaled(1.9);
        let lit = icon(&art.moon, side)
            .overlay()
            .color(Color::WHITE.with_alpha(ease_out(progress)))
            .scaled(1.9 - 0.9 * ease_out(progress));
        column().with(glow).with(icon(&art.moon_empty, side)).with(lit)
    }))
}

pub fn ways_on(hud: &HudKit, game: &Game) -> Element {
    let (session, again) = (&game.session, button("restart", say!("win-play-again"), GameAction::Restart));
    let mode = session.origin.mode();
    if mode.home == Home::Editor {
        return column().gap(6.0).with(leave(game)).with(again);
    }
    let mut daily = daily::ways_on(hud, game);
    let first = match mode.sequel {
        Sequel::Nothing => None,
        Sequel::DailyResult => daily.pop(),
        Sequel::NextOnRoute if mode.home == Home::StarChart && session.origin.on_route().is_some() => {
            let words = if session.origin.next().is_some() { say!("win-next-level") } else { say!("ending-go-on") };
            Some(button("next", words, Navigate::Go(Screen::Passage)))
        }
        Sequel::NextOnRoute | Sequel::NextInPack => {
            session.origin.next().map(|_| button("next", say!("win-next-level"), GameAction::Advance))
        }
    };
    let abreast = |buttons: Vec<Element>| {
        row()
            .gap(5.0)
            .with_all(buttons.into_iter().map(|it| it.grow().pad(2.0, 3.0).style(|node| node.flex_basis = Val::Auto)))
    };
    let others = [map_button(session), replay_button(session), scores_button(hud, session), Some(leave(game))];
    column()
        .gap(5.0)
        .with_all(daily)
        .with(abreast(first.into_iter().chain([again]).collect()))
        .with(abreast(others.into_iter().flatten().collect()))
}
