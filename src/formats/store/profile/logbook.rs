//! What all of a player's runs of the Expedition have found and earned.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Profile, merge_maps};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::charms::built_in;
use crate::sim::expedition::{Additions, BOARDS, BOARDS_A_SKY, Deeds, Plan, Run, Step, atlas};
use crate::sim::level::Keeper;
use crate::text::shortened;

/// A run says how to play until one has got this far.
const BOARDS_TO_LEARN: usize = 2 * BOARDS_A_SKY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Logbook {
    /// The ids of the built-in charms that have been held or offered.
    found: BTreeSet<String>,
    pub deeds: Deeds,
    /// The most boards won, by keeper and then by grade.
    farthest: BTreeMap<String, BTreeMap<usize, usize>>,
}

impl Logbook {
    /// Takes in a run as far as it has got.
    pub fn note(&mut self, run: &Run) {
        let offered = if let Step::Charms { offered, .. } = &run.step { &offered[..] } else { &[] };
        let seen = run.charms.iter().chain(offered).filter(|charm| built_in().iter().any(|own| own.id == charm.id));
        self.found.extend(seen.map(|charm| charm.id.clone()));
        self.deeds.merge(&run.deeds);
        if run.plan.day.is_none() {
            let way = BTreeMap::from([(run.plan.grade(), run.boards_won())]);
            self.merge_ways([(shortened(&run.plan.keeper.id), way)].into());
        }
    }

    fn merge_ways(&mut self, others: BTreeMap<String, BTreeMap<usize, usize>>) {
        merge_maps(&mut self.farthest, others, |own, others| {
            merge_maps(own, others, |own, other| *own = other.max(*own))
        });
    }

    pub(super) fn merge(&mut self, Self { found, deeds, farthest }: Self) {
        self.found.extend(found);
        self.deeds.merge(&deeds);
        self.merge_ways(farthest);
    }

    pub fn has_found(&self, charm: &str) -> bool {
        self.found.contains(charm)
    }

    /// The most boards that it has won at this grade.
    pub fn farthest(&self, keeper: &Keeper, grade: usize) -> Option<usize> {
        self.farthest.get(&shortened(&keeper.id))?.get(&grade).copied()
    }

    /// In any run.
    pub fn most_boards(&self) -> usize {
        self.farthest.values().flat_map(BTreeMap::values).copied().max().unwrap_or(0)
    }

    /// A win opens the next, for every keeper. A code may name a higher grade, whose win counts once it is reached.
    pub fn highest_open_grade(&self) -> usize {
        let is_won = |grade: &usize| self.farthest.values().any(|ways| ways.get(grade) >= Some(&BOARDS));
        1 + (1..).take_while(is_won).count()
    }
}

impl Profile {
    /// The ids of the charms that neither a run nor a world of the Voyage has unlocked.
    pub fn locked_charms(&self) -> BTreeSet<String> {
        let mut locked = self.expedition.deeds.locked();
        for (world, gift) in atlas().gifts.iter().enumerate() {
            let finale = Campaign::Voyage.indices(world).end - 1;
            if [Campaign::Voyage.into(), Route::Coop(Campaign::Voyage)]
                .into_iter()
                .any(|route| self.best_in(route, finale).is_some())
            {
                locked.remove(gift);
            }
        }
        locked
    }

    /// Of a run for this player.
    pub fn plan(&self, seed: u64, keeper: &Keeper, grade: usize, additions: Arc<Additions>) -> Plan {
        let teaches = self.expedition.most_boards() < BOARDS_TO_LEARN;
        Plan { locked: self.locked_charms(), teaches, ..Plan::new(seed, keeper, grade, additions) }
    }
}
