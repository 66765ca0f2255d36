//! Mods: a folder with a `mod.ron` beside its skins, packs and words, and all that a data folder has of those.

mod campaign;
mod checking;
mod contents;
mod installed;
mod layers;
mod lookup;

use std::path::{Path, PathBuf};

use image::RgbaImage;

pub use campaign::file_of;
pub use checking::Findings;
pub use contents::{locales_in, packs_under, skins_under};
pub use installed::{Item, Sort, enabled, is_on, items, locales, off_mark, packs, skins};
pub use layers::{Layer, layers};
pub use lookup::{skin_called, skin_of_pack};

use super::files::FileError;
use super::mod_file::ModFile;
use super::skin::{SkinSource, picture};
use crate::text::Phrase;

/// In pixels.
const LARGEST_COVER: u32 = 512;

#[derive(Clone, Debug)]
pub struct Mod {
    pub folder: PathBuf,
    pub file: ModFile,
}

impl Mod {
    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let file = ModFile::read(folder)?;
        Ok(Self { folder: std::path::absolute(folder).map_err(|error| FileError::new(folder, error))?, file })
    }

    /// The one that a path is in, or is.
    pub fn around(path: &Path) -> Option<Self> {
        ModFile::around(path).map(|(folder, file)| Self { folder, file })
    }

    /// Its packs play in the first.
    pub fn skins(&self) -> Vec<SkinSource> {
        skins_under(&self.folder)
    }

    pub fn packs(&self) -> Vec<PathBuf> {
        packs_under(&self.folder)
    }

    /// A mod's files are found as a skin's are, and never outside its folder.
    pub fn source(&self) -> SkinSource {
        SkinSource::Folder(self.folder.clone())
    }

    /// One that `mod.ron` names, made into something.
    pub fn decode<T>(&self, file: &str, decode: impl FnOnce(&[u8]) -> Result<T, Phrase>) -> Result<T, FileError> {
        let bytes = self.source().read(file).map_err(Phrase::from);
        bytes
            .and_then(|bytes| super::skin::surviving_damage(|| decode(&bytes)))
            .map_err(|cause| self.source().fault(file, cause))
    }

    pub fn cover(&self) -> Option<RgbaImage> {
        let whole = self.decode(self.file.cover.as_ref()?, picture::decode).ok()?;
        Some(picture::prepare(whole, LARGEST_COVER))
    }

    /// Those that `mod.ron` names.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        let worlds = self.file.campaign.iter().flat_map(|campaign| &campaign.worlds);
        worlds.flat_map(|world| [&world.sky, &world.picture]).chain([&self.file.cover]).flatten()
    }

    pub fn music(&self) -> impl Iterator<Item = &String> {
        self.file.campaign.iter().flat_map(|campaign| &campaign.worlds).flat_map(|world| &world.music)
    }
}
