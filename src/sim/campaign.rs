//! The built-in levels, embedded from `levels/`: the Voyage, and the Classic pictures.

use crate::assets::{FromAssets, level_text};
use crate::sim::level::{Level, Pack};
use crate::sim::moves::Moves;

/// The Voyage's ending comes after so many worlds. The Cabinet, which follows, is opened by moons.
pub const JOURNEY: usize = 6;
pub const CABINET: usize = JOURNEY;
pub const MOONS_FOR_THE_CABINET: u32 = 120;

const VOYAGE: [&str; 7] = [
    "voyage/1-first-light.ron",
    "voyage/2-ember-belt.ron",
    "voyage/3-glass-gardens.ron",
    "voyage/4-hall-of-mirrors.ron",
    "voyage/5-orrery.ron",
    "voyage/6-balance.ron",
    "voyage/7-the-cabinet.ron",
];

const CLASSIC: [&str; 5] =
    ["1-moonrise.ron", "2-constellations.ron", "3-aurora.ron", "4-chandeliers.ron", "5-spiral-arm.ron"];

/// Levels and worlds are counted from 0, and a level's index runs on through the worlds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Campaign {
    #[default]
    Voyage,
    Classic,
}

pub(crate) fn built_in(file: &str) -> Pack {
    Pack::parse(level_text(file).as_bytes(), "").expect("a test reads every built-in level")
}

/// The moves on the line `id: moves` of a list of proofs.
pub(crate) fn proof_in(file: &str, id: &str) -> Option<Moves> {
    level_text(file).lines().find_map(|line| Moves::of_any_cannon(line.strip_prefix(id)?.strip_prefix(':')?).ok())
}

impl Campaign {
    pub fn worlds(self) -> &'static [Pack] {
        static WORLDS: [FromAssets<Vec<Pack>>; 2] =
            [FromAssets::new(|| VOYAGE.map(built_in).into()), FromAssets::new(|| CLASSIC.map(built_in).into())];
        &WORLDS[self as usize]
    }

    pub fn levels(self) -> impl Iterator<Item = &'static Level> {
        self.worlds().iter().flat_map(|world| &world.levels)
    }

    pub fn count(self) -> usize {
        self.indices(self.worlds().len() - 1).end
    }

    /// Of a world's levels.
    pub fn indices(self, world: usize) -> std::ops::Range<usize> {
        let first = self.worlds()[..world].iter().map(|world| world.levels.len()).sum();
        first..first + self.worlds()[world].levels.len()
    }

    /// The world of a level, and the level's index within it.
    pub fn locate(self, index: usize) -> (usize, usize) {
        let world = (1..self.worlds().len()).filter(|&world| self.indices(world).start <= index).count();
        (world, index - self.indices(world).start)
    }

    pub fn level(self, index: usize) -> &'static Level {
        let (world, level) = self.locate(index);
        &self.worlds()[world].levels[level]
    }
}

/// The index of the Voyage's level with this id.
pub fn voyage_index(id: &str) -> Option<usize> {
    Campaign::Voyage.levels().position(|level| level.id.as_deref() == Some(id))
}

/// A win for a level of the Voyage, with the level's own seed.
pub fn voyage_proof(id: &str) -> Option<Moves> {
    (1..=VOYAGE.len()).find_map(|world| proof_in(&format!("proofs/voyage-{world}.txt"), id))
}

/// The shortest win that is known for a level of the Voyage. It need not be steady, as a proof is.
pub fn voyage_record(id: &str) -> Option<Moves> {
    proof_in("proofs/records.txt", id).or_else(|| voyage_proof(id))
}

/// A proof for two cannons.
pub fn coop_proof(id: &str) -> Option<Moves> {
    proof_in("proofs/co-op.txt", id)
}

/// A way through a campaign, with progress of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Solo(Campaign),
    /// The Voyage without its riddles, since a queue that is given is for one cannon.
    Coop,
}

impl From<Campaign> for Route {
    fn from(campaign: Campaign) -> Self {
        Self::Solo(campaign)
    }
}

impl Route {
    pub fn campaign(self) -> Campaign {
        if let Self::Solo(campaign) = self { campaign } else { Campaign::Voyage }
    }

    pub fn has(self, index: usize) -> bool {
        self != Self::Coop || Campaign::Voyage.level(index).queue.is_empty()
    }

    /// The indices of its levels.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.campaign().count()).filter(move |&index| self.has(index))
    }

    /// The index of the level whose win ends it.
    pub fn last(self) -> usize {
        let campaign = self.campaign();
        if campaign == Campaign::Voyage { campaign.indices(JOURNEY - 1).end - 1 } else { campaign.count() - 1 }
    }

    pub fn after(self, index: usize) -> Option<usize> {
        self.levels().find(|&later| later > index).filter(|_| index != self.last())
    }

    /// The shots that earn a crown on this level, where it has one.
    pub fn record(self, index: usize) -> Option<u32> {
        let id = self.campaign().level(index).id.as_ref().filter(|_| self == Campaign::Voyage.into())?;
        Some(voyage_record(id)?.shots() as u32)
    }

    pub fn levels_of(self, world: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.campaign().indices(world).filter(move |&index| self.has(index))
    }
}
