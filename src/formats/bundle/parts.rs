//! Sorts the files of a bundle into its skins and its packs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::{Files, description_of, entry_fault, is_junk};
use crate::formats::files::{MIB, TEXT_LIMIT};
use crate::formats::recognition::{is_pack, is_picture, is_zip};
use crate::formats::skin::{MANIFEST, ORDER_FILE};
use crate::sim::level::Draft;
use crate::text::{Phrase, say};

/// What takes one name in `skins/` or `levels/`.
#[derive(PartialEq)]
pub(super) struct Part {
    pub name: String,
    pub content: Content,
}

#[derive(PartialEq)]
pub(super) enum Content {
    Folder(Files),
    Picture { picture: Vec<u8>, description: Option<Vec<u8>> },
    Pack(Vec<u8>),
}

pub(super) struct Parts {
    pub skins: Vec<Part>,
    pub packs: Vec<Part>,
}

impl Parts {
    /// A skin at the root is called `bundle_name`.
    pub fn sort(mut files: Files, bundle_name: &str) -> Result<Self, Phrase> {
        files.retain(|_, bytes| !is_zip(bytes));
        let packs = take_packs(&mut files)?;
        let name_of = |folder: &str| {
            let name = if folder.is_empty() { bundle_name } else { split(folder.trim_end_matches('/')).1 };
            if name.is_empty() || is_junk(name) { "skin".to_owned() } else { name.to_owned() }
        };
        let mut skins = take_stated_skins(&mut files, name_of);
        // Beside a skin that has a `skin.ron`, a loose picture is only a screenshot.
        if skins.is_empty() {
            skins = take_pictures(&mut files, name_of);
        }
        if skins.is_empty() && packs.is_empty() {
            return Err(say!("bundle-holds-nothing"));
        }
        Ok(Self { skins, packs })
    }
}

/// The folder, with its closing `/`, and the name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn take_packs(files: &mut Files) -> Result<Vec<Part>, Phrase> {
    let mut packs = Vec::new();
    for (path, bytes) in files.extract_if(.., |path, bytes| is_pack(Path::new(path), bytes)) {
        check_pack(&bytes).map_err(|cause| entry_fault(&path, cause))?;
        let pack = Part { name: split(&path).1.into(), content: Content::Pack(bytes) };
        if !packs.contains(&pack) {
            packs.push(pack);
        }
    }
    Ok(packs)
}

/// As anywhere else, a pack will do if one of its levels can be played.
fn check_pack(bytes: &[u8]) -> Result<(), Phrase> {
    if bytes.len() as u64 > TEXT_LIMIT {
        return Err(say!("file-too-large", most = TEXT_LIMIT / MIB));
    }
    let (_, levels) = Draft::parse(bytes, "")?.check_each();
    match levels.first() {
        Some(Err(error)) if levels.iter().all(Result::is_err) => Err(error.clone().into()),
        _ => Ok(()),
    }
}

fn take_folder(files: &mut Files, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Files {
    let taken = files.extract_if(.., |path, _| path.strip_prefix(folder).is_some_and(&is_wanted));
    taken.map(|(path, bytes)| (path[folder.len()..].to_owned(), bytes)).collect()
}

fn take_stated_skins(files: &mut Files, name_of: impl Fn(&str) -> String) -> Vec<Part> {
    let manifests = files.keys().map(|path| split(path)).filter(|(_, name)| *name == MANIFEST);
    // A folder sorts before those inside it, and takes their files.
    let folders: BTreeSet<String> = manifests.map(|(folder, _)| folder.to_owned()).collect();
    let taken = folders.iter().map(|folder| (name_of(folder), take_folder(files, folder, |_| true)));
    let whole = taken.filter(|(_, files)| !files.is_empty());
    whole.map(|(name, files)| Part { name, content: Content::Folder(files) }).collect()
}

/// A picture that is alone in its folder is a sheet. Several are a folder of sprites.
fn take_pictures(files: &mut Files, name_of: impl Fn(&str) -> String) -> Vec<Part> {
    let mut by_folder: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (folder, name) in files.iter().filter(|(_, bytes)| is_picture(bytes)).map(|(path, _)| split(path)) {
        by_folder.entry(folder.into()).or_default().push(name.into());
    }
    let take = |(folder, pictures): (String, Vec<String>)| {
        let mut files = take_folder(files, &folder, |rest| !rest.contains('/'));
        match &pictures[..] {
            [name] if !files.contains_key(ORDER_FILE) => {
                let picture = files.remove(name).unwrap_or_default();
                let description = files.remove(&description_of(name));
                Part { name: name.clone(), content: Content::Picture { picture, description } }
            }
            _ => Part { name: name_of(&folder), content: Content::Folder(files) },
        }
    };
    by_folder.into_iter().map(take).collect()
}
