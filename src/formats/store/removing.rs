//! Switching off, moving and removing what is installed. Nothing is deleted.

use std::io;
use std::path::{Path, PathBuf};

use super::{DataFolder, disk};
use crate::formats::mods::off_mark;

/// The JSON that describes a picture goes wherever that does.
fn description_beside(path: &Path) -> Option<PathBuf> {
    let is_sheet = path.is_file() && path.parent().is_some_and(|folder| folder.ends_with("skins"));
    Some(path.with_extension("json")).filter(|json| is_sheet && json.is_file())
}

/// Under its own name if that is free, and otherwise with a number.
fn move_into(folder: &Path, path: &Path) -> io::Result<PathBuf> {
    let (name, description) = (PathBuf::from(path.file_name().unwrap_or_default()), description_beside(path));
    let numbered = |number: u32| {
        let mut stem = if path.is_dir() { name.as_os_str() } else { name.file_stem().unwrap_or_default() }.to_owned();
        stem.push(format!("-{number}"));
        if let Some(extension) = name.extension().filter(|_| !path.is_dir()) {
            stem.extend([".".as_ref(), extension]);
        }
        PathBuf::from(stem)
    };
    let place = disk::first_free([name.clone()].into_iter().chain((2..).map(numbered)).map(|name| folder.join(name)))?;
    disk::move_to_free_place(path, &place)?;
    description.map_or(Ok(()), |json| disk::move_to_free_place(&json, &place.with_extension("json")))?;
    Ok(place)
}

impl DataFolder {
    pub fn switch(&self, path: &Path, on: bool) -> io::Result<()> {
        match off_mark(self.path(), path) {
            Some(mark) if on => disk::remove(&mark),
            Some(mark) => disk::write_atomic(&mark, &[]),
            None => Ok(()),
        }
    }

    pub(super) fn move_to_removed(&self, path: &Path) -> io::Result<PathBuf> {
        move_into(&self.removed(), path)
    }

    /// Takes a mod, a skin, a pack or a translation to another folder. Returns where it is there.
    pub fn relocate(&self, path: &Path, folder: &Path) -> io::Result<PathBuf> {
        let _lock = self.lock()?;
        let place = move_into(folder, path)?;
        self.switch(path, true).map(|()| place)
    }
}
