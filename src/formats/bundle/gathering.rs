//! Makes a bundle out of a skin and packs, each of which must load.

use std::path::{Path, PathBuf};

use super::parts::Parts;
use super::{Files, MOST_BYTES, MOST_ENTRIES, archive, description_of, is_junk, numbered, stem};
use crate::formats::files::{FileError, entries, read_limited};
use crate::formats::recognition::{Kind, packs_in, skin_of_pack};
use crate::formats::skin::{MANIFEST, SkinFaults, SkinSource, export};
use crate::sim::level::Pack;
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
}

impl Refusal {
    /// A skin may have many faults, and a notice has room for one.
    pub fn first(self) -> Phrase {
        match self {
            Self::Skin(SkinFaults(faults)) => (&faults[0]).into(),
            Self::File(fault) => fault.into(),
            Self::Whole(fault) => fault,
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
    pub skin: Option<SkinSource>,
    pub packs: Vec<PathBuf>,
    /// Names and texts for the skin's folder. They take the place of its own files of those names.
    pub extra_files: Vec<(String, String)>,
}

impl Gathering {
    /// Takes a skin of any kind, a built-in skin's name, a pack, or a folder of packs.
    pub fn add(&mut self, path: &Path) -> Result<(), FileError> {
        let source = SkinSource::find(path);
        let kind = if matches!(source, SkinSource::BuiltIn(_)) { Kind::Skin } else { Kind::of(path) };
        match kind {
            Kind::Skin | Kind::Picture if self.skin.as_ref().is_some_and(|other| *other != source) => {
                return Err(FileError::new(path, say!("bundle-second-skin")));
            }
            Kind::Skin | Kind::Picture => self.skin = Some(source),
            Kind::Pack => self.packs.push(path.into()),
            Kind::FolderOfPacks => {
                self.packs.extend(packs_in(path));
                let mut skins = entries(path).into_iter().filter(|inner| inner.join(MANIFEST).is_file());
                skins.try_for_each(|skin| self.add(&skin))?;
            }
            _ => return Err(FileError::new(path, say!("bundle-wrong-kind"))),
        }
        Ok(())
    }

    /// If there is no skin yet, takes the one that a pack is meant for, unless every game has that.
    pub fn add_skin_of_packs(&mut self, installed: Option<&Path>) {
        let of_pack = |pack: &PathBuf| skin_of_pack(pack, &Pack::load_draft(pack).ok()?.about.skin?, installed);
        let mut meant = self.packs.iter().filter_map(of_pack).filter(|skin| !matches!(skin, SkinSource::BuiltIn(_)));
        self.skin = self.skin.take().or_else(|| meant.next());
    }

    /// That of its first pack, or else of its skin.
    pub fn name(&self) -> String {
        let of_pack = self.packs.first().and_then(|pack| pack.file_stem()).map(|name| name.to_string_lossy().into());
        of_pack.or_else(|| self.skin.as_ref().map(SkinSource::name)).unwrap_or_default()
    }

    pub fn to_bundle(&self) -> Result<Bundle, Refusal> {
        let mut files = self.skin.as_ref().map(|skin| self.skin_files(skin)).transpose()?.unwrap_or_default();
        let skin_folder = self.skin.iter().filter(|skin| matches!(skin, SkinSource::Folder(_))).map(SkinSource::path);
        let of_skin = skin_folder.flat_map(|folder| packs_in(folder).chain(packs_in(&folder.join("levels"))));
        let of_skin: Vec<_> = of_skin.filter(|path| Pack::load(path).is_ok()).collect();
        for path in &self.packs {
            Pack::load(path)?;
        }
        for path in self.packs.iter().chain(&of_skin) {
            let (name, bytes) = (name_in_bundle(path), read(path)?);
            let is_free = |name: &String| {
                let folder = format!("{name}/");
                files.get(name).is_none_or(|other| *other == bytes) && !files.keys().any(|it| it.starts_with(&folder))
            };
            let name = (1..).map(|number| numbered(&name, number)).find(is_free).unwrap_or_default();
            files.insert(name, bytes);
        }
        check_limits(&files)?;
        let is_lost =
            |name: &&String| archive::path_inside(name).as_ref() != Some(name) || name.split('/').any(is_junk);
        if let Some(name) = files.keys().find(is_lost) {
            return Err(FileError::new(Path::new(name), say!("bundle-bad-name")).into());
        }
        let zip = archive::write(&files).map_err(Phrase::from)?;
        let contents = files.keys().cloned().collect();
        Parts::sort(files, "")?;
        Ok(Bundle { zip, contents })
    }

    /// By their paths in a bundle.
    pub fn skin_files(&self, skin: &SkinSource) -> Result<Files, Refusal> {
        let mut folder = name_in_bundle(skin.path());
        let plain_name = |name: String| match skin {
            SkinSource::Sheet(path) if path.file_name().is_some_and(|own| own.to_string_lossy() == name) => {
                folder.clone()
            }
            SkinSource::Sheet(_) => description_of(&folder),
            _ => archive::path_inside(&name).unwrap_or(name),
        };
        let mut files: Files = export(skin)?.into_iter().map(|(name, bytes)| (plain_name(name), bytes)).collect();
        if matches!(skin, SkinSource::Sheet(_)) {
            if self.extra_files.is_empty() {
                return Ok(files);
            }
            folder = stem(&folder).into();
        }
        files.extend(self.extra_files.iter().map(|(name, text)| (name.clone(), text.clone().into_bytes())));
        Ok(files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect())
    }
}

/// One that is not taken for junk.
fn name_in_bundle(path: &Path) -> String {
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
