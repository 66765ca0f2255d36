//! Plays a replay in the window, by working the controller as its player did.

use bevy::prelude::*;

use crate::frame::Frame;
use crate::game::{Game, Origin};
use crate::moves::Move;
use crate::replay::Replay;
use crate::rules::{GameController, Phase, TICKS_PER_SECOND, Tick};
use crate::screen::Screen;
use crate::session;
use crate::wake::Awake;

const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];
const DEGREES_PER_TICK: f64 = 2.5;

/// The viewer gets this long to take in each move.
const REST_TICKS: u32 = TICKS_PER_SECOND / 3;

pub fn plugin(app: &mut App) {
    let watching = in_state(Screen::Watching).and_then(resource_exists::<Playback>);
    app.add_systems(FixedUpdate, play.run_if(watching))
        .add_systems(Update, keep_pace.in_set(Frame::Follow))
        .add_systems(
            PreUpdate,
            pause_when_away.in_set(Frame::Widgets).run_if(on_message::<crate::lifecycle::Suspended>),
        );
}

#[derive(Resource)]
pub struct Playback {
    replay: Replay,
    back_to: Screen,
    /// Last first.
    moves: Vec<Move>,
    pub paused: bool,
    /// Pause again once the next shot has landed.
    stepping: bool,
    in_flight: bool,
    speed: usize,
    rest: u32,
}

/// Shows a replay. The player's own game is untouched.
pub fn watch(world: &mut World, replay: Replay) {
    watch_from(world, replay, Screen::Replays);
}

/// Shows a replay, and goes to `back_to` when the viewer leaves it.
pub fn watch_from(world: &mut World, replay: Replay, back_to: Screen) {
    let game = Game { snapshot: replay.start(), ..Game::new(Origin::Replay, replay.level.clone(), 0) };
    session::switch_to(world, game);
    let mut moves: Vec<Move> = replay.turns().flat_map(|turn| turn.0.clone()).collect();
    moves.reverse();
    world.insert_resource(Playback {
        replay,
        back_to,
        moves,
        paused: false,
        stepping: false,
        in_flight: false,
        speed: 0,
        rest: REST_TICKS,
    });
    Screen::Watching.go(world);
}

impl Playback {
    pub fn is_over(&self) -> bool {
        self.moves.is_empty() && !self.in_flight
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn step(&mut self) {
        (self.paused, self.stepping, self.rest) = (true, true, 0);
    }

    /// Pauses, plays on, or starts again from the end.
    pub fn toggle(world: &mut World) {
        let mut playback = world.resource_mut::<Self>();
        (playback.paused, playback.stepping) = (!playback.paused, false);
        if playback.is_over() {
            let (replay, back_to) = (playback.replay.clone(), playback.back_to);
            watch_from(world, replay, back_to);
        }
    }

    pub fn stop(world: &mut World) {
        session::end_visit(world);
        world.get_resource::<Self>().map_or(Screen::Menu, |playback| playback.back_to).go(world);
    }

    fn is_running(&self) -> bool {
        !self.is_over() && (!self.paused || self.stepping)
    }
}

fn play(world: &mut World, boards: &mut QueryState<(&Phase, &mut GameController)>) {
    let running = world.resource_scope(|world, mut playback: Mut<Playback>| {
        let Ok((&phase, mut controller)) = boards.single_mut(world) else { return false };
        if playback.in_flight && phase != Phase::Flying {
            (playback.in_flight, playback.stepping) = (false, false);
        }
        if let Some(&next) = playback.moves.last().filter(|_| playback.is_running() && !playback.in_flight) {
            playback.rest = playback.rest.saturating_sub(1);
            let aimed =
                if let Move::Fire(angle) = next { controller.turn_towards(angle, DEGREES_PER_TICK) } else { true };
            if aimed && playback.rest == 0 {
                next.press(&mut controller);
                playback.moves.pop();
                (playback.in_flight, playback.rest) = (next != Move::Swap, REST_TICKS);
            }
        }
        playback.is_running()
    });
    if running {
        world.run_schedule(Tick);
    }
}

fn keep_pace(
    playback: Option<Res<Playback>>,
    screen: Res<State<Screen>>,
    mut time: ResMut<Time<Virtual>>,
    mut awake: ResMut<Awake>,
) {
    let playback = playback.filter(|_| *screen == Screen::Watching);
    time.set_relative_speed(playback.as_ref().map_or(1.0, |playback| playback.speed()));
    if playback.is_some_and(|playback| playback.is_running()) {
        awake.keep();
    }
}

fn pause_when_away(playback: Option<ResMut<Playback>>) {
    playback.into_iter().for_each(|mut playback| playback.paused = true);
}
