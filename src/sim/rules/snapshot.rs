//! Everything in the rules as plain data, for saves, undo, the solver and rollback.

use bevy::ecs::prelude::*;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    Board, Ceiling, Flight, GameController, MatchStage, Mode, OnBoard, Orb, Orbs, Phase, Position, Pressure, Queue,
    Rivalry, Side, Status, Tally, VersusMatch,
};
use crate::sim::geometry::{Angle, Arena};
use crate::sim::level::{Level, OrbColor};

/// The whole state of a game between two ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// In the order of their [`Side`].
    pub(crate) boards: Vec<BoardSnapshot>,
    pub(crate) versus: Option<VersusMatch>,
}

/// Saves hold this as RON, so a change to it or to a component in it is a change to the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardSnapshot {
    pub board: Board,
    /// A save's origin gives it.
    #[serde(skip)]
    pub mode: Mode,
    pub status: Status,
    pub controller: GameController,
    pub queue: Queue,
    pub tally: Tally,
    pub ceiling: Ceiling,
    pub rivalry: Option<Rivalry>,
    pub flying: Option<FlyingOrb>,
    /// In id order.
    pub orbs: Vec<RestingOrb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RestingOrb {
    pub id: u32,
    pub at: DVec2,
    pub color: OrbColor,
}

/// Its path is traced again on a restore.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FlyingOrb {
    pub id: u32,
    pub color: OrbColor,
    pub angle: Angle,
    pub travelled: f64,
}

#[derive(QueryData)]
pub struct BoardParts {
    side: &'static Side,
    board: &'static Board,
    mode: &'static Mode,
    phase: &'static Phase,
    controller: &'static GameController,
    queue: &'static Queue,
    tally: &'static Tally,
    ceiling: &'static Ceiling,
    rivalry: Option<&'static Rivalry>,
    orbs: Option<&'static Orbs>,
}

pub type OrbParts = (&'static Orb, &'static Position, Option<&'static Flight>);

/// Reads all that the rules hold.
#[derive(SystemParam)]
pub struct LiveBoards<'w, 's> {
    boards: Query<'w, 's, BoardParts>,
    orbs: Query<'w, 's, OrbParts>,
    versus: Option<Res<'w, VersusMatch>>,
}

impl LiveBoards<'_, '_> {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::capture(&self.boards, &self.orbs, self.versus.as_deref())
    }
}

impl Snapshot {
    pub(crate) fn solo(board: BoardSnapshot) -> Self {
        Self { boards: vec![board], versus: None }
    }

    pub(crate) fn capture(boards: &Query<BoardParts>, orbs: &Query<OrbParts>, versus: Option<&VersusMatch>) -> Self {
        let mut boards: Vec<_> = boards.iter().collect();
        boards.sort_unstable_by_key(|parts| *parts.side);
        let boards = boards.iter().map(|parts| BoardSnapshot::capture(parts, orbs));
        Self { boards: boards.collect(), versus: versus.cloned() }
    }

    /// Makes `world` equal to this. Boards and orbs that are in both keep their entities.
    pub(crate) fn restore(&self, world: &mut World) {
        let mut entities = board_entities(world).into_iter();
        for (side, board) in self.boards.iter().enumerate() {
            let entity = entities.next().unwrap_or_else(|| world.spawn(Side(side)).id());
            board.restore(world, entity);
        }
        for spare in entities {
            world.despawn(spare);
        }
        match self.versus.clone() {
            Some(versus) => world.insert_resource(versus),
            None => drop(world.remove_resource::<VersusMatch>()),
        }
    }

    /// How the game stands for the player of `side`.
    pub(crate) fn status(&self, side: Side) -> Status {
        match self.versus.as_ref().map(|versus| versus.stage) {
            None => self.boards[side.0].status,
            Some(MatchStage::MatchOver { winner }) if winner == side.0 => Status::Won,
            Some(MatchStage::MatchOver { .. }) => Status::Lost,
            Some(_) => Status::Playing,
        }
    }

    /// Equal on every platform for equal games.
    pub(crate) fn checksum(&self) -> u32 {
        crc32fast::hash(&bincode::serialize(&(&self.boards, &self.versus)).expect("plain data can be serialised"))
    }
}

fn board_entities(world: &World) -> Vec<Entity> {
    let Some(mut query) = world.try_query::<(&Side, Entity)>() else { return Vec::new() };
    let mut boards: Vec<_> = query.iter(world).collect();
    boards.sort_unstable();
    boards.into_iter().map(|(_, entity)| entity).collect()
}

/// Every orb of a board, in id order.
fn orbs_of(world: &World, board: Entity) -> Vec<(Orb, EntityRef<'_>)> {
    let entities = world.get::<Orbs>(board).into_iter().flat_map(|orbs| orbs.iter()).map(|orb| world.entity(orb));
    let mut orbs: Vec<_> = entities.filter_map(|entity| Some((*entity.get::<Orb>()?, entity))).collect();
    orbs.sort_by_key(|(orb, _)| orb.id);
    orbs
}

impl BoardSnapshot {
    pub fn start(level: &Level, seed: u64) -> Self {
        let pressure = level.drop_every.map_or(Pressure::Still, |every| Pressure::Descends { every });
        Self {
            board: Board { field: level.field, landing: level.landing },
            mode: Mode::Level,
            status: Status::Playing,
            controller: GameController::default(),
            queue: Queue::new(seed, level.orbs.iter().map(|orb| orb.color)),
            tally: Tally { orbs_made: level.orbs.len() as u32, ..Tally::default() },
            ceiling: Ceiling { y: 0.0, rows_added: 0, pressure },
            rivalry: None,
            flying: None,
            orbs: (0..).zip(&level.orbs).map(|(id, orb)| RestingOrb { id, at: orb.at, color: orb.color }).collect(),
        }
    }

    pub fn centres(&self) -> Vec<DVec2> {
        self.orbs.iter().map(|orb| orb.at).collect()
    }

    /// `centres` must be this board's own.
    pub fn arena<'a>(&self, centres: &'a [DVec2]) -> Arena<'a> {
        Arena { grid: self.board.grid(&self.ceiling), landing: self.board.landing, resting: centres }
    }

    /// The orb in flight, and where it is.
    pub fn in_flight(&self) -> Option<(Orb, Position, Flight)> {
        let FlyingOrb { id, color, angle, travelled } = self.flying?;
        let path = self.arena(&self.centres()).trace(angle);
        Some((Orb { id, color }, Position(path.point_at(travelled)), Flight { angle, path, travelled }))
    }

    fn capture(parts: &BoardPartsItem, all_orbs: &Query<OrbParts>) -> Self {
        let (mut orbs, mut flying) = (Vec::new(), None);
        for (&Orb { id, color }, position, flight) in all_orbs.iter_many(parts.orbs.into_iter().flat_map(Orbs::iter)) {
            match flight {
                Some(&Flight { angle, travelled, .. }) => flying = Some(FlyingOrb { id, color, angle, travelled }),
                None => orbs.push(RestingOrb { id, at: position.0, color }),
            }
        }
        orbs.sort_by_key(|orb| orb.id);
        Self {
            board: *parts.board,
            mode: *parts.mode,
            status: parts.phase.status(),
            controller: *parts.controller,
            queue: *parts.queue,
            tally: *parts.tally,
            ceiling: *parts.ceiling,
            rivalry: parts.rivalry.copied(),
            flying,
            orbs,
        }
    }

    fn restore(&self, world: &mut World, entity: Entity) {
        let phase = match self.status {
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
            Status::Playing if self.flying.is_some() => Phase::Flying,
            Status::Playing => Phase::Aiming,
        };
        let mut board = world.entity_mut(entity);
        board.insert((self.board, self.mode, phase, self.controller, self.queue, self.tally, self.ceiling));
        match self.rivalry {
            Some(rivalry) => board.insert(rivalry),
            None => board.remove::<Rivalry>(),
        };

        let present: Vec<_> = (orbs_of(world, entity).into_iter())
            .map(|(orb, entity)| (orb, entity.id(), entity.contains::<Flight>()))
            .collect();
        let mut kept = vec![false; self.orbs.len()];
        for (orb, orb_entity, is_flying) in present.into_iter().rev() {
            let wanted = self.orbs.binary_search_by_key(&orb.id, |wanted| wanted.id).ok();
            match wanted.filter(|&index| !is_flying && self.orbs[index].color == orb.color) {
                Some(index) => {
                    kept[index] = true;
                    if let Some(mut position) = world.get_mut::<Position>(orb_entity) {
                        position.0 = self.orbs[index].at;
                    }
                }
                None => drop(world.despawn(orb_entity)),
            }
        }
        for (orb, _) in self.orbs.iter().zip(kept).filter(|(_, kept)| !kept) {
            world.spawn((Orb { id: orb.id, color: orb.color }, Position(orb.at), OnBoard(entity)));
        }
        if let Some(flying) = self.in_flight() {
            world.spawn((flying, OnBoard(entity)));
        }
    }
}
