//! Where a skin's files come from.

use std::io;
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::formats::files::{FileError, MIB, read_limited};

/// The `assets` folder, inside the program, so that an installed game needs no other file.
pub static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The folders under `assets/skins`. The first has everything, and stands in for what another skin leaves out.
pub const BUILT_IN: [&str; 3] = ["observatory", "orchard", "contrast"];

pub const MANIFEST: &str = "skin.ron";

const FILE_LIMIT: u64 = 32 * MIB;

#[derive(Clone, Debug, PartialEq)]
pub enum SkinSource {
    BuiltIn(&'static str),
    Folder(PathBuf),
    /// A bare mip sheet or strip.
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
            None if path.ends_with(MANIFEST) => Self::Folder(path.parent().unwrap_or(&path).into()),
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

    /// The file that a skin is read from first: its manifest, or the bare sheet.
    pub fn first_file(&self) -> String {
        match self {
            Self::Sheet(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            _ => MANIFEST.into(),
        }
    }

    /// Reads one of the skin's files, and nothing outside the skin.
    pub fn read(&self, file: &str) -> io::Result<Vec<u8>> {
        let inside = portable(file);
        match self {
            Self::BuiltIn(name) => {
                let file = ASSETS.get_file(format!("skins/{name}/{}", inside.display()));
                file.map(|file| file.contents().to_vec()).ok_or_else(|| io::Error::other("it is not built in"))
            }
            Self::Folder(folder) if leaves(folder, &inside) => {
                Err(io::Error::other("this path leaves the skin's folder"))
            }
            _ => read_limited(&self.path_of(file), FILE_LIMIT),
        }
    }

    pub fn fault(&self, file: &str, cause: impl std::fmt::Display) -> FileError {
        FileError::new(&self.path_of(file), cause)
    }

    fn path_of(&self, file: &str) -> PathBuf {
        if let Self::Sheet(sheet) = self { sheet.clone() } else { self.path().join(portable(file)) }
    }
}

/// A manifest written on Windows must work elsewhere.
fn portable(file: &str) -> PathBuf {
    file.replace('\\', "/").into()
}

/// By its own parts, or through a symbolic link.
fn leaves(folder: &Path, file: &Path) -> bool {
    let climbs = file.components().any(|part| !matches!(part, Component::Normal(_) | Component::CurDir));
    let real = folder.join(file).canonicalize().ok().zip(folder.canonicalize().ok());
    climbs || real.is_some_and(|(file, folder)| !file.starts_with(folder))
}
