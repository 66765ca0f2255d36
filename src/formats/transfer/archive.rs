//! Writes and unpacks the zip of an export, a file at a time.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{Datelike, Local, NaiveDate, Timelike};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{FOLDERS, files_under};
use crate::formats::bundle::path_inside;
use crate::formats::files::{FileError, MIB, TEXT_LIMIT, has_extension, read_limited};
use crate::formats::pack_path;
use crate::formats::recognition::{EXPORT_MARK, root_of_data_in};
use crate::formats::store::listing::time_modified;
use crate::formats::store::profile::{PROFILE_FILE, Profile};
use crate::formats::store::{DataFolder, write_through};
use crate::text::{Phrase, Version, excerpt, from_ron, say, to_ron, verbatim};

const MOST_FILES: usize = 100_000;
const MOST_BYTES: u64 = 4_000 * MIB;

#[derive(Default, Serialize, Deserialize)]
struct Mark {
    version: Version<1>,
}

fn too_large() -> Phrase {
    say!("export-too-large", files = MOST_FILES, most = MOST_BYTES / MIB)
}

/// Writes `profile` and the folder's files to `output`. `extra_files` go in too, by their paths in the zip.
pub fn write_archive(
    folder: &DataFolder,
    profile: &Profile,
    mut extra_files: BTreeMap<String, Vec<u8>>,
    output: &Path,
) -> Result<(), FileError> {
    extra_files.insert(EXPORT_MARK.into(), to_ron(&Mark::default(), 0).into());
    extra_files.insert(PROFILE_FILE.into(), profile.encode().into());
    let mut files = Vec::new();
    for name in FOLDERS {
        files.extend(files_under(&folder.path().join(name))?);
    }
    files.retain(|path| path != output && !has_extension(path, "zip"));
    let bytes: u64 = files.iter().filter_map(|path| Some(path.metadata().ok()?.len())).sum();
    let extra_bytes: usize = extra_files.values().map(Vec::len).sum();
    if files.len() + extra_files.len() > MOST_FILES || bytes + extra_bytes as u64 > MOST_BYTES {
        return Err(FileError::new(folder.path(), too_large()));
    }

    let options =
        SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).compression_level(Some(1));
    let fill = |output: &mut File| {
        let mut zip = ZipWriter::new(BufWriter::new(output));
        for (name, bytes) in &extra_files {
            zip.start_file(portable(name), options)?;
            zip.write_all(bytes)?;
        }
        for path in &files {
            let mut file = match File::open(path) {
                // A running game has taken it up, or thrown it out, meanwhile.
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                opened => opened.map_err(|error| io::Error::other(Phrase::from(FileError::new(path, error))))?,
            };
            let parts = path.strip_prefix(folder.path()).unwrap_or(path).iter();
            let name = parts.map(|part| pack_path::to_text(part.as_ref())).collect::<Vec<_>>().join("/");
            zip.start_file(portable(&name), options.last_modified_time(zip_time(path).unwrap_or_default()))?;
            io::copy(&mut file, &mut zip)?;
        }
        zip.finish()?.flush()
    };
    write_through(output, fill).map_err(|error| FileError::new(output, error))
}

/// On Windows these two would lead out of the folder.
fn portable(name: &str) -> String {
    name.replace(['\\', ':'], "_")
}

/// The lists of saves and replays show when each was made.
fn zip_time(path: &Path) -> Option<zip::DateTime> {
    let time = time_modified(path)?;
    let [month, day, hour, minute, second] =
        [time.month(), time.day(), time.hour(), time.minute(), time.second()].map(|part| part as u8);
    zip::DateTime::from_date_and_time(time.year().try_into().ok()?, month, day, hour, minute, second).ok()
}

fn system_time(time: zip::DateTime) -> Option<SystemTime> {
    let date = NaiveDate::from_ymd_opt(time.year().into(), time.month().into(), time.day().into())?;
    let time = date.and_hms_opt(time.hour().into(), time.minute().into(), time.second().into())?;
    Some(time.and_local_timezone(Local).earliest()?.into())
}

/// Unpacks an export, or any zip of a data folder, into the folder `into`. Returns where the data is in that.
pub(super) fn unpack(path: &Path, into: &Path) -> Result<PathBuf, Phrase> {
    let unreadable = |error| say!("bundle-not-a-zip", cause = verbatim(error));
    let mut zip = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(unreadable)?;
    if zip.len() > MOST_FILES || zip.decompressed_size().is_some_and(|stated| stated > MOST_BYTES.into()) {
        return Err(too_large());
    }
    let root = root_of_data_in(&zip).and_then(|root| path_inside(&root)).ok_or_else(|| say!("import-nothing-there"))?;
    // A zip may lie about its sizes, so the bytes are counted as they come.
    let mut room = MOST_BYTES;
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).map_err(unreadable)?;
        let name = entry.name().map_err(unreadable)?.into_owned();
        let fault = |cause: Phrase| say!("bundle-entry-fault", entry = excerpt(&name, 120), cause = cause);
        let inside = path_inside(&name).ok_or_else(|| fault(say!("bundle-path-leaves")))?;
        if entry.is_symlink() {
            return Err(fault(say!("bundle-holds-link")));
        } else if entry.is_dir() {
            continue;
        }
        let (target, time) = (into.join(pack_path::from_text(&inside)), entry.last_modified().and_then(system_time));
        let mut write = || {
            fs::create_dir_all(target.parent().unwrap_or(into))?;
            let mut file = File::create(&target)?;
            let written = io::copy(&mut (&mut entry).take(room + 1), &mut file)?;
            time.map_or(Ok(()), |time| file.set_modified(time)).map(|()| written)
        };
        let written = write().map_err(|error| fault(error.into()))?;
        room = room.checked_sub(written).ok_or_else(too_large)?;
    }
    let root = into.join(pack_path::from_text(&root));
    if let Ok(mark) = read_limited(&root.join(EXPORT_MARK), TEXT_LIMIT) {
        from_ron::<Mark>(&mark).map_err(|error| error.cause)?;
    }
    Ok(root)
}
