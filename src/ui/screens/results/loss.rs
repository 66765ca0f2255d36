//! A loss: why, how near it was, and the ways on.

use super::{leave, new_medals, remark};
use crate::gameplay::actions::GameAction;
use crate::runtime::settings::Action;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rules::{Goal, Loss};
use crate::sim::text::{counted, grouped};
use crate::ui::screens::game_menu::{game_menu, help_buttons, map_button, replay_button, scores_button};
use crate::ui::screens::hud::HudKit;
use crate::ui::widgets::{Element, caption, column, progress_bar, theme};

pub fn describe(hud: &HudKit, game: &Game) -> Element {
    let (session, board, kit) = (&game.session, game.board(), &hud.kit);
    let (verdict, why) = match (&session.origin, board.loss()) {
        (Origin::Endless, _) => ("Game over", "An orb is past the red line."),
        (_, Some(Loss::OutOfShots)) => ("Out of shots", "That was the last orb."),
        _ => ("Out of room", "An orb is past the red line."),
    };
    let about = if session.origin == Origin::Endless {
        let total = format!("Total {} in {}.", grouped(hud.card.total()), counted(board.tally.shots as usize, "shot"));
        column().with(caption(format!("{why} {total}")).color(theme::INK)).with_all(remark(hud, game))
    } else {
        let all = session.level.orbs.iter().filter(|orb| board.board.goal.counts(orb.piece)).count();
        let (left, noun) = (board.left_to_win(), if board.board.goal == Goal::FreeStars { "star" } else { "orb" });
        let nearness = match 2 * left <= all {
            true => format!("Only {} to go, of {all}!", counted(left, noun)),
            false => format!("{} to go, of {all}.", counted(left, noun)),
        };
        let bar = progress_bar(1.0 - left as f32 / all as f32, theme::BRASS);
        column().with(caption(format!("{why} {nearness}")).color(theme::INK)).with(bar)
    };
    let again = kit.action_button("restart", "Try again", Action::Retry, GameAction::Restart);
    let undo = kit.action_button("undo", "Undo", Action::Undo, GameAction::Undo);
    let scores = scores_button(session).filter(|_| session.origin == Origin::Endless);
    let others = [map_button(session), replay_button(session), scores, Some(leave(game))];
    let buttons = [again, undo].into_iter().chain(help_buttons(hud, session)).chain(others.into_iter().flatten());
    game_menu(kit, verdict, about.gap(4.0).with_all(new_medals(hud)), buttons.collect())
}
