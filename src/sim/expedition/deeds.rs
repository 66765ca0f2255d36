//! What a run has done that may earn a charm.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Unlock, atlas};
use crate::sim::scorecard::{Feat, Scorecard};
use crate::text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deed {
    Banks,
    Ricochets,
    Swings,
    Chains,
    Foils,
    Skies,
    /// These three are the most at one go.
    BiggestDrop,
    BiggestShot,
    LongestRun,
}

/// Of one run, or the most of each in any run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Deeds(BTreeMap<Deed, u32>);

impl Deeds {
    pub fn count(&self, deed: Deed) -> u32 {
        self.0.get(&deed).copied().unwrap_or(0)
    }

    pub(super) fn reach(&mut self, deed: Deed, count: u64) {
        if count > self.count(deed).into() {
            self.0.insert(deed, count.try_into().unwrap_or(u32::MAX));
        }
    }

    pub(super) fn count_in(&mut self, card: &Scorecard) {
        let feats = |feat| card.feats.get(&feat).copied().unwrap_or(0);
        let sums = [
            (Deed::Banks, feats(Feat::Bank)),
            (Deed::Ricochets, feats(Feat::Ricochet)),
            (Deed::Swings, feats(Feat::Swing)),
            (Deed::Chains, feats(Feat::Chain)),
            (Deed::Foils, card.tricks_foiled.into()),
        ];
        for (deed, more) in sums {
            self.reach(deed, u64::from(self.count(deed)) + more);
        }
        self.reach(Deed::BiggestDrop, card.biggest_drop);
        self.reach(Deed::BiggestShot, card.best_shot.orbs.into());
        self.reach(Deed::LongestRun, card.longest_run.into());
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&deed, &count)| self.reach(deed, count.into()));
    }

    /// The ids of the charms that these do not earn.
    pub fn locked(&self) -> BTreeSet<String> {
        let unearned = atlas().unlocks.iter().filter(|Unlock(_, deed, count)| self.count(*deed) < *count);
        unearned.map(|Unlock(id, ..)| id.clone()).collect()
    }
}

impl Unlock {
    /// How it is earned.
    pub fn text(&self) -> Phrase {
        let Self(_, deed, count) = *self;
        match deed {
            Deed::Banks => say!("deed-banks", count = count),
            Deed::Ricochets => say!("deed-ricochets", count = count),
            Deed::Swings => say!("deed-swings", count = count),
            Deed::Chains => say!("deed-chains", count = count),
            Deed::Foils => say!("deed-foils", count = count),
            Deed::Skies => say!("deed-rival", name = atlas().rival(count as usize - 1).name()),
            Deed::BiggestDrop => say!("deed-biggest-drop", count = count),
            Deed::BiggestShot => say!("deed-biggest-shot", count = count),
            Deed::LongestRun => say!("deed-longest-run", count = count),
        }
    }
}
