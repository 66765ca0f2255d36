//! Makes a bundle out of a mod, or of a skin and packs, each of which must load.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::install::linked_to;
use super::parts::Parts;
use super::{Files, MOST_BYTES, MOST_ENTRIES, archive, is_junk, numbered};
use crate::formats::files::{FileError, entries, has_extension, read_limited};
use crate::formats::locales::{fluent_files, translators_folders};
use crate::formats::mod_file::MOD_FILE;
use crate::formats::mods::{Findings, Mod, locales_in, skin_of_pack};
use crate::formats::recognition::{Kind, folder_of_mod, packs_in};
use crate::formats::skin::{
    ColorOrder, SkinFaults, SkinPart, SkinSource, has_manifest, is_licence_or_readme, strip_picture, strip_sound,
};
use crate::sim::level::{Draft, Pack};
use crate::text::{Phrase, say};

/// Why a bundle cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Skin(#[from] SkinFaults),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Whole(#[from] Phrase),
    /// With at least one fault.
    #[error("{}", .0.iter().map(Phrase::to_string).collect::<Vec<_>>().join("\n"))]
    Mod(Vec<Phrase>),
}

impl Refusal {
    /// A skin may have many faults, and a notice has room for one.
    pub fn first(self) -> Phrase {
        match self {
            Self::Skin(SkinFaults(faults)) => (&faults[0]).into(),
            Self::File(fault) => fault.into(),
            Self::Whole(fault) => fault,
            Self::Mod(mut faults) => faults.swap_remove(0),
        }
    }
}

/// A bundle that has been made.
pub struct Bundle {
    pub zip: Vec<u8>,
    /// The path of each file in it, in order.
    pub contents: Vec<String>,
}

/// What is to go into a bundle.
#[derive(Default)]
pub struct Gathering {
    /// It goes alone, with all that is in it.
    pub whole: Option<Mod>,
    pub skin: Option<SkinSource>,
    /// The parts of the skin that come from others.
    pub mix: BTreeMap<SkinPart, SkinSource>,
    /// The player's, by skin.
    pub swaps: BTreeMap<String, ColorOrder>,
    /// A built-in skin that the packs are to name. Every game has it, so it does not go in.
    pub built_in: Option<&'static str>,
    pub packs: Vec<PathBuf>,
    /// Folders that hold one for each language.
    pub locales: Vec<PathBuf>,
    /// The data folder, where the skins that are named may be.
    pub data: Option<PathBuf>,
}

impl Gathering {
    /// Takes a mod, a skin of any kind, a built-in skin's name, a pack, a folder of packs, or a `locales` folder.
    pub fn add(&mut self, path: &Path) -> Result<(), FileError> {
        let source = SkinSource::find(path);
        let kind = if matches!(source, SkinSource::BuiltIn(_)) { Kind::Skin } else { Kind::of(path) };
        self.locales.extend(Some(locales_in(path)).filter(|inner| inner.is_dir()));
        match kind {
            _ if self.whole.is_some() || kind == Kind::Mod && (self.skin.is_some() || !self.packs.is_empty()) => {
                return Err(FileError::new(path, say!("mod-goes-alone")));
            }
            Kind::Mod => self.whole = Some(Mod::open(folder_of_mod(path))?),
            Kind::OtherFolder if translators_folders(path).any(|(_, it)| fluent_files(&it).next().is_some()) => {
                self.locales.push(path.into())
            }
            Kind::Skin | Kind::Picture if self.skin.as_ref().is_some_and(|other| *other != source) => {
                return Err(FileError::new(path, say!("bundle-second-skin")));
            }
            Kind::Skin | Kind::Picture => self.skin = Some(source),
            Kind::Pack => self.packs.push(path.into()),
            Kind::FolderOfPacks => {
                self.packs.extend(packs_in(path));
                let mut skins = entries(path).into_iter().filter(|inner| has_manifest(inner));
                skins.try_for_each(|skin| self.add(&skin))?;
            }
            _ => return Err(FileError::new(path, say!("bundle-wrong-kind"))),
        }
        Ok(())
    }

    /// If there is no skin yet, takes the one that a pack is meant for, unless every game has that.
    pub fn add_skin_of_packs(&mut self) {
        let installed = self.data.as_deref();
        let of_pack = |pack: &PathBuf| skin_of_pack(pack, &Pack::load_draft(pack).ok()?.about.skin?, installed);
        let mut meant = self.packs.iter().filter_map(of_pack).filter(|skin| !matches!(skin, SkinSource::BuiltIn(_)));
        self.skin = self.skin.take().or_else(|| meant.next());
    }

    /// That of its mod, its first pack or its skin.
    pub fn name(&self) -> String {
        let of_pack = self.packs.first().and_then(|pack| pack.file_stem()).map(|name| name.to_string_lossy().into());
        let of_mod =
            self.whole.as_ref().map(|it| format!("{} {}", it.file.id, it.file.release.as_deref().unwrap_or_default()));
        of_mod.or(of_pack).or_else(|| self.skin.as_ref().map(SkinSource::name)).unwrap_or_default()
    }

    fn loose_files(&self) -> Result<Files, Refusal> {
        let mut files = self.skin.as_ref().map(|skin| self.mixed_files(skin)).transpose()?.unwrap_or_default();
        let first = files.keys().find(|name| !has_extension(name.as_ref(), "json") || name.contains('/'));
        let skin_name = first.and_then(|name| name.split('/').next()).or(self.built_in).map(String::from);
        for locales in &self.locales {
            files.extend(translation_files(locales)?);
        }
        let skin_folder = self.skin.iter().filter(|skin| matches!(skin, SkinSource::Folder(_))).map(SkinSource::path);
        let of_skin = skin_folder.flat_map(|folder| packs_in(folder).chain(packs_in(&folder.join("levels"))));
        let of_skin: Vec<_> = of_skin.filter(|path| Pack::load(path).is_ok()).collect();
        for path in &self.packs {
            Pack::load_any_draft(path)?.check().map_err(|error| FileError::new(path, error))?;
        }
        for path in self.packs.iter().chain(&of_skin) {
            let (name, bytes) = (name_in_bundle(path), read(path)?);
            let is_loose = Draft::parse(&bytes, "").is_ok_and(|draft| draft.is_native && draft.about.skin.is_none());
            let bytes =
                skin_name.as_ref().filter(|_| is_loose).and_then(|skin| linked_to(&bytes, skin)).unwrap_or(bytes);
            let is_free = |name: &String| {
                let folder = format!("{name}/");
                files.get(name).is_none_or(|other| *other == bytes) && !files.keys().any(|it| it.starts_with(&folder))
            };
            let name = (1..).map(|number| numbered(&name, number)).find(is_free).unwrap_or_default();
            files.insert(name, bytes);
        }
        Ok(files)
    }

    pub fn to_bundle(&self) -> Result<Bundle, Refusal> {
        let files = self.whole.as_ref().map_or_else(|| self.loose_files(), |whole| self.mod_files(whole))?;
        check_limits(&files)?;
        let is_lost =
            |name: &&String| archive::path_inside(name).as_ref() != Some(name) || name.split('/').any(is_junk);
        if let Some(name) = files.keys().find(is_lost) {
            return Err(FileError::new(Path::new(name), say!("bundle-bad-name")).into());
        }
        let zip = archive::write(&files).map_err(Phrase::from)?;
        let contents = files.keys().cloned().collect();
        if self.whole.is_none() {
            Parts::sort(files, "")?.checked()?;
        }
        Ok(Bundle { zip, contents })
    }

    /// In a folder that is named by its id.
    fn mod_files(&self, whole: &Mod) -> Result<Files, Refusal> {
        let Findings { faults, flaws, .. } = Findings::of_folder(&whole.folder, self.data.as_deref());
        if !faults.is_empty() || !flaws.is_empty() {
            return Err(Refusal::Mod([faults, flaws].concat()));
        }
        let (root, skins, mut files) = (&whole.folder, whole.skins(), translation_files(&locales_in(&whole.folder))?);
        for skin in &skins {
            let own = self.files_of_skin(skin, &inside(root, skin.path()), &skins)?;
            files.extend(own);
        }
        let found = |file: &str| inside(root, &whole.source().path_of(file));
        for file in whole.pictures() {
            files.insert(found(file), whole.decode(file, strip_picture)?);
        }
        for file in whole.music() {
            files.insert(found(file), whole.decode(file, strip_sound)?);
        }
        let notes = entries(root).into_iter().filter(|path| path.is_file() && is_licence_or_readme(path));
        for path in whole.packs().into_iter().chain(notes).chain([whole.source().path_of(MOD_FILE)]) {
            let name = inside(root, &path);
            files.insert(name.clone(), whole.decode(&name, |bytes| Ok(bytes.to_vec()))?);
        }
        Ok(files.into_iter().map(|(name, bytes)| (format!("{}/{name}", whole.file.id), bytes)).collect())
    }
}

/// A path in a folder, as a bundle has it.
fn inside(folder: &Path, path: &Path) -> String {
    let parts: Vec<_> = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

fn translation_files(locales: &Path) -> Result<Files, FileError> {
    let files = translators_folders(locales).flat_map(|(_, folder)| fluent_files(&folder));
    files.map(|path| Ok((format!("locales/{}", inside(locales, &path)), read(&path)?))).collect()
}

/// One that is not taken for junk.
pub(super) fn name_in_bundle(path: &Path) -> String {
    let real = path.canonicalize().unwrap_or_default();
    let name = path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
    if name.is_empty() || is_junk(&name) { format!("_{name}") } else { name.into() }
}

fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_limited(path, MOST_BYTES).map_err(|error| FileError::new(path, error))
}

pub(super) fn check_limits(files: &Files) -> Result<(), Phrase> {
    match files.values().map(|bytes| bytes.len() as u64).sum::<u64>() {
        _ if files.len() > MOST_ENTRIES => Err(say!("bundle-too-many")),
        bytes if bytes > MOST_BYTES => Err(say!("bundle-too-large")),
        _ => Ok(()),
    }
}
