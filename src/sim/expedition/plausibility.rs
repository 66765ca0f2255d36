//! Checks a run from a save for values that no play can reach.

use super::SKIES;
use super::{BOARDS, Offer, Played, Prize, Run, Step};
use crate::sim::level::{CHARM_SLOTS, MOST_IN_SATCHEL};

/// Of offers, of the stages of one, and of grades.
const MOST_OF_A_KIND: usize = 64;

/// Far from where a sum of them would overflow.
const MOST_SHOTS: u32 = 1 << 24;

impl Run {
    pub(crate) fn check(&self) -> Result<(), String> {
        let is_few = |count: usize| (1..=MOST_OF_A_KIND).contains(&count);
        let is_possible = |Offer { stages, shots, prize, difficulty }: &Offer| {
            let can_be_fired = !matches!(prize, Some(Prize::Orb(piece)) if !piece.can_be_fired());
            is_few(stages.len()) && (1..MOST_SHOTS).contains(shots) && can_be_fired && *difficulty <= 2
        };
        let has_its_step = match &self.step {
            Step::Boards => true,
            &Step::Playing { offer, stage } => self.offers.get(offer).is_some_and(|offer| stage < offer.stages.len()),
            Step::Charms { offered, chosen } => {
                offered.len() <= MOST_OF_A_KIND
                    && chosen.is_none_or(|chosen| chosen < offered.len())
                    && offered.iter().all(|charm| charm.check().is_ok())
            }
            // A save of a run that is over holds its last board.
            Step::Over(_) => false,
        };
        let adds_up = |Played { moves, card, .. }: &Played| moves.are_fair() && card.can_follow(moves.shots(), 0);
        let faults = [
            (is_few(self.offers.len()) && self.offers.iter().all(is_possible), "its offers cannot have been dealt"),
            (
                has_its_step
                    && self.plan.day.is_none_or(|day| day.sky < SKIES)
                    && self.board() < self.plan.boards().end,
                "its run is at a place that there is not",
            ),
            (
                self.way.iter().all(|point| point.taken < point.prizes.len() && is_few(point.prizes.len())),
                "its way was not on offer",
            ),
            (
                (1..MOST_SHOTS).contains(&self.shots_left) && is_few(self.plan.grade()),
                "its run has too many shots or grades",
            ),
            (self.charms.len() <= CHARM_SLOTS && self.satchel.len() <= MOST_IN_SATCHEL, "its run carries too much"),
            (
                self.played.len() <= BOARDS * MOST_OF_A_KIND && self.played.iter().all(adds_up),
                "its earlier boards do not add up",
            ),
        ];
        if let Some((_, cause)) = faults.into_iter().find(|(holds, _)| !holds) {
            return Err(cause.into());
        }
        let stages = self.offers.iter().flat_map(|offer| &offer.stages).map(|stage| self.equipped(stage).check());
        let checks = stages.chain(self.played.iter().map(|played| played.level.check()));
        let mut checks = checks.chain([self.plan.keeper.check(), self.plan.additions.check()]);
        checks.try_for_each(|check| check.map_err(|cause| cause.to_string()))
    }
}
