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
use crate::ui::screens::{ladder, round_figures};
use crate::ui::widgets::theme::{self, Face};
use crate::ui::widgets::{Element, button, caption, column, heading, row, text};
use crate::view::Mood;

pub fn summary(hud: &HudKit, game: &Game, versus: &VersusMatch) -> Element {
    let (origin, winner) = (&game.session.origin, versus.champion().unwrap_or(0));
    let name = |side: usize| hud.name_of(origin, Side(side)).at_most(20);
    let verdict = match game.status() {
        Status::Won if origin.has_distant_rival() => say!("result-you-win"),
        _ if let Some(ally) = (winner + 1..origin.players()).find(|&side| versus.is_won_by(side)) => {
            say!("result-winners", first = name(winner), second = name(ally))
        }
        _ => say!("result-winner", name = name(winner)),
    };
    let is_short = hud.kit.layout.units().y < 520.0;
    let largest = if is_short || origin.players() > 2 { 48.0 } else { 68.0 };
    let players = versus.players.iter().enumerate().map(|(side, player)| {
        let (mood, size, color) = if versus.is_won_by(side) {
            (Mood::Joyful, largest, theme::BRASS)
        } else {
            (Mood::Beaten, 0.75 * largest, theme::INK_DIM)
        };
        let portrait = row().height(px(largest)).style(|node| node.align_items = AlignItems::End);
        column()
            .grow()
            .style(|node| node.align_items = AlignItems::Center)
            .with(portrait.with(hud.portrait(origin, Side(side), mood, size)))
            .with(text(player.wins).face(Face::Display).size(if is_short { 20.0 } else { 32.0 }).color(color))
            .with(
                text(name(side))
                    .size(if origin.players() > 2 { 12.0 } else { 14.0 })
                    .strong()
                    .color(theme::player_color(side))
                    .centred(),
            )
    });
    let time = caption(say!("pause-play-time", time = clock(game.session.play_time))).centred();
    let totals: Vec<_> = game.snapshot.boards.iter().filter_map(|board| Some(board.rivalry?.totals())).collect();
    let names = row().width(px(round_figures::INDENT));
    column()
        .gap(if is_short { 4.0 } else { 8.0 })
        .with(heading(verdict).size(if is_short { 20.0 } else { 28.0 }).centred())
        .with_all(ladder::last_word(&hud.kit, game))
        .with(row().unmirrored().style(|node| node.align_items = AlignItems::Start).with(names).with_all(players))
        .with(round_figures::table(&totals))
        .with(time)
        .with_all(new_medals(hud))
}

pub fn ways_on(hud: &HudKit, game: &Game) -> Element {
    let others = [rematch(hud, game), super::leave(game)].map(Element::grow);
    let (first, last) = match game.status() {
        Status::Won => (ladder::button_after(game), None),
        _ => (None, ladder::button_after(game)),
    };
    column().gap(6.0).with_all(first).with(row().gap(6.0).with_all(others)).with_all(last)
}

fn rematch(hud: &HudKit, game: &Game) -> Element {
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
