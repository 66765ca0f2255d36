//! Reads and writes the zip itself, within its limits.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::{Files, MOST_BYTES, MOST_ENTRIES, entry_fault, is_junk};
use crate::formats::files::FileError;
use crate::text::{Phrase, excerpt, say, verbatim};

struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// The index and path of each file that is no junk.
    wanted: Vec<(usize, String)>,
}

impl Archive {
    fn open(path: &Path) -> Result<Self, Phrase> {
        let unreadable = |error| say!("bundle-not-a-zip", cause = verbatim(error));
        let file = File::open(path)?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(unreadable)?;
        if zip.len() > MOST_ENTRIES {
            return Err(say!("bundle-too-many"));
        }
        if zip.decompressed_size().is_some_and(|stated| stated > u128::from(MOST_BYTES)) {
            return Err(say!("bundle-too-large"));
        }
        if zip.has_duplicate_names() {
            return Err(say!("bundle-same-names"));
        }
        let mut wanted = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(unreadable)?;
            let name = entry.name().map_err(unreadable)?;
            let inside = path_inside(&name).ok_or_else(|| fault(&name, say!("bundle-path-leaves")))?;
            if entry.is_symlink() {
                return Err(fault(&name, say!("bundle-holds-link")));
            }
            if !entry.is_dir() && !inside.is_empty() && !inside.split('/').any(is_junk) {
                wanted.push((index, inside));
            }
        }
        Ok(Self { zip, wanted })
    }

    /// A zip may lie about its sizes, so the bytes are counted as they come.
    fn unpack(mut self, mut room: u64) -> Result<Files, Phrase> {
        let mut files = Files::new();
        for (index, name) in self.wanted {
            let (entry, mut bytes) =
                (self.zip.by_index(index).map_err(|error| fault(&name, verbatim(error)))?, Vec::new());
            entry.take(room + 1).read_to_end(&mut bytes).map_err(|error| fault(&name, error.into()))?;
            room = room.checked_sub(bytes.len() as u64).ok_or_else(|| say!("bundle-too-large"))?;
            if files.insert(name.clone(), bytes).is_some() {
                return Err(fault(&name, say!("bundle-name-twice")));
            }
        }
        Ok(files)
    }
}

fn fault(entry: &str, cause: Phrase) -> Phrase {
    entry_fault(&excerpt(entry, 120), cause)
}

/// The plain form of a path, unless it would leave its folder on some system.
pub fn path_inside(name: &str) -> Option<String> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let leaves =
        |part: &&str| *part == ".." || part.as_bytes().get(1) == Some(&b':') || cfg!(windows) && part.contains(':');
    (!name.starts_with(['/', '\\']) && !parts.iter().any(leaves)).then(|| parts.join("/"))
}

/// Whatever can be told to be wrong without unpacking anything.
pub fn check_directory(path: &Path) -> Result<(), FileError> {
    Archive::open(path).map(drop).map_err(|cause| FileError::new(path, cause))
}

/// An old zip tool writes names in its own computer's code page, and does not say which that is.
pub(super) fn has_legacy_names(path: &Path) -> bool {
    let is_legacy = |Archive { zip, wanted }: Archive| {
        wanted
            .iter()
            .any(|&(index, _)| zip.by_index_data(index).is_ok_and(|entry| str::from_utf8(entry.name_raw()).is_err()))
    };
    Archive::open(path).is_ok_and(is_legacy)
}

pub(super) fn read(path: &Path, most_bytes: u64) -> Result<Files, Phrase> {
    Archive::open(path)?.unpack(most_bytes)
}

/// Every entry has the same date, so the zip says nothing of when it was made.
pub(super) fn write(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default());
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
