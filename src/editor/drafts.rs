//! Unsaved work on disk. Each piece has a file of its own, locked while it is open, so none can replace another.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};

use super::comments::Comments;
use super::document::{Document, Home};
use super::history::{History, Work};
use crate::formats::files::{FileError, MIB, read_limited};
use crate::formats::files::{entries, has_extension};
use crate::formats::pack_path::Roots;
use crate::formats::store::listing::next_dated_stem;
use crate::formats::store::{DataFolder, remove, write_within};
use crate::sim::charms::Charm;
use crate::sim::level::{About, Level, MOST_LEVELS, MOST_MIRRORS, MOST_ORBS, Pack, check_field};
use crate::text::{Version, from_ron, say, to_ron};

/// Before version 4, an orb that takes one letter in a level file took some sixty bytes here.
const FILE_LIMIT: u64 = 256 * MIB;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    version: Version<4>,
    pub home: Home,
    pub name: String,
    #[serde(default, skip_serializing_if = "About::is_empty")]
    about: About,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    charms: Vec<Arc<Charm>>,
    /// The index of the level that was showing.
    shown: usize,
    pub levels: Vec<Arc<Level>>,
    /// Only in the file: for each level, its orbs that lie on the grid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rows: Vec<Vec<String>>,
    #[serde(default, skip_serializing_if = "Comments::is_empty")]
    comments: Arc<Comments>,
}

impl Draft {
    pub fn of(document: &Document) -> Self {
        let Work { name, about, charms, levels, comments } = document.history.work().clone();
        // RON cannot hold a path that is not Unicode.
        let writable = document.home.path().is_none_or(|path| path.to_str().is_some());
        let home = if writable { document.home.clone() } else { Home::Library };
        Self {
            version: Version::default(),
            home,
            name,
            about,
            charms,
            shown: document.history.index(),
            levels,
            rows: Vec::new(),
            comments,
        }
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = read_limited(path, FILE_LIMIT).map_err(|error| FileError::new(path, error))?;
        let mut draft: Self = from_ron(&bytes).map_err(|error| FileError::new(path, error))?;
        draft.levels.iter().try_for_each(|level| check_field(level.field).map_err(|why| FileError::new(path, why)))?;
        for (level, rows) in draft.levels.iter_mut().zip(std::mem::take(&mut draft.rows)) {
            Arc::make_mut(level).put_in_rows(&rows).map_err(|why| FileError::new(path, why))?;
        }
        let too_full =
            draft.levels.iter().any(|level| level.orbs.len() > MOST_ORBS || level.mirrors.len() > MOST_MIRRORS);
        if too_full || !(1..=MOST_LEVELS).contains(&draft.levels.len()) {
            return Err(FileError::new(path, say!("editor-draft-overfull")));
        }
        draft.charms.iter().try_for_each(|charm| charm.check().map_err(|why| FileError::new(path, why)))?;
        Ok(draft)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let (levels, rows) =
            self.levels.iter().map(|level| level.to_rows()).map(|(level, rows)| (level.into(), rows)).unzip();
        write_within(path, to_ron(&Self { levels, rows, ..self.clone() }, 2).as_bytes(), FILE_LIMIT)
    }

    /// Its file's path is absolute, and the data folder may have gone to another account since.
    pub fn with_moved_home(mut self, data: &DataFolder) -> Self {
        if let Home::Imported(path) | Home::File { path, .. } = &mut self.home {
            *path = Roots::new(data.path()).moved(path);
        }
        self
    }

    pub fn into_document(self) -> Document {
        let levels = self.levels.into_iter().map(Arc::unwrap_or_clone).collect();
        let mut work = Work::of(Pack { name: self.name, about: self.about, charms: Vec::new(), levels });
        work.define_charms(self.charms);
        let mut history = History::new(Work { comments: self.comments, ..work });
        history.select(self.shown);
        Document { history, home: self.home, saved: None, unread: Vec::new() }
    }
}

/// A draft that no running editor has open.
#[derive(Clone)]
pub struct LeftDraft {
    pub path: PathBuf,
    pub written: DateTime<Local>,
    pub draft: Result<Draft, FileError>,
}

fn lock_of(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// The system drops a lock when its process dies, so a draft without one was left behind.
pub fn left_behind(data: &DataFolder) -> impl Iterator<Item = PathBuf> + use<> {
    let is_open = |path: &Path| {
        File::open(lock_of(path)).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(fs::TryLockError::WouldBlock)))
    };
    entries(&data.drafts()).into_iter().filter(move |path| has_extension(path, "ron") && !is_open(path))
}

/// Newest first.
pub fn find(data: &DataFolder) -> Vec<LeftDraft> {
    let read = |path: PathBuf| {
        Some(LeftDraft { written: path.metadata().ok()?.modified().ok()?.into(), draft: Draft::read(&path), path })
    };
    let mut found: Vec<LeftDraft> = left_behind(data).filter_map(read).collect();
    found.sort_by_key(|found| std::cmp::Reverse(found.written));
    found
}

/// The file of one piece of work. The frame says what it should hold, and any thread may then make it so.
pub struct DraftFile {
    pub path: PathBuf,
    /// Held through each write, which keeps writes in order.
    lock: Mutex<Option<File>>,
    /// `Some(None)` asks for the file to go.
    wanted: Mutex<Option<Option<Draft>>>,
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl DraftFile {
    /// Nothing is written until there is something to keep.
    pub fn new(data: &DataFolder) -> Self {
        let path = data.drafts().join(next_dated_stem(&data.drafts())).with_extension("ron");
        Self { path, lock: Mutex::default(), wanted: Mutex::default() }
    }

    /// Takes over a draft that was left behind.
    pub fn claim(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.into(), lock: Mutex::new(Some(take_lock(path)?)), wanted: Mutex::default() })
    }

    pub fn want(&self, draft: Option<Draft>) {
        *held(&self.wanted) = Some(draft);
    }

    /// Writes the latest that was wanted. If that fails, it is still wanted.
    pub fn write(&self) -> io::Result<()> {
        let mut lock = held(&self.lock);
        let Some(wanted) = held(&self.wanted).take() else { return Ok(()) };
        let done = match &wanted {
            Some(draft) => self.store(&mut lock, draft),
            None => self.remove(&mut lock),
        };
        done.inspect_err(|_| _ = held(&self.wanted).get_or_insert(wanted))
    }

    /// The same in its own data folder. In any other, it writes a copy.
    pub fn write_in(&self, folder: &DataFolder) -> io::Result<()> {
        let path = folder.drafts().join(self.path.file_name().unwrap_or_default());
        if path == self.path {
            return self.write();
        }
        held(&self.wanted).iter().flatten().try_for_each(|draft| draft.write(&path))
    }

    /// Leaves the draft for anyone to take.
    pub fn release(&self) {
        held(&self.wanted).take();
        held(&self.lock).take();
    }

    fn store(&self, lock: &mut Option<File>, draft: &Draft) -> io::Result<()> {
        if lock.is_none() {
            *lock = Some(take_lock(&self.path)?);
        }
        draft.write(&self.path)
    }

    fn remove(&self, lock: &mut Option<File>) -> io::Result<()> {
        if lock.is_some() {
            remove(&self.path)?;
            *lock = None;
            // A lock file that stays behind does no harm.
            let _ = fs::remove_file(lock_of(&self.path));
        }
        Ok(())
    }
}

fn take_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let lock = File::options().create(true).append(true).read(true).open(lock_of(path))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(fs::TryLockError::WouldBlock) => Err(io::Error::other(say!("editor-draft-in-use"))),
        Err(fs::TryLockError::Error(error)) => Err(error),
    }
}
