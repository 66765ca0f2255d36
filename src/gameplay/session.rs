//! Runs the rules for the game in progress, and keeps its clock and its moves.

use bevy::prelude::*;

use super::current::CurrentGame;
use super::ending::Ending;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Suspended;
use crate::runtime::navigation::{Screen, ScreenAge, coming_screen};
use crate::runtime::sleep::Awake;
use crate::sim::command::Command;
use crate::sim::game::Session;
use crate::sim::rules::{
    self, Announcement, BoardEvent, Cannons, CannonsReadOnly, MatchStage, Phase, Tick, VersusMatch,
};

pub const COUNTDOWN_SECONDS: f32 = 1.2;

const LONGEST_WAIT_TICKS: u32 = rules::TICKS_PER_SECOND / 2;

pub fn plugin(app: &mut App) {
    rules::install(app.world_mut());
    app.insert_resource(Time::<Fixed>::from_hz(rules::TICKS_PER_SECOND.into()));
    // The rules made the queue; this has the app empty it.
    bevy::ecs::message::MessageRegistry::register_message::<Announcement>(app.world_mut());
    app.add_systems(FixedUpdate, (tick, hurry_turns, record_moves).chain().in_set(RunRules).run_if(rules_run_here))
        .add_systems(PreUpdate, count_play_time.before(Frame::Receive).run_if(in_state(Screen::Playing)))
        .add_systems(PreUpdate, pause_when_suspended.after(Frame::Navigate).run_if(on_message::<Suspended>))
        .add_systems(OnExit(Screen::Playing), release_controllers)
        .add_systems(OnEnter(Screen::Menu), note_place::<true>)
        .add_systems(OnEnter(Screen::Paused), note_place::<false>)
        .add_systems(OnEnter(Screen::Crossroads), note_place::<false>)
        .add_systems(OnEnter(Screen::Interlude), note_place::<false>)
        .add_systems(OnEnter(Screen::Playing), note_place::<false>)
        .add_systems(
            Update,
            (count_down.run_if(in_state(Screen::Countdown)), stay_awake_for_rules.run_if(rules_run_here))
                .in_set(Frame::Follow),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunRules;

/// A network match has its own clock, and a replay its own driver.
fn rules_run_here(screen: Res<State<Screen>>, session: Option<Res<Session>>) -> bool {
    *screen == Screen::Playing && session.is_some_and(|session| !session.origin.mode().is_networked)
}

pub(super) fn tick(world: &mut World) {
    world.run_schedule(Tick);
}

/// A shot that waits for a swing or a charm doubles its speed, and soon cuts it short. The rules end the same at any speed.
fn hurry_turns(world: &mut World, boards: &mut QueryState<(&Phase, CannonsReadOnly)>, mut waited: Local<u32>) {
    let mut is_waiting = |world: &World| {
        boards.iter(world).any(|(phase, cannons)| {
            matches!(phase, Phase::Turning | Phase::Charmed)
                && cannons.iter().any(|(_, controller, _)| controller.wants(Command::Fire))
        })
    };
    *waited = if is_waiting(world) { *waited + 1 } else { 0 };
    if *waited > 0 {
        tick(world);
    }
    while *waited >= LONGEST_WAIT_TICKS && is_waiting(world) {
        tick(world);
    }
}

fn record_moves(mut announcements: MessageReader<Announcement>, mut session: ResMut<Session>) {
    let solo = !session.origin.is_match();
    session.moves.0.extend(announcements.read().filter(|_| solo).filter_map(|announcement| match announcement.what {
        BoardEvent::Moved(step) => Some(step),
        _ => None,
    }));
}

/// Real time, since virtual time all but stops while the loop sleeps.
fn count_play_time(time: Res<Time<Real>>, session: Option<ResMut<Session>>, ending: Option<Res<Ending>>) {
    if let Some(mut session) = session.filter(|_| ending.is_none()) {
        session.play_time += time.delta();
    }
}

/// It overrules whatever else this frame has asked for.
fn pause_when_suspended(
    current: CurrentGame,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut awake: ResMut<Awake>,
) {
    let can_pause = !current.session().is_some_and(|session| session.origin.mode().is_networked);
    if can_pause && matches!(coming_screen(&screen, &next), Screen::Playing | Screen::Countdown) {
        next.set(if current.ending().is_some() { Screen::Results } else { Screen::Paused });
        awake.keep();
    }
}

fn release_controllers(mut boards: Query<Cannons>) {
    for mut cannons in &mut boards {
        for &cannon in cannons.all() {
            cannons.controller(cannon).release();
        }
    }
}

fn note_place<const AT_MENU: bool>(session: Option<ResMut<Session>>) {
    if let Some(mut session) = session {
        session.left_for_menu = AT_MENU;
    }
}

fn count_down(age: Res<ScreenAge>, mut awake: ResMut<Awake>, mut next: ResMut<NextState<Screen>>) {
    awake.keep();
    if age.0 >= COUNTDOWN_SECONDS {
        next.set(Screen::Playing);
    }
}

fn stay_awake_for_rules(
    boards: Query<(&Phase, CannonsReadOnly)>,
    versus: Option<Res<VersusMatch>>,
    mut awake: ResMut<Awake>,
) {
    let is_busy = boards.iter().any(|(phase, cannons)| {
        phase.is_in_motion()
            || *phase == Phase::Aiming && cannons.iter().any(|(_, controller, _)| controller.is_waiting())
    });
    if is_busy || versus.is_some_and(|versus| !matches!(versus.stage, MatchStage::MatchOver { .. })) {
        awake.keep();
    }
}
