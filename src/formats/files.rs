//! Reading files within their limits, and naming the file in whatever is wrong.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::sim::level::{About, Draft, Level, Pack};
use crate::sim::replay::Replay;
use crate::sim::rules::Snapshot;
use crate::sim::text::{Phrase, counted, on_one_line, verbatim};

pub const MIB: u64 = 1 << 20;

/// Of a level file or a replay.
pub const TEXT_LIMIT: u64 = 4 * MIB;

/// What is wrong with a file, as one line for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(String);

impl FileError {
    pub fn new(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self(on_one_line(format!("{}: {cause}", path.display())))
    }
}

/// Reads a whole file, unless it is over `limit` bytes.
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is too large: the limit is {} MiB", limit / MIB);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// What is in a folder, in name order and without hidden files. A folder that cannot be read is empty.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let visible = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = visible.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

impl Pack {
    /// Reads a native pack, an orb list or a grid pack.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::load_with_warnings(path).map(|(pack, _)| pack)
    }

    /// The pack, and the warnings of each level.
    pub(crate) fn load_with_warnings(path: &Path) -> Result<(Self, Vec<Vec<String>>), FileError> {
        Self::load_draft(path)?.check().map_err(|error| FileError::new(path, error))
    }

    pub(crate) fn load_draft(path: &Path) -> Result<Draft, FileError> {
        let bytes = read_limited(path, TEXT_LIMIT).map_err(|error| FileError::new(path, error))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Draft::parse(&bytes, &name).map_err(|error| match what_else(&bytes) {
            Some(what) => FileError::new(path, format!("this is {what}, not a level")),
            None => FileError::new(path, error),
        })
    }
}

/// What a file is, that could not be read as a level.
fn what_else(bytes: &[u8]) -> Option<String> {
    if bytes.starts_with(b"RGMH") {
        return Some("a saved game".into());
    }
    // Some signatures are a letter or two, which a text may begin with.
    let Some(kind) = infer::get(bytes).filter(|_| bytes.contains(&0) && !bytes.starts_with(b"\xFF\xFE")) else {
        return Replay::decode(bytes).ok().map(|_| "a replay".into());
    };
    let what = match kind.matcher_type() {
        infer::MatcherType::Image => "a picture",
        infer::MatcherType::Audio => "a sound",
        infer::MatcherType::Video => "a video",
        _ => "another kind of file",
    };
    Some(format!("{what} ({})", kind.extension().to_uppercase()))
}

/// A level file to play from: a level with an error blocks no other.
#[derive(Clone)]
pub struct LevelFile {
    pub path: PathBuf,
    pub name: String,
    pub about: About,
    pub levels: Vec<Result<Level, FileError>>,
}

impl LevelFile {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let draft = Pack::load_draft(path)?;
        let (about, (name, levels)) = (draft.about.clone(), draft.check_each());
        let levels = levels.into_iter().map(|level| level.map_err(|error| FileError::new(path, error))).collect();
        Ok(Self { path: path.into(), name, about, levels })
    }

    /// Counted from 1.
    pub fn first_playable(&self) -> Option<usize> {
        self.levels.iter().position(Result::is_ok).map(|index| index + 1)
    }

    /// The level that people count as `number`.
    pub fn level(&self, number: usize) -> Result<&Level, FileError> {
        let missing = || format!("there is no level {number}: it has {}", counted(self.levels.len(), "level"));
        let level = number.checked_sub(1).and_then(|index| self.levels.get(index));
        level.ok_or_else(|| FileError::new(&self.path, missing()))?.as_ref().map_err(FileError::clone)
    }
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let bytes = read_limited(path, TEXT_LIMIT).map_err(|error| FileError::new(path, error))?;
        Self::decode(&bytes).map_err(|error| FileError::new(path, error))
    }

    /// The replay and how it ends.
    pub fn load_verified(path: &Path) -> Result<(Self, Snapshot), FileError> {
        let replay = Self::load(path)?;
        let end = replay.verify().map_err(|error| FileError::new(path, error))?;
        Ok((replay, end))
    }
}

impl From<&FileError> for Phrase {
    fn from(error: &FileError) -> Self {
        verbatim(&error.0)
    }
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        (&error).into()
    }
}

/// The system's own words are English, so the common causes have messages.
pub fn cause_of(error: &io::Error) -> Phrase {
    error.get_ref().and_then(|inner| inner.downcast_ref()).cloned().unwrap_or_else(|| verbatim(error))
}
