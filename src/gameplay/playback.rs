//! Plays a replay in the window, by working the controller as its player did.

use std::sync::Arc;

use bevy::prelude::*;

use super::current::SwapGame;
use super::session::tick;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::Suspended;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::sleep::Awake;
use crate::sim::foresight::foresee;
use crate::sim::game::Game;
use crate::sim::moves::Move;
use crate::sim::origin::Origin;
use crate::sim::replay::Replay;
use crate::sim::rules::{Cannons, Phase, Snapshot, TICKS_PER_SECOND};

const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];
const DEGREES_PER_TICK: f64 = 2.5;

/// The viewer gets this long to take in each move.
const REST_TICKS: u32 = TICKS_PER_SECOND / 3;

pub fn plugin(app: &mut App) {
    let showing = in_state(Screen::Playback).and_then(resource_exists::<Playback>);
    let running = |playback: Option<Res<Playback>>| playback.is_some_and(|playback| playback.is_running());
    app.add_message::<PlaybackAction>()
        .add_systems(PreUpdate, follow_actions.after(Frame::Decide).before(Frame::Swap))
        .add_systems(PreUpdate, pause_when_away.in_set(Frame::Respond).run_if(on_message::<Suspended>))
        .add_systems(FixedUpdate, (work_controller, tick.run_if(running)).chain().run_if(showing))
        .add_systems(Update, stay_awake.in_set(Frame::Follow));
}

#[derive(Message, Clone)]
pub enum PlaybackAction {
    /// Shows a replay, and goes to `back_to` when the viewer leaves it. The player's own game is untouched.
    Start {
        replay: Arc<Replay>,
        back_to: Screen,
    },
    /// Goes back a shot, and pauses there.
    Rewind,
    Stop,
}

#[derive(Resource)]
pub struct Playback {
    replay: Arc<Replay>,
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

impl Playback {
    fn new(replay: Arc<Replay>, back_to: Screen) -> Self {
        let mut moves: Vec<Move> = replay.turns().flat_map(|turn| turn.0.clone()).collect();
        moves.reverse();
        Self { replay, back_to, moves, paused: false, stepping: false, in_flight: false, speed: 0, rest: REST_TICKS }
    }

    pub fn again(&self) -> PlaybackAction {
        PlaybackAction::Start { replay: self.replay.clone(), back_to: self.back_to }
    }

    fn played(&self) -> Vec<Move> {
        let mut all: Vec<Move> = self.replay.turns().flat_map(|turn| turn.0.clone()).collect();
        all.truncate(all.len() - self.moves.len());
        all
    }

    pub fn can_rewind(&self) -> bool {
        self.played().iter().any(|step| step.is_shot())
    }

    /// Returns the game as it was just before the last shot that was fired.
    fn rewind(&mut self) -> Game {
        let mut played = self.played();
        let last_shot = played.iter().rposition(|step| step.is_shot()).unwrap_or(0);
        self.moves.extend(played.drain(last_shot..).rev());
        (self.paused, self.stepping, self.in_flight, self.rest) = (true, false, false, REST_TICKS);
        after(&self.replay, &played)
    }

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

    pub fn toggle_pause(&mut self) {
        (self.paused, self.stepping) = (!self.paused, false);
    }

    fn is_running(&self) -> bool {
        !self.is_over() && (!self.paused || self.stepping)
    }
}

fn after(replay: &Replay, moves: &[Move]) -> Game {
    let board = foresee(&replay.start().boards[0], moves).board;
    Game { snapshot: Snapshot::solo(board), ..Game::new(Origin::Replay, replay.level.clone(), 0) }
}

fn follow_actions(
    mut actions: MessageReader<PlaybackAction>,
    mut playback: Option<ResMut<Playback>>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            PlaybackAction::Start { replay, back_to } => {
                swap.write(SwapGame::SwitchTo(after(replay, &[]).into()));
                navigate.write(Navigate::Go(Screen::Playback));
                commands.insert_resource(Playback::new(replay.clone(), *back_to));
            }
            PlaybackAction::Rewind => {
                swap.write_batch(playback.as_mut().map(|playback| SwapGame::Replace(playback.rewind().into())));
            }
            PlaybackAction::Stop => {
                swap.write(SwapGame::EndVisit);
                navigate.write(Navigate::Go(playback.as_ref().map_or(Screen::Menu, |playback| playback.back_to)));
            }
        }
    }
}

fn work_controller(mut playback: ResMut<Playback>, board: Single<(&Phase, Cannons)>) {
    let (&phase, mut cannons) = board.into_inner();
    if playback.in_flight && !phase.is_in_motion() {
        (playback.in_flight, playback.stepping) = (false, false);
    }
    if let Some(&next) = playback.moves.last().filter(|_| playback.is_running() && !playback.in_flight) {
        playback.rest = playback.rest.saturating_sub(1);
        let controller = cannons.controller(next.cannon);
        let aimed = next.aim.is_none_or(|angle| controller.turn_towards(angle, DEGREES_PER_TICK));
        if aimed && playback.rest == 0 {
            next.press(controller);
            playback.moves.pop();
            (playback.in_flight, playback.rest) = (next.is_shot(), REST_TICKS);
        }
    }
}

fn stay_awake(playback: Option<Res<Playback>>, screen: Res<State<Screen>>, mut awake: ResMut<Awake>) {
    let playback = playback.filter(|_| *screen == Screen::Playback);
    if playback.is_some_and(|playback| playback.is_running()) {
        awake.keep();
    }
}

fn pause_when_away(playback: Option<ResMut<Playback>>) {
    if let Some(mut playback) = playback {
        playback.paused = true;
    }
}
