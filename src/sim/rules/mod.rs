//! The one rulebook: the [`Tick`] schedule over board and orb entities.
//!
//! It knows nothing of pixels, devices or time. It reads each board's [`GameController`] and reports in
//! [`Announcement`]s.

mod announcement;
mod attack;
mod board;
mod cannons;
mod ceiling;
mod charm_state;
mod charming;
mod checksum;
mod controller;
#[cfg(test)]
mod coop_tests;
mod handicap;
mod launch;
#[cfg(test)]
mod match_tests;
mod matching;
mod novas;
mod orb;
mod outcome;
mod physics;
#[cfg(test)]
mod piece_tests;
mod plausibility;
mod queue;
mod resolution;
mod rivalry;
mod satchel;
mod scoring;
mod snapshot;
mod stage_offers;
mod suspension;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod trick_tests;
mod trickery;
mod turning;
mod version;
mod versus_match;

use bevy_ecs::message::Messages;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};

pub use announcement::{Announcement, BoardEvent, CharmAct};
pub use attack::{Attack, AttackKind};
pub use board::{Board, BoardMode, Phase, Side, Status, Tally};
pub use cannons::{Cannons, CannonsReadOnly, Partner};
pub use ceiling::{Ceiling, Pressure};
pub use charm_state::{Beat, CharmState};
pub use controller::GameController;
pub use handicap::Handicap;
pub use orb::{Flight, OnBoard, Orb, Orbs, Position, RestingOrbs};
pub use outcome::{Goal, Loss};
pub use queue::Queue;
pub use resolution::Resolution;
pub use rivalry::{Figures, Rivalry};
pub use satchel::Satchel;
pub use snapshot::{BoardParts, BoardSnapshot, LiveBoards, OrbParts, RestingOrb, Snapshot};
pub use trickery::Trickery;
pub use turning::{Turn, Turning};
pub use version::{RulesVersion, UnknownRules};
pub use versus_match::{Entrant, MatchStage, VersusMatch};

pub const TICKS_PER_SECOND: u32 = 60;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Gives `world` the rules. Each run of [`Tick`] is then one step of every board in it.
pub fn install(world: &mut World) {
    let mut tick = Schedule::new(Tick);
    tick.set_executor(SingleThreadedExecutor::new());
    tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    let has_charms = any_with_component::<CharmState>;
    let shoot = (
        rivalry::run_shot_clock,
        rivalry::choose_targets,
        stage_offers::answer_offers,
        launch::swap_orbs,
        satchel::load_from_satchel,
        launch::fire,
        launch::announce_moves,
        physics::fly,
        charming::hit.run_if(has_charms),
        physics::land,
        turning::end_turns,
        charming::end_beats,
    )
        .chain();
    let resolve = (
        charming::follow_news.run_if(has_charms),
        matching::pop_matches,
        novas::set_off_novas,
        charming::follow_news.run_if(has_charms),
        suspension::drop_suspended,
        charming::follow_news.run_if(has_charms),
        resolution::free_stars,
        rivalry::send_orbs,
        outcome::declare_win,
        turning::turn_clusters,
        charming::settle.run_if(has_charms),
        ceiling::press_down,
        attack::receive_orbs,
        trickery::play_tricks,
        outcome::declare_loss,
        queue::redraw_missing_colors,
        outcome::finish_shot,
        charming::forget_shots,
    )
        .chain();
    tick.add_systems(
        (
            versus_match::see_leavers_out.run_if(resource_exists::<VersusMatch>),
            shoot.run_if(versus_match::boards_are_live),
            resolve.run_if(resolution::any_resolving),
            versus_match::referee.run_if(resource_exists::<VersusMatch>),
        )
            .chain(),
    );
    world.add_schedule(tick);
    world.init_resource::<Messages<Announcement>>();
}
