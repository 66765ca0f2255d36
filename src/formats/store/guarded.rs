//! A file that is kept twice, so that damage to one copy loses nothing.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::atomic::{sweep, write_atomic};
use crate::formats::files::read_limited;

pub struct Guarded {
    path: PathBuf,
    backup: PathBuf,
}

/// Why a file's contents were not taken.
pub enum Refusal {
    Damaged(String),
    /// It may be perfectly good, so it must not be moved or replaced.
    NotForUs(String),
}

pub struct Recovered<T> {
    pub value: Option<T>,
    /// What the player should be told.
    pub notice: Option<String>,
    pub may_write: bool,
}

impl Guarded {
    pub fn new(path: PathBuf) -> Self {
        let mut backup = path.clone().into_os_string();
        backup.push(".backup");
        Self { path, backup: backup.into() }
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        write_atomic(&self.path, bytes)?;
        write_atomic(&self.backup, bytes)
    }

    /// Reads the file, or else its backup, and sets aside any that is damaged. Only the file's one writer may call this.
    pub fn recover<T>(&self, limit: u64, decode: impl Fn(&[u8]) -> Result<T, Refusal>) -> Recovered<T> {
        let mut notes = Vec::new();
        let finish = |value, notes: Vec<String>, may_write| Recovered {
            value,
            notice: (!notes.is_empty()).then(|| notes.join(" ")),
            may_write,
        };
        for path in [&self.path, &self.backup] {
            sweep(path);
        }
        for path in [&self.path, &self.backup] {
            let name = path.file_name().unwrap_or_default().display();
            let read = match read_limited(path, limit) {
                Ok(bytes) => decode(&bytes).map(|value| (value, bytes)),
                Err(error) => match error.kind() {
                    // A file that was deleted is not damaged, and its backup must not bring it back.
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => break,
                    io::ErrorKind::FileTooLarge => Err(Refusal::Damaged(error.to_string())),
                    _ => Err(Refusal::NotForUs(error.to_string())),
                },
            };
            match read {
                Ok((value, bytes)) => {
                    if *path == self.backup {
                        notes.push("The last good copy is used instead.".into());
                        // If this fails, the next write puts the file back.
                        let _ = write_atomic(&self.path, &bytes);
                    }
                    return finish(Some(value), notes, true);
                }
                Err(Refusal::Damaged(cause)) => match set_aside(path) {
                    Ok(kept) => notes.push(format!("{name}: {cause}. It is set aside as {kept}.")),
                    Err(error) => {
                        notes.push(format!("{name}: {cause}. It cannot be set aside: {error}."));
                        let backup = read_limited(&self.backup, limit).ok().and_then(|bytes| decode(&bytes).ok());
                        return finish(backup, notes, false);
                    }
                },
                Err(Refusal::NotForUs(cause)) => {
                    notes.push(format!("{name}: {cause}. It is left as it is."));
                    return finish(None, notes, false);
                }
            }
        }
        finish(None, notes, true)
    }
}

/// Renames a damaged file to a name that nothing has, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<String> {
    let name = path.file_name().unwrap_or_default().display();
    let free = (1..).map(|number| format!("{name}.damaged-{number}")).find(|name| !path.with_file_name(name).exists());
    let free = free.expect("the numbers do not run out");
    fs::rename(path, path.with_file_name(&free))?;
    Ok(free)
}
