//! The work together with the file that it belongs to: opening any format, and saving the native one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::comments::Comments;
use super::history::{History, Work};
use crate::assets::level_text;
use crate::formats::files::TEXT_LIMIT;
use crate::formats::files::{FileError, MIB, cause_of, read_limited};
use crate::formats::store::write_atomic;
use crate::sim::campaign::Campaign;
use crate::sim::level::{Level, Pack, squeezed};
use crate::text::{LineError, Phrase, say, slug};

const LONGEST_FILE_STEM: usize = 48;

pub struct Document {
    pub(super) history: History,
    pub(super) home: Home,
    /// What there is no need to keep a draft of.
    pub(super) saved: Option<Work>,
    /// Each level that could be read only in part, as it was read, and why.
    pub(super) unread: Vec<(Arc<Level>, LineError)>,
}

/// Where a save goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Home {
    /// A new file in the data folder's `levels/`.
    Library,
    /// A new file beside this one, which is in another format or could not be read whole.
    Imported(PathBuf),
    /// `checksum` is of the file as it was last read or written, if there was one.
    File { path: PathBuf, checksum: Option<u32> },
}

#[derive(Debug, PartialEq)]
pub enum Unsaved {
    /// The index of the first level with an error, and that error.
    Faulty(usize, Phrase),
    /// Something else has written the file since it was read.
    Changed,
    Failed(FileError),
}

impl Home {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Library => None,
            Self::Imported(path) | Self::File { path, .. } => Some(path),
        }
    }

    pub fn file_name(&self) -> Option<String> {
        Some(self.path()?.file_name()?.to_string_lossy().into())
    }
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Work::blank("My levels"), Home::Library)
    }
}

impl Document {
    fn new(work: Work, home: Home) -> Self {
        Self { saved: Some(work.clone()), history: History::new(work), home, unread: Vec::new() }
    }

    /// With its comments. It is saved as a new pack.
    pub(super) fn of_voyage(world: usize) -> Self {
        let text = level_text(&format!("voyage/{}", Campaign::Voyage.world(world).pack));
        let comments = Arc::new(Comments::read(text.as_bytes()));
        Self::new(Work { comments, ..Work::of(Campaign::Voyage.worlds()[world].clone()) }, Home::Library)
    }

    /// Levels with errors open too. A file that is missing or empty is one empty level.
    pub fn open(asked: &Path) -> Result<Self, FileError> {
        // A link is followed, or saving would put a file in its place.
        let path = asked.canonicalize().or_else(|_| std::path::absolute(asked));
        let path = path.map_err(|error| FileError::new(asked, error))?;
        let bytes = match read_limited(asked, TEXT_LIMIT) {
            Ok(bytes) => Some(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(FileError::new(asked, error)),
        };
        let checksum = bytes.as_deref().map(crc32fast::hash);
        let Some(bytes) = bytes.filter(|bytes| !bytes.trim_ascii().is_empty()) else {
            let work = Work::blank(&asked.file_stem().unwrap_or_default().to_string_lossy());
            return Ok(Self::new(work, Home::File { path, checksum }));
        };
        let read = Pack::load_any_draft(asked)?;
        // A save over the file would lose whatever could not be read.
        let errors = read.unread();
        let is_whole = read.is_native && errors.iter().all(Option::is_none);
        let home = if is_whole { Home::File { path, checksum } } else { Home::Imported(path) };
        let comments = Arc::new(if read.is_native { Comments::read(&bytes) } else { Comments::default() });
        let work = Work { comments, ..Work::of(read.unchecked()) };
        let unread =
            work.levels.iter().zip(errors).filter_map(|(level, error)| Some((level.clone(), error?))).collect();
        Ok(Self { unread, ..Self::new(work, home) })
    }

    /// The index of each level that was read only in part and has not been edited since, and why.
    pub(super) fn marked(&self) -> impl Iterator<Item = (usize, &LineError)> {
        self.unread.iter().filter_map(|(read, error)| {
            Some((self.history.work().levels.iter().position(|level| Arc::ptr_eq(level, read))?, error))
        })
    }

    /// Fails with the first thing that could not be read.
    pub(super) fn if_whole(self) -> Result<Self, FileError> {
        match self.unread.first().zip(self.home.path()) {
            Some(((_, error), path)) => Err(FileError::new(path, error)),
            None => Ok(self),
        }
    }

    /// Its file is missing or empty, as one is for a moment while some programs save it, or is no longer a native pack.
    pub(super) fn is_blank(&self) -> bool {
        let work = self.history.work();
        matches!(self.home, Home::Imported(_))
            || work.charms.is_empty() && work.levels.iter().all(|level| level.orbs.is_empty())
    }

    /// Takes in the file as something else has written it: all of it, or only its charms if there is unsaved work.
    /// Returns whether the work has changed.
    pub(super) fn follow(&mut self, on_disk: Self) -> bool {
        let (before, theirs) = (self.history.work().clone(), on_disk.history.work());
        let with_their_charms = |mut work: Work| {
            work.define_charms(theirs.charms.clone());
            work
        };
        let is_unsaved = self.is_unsaved();
        // A save must still ask before it writes over any other change.
        if !is_unsaved || self.saved.clone().map(with_their_charms).as_ref() == Some(theirs) {
            (self.home, self.saved) = (on_disk.home, Some(theirs.clone()));
        }
        self.history.replace(if is_unsaved { with_their_charms(before.clone()) } else { theirs.clone() });
        *self.history.work() != before
    }

    /// For a save that is made on another thread.
    pub(super) fn without_history(&self) -> Self {
        Self { saved: self.saved.clone(), ..Self::new(self.history.work().clone(), self.home.clone()) }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(self.history.work())
    }

    /// The file that a save would write now.
    pub(super) fn target(&self, library: &Path) -> PathBuf {
        match &self.home {
            Home::File { path, .. } => path.clone(),
            Home::Imported(path) => {
                free_path(path.parent().unwrap_or(path), &path.file_stem().unwrap_or_default().to_string_lossy())
            }
            Home::Library => free_path(library, &file_stem(&self.history.work().name)),
        }
    }

    /// Writes the pack only if the game can play all of it. With `replace`, changes made outside are written over.
    pub(super) fn save(&mut self, library: &Path, replace: bool) -> Result<PathBuf, Unsaved> {
        let work = self.history.work();
        for (index, level) in work.levels.iter().enumerate() {
            level.check().map_err(|cause| Unsaved::Faulty(index, cause))?;
        }
        let (path, text) = (self.target(library), work.comments.put_into(&work.to_pack().to_native()));
        let text = if text.len() as u64 > TEXT_LIMIT { squeezed(&text) } else { text };
        let failed = |cause: Phrase| Unsaved::Failed(FileError::new(&path, cause));
        if text.len() as u64 > TEXT_LIMIT {
            return Err(failed(say!("editor-pack-too-large", limit = TEXT_LIMIT / MIB)));
        }
        if let Some(found) = fs::metadata(&path).ok().filter(fs::Metadata::is_file) {
            // Renaming a new file over it would succeed all the same.
            if found.permissions().readonly() {
                return Err(failed(say!("editor-read-only")));
            }
            let checksum = read_limited(&path, TEXT_LIMIT).ok().map(|bytes| crc32fast::hash(&bytes));
            if !replace && (checksum.is_none() || self.home != Home::File { path: path.clone(), checksum }) {
                return Err(Unsaved::Changed);
            }
        }
        write_atomic(&path, text.as_bytes()).map_err(|error| failed(cause_of(&error)))?;
        self.saved = Some(work.clone());
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        self.home = Home::File { path: real, checksum: Some(crc32fast::hash(text.as_bytes())) };
        Ok(path)
    }
}

fn file_stem(name: &str) -> String {
    let stem = slug(&name.chars().take(LONGEST_FILE_STEM).collect::<String>());
    if stem.is_empty() { "levels".into() } else { stem }
}

fn free_path(folder: &Path, stem: &str) -> PathBuf {
    let names = [format!("{stem}.ron")].into_iter().chain((2..).map(|number| format!("{stem}-{number}.ron")));
    let free = names.map(|name| folder.join(name)).find(|path| path.symlink_metadata().is_err());
    free.expect("the numbers do not run out")
}
