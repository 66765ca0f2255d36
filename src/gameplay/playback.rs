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
const TICKS_BETWEEN_BOARDS: u32 = 3 * TICKS_PER_SECOND / 2;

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
    /// Goes to the board of a run with this index, after so many of its shots.
    Jump {
        board: usize,
        shots: usize,
    },
    /// Goes back a shot, and pauses there.
    Rewind,
    Stop,
}

#[derive(Resource)]
pub struct Playback {
    replay: Arc<Replay>,
    back_to: Screen,
    /// The index of the one that is showing.
    board: usize,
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
        let (board, moves, paused, stepping, in_flight, speed, rest) = default();
        Self { replay, back_to, board, moves, paused, stepping, in_flight, speed, rest }
    }

    fn shown(&self) -> &Replay {
        self.replay.boards()[self.board]
    }

    /// Returns the game as it is there.
    fn jump(&mut self, board: usize, shots: usize) -> Game {
        self.board = board.min(self.replay.boards().len() - 1);
        let turns: Vec<Vec<Move>> = self.shown().turns().map(|turn| turn.0.clone()).collect();
        let (played, to_come) = turns.split_at(shots.min(turns.len()));
        self.moves = to_come.concat().into_iter().rev().collect();
        (self.stepping, self.in_flight, self.rest) = (false, false, REST_TICKS);
        let after = foresee(&self.shown().start().boards[0], &played.concat());
        let mut game = Game::new(Origin::Replay, self.shown().level.clone(), 0);
        game.session.card.score = self.replay.score_after(self.board);
        game.session.card.hear_all(&after.events);
        Game { snapshot: Snapshot::solo(after.board), ..game }
    }

    pub fn has_several_boards(&self) -> bool {
        self.replay.boards().len() > 1
    }

    pub fn next_board(&self) -> Option<PlaybackAction> {
        let board = self.board + 1;
        (board < self.replay.boards().len()).then_some(PlaybackAction::Jump { board, shots: 0 })
    }

    pub fn again(&self) -> PlaybackAction {
        PlaybackAction::Start { replay: self.replay.clone(), back_to: self.back_to }
    }

    fn shots_fired(&self) -> usize {
        self.shown().turns().len() - self.moves.iter().filter(|step| step.is_shot()).count()
    }

    pub fn can_rewind(&self) -> bool {
        self.shots_fired() > 0 || self.board > 0
    }

    /// Returns the game as it was just before the last shot that was fired.
    fn rewind(&mut self) -> Game {
        self.paused = true;
        match (self.shots_fired(), self.board.checked_sub(1)) {
            (0, Some(board)) => {
                let shots = self.replay.boards()[board].turns().len();
                self.jump(board, shots.saturating_sub(1))
            }
            (shots, _) => self.jump(self.board, shots.saturating_sub(1)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.moves.is_empty() && !self.in_flight && self.next_board().is_none()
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

fn follow_actions(
    mut actions: MessageReader<PlaybackAction>,
    mut playback: Option<ResMut<Playback>>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut commands: Commands,
) {
    let mut started = None;
    for action in actions.read() {
        let present = started.as_mut().or(playback.as_deref_mut());
        match *action {
            PlaybackAction::Start { ref replay, back_to } => {
                swap.write(SwapGame::SwitchTo(
                    started.insert(Playback::new(replay.clone(), back_to)).jump(0, 0).into(),
                ));
                navigate.write(Navigate::Go(Screen::Playback));
            }
            PlaybackAction::Jump { board, shots } => {
                swap.write_batch(present.map(|playback| SwapGame::Replace(playback.jump(board, shots).into())));
            }
            PlaybackAction::Rewind => {
                swap.write_batch(present.map(|playback| SwapGame::Replace(playback.rewind().into())));
            }
            PlaybackAction::Stop => {
                swap.write(SwapGame::EndVisit);
                navigate.write(Navigate::Go(present.map_or(Screen::Menu, |playback| playback.back_to)));
            }
        }
    }
    if let Some(started) = started {
        commands.insert_resource(started);
    }
}

fn work_controller(
    mut playback: ResMut<Playback>,
    board: Single<(&Phase, Cannons)>,
    mut actions: MessageWriter<PlaybackAction>,
) {
    let (&phase, mut cannons) = board.into_inner();
    if playback.in_flight && !phase.is_in_motion() {
        (playback.in_flight, playback.stepping) = (false, false);
        playback.rest = if playback.moves.is_empty() { TICKS_BETWEEN_BOARDS } else { playback.rest };
    }
    if playback.moves.is_empty() && playback.is_running() && !playback.in_flight {
        playback.rest = playback.rest.saturating_sub(1);
        actions.write_batch(playback.next_board().filter(|_| playback.rest == 0));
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
