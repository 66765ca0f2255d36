//! The end of a match: who has won, and everyone's rounds.

use bevy::prelude::*;

use crate::gameplay::actions::GameAction;
use crate::network::Opponent;
use crate::runtime::act::Act;
use crate::sim::game::Game;
use crate::sim::rules::{Side, Status, VersusMatch};
use crate::text::{clock, say};
use crate::ui::screens::honours::new_medals;
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, button, caption, column, heading, row, text};
use crate::view::Mood;

pub fn summary(hud: &HudKit, game: &Game, versus: &VersusMatch) -> Element {
    let (origin, winner) = (&game.session.origin, versus.champion().unwrap_or(0));
    let name = |side: usize| hud.name_of(origin, Side(side)).at_most(20);
    let verdict = match game.status() {
        Status::Won if origin.has_distant_rival() => say!("result-you-win"),
        _ => say!("result-winner", name = name(winner)),
    };
    let players = versus.players.iter().enumerate().map(|(side, player)| {
        let (mood, size, color) =
            if side == winner { (Mood::Joyful, 68.0, theme::BRASS) } else { (Mood::Beaten, 50.0, theme::INK_DIM) };
        let portrait = row().height(px(68)).style(|node| node.align_items = AlignItems::End);
        column()
            .grow()
            .style(|node| node.align_items = AlignItems::Center)
            .with(portrait.with(hud.portrait(origin, Side(side), mood, size)))
            .with(text(player.wins).face(Face::Display).size(32.0).color(color))
            .with(text(name(side)).size(14.0).strong().color(theme::player_color(side)).centred())
    });
    let time = caption(say!("pause-play-time", time = clock(game.session.play_time))).centred();
    column()
        .gap(8.0)
        .with(heading(verdict).size(28.0).centred())
        .with(row().unmirrored().style(|node| node.align_items = AlignItems::Start).with_all(players))
        .with(time)
        .with_all(new_medals(hud))
}

pub fn rematch(hud: &HudKit, game: &Game) -> Element {
    if !game.session.origin.mode().is_networked {
        return button("restart", say!("result-rematch"), GameAction::Restart);
    }
    let (label, can_ask) = match &hud.opponent {
        None => (say!("result-rival-left"), false),
        Some(rival) if rival.is_asked_for_rematch() => (say!("result-waiting"), false),
        Some(_) => (say!("result-rematch"), true),
    };
    button("restart", label, Act::change(|rival: &mut Opponent| rival.ask_for_rematch())).enabled(can_ask)
}
