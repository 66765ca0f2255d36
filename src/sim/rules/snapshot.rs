//! Everything in the rules as plain data, for saves, undo, the solver and rollback.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;
use bevy_math::DVec2;
use serde::{Deserialize, Serialize};

use super::orb::{IN_TABLES, Leg};
use super::outcome::lowest_of;
use super::{
    Board, BoardMode, Ceiling, CharmState, Flight, GameController, Loss, MatchStage, OnBoard, Orb, Partner, Phase,
    Position, Pressure, Queue, Rivalry, RulesVersion, Side, Status, Tally, Trickery, Turning, VersusMatch,
};
use crate::sim::charms::{Changes, MOST_IN_PLAY};
use crate::sim::geometry::{Angle, Arena};
use crate::sim::level::Level;
use crate::sim::piece::{Piece, PlacedOrb};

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
    pub mode: BoardMode,
    pub status: Status,
    pub controller: GameController,
    pub queue: Queue,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Partner>,
    pub tally: Tally,
    pub ceiling: Ceiling,
    pub rivalry: Option<Rivalry>,
    pub flying: Option<FlyingOrb>,
    #[serde(default, skip_serializing_if = "Turning::is_still")]
    pub turning: Turning,
    /// A board has one if it has charms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charm_state: Option<CharmState>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trickery: Option<Trickery>,
    /// In id order.
    pub orbs: Vec<RestingOrb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RestingOrb {
    pub id: u32,
    pub at: DVec2,
    #[serde(rename = "color")]
    pub piece: Piece,
}

/// Its path is traced again on a restore.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FlyingOrb {
    pub id: u32,
    #[serde(rename = "color")]
    pub piece: Piece,
    pub angle: Angle,
    pub travelled: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
}

#[derive(QueryData)]
pub struct BoardParts {
    entity: Entity,
    side: &'static Side,
    board: &'static Board,
    mode: &'static BoardMode,
    phase: &'static Phase,
    controller: &'static GameController,
    queue: &'static Queue,
    partner: Option<&'static Partner>,
    tally: &'static Tally,
    ceiling: &'static Ceiling,
    turning: &'static Turning,
    charm_state: Option<&'static CharmState>,
    rivalry: Option<&'static Rivalry>,
    trickery: Option<&'static Trickery>,
}

pub type OrbParts = (&'static OnBoard, &'static Orb, &'static Position, Option<&'static Flight>);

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

    /// How the game stands for the player of `side`.
    pub(crate) fn status(&self, side: Side) -> Status {
        match &self.versus {
            None => self.boards[side.0].status,
            Some(versus) if !matches!(versus.stage, MatchStage::MatchOver { .. }) => Status::Playing,
            Some(versus) if versus.is_won_by(side.0) => Status::Won,
            Some(_) => Status::Lost,
        }
    }
}

impl BoardSnapshot {
    pub fn start(level: &Level, seed: u64) -> Self {
        Self::start_under(RulesVersion::NEWEST, level, seed)
    }

    pub fn start_under(rules: RulesVersion, level: &Level, seed: u64) -> Self {
        let pressure = level.drop_every.map_or(Pressure::Still, |every| Pressure::Descends { every });
        let orbs: Vec<_> =
            (0..).zip(&level.orbs).map(|(id, orb)| RestingOrb { id, at: orb.at, piece: orb.piece }).collect();
        Self {
            board: Board::of(level, rules),
            mode: BoardMode::Level,
            status: Status::Playing,
            controller: GameController::default(),
            queue: Queue::new(level, seed),
            partner: None,
            tally: Tally { orbs_made: level.orbs.len() as u32, ..Tally::default() },
            ceiling: Ceiling { y: 0.0, rows_added: 0, pressure },
            rivalry: None,
            flying: None,
            turning: Turning::default(),
            charm_state: (!level.charms.is_empty()).then(CharmState::default),
            trickery: level.trick.map(|trick| Trickery::new(trick, seed, &orbs, level.field)),
            orbs,
        }
    }

    pub fn centres(&self) -> Vec<DVec2> {
        self.orbs.iter().map(|orb| orb.at).collect()
    }

    pub fn placed(&self) -> impl Iterator<Item = PlacedOrb> {
        self.orbs.iter().map(|orb| PlacedOrb { at: orb.at, piece: orb.piece })
    }

    /// No shot is under way.
    pub fn is_at_rest(&self) -> bool {
        self.flying.is_none() && self.turning.is_still() && !self.is_in_a_beat()
    }

    pub(super) fn is_in_a_beat(&self) -> bool {
        self.charm_state.as_ref().is_some_and(|state| state.beat.is_some())
    }

    /// By slot: the shots that have charged each charm since it last acted.
    pub fn charges(&self) -> [u8; MOST_IN_PLAY] {
        self.charm_state.as_ref().map(|state| state.charges).unwrap_or_default()
    }

    /// What its rival would do to it as it stands.
    pub fn threat(&self) -> Option<Changes> {
        Some(self.trickery.as_ref()?.changes(&self.orbs, self.arena(&[])))
    }

    /// The shots that have had all of their effects.
    pub fn shots_finished(&self) -> u32 {
        self.tally.shots.saturating_sub(u32::from(!self.is_at_rest()))
    }

    pub fn shots_left(&self) -> Option<u32> {
        self.board.shots_left(self.tally)
    }

    /// The stars that are not yet free, or else the coloured orbs.
    pub fn left_to_win(&self) -> usize {
        self.orbs.iter().filter(|orb| self.board.goal.counts(orb.piece)).count()
    }

    /// Why it is lost, unless it is won.
    pub fn loss(&self) -> Option<Loss> {
        self.board.loss(self.tally, lowest_of(self.placed())).filter(|_| self.is_at_rest())
    }

    /// `centres` must be this board's own.
    pub fn arena<'a>(&'a self, centres: &'a [DVec2]) -> Arena<'a> {
        self.board.arena(&self.ceiling, centres)
    }

    /// The orb in flight, and where it is.
    pub fn in_flight(&self) -> Option<(Orb, Position, Flight)> {
        let (FlyingOrb { id, piece, angle, travelled, leg }, centres) = (self.flying?, self.centres());
        let path = match leg {
            Some(Leg { from, heading, .. }) => self.arena(&centres).trace_onward(from, heading),
            None => self.arena(&centres).trace(self.last_cannon(), angle),
        };
        Some((Orb { id, piece }, Position(path.point_at(travelled)), Flight { piece, angle, path, travelled, leg }))
    }

    pub(in crate::sim) fn capture(parts: &BoardPartsItem, all_orbs: &Query<OrbParts>) -> Self {
        let (mut orbs, mut flying) = (Vec::with_capacity(all_orbs.iter().len()), None);
        for (boards, table, positions, flights) in all_orbs.contiguous_iter().expect(IN_TABLES) {
            for (row, ((on, &Orb { id, piece }), position)) in boards.iter().zip(table).zip(positions).enumerate() {
                match flights.map(|flights| &flights[row]) {
                    _ if on.0 != parts.entity => {}
                    Some(&Flight { angle, travelled, leg, .. }) => {
                        flying = Some(FlyingOrb { id, piece, angle, travelled, leg })
                    }
                    None => orbs.push(RestingOrb { id, at: position.0, piece }),
                }
            }
        }
        if !orbs.is_sorted_by_key(|orb| orb.id) {
            orbs.sort_by_key(|orb| orb.id);
        }
        Self {
            board: parts.board.clone(),
            mode: *parts.mode,
            status: parts.phase.status(),
            controller: *parts.controller,
            queue: parts.queue.clone(),
            partner: parts.partner.cloned(),
            tally: *parts.tally,
            ceiling: *parts.ceiling,
            rivalry: parts.rivalry.copied(),
            flying,
            turning: parts.turning.clone(),
            charm_state: parts.charm_state.cloned(),
            trickery: parts.trickery.cloned(),
            orbs,
        }
    }
}
