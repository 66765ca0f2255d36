//! Choosing whom to attack in a match of three or more: the next rival by a button, or any by a click on their board.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::steering::PlayerInput;
use super::{Claimed, Pointer};
use crate::formats::settings::Action;
use crate::runtime::layout::Layout;
use crate::sim::command::Command;
use crate::sim::rules::{GameController, MatchStage, Phase, Rivalry, Side, VersusMatch};

/// The rules only step from one target to the next, so a click is followed up until they have come to its board.
#[derive(Clone, Copy)]
pub(super) struct Pursuit {
    wanted: Side,
    /// The target when the last step was asked for. Over a network it takes some frames to change.
    stepped_from: Option<Side>,
}

/// A click that chooses a target is claimed, so that it does not fire.
pub(super) fn choose_targets(
    players: Query<(&PlayerInput, &ActionState<Action>)>,
    mut boards: Query<(&Side, &Phase, &Rivalry, &mut GameController)>,
    versus: Option<Res<VersusMatch>>,
    pointer: Res<Pointer>,
    layout: Res<Layout>,
    mut claimed: ResMut<Claimed>,
    mut pursuit: Local<Option<Pursuit>>,
) {
    let Some(versus) = versus.filter(|versus| versus.players.len() > 2 && versus.stage == MatchStage::Live) else {
        return *pursuit = None;
    };
    let out: Vec<Side> = boards.iter().filter(|board| *board.1 == Phase::Lost).map(|board| *board.0).collect();
    let click = pointer.at.filter(|_| pointer.clicked && !claimed.pointer);
    let clicked = click.and_then(|at| layout.stages.iter().position(|stage| stage.area.contains(at))).map(Side);
    for (player, actions) in &players {
        let Some((&side, _, rivalry, mut controller)) = boards.iter_mut().find(|board| *board.0 == player.side) else {
            continue;
        };
        let steps = actions.just_pressed(&Action::Target) || player.devices.pointer && pointer.middle_clicked;
        if steps {
            controller.press(Command::Retarget);
        }
        if !player.devices.pointer {
            continue;
        }
        if let Some(wanted) = clicked.filter(|&clicked| clicked != side && !out.contains(&clicked)) {
            (claimed.pointer, *pursuit) = (true, Some(Pursuit { wanted, stepped_from: None }));
        }
        let target = rivalry.target(side, versus.players.len());
        pursuit.take_if(|pursuit| steps || pursuit.wanted == target || out.contains(&pursuit.wanted));
        if pursuit.as_mut().is_some_and(|pursuit| pursuit.stepped_from.replace(target) != Some(target)) {
            controller.press(Command::Retarget);
        }
    }
}
