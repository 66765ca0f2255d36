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
mod restoring;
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
pub use board::{Board, BoardMode, Pace, Phase, Side, Status, Tally};
pub use cannons::{Cannons, CannonsReadOnly, Partner};
pub use ceiling::{Ceiling, Pressure};
pub use charm_state::{Beat, CharmState};
pub use controller::GameController;
pub use handicap::Handicap;
pub use orb::{Flight, OnBoard, Orb, Position, RestingOrbs};
pub use outcome::{Goal, Loss};
pub use queue::Queue;
pub use resolution::Resolution;
pub use restoring::Restorer;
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

/// Rules that most boards have no use for. One question a tick passes over all of a set, which is what makes it quick to
/// try a shot.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Only {
    InMatches,
    WithCharms,
}

/// Gives `world` the rules. Each run of [`Tick`] is then one step of every board in it.
pub fn install(world: &mut World) {
    let tick = schedule(world);
    world.add_schedule(tick);
}

/// The same, for a caller that runs the schedule itself.
pub(super) fn schedule(world: &mut World) -> Schedule {
    use Only::*;
    world.init_resource::<Messages<Announcement>>();
    let mut tick = Schedule::new(Tick);
    tick.set_executor(SingleThreadedExecutor::new());
    tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    tick.configure_sets((
        InMatches.run_if(any_with_component::<Rivalry>),
        WithCharms.run_if(any_with_component::<CharmState>),
    ));
    let shoot = (
        rivalry::run_shot_clock.in_set(InMatches),
        rivalry::choose_targets.in_set(InMatches),
        stage_offers::answer_offers,
        launch::swap_orbs,
        satchel::load_from_satchel,
        launch::fire,
        launch::announce_moves,
        physics::fly,
        charming::hit.in_set(WithCharms),
        physics::land,
        turning::end_turns,
        charming::end_beats.in_set(WithCharms),
    )
        .chain();
    let resolve = (
        charming::follow_news.in_set(WithCharms),
        matching::pop_matches,
        novas::set_off_novas,
        charming::follow_news.in_set(WithCharms),
        suspension::drop_suspended,
        charming::follow_news.in_set(WithCharms),
        resolution::free_stars,
        rivalry::send_orbs.in_set(InMatches),
        outcome::declare_win,
        turning::turn_clusters,
        charming::settle.in_set(WithCharms),
        ceiling::press_down,
        attack::receive_orbs.in_set(InMatches),
        trickery::play_tricks,
        outcome::declare_loss,
        queue::redraw_missing_colors,
        outcome::finish_shot,
        charming::forget_shots.in_set(WithCharms),
    )
        .chain();
    tick.add_systems(
        (
            versus_match::see_leavers_out.run_if(resource_exists::<VersusMatch>).in_set(InMatches),
            shoot.run_if(versus_match::boards_are_live),
            resolve.run_if(resolution::any_resolving),
            versus_match::referee.run_if(resource_exists::<VersusMatch>).in_set(InMatches),
        )
            .chain(),
    );
    tick
}
