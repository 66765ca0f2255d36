//! Whether a shot won or lost the game.

use bevy::ecs::prelude::*;
use bevy::math::DVec2;

use super::{Announcement, Board, BoardEvent, Mode, Phase, RestingOrbs, Side, Status};
use crate::sim::level::PlacedOrb;

pub(super) fn is_won(mode: Mode, mut orbs: impl Iterator<Item = PlacedOrb>) -> bool {
    mode != Mode::Endless && orbs.next().is_none()
}

pub(super) fn is_lost(board: &Board, mut orbs: impl Iterator<Item = PlacedOrb>) -> bool {
    orbs.any(|orb| board.field.is_past_danger_line(orb.at))
}

pub(super) fn declare_win(
    mut boards: Query<(Entity, &Side, &Mode, &mut Phase)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (board, side, &mode, mut phase) in &mut boards {
        if phase.has_landed() && is_won(mode, resting.unordered(board)) {
            *phase = Phase::Won;
            announce.write(side.announces(BoardEvent::ShotFinished(Status::Won)));
        }
    }
}

pub(super) fn declare_loss(
    mut boards: Query<(Entity, &Side, &Board, &mut Phase)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (entity, side, board, mut phase) in boards.iter_mut().filter(|(.., phase)| phase.has_landed()) {
        if is_lost(board, resting.unordered(entity)) {
            *phase = Phase::Lost;
            announce.write(side.announces(BoardEvent::ShotFinished(Status::Lost)));
        } else if resting.unordered(entity).any(|orb| board.is_near_danger(orb.at)) {
            announce.write(side.announces(BoardEvent::DangerNeared));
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
        announce.write(side.announces(BoardEvent::ShotFinished(Status::Playing)));
    }
}
