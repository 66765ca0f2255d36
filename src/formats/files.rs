//! Reading files within their limits, and naming the file in whatever is wrong.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use icu_normalizer::ComposingNormalizerBorrowed;

use crate::sim::level::{Draft, Pack};
use crate::sim::replay::Replay;
use crate::sim::rules::Snapshot;
use crate::text::{Phrase, on_one_line, say, verbatim};

pub const MIB: u64 = 1 << 20;

/// Of a level file or a replay.
pub const TEXT_LIMIT: u64 = 4 * MIB;

/// How many bytes tell what a file is. An SVG may open with a long comment.
pub const START: usize = 4096;

/// What is wrong with a file, as one line for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(Phrase);

impl FileError {
    pub fn new(path: &Path, cause: impl Into<Phrase>) -> Self {
        Self(without_controls(say!("file-fault", path = verbatim(path.display()), cause = cause.into())))
    }
}

/// Paths, and names from inside a file, may hold anything.
fn without_controls(phrase: Phrase) -> Phrase {
    match phrase {
        Phrase::Verbatim(text) => Phrase::Verbatim(on_one_line(text)),
        Phrase::BuiltIn(text) => Phrase::BuiltIn(on_one_line(text)),
        Phrase::Message(id, variables) => {
            Phrase::Message(id, variables.into_iter().map(|(name, value)| (name, without_controls(value))).collect())
        }
        Phrase::Joined(between, parts) => Phrase::Joined(between, parts.into_iter().map(without_controls).collect()),
        Phrase::Capitals(whole) => without_controls(*whole).in_capitals(),
        Phrase::Titled(whole) => without_controls(*whole).titled(),
        plain => plain,
    }
}

/// For a folder whose name would mean nothing to the player, such as one that a bundle is tried in.
pub fn without_folder(fault: Phrase, folder: &Path) -> Phrase {
    match fault {
        Phrase::Verbatim(text) => verbatim(text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")),
        Phrase::Message(id, parts) => {
            Phrase::Message(id, parts.into_iter().map(|(name, part)| (name, without_folder(part, folder))).collect())
        }
        Phrase::Joined(between, parts) => {
            Phrase::Joined(between, parts.into_iter().map(|part| without_folder(part, folder)).collect())
        }
        other => other,
    }
}

/// Reads a whole file, unless it is over `limit` bytes.
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = say!("file-too-large", most = limit / MIB);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// A pipe can be read only once, so it is not looked into.
pub fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(START as u64).read_to_end(&mut start));
    }
    start
}

/// What is in a folder, in name order and without hidden files. A folder that cannot be read is empty.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let visible = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = visible.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// As Windows and macOS compare names: letter case and the Unicode normal form make no difference.
pub fn folded(name: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(name).to_lowercase()
}

/// A path inside `folder`, with each name spelt as the file that is there spells it.
pub fn find_inside(folder: &Path, inside: &Path) -> PathBuf {
    inside.iter().fold(folder.into(), |found: PathBuf, name| {
        let (exact, wanted) = (found.join(name), folded(&name.to_string_lossy()));
        let is_alike = |path: &PathBuf| path.file_name().is_some_and(|own| folded(&own.to_string_lossy()) == wanted);
        if exact.symlink_metadata().is_ok() {
            exact
        } else {
            entries(&found).into_iter().find(is_alike).unwrap_or(exact)
        }
    })
}

/// The system's words for a fault, without the number that it has for it.
pub fn without_code(text: &str) -> &str {
    text.strip_suffix(')').and_then(|text| text.rsplit_once(" (os error ")).map_or(text, |(words, _)| words)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

impl Pack {
    /// Reads a native pack, an orb list or a grid pack.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::load_draft(path)?.check().map(|(pack, _)| pack).map_err(|error| FileError::new(path, error))
    }

    pub(crate) fn load_draft(path: &Path) -> Result<Draft, FileError> {
        Self::load_any_draft(path)?.with_a_level().map_err(|error| FileError::new(path, error))
    }

    /// It may have charms and no levels.
    pub(crate) fn load_any_draft(path: &Path) -> Result<Draft, FileError> {
        let bytes = read_limited(path, TEXT_LIMIT).map_err(|error| FileError::new(path, error))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Draft::parse_any(&bytes, &name)
            .map_err(|error| FileError::new(path, what_else(&bytes).unwrap_or_else(|| error.into())))
    }
}

/// What a file is, that could not be read as a level.
fn what_else(bytes: &[u8]) -> Option<Phrase> {
    if bytes.starts_with(b"RGMH") {
        return Some(say!("file-is-a-save"));
    }
    // Some signatures are a letter or two, which a text may begin with.
    let Some(kind) = infer::get(bytes).filter(|_| bytes.contains(&0) && !bytes.starts_with(b"\xFF\xFE")) else {
        return Replay::decode(bytes).ok().map(|_| say!("file-is-a-replay"));
    };
    let format = kind.extension().to_uppercase();
    Some(match kind.matcher_type() {
        infer::MatcherType::Image => say!("file-is-a-picture", format = format),
        infer::MatcherType::Audio => say!("file-is-a-sound", format = format),
        infer::MatcherType::Video => say!("file-is-a-video", format = format),
        _ => say!("file-is-something-else", format = format),
    })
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
        error.0.clone()
    }
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        error.0
    }
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        cause_of(&error)
    }
}

/// The system's own words are English, so the common causes have messages.
pub fn cause_of(error: &io::Error) -> Phrase {
    use io::ErrorKind::*;
    if let Some(inner) = error.get_ref() {
        return inner.downcast_ref().cloned().unwrap_or_else(|| verbatim(error));
    }
    match error.kind() {
        NotFound => say!("system-not-found"),
        PermissionDenied => say!("system-permission-denied"),
        AlreadyExists => say!("system-already-exists"),
        StorageFull => say!("system-disk-full"),
        QuotaExceeded => say!("system-quota-exceeded"),
        ReadOnlyFilesystem => say!("system-read-only"),
        IsADirectory => say!("system-is-a-folder"),
        NotADirectory => say!("system-not-a-folder"),
        FileTooLarge => say!("system-file-too-large"),
        _ => verbatim(without_code(&error.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out_however_deep_they_lie() {
        let cause = say!("text-at-line", line = "1", cause = "a\x1b[2J");
        assert_eq!(FileError::new(Path::new("b\n"), cause).to_string(), r"b\u000a: line 1: a\u001b[2J");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_common_causes_are_messages_whose_english_is_the_systems_own() {
        use libc::{EACCES, EDQUOT, EEXIST, EFBIG, EISDIR, ENOENT, ENOSPC, ENOTDIR, EROFS};
        for error in
            [ENOENT, EACCES, EEXIST, ENOSPC, EDQUOT, EROFS, EISDIR, ENOTDIR, EFBIG].map(io::Error::from_raw_os_error)
        {
            assert!(matches!(cause_of(&error), Phrase::Message(..)), "{error}");
            assert_eq!(cause_of(&error).to_string(), without_code(&error.to_string()));
        }
    }
}
