//! Merges another data folder into this one. Nothing here is replaced, and what is here already is not added again.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use super::{FOLDERS, archive, files_under};
use crate::formats::files::{FileError, MIB, entries, has_extension, read_limited};
use crate::formats::mod_file::ModFile;
use crate::formats::pack_path;
use crate::formats::recognition::is_data_folder;
use crate::formats::save::{self, SaveFile};
use crate::formats::store::profile::Profile;
use crate::formats::store::{DataFolder, Staging, explained};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::Session;
use crate::text::{Phrase, say};

const FILE_LIMIT: u64 = 256 * MIB;

/// What an import has brought.
pub struct Imported {
    /// As it is now.
    pub profile: Profile,
    pub has_new_progress: bool,
    /// Games, replays, packs, skins, drafts and translations.
    pub files: usize,
    /// Where each thing that was in the source's folders is here.
    pub places: BTreeMap<PathBuf, PathBuf>,
}

/// What takes one name in a folder: a file, a folder, or a picture with its JSON.
struct Part {
    /// Its entries in that folder. Each one's name begins with `stem`.
    entries: Vec<PathBuf>,
    stem: String,
    /// Of all that is in it, and of no name that it could be given.
    digest: Fingerprint,
}

impl Part {
    /// Where one of its files goes, if the part is called `stem`.
    fn path_as(&self, stem: &str, file: &Path) -> PathBuf {
        let inside = file.strip_prefix(self.entries[0].parent().unwrap_or(file)).unwrap_or(file);
        pack_path::from_text(&format!("{stem}{}", &pack_path::to_text(inside)[self.stem.len()..]))
    }

    fn of(stem: String, entries: Vec<PathBuf>) -> Result<Option<Self>, FileError> {
        let (mut part, mut digests) = (Self { entries, stem, digest: Fingerprint(0) }, Vec::new());
        for file in part.files()? {
            let digest = Fingerprint::of([read(&file)?]).and(&pack_path::to_text(&part.path_as("", &file)));
            digests.push(digest.0.to_le_bytes());
        }
        part.digest = Fingerprint::of(&digests);
        Ok((!digests.is_empty()).then_some(part))
    }

    fn files(&self) -> Result<Vec<PathBuf>, FileError> {
        Ok(self.entries.iter().map(|entry| files_under(entry)).collect::<Result<Vec<_>, _>>()?.concat())
    }
}

fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_limited(path, FILE_LIMIT).map_err(|error| FileError::new(path, error))
}

fn parts_among(entries: Vec<PathBuf>) -> Result<Vec<Part>, FileError> {
    let mut groups: BTreeMap<(PathBuf, String), Vec<PathBuf>> = BTreeMap::new();
    for entry in entries {
        let stem = if entry.is_dir() { entry.file_name() } else { entry.file_stem() };
        let is_sheet = entry.is_file() && entry.parent().is_some_and(|folder| folder.ends_with("skins"));
        let group = if is_sheet { PathBuf::new() } else { entry.clone() };
        groups.entry((group, pack_path::to_text(stem.unwrap_or_default().as_ref()))).or_default().push(entry);
    }
    groups.into_iter().filter_map(|((_, stem), entries)| Part::of(stem, entries).transpose()).collect()
}

fn session_in(save: &Path) -> Option<Session> {
    Some(SaveFile::open(save).and_then(|file| file.peek()).ok()?.session)
}

/// What is in one of the data folder's own folders. The autosave has rules of its own.
fn entries_in(folder: &DataFolder, inner: &Path) -> Vec<PathBuf> {
    let mut found = entries(&folder.path().join(inner));
    found.retain(|path| {
        !inner.starts_with("saves") || has_extension(path, save::EXTENSION) && *path != folder.autosave()
    });
    found
}

/// Leaves out each shelved game that is here already, as it is or played on.
fn new_games(mut shelved: Vec<PathBuf>, folder: &DataFolder) -> Vec<PathBuf> {
    let mut here: HashMap<Fingerprint, Vec<Session>> = HashMap::new();
    let sessions = folder.list_shelf().into_iter().filter_map(|path| session_in(&path));
    for session in sessions.chain(folder.read_autosave().map(|game| game.session)) {
        here.entry(session.identity()).or_default().push(session);
    }
    let is_here = |game: Session| here.get(&game.identity()).into_iter().flatten().any(|own| game.leads_to(own));
    shelved.retain(|path| !session_in(path).is_some_and(is_here));
    shelved
}

/// Copies the source's files in, all or none. Returns how many parts were new, and where each entry is.
fn copy_files(
    source: &DataFolder,
    folder: &DataFolder,
    opened_packs: &[String],
) -> Result<(usize, BTreeMap<PathBuf, PathBuf>), Phrase> {
    let failed = |error| Phrase::from(FileError::new(folder.path(), error));
    let (staging, mut moves, mut places, mut added) = (Staging::new(folder), Vec::new(), BTreeMap::new(), 0);
    for inner in FOLDERS.into_iter().chain(["saves/recent"]).map(Path::new) {
        let (mut theirs, mut ours) = (entries_in(source, inner), entries_in(folder, inner));
        if theirs.is_empty() {
            continue;
        } else if inner.ends_with("recent") {
            theirs = new_games(theirs, folder);
        } else if inner.ends_with("mods") {
            let is_installed =
                |kept: &PathBuf| ModFile::read(kept).is_ok_and(|file| folder.mods().join(file.id).exists());
            ours.extend(entries(&folder.removed()).into_iter().filter(is_installed));
        } else if inner.ends_with("levels") {
            ours.extend(
                folder.list_packs(opened_packs).into_iter().filter(|pack| pack.parent() != Some(&folder.levels())),
            );
        }
        // Two names that differ only in case are one on Windows and macOS.
        let folded = |path: &Path| pack_path::to_text(path).to_lowercase();
        let also = if inner.ends_with("mods") { entries(&folder.removed()) } else { Vec::new() };
        let mut taken: HashSet<_> = entries(&folder.path().join(inner))
            .iter()
            .chain(&also)
            .filter_map(|it| Some(folded(it.file_name()?.as_ref())))
            .collect();
        let ours: HashMap<_, _> = parts_among(ours)?.into_iter().map(|part| (part.digest, part.entries)).collect();
        for part in parts_among(theirs)? {
            if let Some(same) = ours.get(&part.digest) {
                places.extend(
                    part.entries
                        .into_iter()
                        .zip(same.clone())
                        .filter(|(_, place)| !place.starts_with(folder.removed())),
                );
                continue;
            }
            // The release of a mod that is here stays, and the other is kept as one that was replaced is.
            let is_rival = inner.ends_with("mods") && folder.mods().join(&part.stem).exists();
            let inner = if is_rival { Path::new("removed") } else { inner };
            let names_as = |stem: &str| part.entries.iter().map(|entry| part.path_as(stem, entry)).collect::<Vec<_>>();
            let is_free = |name: &PathBuf| !taken.contains(&folded(name)) || inner.ends_with("mods");
            let mut stems =
                [part.stem.clone()].into_iter().chain((2..).map(|number| format!("{}-{number}", part.stem)));
            let stem = stems.find(|stem| names_as(stem).iter().all(is_free)).unwrap_or_default();
            for file in part.files()? {
                let place = inner.join(part.path_as(&stem, &file));
                staging.write(&place, &read(&file)?).map_err(failed)?;
                let time = file.metadata().and_then(|found| found.modified());
                // The file is whole without its date.
                let _ = time
                    .and_then(|time| File::options().write(true).open(staging.path().join(&place))?.set_modified(time));
            }
            for (entry, name) in part.entries.iter().zip(names_as(&stem)) {
                taken.insert(folded(&name));
                places.insert(
                    entry.clone(),
                    if is_rival { folder.mods().join(&part.stem) } else { folder.path().join(inner).join(&name) },
                );
                moves.push(inner.join(name));
            }
            added += 1;
        }
    }
    staging.commit(&moves).map_err(failed)?;
    Ok((added, places))
}

/// `source` is an export, another zip of a data folder, or such a folder, and is not changed. `opened_packs` are this
/// folder's. `look` gets the source while it lies unpacked, and gives its opened packs and whatever else it finds.
pub fn import_files<T>(
    source: &Path,
    folder: &DataFolder,
    opened_packs: &[String],
    look: impl FnOnce(&DataFolder) -> Result<(Vec<String>, T), Phrase>,
) -> Result<(Imported, T), FileError> {
    let merge = || -> Result<_, Phrase> {
        let unpacked = Staging::new(folder);
        let root = match source.is_dir() {
            true if is_data_folder(source) => source.to_owned(),
            true => return Err(say!("import-nothing-there")),
            false => archive::unpack(source, unpacked.path())?,
        };
        let source = DataFolder::locate(Some(root))?;
        let (mut theirs, (their_packs, found)) = (source.read_whole_profile()?, look(&source)?);
        theirs.adopt_pack_levels(|| source.list_packs(&their_packs));

        let (before, _) = folder.read_profile();
        let (mut files, places) = copy_files(&source, folder, opened_packs)?;
        if let Some(game) = source.read_autosave() {
            files +=
                usize::from(folder.adopt_autosave(&game).map_err(|error| explained(&say!("unsaved-game"), &error))?);
        }
        let profile =
            folder.sync_profile(&theirs, opened_packs).map_err(|error| explained(&say!("unsaved-progress"), &error))?;
        Ok((Imported { has_new_progress: profile != before, profile, files, places }, found))
    };
    merge().map_err(|cause| FileError::new(source, cause))
}
