//! The parts of a skin that are kept as their files have them: its font, and each world's background and music.

use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions};

use super::{Music, picture};
use crate::sim::campaign::{Campaign, Whereabouts};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Typeface {
    Serif,
    Mono,
    File(Arc<Vec<u8>>),
}

impl Typeface {
    pub(super) fn built_in(word: &str) -> Option<Self> {
        [("serif", Self::Serif), ("mono", Self::Mono)].into_iter().find(|(name, _)| *name == word).map(|(_, it)| it)
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Phrase> {
        let bytes = Arc::new(bytes.to_vec());
        let mut fonts = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        match fonts.register_fonts(Blob::new(bytes.clone()), None).is_empty() {
            true => Err(say!("skin-font-damaged")),
            false => Ok(Self::File(bytes)),
        }
    }
}

/// A background takes many MiB once it is decoded, and only one is shown at a time.
#[derive(Clone, Default)]
pub struct WorldScenery {
    pub background: Option<Arc<[u8]>>,
    pub music: Option<Music>,
}

pub(super) fn checked_background(bytes: &[u8]) -> Result<Arc<[u8]>, Phrase> {
    picture::decode(bytes).map(|_| bytes.into())
}

/// As `skin.ron` names a world, which counts from 0 here.
pub fn world_key((journey, world): &Whereabouts) -> String {
    format!("{}-{}", journey.id, world + 1)
}

pub(super) fn is_world(key: &str) -> bool {
    let has_it = |campaign: Campaign| (0..campaign.worlds().len()).any(|world| world_key(&campaign.at(world)) == key);
    [Campaign::Voyage, Campaign::Classic].into_iter().any(has_it)
}
