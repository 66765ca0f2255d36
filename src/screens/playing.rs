//! The countdown and the game itself: the HUD, its buttons, and words over the field.

use bevy::prelude::*;

use super::hud::{self, Extra};
use crate::frame::Frame;
use crate::game::{Origin, Session};
use crate::hint::{self, Hint};
use crate::input::{Action, Pressed, aim_prompt, prompt};
use crate::rules::{Duel, DuelStage};
use crate::screen::{Screen, ScreenAge};
use crate::session::{self, COUNTDOWN_SECONDS, Ending};
use crate::settings::Settings;
use crate::view::{Layout, ease_out};
use crate::widgets::{
    AddPage, Dialog, Element, action_button, caption, column, heading, keycap, panel, row, text, theme,
};

pub fn plugin(app: &mut App) {
    let in_play = in_state(Screen::Playing).or_else(in_state(Screen::Countdown));
    // Back is not the way out of a game, since on a pad it is also Swap.
    app.add_page(Screen::Countdown, describe, |_| ()).add_page(Screen::Playing, describe, |_| ()).add_systems(
        PreUpdate,
        follow_actions.in_set(Frame::Widgets).run_if(in_play.and_then(not(resource_exists::<Dialog>))),
    );
}

fn follow_actions(world: &mut World) {
    let pressed = world.resource::<Pressed>();
    if pressed.has(Action::Pause) {
        pause(world);
    } else if pressed.has(Action::Undo) {
        session::undo(world);
    } else if pressed.has(Action::Hint) {
        hint::ask(world);
    }
}

fn pause(world: &mut World) {
    match world.get_resource::<Session>().map(|session| &session.origin) {
        Some(Origin::PlayTest) => session::leave(world),
        _ => session::pause(world),
    }
}

fn describe(world: &World) -> Element {
    let Some(session) = world.get_resource::<Session>() else { return column() };
    let leaves = if session.origin == Origin::PlayTest { "Edit" } else { "Pause" };
    let mut buttons = vec![action_button(world, leaves, Action::Pause, pause).pointer_only()];
    if !session.origin.is_duel() {
        let undo =
            action_button(world, "Undo", Action::Undo, session::undo).pointer_only().enabled(session::can_undo(world));
        buttons.splice(0..0, [undo, action_button(world, "Hint", Action::Hint, hint::ask).pointer_only()]);
    }
    let layout = world.resource::<Layout>();
    let over_fields = layout.stages.iter().enumerate().filter_map(|(side, stage)| {
        let area = layout.in_units(stage.area);
        let words = match world.get_resource::<Duel>() {
            _ if Screen::of(world) == Screen::Countdown => {
                countdown(world, world.resource::<ScreenAge>().0 / COUNTDOWN_SECONDS, &session.level.name)
            }
            Some(duel) => duel_banner(world, duel, side)?,
            None => advice(world, session, area.width() - 12.0)?,
        };
        Some(
            column()
                .at(area)
                .centred()
                .pad(6.0, 0.0)
                .style(|node| node.padding.top = px(area.height() * 0.3))
                .with(words),
        )
    });
    hud::describe(world, Extra::Buttons(buttons)).with(column().overlay().with_all(over_fields))
}

fn banner() -> Element {
    panel().centred().gap(2.0).pad(18.0, 8.0).style(|node| node.max_width = percent(100))
}

fn countdown(world: &World, progress: f32, title: &str) -> Element {
    let beats = 3.0 * progress.min(0.999);
    let swell =
        if world.resource::<Settings>().reduced_motion { 1.0 } else { 0.6 + 0.4 * ease_out(3.0 * beats.fract()) };
    let number = heading((3 - beats as u8).to_string()).size(48.0).scaled(swell);
    banner().with(text(crate::text::excerpt(title, 40)).strong().centred()).with(number)
}

fn duel_banner(world: &World, duel: &Duel, side: usize) -> Option<Element> {
    let verdict = |words: &str| banner().with(heading(words).size(20.0).centred());
    Some(match duel.stage {
        DuelStage::Starting { ticks_left } => {
            countdown(world, 1.0 - ticks_left as f32 / Duel::STARTING_TICKS as f32, &format!("Round {}", duel.round))
        }
        DuelStage::RoundOver { winner: None, .. } => verdict("A draw"),
        DuelStage::RoundOver { winner, .. } => verdict(if winner == Some(side) { "Round won" } else { "Round lost" }),
        DuelStage::Live | DuelStage::MatchOver { .. } => return None,
    })
}

/// The first level's prompts, or what a hint needs said.
fn advice(world: &World, session: &Session, room: f32) -> Option<Element> {
    let pair = |key: String, does: &str| row().gap(5.0).with_all(keycap(key)).with(text(does).size(14.0).one_line());
    if Hint::wants_swap(world) {
        return Some(banner().pad(10.0, 5.0).with(pair(prompt(world, Action::Swap), "Swap first")));
    }
    let teaches = session.origin == Origin::Campaign { index: 0 } && !world.contains_resource::<Ending>();
    (teaches && session.moves.shots() == 0).then(|| {
        let keys = [
            pair(aim_prompt(world), "Aim"),
            pair(prompt(world, Action::Fire), "Fire"),
            pair(prompt(world, Action::Swap), "Swap"),
        ];
        // A row that wraps is measured wrongly in a panel that has no width of its own.
        (banner().width(px(room.min(310.0))).gap(5.0).pad(12.0, 8.0))
            .with(caption("Three of a colour pop").color(theme::BRASS).strong().centred())
            .with(
                row()
                    .width(percent(100))
                    .centred()
                    .wrap()
                    .gap(4.0)
                    .style(|node| node.column_gap = px(12))
                    .with_all(keys),
            )
    })
}
