//! Reads and writes the zip itself, within its limits.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Files, MOST_BYTES, MOST_ENTRIES, TOO_LARGE, TOO_MANY, is_junk};
use crate::formats::files::FileError;
use crate::sim::text::excerpt;

struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// The index and path of each file that is no junk.
    wanted: Vec<(usize, String)>,
}

impl Archive {
    fn open(path: &Path) -> Result<Self, String> {
        let unreadable = |error| format!("this is not a zip, or it is damaged ({error})");
        let file = File::open(path).map_err(|error| error.to_string())?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(unreadable)?;
        if zip.len() > MOST_ENTRIES {
            return Err(TOO_MANY.into());
        }
        if zip.decompressed_size().is_some_and(|stated| stated > u128::from(MOST_BYTES)) {
            return Err(TOO_LARGE.into());
        }
        if zip.has_duplicate_names() {
            return Err("two of its entries have the same name".into());
        }
        let mut wanted = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(unreadable)?;
            let name = entry.name().map_err(unreadable)?;
            let inside = path_inside(&name).ok_or_else(|| fault(&name, "this path leaves the bundle's folder"))?;
            if entry.is_symlink() {
                return Err(fault(&name, "a bundle may not hold a link"));
            }
            if !entry.is_dir() && !inside.is_empty() && !inside.split('/').any(is_junk) {
                wanted.push((index, inside));
            }
        }
        Ok(Self { zip, wanted })
    }

    /// A zip may lie about its sizes, so the bytes are counted as they come.
    fn unpack(mut self, mut room: u64) -> Result<Files, String> {
        let mut files = Files::new();
        for (index, name) in self.wanted {
            let (entry, mut bytes) = (self.zip.by_index(index).map_err(|error| fault(&name, error))?, Vec::new());
            entry.take(room + 1).read_to_end(&mut bytes).map_err(|error| fault(&name, error))?;
            room = room.checked_sub(bytes.len() as u64).ok_or(TOO_LARGE)?;
            if files.insert(name.clone(), bytes).is_some() {
                return Err(fault(&name, "two entries have this name"));
            }
        }
        Ok(files)
    }
}

fn fault(entry: &str, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", excerpt(entry, 120))
}

/// The plain form of a path, unless it would leave its folder on some system.
pub(super) fn path_inside(name: &str) -> Option<String> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let leaves =
        |part: &&str| *part == ".." || part.as_bytes().get(1) == Some(&b':') || cfg!(windows) && part.contains(':');
    (!name.starts_with(['/', '\\']) && !parts.iter().any(leaves)).then(|| parts.join("/"))
}

/// Whatever can be told to be wrong without unpacking anything.
pub fn check_directory(path: &Path) -> Result<(), FileError> {
    Archive::open(path).map(drop).map_err(|cause| FileError::new(path, cause))
}

pub(super) fn read(path: &Path, most_bytes: u64) -> Result<Files, String> {
    Archive::open(path)?.unpack(most_bytes)
}

pub(super) fn write(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
