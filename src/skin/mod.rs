//! Skins as decoded data. A skin holds only the pieces that it has; the view fills the rest from the built-in one.

mod manifest;
pub mod picture;
mod sheet;
mod sound;
mod source;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use image::RgbaImage;

pub use manifest::{Piece, SoundName};
pub use sheet::{OrbSheet, mip_for};
pub use sound::{Clip, Music};
pub use source::{ASSETS, BUILT_IN, MANIFEST, SkinSource};

use crate::level::OrbColor;
use crate::text::{FileError, from_ron};
use manifest::Manifest;

#[derive(Default)]
pub struct Skin {
    pub name: String,
    pub orbs: Option<OrbSheet>,
    pub pictures: BTreeMap<Piece, RgbaImage>,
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

impl Skin {
    /// Fails with every fault found, so that a modder can mend them all at once.
    pub fn load(source: &SkinSource, depth: Depth) -> Result<Self, Vec<FileError>> {
        let manifest = match source {
            SkinSource::Sheet(path) => Manifest::of_sheet(path),
            _ => source
                .decode(MANIFEST, |bytes| from_ron(&bytes).map_err(|error| error.to_string()))
                .map_err(|error| vec![error])?,
        };
        let mut faults = Vec::new();
        let mut skin = Self { name: manifest.name.clone().unwrap_or_else(|| source.name()), ..Self::default() };
        if let Some(file) = &manifest.orbs {
            let sheet = source.decode(file, |bytes| OrbSheet::cut(&picture::decode_keyed(&bytes)?));
            skin.orbs = keep(sheet, &mut faults);
        }
        let measured = OrbColor::ALL.into_iter().filter_map(|color| Some((color, skin.orbs.as_ref()?.tint(color)?)));
        skin.colors = measured.chain(manifest.colors.iter().map(|(&color, hex)| (color, hex.0))).collect();

        if depth != Depth::Preview {
            for (piece, file) in
                manifest.pictures().filter(|(piece, _)| depth == Depth::Whole || *piece != Piece::Background)
            {
                let decode = if piece.is_cut_out() { picture::decode_keyed } else { picture::decode };
                let picture = source.decode(file, |bytes| Ok(picture::prepare(decode(&bytes)?, piece.largest_side())));
                skin.pictures.extend(keep(picture, &mut faults).map(|picture| (piece, picture)));
            }
            for (&name, file) in &manifest.sounds {
                skin.sounds.extend(keep(source.decode(file, Clip::decode), &mut faults).map(|clip| (name, clip)));
            }
            skin.music = manifest.music.and_then(|file| keep(source.decode(&file, Music::open), &mut faults));
        }
        if faults.is_empty() { Ok(skin) } else { Err(faults) }
    }
}

fn keep<T>(result: Result<T, FileError>, faults: &mut Vec<FileError>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}

/// Whether a path has the look of a skin, as opposed to a level or a save.
pub fn is_skin(path: &Path) -> bool {
    let is_image = ["png", "bmp"].iter().any(|extension| crate::store::has_extension(path, extension));
    path.is_dir() || is_image || path.ends_with(MANIFEST)
}
