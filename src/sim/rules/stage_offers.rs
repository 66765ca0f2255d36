//! The charms that each new stage offers. An offer stays open until it is answered or the next one comes.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Board, BoardMode, BoardSnapshot, CharmState, GameController, Phase, Status, Tally};
use crate::sim::charms::Charm;
use crate::sim::command::Command;
use crate::sim::level::{CHARM_SLOTS, SHOTS_A_STAGE, stage_after};

impl Board {
    fn offers(&self, tally: Tally) -> Vec<Arc<Charm>> {
        let stage = stage_after(tally.shots);
        let open = self.feed.as_ref().filter(|_| stage > tally.stage_answered);
        open.map_or_else(Vec::new, |feed| feed.offers(stage, &self.charms))
    }
}

impl BoardSnapshot {
    /// In Endless with stages.
    pub fn shots_to_next_stage(&self) -> Option<u32> {
        (self.mode == BoardMode::Endless && self.board.feed.is_some())
            .then(|| SHOTS_A_STAGE - self.tally.shots % SHOTS_A_STAGE)
    }

    /// The charms that could be taken now.
    pub fn offers(&self) -> Vec<Arc<Charm>> {
        if self.is_at_rest() && self.status == Status::Playing { self.board.offers(self.tally) } else { Vec::new() }
    }
}

/// With nothing on offer, these commands are obeyed and do nothing.
pub(super) fn answer_offers(
    mut boards: Query<(Entity, &Phase, &mut Board, &mut Tally, &mut GameController, Option<&CharmState>)>,
    mut commands: Commands,
) {
    for (entity, phase, mut board, mut tally, mut controller, state) in &mut boards {
        if *phase != Phase::Aiming || !controller.is_waiting() {
            continue;
        }
        let mut pressed = |among: &[Command]| among.iter().position(|&command| controller.take(command));
        let (dropped, taken, passed) = (pressed(&Command::DROPS), pressed(&Command::TAKES), pressed(&[Command::Pass]));
        let offers = dropped.or(taken).or(passed).map_or_else(Vec::new, |_| board.offers(*tally));
        if offers.is_empty() {
            continue;
        }
        let (mut charms, mut charges) = (board.charms.to_vec(), state.map(|state| state.charges).unwrap_or_default());
        if let Some(slot) = dropped.filter(|&slot| slot < charms.len()) {
            charms.remove(slot);
            charges[slot] = 0;
            charges[slot..].rotate_left(1);
        }
        let taken = taken.and_then(|index| offers.get(index)).filter(|_| charms.len() < CHARM_SLOTS);
        charms.extend(taken.cloned());
        if taken.is_some() || passed.is_some() {
            tally.stage_answered = stage_after(tally.shots);
        }
        match charms.is_empty() {
            true => commands.entity(entity).remove::<CharmState>(),
            false => commands.entity(entity).insert(CharmState { charges, ..CharmState::default() }),
        };
        board.charms = charms.into();
    }
}
