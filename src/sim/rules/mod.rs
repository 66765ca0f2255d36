//! The one rulebook: the [`Tick`] schedule over board and orb entities.
//!
//! It knows nothing of pixels, devices or time. It reads each board's [`GameController`] and reports in
//! [`Announcement`]s.

mod announcement;
mod board;
mod ceiling;
mod controller;
mod launch;
mod matching;
mod orb;
mod outcome;
mod physics;
mod plausibility;
mod queue;
mod rivalry;
mod scoring;
mod snapshot;
mod suspension;
#[cfg(test)]
mod tests;
mod versus_match;

use bevy::ecs::message::Messages;
use bevy::ecs::prelude::*;
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};

pub use announcement::{Announcement, BoardEvent};
pub use board::{Board, Mode, Phase, Side, Status, Tally};
pub use ceiling::{Ceiling, Pressure};
pub use controller::GameController;
pub use matching::{chain_of, is_match};
pub use orb::{Flight, OnBoard, Orb, Orbs, Position, RestingOrbs};
pub use queue::Queue;
pub use rivalry::Rivalry;
pub use snapshot::{BoardParts, BoardSnapshot, LiveBoards, OrbParts, Snapshot};
pub use suspension::unheld;
pub use versus_match::{MatchStage, VersusMatch};

/// Goes up with any change that makes the same shots give another board. Replays and network peers compare it.
pub const RULES_VERSION: u32 = 1;

pub const TICKS_PER_SECOND: u32 = 60;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Gives `world` the rules. Each run of [`Tick`] is then one step of every board in it.
pub fn install(world: &mut World) {
    let mut tick = Schedule::new(Tick);
    tick.set_executor(SingleThreadedExecutor::new());
    tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    let shoot = (rivalry::run_shot_clock, launch::swap_orbs, launch::fire, physics::fly).chain();
    let resolve = (
        matching::pop_matches,
        suspension::drop_suspended,
        rivalry::send_orbs,
        outcome::declare_win,
        ceiling::press_down,
        rivalry::receive_orbs,
        outcome::declare_loss,
        queue::redraw_missing_colors,
        outcome::finish_shot,
    )
        .chain();
    tick.add_systems(
        (
            shoot.run_if(versus_match::boards_are_live),
            resolve.run_if(board::any_landed),
            versus_match::referee.run_if(resource_exists::<VersusMatch>),
        )
            .chain(),
    );
    world.add_schedule(tick);
    world.init_resource::<Messages<Announcement>>();
}
