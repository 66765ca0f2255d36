//! Whether a shot won or lost the game.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::{Announcement, Board, BoardEvent, BoardMode, Phase, RestingOrbs, Side, Status, Tally};
use crate::sim::piece::{Piece, PlacedOrb};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    ClearColors,
    FreeStars,
}

impl Goal {
    /// Whether the level is not won for as long as this is on the board.
    pub fn counts(self, piece: Piece) -> bool {
        match self {
            Self::ClearColors => piece.color().is_some(),
            Self::FreeStars => piece.is_star(),
        }
    }

    pub(super) fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    PastTheLine,
    OutOfShots,
}

impl Board {
    pub(super) fn is_won(&self, mode: BoardMode, mut orbs: impl Iterator<Item = PlacedOrb>) -> bool {
        mode != BoardMode::Endless && !orbs.any(|orb| self.goal.counts(orb.piece))
    }

    /// Why a board that is at rest and not won is lost, if it is.
    pub(super) fn loss(&self, tally: Tally, lowest: DVec2) -> Option<Loss> {
        let too_low = self.field.is_past_danger_line(lowest).then_some(Loss::PastTheLine);
        too_low.or((self.shots_left(tally) == Some(0)).then_some(Loss::OutOfShots))
    }

    pub fn shots_left(&self, tally: Tally) -> Option<u32> {
        self.shot_limit.map(|limit| limit.get().saturating_add_signed(tally.extra_shots).saturating_sub(tally.shots))
    }

    /// One more row under this orb would lose the game.
    pub fn is_near_danger(&self, centre: DVec2) -> bool {
        self.field.is_past_danger_line(centre + DVec2::Y * self.field.row_height())
    }
}

/// A place as low as the lowest of these. With none, it is far above the field.
pub(super) fn lowest_of(orbs: impl Iterator<Item = PlacedOrb>) -> DVec2 {
    DVec2::new(0.0, orbs.fold(f64::MIN, |lowest, orb| if orb.at.y > lowest { orb.at.y } else { lowest }))
}

pub(super) fn declare_win(
    mut boards: Query<(Entity, &Side, &Board, &BoardMode, &mut Phase)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (entity, side, board, &mode, mut phase) in &mut boards {
        if phase.is_resolving() && board.is_won(mode, resting.unordered(entity)) {
            *phase = Phase::Won;
            announce.write(side.announces(BoardEvent::ShotFinished(Status::Won)));
        }
    }
}

pub(super) fn declare_loss(
    mut boards: Query<(Entity, &Side, &Board, &Tally, &mut Phase)>,
    resting: RestingOrbs,
    mut announce: MessageWriter<Announcement>,
) {
    for (entity, side, board, tally, mut phase) in boards.iter_mut().filter(|(.., phase)| phase.is_resolving()) {
        let lowest = lowest_of(resting.unordered(entity));
        if board.loss(*tally, lowest).is_some() {
            *phase = Phase::Lost;
            announce.write(side.announces(BoardEvent::ShotFinished(Status::Lost)));
        } else if board.is_near_danger(lowest) {
            announce.write(side.announces(BoardEvent::DangerNeared));
        }
    }
}

pub(super) fn finish_shot(mut boards: Query<(&Side, &mut Phase)>, mut announce: MessageWriter<Announcement>) {
    for (side, mut phase) in boards.iter_mut().filter(|(_, phase)| phase.is_resolving()) {
        *phase = Phase::Aiming;
        announce.write(side.announces(BoardEvent::ShotFinished(Status::Playing)));
    }
}
