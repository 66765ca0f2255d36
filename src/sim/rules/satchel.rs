//! Orbs that the player loads when they like. One that is loaded can be put back until it is fired.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Announcement, BoardEvent, GameController, Phase, Queue, Side};
use crate::sim::command::Command;
use crate::sim::piece::Piece;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Satchel {
    pub orbs: Vec<Piece>,
    /// The slot of the orb that is in the cannon, and the orb that waits behind it.
    pub(super) drawn: Option<(usize, Piece)>,
}

impl Satchel {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn loaded_slot(&self) -> Option<usize> {
        self.drawn.map(|(slot, _)| slot)
    }

    /// For one button: it goes through each kind of orb, and then puts the last back.
    pub fn next_command(&self) -> Option<Command> {
        let later = self.loaded_slot().map_or(0, |slot| slot + 1)..self.orbs.len();
        let next = later.into_iter().find(|&slot| !self.orbs[..slot].contains(&self.orbs[slot]));
        Command::USES.get(next.or(self.loaded_slot())?).copied()
    }
}

impl Queue {
    /// Returns the slot that was in the cannon.
    pub(super) fn put_back(&mut self) -> Option<usize> {
        let (slot, waiting) = self.satchel.drawn.take()?;
        self.loaded = Some(waiting);
        Some(slot)
    }

    /// Gives up the satchel's orb that is in the cannon, if one is.
    pub(super) fn fire_from_satchel(&mut self) -> Option<Piece> {
        self.put_back().map(|slot| self.satchel.orbs.remove(slot))
    }
}

pub(super) fn load_from_satchel(
    mut boards: Query<(&Side, &Phase, &mut GameController, &mut Queue)>,
    mut announce: MessageWriter<Announcement>,
) {
    for (side, _, mut controller, mut queue) in boards.iter_mut().filter(|(_, phase, ..)| **phase == Phase::Aiming) {
        for (slot, command) in Command::USES.into_iter().enumerate() {
            let Some(&piece) = controller.take(command).then(|| queue.satchel.orbs.get(slot)).flatten() else {
                continue;
            };
            if queue.put_back() != Some(slot) {
                queue.satchel.drawn = queue.loaded.replace(piece).map(|waiting| (slot, waiting));
            }
            announce.write(side.announces(BoardEvent::OrbsSwapped(Default::default())));
            announce.write_batch(queue.loaded.map(|loaded| side.announces(BoardEvent::NextColorDecided(loaded))));
        }
    }
}
