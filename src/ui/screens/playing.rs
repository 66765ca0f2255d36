//! The countdown and the game itself: the HUD, its buttons, and words over the field.

use bevy::prelude::*;

use super::hud::{Extra, HudKit};
use crate::gameplay::actions::GameAction;
use crate::gameplay::hint::{Hint, HintWanted};
use crate::gameplay::session::COUNTDOWN_SECONDS;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Screen, ScreenAge};
use crate::runtime::settings::Action;
use crate::sim::game::{Origin, Session};
use crate::sim::rules::{MatchStage, Queue, VersusMatch};
use crate::ui::widgets::{AddPage, Dialog, Element, Kit, caption, column, heading, keycap, panel, row, text, theme};
use crate::view::ease_out;

pub fn plugin(app: &mut App) {
    let in_play = in_state(Screen::Playing).or_else(in_state(Screen::Countdown));
    // Back is not the way out of a game, since on a pad it is also Swap.
    app.add_page(Screen::Countdown, describe).add_page(Screen::Playing, describe).add_systems(
        PreUpdate,
        follow_keys.in_set(Frame::Respond).run_if(in_play.and_then(not(resource_exists::<Dialog>))),
    );
}

fn follow_keys(
    pressed: Res<Pressed>,
    session: If<Res<Session>>,
    mut actions: MessageWriter<GameAction>,
    mut hints: MessageWriter<HintWanted>,
) {
    if pressed.has(Action::Pause) {
        actions.write(pause(&session).1);
    } else if pressed.has(Action::Undo) {
        actions.write(GameAction::Undo);
    } else if pressed.has(Action::Hint) {
        hints.write(HintWanted);
    }
}

/// What the Pause action is called in this game, and what it does.
fn pause(session: &Session) -> (&'static str, GameAction) {
    if session.origin == Origin::PlayTest { ("Edit", GameAction::Leave) } else { ("Pause", GameAction::Pause) }
}

fn describe(
    hud: HudKit,
    screen: Res<State<Screen>>,
    age: Res<ScreenAge>,
    versus: Option<Res<VersusMatch>>,
    hint: Option<Res<Hint>>,
    queues: Query<&Queue>,
) -> Element {
    let (Some(session), kit) = (hud.current.session(), &hud.kit) else { return column() };
    let (leaves, leave) = pause(session);
    let helps = [
        kit.action_button("undo", "Undo", Action::Undo, GameAction::Undo).enabled(hud.current.can_undo()),
        kit.action_button("hint", "Hint", Action::Hint, HintWanted),
    ];
    let buttons = helps.into_iter().filter(|_| !session.origin.is_match());
    let buttons = buttons.chain([kit.action_button("pause", leaves, Action::Pause, leave)]).map(Element::pointer_only);
    let hint_wants_swap = hint.is_some_and(|hint| queues.iter().any(|queue| queue.loaded != Some(hint.color)));
    let layout = &kit.layout;
    let over_fields = layout.stages.iter().enumerate().filter_map(|(side, stage)| {
        let area = layout.in_units(stage.area);
        let words = match &versus {
            _ if *screen == Screen::Countdown => countdown(kit, age.0 / COUNTDOWN_SECONDS, &session.level.name),
            Some(versus) => match_banner(kit, versus, side)?,
            None if hint_wants_swap => {
                banner().pad(10.0, 5.0).with(key_and_use(kit.prompts.of(Action::Swap), "Swap first"))
            }
            None if session.origin == Origin::Campaign { index: 0 } && session.moves.shots() == 0 => {
                first_prompts(kit, area.width() - 12.0)
            }
            None => return None,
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
    hud.describe(Extra::Buttons(buttons.collect())).with(column().overlay().lets_clicks_through().with_all(over_fields))
}

fn banner() -> Element {
    panel().centred().gap(2.0).pad(18.0, 8.0).style(|node| node.max_width = percent(100))
}

fn countdown(kit: &Kit, progress: f32, title: &str) -> Element {
    let beats = 3.0 * progress.min(0.999);
    let swell = if kit.settings.reduced_motion { 1.0 } else { 0.6 + 0.4 * ease_out(3.0 * beats.fract()) };
    let number = heading((3 - beats as u8).to_string()).size(48.0).scaled(swell);
    banner().with(text(crate::sim::text::excerpt(title, 40)).strong().centred()).with(number)
}

fn match_banner(kit: &Kit, versus: &VersusMatch, side: usize) -> Option<Element> {
    let verdict = |words: &str| banner().with(heading(words).size(20.0).centred());
    Some(match versus.stage {
        MatchStage::Starting { ticks_left } => countdown(
            kit,
            1.0 - ticks_left as f32 / VersusMatch::STARTING_TICKS as f32,
            &format!("Round {}", versus.round),
        ),
        MatchStage::RoundOver { winner: None, .. } => verdict("A draw"),
        MatchStage::RoundOver { winner, .. } => verdict(if winner == Some(side) { "Round won" } else { "Round lost" }),
        MatchStage::Live | MatchStage::MatchOver { .. } => return None,
    })
}

fn key_and_use(key: String, does: &str) -> Element {
    row().gap(5.0).with_all(keycap(key)).with(text(does).size(14.0).one_line())
}

fn first_prompts(kit: &Kit, room: f32) -> Element {
    let keys = [
        key_and_use(kit.prompts.of_aiming(), "Aim"),
        key_and_use(kit.prompts.of(Action::Fire), "Fire"),
        key_and_use(kit.prompts.of(Action::Swap), "Swap"),
    ];
    let keys =
        row().width(percent(100)).centred().wrap().gap(4.0).style(|node| node.column_gap = px(12)).with_all(keys);
    // A row that wraps is measured wrongly in a panel that has no width of its own.
    let frame = banner().width(px(room.min(310.0))).gap(5.0).pad(12.0, 8.0);
    frame.with(caption("Three of a colour pop").color(theme::BRASS).strong().centred()).with(keys)
}
