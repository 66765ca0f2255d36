//! The rules, doing what GGRS asks of them.

use std::collections::{HashSet, VecDeque};
use std::mem::{Discriminant, discriminant};

use ggrs::GgrsRequest;
use serde::{Deserialize, Serialize};

use super::wire::{Roster, SeatSet};
use crate::sim::command::CommandSet;
use crate::sim::geometry::Angle;
use crate::sim::rules::{
    Announcement, BoardEvent, GameController, MatchStage, RulesVersion, Side, Snapshot, VersusMatch,
};
use crate::sim::simulation::Simulation;
use crate::sim::terms::match_start;

/// Half a second. A round's end is shown for far longer, so by the end of a match its result is confirmed.
pub const MOST_PREDICTED_TICKS: usize = 30;

/// A player may be this far ahead of another, who may be as far again ahead of the last tick that they are sure of.
const TICKS_KEPT: usize = 3 * MOST_PREDICTED_TICKS;

/// What one player does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TickInput {
    tenths: i16,
    pressed: CommandSet,
    /// The number of the last match that the player wants to play. It stays true through any rollback.
    pub wanted_match: u32,
}

impl TickInput {
    /// Takes over the controller's aim and its latches.
    pub fn absorb(&mut self, controller: &mut GameController) {
        self.tenths = (controller.angle().degrees() * 10.0).round() as i16;
        for command in controller.release().iter() {
            self.pressed.press(command);
        }
    }

    /// The same with nothing pressed.
    pub fn held(self) -> Self {
        Self { pressed: CommandSet::default(), ..self }
    }

    fn press(self, controller: &mut GameController) {
        controller.aim(Angle::from_degrees(f64::from(self.tenths) / 10.0));
        for command in self.pressed.iter() {
            controller.press(command);
        }
    }
}

pub struct Rollback;

impl ggrs::Config for Rollback {
    type Input = TickInput;
    type InputPredictor = Self;
    /// [`RollbackGame`] keeps the states itself, since it needs them after their session has ended.
    type State = ();
    /// A seat.
    type Address = usize;
}

impl ggrs::InputPredictor<TickInput> for Rollback {
    /// A shot is never guessed at, so one that is shown was truly fired.
    fn predict(previous: TickInput) -> TickInput {
        previous.held()
    }
}

/// The game between two ticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Of the match, from 0.
    pub number: u32,
    /// Those who have a board in it, which they have in the order of their seats.
    pub seated: SeatSet,
    pub snapshot: Snapshot,
}

impl Moment {
    fn start(number: u32, seed: u64, seated: SeatSet, roster: &Roster) -> Self {
        Self {
            number,
            seated,
            snapshot: match_start(&roster.terms.level(seed), &roster.seats(seated), RulesVersion::NEWEST, seed),
        }
    }

    pub fn side_of(&self, seat: usize) -> Option<Side> {
        self.seated.seats().position(|other| other == seat).map(Side)
    }
}

/// The match, round, side and shot that an event belongs to, its kind, and what tells it from others of that kind.
type Identity = (u64, u32, Side, u32, Discriminant<BoardEvent>, u64, usize);

pub struct RollbackGame {
    game: Simulation,
    roster: Roster,
    /// The last of them is the present.
    history: VecDeque<Moment>,
    /// Counted through every match.
    tick: u32,
    /// The tick that is the present session's frame 0.
    first_tick: u32,
    gone: SeatSet,
    /// A tick that is played again after a rollback announces the same things again. These have been passed on.
    told: HashSet<Identity>,
}

impl RollbackGame {
    pub fn new(seed: u64, roster: Roster) -> Self {
        let start = Moment::start(0, seed, (0..roster.members.len()).collect(), &roster);
        let (game, gone, told) = (Simulation::from_snapshot(&start.snapshot), SeatSet::default(), HashSet::new());
        Self { game, roster, history: [start].into(), tick: 0, first_tick: 0, gone, told }
    }

    pub fn now(&self) -> &Moment {
        &self.history[self.history.len() - 1]
    }

    pub fn at(&self, tick: u32) -> Option<&Moment> {
        self.history.iter().nth_back(self.tick.checked_sub(tick)? as usize)
    }

    /// The latest tick whose state follows from the commands up to this frame of the session.
    pub fn tick_after(&self, frame: ggrs::Frame) -> u32 {
        self.first_tick.saturating_add_signed(frame + 1).min(self.tick)
    }

    /// Goes back to `tick` for a new session, in whose first tick those who are `gone` resign. It may be too long ago.
    pub fn regroup(&mut self, tick: u32, gone: SeatSet) -> Option<()> {
        self.at(tick)?;
        self.go_back_to(tick);
        (self.first_tick, self.gone) = (tick, gone);
        self.told.clear();
        Some(())
    }

    fn go_back_to(&mut self, tick: u32) {
        self.history.truncate(self.history.len() - (self.tick - tick) as usize);
        self.tick = tick;
        self.game.restore(&self.history[self.history.len() - 1].snapshot);
    }

    /// Returns what has happened that has not been told before.
    pub fn serve(&mut self, requests: Vec<GgrsRequest<Rollback>>) -> Vec<Announcement> {
        let mut news = Vec::new();
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(()), Some(self.now().snapshot.checksum().into()))
                }
                GgrsRequest::LoadGameState { frame, .. } => self.go_back_to(self.first_tick + frame as u32),
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.advance(&inputs.iter().map(|(command, _)| *command).collect::<Vec<_>>(), &mut news)
                }
            }
        }
        news
    }

    /// `commands` are by seat.
    pub fn advance(&mut self, commands: &[TickInput], news: &mut Vec<Announcement>) {
        let Moment { number, seated, .. } = *self.now();
        for (side, seat) in seated.seats().enumerate() {
            let has_gone = self.gone.has(seat);
            self.game.control(Side(side), |it| if has_gone { it.resign() } else { commands[seat].press(it) });
        }
        let happened = self.game.tick();
        self.tick += 1;
        let mut after = Moment { number, seated, snapshot: self.game.snapshot() };
        news.extend(self.untold(happened, &after.snapshot));
        let staying = seated.without(self.gone);
        if let Some(VersusMatch { seed, stage: MatchStage::MatchOver { .. }, .. }) = after.snapshot.versus
            && staying.seats().count() > 1
            && staying.seats().all(|seat| commands[seat].wanted_match > number)
        {
            after = Moment::start(number + 1, seed.wrapping_add(1), staying, &self.roster);
            self.game.restore(&after.snapshot);
        }
        if self.history.len() == TICKS_KEPT {
            self.history.pop_front();
        }
        self.history.push_back(after);
    }

    fn untold(&mut self, mut happened: Vec<Announcement>, after: &Snapshot) -> Vec<Announcement> {
        let Some(versus) = &after.versus else { return happened };
        self.told.retain(|&(seed, round, ..)| seed == versus.seed && round + 1 >= versus.round);
        let mut in_this_tick = Vec::new();
        happened.retain(|Announcement { side, what }| {
            let tally = after.boards[side.0].tally;
            let which = match what {
                BoardEvent::OrbBounced { at } => at.y.to_bits(),
                BoardEvent::OrbsSwapped(_) | BoardEvent::NextColorDecided(_) | BoardEvent::TargetChosen(_) => {
                    self.tick.into()
                }
                BoardEvent::CharmActed(act) => act.nth.into(),
                // Each step of a chain reaction has added to it.
                _ => tally.score,
            };
            let kind = (*side, discriminant(what));
            in_this_tick.push(kind);
            let nth = in_this_tick.iter().filter(|&&other| other == kind).count();
            self.told.insert((versus.seed, versus.round, *side, tally.shots, kind.1, which, nth))
        });
        happened
    }

    #[cfg(test)]
    pub fn spoil(&mut self) {
        self.history.iter_mut().for_each(|moment| moment.snapshot.boards[0].tally.score += 1);
        self.go_back_to(self.tick);
    }
}
