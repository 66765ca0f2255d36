//! Adds several files and folders to the data folder together, or not at all, and loses nothing that is there.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{DataFolder, disk};

const PREFIX: &str = ".installing-";

/// One that is this old was left by a game that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// A hidden folder that is laid out as the data folder is. It goes when this is dropped.
pub struct Staging {
    folder: DataFolder,
    path: PathBuf,
}

impl Staging {
    pub fn new(folder: &DataFolder) -> Self {
        for entry in folder.path().read_dir().into_iter().flatten().flatten() {
            let age = entry.metadata().and_then(|found| found.modified()).ok().and_then(|time| time.elapsed().ok());
            if entry.file_name().to_string_lossy().starts_with(PREFIX) && age > Some(ABANDONED_AFTER) {
                disk::remove_folder(&entry.path());
            }
        }
        Self { folder: folder.clone(), path: folder.path().join(format!("{PREFIX}{}", uuid::Uuid::new_v4())) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, relative: &Path, bytes: &[u8]) -> io::Result<()> {
        disk::write_atomic(&self.path.join(relative), bytes)
    }

    /// Moves `relative` to `to`, once the `earlier` things are in `removed/`. Returns where they are there.
    pub fn replace(self, relative: &Path, to: &Path, earlier: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
        let (_lock, mut kept) = (self.folder.lock()?, Vec::new());
        let cleared =
            earlier.iter().try_for_each(|path| self.folder.move_to_removed(path).map(|place| kept.push(place)));
        if let Err(error) = cleared.and_then(|()| disk::move_to_free_place(&self.path.join(relative), to)) {
            kept.iter().zip(earlier).for_each(|(place, path)| drop(disk::rename(place, path)));
            return Err(error);
        }
        Ok(kept)
    }

    /// Moves these to the same places in the data folder. If one fails, those before it are taken back.
    pub fn commit(self, relatives: &[PathBuf]) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        let ends = |relative: &PathBuf| (self.path.join(relative), self.folder.path().join(relative));
        for (moved, (from, to)) in relatives.iter().map(ends).enumerate() {
            if let Err(error) = disk::move_to_free_place(&from, &to) {
                relatives[..moved].iter().map(ends).for_each(|(from, to)| drop(disk::rename(&to, &from)));
                return Err(error);
            }
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        disk::remove_folder(&self.path);
    }
}

impl DataFolder {
    /// For a zip in `shared/`: a name that nothing there has.
    pub fn new_shared_path(&self, name: &str) -> io::Result<PathBuf> {
        let names = [format!("{name}.zip")].into_iter().chain((2..).map(|number| format!("{name}-{number}.zip")));
        disk::first_free(names.map(|name| self.shared().join(name)))
    }

    pub fn write_shared(&self, name: &str, zip: &[u8]) -> io::Result<PathBuf> {
        let _lock = self.lock()?;
        let path = self.new_shared_path(name)?;
        disk::write_atomic(&path, zip).map(|()| path)
    }
}
