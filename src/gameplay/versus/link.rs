//! One side of a network match: GGRS rolling a [`Simulation`] back and forth.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ggrs::{DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use serde::{Deserialize, Serialize};

use super::wire::{Meeting, NetworkError};
use crate::sim::geometry::Angle;
use crate::sim::rules::Handicap;
use crate::sim::rules::{
    Announcement, BoardEvent, GameController, MatchStage, Side, Snapshot, TICKS_PER_SECOND, VersusMatch,
};
use crate::sim::simulation::Simulation;

/// Half a second. A round's end is shown for far longer, so by the end of a match its result is confirmed.
const MOST_PREDICTED_TICKS: usize = 30;
const TICKS_BETWEEN_CHECKSUMS: u32 = 10;
pub const LONGEST_SILENCE: Duration = Duration::from_secs(6);

/// One player's command for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    tenths: i16,
    fire: bool,
    swap: bool,
    /// Held from when it is asked for until the new match starts.
    pub rematch: bool,
}

impl Command {
    /// Takes over the controller's aim and its latches.
    pub fn absorb(&mut self, controller: &mut GameController) {
        self.tenths = (controller.angle().degrees() * 10.0).round() as i16;
        self.fire |= controller.take_fire();
        self.swap ^= controller.take_swap();
    }

    /// The same command with nothing pressed.
    pub fn held(self) -> Self {
        Self { fire: false, swap: false, ..self }
    }
}

pub struct Rollback;

impl ggrs::Config for Rollback {
    type Input = Command;
    type InputPredictor = Self;
    type State = Snapshot;
    type Address = SocketAddr;
}

impl ggrs::InputPredictor<Command> for Rollback {
    /// A shot is never guessed at, so one that is shown was truly fired.
    fn predict(previous: Command) -> Command {
        previous.held()
    }
}

/// The match, round, side and shot that an event belongs to, its kind, and what tells it from others of that kind.
type Identity = (u64, u32, Side, u32, Discriminant<BoardEvent>, u64);

/// The rules, doing what GGRS asks of them.
pub struct RollbackGame {
    game: Simulation,
    /// A tick that is played again after a rollback announces the same things again. These have been passed on.
    told: HashSet<Identity>,
    tick: u64,
}

impl RollbackGame {
    pub fn new(seed: u64) -> Self {
        Self {
            game: Simulation::from_snapshot(&VersusMatch::start(seed, &[Handicap::Even; 2])),
            told: HashSet::new(),
            tick: 0,
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.game.snapshot()
    }

    /// Returns what has happened that has not been told before.
    pub fn serve(&mut self, requests: Vec<GgrsRequest<Rollback>>) -> Vec<Announcement> {
        let mut news = Vec::new();
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let snapshot = self.snapshot();
                    let checksum = snapshot.checksum().into();
                    cell.save(frame, Some(snapshot), Some(checksum));
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    cell.load().iter().for_each(|snapshot| self.game.restore(snapshot));
                    self.tick = frame as u64;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.advance(&inputs.iter().map(|(command, _)| *command).collect::<Vec<_>>(), &mut news)
                }
            }
        }
        news
    }

    fn advance(&mut self, commands: &[Command], news: &mut Vec<Announcement>) {
        for (side, command) in commands.iter().enumerate() {
            self.game.control(Side(side), |controller| {
                controller.aim(Angle::from_degrees(f64::from(command.tenths) / 10.0));
                command.swap.then(|| controller.swap());
                command.fire.then(|| controller.fire());
            });
        }
        let happened = self.game.tick();
        self.tick += 1;
        let after = self.snapshot();
        let Some(versus) = &after.versus else { return };
        self.told.retain(|&(seed, round, ..)| seed == versus.seed && round + 1 >= versus.round);
        news.extend(happened.into_iter().filter(|Announcement { side, what }| {
            let which = match what {
                BoardEvent::OrbBounced { at } => at.y.to_bits(),
                BoardEvent::OrbsSwapped(_) | BoardEvent::NextColorDecided(_) => self.tick,
                _ => 0,
            };
            self.told.insert((
                versus.seed,
                versus.round,
                *side,
                after.boards[side.0].tally.shots,
                discriminant(what),
                which,
            ))
        }));
        if matches!(versus.stage, MatchStage::MatchOver { .. }) && commands.iter().all(|command| command.rematch) {
            self.game.restore(&VersusMatch::start(versus.seed.wrapping_add(1), &[Handicap::Even; 2]));
        }
    }
}

pub struct Link {
    session: P2PSession<Rollback>,
    pub rollback: RollbackGame,
    local: Side,
    peer_left: Arc<AtomicBool>,
    opened: Instant,
}

impl Link {
    pub fn open(Meeting { local, seed, wire, .. }: Meeting) -> Self {
        let peer_left = wire.peer_left.clone();
        let start = || {
            SessionBuilder::<Rollback>::new()
                .with_fps(TICKS_PER_SECOND as usize)?
                .with_max_prediction_window(MOST_PREDICTED_TICKS)
                .with_desync_detection_mode(DesyncDetection::On { interval: TICKS_BETWEEN_CHECKSUMS })
                .with_disconnect_timeout(LONGEST_SILENCE)
                .add_player(PlayerType::Local, local.0)?
                .add_player(PlayerType::Remote(wire.peer), 1 - local.0)?
                .start_p2p_session(wire)
        };
        Self {
            session: start().expect("these settings are valid"),
            rollback: RollbackGame::new(seed),
            local,
            peer_left,
            opened: Instant::now(),
        }
    }

    /// Plays one tick with `command`, which takes effect at once. `None` means that it must wait for the peer.
    pub fn step(&mut self, command: Command) -> Result<Option<Vec<Announcement>>, NetworkError> {
        self.session.poll_remote_clients();
        if self.peer_left.load(Ordering::Relaxed) {
            return Err(NetworkError::PeerLeft);
        }
        for event in self.session.events() {
            match event {
                GgrsEvent::Disconnected { .. } => return Err(NetworkError::PeerSilent),
                GgrsEvent::DesyncDetected { .. } => return Err(NetworkError::Desync),
                _ => {}
            }
        }
        if self.session.current_state() != SessionState::Running {
            return if self.opened.elapsed() > 3 * LONGEST_SILENCE { Err(NetworkError::PeerSilent) } else { Ok(None) };
        }
        // Out of predictions, GGRS would keep the command for a tick that it does not play, and then drop a new one.
        if (self.session.current_frame() - self.session.confirmed_frame()) as usize >= MOST_PREDICTED_TICKS {
            return Ok(None);
        }
        let requests = self.session.add_local_input(self.local.0, command).and_then(|()| self.session.advance_frame());
        Ok(Some(self.rollback.serve(requests.map_err(|_| NetworkError::Desync)?)))
    }

    /// The side that is ahead runs a little slow, until the other has caught up.
    pub fn tick_length(&self) -> Duration {
        (Duration::from_secs(1) / TICKS_PER_SECOND).mul_f32(if self.session.frames_ahead() > 1 { 1.1 } else { 1.0 })
    }
}

#[cfg(test)]
mod tests;
