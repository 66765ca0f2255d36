//! A loss: why, how near it was, and the ways on.

use std::time::Duration;

use bevy::prelude::*;

use super::leave;
use crate::formats::settings::Action;
use crate::gameplay::actions::GameAction;
use crate::gameplay::ending::Ending;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::sim::game::Game;
use crate::sim::rules::{BoardMode, Goal, Loss, Status};
use crate::text::{Phrase, say};
use crate::ui::screens::game_menu::{game_menu, help_buttons, map_button, replay_button, scores_button};
use crate::ui::screens::honours::{new_medals, remark};
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::{Element, caption, column, progress_bar, theme};

/// Fire is Confirm too. It counts as an answer only after it has been let alone for this long.
const PAUSE_IN_FIRING: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, ignore_late_shots.after(Frame::Steer).before(Frame::Widgets));
}

/// A player who is still firing as the game is lost has not asked for a new one, nor chosen anything in a run.
fn ignore_late_shots(
    screen: Res<State<Screen>>,
    ending: Option<Res<Ending>>,
    time: Res<Time<Real>>,
    mut pressed: ResMut<Pressed>,
    mut last_shot: Local<Option<Duration>>,
) {
    if !pressed.has(Action::Fire) || !pressed.has(Action::Confirm) {
        // Whoever uses the menu has seen it.
        if [Action::MenuUp, Action::MenuDown, Action::MenuLeft, Action::MenuRight].iter().any(|&way| pressed.has(way)) {
            *last_shot = None;
        }
        return;
    }
    let is_lost = *screen == Screen::Results && ending.is_some_and(|ending| ending.status == Status::Lost);
    let is_late = (is_lost || matches!(**screen, Screen::Crossroads | Screen::Interlude))
        && last_shot.is_some_and(|then| time.elapsed() < then + PAUSE_IN_FIRING);
    if is_late {
        pressed.ignore(Action::Confirm);
    }
    *last_shot = (is_late || *screen == Screen::Playing).then(|| time.elapsed());
}

pub fn describe(hud: &HudKit, game: &Game) -> Element {
    let (session, board, kit) = (&game.session, game.board(), &hud.kit);
    let (verdict, why) = match (session.origin.mode().board, board.loss()) {
        (BoardMode::Endless, _) => (say!("loss-game-over"), say!("loss-past-the-line")),
        (_, Some(Loss::OutOfShots)) => (say!("loss-out-of-shots"), say!("loss-last-orb")),
        _ => (say!("loss-out-of-room"), say!("loss-past-the-line")),
    };
    let about = if session.origin.mode().board == BoardMode::Endless {
        let total = Phrase::dotted([
            session.place().unwrap_or_default(),
            say!("game-score", score = session.score()),
            say!("count-shots", count = board.tally.shots),
        ]);
        column().with(caption(Phrase::joined(" ", [why, total])).color(theme::INK)).with_all(remark(hud, game))
    } else {
        let all = session.level.orbs.iter().filter(|orb| board.board.goal.counts(orb.piece)).count();
        let left = board.left_to_win();
        let nearness = match (board.board.goal == Goal::FreeStars, 2 * left <= all) {
            // The orbs that were fired count too.
            _ if left > all => say!("loss-more-orbs-left", count = left),
            (true, true) => say!("loss-few-stars-left", count = left, all = all),
            (true, false) => say!("loss-stars-left", count = left, all = all),
            (false, true) => say!("loss-few-orbs-left", count = left, all = all),
            (false, false) => say!("loss-orbs-left", count = left, all = all),
        };
        let bar = progress_bar((1.0 - left as f32 / all as f32).max(0.0), theme::BRASS);
        column().with(caption(Phrase::joined(" ", [why, nearness])).color(theme::INK)).with(bar)
    };
    let again = kit.action_button("restart", say!("loss-try-again"), Action::Retry, GameAction::Restart);
    let undo = kit.action_button("undo", say!("action-undo"), Action::Undo, GameAction::Undo);
    let undo = session.origin.mode().can_undo.then_some(undo);
    let scores = scores_button(hud, session).filter(|_| session.origin.mode().board == BoardMode::Endless);
    let others = [map_button(session), replay_button(session), scores, Some(leave(game))];
    let buttons = [again].into_iter().chain(undo).chain(help_buttons(hud, session)).chain(others.into_iter().flatten());
    game_menu(kit, verdict, about.gap(4.0).with_all(new_medals(hud)), buttons.collect())
}
