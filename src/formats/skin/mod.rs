//! Skins as decoded data. A skin holds only the parts that it has; the view fills the rest from the built-in one.

#[cfg(test)]
mod color_vision;
mod container;
mod export;
mod heading;
mod interface;
mod manifest;
mod metadata;
mod orbs;
mod parts;
pub mod picture;
pub mod pointing;
mod scenery;
pub(crate) mod sheet;
mod sound;
mod source;
mod sprite_name;
#[cfg(test)]
mod tests;
mod writing;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use bevy_color::{ColorToPacked, Srgba};
use image::RgbaImage;

pub use export::{export, is_licence_or_readme, unused_files, used_files};
pub use heading::Heading;
pub use interface::{INTERFACE_PICTURES, interface_file};
pub use manifest::Stated;
pub use metadata::{strip_picture, strip_sound};
pub use orbs::Thumbnail;
pub use parts::{ColorOrder, Fitting, InterfaceColor, ORDER_FILE, PartSet, SkinPart, SoundName};
pub use scenery::{Typeface, WorldScenery, world_key};
pub use sheet::{Area, Chain, Draft, OrbSheet, Reading, SheetPicture, Source, Sprite, mip_for};
pub use sound::{Clip, Music};
pub use source::{BUILT_IN, HIGH_CONTRAST, MANIFEST, NOTEPADS_MANIFEST, SkinSource, has_manifest, is_manifest};
pub use sprite_name::SpriteName;
pub use writing::{template, with_background};

use crate::formats::files::FileError;
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, excerpt, from_ron, say, slug, unknown_word, verbatim};
use manifest::Manifest;
use orbs::{PieceSprites, SheetReader};

const MOST_FILES: usize = 600;
/// Of one sound.
const MOST_TAKES: usize = 8;

#[derive(Default)]
pub struct Skin {
    pub name: String,
    /// Its name and its author are the game's own words, which are translated.
    pub is_built_in: bool,
    pub author: Option<String>,
    pub license: Option<String>,
    pub orbs: Option<OrbSheet>,
    pub pieces: Option<PieceSprites>,
    /// Only at [`Depth::Preview`].
    pub thumbnails: Vec<Thumbnail>,
    /// The swaps that it was shared with. `orbs` and `colors` are as they were read.
    pub order: ColorOrder,
    pub is_pixel_art: bool,
    pub pictures: BTreeMap<Fitting, RgbaImage>,
    /// By the slugs of their charms' ids.
    pub charm_icons: BTreeMap<String, RgbaImage>,
    /// For sparks, the aim guide, the lamp and a pad's light bar.
    pub colors: BTreeMap<OrbColor, [u8; 3]>,
    pub interface: BTreeMap<InterfaceColor, [u8; 3]>,
    /// By their names in [`INTERFACE_PICTURES`].
    pub interface_pictures: BTreeMap<String, RgbaImage>,
    pub has_tiled_frame: bool,
    pub font: Option<Typeface>,
    /// One that has no clip is silent.
    pub sounds: BTreeMap<SoundName, Vec<Clip>>,
    pub music: Option<Music>,
    pub menu_music: Option<Music>,
    /// By [`world_key`].
    pub worlds: BTreeMap<String, WorldScenery>,
}

/// How much of a skin to read.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The name, and a small still of each orb, from the first frames alone.
    Glimpse,
    /// The same from every frame, with the pictures that they were cut from.
    Preview,
    /// Everything but the background.
    Foreground,
    Only(PartSet),
    Whole,
}

/// Every fault of a skin, so that a modder can mend them all at once. There is at least one.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.iter().map(FileError::to_string).collect::<Vec<_>>().join("\n"))]
pub struct SkinFaults(pub Vec<FileError>);

impl SkinFaults {
    /// Why its sprites had better be pointed out, if that would mend it.
    pub fn doubt(&self) -> Option<Phrase> {
        self.0.iter().find_map(|fault| sheet::doubt_in(&fault.into()))
    }

    /// Whether the picture was refused for having no background to take out.
    pub fn is_photograph(&self) -> bool {
        self.0.iter().any(|fault| sheet::is_photograph(&fault.into()))
    }
}

impl From<FileError> for SkinFaults {
    fn from(fault: FileError) -> Self {
        Self(vec![fault])
    }
}

/// A skin whose manifest has been read. Whoever reads the rest hands them in, so any reader will do.
pub struct SkinFiles {
    source: SkinSource,
    depth: Depth,
    manifest: Manifest,
    contents: BTreeMap<String, Result<Vec<u8>, Phrase>>,
}

impl SkinFiles {
    pub fn new(source: SkinSource, depth: Depth, manifest: &[u8]) -> Result<Self, FileError> {
        let mut manifest: Manifest = from_ron(manifest).map_err(|error| source.fault(MANIFEST, error))?;
        match depth {
            Depth::Glimpse | Depth::Preview => manifest = manifest.with_orbs_only(),
            Depth::Foreground => *manifest.picture_mut(Fitting::Background) = None,
            Depth::Only(parts) => manifest.keep_only(parts),
            Depth::Whole => {}
        }
        let files = Self { source, depth, manifest, contents: BTreeMap::new() };
        match files.wanted().len() > MOST_FILES {
            true => Err(FileError::new(files.source.path(), say!("skin-too-many-files", count = MOST_FILES))),
            false => Ok(files),
        }
    }

    /// With none of them read yet.
    fn listed(source: &SkinSource, depth: Depth) -> Result<Self, FileError> {
        Self::new(source.clone(), depth, &source.read(MANIFEST).map_err(|error| source.fault(MANIFEST, error))?)
    }

    /// Reads them straight from their source, with no asset server.
    fn read(source: &SkinSource, depth: Depth) -> Result<Self, FileError> {
        let mut files = Self::listed(source, depth)?;
        for file in files.wanted() {
            let contents = source.read(&file).map_err(Phrase::from);
            files.hand_in(file, contents);
        }
        Ok(files)
    }

    fn description_file(&self) -> Option<String> {
        Some(Path::new(self.manifest.orb_sheet()?).with_extension("json").to_string_lossy().into())
    }

    /// The name and the contents of the JSON beside the orbs' sheet.
    fn description(&self) -> Option<(&str, &[u8])> {
        let (name, contents) = self.contents.get_key_value(&self.description_file()?)?;
        Some((name, contents.as_deref().ok()?))
    }

    /// The files that it is made from.
    pub fn wanted(&self) -> BTreeSet<String> {
        let Manifest { orbs, orb_files, pieces, sprites, font, worlds, .. } = &self.manifest;
        let stated = sprites.values().flat_map(|sprite| &sprite.file);
        let scenery = worlds.values().flat_map(|world| &world.background);
        let font = font.iter().filter(|word| Typeface::built_in(word).is_none());
        let named =
            orbs.iter().chain(orb_files).chain(pieces).chain(stated).chain(font).chain(self.manifest.sound_files());
        let has_orbs = !matches!(self.depth, Depth::Only(parts) if !parts.has(SkinPart::Orbs));
        let beside = self
            .description_file()
            .into_iter()
            .chain(has_orbs.then(|| ORDER_FILE.into()))
            .filter(|file| self.source.has(file));
        let pictures = self
            .manifest
            .pictures()
            .map(|(_, file)| file)
            .chain(self.manifest.charms.values())
            .chain(self.manifest.interface_pictures.values());
        named.chain(scenery).chain(pictures).cloned().chain(beside).collect()
    }

    pub fn hand_in(&mut self, file: String, contents: Result<Vec<u8>, Phrase>) {
        self.contents.insert(file, contents);
    }

    fn decode_file<T>(&self, file: &str, decode: impl FnOnce(&[u8]) -> Result<T, Phrase>) -> Result<T, FileError> {
        let bytes = self.contents[file].as_deref().map_err(Phrase::clone);
        bytes.and_then(|bytes| surviving_damage(|| decode(bytes))).map_err(|cause| self.source.fault(file, cause))
    }

    fn manifest_fault(&self, cause: Phrase) -> FileError {
        self.source.fault(MANIFEST, cause)
    }

    fn colors<K: Copy + Ord>(&self, typed: &BTreeMap<K, String>, faults: &mut Vec<FileError>) -> BTreeMap<K, [u8; 3]> {
        let parse = |text: &str| {
            let fault = |_| self.manifest_fault(say!("skin-bad-colour", text = excerpt(text, 24)));
            Srgba::hex(text.trim()).map(Srgba::to_u8_array_no_alpha).map_err(fault)
        };
        typed.iter().filter_map(|(&key, text)| Some((key, keep(parse(text), faults)?))).collect()
    }

    pub fn decode(&self) -> Result<Skin, SkinFaults> {
        let (manifest, mut faults) = (&self.manifest, Vec::new());
        let Heading { name, author, license, .. } = Heading::of(&self.source, manifest);
        let mut skin = Skin {
            name,
            is_built_in: matches!(self.source, SkinSource::BuiltIn(_)),
            author,
            license,
            has_tiled_frame: manifest.tiled_frame,
            is_pixel_art: manifest.pixel_art == Some(true),
            ..Skin::default()
        };
        self.decode_sheets(&mut skin, &mut faults);
        for (fitting, file) in manifest.pictures() {
            let picture = self.decode_file(file, |bytes| fitting.decode(bytes, skin.is_pixel_art));
            skin.pictures.extend(keep(picture, &mut faults).map(|picture| (fitting, picture)));
        }
        for (id, file) in &manifest.charms {
            let icon = self.decode_file(file, |bytes| parts::decode_icon(bytes, skin.is_pixel_art));
            skin.charm_icons.extend(keep(icon, &mut faults).map(|icon| (slug(id), icon)));
        }
        for (name, file) in &manifest.interface_pictures {
            let picture = match INTERFACE_PICTURES.contains(name) {
                true => self.decode_file(file, |bytes| interface::decode(name, bytes, skin.is_pixel_art)),
                false => Err(self.manifest_fault(unknown_word(
                    name,
                    &Vec::from_iter(INTERFACE_PICTURES.iter().map(String::as_str)),
                ))),
            };
            skin.interface_pictures.extend(keep(picture, &mut faults).map(|picture| (name.clone(), picture)));
        }
        skin.interface = self.colors(&manifest.interface, &mut faults);
        let font =
            |word: &String| Typeface::built_in(word).map_or_else(|| self.decode_file(word, Typeface::decode), Ok);
        skin.font = manifest.font.as_ref().and_then(|word| keep(font(word), &mut faults));
        let clip = |bytes: &[u8]| if skin.is_built_in { Ok(Clip::trusted(bytes)) } else { Clip::decode(bytes) };
        for (&name, takes) in &manifest.sounds {
            let clips = takes
                .files()
                .iter()
                .take(MOST_TAKES)
                .filter_map(|file| keep(self.decode_file(file, clip), &mut faults));
            skin.sounds.insert(name, clips.collect());
            faults.extend(
                (takes.files().len() > MOST_TAKES)
                    .then(|| self.manifest_fault(say!("skin-too-many-takes", name = name.word(), most = MOST_TAKES))),
            );
        }
        let music = |file: &Option<String>, faults: &mut _| keep(self.decode_file(file.as_ref()?, Music::open), faults);
        skin.music = music(&manifest.music, &mut faults);
        skin.menu_music = music(&manifest.menu_music, &mut faults);
        for (key, files) in &manifest.worlds {
            if !scenery::is_world(key) {
                faults.push(self.manifest_fault(say!("skin-bad-world", text = excerpt(key, 24))));
            }
            let background = files.background.as_ref().map(|file| self.decode_file(file, scenery::checked_background));
            let background = background.and_then(|checked| keep(checked, &mut faults));
            skin.worlds.insert(key.clone(), WorldScenery { background, music: music(&files.music, &mut faults) });
        }
        if faults.is_empty() { Ok(skin) } else { Err(SkinFaults(faults)) }
    }

    fn decode_sheets(&self, skin: &mut Skin, faults: &mut Vec<FileError>) {
        let thumbnails = (self.depth == Depth::Preview).then_some(&mut skin.thumbnails);
        let mut reader = SheetReader { files: self, faults, thumbnails };
        (skin.orbs, skin.pieces) = (reader.orbs(), reader.pieces());
        let measure = |color: OrbColor| Some((color, skin.orbs.as_ref()?.sprites[color.number()].as_ref()?.tint()?));
        skin.colors = OrbColor::ALL.into_iter().filter_map(measure).collect();
        skin.colors.extend(self.colors(&self.manifest.colors, faults));
        if self.contents.contains_key(ORDER_FILE) {
            let order = self.decode_file(ORDER_FILE, |bytes| Ok(from_ron(bytes)?));
            skin.order = keep(order, faults).unwrap_or_default();
        }
    }
}

impl Skin {
    pub fn load(source: &SkinSource) -> Result<Self, SkinFaults> {
        Self::load_to(source, Depth::Whole)
    }

    pub fn load_to(source: &SkinSource, depth: Depth) -> Result<Self, SkinFaults> {
        SkinFiles::read(source, depth)?.decode()
    }

    pub fn shown_name(&self) -> Phrase {
        if self.is_built_in { Phrase::BuiltIn(self.name.clone()) } else { verbatim(&self.name) }
    }
}

fn keep<T>(result: Result<T, FileError>, faults: &mut Vec<FileError>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}

/// Some decoders panic at a damaged file.
pub fn surviving_damage<T>(decode: impl FnOnce() -> Result<T, Phrase>) -> Result<T, Phrase> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(say!("skin-file-damaged")))
}
