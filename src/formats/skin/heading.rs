//! What a skin says of itself, which is known without reading its pictures.

use std::collections::BTreeMap;

use super::manifest::Manifest;
use super::{Depth, SkinFiles, SkinPart, SkinSource};
use crate::formats::mod_file::ModFile;
use crate::text::{Phrase, shortened, verbatim};

pub struct Heading {
    pub name: String,
    pub author: Option<String>,
    pub license: Option<String>,
    pub base: Option<String>,
    pub from: BTreeMap<SkinPart, String>,
    is_built_in: bool,
}

impl Heading {
    /// A skin that cannot be read has only a name. Loading it tells why.
    pub fn read(source: &SkinSource) -> Self {
        Self::of(source, &SkinFiles::listed(source, Depth::Whole).map(|files| files.manifest).unwrap_or_default())
    }

    /// What a mod's skin leaves out is the mod's.
    pub(super) fn of(source: &SkinSource, manifest: &Manifest) -> Self {
        let is_built_in = matches!(source, SkinSource::BuiltIn(_));
        let of_mod = (!is_built_in).then(|| ModFile::around(source.path())).flatten();
        let (name, author, license) =
            of_mod.map_or_else(Default::default, |(_, it)| (Some(it.name), it.author, it.license));
        let first = |own: &Option<String>, other: Option<String>| {
            own.iter().chain(&other).find(|it| !it.is_empty()).map(|it| shortened(it))
        };
        Self {
            name: first(&manifest.name, name).unwrap_or_else(|| shortened(&source.name())),
            author: first(&manifest.author, author),
            license: first(&manifest.license, license),
            base: manifest.base.clone(),
            from: manifest.from.clone(),
            is_built_in,
        }
    }

    pub fn shown_name(&self) -> Phrase {
        self.words(&self.name)
    }

    /// Its author and its licence.
    pub fn credit(&self) -> Phrase {
        Phrase::dotted(self.author.iter().map(|author| self.words(author)).chain(self.license.iter().map(verbatim)))
    }

    fn words(&self, text: &str) -> Phrase {
        if self.is_built_in { Phrase::BuiltIn(text.into()) } else { verbatim(text) }
    }
}
