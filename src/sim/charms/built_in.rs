//! The game's own charms, from `assets/charms/`, and finding a charm by its id.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;

use super::Charm;
use crate::assets::{ASSETS, FromAssets};
use crate::text::{Phrase, from_ron, say, slug, unknown_word};

/// A pack that has no levels.
#[derive(Deserialize)]
struct CharmFile {
    charms: Vec<Arc<Charm>>,
}

static BUILT_IN: FromAssets<Vec<Arc<Charm>>> = FromAssets::new(|| {
    let files = ASSETS.get_dir("charms").into_iter().flat_map(|folder| folder.files());
    files.flat_map(|file| from_ron::<CharmFile>(file.contents()).expect("a test reads each of these").charms).collect()
});

/// Family by family.
pub fn built_in() -> &'static [Arc<Charm>] {
    &BUILT_IN
}

pub fn built_in_charm(id: &str) -> Option<&'static Arc<Charm>> {
    built_in().iter().find(|charm| charm.id == id)
}

/// The charms that a pack's levels can name: its own, and the built-in ones whose ids those have not taken.
#[derive(Default)]
pub struct Catalog {
    pub charms: Vec<Arc<Charm>>,
    places: HashMap<String, usize>,
}

impl Catalog {
    pub fn with(own: &[Arc<Charm>]) -> Self {
        let mut catalog = Self::default();
        for charm in own.iter().chain(built_in()) {
            catalog.places.entry(slug(&charm.id)).or_insert_with(|| {
                catalog.charms.push(charm.clone());
                catalog.charms.len() - 1
            });
        }
        catalog
    }

    /// Letter case and punctuation make no difference.
    pub fn get(&self, id: &str) -> Option<&Arc<Charm>> {
        self.places.get(&slug(id)).map(|&place| &self.charms[place])
    }

    pub fn find(&self, id: &str) -> Result<&Arc<Charm>, Phrase> {
        self.get(id).ok_or_else(|| {
            let ids: Vec<&str> = self.charms.iter().map(|charm| &*charm.id).collect();
            say!("read-unknown-charm", cause = unknown_word(id, &ids))
        })
    }
}
