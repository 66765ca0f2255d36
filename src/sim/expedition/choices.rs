//! What a run can pick between boards, and what follows from each.

use std::sync::Arc;

use super::{Offer, Run, RunMove, Step};
use crate::sim::charms::Charm;
use crate::sim::level::CHARM_SLOTS;

/// In place of a charm that is not taken, or of an orb that the satchel has no room for.
pub const SHOTS_FOR_LESS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice<'a> {
    Board(&'a Offer),
    Take(&'a Arc<Charm>),
    /// The one that is held gives its slot to the new one.
    Replace {
        held: &'a Arc<Charm>,
        new: &'a Arc<Charm>,
    },
    /// Shots, and no charm.
    Decline,
}

impl Run {
    /// There are none while a board is being played, or once the run is over.
    pub fn choices(&self) -> Vec<Choice<'_>> {
        match &self.step {
            Step::Boards => self.offers.iter().map(Choice::Board).collect(),
            Step::Charms { offered, chosen: None } => {
                offered.iter().map(Choice::Take).chain([Choice::Decline]).collect()
            }
            &Step::Charms { ref offered, chosen: Some(chosen) } => {
                let replace = |held| Choice::Replace { held, new: &offered[chosen] };
                self.charms.iter().map(replace).chain([Choice::Decline]).collect()
            }
            Step::Playing { .. } | Step::Over(_) => Vec::new(),
        }
    }

    /// The run after the choice with this index, if there is one.
    pub fn picked(&self, index: usize) -> Option<Self> {
        let (choice, mut run) = (*self.choices().get(index)?, self.clone());
        run.log.0.push(RunMove::Pick(index));
        match (choice, &mut run.step) {
            (Choice::Board(_), _) => run.step = Step::Playing { offer: index, stage: 0 },
            (Choice::Take(_), Step::Charms { chosen, .. }) if self.charms.len() >= CHARM_SLOTS => *chosen = Some(index),
            (Choice::Take(charm), step) => {
                *step = Step::Boards;
                run.charms.push(charm.clone());
            }
            (Choice::Replace { new, .. }, step) => (*step, run.charms[index]) = (Step::Boards, new.clone()),
            (Choice::Decline, step) => (*step, run.shots_left) = (Step::Boards, self.shots_left + SHOTS_FOR_LESS),
        }
        run.suit_offers();
        Some(run)
    }

    /// The run before it chose a charm that there is no slot for.
    pub fn reconsidered(&self) -> Option<Self> {
        let mut run = self.clone();
        let Step::Charms { chosen, .. } = &mut run.step else { return None };
        chosen.take()?;
        run.log.0.pop();
        Some(run)
    }
}
