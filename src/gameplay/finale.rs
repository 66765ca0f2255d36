//! The end of a game: time slows for the winning shot, the collapse plays out, rockets go up, results follow.

use bevy::prelude::*;

use super::current::{CurrentGame, GameEvent, has_begun};
use super::ending::Ending;
use super::playback::Playback;
use crate::formats::settings::Settings;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::foresight::foresee;
use crate::sim::game::Session;
use crate::sim::rules::{Announcement, Board, BoardEvent, Flight, MatchStage, Phase, Side, Status, VersusMatch};

/// Time slows over this many radii of the winning flight, to these shares of its usual pace.
const CLOSING_RADII: f64 = 9.0;
const SLOWEST_FLIGHT: f32 = 0.08;
const WINNING_SWING: f32 = 0.5;

/// Of the usual pace, for the rest of a round that every person is out of.
const WATCHING_COMPUTERS: f32 = 2.5;

// These are in seconds.
const SHORTEST_COLLAPSE: f32 = 0.5;
const PER_ROCKET: f32 = 0.14;
const LAST_ROCKET: f32 = 1.0;
const LAST_LOOK: f32 = 0.7;
const BETWEEN_BOARDS: f32 = 0.7;

const ROCKETS_A_MOON: u32 = 2;
const ROCKETS_FOR_A_RUN: u32 = 14;

pub fn plugin(app: &mut App) {
    let playing = (notice_decisive_shot, notice_ending, play_out.run_if(in_state(Screen::Playing)), set_pace);
    app.init_resource::<Finale>()
        .add_message::<RocketFired>()
        .add_systems(Update, playing.chain().in_set(Frame::Follow));
}

/// The shot under way, where it will win, or is the last of a run's supply.
#[derive(Resource, Default)]
pub struct Finale {
    is_decisive: bool,
    /// From 0 to 1 as it closes in, once time has begun to slow.
    pub closeness: Option<f32>,
    /// The player wants the results as soon as there are any.
    pub skipped: bool,
}

/// With its number, from 0.
#[derive(Message, Clone, Copy)]
pub struct RocketFired(pub u32);

fn notice_decisive_shot(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    current: CurrentGame,
    mut finale: ResMut<Finale>,
) {
    let fired = announcements.read().filter(|heard| matches!(heard.what, BoardEvent::OrbFired { .. })).count() > 0;
    if has_begun(&mut events) | fired {
        let is_decisive = match &current.snapshot().boards[..] {
            [board] if !board.is_at_rest() => {
                let (end, is_run) = (foresee(board, &[]).board, current.session().is_some_and(|it| it.run.is_some()));
                end.status == Status::Won || is_run && board.shots_left() == Some(0)
            }
            _ => false,
        };
        *finale = Finale { is_decisive, ..default() };
    }
}

fn set_pace(
    boards: Query<(&Board, &Phase)>,
    sides: Query<(&Side, &Phase)>,
    session: Option<Res<Session>>,
    versus: Option<Res<VersusMatch>>,
    flights: Query<&Flight>,
    playback: Option<Res<Playback>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    tick: Res<Time<Fixed>>,
    mut finale: ResMut<Finale>,
    mut time: ResMut<Time<Virtual>>,
) {
    let is_slowed = finale.is_decisive && !finale.skipped && !settings.reduced_motion && *screen == Screen::Playing;
    let is_live = versus.is_some_and(|versus| versus.stage == MatchStage::Live) && *screen == Screen::Playing;
    let only_computers_play =
        session.filter(|session| is_live && session.origin.mode().is_saved).is_some_and(|session| {
            sides.iter().all(|(&side, &phase)| phase == Phase::Lost || !session.origin.is_played_here(side))
        });
    let (closeness, pace) = match (boards.single().ok().filter(|_| is_slowed), flights.single()) {
        (Some((board, _)), Ok(flight)) => {
            let left = flight.path.length() - flight.travelled - tick.overstep_fraction_f64() * board.flight_per_tick();
            let closeness = (1.0 - left / (CLOSING_RADII * board.field.radius)).min(1.0) as f32;
            ((closeness > 0.0).then_some(closeness), 1.0.lerp(SLOWEST_FLIGHT, (3.0 * closeness).clamp(0.0, 1.0)))
        }
        (Some((_, Phase::Turning | Phase::Charmed)), _) => (Some(1.0), WINNING_SWING),
        _ if only_computers_play => (None, WATCHING_COMPUTERS),
        _ => (None, 1.0),
    };
    finale.closeness = closeness;
    time.set_relative_speed(playback.filter(|_| *screen == Screen::Playback).map_or(pace, |playback| playback.speed()));
}

fn notice_ending(
    phases: Query<&Phase>,
    versus: Option<Res<VersusMatch>>,
    current: CurrentGame,
    mut events: MessageWriter<GameEvent>,
    mut commands: Commands,
) {
    // A player may leave a match with a shot in the air, and no board has ended then.
    let is_decided = versus.is_some_and(|versus| matches!(versus.stage, MatchStage::MatchOver { .. }));
    let may_be_over = is_decided || phases.iter().any(|phase| phase.status() != Status::Playing);
    if may_be_over
        && current.ending().is_none()
        && let Some(game) = current.get()
    {
        let (is_run, is_over) = (game.session.run.is_some(), game.status() != Status::Playing);
        commands.insert_resource(match game.status() {
            // A run goes on from a board that is won.
            Status::Playing if is_run => Ending::new(Status::Won, SHORTEST_COLLAPSE + BETWEEN_BOARDS),
            Status::Playing => return,
            // A match has shown its last round for long enough already.
            status if game.snapshot.versus.is_some() => Ending::long_past(status),
            Status::Won => Ending {
                rockets: match is_run {
                    true => ROCKETS_FOR_A_RUN,
                    false => ROCKETS_A_MOON * u32::from(game.session.level.moons(game.board().tally.shots)),
                },
                ..Ending::new(Status::Won, SHORTEST_COLLAPSE)
            },
            status => Ending::new(status, LAST_LOOK),
        });
        events.write_batch(is_over.then(|| GameEvent::Finished(game.into())));
    }
}

fn play_out(
    mut ending: If<ResMut<Ending>>,
    finale: Res<Finale>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut rockets: MessageWriter<RocketFired>,
    mut next: ResMut<NextState<Screen>>,
) {
    awake.keep();
    ending.seconds -= time.delta_secs();
    let is_waiting = ending.seconds > 0.0 || ending.is_collapsing && ending.rockets_fired == 0;
    if finale.skipped || !is_waiting && ending.rockets_fired >= ending.rockets {
        ending.rockets = 0;
        next.set(Screen::Results);
    } else if !is_waiting {
        rockets.write(RocketFired(ending.rockets_fired));
        ending.rockets_fired += 1;
        ending.seconds = if ending.rockets_fired < ending.rockets { PER_ROCKET } else { LAST_ROCKET };
    }
}
