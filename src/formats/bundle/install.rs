//! Puts a bundle's parts into the data folder: whole or not at all, and beside whatever has their names already.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::gathering::check_limits;
use super::parts::{Content, Part, Parts};
use super::{Files, MOST_BYTES, archive, description_of, is_junk, numbered, stem};
use crate::formats::files::{FileError, cause_of, entries, read_limited, start_of};
use crate::formats::recognition::{is_zip, skin_name};
use crate::formats::skin::{BUILT_IN, Skin, SkinFaults, SkinSource};
use crate::formats::store::{DataFolder, Staging};
use crate::sim::level::{Draft, Pack};
use crate::text::{Phrase, say, verbatim};

/// Where the parts of a bundle are.
#[derive(Clone, Debug, PartialEq)]
pub struct Installed {
    pub skins: Vec<PathBuf>,
    pub packs: Vec<PathBuf>,
    /// False if all of it was there already.
    pub is_new: bool,
}

struct Placed {
    part: Part,
    /// `skins` or `levels`.
    shelf: &'static str,
    name: String,
    is_new: bool,
}

pub fn install(zip: &Path, folder: &DataFolder) -> Result<Installed, FileError> {
    unpack_into(zip, folder).map_err(|cause| FileError::new(zip, cause))
}

fn unpack_into(zip: &Path, folder: &DataFolder) -> Result<Installed, Phrase> {
    let name = zip.file_stem().unwrap_or_default().to_string_lossy();
    let Parts { skins, mut packs } = Parts::sort(archive::read(zip, MOST_BYTES)?, &name)?;
    let skins = place(skins, "skins", folder);
    packs.iter_mut().for_each(|pack| follow_skin(pack, &skins));
    let packs = place(packs, "levels", folder);
    let new: Vec<&Placed> = skins.iter().chain(&packs).filter(|placed| placed.is_new).collect();
    if !new.is_empty() {
        write(&new, folder)?;
    }
    let paths = |all: &[Placed]| all.iter().map(|it| folder.path().join(it.shelf).join(&it.name)).collect();
    Ok(Installed { skins: paths(&skins), packs: paths(&packs), is_new: !new.is_empty() })
}

/// Gives each part the first name under which there is either nothing or this very part.
fn place(parts: Vec<Part>, shelf: &'static str, folder: &DataFolder) -> Vec<Placed> {
    let (within, mut placed) = (folder.path().join(shelf), Vec::<Placed>::new());
    for part in parts {
        let names = (1..).map(|number| match part.content {
            Content::Folder(_) if number > 1 => format!("{}-{number}", part.name),
            _ => numbered(&part.name, number),
        });
        let mut names = names.filter(|name| !placed.iter().any(|other| other.name.eq_ignore_ascii_case(name)));
        let found = names.find_map(|name| match part.content.is_at(&within, &name) {
            true => Some((name, false)),
            false => part.content.has_room_at(&within, &name).then_some((name, true)),
        });
        placed.extend(found.map(|(name, is_new)| Placed { part, shelf, name, is_new }));
    }
    placed
}

impl Content {
    fn has_room_at(&self, within: &Path, name: &str) -> bool {
        let is_free = |name: &str| within.join(name).symlink_metadata().is_err();
        is_free(name) && (!matches!(self, Self::Picture { .. }) || is_free(&description_of(name)))
    }

    fn is_at(&self, within: &Path, name: &str) -> bool {
        let read = |name: &str| {
            let path = within.join(name);
            path.is_file().then(|| read_limited(&path, MOST_BYTES).ok()).flatten()
        };
        match self {
            Self::Folder(files) => read_folder(&within.join(name)).is_some_and(|found| found == *files),
            Self::Picture { picture, description } => {
                read(name).as_ref() == Some(picture) && read(&description_of(name)) == *description
            }
            Self::Pack(bytes) => read(name).as_ref() == Some(bytes),
        }
    }

    /// A picture comes after its description, since the game shows a skin as soon as it appears.
    fn files(&self, name: &str) -> Vec<(String, &Vec<u8>)> {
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

    // The author's comments and layout are kept if they can be.
    let (text, old) = (String::from_utf8_lossy(bytes).into_owned(), format!("{wanted:?}"));
    let edit = |(at, _)| format!("{}{:?}{}", &text[..at], skin.name, &text[at + old.len()..]);
    let mut edits = text.match_indices(&old).take(16).map(edit);
    let edited = edits.find(|text| skin_in(text.as_bytes()).as_ref() == Some(&skin.name)).or_else(|| {
        let mut whole = Pack::parse(bytes, stem(&pack.name)).ok()?;
        whole.about.skin = Some(skin.name.clone());
        Some(whole.to_native())
    });
    if let Some(edited) = edited {
        *bytes = edited.into_bytes();
    }
}

/// A skin is tried in a hidden folder, whose name would mean nothing to the player.
fn without_folder(fault: Phrase, folder: &Path) -> Phrase {
    match fault {
        Phrase::Verbatim(text) => verbatim(text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")),
        Phrase::Message(id, parts) => {
            Phrase::Message(id, parts.into_iter().map(|(name, part)| (name, without_folder(part, folder))).collect())
        }
        other => other,
    }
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
        if !matches!(part.content, Content::Pack(_)) {
            let within = staging.path().join(shelf);
            Skin::load(&SkinSource::find(&within.join(name))).map_err(|SkinFaults(faults)| {
                Phrase::joined("; ", faults.into_iter().map(|fault| without_folder(fault.into(), &within)))
            })?;
        }
    }
    moves.dedup();
    staging.commit(&moves).map_err(failed)
}
