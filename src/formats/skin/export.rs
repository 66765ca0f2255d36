//! A skin's files as they are given to others: those that the loader reads, without their metadata, and its licence.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use infer::MatcherType::{Audio, Font, Image};
use walkdir::{DirEntry, WalkDir};

use super::source::portable;
use super::{Depth, MANIFEST, MOST_FILES, ORDER_FILE, SkinFaults, SkinFiles, SkinSource, metadata, picture, sheet};
use crate::formats::files::{FileError, start_of};

/// `OFL` is what most free fonts call theirs.
const LICENCE_AND_README_NAMES: [&str; 8] =
    ["license", "licence", "unlicense", "copying", "ofl", "readme", "read-me", "read me"];

/// By their names in the skin. A skin that does not load has none.
pub fn export(source: &SkinSource) -> Result<BTreeMap<String, Vec<u8>>, SkinFaults> {
    let files = SkinFiles::read(source, Depth::Whole)?;
    files.decode()?;
    let mut exported = BTreeMap::new();
    for file in files.wanted() {
        if let Some(bytes) = files.stripped(&file)? {
            exported.insert(file, bytes);
        }
    }
    // A bare picture's neighbours are not its own.
    if !matches!(source, SkinSource::Sheet(_)) {
        let manifest = source.has(MANIFEST).then(|| MANIFEST.to_owned());
        for file in licences_and_readmes(source, exported.keys()).into_iter().chain(manifest) {
            let bytes = source.read(&file).map_err(|error| source.fault(&file, error))?;
            exported.entry(file).or_insert(bytes);
        }
    }
    Ok(exported)
}

/// Whether or not they are there.
pub fn used_files(source: &SkinSource) -> BTreeSet<PathBuf> {
    let wanted = SkinFiles::listed(source, Depth::Whole).map(|files| files.wanted()).unwrap_or_default();
    wanted.iter().map(String::as_str).chain([MANIFEST]).map(|file| source.path_of(file)).collect()
}

/// The pictures, sounds and fonts in a skin's folder that it does not read, by their paths there.
pub fn unused_files(source: &SkinSource) -> Vec<String> {
    let SkinSource::Folder(folder) = source else { return Vec::new() };
    let used = used_files(source);
    let is_media = |path: &Path| {
        infer::get(&start_of(path)).is_some_and(|kind| matches!(kind.matcher_type(), Image | Audio | Font))
    };
    let all = WalkDir::new(folder)
        .max_depth(4)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !super::has_manifest(entry.path()))
        .flatten()
        .take(MOST_FILES)
        .map(DirEntry::into_path);
    let unused = all.filter(|path| !used.contains(path) && is_media(path));
    unused
        .filter_map(|path| Some(path.strip_prefix(folder).ok()?.display().to_string()))
        .filter(|name| !name.starts_with('.'))
        .collect()
}

impl SkinFiles {
    /// `None` for a JSON that is no description, which the loader passes over.
    fn stripped(&self, file: &str) -> Result<Option<Vec<u8>>, FileError> {
        self.decode_file(file, |bytes| {
            if self.manifest.sound_files().any(|sound| sound == file) {
                metadata::strip_sound(bytes).map(Some)
            } else if self.description_file().as_deref() == Some(file) && !picture::is_picture(bytes) {
                Ok(sheet::strip_description(bytes))
            } else if file == ORDER_FILE || self.manifest.font.as_deref() == Some(file) {
                Ok(Some(bytes.to_vec()))
            } else {
                metadata::strip_picture(bytes).map(Some)
            }
        })
    }
}

/// Those at the top of the skin, and those beside any of its files.
fn licences_and_readmes<'a>(source: &SkinSource, files: impl Iterator<Item = &'a String>) -> Vec<String> {
    let folders = files.filter_map(|file| Some(portable(file).parent()?.to_owned()));
    let folders: BTreeSet<_> = folders.chain([Default::default()]).collect();
    let neighbours = folders.iter().flat_map(|folder| source.files_in(folder));
    neighbours.filter(|file| is_licence_or_readme(file)).map(|file| file.to_string_lossy().into()).collect()
}

/// `LICENSE`, `LICENSE-CC-BY-4.0` or `README.de.md`, but no scan of a licence and no document that has metadata.
pub fn is_licence_or_readme(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase().replace('_', "-");
    let is_named = |known: &&str| name.strip_prefix(known).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    let is_text = |extension: &str| matches!(extension, "txt" | "md") || extension.parse::<u8>().is_ok();
    LICENCE_AND_README_NAMES.iter().any(is_named) && name.rsplit_once('.').is_none_or(|(_, it)| is_text(it))
}
