//! A file that is kept twice, so that damage to one copy loses nothing.

use std::io;
use std::path::{Path, PathBuf};

use super::disk;
use crate::sim::text::{LineError, Phrase, say, verbatim};

pub struct Guarded {
    path: PathBuf,
    backup: PathBuf,
    /// In bytes, for reading and so for writing.
    limit: u64,
}

/// Why a file's contents were not taken.
pub enum Refusal {
    Damaged(Phrase),
    /// These two may be perfectly good, so they must not be moved or replaced.
    Newer(Phrase),
    Unreadable(Phrase),
}

impl From<LineError> for Refusal {
    fn from(error: LineError) -> Self {
        if error.is_from_newer_game() { Self::Newer(error.cause) } else { Self::Damaged(error.into()) }
    }
}

/// A newer file can never be written, so it is not tried again.
impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Newer(cause) => Self::new(io::ErrorKind::InvalidData, cause),
            Refusal::Damaged(cause) | Refusal::Unreadable(cause) => Self::other(cause),
        }
    }
}

/// What is in a kept file, with its bytes, or nothing if there is none.
pub fn read_kept<T>(
    path: &Path,
    limit: u64,
    decode: impl Fn(&[u8]) -> Result<T, Refusal>,
) -> Result<Option<(T, Vec<u8>)>, Refusal> {
    match disk::read(path, limit) {
        Ok(bytes) => Ok(Some((decode(&bytes)?, bytes))),
        Err(error) if disk::is_missing(&error) => Ok(None),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(Refusal::Damaged(error.into())),
        Err(error) => Err(Refusal::Unreadable(error.into())),
    }
}

pub struct Recovered<T> {
    pub value: Option<T>,
    /// What the player should be told.
    pub notice: Option<Phrase>,
    /// What was found that forbids a write, with no full stop.
    pub obstacle: Option<Phrase>,
    pub may_write: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Someone else may be writing the file, so nothing is moved or mended.
    Look,
    Mend,
}

impl Guarded {
    pub fn new(path: PathBuf, limit: u64) -> Self {
        let mut backup = path.clone().into_os_string();
        backup.push(".backup");
        Self { path, backup: backup.into(), limit }
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        [&self.path, &self.backup].into_iter().try_for_each(|path| disk::write_within(path, bytes, self.limit))
    }

    /// Reads the file, or else its backup. To mend is to set aside what is damaged, and to make the copies equal again.
    pub fn recover<T>(&self, access: Access, decode: impl Fn(&[u8]) -> Result<T, Refusal>) -> Recovered<T> {
        let (mut notes, mut may_write, mut value) = (Vec::new(), access == Access::Mend, None);
        let mut obstacle = None;
        for (path, twin) in [(&self.path, &self.backup), (&self.backup, &self.path)] {
            let name = verbatim(path.file_name().unwrap_or_default().display());
            match read_kept(path, self.limit, &decode) {
                Ok(Some((found, bytes))) => {
                    notes.extend((*path == self.backup).then(|| say!("store-backup-used")));
                    if may_write && disk::read(twin, self.limit).ok().is_none_or(|other| other != bytes) {
                        // If this fails, the next start or the next write does it.
                        let _ = disk::write_atomic(twin, &bytes);
                    }
                    value = Some(found);
                    break;
                }
                // A file that was deleted must not come back. One that was set aside and never put back must.
                Ok(None) if aside_name(path, 1).symlink_metadata().is_ok() => {}
                Ok(None) => break,
                Err(Refusal::Damaged(cause)) => notes.push(match may_write.then(|| set_aside(path)) {
                    None => say!("file-fault", path = name, cause = cause),
                    Some(Ok(kept)) => say!("store-set-aside", name = name, cause = cause, kept = kept),
                    Some(Err(error)) => {
                        may_write = false;
                        let note =
                            say!("store-cannot-set-aside", name = name, cause = cause, error = Phrase::from(error));
                        obstacle.insert(note).clone()
                    }
                }),
                Err(Refusal::Newer(cause) | Refusal::Unreadable(cause)) => {
                    notes.push(obstacle.insert(say!("store-left-alone", name = name, cause = cause)).clone());
                    may_write = false;
                    break;
                }
            }
        }
        let notice = Phrase::joined(" ", notes.into_iter().map(|note| say!("store-sentence", words = note)));
        Recovered { value, notice: Some(notice).filter(|notice| !notice.is_empty()), obstacle, may_write }
    }
}

fn aside_name(path: &Path, number: u32) -> PathBuf {
    let mut name = disk::behind_links(path).into_os_string();
    name.push(format!(".damaged-{number}"));
    name.into()
}

/// Renames a damaged file, and not a link to it, to a name that nothing has. Returns that name.
pub fn set_aside(path: &Path) -> io::Result<String> {
    let free = disk::first_free((1..).map(|number| aside_name(path, number)))?;
    disk::rename(&disk::behind_links(path), &free)?;
    Ok(free.file_name().unwrap_or_default().to_string_lossy().into())
}
