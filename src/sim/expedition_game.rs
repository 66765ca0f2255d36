//! A run of the Expedition as a game: the board that it has in hand, and the way from each to the next.

use std::sync::Arc;

use crate::sim::expedition::Plan;
use crate::sim::expedition::{Run, RunMove, RunMoves, Step};
use crate::sim::game::{Game, Session};
use crate::sim::moves::Moves;
use crate::sim::rules::Status;
use crate::text::{Phrase, say};
use chrono::NaiveDate;

impl Game {
    /// While the run chooses, its first offer stands on the boards, and is not played.
    pub fn expedition(run: Run) -> Self {
        let mut game = Self::new(run.origin(), run.level(), run.board_seed());
        game.session.run = Some(Arc::new(run));
        game
    }

    pub fn daily(date: NaiveDate) -> Self {
        Self::expedition(Run::new(Plan::of_day(date)))
    }

    /// The same game, at a later step of its run.
    pub fn gone_on(&self, run: Run) -> Self {
        let (next, Session { id, play_time, .. }) = (Self::expedition(run), self.session.clone());
        Self { session: Session { id, play_time, ..next.session }, ..next }
    }

    /// Its run, with the board in hand taken in if that is over.
    pub fn run_so_far(&self) -> Option<Run> {
        let mut run = Run::clone(self.session.run.as_ref()?);
        if self.board().status != Status::Playing {
            run.finish(self.board(), &self.session.moves, &self.session.card);
        }
        Some(run)
    }

    /// What follows a board that is won, unless that has won the run.
    pub fn after_board(&self) -> Option<Self> {
        let goes_on = self.board().status == Status::Won && self.status() == Status::Playing;
        Some(self.gone_on(goes_on.then(|| self.run_so_far())??))
    }

    /// With these moves played. Those after the end of the run are left out.
    pub fn with_run_moves(mut self, moves: &RunMoves) -> Result<Self, Phrase> {
        for (number, &step) in (1_usize..).zip(&moves.0) {
            let Some(run) = self.session.run.clone().filter(|_| self.status() == Status::Playing) else { break };
            let bad = |cause| {
                say!("run-move-unplayable", number = number.to_string(), word = step.to_string(), cause = cause)
            };
            let (choices, in_satchel) = (run.choices().len(), self.board().queue.satchel.orbs.len());
            self = match (step, &run.step) {
                (RunMove::Pick(_), Step::Playing { .. }) => return Err(bad(say!("run-move-nothing-to-pick"))),
                (RunMove::Pick(index), _) if let Some(next) = run.picked(index) => self.gone_on(next),
                _ if run.is_choosing() => return Err(bad(say!("run-move-must-pick", count = choices))),
                _ if step.slot().is_some_and(|slot| slot >= in_satchel) => {
                    return Err(bad(say!("run-move-empty-slot")));
                }
                (RunMove::Cannon(step), _) => self.played(&Moves(vec![step])),
                (RunMove::Pick(_), _) => self,
            };
            self = self.after_board().unwrap_or(self);
        }
        Ok(self)
    }
}
