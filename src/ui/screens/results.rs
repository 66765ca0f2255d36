//! The end of a game: stars, figures, and the way on.

use bevy::prelude::*;

use super::hud::{Extra, HudKit};
use crate::gameplay::actions::GameAction;
use crate::gameplay::versus::Opponent;
use crate::input::Pressed;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::layout::Hud;
use crate::runtime::navigation::{Navigate, Screen, ScreenAge};
use crate::runtime::settings::Action;
use crate::runtime::sleep::Awake;
use crate::sim::game::{Game, Origin};
use crate::sim::rules::{Loss, Side, Status, VersusMatch};
use crate::sim::text::{clock, excerpt, grouped};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{AddPage, Element, button, caption, card, column, heading, icon, panel, row, text};
use crate::view::{UiArt, ease_out};

/// The stars come one after another, and the score counts up meanwhile.
const STAR_SECONDS: f32 = 0.28;
const REVEAL_SECONDS: f32 = 1.2;

const CARD_WIDTH: f32 = 340.0;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Results, describe)
        .on_back(Screen::Results, GameAction::Leave)
        .add_systems(PreUpdate, undo.in_set(Frame::Respond).run_if(in_state(Screen::Results)))
        .add_systems(Update, reveal.in_set(Frame::Follow).run_if(in_state(Screen::Results)));
}

fn undo(pressed: Res<Pressed>, mut actions: MessageWriter<GameAction>) {
    actions.write_batch(pressed.has(Action::Undo).then_some(GameAction::Undo));
}

fn reveal(age: Res<ScreenAge>, mut awake: ResMut<Awake>) {
    if age.0 < REVEAL_SECONDS {
        awake.keep();
    }
}

fn describe(hud: HudKit, age: Res<ScreenAge>) -> Element {
    let (Some(game), kit) = (hud.current.get(), &hud.kit) else { return column() };
    let age = if kit.settings.reduced_motion { REVEAL_SECONDS } else { age.0 };
    let body = match &game.snapshot.versus {
        Some(versus) => match_summary(&hud, &game, versus),
        None => solo_summary(&hud, &game, age),
    };
    let content = panel().gap(10.0).edge(theme::BRASS, 1.5).with(kit.scrollable(body)).with(ways_on(&hud, &game));
    let layout = &kit.layout;
    let over_the_field = match layout.hud {
        Hud::Side(panel) if layout.stages.len() == 1 => px(layout.in_units(panel).min.x.max(CARD_WIDTH + 16.0)),
        _ => percent(100),
    };
    hud.describe(Extra::Buttons(Vec::new())).with(card(CARD_WIDTH, content).width(over_the_field))
}

fn figure(name: &str, value: String) -> Element {
    column()
        .grow()
        .centred()
        .with(caption(name.to_uppercase()).size(11.5).strong())
        .with(text(value).strong().size(18.0).one_line())
}

fn solo_summary(hud: &HudKit, game: &Game, age: f32) -> Element {
    let (session, tally, won) = (&game.session, game.board().tally, game.status() == Status::Won);
    let verdict = match (&session.origin, won) {
        (Origin::Campaign { .. }, true) if session.origin.next().is_none() => "The sky is clear!",
        (_, true) => "Cleared!",
        (Origin::Endless, _) => "Game over",
        _ if game.board().loss() == Some(Loss::OutOfShots) => "Out of shots",
        _ => "Out of room",
    };
    let score = (tally.score as f64 * f64::from(ease_out(age / (REVEAL_SECONDS - 0.2)))).round() as u64;
    let par = (session.origin != Origin::Endless).then(|| figure("Par", session.level.par().to_string()));
    let figures = row()
        .with(figure("Shots", tally.shots.to_string()))
        .with_all(par)
        .with(figure("Time", clock(session.play_time)));
    let remark = match (hud.current.ending().and_then(|ending| ending.place), session.assists.any()) {
        (Some(1), _) => Some(text("A new high score!").strong().color(theme::BRASS)),
        (Some(place), _) => Some(text(format!("Number {place} in the high scores")).color(theme::BRASS)),
        (None, true) => Some(caption("With undo or a hint, so not for the high scores")),
        (None, false) => None,
    };
    (column()
        .gap(6.0)
        .with(heading(verdict).size(28.0).centred())
        .with(caption(excerpt(&session.title(), 60)).centred()))
    .with_all(won.then(|| award(&hud.kit.ui, session.level.stars(tally.shots), age)))
    .with(text(grouped(score)).face(Face::Display).size(34.0).centred())
    .with(figures)
    .with_all(remark.map(Element::centred))
}

fn award(art: &UiArt, earned: u8, age: f32) -> Element {
    row().centred().gap(6.0).with_all((0..3).map(|star| {
        let side = if star == 1 { 72.0 } else { 56.0 };
        let progress = if star < earned { (age / STAR_SECONDS - f32::from(star) - 0.3).clamp(0.0, 1.0) } else { 0.0 };
        let glow = icon(&art.glow, side).overlay().color(theme::BRASS.with_alpha(0.45 * progress)).scaled(1.9);
        let gold = icon(&art.star, side)
            .overlay()
            .color(Color::WHITE.with_alpha(ease_out(progress)))
            .scaled(1.9 - 0.9 * ease_out(progress));
        column().with(glow).with(icon(&art.star_empty, side)).with(gold)
    }))
}

fn match_summary(hud: &HudKit, game: &Game, versus: &VersusMatch) -> Element {
    let (origin, winner) = (&game.session.origin, versus.champion().unwrap_or(0));
    let name = |side: usize| excerpt(&hud.name_of(origin, Side(side)), 20);
    let verdict = match game.status() {
        Status::Won if origin.has_distant_rival() => "You win!".into(),
        _ => format!("{} wins", name(winner)),
    };
    let players = versus.players.iter().enumerate().map(|(side, player)| {
        let color = if side == winner { theme::BRASS } else { theme::INK_DIM };
        let rounds = text(player.wins.to_string()).face(Face::Display).size(44.0).color(color);
        column().grow().centred().with(rounds).with(text(name(side)).strong().centred())
    });
    let time = caption(format!("Play time {}", clock(game.session.play_time))).centred();
    column().gap(8.0).with(heading(verdict).size(28.0).centred()).with(row().with_all(players)).with(time)
}

fn ways_on(hud: &HudKit, game: &Game) -> Element {
    let (origin, won) = (&game.session.origin, game.status() == Status::Won);
    let again = |label| button("restart", label, GameAction::Restart);
    let leave =
        button("leave", if *origin == Origin::PlayTest { "Back to editing" } else { "Main menu" }, GameAction::Leave);
    let (first, second) = match origin {
        Origin::PlayTest => return column().gap(6.0).with(leave).with(again("Play again")),
        Origin::Network { .. } => {
            let (label, can_ask) = match &hud.opponent {
                None => ("The other player has left", false),
                Some(rival) if rival.is_asked_for_rematch() => ("Waiting for the other player…", false),
                Some(_) => ("Rematch", true),
            };
            (
                button("restart", label, Act::change(|rival: &mut Opponent| rival.set_rematch(true))).enabled(can_ask),
                None,
            )
        }
        Origin::Versus(_) => (again("Rematch"), None),
        _ if won && origin.next().is_some() => {
            (button("next", "Next level", GameAction::Advance), Some(again("Play again")))
        }
        _ if won => {
            (button("high-scores", "High scores", Navigate::Open(Screen::HighScores)), Some(again("Play again")))
        }
        _ => (again("Try again"), Some(hud.kit.action_button("undo", "Undo", Action::Undo, GameAction::Undo))),
    };
    column().gap(6.0).with(first).with(row().gap(6.0).with_all(second.into_iter().chain([leave]).map(Element::grow)))
}
