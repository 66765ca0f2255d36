//! The game's own Expedition: its figures from `assets/expedition.ron`, and its levels from `levels/expedition/`.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde::Deserialize;

use super::Deed;
use crate::assets::{ASSETS, FromAssets, LEVELS};
use crate::sim::campaign::built_in;
use crate::sim::level::{Hardship, Keeper, Level, Orbs, Trick};
use crate::sim::seats::Rival;
use crate::text::from_ron;

pub const SKIES: usize = 6;

pub const BOARDS_A_SKY: usize = 3;
pub const BOARDS: usize = SKIES * BOARDS_A_SKY;

/// Boards count from 0.
pub fn is_a_rivals(board: usize) -> bool {
    (board + 1).is_multiple_of(BOARDS_A_SKY)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Atlas {
    pub(super) shots: u32,
    /// A win fills the supply no further than this, so that early skies cannot pay for all the rest.
    pub most_shots: u32,
    /// A board with no other prize gives this many more.
    pub(super) shots_as_a_prize: u32,
    /// The shots left that earn a day's run its second moon, and its third.
    pub shots_for_moons: [u32; 2],
    pub(super) skies: [Sky; SKIES],
    pub keepers: Vec<Keeper>,
    /// From the second.
    pub(super) grades: Vec<Hardship>,
    /// The ids of charms that are offered less often.
    pub rare: Vec<String>,
    pub unlocks: Vec<Unlock>,
    /// The id of the charm that the last level of each of the Voyage's worlds unlocks.
    pub gifts: Vec<String>,
    #[serde(skip)]
    pub parts: Vec<Arc<Level>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sky {
    /// A board takes so many from the start of the palette.
    pub colors: usize,
    pub palette: Orbs,
    /// The sum of its parts' pars that each of the boards on offer is dealt for, from the easiest.
    pub pars: [u32; 3],
    /// What each of those gives back.
    pub refunds: [u32; 3],
    /// The ceiling of a dealt board comes down every so many shots.
    pub drop_every: Option<NonZeroU32>,
    /// Its boards are dealt with mirrors where they can be.
    #[serde(default)]
    pub has_mirrors: bool,
    pub trick: Trick,
    pub stages: usize,
    /// For each stage.
    pub rival_refund: u32,
    pub day: Outfit,
    /// The last is always the last stage.
    #[serde(skip)]
    pub levels: Vec<Level>,
}

/// What a day's run through a sky sets out with.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Outfit {
    pub shots: u32,
    /// Beside its keeper's and the one that it chooses.
    pub charms: usize,
}

/// A charm that is not offered until one run has had so many of a deed.
#[derive(Deserialize)]
pub struct Unlock(pub String, pub Deed, pub u32);

static ATLAS: FromAssets<Atlas> = FromAssets::new(|| {
    let file = ASSETS.get_file("expedition.ron").map(|file| file.contents());
    let mut atlas: Atlas = from_ron(file.unwrap_or_default()).expect("a test reads the atlas");
    let mut files: Vec<_> = LEVELS.get_dir("expedition/parts").into_iter().flat_map(|folder| folder.files()).collect();
    files.sort_by_key(|file| file.path());
    let packs = files.iter().map(|file| built_in(&file.path().to_string_lossy()));
    atlas.parts = packs.flat_map(|pack| pack.levels).map(Arc::new).collect();
    for sky in &mut atlas.skies {
        sky.levels = built_in(&format!("expedition/rivals/{:?}.ron", Rival::of(sky.trick)).to_lowercase()).levels;
    }
    atlas
});

pub fn atlas() -> &'static Atlas {
    &ATLAS
}

impl Atlas {
    pub fn rival(&self, sky: usize) -> Rival {
        Rival::of(self.skies[sky].trick)
    }

    /// Every part and every rival's stage.
    #[cfg(test)]
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.parts.iter().map(|part| &**part).chain(self.skies.iter().flat_map(|sky| &sky.levels))
    }
}

/// A board's id names its sky, so that a replay has the right backdrop too.
pub(super) fn id_in(sky: usize) -> String {
    format!("expedition/{}", sky + 1)
}

pub fn sky_of(level: &Level) -> Option<usize> {
    (0..SKIES).find(|&sky| level.id == Some(id_in(sky)))
}
