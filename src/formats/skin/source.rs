//! Where a skin's files come from.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::manifest::Manifest;
use super::picture::is_picture;
use super::sheet::natural_order;
use crate::assets::ASSETS;
use crate::formats::files::{FileError, MIB, entries, find_inside, read_limited, start_of};
use crate::text::{Phrase, say, to_ron};

/// The folders under `assets/skins`. The first has everything, and stands in for what another skin leaves out.
pub const BUILT_IN: [&str; 4] = ["observatory", "orchard", "pixel", HIGH_CONTRAST];
pub const HIGH_CONTRAST: &str = "contrast";

pub const MANIFEST: &str = "skin.ron";

/// What Notepad saves it as, where Windows hides the endings of names.
pub const NOTEPADS_MANIFEST: &str = "skin.ron.txt";
const FILE_LIMIT: u64 = 32 * MIB;

#[derive(Clone, Debug, PartialEq)]
pub enum SkinSource {
    BuiltIn(&'static str),
    Folder(PathBuf),
    /// A bare picture.
    Sheet(PathBuf),
}

impl Default for SkinSource {
    fn default() -> Self {
        Self::BuiltIn(BUILT_IN[0])
    }
}

impl SkinSource {
    /// A built-in skin's name, or the path of a folder, its `skin.ron` or a bare image.
    pub fn find(word: &Path) -> Self {
        let path = std::path::absolute(word).unwrap_or_else(|_| word.into());
        match BUILT_IN.into_iter().find(|name| word == Path::new(name)) {
            Some(name) => Self::BuiltIn(name),
            None if path.is_dir() => Self::Folder(path),
            None if is_manifest(&path) => Self::Folder(path.parent().unwrap_or(&path).into()),
            None => Self::Sheet(path),
        }
    }

    /// What [`Self::find`] takes.
    pub fn path(&self) -> &Path {
        match self {
            Self::BuiltIn(name) => Path::new(name),
            Self::Folder(path) | Self::Sheet(path) => path,
        }
    }

    pub fn name(&self) -> String {
        let name = if matches!(self, Self::Sheet(_)) { self.path().file_stem() } else { self.path().file_name() };
        name.unwrap_or_default().to_string_lossy().into()
    }

    fn own_file(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Reads one of the skin's files, and nothing outside the skin. Pictures with no manifest get the one they stand for.
    pub fn read(&self, file: &str) -> io::Result<Vec<u8>> {
        let inside = portable(file);
        match self {
            Self::BuiltIn(name) => {
                let file = ASSETS.get_file(format!("skins/{name}/{}", inside.display()));
                file.map(|file| file.contents().to_vec())
                    .ok_or_else(|| io::Error::other(say!("skin-file-not-built-in")))
            }
            Self::Sheet(_) if file == MANIFEST => Ok(manifest_for(vec![self.own_file()])),
            Self::Folder(_) if file == MANIFEST && !self.has(MANIFEST) && self.has(NOTEPADS_MANIFEST) => {
                Err(io::Error::other(say!("skin-manifest-is-txt")))
            }
            // A backslash before an n, an r or a t is read as another letter.
            Self::Folder(_) if file.contains(char::is_control) => Err(io::Error::other(say!("text-backslash"))),
            Self::Folder(folder) if file == MANIFEST && !self.has(MANIFEST) => match pictures_in(folder) {
                pictures if pictures.is_empty() => Err(io::Error::other(say!("skin-folder-empty"))),
                pictures => Ok(manifest_for(pictures)),
            },
            Self::Folder(folder) if leaves(folder, &inside) => Err(io::Error::other(say!("skin-path-leaves"))),
            _ => read_limited(&self.path_of(file), FILE_LIMIT),
        }
    }

    /// For the files that a skin need not have. A bare picture's neighbours are not its own, but for its JSON.
    pub(super) fn has(&self, file: &str) -> bool {
        match self {
            Self::BuiltIn(_) => self.read(file).is_ok(),
            Self::Sheet(_) if file == super::ORDER_FILE => false,
            _ => self.path_of(file).symlink_metadata().is_ok(),
        }
    }

    /// The files in one of its folders, by their paths in the skin.
    pub(super) fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let paths = match self {
            Self::BuiltIn(name) => {
                let found = ASSETS.get_dir(Path::new("skins").join(name).join(folder));
                found.into_iter().flat_map(|found| found.files()).map(|file| file.path().to_owned()).collect()
            }
            Self::Folder(root) => {
                entries(&find_inside(root, folder)).into_iter().filter(|path| path.is_file()).collect()
            }
            Self::Sheet(_) => Vec::new(),
        };
        paths.iter().filter_map(|path| Some(folder.join(path.file_name()?))).collect()
    }

    pub fn fault(&self, file: &str, cause: impl Into<Phrase>) -> FileError {
        FileError::new(&self.path_of(file), cause)
    }

    pub fn path_of(&self, file: &str) -> PathBuf {
        match self {
            Self::Sheet(sheet) if file == MANIFEST || file == self.own_file() => sheet.clone(),
            Self::Sheet(sheet) => sheet.with_extension("json"),
            _ => find_inside(self.path(), &portable(file)),
        }
    }
}

pub fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

pub fn has_manifest(folder: &Path) -> bool {
    find_inside(folder, MANIFEST.as_ref()).is_file()
}

fn manifest_for(pictures: Vec<String>) -> Vec<u8> {
    to_ron(&Manifest::of_pictures(pictures), 0).into_bytes()
}

pub(super) fn pictures_in(folder: &Path) -> Vec<String> {
    let pictures = entries(folder).into_iter().filter(|path| is_picture(&start_of(path)));
    let mut names: Vec<String> = pictures.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_cached_key(|name| natural_order(name));
    names
}

/// A manifest written on Windows must work elsewhere.
pub(super) fn portable(file: &str) -> PathBuf {
    file.replace('\\', "/").into()
}

/// By its own parts, or through a symbolic link.
fn leaves(folder: &Path, file: &Path) -> bool {
    let climbs = file.components().any(|part| !matches!(part, Component::Normal(_) | Component::CurDir));
    let real = find_inside(folder, file).canonicalize().ok().zip(folder.canonicalize().ok());
    climbs || real.is_some_and(|(file, folder)| !file.starts_with(folder))
}
