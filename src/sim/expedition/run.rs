//! A run between its boards. Saves hold it whole, with its offers and charms, so that it outlasts a change to either.

use std::collections::BTreeSet;
use std::num::NonZeroU32;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::{Additions, BOARDS_A_SKY, Deed, Deeds, Offer, Prize, RunMove, RunMoves, SHOTS_FOR_LESS, atlas};
use crate::sim::charms::Charm;
use crate::sim::level::{Hardship, Keeper, Level, MOST_IN_SATCHEL};
use crate::sim::moves::Moves;
use crate::sim::origin::Origin;
use crate::sim::piece::Piece;
use crate::sim::rules::{BoardSnapshot, Status};
use crate::sim::scorecard::{BestShot, Scorecard};

/// All that is settled before a run's first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub seed: u64,
    pub keeper: Keeper,
    /// One for each grade above the first.
    pub hardships: Vec<Hardship>,
    /// The ids of the charms that the player has yet to earn.
    pub locked: BTreeSet<String>,
    pub additions: Arc<Additions>,
    /// It is one of the player's first, and says how to play.
    pub teaches: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub plan: Plan,
    pub step: Step,
    /// These two are as they were when the present board began.
    pub shots_left: u32,
    pub satchel: Vec<Piece>,
    pub charms: Vec<Arc<Charm>>,
    /// The ids of those that have been offered.
    #[serde(default)]
    pub shown: BTreeSet<String>,
    /// For the board that is next or is being played.
    pub offers: Vec<Offer>,
    /// One for each board that is won.
    pub way: Vec<Waypoint>,
    pub played: Vec<Played>,
    pub deeds: Deeds,
    /// But for the moves on the present board.
    pub log: RunMoves,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Boards,
    /// Both are indices.
    Playing {
        offer: usize,
        stage: usize,
    },
    /// With the one that is chosen, while there is no slot for it.
    Charms {
        offered: Vec<Arc<Charm>>,
        chosen: Option<usize>,
    },
    Over(Status),
}

/// What was on offer at a board, for the chart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waypoint {
    pub prizes: Vec<Option<Prize>>,
    pub taken: usize,
}

/// A board or a stage that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub level: Arc<Level>,
    pub seed: u64,
    pub moves: Moves,
    pub card: Scorecard,
    /// The shots that it gave back.
    pub refund: u32,
}

impl Plan {
    /// With every charm unlocked. Grades count from 1.
    pub fn new(seed: u64, keeper: &Keeper, grade: usize, additions: Arc<Additions>) -> Self {
        let hardships = additions.hardships().into_iter().take(grade.saturating_sub(1)).collect();
        Self { seed, keeper: keeper.clone(), hardships, locked: BTreeSet::new(), additions, teaches: false, day: None }
    }

    pub fn grade(&self) -> usize {
        self.hardships.len() + 1
    }

    /// At the start.
    pub fn shots(&self) -> u32 {
        let fewer = self.burden(|it| if let Hardship::FewerShots(fewer) = it { Some(fewer.get()) } else { None });
        let usual = self.day.map_or(atlas().shots, |day| atlas().skies[day.sky].day.shots);
        usual.saturating_add_signed(self.keeper.shots.map_or(0, |more| more.get())).saturating_sub(fewer).max(1)
    }
}

impl Run {
    pub fn new(plan: Plan) -> Self {
        let (shown, way, played, deeds, log) = Default::default();
        let mut run = Self {
            step: Step::Boards,
            shots_left: plan.shots(),
            satchel: plan.keeper.satchel.0.clone(),
            charms: plan.additions.charms_of(&plan.keeper),
            offers: plan.offers(plan.boards().start),
            plan,
            shown,
            way,
            played,
            deeds,
            log,
        };
        if let Some(day) = run.plan.day {
            run.outfit_for(day);
        }
        run.suit_offers();
        run
    }

    pub(super) fn offer_charms(&mut self) -> Step {
        let offered = self.plan.charm_offers(self.board(), &self.charms, &self.shown);
        self.shown.extend(offered.iter().map(|charm| charm.id.clone()));
        Step::Charms { offered, chosen: None }
    }

    pub(super) fn suit_offers(&mut self) {
        self.offers.iter_mut().for_each(|offer| offer.suit(&self.charms));
    }

    pub fn origin(&self) -> Origin {
        self.plan.day.map_or(Origin::Expedition, |day| Origin::DailyRun(day.date))
    }

    pub fn boards_won(&self) -> usize {
        self.way.len()
    }

    /// The one that is next or is being played, by its place in a whole Expedition.
    pub fn board(&self) -> usize {
        self.plan.boards().start + self.boards_won()
    }

    /// Of that board, from 0.
    pub fn sky(&self) -> usize {
        self.board().min(self.plan.boards().end - 1) / BOARDS_A_SKY
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.step, Step::Boards | Step::Charms { .. })
    }

    /// The offer that is being played and the index of its stage, or else the first of each.
    pub fn stage(&self) -> (&Offer, usize) {
        let (offer, stage) = if let Step::Playing { offer, stage } = self.step { (offer, stage) } else { (0, 0) };
        (&self.offers[offer], stage)
    }

    /// That stage as it starts, with all that the run brings to it.
    pub fn level(&self) -> Level {
        let (offer, stage) = self.stage();
        self.equipped(&offer.stages[stage])
    }

    pub fn equipped(&self, stage: &Level) -> Level {
        let shot_limit = NonZeroU32::new(self.shots_left);
        Level { shot_limit, charms: self.charms.clone(), satchel: self.satchel.clone(), ..stage.clone() }
    }

    /// Of the queue, and of a rival's plans.
    pub fn board_seed(&self) -> u64 {
        self.plan.dice("queue", self.played.len()).state()[0]
    }

    /// How the run stands, with its present board standing so.
    pub fn status(&self, board: Status) -> Status {
        match (&self.step, board) {
            (&Step::Over(status), _) => status,
            (Step::Playing { .. }, Status::Lost) => Status::Lost,
            (Step::Playing { .. }, Status::Won)
                if self.is_last_stage() && self.board() + 1 == self.plan.boards().end =>
            {
                Status::Won
            }
            _ => Status::Playing,
        }
    }

    pub fn is_last_stage(&self) -> bool {
        let (offer, stage) = self.stage();
        stage + 1 == offer.stages.len()
    }

    /// Takes in the board that was being played, now that it is won or lost.
    pub fn finish(&mut self, board: &BoardSnapshot, moves: &Moves, card: &Scorecard) {
        let Step::Playing { offer: taken, stage } = self.step else { return };
        let (status, offer) = (self.status(board.status), self.offers[taken].clone());
        let is_board_won = board.status == Status::Won && self.is_last_stage();
        let (level, seed) = (self.level().into(), self.board_seed());
        let mut refund = if board.status == Status::Won && status == Status::Playing { offer.shots } else { 0 };
        self.satchel.clone_from(&board.queue.satchel.orbs);
        self.log.0.extend(moves.0.iter().copied().map(RunMove::Cannon));
        self.deeds.count_in(card);
        if is_board_won {
            self.way.push(Waypoint { prizes: self.offers.iter().map(|offer| offer.prize).collect(), taken });
            if self.plan.day.is_none() {
                self.deeds.reach(Deed::Skies, (self.boards_won() / BOARDS_A_SKY) as u64);
            }
        }
        self.step = match offer.prize {
            _ if status != Status::Playing => Step::Over(status),
            _ if !is_board_won => Step::Playing { offer: taken, stage: stage + 1 },
            Some(Prize::Charm) => self.offer_charms(),
            Some(Prize::Orb(piece)) if self.satchel.len() < MOST_IN_SATCHEL => {
                self.satchel.push(piece);
                Step::Boards
            }
            Some(Prize::Orb(_)) => {
                refund += SHOTS_FOR_LESS;
                Step::Boards
            }
            None => Step::Boards,
        };
        if self.is_choosing() {
            self.offers = self.plan.offers(self.board());
            self.suit_offers();
        }
        let left = board.shots_left().unwrap_or(0);
        let refund = refund.min(atlas().most_shots.saturating_sub(left));
        self.shots_left = left + refund;
        self.played.push(Played { level, seed, moves: moves.clone(), card: card.clone(), refund });
    }

    /// With the index in `played` of the board that it was on.
    pub fn best_shot(&self) -> Option<(usize, BestShot)> {
        let shots = self.played.iter().map(|played| played.card.best_shot).enumerate();
        shots.filter(|(_, shot)| shot.orbs > 0).max_by_key(|(_, shot)| shot.orbs)
    }

    /// The ids of the charms that it has earned for later runs.
    pub fn unlocked(&self) -> Vec<&str> {
        let still_locked = self.deeds.locked();
        self.plan.locked.iter().filter(|id| !still_locked.contains(*id)).map(String::as_str).collect()
    }
}
