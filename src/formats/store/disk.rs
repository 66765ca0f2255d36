//! Every read and change that the store makes. A crash or a fault at any moment leaves a file old or new, and whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

#[cfg(test)]
use super::trouble::before;
use crate::formats::files::{MIB, read_limited};
use crate::text::say;

/// On Windows a virus scanner or an indexer holds each new file for a moment, and it cannot be renamed meanwhile.
const TRIES_WHILE_HELD: u32 = if cfg!(any(windows, test)) { 6 } else { 1 };
const FIRST_PAUSE: Duration = Duration::from_millis(10);

/// What a test can make fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Lock,
    Read,
    Open,
    Write,
    Sync,
    Rename,
    SyncFolder,
    Remove,
}

#[cfg(not(test))]
fn before(_: Step) -> io::Result<()> {
    Ok(())
}

pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    before(Step::Read).and_then(|()| read_limited(path, limit))
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Opens a file that is only there to be locked.
pub fn open_lock(path: &Path) -> io::Result<fs::File> {
    before(Step::Lock)?;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::File::options().create(true).append(true).read(true).open(path)
}

/// It refuses what a reader with this `limit` would.
pub fn write_within(path: &Path, bytes: &[u8], limit: u64) -> io::Result<()> {
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(io::ErrorKind::InvalidData, say!("store-past-limit", most = limit / MIB)));
    }
    write_atomic(path, bytes)
}

pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_through(path, |file| file.write_all(bytes))
}

/// The file and its folder are synced before this returns. A link stays a link, and the file keeps its permissions.
pub fn write_through(path: &Path, mut fill: impl FnMut(&mut fs::File) -> io::Result<()>) -> io::Result<()> {
    let path = behind_links(path);
    with_retries(|| {
        before(Step::Open)?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let mut file = AtomicWriteFile::open(&path)?;
        before(Step::Write)?;
        fill(file.as_file_mut())?;
        before(Step::Sync)?;
        before(Step::Rename)?;
        file.commit().and_then(|()| before(Step::SyncFolder))
    })
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    with_retries(|| before(Step::Rename).and_then(|()| fs::rename(from, to)))
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn move_to_free_place(from: &Path, to: &Path) -> io::Result<()> {
    make_folder(to.parent().unwrap_or(to))?;
    rename(from, &first_free([to.to_owned()])?)
}

/// With all that is in it, as far as that can be done.
pub fn remove_folder(path: &Path) {
    let _ = with_retries(|| fs::remove_dir_all(path));
}

/// A file that has gone already is no fault.
pub fn remove(path: &Path) -> io::Result<()> {
    let removed = with_retries(|| before(Step::Remove).and_then(|()| fs::remove_file(path)));
    removed.or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}

/// The first of `names` that nothing has, not even a broken link.
pub fn first_free(names: impl IntoIterator<Item = PathBuf>) -> io::Result<PathBuf> {
    let look = |path: PathBuf| match path.symlink_metadata() {
        Ok(_) => None,
        Err(error) => Some(if is_missing(&error) { Ok(path) } else { Err(error) }),
    };
    names.into_iter().find_map(look).unwrap_or(Err(io::ErrorKind::AlreadyExists.into()))
}

fn with_retries(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for doublings in 0..TRIES_WHILE_HELD.saturating_sub(1) {
        match attempt() {
            Err(error) if is_held(&error) => std::thread::sleep(FIRST_PAUSE * (1 << doublings)),
            done => return done,
        }
    }
    attempt()
}

/// Where a chain of links leads, whether or not anything is there yet.
pub fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Removes what killed processes left half written: `.NAME.` and six letters, where the name is of a kept file.
pub fn sweep(folder: &Path) {
    const ENDINGS: [&str; 4] = [".OrbfallSaved", ".OrbfallReplay", ".ron", ".backup"];
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_litter = name.strip_prefix('.').and_then(|name| name.rsplit_once('.')).is_some_and(|(kept, random)| {
            random.len() == 6
                && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && ENDINGS.iter().any(|end| kept.ends_with(end))
        });
        if is_litter {
            let _ = remove(&entry.path());
        }
    }
}
