//! Puts a bundle's parts into the data folder: whole or not at all, and beside whatever has their names already.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::gathering::check_limits;
use super::parts::{Content, Part, Parts};
use super::whole_mod::{self, InstalledMod};
use super::{Files, MOST_BYTES, archive, description_of, is_junk, numbered, stem};
use crate::formats::files::{FileError, cause_of, entries, folded, read_limited, start_of, without_folder};
use crate::formats::recognition::{Kind, folder_of_mod, is_zip, skin_name};
use crate::formats::skin::{BUILT_IN, Skin, SkinFaults, SkinSource};
use crate::formats::store::{DataFolder, Staging};
use crate::sim::level::Draft;
use crate::text::{Phrase, say, to_ron, verbatim, with_field};

/// Where the parts of a bundle are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Installed {
    /// Where it is a mod, which its skins and packs are in.
    pub whole: Option<InstalledMod>,
    pub skins: Vec<PathBuf>,
    pub packs: Vec<PathBuf>,
    pub translations: Vec<PathBuf>,
    /// False if all of it was there already.
    pub is_new: bool,
    /// The files in it that are no part of anything.
    pub unused: Vec<String>,
    pub warnings: Vec<Phrase>,
}

struct Placed {
    part: Part,
    /// `skins`, `levels` or a language's folder.
    shelf: String,
    name: String,
    is_new: bool,
}

/// `zip` may be the folder of a mod too.
pub fn install(zip: &Path, folder: &DataFolder) -> Result<Installed, FileError> {
    let explained = |cause| match archive::has_legacy_names(zip) {
        true => Phrase::joined("; ", [cause, say!("bundle-names-not-unicode")]),
        false => cause,
    };
    unpack_into(zip, folder).map_err(|cause| FileError::new(zip, explained(cause)))
}

fn unpack_into(zip: &Path, folder: &DataFolder) -> Result<Installed, Phrase> {
    let name = zip.file_stem().unwrap_or_default().to_string_lossy();
    let files = read_any(zip)?;
    if let Some(files) = whole_mod::files_of_mod(&files)? {
        return whole_mod::install(&files, folder);
    }
    let Parts { skins, mut packs, translations, unused } = Parts::sort(files, &name)?.checked()?;
    let skins = place(skins, "skins", folder);
    packs.iter_mut().for_each(|pack| follow_skin(pack, &skins));
    let packs = place(packs, "levels", folder);
    let translations: Vec<_> =
        translations.into_iter().flat_map(|(tag, part)| place(vec![part], &format!("locales/{tag}"), folder)).collect();
    let new: Vec<&Placed> = skins.iter().chain(&packs).chain(&translations).filter(|placed| placed.is_new).collect();
    if !new.is_empty() {
        write(&new, folder)?;
    }
    let paths = |all: &[Placed]| all.iter().map(|it| folder.path().join(&it.shelf).join(&it.name)).collect();
    let installed = Installed {
        skins: paths(&skins),
        packs: paths(&packs),
        translations: paths(&translations),
        is_new: !new.is_empty(),
        unused,
        ..Installed::default()
    };
    installed.skins.iter().chain(&installed.packs).try_for_each(|path| folder.switch(path, true))?;
    Ok(installed)
}

/// The files of a zip, or of a mod's folder or its `mod.ron`.
pub(super) fn read_any(path: &Path) -> Result<Files, Phrase> {
    match Kind::of(path) {
        Kind::Mod => read_folder(folder_of_mod(path)).ok_or_else(|| say!("mod-folder-unreadable")),
        _ => archive::read(path, MOST_BYTES),
    }
}

/// Gives each part the first name under which there is either nothing or this very part. Each name is looked at once.
fn place(parts: Vec<Part>, shelf: &str, folder: &DataFolder) -> Vec<Placed> {
    let (within, mut placed, mut taken) = (folder.path().join(shelf), Vec::new(), HashSet::new());
    let (mut numbers, mut present) = (HashMap::<String, usize>::new(), HashMap::<u64, String>::new());
    for part in parts {
        let (number, digest) = (numbers.entry(part.name.clone()).or_default(), part.digest());
        let (name, is_new) = loop {
            if let Some(name) = present.remove(&digest).filter(|name| !taken.contains(&folded(name))) {
                break (name, false);
            }
            *number += 1;
            let name = match part.content {
                Content::Folder(_) if *number > 1 => format!("{}-{number}", part.name),
                _ => numbered(&part.name, *number),
            };
            if !taken.contains(&folded(&name)) && part.content.has_room_at(&within, &name) {
                break (name, true);
            }
            if let Some(content) = part.content.its_like_at(&within, &name) {
                present.entry(Part { name: part.name.clone(), content }.digest()).or_insert(name);
            }
        };
        taken.insert(folded(&name));
        placed.push(Placed { part, shelf: shelf.into(), name, is_new });
    }
    placed
}

impl Content {
    fn has_room_at(&self, within: &Path, name: &str) -> bool {
        let is_free = |name: &str| within.join(name).symlink_metadata().is_err();
        is_free(name) && (!matches!(self, Self::Picture { .. }) || is_free(&description_of(name)))
    }

    /// What is there, read as this kind.
    fn its_like_at(&self, within: &Path, name: &str) -> Option<Self> {
        let read = |name: &str| {
            let path = within.join(name);
            path.is_file().then(|| read_limited(&path, MOST_BYTES).ok()).flatten()
        };
        Some(match self {
            Self::Folder(_) => Self::Folder(read_folder(&within.join(name))?),
            Self::Picture { .. } => Self::Picture { picture: read(name)?, description: read(&description_of(name)) },
            Self::Pack(_) => Self::Pack(read(name)?),
        })
    }

    /// A picture comes after its description, since the game shows a skin as soon as it appears.
    pub(super) fn files(&self, name: &str) -> Vec<(String, &Vec<u8>)> {
        match self {
            Self::Folder(files) => files.iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)).collect(),
            Self::Picture { picture, description } => {
                let description = description.iter().map(|bytes| (description_of(name), bytes));
                description.chain([(name.into(), picture)]).collect()
            }
            Self::Pack(bytes) => vec![(name.into(), bytes)],
        }
    }
}

/// Everything in a folder but junk and zips, which no bundle installs. `None` if it is more than a bundle can hold.
pub(super) fn read_folder(root: &Path) -> Option<Files> {
    let (mut files, mut waiting) = (Files::new(), entries(root));
    while let Some(path) = waiting.pop() {
        if is_junk(&path.file_name()?.to_string_lossy()) {
            continue;
        }
        if path.is_dir() && !path.is_symlink() {
            waiting.extend(entries(&path));
        } else if path.is_file() && !is_zip(&start_of(&path)) {
            let name: Vec<_> = path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).collect();
            files.insert(name.join("/"), read_limited(&path, MOST_BYTES).ok()?);
            check_limits(&files).ok()?;
        }
    }
    Some(files)
}

/// Where a pack's skin has had to take another name, the pack is made to ask for that.
fn follow_skin(pack: &mut Part, skins: &[Placed]) {
    let Content::Pack(bytes) = &mut pack.content else { return };
    let skin_in = |bytes: &[u8]| Draft::parse(bytes, "").ok()?.about.skin;
    let Some(wanted) = skin_in(bytes).filter(|wanted| !BUILT_IN.contains(&wanted.as_str())) else { return };
    let name = skin_name(&wanted);
    let is_meant = |skin: &&Placed| name.is_none_or(|name| name == skin.part.name || name == stem(&skin.part.name));
    let only = skins.first().filter(|_| skins.len() == 1 && wanted.contains(['/', '\\']));
    let Some(skin) = skins.iter().find(is_meant).or(only).filter(|skin| name != Some(&skin.name)) else { return };

    if let Some(linked) = linked_to(bytes, &skin.name) {
        *bytes = linked;
    }
}

/// A native pack, made to name this skin. Its comments and layout stay.
pub(super) fn linked_to(pack: &[u8], skin: &str) -> Option<Vec<u8>> {
    let (named, has_it) =
        (with_field(pack, &[], "skin", &to_ron(&skin, 0))?, |bytes: &Vec<u8>| Draft::parse_any(bytes, "").is_ok());
    // Version 1 has no such field.
    [with_field(&named, &[], "version", "2"), Some(named)].into_iter().rev().flatten().find(has_it)
}

fn write(new: &[&Placed], folder: &DataFolder) -> Result<(), Phrase> {
    let failed =
        |error| say!("bundle-cannot-install", folder = verbatim(folder.path().display()), cause = cause_of(&error));
    let (staging, mut moves) = (Staging::new(folder), Vec::new());
    for Placed { part, shelf, name, .. } in new {
        let shelf = Path::new(shelf);
        for (path, bytes) in part.content.files(name) {
            staging.write(&shelf.join(&path), bytes).map_err(failed)?;
            moves.push(shelf.join(path.split('/').next().unwrap_or_default()));
        }
        if shelf == "skins" {
            let within = staging.path().join(shelf);
            Skin::load(&SkinSource::find(&within.join(name))).map_err(|SkinFaults(faults)| {
                Phrase::joined("; ", faults.into_iter().map(|fault| without_folder(fault.into(), &within)))
            })?;
        }
    }
    moves.dedup();
    staging.commit(&moves).map_err(failed)
}
