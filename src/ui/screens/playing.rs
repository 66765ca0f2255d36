//! The countdown and the game itself: the HUD, its buttons, and words over the field.

use bevy::prelude::*;

use super::hud::{Extra, HudKit};
use super::round_figures;
use super::voyage::world_opening;
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::gameplay::ending::Ending;
use crate::gameplay::finale::Finale;
use crate::gameplay::hint::{Hint, HintSearch, HintWanted, SwapWanted};
use crate::gameplay::session::COUNTDOWN_SECONDS;
use crate::input::pad::Pads;
use crate::input::{Keyboard, Pointer, Pressed};
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Screen, ScreenAge};
use crate::sim::game::Session;
use crate::sim::game_mode::Home;
use crate::sim::rules::{CannonsReadOnly, Figures, MatchStage, Phase, Rivalry, Side, Status, VersusMatch};
use crate::text::{Phrase, say};
use crate::ui::widgets::{AddPage, Dialog, Element, Kit, button, caption, column, heading, panel, text, theme};
use crate::view::ease_out;

pub fn plugin(app: &mut App) {
    let in_play = in_state(Screen::Playing).or_else(in_state(Screen::Countdown));
    let can_retry = |screen: Res<State<Screen>>| screen.shows_game() && *screen != Screen::Playback;
    app.add_systems(PreUpdate, retry.in_set(Frame::Respond).run_if(can_retry.and_then(not(resource_exists::<Dialog>))))
        .add_systems(PreUpdate, skip_finale.in_set(Frame::Respond).run_if(in_state(Screen::Playing)));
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

fn retry(pressed: Res<Pressed>, session: If<Res<Session>>, mut actions: MessageWriter<GameAction>) {
    actions.write_batch((pressed.has(Action::Retry) && !session.origin.is_match()).then_some(GameAction::Restart));
}

fn skip_finale(
    keyboard: Res<Keyboard>,
    pads: Res<Pads>,
    pointer: Res<Pointer>,
    ending: Option<Res<Ending>>,
    mut finale: ResMut<Finale>,
) {
    let is_pressed =
        keyboard.press.as_ref().is_some_and(|press| !press.repeat) || pads.press.is_some() || pointer.clicked;
    if is_pressed && (finale.closeness.is_some() || ending.is_some_and(|ending| ending.status == Status::Won)) {
        finale.skipped = true;
    }
}

/// What the Pause action is called in this game, and what it does.
fn pause(session: &Session) -> (Phrase, GameAction) {
    if session.origin.mode().home == Home::Editor {
        (say!("play-edit"), GameAction::Leave)
    } else {
        (say!("action-pause"), GameAction::Pause)
    }
}

fn describe(
    hud: HudKit,
    screen: Res<State<Screen>>,
    age: Res<ScreenAge>,
    versus: Option<Res<VersusMatch>>,
    hint: Option<Res<Hint>>,
    search: Option<Res<HintSearch>>,
    phases: Query<(&Side, &Phase, &Rivalry)>,
    boards: Query<CannonsReadOnly>,
) -> Element {
    let (Some(session), kit) = (hud.current.session(), &hud.kit) else { return column() };
    let (leaves, leave) = pause(session);
    let hint_wants_swap = hint.is_some_and(|hint| {
        let mut cannons = boards.iter().flat_map(|cannons| cannons.iter());
        cannons.any(|(cannon, _, queue)| cannon == hint.cannon && queue.loaded != Some(hint.piece))
    });
    let helps = [
        kit.action_button("undo", say!("action-undo"), Action::Undo, GameAction::Undo).enabled(hud.current.can_undo()),
        match hint_wants_swap {
            true => {
                kit.action_button("hint", say!("play-swap-first"), Action::Swap, SwapWanted).edge(theme::BRASS, 2.0)
            }
            false if search.is_some_and(|search| search.is_slow) => {
                button("hint", say!("play-thinking"), HintWanted).edge(theme::BRASS, 2.0)
            }
            false => kit.action_button("hint", say!("action-hint"), Action::Hint, HintWanted),
        },
    ];
    let mode = session.origin.mode();
    let buttons = helps
        .into_iter()
        .zip([mode.can_undo, mode.can_hint])
        .filter_map(|(help, is_allowed)| is_allowed.then_some(help));
    let buttons = buttons.chain([kit.action_button("pause", leaves, Action::Pause, leave)]).map(Element::pointer_only);
    let run_board = session.run.as_ref().and_then(|_| hud.current.snapshot().boards.pop());
    let buttons = run_board.as_ref().and_then(|board| hud.satchel(&board.queue.satchel)).into_iter().chain(buttons);
    let is_last_shot = run_board
        .is_some_and(|board| board.status == Status::Playing && board.is_at_rest() && board.shots_left() == Some(1));
    let layout = &kit.layout;
    let over_fields = layout.stages.iter().enumerate().filter_map(|(side, stage)| {
        let area = layout.in_units(stage.area);
        let player = phases.iter().find(|(own, ..)| own.0 == side);
        let is_out = player.is_some_and(|(_, phase, _)| *phase == Phase::Lost);
        let is_counting = *screen == Screen::Countdown;
        let words = match &versus {
            Some(_) if is_counting && !is_out => countdown(kit, age.0 / COUNTDOWN_SECONDS, say!("fight-get-ready")),
            None if is_counting => {
                let name = heading(session.name().at_most(40)).size(22.0).centred();
                banner().pad(16.0, 8.0).with_all(session.place().map(|place| caption(place).centred())).with(name)
            }
            None if is_last_shot => return Some(last_shot(area)),
            Some(versus) => match_banner(kit, versus, side, is_out, player?.2.figures, area.width())?,
            None => return world_opening(kit, session, area, age.0),
        };
        Some(
            column()
                .at(area)
                .fill(theme::NIGHT.with_alpha(if is_out { 0.6 } else { 0.0 }))
                .centred()
                .pad(2.0, 0.0)
                .style(|node| node.padding.top = px(area.height() * 0.3))
                .with(words),
        )
    });
    hud.describe(Extra::Buttons(buttons.collect())).with(column().overlay().lets_clicks_through().with_all(over_fields))
}

fn banner() -> Element {
    panel().centred().gap(2.0).pad(6.0, 8.0).style(|node| node.max_width = percent(100))
}

/// The field is edged in red, and the words lie clear of where the orbs hang.
fn last_shot(area: Rect) -> Element {
    let words =
        heading(say!("run-last-shot")).size((area.width() / 16.0).clamp(16.0, 30.0).round()).color(theme::WARNING);
    let foot =
        |node: &mut Node| (node.justify_content, node.padding.bottom) = (JustifyContent::End, px(area.height() * 0.15));
    column().at(area).edge(theme::WARNING.with_alpha(0.8), 3.0).centred().style(foot).with(words.shadowed().one_line())
}

fn countdown(kit: &Kit, progress: f32, title: Phrase) -> Element {
    let beats = 3.0 * progress.min(0.999);
    let swell = if kit.settings.reduced_motion { 1.0 } else { 0.6 + 0.4 * ease_out(3.0 * beats.fract()) };
    let number = heading(3 - beats as u8).size(48.0).scaled(swell);
    banner().with(text(title.at_most(40)).strong().centred()).with(number)
}

fn match_banner(
    kit: &Kit,
    versus: &VersusMatch,
    side: usize,
    is_out: bool,
    figures: Figures,
    width: f32,
) -> Option<Element> {
    let verdict = |words: Phrase| {
        // On a tiny field they wait for the table at the end.
        let figures = (width >= 110.0).then(|| round_figures::list(figures, (width / 14.0).clamp(9.0, 16.0).round()));
        banner()
            .pad((width / 20.0).min(18.0), 10.0)
            .with(heading(words).size((width / 9.0).clamp(12.0, 22.0).round()).centred())
            .with_all(figures)
    };
    Some(match versus.stage {
        _ if versus.players[side].has_left => verdict(say!("fight-left")),
        MatchStage::Live if is_out => verdict(say!("fight-out")),
        MatchStage::Starting { ticks_left } => countdown(
            kit,
            1.0 - ticks_left as f32 / VersusMatch::STARTING_TICKS as f32,
            say!("play-round", round = versus.round),
        ),
        MatchStage::RoundOver { winner: None, .. } => verdict(say!("play-draw")),
        MatchStage::RoundOver { .. } => {
            verdict(if versus.is_won_by(side) { say!("play-round-won") } else { say!("play-round-lost") })
        }
        MatchStage::Live | MatchStage::MatchOver { .. } => return None,
    })
}
