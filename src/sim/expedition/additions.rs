//! What packs add to the Expedition. A run holds its own copy, so that it outlasts the packs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::atlas;
use crate::sim::charms::{Catalog, Charm, MOST_IN_A_PACK};
use crate::sim::level::{Hardship, Keeper, Level, Pack};
use crate::text::{Phrase, say, slug};

/// A save holds each of them.
const MOST_PARTS: usize = 200;
const MOST_KEEPERS_OR_GRADES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Additions {
    /// The packs' names.
    pub packs: Vec<String>,
    pub(super) parts: Vec<Arc<Level>>,
    /// Each with whether it may be offered. One that may not is a keeper's.
    charms: Vec<(Arc<Charm>, bool)>,
    keepers: Vec<Keeper>,
    grades: Vec<Hardship>,
}

impl Additions {
    pub fn is_empty(&self) -> bool {
        self.packs.is_empty()
    }

    /// A pack that adds nothing is passed over. One that is refused changes nothing.
    pub fn add(&mut self, pack: &Pack) -> Result<(), Phrase> {
        let Some(own) = &pack.about.expedition else { return Ok(()) };
        let mut grown = self.clone();
        grown.parts.extend(pack.levels.iter().filter(|_| own.parts).cloned().map(Arc::new));
        let is_held =
            |charm: &Charm| own.keepers.iter().flat_map(|it| &it.charms).any(|id| slug(id) == slug(&charm.id));
        let charms = pack.charms.iter().filter(|charm| own.charms || is_held(charm));
        grown.charms.extend(charms.map(|charm| (charm.clone(), own.charms)));
        grown.keepers.extend(own.keepers.iter().cloned());
        grown.grades.extend(&own.grades);
        if grown != *self {
            grown.check()?;
            grown.packs.push(pack.name.clone());
            *self = grown;
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), Phrase> {
        let counts = [
            ("parts", self.parts.len(), MOST_PARTS),
            ("charms", self.charms.len(), MOST_IN_A_PACK),
            ("keepers", self.keepers.len(), MOST_KEEPERS_OR_GRADES),
            ("grades", self.grades.len(), MOST_KEEPERS_OR_GRADES),
        ];
        if let Some((field, _, most)) = counts.into_iter().find(|(_, count, most)| count > most) {
            return Err(say!("expedition-fault-too-many", field = field, most = most));
        }
        self.parts.iter().try_for_each(|part| part.check().and_then(|()| part.slot().map(drop)))?;
        self.charms.iter().try_for_each(|(charm, _)| charm.check())?;
        self.keepers.iter().try_for_each(Keeper::check)
    }

    /// The game's own and then the packs'. One with the id of an earlier one takes its place.
    pub fn keepers(&self) -> Vec<&Keeper> {
        let mut keepers: Vec<&Keeper> = Vec::new();
        for keeper in atlas().keepers.iter().chain(&self.keepers) {
            match keepers.iter_mut().find(|other| slug(&other.id) == slug(&keeper.id)) {
                Some(other) => *other = keeper,
                None => keepers.push(keeper),
            }
        }
        keepers
    }

    /// Of each grade from the second.
    pub fn hardships(&self) -> Vec<Hardship> {
        [&atlas().grades[..], &self.grades].concat()
    }

    pub fn catalog(&self) -> Catalog {
        Catalog::with(&self.charms.iter().map(|(charm, _)| charm.clone()).collect::<Vec<_>>())
    }

    pub fn charms_of(&self, keeper: &Keeper) -> Vec<Arc<Charm>> {
        let catalog = self.catalog();
        keeper.charms.iter().filter_map(|id| catalog.get(id).cloned()).collect()
    }

    pub(super) fn charms_on_offer(&self) -> Vec<Arc<Charm>> {
        let mut charms = self.catalog().charms;
        charms.retain(|charm| !self.charms.iter().any(|(own, is_offered)| Arc::ptr_eq(own, charm) && !is_offered));
        charms
    }
}
