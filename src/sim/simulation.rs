//! The rules without a window.

use bevy_ecs::message::Messages;
use bevy_ecs::prelude::*;

use crate::sim::command::Command;
use crate::sim::geometry::{Angle, Cannon};
use crate::sim::level::Level;
use crate::sim::moves::Move;
use crate::sim::rules::{
    self, Announcement, BoardEvent, BoardParts, BoardSnapshot, Cannons, GameController, OrbParts, Pace, Phase,
    Restorer, Side, Snapshot,
};

/// A game that runs the same schedule as the window, as fast as it is asked to.
///
/// ```no_run
/// let pack = orbfall::Pack::load("levels/1-moonrise.ron".as_ref())?;
/// let mut game = orbfall::Simulation::new(&pack.levels()[0], 1);
/// let start = game.snapshot();
/// game.shoot(12.5);
/// game.restore(&start);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Simulation {
    world: World,
    tick: Schedule,
    restorer: Restorer,
    boards: QueryState<(&'static Side, &'static Phase, &'static mut Pace, Cannons)>,
    /// These two are read through `&self`, so each change to the world ends by bringing them up to date.
    board_parts: QueryState<BoardParts>,
    orb_parts: QueryState<OrbParts>,
}

impl Simulation {
    /// The start of `level`, with its queue drawn by `seed`.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::from_snapshot(&Snapshot::solo(BoardSnapshot::start(level, seed)))
    }

    pub(crate) fn from_snapshot(snapshot: &Snapshot) -> Self {
        let mut world = World::new();
        let mut game = Self {
            tick: rules::schedule(&mut world),
            restorer: Restorer::new(&mut world),
            boards: world.query(),
            board_parts: world.query(),
            orb_parts: world.query(),
            world,
        };
        game.restore(snapshot);
        game
    }

    fn update_readers(&mut self) {
        self.board_parts.update_archetypes(&self.world);
        self.orb_parts.update_archetypes(&self.world);
    }

    /// The whole state of the game.
    pub fn snapshot(&self) -> Snapshot {
        let (boards, orbs) = (self.board_parts.query_manual(&self.world), self.orb_parts.query_manual(&self.world));
        Snapshot::capture(&boards, &orbs, self.world.get_resource())
    }

    /// Goes back, or on, to a snapshot.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.restorer.restore(&mut self.world, &snapshot.boards, snapshot.versus.as_ref());
        self.update_readers();
    }

    /// To a game of this board alone.
    pub(crate) fn restore_solo(&mut self, board: &BoardSnapshot) {
        self.restorer.restore(&mut self.world, std::slice::from_ref(board), None);
        self.update_readers();
    }

    /// Fires at the nearest reachable angle, in degrees to the right of straight up, and resolves the shot.
    pub fn shoot(&mut self, degrees: f64) {
        self.play(&[Move::fire(Cannon::Middle, Angle::from_degrees(degrees))]);
    }

    /// Trades the loaded orb for the next one.
    pub fn swap(&mut self) {
        self.play(&[Move::swap(Cannon::Middle)]);
    }

    /// The first board, which in a solo game is the only one.
    pub(crate) fn board(&self) -> BoardSnapshot {
        let (boards, orbs) = (self.board_parts.query_manual(&self.world), self.orb_parts.query_manual(&self.world));
        boards.single().map_or_else(|_| self.snapshot().boards.swap_remove(0), |it| BoardSnapshot::capture(&it, &orbs))
    }

    pub(crate) fn control(&mut self, side: Side, act: impl FnOnce(&mut GameController)) {
        self.control_cannon(side, Cannon::Middle, act);
    }

    pub(crate) fn control_cannon(&mut self, side: Side, cannon: Cannon, act: impl FnOnce(&mut GameController)) {
        if let Some((.., mut cannons)) = self.boards.iter_mut(&mut self.world).find(|board| *board.0 == side) {
            act(cannons.controller(cannon));
        }
    }

    /// Runs one tick, and returns what happened in it.
    pub(crate) fn tick(&mut self) -> Vec<Announcement> {
        self.tick.run(&mut self.world);
        self.update_readers();
        self.world.resource_mut::<Messages<Announcement>>().drain().collect()
    }

    /// Plays each move on a lone board to its end, and returns what happened, but for bounces. Moves after the end of the
    /// game are ignored.
    pub(crate) fn play(&mut self, moves: &[Move]) -> Vec<BoardEvent> {
        // The rules obey a swap and the shot after it in one tick.
        let shares_tick = |one: &Move, next: &Move| {
            one.command == Command::Swap && next.is_shot() && next.forced.is_none() && one.cannon == next.cannon
        };
        let mut presses = moves.chunk_by(shares_tick);
        while let Ok((_, phase, mut pace, mut cannons)) = self.boards.single_mut(&mut self.world) {
            if !phase.is_in_motion() {
                let Some(steps) = presses.next().filter(|_| *phase == Phase::Aiming) else {
                    *pace = Pace::Watched;
                    break;
                };
                for step in steps {
                    if let Some(piece) = step.forced {
                        cannons.queue(step.cannon).loaded = Some(piece);
                    }
                    step.press(cannons.controller(step.cannon));
                }
            }
            *pace = Pace::Instant;
            self.tick.run(&mut self.world);
        }
        self.update_readers();
        self.world.resource_mut::<Messages<Announcement>>().drain().map(|announcement| announcement.what).collect()
    }
}

impl Move {
    /// Does with the controller what a player would.
    pub(crate) fn press(self, controller: &mut GameController) {
        if let Some(aim) = self.aim {
            controller.aim(aim);
        }
        controller.press(self.command);
    }
}
