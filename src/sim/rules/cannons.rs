//! A board's cannons. The first is the board's own controller and queue, and co-op adds a [`Partner`].

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use serde::{Deserialize, Serialize};

use super::{BoardSnapshot, GameController, Queue};
use crate::sim::command::Command;
use crate::sim::geometry::Cannon;
use crate::sim::level::Level;

/// The right cannon of a pair. Where there is one, the board's own stands on the left.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Partner {
    pub controller: GameController,
    pub queue: Queue,
    /// The orb in flight is this cannon's, and where both wait to fire, the other goes first.
    pub last_fired: Option<Cannon>,
}

impl Partner {
    pub fn new(level: &Level, seed: u64) -> Self {
        let queue = Queue::new(level, seed.rotate_left(29) ^ 3);
        Self { controller: GameController::default(), queue, last_fired: None }
    }
}

fn cannons(has_partner: bool) -> &'static [Cannon] {
    if has_partner { &Cannon::PAIR } else { &[Cannon::Middle] }
}

/// The controller and the queue of each of a board's cannons.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Cannons {
    controller: &'static mut GameController,
    queue: &'static mut Queue,
    partner: Option<&'static mut Partner>,
}

impl CannonsItem<'_, '_> {
    pub fn all(&self) -> &'static [Cannon] {
        cannons(self.partner.is_some())
    }

    pub fn controller(&mut self, cannon: Cannon) -> &mut GameController {
        match &mut self.partner {
            Some(partner) if cannon == Cannon::Right => &mut partner.controller,
            _ => &mut self.controller,
        }
    }

    pub fn queue(&mut self, cannon: Cannon) -> &mut Queue {
        match &mut self.partner {
            Some(partner) if cannon == Cannon::Right => &mut partner.queue,
            _ => &mut self.queue,
        }
    }

    pub(super) fn last_fired(&self) -> Cannon {
        self.partner.as_ref().and_then(|partner| partner.last_fired).unwrap_or(self.all()[0])
    }

    /// Consumes one latched fire, and says whose it was.
    pub(super) fn take_fire(&mut self) -> Option<Cannon> {
        let Some(partner) = &mut self.partner else {
            return self.controller.take(Command::Fire).then_some(Cannon::Middle);
        };
        let left_yields = partner.last_fired == Some(Cannon::Left) && partner.controller.wants(Command::Fire);
        let cannon = if !left_yields && self.controller.take(Command::Fire) {
            Cannon::Left
        } else {
            partner.controller.take(Command::Fire).then_some(Cannon::Right)?
        };
        partner.last_fired = Some(cannon);
        Some(cannon)
    }
}

impl<'w> CannonsReadOnlyItem<'w, '_> {
    pub fn iter(&self) -> impl Iterator<Item = (Cannon, &'w GameController, &'w Queue)> + use<'w> {
        let partner = self.partner.map(|partner| (Cannon::Right, &partner.controller, &partner.queue));
        [(cannons(partner.is_some())[0], self.controller, self.queue)].into_iter().chain(partner)
    }
}

impl BoardSnapshot {
    pub fn cannons(&self) -> &'static [Cannon] {
        cannons(self.partner.is_some())
    }

    pub fn controller_of(&self, cannon: Cannon) -> GameController {
        self.partner.as_ref().filter(|_| cannon == Cannon::Right).map_or(self.controller, |partner| partner.controller)
    }

    pub fn queue_of(&self, cannon: Cannon) -> &Queue {
        self.partner.as_ref().filter(|_| cannon == Cannon::Right).map_or(&self.queue, |partner| &partner.queue)
    }

    /// The cannon that fired last, or the first if none has.
    pub fn last_cannon(&self) -> Cannon {
        self.partner.as_ref().and_then(|partner| partner.last_fired).unwrap_or(self.cannons()[0])
    }

    /// Forgets whatever is latched, and keeps the aims.
    pub fn release(&mut self) {
        self.controller.release();
        if let Some(partner) = &mut self.partner {
            partner.controller.release();
        }
    }
}
