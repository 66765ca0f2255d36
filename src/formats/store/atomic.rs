//! Replaces a file so that a crash or a full disk at any moment leaves either the old one or the new one.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    MakeFolder,
    Open,
    Write,
    Commit,
}

/// The file and its folder are synced before this returns.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_in_steps(path, bytes, |_| Ok(()))
}

fn write_in_steps(path: &Path, bytes: &[u8], before: impl Fn(Step) -> io::Result<()>) -> io::Result<()> {
    before(Step::MakeFolder)?;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    before(Step::Open)?;
    let mut file = AtomicWriteFile::open(path)?;
    before(Step::Write)?;
    file.write_all(bytes)?;
    before(Step::Commit)?;
    file.commit()
}

/// Removes what a killed process left half written beside `path`. Only the file's one writer may call this.
pub(super) fn sweep(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return };
    let prefix = format!(".{}.", name.display());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_at_any_step_keeps_the_old_file_and_leaves_no_litter() {
        for failing in [Step::MakeFolder, Step::Open, Step::Write, Step::Commit] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("file");
            write_atomic(&path, b"old").unwrap();
            let fail = |step| if step == failing { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) };

            assert_eq!(write_in_steps(&path, b"new", fail).unwrap_err().kind(), io::ErrorKind::StorageFull);
            assert_eq!(fs::read(&path).unwrap(), b"old", "{failing:?}");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{failing:?}");
            write_atomic(&path, b"new").unwrap();
            assert_eq!(fs::read(&path).unwrap(), b"new");
        }
    }
}
