//! A file that is kept twice, so that damage to one copy loses nothing.

use std::io;
use std::path::{Path, PathBuf};

use super::disk;
use crate::text::{LineError, Phrase, say, verbatim};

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

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        let (Refusal::Damaged(cause) | Refusal::Newer(cause) | Refusal::Unreadable(cause)) = refusal;
        cause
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

/// What a file and its backup hold. A sync tool may have changed either, so neither stands for the other.
pub struct Copies<T> {
    /// The file's, and then the backup's.
    pub found: [Option<T>; 2],
    /// What the player should be told.
    pub notice: Option<Phrase>,
    /// A copy may be good and cannot be read, or is damaged and cannot be set aside. Nothing may be written over it.
    pub is_blocked: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Someone else may be writing the file, so nothing is moved.
    Look,
    /// A copy that is damaged is set aside.
    Mend,
}

impl Guarded {
    pub fn new(path: PathBuf, limit: u64) -> Self {
        let mut backup = path.clone().into_os_string();
        backup.push(".backup");
        Self { path, backup: backup.into(), limit }
    }

    pub fn paths(&self) -> [&PathBuf; 2] {
        [&self.path, &self.backup]
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.paths().into_iter().try_for_each(|path| disk::write_within(path, bytes, self.limit))
    }

    pub fn read<T: Clone>(&self, access: Access, decode: impl Fn(&[u8]) -> Result<T, Refusal>) -> Copies<T> {
        let (mut notes, mut is_blocked, mut first) = (Vec::new(), false, None::<(T, Vec<u8>)>);
        let found = self.paths().map(|path| {
            let name = verbatim(path.file_name().unwrap_or_default().display());
            let decode_once = |bytes: &[u8]| match &first {
                Some((value, same)) if same == bytes => Ok(value.clone()),
                _ => decode(bytes),
            };
            let mut forbid = |note: Phrase| notes.extend((!std::mem::replace(&mut is_blocked, true)).then_some(note));
            match read_kept(path, self.limit, decode_once) {
                Ok(None) => {}
                Ok(Some(read)) => {
                    notes.extend(
                        (first.is_none() && !is_blocked && !notes.is_empty()).then(|| say!("store-backup-used")),
                    );
                    return Some(first.insert(read).0.clone());
                }
                Err(Refusal::Damaged(cause)) => match (access == Access::Mend).then(|| set_aside(path)) {
                    None => notes.push(say!("file-fault", path = name, cause = cause)),
                    Some(Ok(kept)) => notes.push(say!("store-set-aside", name = name, cause = cause, kept = kept)),
                    Some(Err(error)) => {
                        forbid(say!("store-cannot-set-aside", name = name, cause = cause, error = Phrase::from(error)))
                    }
                },
                Err(Refusal::Newer(cause) | Refusal::Unreadable(cause)) => {
                    forbid(say!("store-left-alone", name = name, cause = cause))
                }
            }
            None
        });
        let notice = Phrase::joined(" ", notes.into_iter().map(|note| say!("store-sentence", words = note)));
        Copies { found, notice: Some(notice).filter(|notice| !notice.is_empty()), is_blocked }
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
