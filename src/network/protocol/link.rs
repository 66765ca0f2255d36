//! One copy's part in a network match.
//!
//! GGRS is never told that a player has gone. Those who stay may each have had a different last command from them, and
//! GGRS would go back to a frame that it has already let go of. So each stops its session and tells the others the last
//! tick that it is sure of. All go back to the earliest of those, and start a new session there, without the leaver.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ggrs::{DesyncDetection, GgrsError, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState};

use super::error::NetworkError;
use super::rollback::{MOST_PREDICTED_TICKS, Rollback, RollbackGame, TickInput};
use super::room::Meeting;
use super::transport::{HEARTBEAT, Incoming, LONGEST_SILENCE, Transport};
use super::wire::{Packet, Refusal, Roster, SeatSet, Standing};
use crate::sim::rules::{Announcement, TICKS_PER_SECOND, VersusMatch};
use crate::sim::seats::{Hands, Holder, Seat};
use crate::sim::solver::ComputerPlayer;
use crate::sim::terms::Terms;
use crate::text::{Phrase, say};

const TICKS_BETWEEN_CHECKSUMS: u32 = 10;

/// Longer than any match, so that GGRS gives up on nobody by itself.
const NEVER: Duration = Duration::from_secs(1 << 24);

/// GGRS's messages, each with the seat that it is from or for.
#[derive(Clone, Default)]
struct Trays {
    incoming: Arc<Mutex<Vec<(usize, ggrs::Message)>>>,
    outgoing: Arc<Mutex<Vec<(usize, ggrs::Message)>>>,
}

fn empty<T>(tray: &Mutex<Vec<T>>) -> Vec<T> {
    tray.lock().map(|mut tray| std::mem::take(&mut *tray)).unwrap_or_default()
}

impl ggrs::NonBlockingSocket<usize> for Trays {
    fn send_to(&mut self, message: &ggrs::Message, seat: &usize) {
        if let Ok(mut tray) = self.outgoing.lock() {
            tray.push((*seat, message.clone()));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        empty(&self.incoming)
    }
}

pub struct Link {
    transport: Transport,
    roster: Roster,
    own_seat: usize,
    pub rollback: RollbackGame,
    /// None while those who stay agree on where to go on from.
    session: Option<(P2PSession<Rollback>, Trays)>,
    /// What each seat has last told, this copy's own among them.
    standings: [Standing; VersusMatch::MOST_PLAYERS],
    /// Every command before this tick has come, and has been played.
    sure_tick: u32,
    computers: [ComputerPlayer; VersusMatch::MOST_PLAYERS],
    next_heartbeat: Instant,
    /// Of players who have gone, for the caller to take.
    pub notices: Vec<Phrase>,
}

impl Link {
    pub fn open(Meeting { transport, roster, own_seat, seed }: Meeting) -> Self {
        Self {
            rollback: RollbackGame::new(seed, roster.clone()),
            transport,
            roster,
            own_seat,
            session: None,
            standings: Default::default(),
            sure_tick: 0,
            computers: Default::default(),
            next_heartbeat: Instant::now(),
            notices: Vec::new(),
        }
    }

    /// Of the present match, by side.
    pub fn seats(&self) -> Vec<Seat> {
        let now = self.rollback.now();
        let mut seats = self.roster.seats(now.seated);
        if let Some(own) = now.side_of(self.own_seat) {
            seats[own.0].holder = Holder::Person(Hands::All);
        }
        seats
    }

    pub fn terms(&self) -> Terms {
        self.roster.terms
    }

    fn standing(&self) -> Standing {
        self.standings[self.own_seat]
    }

    /// The people who have not gone.
    fn people(&self) -> SeatSet {
        let people = (0..self.roster.members.len()).filter(|&seat| self.roster.members[seat].rival().is_none());
        people.collect::<SeatSet>().without(self.standing().gone)
    }

    fn others(&self) -> SeatSet {
        self.people().without([self.own_seat].into_iter().collect())
    }

    /// Plays one tick with the player's `command`, which takes effect at once. `None` means that it must wait for
    /// someone, and has not asked for the command.
    pub fn step(&mut self, command: impl FnOnce() -> TickInput) -> Result<Option<Vec<Announcement>>, NetworkError> {
        self.read_mail()?;
        self.notice_silence()?;
        let now = self.rollback.now();
        let is_alone = now.seated.without(self.standing().gone).seats().count() < 2;
        if is_alone && now.snapshot.versus.as_ref().is_some_and(|versus| versus.champion().is_some()) {
            return Err(NetworkError::PeerLeft);
        }
        self.regroup()?;
        let news = self.play(command);
        self.send_mail();
        news
    }

    fn read_mail(&mut self) -> Result<(), NetworkError> {
        for incoming in self.transport.receive() {
            match incoming {
                Incoming::Known { from, packet, .. } => {
                    let seat = self.roster.seat_of(from).filter(|&seat| self.others().has(seat));
                    seat.map_or(Ok(()), |seat| self.read(seat, packet))?
                }
                Incoming::Unknown(caller, Packet::Knock | Packet::Hello { .. }) => {
                    self.transport.send_at(caller.address, caller.token, Packet::Refused(Refusal::Started))
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read(&mut self, seat: usize, packet: Packet) -> Result<(), NetworkError> {
        match packet {
            // A guest who has yet to hear of the start.
            Packet::Hello { .. } => {
                self.transport.send(self.roster.members[seat].token, &Packet::Room(self.roster.clone()))
            }
            Packet::Goodbye => self.part_with([seat].into_iter().collect(), [seat].into_iter().collect())?,
            Packet::Standing(standing) => {
                self.part_with(standing.gone, standing.quit)?;
                if standing.gone == self.standing().gone {
                    self.standings[seat] = standing;
                }
            }
            Packet::Game { gone, message } if gone == self.standing().gone => {
                let trays = self.session.iter().filter_map(|(_, trays)| trays.incoming.lock().ok());
                trays.for_each(|mut tray| tray.push((seat, message.clone())));
            }
            _ => {}
        }
        Ok(())
    }

    /// Those who fell silent at about the same time go together. Else a copy that hears nobody would first tell the
    /// others, who hear each other well, that one of them has gone.
    fn notice_silence(&mut self) -> Result<(), NetworkError> {
        let silent_for = |least: Duration| -> SeatSet {
            self.others()
                .seats()
                .filter(|&seat| self.transport.silence_of(self.roster.members[seat].token) > least)
                .collect()
        };
        match silent_for(LONGEST_SILENCE).seats().next() {
            Some(_) => self.part_with(silent_for(LONGEST_SILENCE / 2), SeatSet::default()),
            None => Ok(()),
        }
    }

    fn part_with(&mut self, gone: SeatSet, quit: SeatSet) -> Result<(), NetworkError> {
        let leavers: SeatSet = self.others().seats().filter(|&seat| gone.has(seat)).collect();
        if leavers == SeatSet::default() {
            return Ok(());
        }
        let before = self.standing();
        let standing = Standing { gone: before.gone.and(leavers), quit: before.quit.and(quit), tick: self.sure_tick };
        // A win over those who have left is the rules' to give. With a cut cable each side would claim it, so it is void.
        let staying = self.rollback.now().seated.without(standing.gone).seats().count();
        if let (..2, silent @ 1..) = (staying, leavers.without(quit).seats().count()) {
            return Err(NetworkError::PeersSilent(silent));
        }
        for seat in leavers.seats() {
            let name = self.roster.members[seat].name(seat);
            self.transport.forget(self.roster.members[seat].token);
            self.notices.push(match quit.has(seat) {
                true => say!("network-player-left", name = name),
                false => say!("network-player-silent", name = name),
            });
        }
        (self.standings[self.own_seat], self.session, self.next_heartbeat) = (standing, None, Instant::now());
        Ok(())
    }

    /// Starts a session once all who stay have told the same of who has gone.
    fn regroup(&mut self) -> Result<(), NetworkError> {
        let (gone, told) = (self.standing().gone, || self.people().seats().map(|seat| self.standings[seat]));
        let earliest = told().map(|standing| standing.tick).min();
        let Some(tick) = earliest.filter(|_| self.session.is_none() && told().all(|it| it.gone == gone)) else {
            return Ok(());
        };
        self.rollback.regroup(tick, gone).ok_or(NetworkError::Desync)?;
        let trays = Trays::default();
        self.session = Some((self.start_session(trays.clone()).map_err(|_| NetworkError::Desync)?, trays));
        self.sure_tick = tick;
        Ok(())
    }

    /// The first person who is still there plays for the computers, and sends empty commands for those who have gone.
    fn start_session(&self, trays: Trays) -> Result<P2PSession<Rollback>, GgrsError> {
        let people = self.people();
        let steward = people.seats().next().unwrap_or(self.own_seat);
        let mut builder = SessionBuilder::<Rollback>::new()
            .with_num_players(self.roster.members.len())?
            .with_fps(TICKS_PER_SECOND as usize)?
            .with_max_prediction_window(MOST_PREDICTED_TICKS)
            .with_desync_detection_mode(DesyncDetection::On { interval: TICKS_BETWEEN_CHECKSUMS })
            .with_disconnect_timeout(NEVER);
        for seat in 0..self.roster.members.len() {
            let keeper = if people.has(seat) { seat } else { steward };
            let player = if keeper == self.own_seat { PlayerType::Local } else { PlayerType::Remote(keeper) };
            builder = builder.add_player(player, seat)?;
        }
        builder.start_p2p_session(trays)
    }

    fn play(&mut self, command: impl FnOnce() -> TickInput) -> Result<Option<Vec<Announcement>>, NetworkError> {
        let Some((session, _)) = &mut self.session else { return Ok(None) };
        session.poll_remote_clients();
        if session.events().any(|it| matches!(it, GgrsEvent::DesyncDetected { .. } | GgrsEvent::Disconnected { .. })) {
            return Err(NetworkError::Desync);
        }
        // Out of predictions, GGRS would keep the command for a tick that it does not play, and then drop a new one.
        let is_too_far_ahead = session.current_frame() - session.confirmed_frame() >= MOST_PREDICTED_TICKS as i32;
        if session.current_state() != SessionState::Running || is_too_far_ahead {
            return Ok(None);
        }
        let (own, now) = (command(), self.rollback.now());
        for seat in session.local_player_handles() {
            let mut command = if seat == self.own_seat { own } else { TickInput::default() };
            if let Some((rival, side)) = self.roster.members[seat].rival().zip(now.side_of(seat)) {
                command.absorb(&mut self.computers[seat].act(rival, &now.snapshot, side));
                command.wanted_match = u32::MAX;
            }
            session.add_local_input(seat, command).map_err(|_| NetworkError::Desync)?;
        }
        let news = self.rollback.serve(session.advance_frame().map_err(|_| NetworkError::Desync)?);
        self.sure_tick = self.rollback.tick_after(session.confirmed_frame());
        Ok(Some(news))
    }

    fn send_mail(&mut self) {
        let standing = self.standing();
        for (seat, message) in self.session.iter().flat_map(|(_, trays)| empty(&trays.outgoing)) {
            self.transport.send(self.roster.members[seat].token, &Packet::Game { gone: standing.gone, message });
        }
        if Instant::now() >= self.next_heartbeat {
            self.next_heartbeat = Instant::now() + HEARTBEAT;
            for seat in self.others().seats() {
                self.transport.send(self.roster.members[seat].token, &Packet::Standing(standing));
            }
        }
    }

    /// A copy that is ahead runs a little slow, until the others have caught up.
    pub fn tick_length(&self) -> Duration {
        let is_ahead = self.session.as_ref().is_some_and(|(session, _)| session.frames_ahead() > 1);
        (Duration::from_secs(1) / TICKS_PER_SECOND).mul_f32(if is_ahead { 1.1 } else { 1.0 })
    }

    /// Brings a list of checksums, by tick, up to the last tick that is sure.
    #[cfg(test)]
    pub fn note_checksums(&self, checksums: &mut Vec<u32>) {
        checksums.truncate(self.sure_tick as usize + 1);
        let ticks = checksums.len() as u32..=self.sure_tick;
        checksums.extend(ticks.map(|tick| self.rollback.at(tick).unwrap().snapshot.checksum()));
    }
}
