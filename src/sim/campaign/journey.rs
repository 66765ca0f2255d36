//! A campaign with its levels read: the game's own, or a mod's.

use std::sync::Arc;

use serde::Deserialize;

use super::{Campaign, Itinerary, World, built_in};
use crate::assets::ASSETS;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::level::Pack;
use crate::text::{Phrase, from_ron, say};

const CLASSIC: [&str; 5] =
    ["1-moonrise.ron", "2-constellations.ron", "3-aurora.ron", "4-chandeliers.ron", "5-spiral-arm.ron"];

pub struct Journey {
    pub id: String,
    pub name: Phrase,
    pub home: Home,
    pub itinerary: Itinerary,
    /// By world.
    pub(super) packs: Vec<Pack>,
}

/// Where its files are.
pub enum Home {
    /// With its folder under `assets/`.
    BuiltIn(Campaign<'static>, &'static str),
    /// With the mod's folder, and the file of each world.
    Mod(String, Vec<PackFile>),
}

pub struct PackFile {
    pub path: String,
    /// Of each level.
    pub ids: Vec<Vec<Fingerprint>>,
}

/// A world of a campaign.
pub type Whereabouts = (Arc<Journey>, usize);

/// One that is read again is another.
impl PartialEq for Journey {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Journey {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.id.fmt(f)
    }
}

impl Journey {
    /// There is a pack for each world, and at least one.
    pub fn new(
        id: String,
        name: Phrase,
        home: Home,
        mut itinerary: Itinerary,
        packs: Vec<Pack>,
    ) -> Result<Arc<Self>, Phrase> {
        itinerary.settle(&packs)?;
        Ok(Arc::new(Self { id, name, home, itinerary, packs }))
    }

    pub(super) fn voyage() -> Arc<Self> {
        #[derive(Deserialize)]
        struct Mod {
            id: String,
            campaign: Itinerary,
        }
        let file = ASSETS.get_file("voyage/mod.ron").map(|file| file.contents()).unwrap_or_default();
        let Mod { id, campaign } = from_ron(file).expect("a test reads it");
        let packs = campaign.worlds.iter().map(|world| built_in(&format!("voyage/{}", world.pack))).collect();
        let home = Home::BuiltIn(Campaign::Voyage, "voyage");
        Self::new(id, say!("menu-voyage"), home, campaign, packs).expect("a test reads it")
    }

    pub(super) fn classic() -> Arc<Self> {
        let world = |(number, pack): (u8, &str)| World {
            pack: pack.into(),
            sky: Some(format!("{number}.jpg")),
            ..World::default()
        };
        let itinerary = Itinerary { worlds: (1..).zip(CLASSIC).map(world).collect(), ..Itinerary::default() };
        let (home, name) = (Home::BuiltIn(Campaign::Classic, "worlds"), say!("menu-classic"));
        Self::new("classic".into(), name, home, itinerary, CLASSIC.map(built_in).into()).expect("a test reads it")
    }

    pub fn campaign(self: &Arc<Self>) -> Campaign<'_> {
        if let Home::BuiltIn(campaign, _) = self.home { campaign } else { Campaign::Mod(self) }
    }

    /// Of a mod.
    pub fn folder(&self) -> Option<&str> {
        if let Home::Mod(folder, _) = &self.home { Some(folder) } else { None }
    }

    /// Of a mod's worlds.
    pub fn files(&self) -> &[PackFile] {
        if let Home::Mod(_, files) = &self.home { files } else { &[] }
    }

    /// The index of the level in this file that has one of these ids.
    pub fn find(self: &Arc<Self>, path: &str, ids: &[Fingerprint]) -> Option<usize> {
        let world = self.files().iter().position(|file| file.path == path)?;
        let shared = |own: &Vec<Fingerprint>| own.iter().filter(|id| ids.contains(id)).count();
        let (level, likeness) =
            self.files()[world].ids.iter().map(shared).enumerate().max_by_key(|&(_, count)| count)?;
        (likeness > 0).then(|| self.campaign().indices(world).start + level)
    }
}
