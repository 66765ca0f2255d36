//! Campaigns: the Voyage and the Classic pictures, which are embedded from `levels/`, and those of mods.

mod itinerary;
mod journey;
mod route;

use std::sync::Arc;

pub use itinerary::{CHART_SIDE, Itinerary, MOST_WORLDS, World};
pub use journey::{Home, Journey, PackFile, Whereabouts};
pub use route::Route;

use crate::assets::{FromAssets, level_text};
use crate::sim::level::{Level, Pack};
use crate::sim::moves::Moves;
use crate::text::{Phrase, verbatim};

/// Levels and worlds are counted from 0, and a level's index runs on through the worlds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Campaign<'a> {
    #[default]
    Voyage,
    Classic,
    Mod(&'a Arc<Journey>),
}

pub(crate) fn built_in(file: &str) -> Pack {
    Pack::parse(level_text(file).as_bytes(), "").expect("a test reads every built-in level")
}

/// The moves on the line `id: moves` of a list of proofs.
pub(crate) fn proof_in(file: &str, id: &str) -> Option<Moves> {
    level_text(file).lines().find_map(|line| Moves::of_any_cannon(line.strip_prefix(id)?.strip_prefix(':')?).ok())
}

impl<'a> Campaign<'a> {
    pub fn journey(self) -> &'a Arc<Journey> {
        static VOYAGE: FromAssets<Arc<Journey>> = FromAssets::new(Journey::voyage);
        static CLASSIC: FromAssets<Arc<Journey>> = FromAssets::new(Journey::classic);
        match self {
            Self::Voyage => &VOYAGE,
            Self::Classic => &CLASSIC,
            Self::Mod(journey) => journey,
        }
    }

    pub fn worlds(self) -> &'a [Pack] {
        &self.journey().packs
    }

    pub fn world(self, world: usize) -> &'a World {
        &self.journey().itinerary.worlds[world]
    }

    pub fn at(self, world: usize) -> Whereabouts {
        (self.journey().clone(), world)
    }

    /// The others are opened by moons.
    pub fn worlds_to_the_ending(self) -> usize {
        self.journey().itinerary.worlds.iter().take_while(|world| world.moons.is_none()).count()
    }

    /// The name of one of its worlds or levels. Only the game's own are translated.
    pub fn words_of(self, name: &str) -> Phrase {
        if matches!(self, Self::Mod(_)) { verbatim(name).at_most(40) } else { Phrase::BuiltIn(name.into()) }
    }

    pub fn world_name(self, world: usize) -> Phrase {
        self.words_of(&self.worlds()[world].name)
    }

    pub fn levels(self) -> impl Iterator<Item = &'a Level> {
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

    pub fn level(self, index: usize) -> &'a Level {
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
    (1..=Campaign::Voyage.worlds().len()).find_map(|world| proof_in(&format!("proofs/voyage-{world}.txt"), id))
}

/// The shortest win that is known for a level of the Voyage. It need not be steady, as a proof is.
pub fn voyage_record(id: &str) -> Option<Moves> {
    proof_in("proofs/records.txt", id).or_else(|| voyage_proof(id))
}

/// A proof for two cannons.
pub fn coop_proof(id: &str) -> Option<Moves> {
    proof_in("proofs/co-op.txt", id)
}
