//! All that a player has, in one zip that is laid out as the data folder is, and merging that into another folder.

mod archive;
mod import;
#[cfg(test)]
mod tests;
mod with_settings;

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub use import::Imported;
pub use with_settings::{export, import, summary};

use crate::formats::files::{FileError, has_extension};

/// The folders that go, beside the profile and the settings.
const FOLDERS: [&str; 7] = ["saves", "replays", "levels", "skins", "drafts", "locales", "mods"];

/// The file itself, or every file under a folder, in name order. Links are followed. Locks and hidden files are left out.
fn files_under(root: &Path) -> Result<Vec<PathBuf>, FileError> {
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && !has_extension(entry.path(), "lock") => {
                files.push(entry.into_path())
            }
            Ok(_) => {}
            // A folder that was never needed, or a link that leads nowhere or round in a circle, holds nothing.
            Err(error) if error.io_error().is_none_or(|cause| cause.kind() == std::io::ErrorKind::NotFound) => {}
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                return Err(FileError::new(&path, std::io::Error::from(error)));
            }
        }
    }
    Ok(files)
}
