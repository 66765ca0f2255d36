//! Reads what packs add to the Expedition.

use std::path::{Path, PathBuf};

use super::files::{FileError, TEXT_LIMIT, read_limited};
use crate::sim::expedition::Additions;
use crate::sim::level::Pack;
use crate::text::Typed;

impl Additions {
    /// Returns whether the pack had anything to add.
    pub fn add_file(&mut self, path: &Path) -> Result<bool, FileError> {
        let (before, draft) = (self.packs.len(), Pack::load_any_draft(path)?);
        if draft.about.expedition.is_some() {
            let (pack, _) = draft.check().map_err(|error| FileError::new(path, error))?;
            self.add(&pack).map_err(|cause| FileError::new(path, cause))?;
        }
        Ok(self.packs.len() > before)
    }

    /// From those of the files that have the word, with the fault of each that could not be added.
    pub fn gather(paths: &[PathBuf]) -> (Self, Vec<FileError>) {
        let has_the_word = |path: &&PathBuf| {
            let text = read_limited(path, TEXT_LIMIT).ok().and_then(|bytes| Typed::decode(&bytes).ok());
            text.is_some_and(|text| text.as_str().contains("expedition"))
        };
        let mut additions = Self::default();
        let faults = paths.iter().filter(has_the_word).filter_map(|path| additions.add_file(path).err()).collect();
        (additions, faults)
    }
}
