//! Whether a shot won or lost the game.

use bevy::ecs::prelude::*;
use bevy::math::DVec2;

use super::{Announcement, Board, Ceiling, Happening, Phase, Pressure, RestingOrbs, Rivalry, Side, Status};

pub(super) fn declare_win(
    mut boards: Query<(Entity, &Side, &Ceiling, Has<Rivalry>, &mut Phase)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (board, side, ceiling, in_duel, mut phase) in &mut boards {
        let endless = matches!(ceiling.pressure, Pressure::NewRows { .. }) && !in_duel;
        if phase.has_landed() && !endless && resting.unordered(board).next().is_none() {
            *phase = Phase::Won;
            announce.write(side.announces(Happening::ShotFinished(Status::Won)));
        }
    }
}

pub(super) fn declare_loss(
    mut boards: Query<(Entity, &Side, &Board, &mut Phase)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (entity, side, board, mut phase) in boards.iter_mut().filter(|(.., phase)| phase.has_landed()) {
        let lowest = DVec2::Y * resting.unordered(entity).map(|orb| orb.at.y).fold(0.0, f64::max);
        if board.field.is_past_danger_line(lowest) {
            *phase = Phase::Lost;
            announce.write(side.announces(Happening::ShotFinished(Status::Lost)));
        } else if board.is_near_danger(lowest) {
            announce.write(side.announces(Happening::DangerNeared));
        }
    }
}

impl Board {
    /// One more row under this orb would lose the game.
    pub fn is_near_danger(&self, centre: DVec2) -> bool {
        self.field.is_past_danger_line(centre + DVec2::Y * self.field.row_height())
    }
}

pub(super) fn finish_shot(mut boards: Query<(&Side, &mut Phase)>, mut announce: MessageWriter<Announcement>) {
    for (side, mut phase) in boards.iter_mut().filter(|(_, phase)| phase.has_landed()) {
        *phase = Phase::Aiming;
        announce.write(side.announces(Happening::ShotFinished(Status::Playing)));
    }
}
