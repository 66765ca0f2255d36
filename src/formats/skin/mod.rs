//! Skins as decoded data. A skin holds only the parts that it has; the view fills the rest from the built-in one.

mod container;
mod manifest;
pub mod picture;
mod sheet;
mod sound;
mod source;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use image::RgbaImage;

pub use manifest::{Fitting, SoundName};
pub use sheet::{OrbSheet, mip_for, piece_column};
pub use sound::{Clip, Music};
pub use source::{ASSETS, BUILT_IN, MANIFEST, SkinSource};

use crate::formats::files::FileError;
use crate::sim::level::OrbColor;
use crate::sim::text::from_ron;
use manifest::Manifest;

#[derive(Default)]
pub struct Skin {
    pub name: String,
    pub orbs: Option<OrbSheet>,
    /// Its columns are those of [`piece_column`].
    pub pieces: Option<OrbSheet>,
    pub pictures: BTreeMap<Fitting, RgbaImage>,
    /// For sparks, the aim guide, the lamp and a pad's light bar.
    pub colors: BTreeMap<OrbColor, [u8; 3]>,
    pub sounds: BTreeMap<SoundName, Clip>,
    pub music: Option<Music>,
}

/// How much of a skin to read.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The name and the orbs.
    Preview,
    /// Everything but the background.
    Foreground,
    Whole,
}

/// Every fault of a skin, so that a modder can mend them all at once. There is at least one.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.iter().map(FileError::to_string).collect::<Vec<_>>().join("\n"))]
pub struct SkinFaults(pub Vec<FileError>);

impl From<FileError> for SkinFaults {
    fn from(fault: FileError) -> Self {
        Self(vec![fault])
    }
}

/// A skin whose first file has been read. Whoever reads the rest hands them in, so any reader will do.
pub struct SkinFiles {
    source: SkinSource,
    depth: Depth,
    manifest: Manifest,
    contents: BTreeMap<String, Result<Vec<u8>, String>>,
}

impl SkinFiles {
    /// `first` is what [`SkinSource::first_file`] holds.
    pub fn new(source: SkinSource, depth: Depth, first: Vec<u8>) -> Result<Self, FileError> {
        let (manifest, contents) = match source {
            SkinSource::Sheet(_) => {
                (Manifest::of_orbs(None, Some(source.first_file())), [(source.first_file(), Ok(first))].into())
            }
            _ => (from_ron(&first).map_err(|error| source.fault(MANIFEST, error))?, BTreeMap::new()),
        };
        let mut files = Self { source, depth, manifest, contents };
        if depth == Depth::Preview {
            let Manifest { name, orbs, .. } = files.manifest;
            files.manifest = Manifest::of_orbs(name, orbs);
        }
        Ok(files)
    }

    fn pictures(&self) -> impl Iterator<Item = (Fitting, &str)> {
        self.manifest.pictures().filter(|(fitting, _)| self.depth == Depth::Whole || *fitting != Fitting::Background)
    }

    /// The files that have yet to be handed in.
    pub fn wanted(&self) -> BTreeSet<String> {
        let Manifest { orbs, pieces, sounds, music, .. } = &self.manifest;
        let named = orbs.iter().chain(pieces).chain(sounds.values()).chain(music).map(String::as_str);
        let all = named.chain(self.pictures().map(|(_, file)| file));
        all.filter(|file| !self.contents.contains_key(*file)).map(String::from).collect()
    }

    pub fn hand_in(&mut self, file: String, contents: Result<Vec<u8>, String>) {
        self.contents.insert(file, contents);
    }

    fn decode_file<T>(&self, file: &str, decode: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, FileError> {
        let bytes = self.contents[file].as_deref().map_err(String::clone);
        // Some decoders panic at a damaged file.
        let decode =
            |bytes| catch_unwind(AssertUnwindSafe(|| decode(bytes))).unwrap_or(Err("the file is damaged".into()));
        bytes.and_then(decode).map_err(|cause| self.source.fault(file, cause))
    }

    pub fn decode(self) -> Result<Skin, SkinFaults> {
        let (manifest, mut faults) = (&self.manifest, Vec::new());
        let mut skin = Skin { name: manifest.name.clone().unwrap_or_else(|| self.source.name()), ..Skin::default() };
        let cut = |file: &String| self.decode_file(file, |bytes| OrbSheet::cut(&picture::decode_keyed(bytes)?));
        [skin.orbs, skin.pieces] =
            [&manifest.orbs, &manifest.pieces].map(|file| keep(cut(file.as_ref()?), &mut faults));
        let measured = OrbColor::ALL.into_iter().filter_map(|color| Some((color, skin.orbs.as_ref()?.tint(color)?)));
        skin.colors = measured.chain(manifest.colors.iter().map(|(&color, hex)| (color, hex.0))).collect();
        for (fitting, file) in self.pictures() {
            let decode = if fitting.is_cut_out() { picture::decode_keyed } else { picture::decode };
            let picture = self.decode_file(file, |bytes| Ok(picture::prepare(decode(bytes)?, fitting.largest_side())));
            skin.pictures.extend(keep(picture, &mut faults).map(|picture| (fitting, picture)));
        }
        for (&name, file) in &manifest.sounds {
            skin.sounds.extend(keep(self.decode_file(file, Clip::decode), &mut faults).map(|clip| (name, clip)));
        }
        skin.music = manifest.music.as_ref().and_then(|file| keep(self.decode_file(file, Music::open), &mut faults));
        if faults.is_empty() { Ok(skin) } else { Err(SkinFaults(faults)) }
    }
}

impl Skin {
    /// Reads a whole skin straight from its source, with no asset server.
    pub fn load(source: &SkinSource) -> Result<Self, SkinFaults> {
        let first = source.first_file();
        let bytes = source.read(&first).map_err(|error| source.fault(&first, error))?;
        let mut files = SkinFiles::new(source.clone(), Depth::Whole, bytes)?;
        for file in files.wanted() {
            let contents = source.read(&file).map_err(|error| error.to_string());
            files.hand_in(file, contents);
        }
        files.decode()
    }
}

fn keep<T>(result: Result<T, FileError>, faults: &mut Vec<FileError>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}

/// Whether a path has the look of a skin, as opposed to a level or a save.
pub fn is_skin(path: &Path) -> bool {
    let is_image = ["png", "bmp"].iter().any(|extension| crate::formats::files::has_extension(path, extension));
    path.is_dir() || is_image || path.ends_with(MANIFEST)
}
