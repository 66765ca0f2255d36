//! Makes a world equal to a [`Snapshot`], with the entities that it already has.

use bevy_ecs::prelude::*;

use super::{Board, BoardMode, Ceiling, CharmState, GameController, Queue, Tally, Trickery, Turning};
use super::{
    BoardSnapshot, Flight, OnBoard, Orb, Partner, Phase, Position, Rivalry, Side, Snapshot, Status, VersusMatch,
};

type EveryBoard = (
    &'static mut Board,
    &'static mut BoardMode,
    &'static mut Phase,
    &'static mut GameController,
    &'static mut Queue,
    &'static mut Tally,
    &'static mut Ceiling,
    &'static mut Turning,
);

type SomeBoards = (
    Option<&'static mut Rivalry>,
    Option<&'static mut CharmState>,
    Option<&'static mut Trickery>,
    Option<&'static mut Partner>,
);

pub struct Restorer {
    sides: QueryState<(&'static Side, Entity)>,
    boards: QueryState<(EveryBoard, SomeBoards)>,
    orbs: QueryState<(Entity, &'static OnBoard, &'static mut Orb, &'static mut Position, Has<Flight>)>,
    /// An orb keeps its entity, and so its sprite. Otherwise any entity stands for any orb, which is quicker and leaves
    /// them stored in id order.
    is_seen: bool,
}

impl Snapshot {
    /// Boards and orbs that are in both keep their entities.
    pub(crate) fn restore(&self, world: &mut World) {
        Restorer { is_seen: true, ..Restorer::new(world) }.restore(world, &self.boards, self.versus.as_ref());
    }
}

impl Restorer {
    /// For a world that nobody looks at.
    pub fn new(world: &mut World) -> Self {
        Self { sides: world.query(), boards: world.query(), orbs: world.query(), is_seen: false }
    }

    pub fn restore(&mut self, world: &mut World, boards: &[BoardSnapshot], versus: Option<&VersusMatch>) {
        for (side, board) in boards.iter().enumerate() {
            let found = self.sides.iter(world).find(|(own, _)| own.0 == side).map(|(_, entity)| entity);
            let entity = found.unwrap_or_else(|| world.spawn(Side(side)).id());
            self.restore_board(world, entity, board);
            self.restore_orbs(world, entity, board);
        }
        let spare: Vec<Entity> =
            self.sides.iter(world).filter(|(side, _)| side.0 >= boards.len()).map(|(_, entity)| entity).collect();
        if !spare.is_empty() {
            let orbs = self.orbs.iter(world).filter(|(_, on, ..)| spare.contains(&on.0)).map(|(entity, ..)| entity);
            for entity in orbs.collect::<Vec<_>>().into_iter().chain(spare) {
                world.despawn(entity);
            }
        }
        match versus {
            Some(versus) => world.insert_resource(versus.clone()),
            None => drop(world.remove_resource::<VersusMatch>()),
        }
    }

    fn restore_board(&mut self, world: &mut World, entity: Entity, wanted: &BoardSnapshot) {
        let BoardSnapshot { board, mode, controller, queue, tally, ceiling, turning, .. } = wanted;
        let every =
            (board.clone(), *mode, wanted.phase(), *controller, queue.clone(), *tally, *ceiling, turning.clone());
        let Ok((mut own, some)) = self.boards.get_mut(world, entity) else {
            world.entity_mut(entity).insert(every);
            return self.restore_board(world, entity, wanted);
        };
        (*own.0, *own.1, *own.2, *own.3, *own.4, *own.5, *own.6, *own.7) = every;
        let is_alike = overwrite(some.0, &wanted.rivalry)
            && overwrite(some.1, &wanted.charm_state)
            && overwrite(some.2, &wanted.trickery)
            && overwrite(some.3, &wanted.partner);
        if !is_alike {
            let mut own = world.entity_mut(entity);
            insert_or_remove(&mut own, &wanted.rivalry);
            insert_or_remove(&mut own, &wanted.charm_state);
            insert_or_remove(&mut own, &wanted.trickery);
            insert_or_remove(&mut own, &wanted.partner);
        }
    }

    fn restore_orbs(&mut self, world: &mut World, board: Entity, snapshot: &BoardSnapshot) {
        let (wanted, is_seen) = (&snapshot.orbs, self.is_seen);
        let (mut placed, mut count, mut spare) = (vec![false; wanted.len()], 0, Vec::new());
        self.orbs.iter_mut(world).for_each(|(entity, on, mut orb, mut position, is_flying)| {
            let index = match is_seen {
                _ if on.0 != board => return,
                _ if is_flying => None,
                true => {
                    (wanted.binary_search_by_key(&orb.id, |it| it.id).ok()).filter(|&it| wanted[it].piece == orb.piece)
                }
                false => Some(count).filter(|&next| next < wanted.len()),
            };
            let Some(index) = index else { return spare.push(entity) };
            orb.set_if_neq(Orb { id: wanted[index].id, piece: wanted[index].piece });
            (position.0, placed[index], count) = (wanted[index].at, true, count + 1);
        });
        for entity in spare.into_iter().rev() {
            world.despawn(entity);
        }
        if count < wanted.len() {
            for (orb, _) in wanted.iter().zip(placed).filter(|(_, is_placed)| !is_placed) {
                world.spawn((Orb { id: orb.id, piece: orb.piece }, Position(orb.at), OnBoard(board)));
            }
        }
        if let Some(flying) = snapshot.in_flight() {
            world.spawn((flying, OnBoard(board)));
        }
    }
}

/// Returns whether the two are then alike.
fn overwrite<T: Clone>(own: Option<Mut<T>>, wanted: &Option<T>) -> bool {
    match (own, wanted) {
        (Some(mut own), Some(wanted)) => (*own).clone_from(wanted),
        (None, None) => {}
        _ => return false,
    }
    true
}

fn insert_or_remove<T: Component + Clone>(entity: &mut EntityWorldMut, wanted: &Option<T>) {
    match wanted {
        Some(wanted) => entity.insert(wanted.clone()),
        None => entity.remove::<T>(),
    };
}

impl BoardSnapshot {
    fn phase(&self) -> Phase {
        match self.status {
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
            Status::Playing if self.flying.is_some() => Phase::Flying,
            Status::Playing if !self.turning.is_still() => Phase::Turning,
            Status::Playing if self.is_in_a_beat() => Phase::Charmed,
            Status::Playing => Phase::Aiming,
        }
    }
}
