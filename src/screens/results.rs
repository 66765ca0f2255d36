//! The end of a game: stars, figures, and the way on.

use bevy::prelude::*;

use super::hud::{self, Extra, side_name};
use crate::frame::Frame;
use crate::game::{Game, Origin};
use crate::input::{Action, Pressed};
use crate::rules::{Duel, DuelStage, Status};
use crate::screen::{Screen, ScreenAge};
use crate::session::{self, Ending};
use crate::settings::Settings;
use crate::text::{clock, excerpt, grouped};
use crate::versus::{self, Opponent};
use crate::view::{Hud, Layout, UiArt, ease_out};
use crate::wake::Awake;
use crate::widgets::theme::{self, Face};
use crate::widgets::{
    AddPage, Element, action_button, button, caption, card, column, heading, icon, panel, row, scrollable, text,
};

/// The stars come one after another, and the score counts up meanwhile.
const STAR_SECONDS: f32 = 0.28;
const REVEAL_SECONDS: f32 = 1.2;

const CARD_WIDTH: f32 = 340.0;

pub fn plugin(app: &mut App) {
    let undo = session::undo.run_if(|pressed: Res<Pressed>| pressed.has(Action::Undo));
    app.add_page(Screen::Results, describe, session::leave)
        .add_systems(PreUpdate, undo.in_set(Frame::Widgets).run_if(in_state(Screen::Results)))
        .add_systems(Update, reveal.in_set(Frame::Follow).run_if(in_state(Screen::Results)));
}

fn reveal(age: Res<ScreenAge>, mut awake: ResMut<Awake>) {
    if age.0 < REVEAL_SECONDS {
        awake.keep();
    }
}

fn describe(world: &World) -> Element {
    let Some(game) = session::current(world) else { return column() };
    let age =
        if world.resource::<Settings>().reduced_motion { REVEAL_SECONDS } else { world.resource::<ScreenAge>().0 };
    let body = match game.snapshot.duel {
        Some(duel) => duel_summary(world, &game, duel),
        None => solo_summary(world, &game, age),
    };
    let content = panel().gap(10.0).edge(theme::BRASS, 1.5).with(scrollable(world, body)).with(ways_on(world, &game));
    let layout = world.resource::<Layout>();
    let over_the_field = match layout.hud {
        Hud::Side(panel) if layout.stages.len() == 1 => px(layout.in_units(panel).min.x.max(CARD_WIDTH + 16.0)),
        _ => percent(100),
    };
    hud::describe(world, Extra::Buttons(Vec::new())).with(card(CARD_WIDTH, content).width(over_the_field))
}

fn figure(name: &str, value: String) -> Element {
    column()
        .grow()
        .centred()
        .with(caption(name.to_uppercase()).size(11.5).strong())
        .with(text(value).strong().size(18.0).one_line())
}

fn solo_summary(world: &World, game: &Game, age: f32) -> Element {
    let (session, tally, won) = (&game.session, game.board().tally, game.status() == Status::Won);
    let verdict = match (&session.origin, won) {
        (Origin::Campaign { .. }, true) if session.origin.next().is_none() => "The sky is clear!",
        (_, true) => "Cleared!",
        (Origin::Endless, _) => "Game over",
        _ => "Out of room",
    };
    let score = (tally.score as f64 * f64::from(ease_out(age / (REVEAL_SECONDS - 0.2)))).round() as u64;
    let par = (session.origin != Origin::Endless).then(|| figure("Par", session.level.par().to_string()));
    let figures = row()
        .with(figure("Shots", tally.shots.to_string()))
        .with_all(par)
        .with(figure("Time", clock(session.play_time)));
    let remark = match (world.get_resource::<Ending>().and_then(|ending| ending.place), session.assists.any()) {
        (Some(1), _) => Some(text("A new high score!").strong().color(theme::BRASS)),
        (Some(place), _) => Some(text(format!("Number {place} in the high scores")).color(theme::BRASS)),
        (None, true) => Some(caption("With undo or a hint, so not for the high scores")),
        (None, false) => None,
    };
    (column()
        .gap(6.0)
        .with(heading(verdict).size(28.0).centred())
        .with(caption(excerpt(&session.title(), 60)).centred()))
    .with_all(won.then(|| award(world, session.level.stars(tally.shots), age)))
    .with(text(grouped(score)).face(Face::Display).size(34.0).centred())
    .with(figures)
    .with_all(remark.map(Element::centred))
}

fn award(world: &World, earned: u8, age: f32) -> Element {
    let art = world.resource::<UiArt>();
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

fn duel_summary(world: &World, game: &Game, duel: Duel) -> Element {
    let (origin, winner) =
        (&game.session.origin, if let DuelStage::MatchOver { winner } = duel.stage { winner } else { 0 });
    let verdict = match game.status() {
        Status::Won if origin.has_distant_rival() => "You win!".into(),
        _ => format!("{} wins", excerpt(&side_name(world, origin, winner), 20)),
    };
    let player = |side: usize| {
        let rounds = text(duel.wins[side].to_string()).face(Face::Display).size(44.0).color(if side == winner {
            theme::BRASS
        } else {
            theme::INK_DIM
        });
        column()
            .grow()
            .centred()
            .with(rounds)
            .with(text(excerpt(&side_name(world, origin, side), 20)).strong().centred())
    };
    let time = caption(format!("Play time {}", clock(game.session.play_time))).centred();
    column().gap(8.0).with(heading(verdict).size(28.0).centred()).with(row().with(player(0)).with(player(1))).with(time)
}

fn ways_on(world: &World, game: &Game) -> Element {
    let origin = &game.session.origin;
    let won = game.status() == Status::Won;
    let leave = button(if *origin == Origin::PlayTest { "Back to editing" } else { "Main menu" }, session::leave);
    let (first, second) = match (origin, world.get_resource::<Opponent>()) {
        (Origin::PlayTest, _) => return column().gap(6.0).with(leave).with(button("Play again", session::restart)),
        (Origin::Network { .. }, None) => (caption("The other player has left.").centred(), None),
        (Origin::Network { .. }, Some(rival)) if rival.is_asked_for_rematch() => {
            (caption("Waiting for the other player…").centred(), None)
        }
        (Origin::Network { .. }, Some(_)) => (button("Rematch", versus::ask_for_rematch), None),
        (Origin::Versus(_), _) => (button("Rematch", session::restart), None),
        _ if won && origin.next().is_some() => {
            (button("Next level", session::advance), Some(button("Play again", session::restart)))
        }
        _ if won => (
            button("High scores", |world| Screen::HighScores.open(world)),
            Some(button("Play again", session::restart)),
        ),
        _ => (button("Try again", session::restart), Some(action_button(world, "Undo", Action::Undo, session::undo))),
    };
    column().gap(6.0).with(first).with(row().gap(6.0).with_all(second.into_iter().chain([leave]).map(Element::grow)))
}
