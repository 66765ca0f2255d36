//! A win: its stars, how its total is made up, and the ways on.

use bevy::prelude::*;

use super::{REVEAL_SECONDS, leave};
use crate::gameplay::actions::GameAction;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::Campaign;
use crate::sim::game::Game;
use crate::sim::game_mode::{Home, Sequel};
use crate::text::{Phrase, clock, say, verbatim};
use crate::ui::screens::daily::CopyResult;
use crate::ui::screens::game_menu::{map_button, replay_button, scores_button};
use crate::ui::screens::honours::{new_medals, remark};
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, button, caption, column, heading, icon, row, space, text};
use crate::view::{UiArt, ease_out};

const STAR_SECONDS: f32 = 0.28;

pub fn summary(hud: &HudKit, game: &Game, age: f32) -> Element {
    let (session, card, ui) = (&game.session, &game.session.card, &hud.kit.ui);
    let (shots, is_short) = (game.board().tally.shots, hud.kit.layout.units().y < 520.0);
    let verdict = match session.origin.in_campaign() {
        Some((Campaign::Classic, _)) if session.origin.next().is_none() => say!("win-last-level"),
        _ if !session.level.queue.is_empty() => say!("win-solved"),
        _ => say!("win-cleared"),
    };
    let line = |name: Element, points: u64| {
        row().gap(6.0).with(name).with(space()).with(text(points).size(14.5).strong().one_line())
    };
    let feats = card.feats.iter().map(|(&feat, &count)| {
        let times = (count > 1).then(|| caption(say!("win-times", count = count)).size(11.5).one_line());
        row().with(icon(&ui.feat(feat), 20.0)).with_all(times)
    });
    let medals = line(row().gap(4.0).with(caption(say!("win-medals"))).with_all(feats), card.medal_points);
    let (score, unused) = match card.allowance.filter(|_| card.is_past_allowance()) {
        Some(allowance) => (say!("win-score-in-allowance", count = allowance), 0),
        None => (say!("hud-score"), card.unused_shots()),
    };
    let cashed = say!("win-unused-shots", count = unused, points = card.shot_worth);
    let sums = column()
        .gap(2.0)
        .with(line(caption(score), card.points))
        .with_all((card.medal_points > 0).then_some(medals))
        .with_all((unused > 0).then(|| line(caption(cashed), u64::from(unused) * card.shot_worth)));
    let total = (card.total() as f64 * f64::from(ease_out(age / (REVEAL_SECONDS - 0.2)))).round() as u64;
    let played = Phrase::dotted([
        say!("count-shots", count = shots),
        say!("win-par", par = session.level.par()),
        verbatim(clock(session.play_time)),
    ]);
    column()
        .gap(if is_short { 2.0 } else { 5.0 })
        .with(heading(verdict).size(if is_short { 21.0 } else { 28.0 }).centred())
        .with_all((!is_short).then(|| caption(session.title().at_most(60)).centred()))
        .with(award(ui, session.level.stars(shots), age, if is_short { 0.55 } else { 1.0 }))
        .with(caption(played).color(theme::INK).centred())
        .with(sums.fill(theme::NIGHT).rounded(8.0).pad(10.0, 5.0))
        .with(text(total).read_as(card.total()).face(Face::Display).size(if is_short { 24.0 } else { 34.0 }).centred())
        .with_all(remark(hud, game).map(Element::centred))
        .with_all(new_medals(hud))
}

fn award(art: &UiArt, earned: u8, age: f32, scale: f32) -> Element {
    row().centred().gap(6.0).read_as(say!("speech-stars", count = earned)).with_all((0..3).map(|star| {
        let side = scale * if star == 1 { 72.0 } else { 56.0 };
        let progress = if star < earned { (age / STAR_SECONDS - f32::from(star) - 0.3).clamp(0.0, 1.0) } else { 0.0 };
        let glow = icon(&art.glow, side).overlay().color(theme::BRASS.with_alpha(0.45 * progress)).scaled(1.9);
        let gold = icon(&art.star, side)
            .overlay()
            .color(Color::WHITE.with_alpha(ease_out(progress)))
            .scaled(1.9 - 0.9 * ease_out(progress));
        column().with(glow).with(icon(&art.star_empty, side)).with(gold)
    }))
}

pub fn ways_on(hud: &HudKit, game: &Game) -> Element {
    let (session, again) = (&game.session, button("restart", say!("win-play-again"), GameAction::Restart));
    let mode = session.origin.mode();
    if mode.home == Home::Editor {
        return column().gap(6.0).with(leave(game)).with(again);
    }
    let first = match mode.sequel {
        Sequel::Nothing => None,
        Sequel::DailyResult => session.origin.date().map(|date| button("copy", say!("daily-copy"), CopyResult(date))),
        Sequel::NextOnRoute | Sequel::NextInPack if session.origin.next().is_some() => {
            Some(button("next", say!("win-next-level"), GameAction::Advance))
        }
        Sequel::NextOnRoute | Sequel::NextInPack => (mode.home == Home::StarChart)
            .then(|| button("next", say!("win-journeys-end"), Navigate::Open(Screen::JourneysEnd))),
    };
    let abreast = |buttons: Vec<Element>| {
        row()
            .gap(5.0)
            .with_all(buttons.into_iter().map(|it| it.grow().pad(2.0, 3.0).style(|node| node.flex_basis = Val::Auto)))
    };
    let others = [map_button(session), replay_button(session), scores_button(hud, session), Some(leave(game))];
    column()
        .gap(5.0)
        .with(abreast(first.into_iter().chain([again]).collect()))
        .with(abreast(others.into_iter().flatten().collect()))
}
