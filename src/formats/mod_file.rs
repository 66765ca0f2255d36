//! `mod.ron`, and telling which mod a file is in.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer};

use super::files::{FileError, MIB, find_inside, read_limited};
use crate::sim::campaign::Itinerary;
use crate::sim::level::Draft;
use crate::text::{LONGEST_AUTHORED, Phrase, Version, excerpt, from_ron, refuse, say};

pub const MOD_FILE: &str = "mod.ron";
/// What Notepad saves it as, where Windows hides the endings of names.
pub const NOTEPADS_MOD_FILE: &str = "mod.ron.txt";
/// A mod's parts lie in no more folders than this, one inside another.
pub const DEEPEST: usize = 3;
pub const LONGEST_ID: usize = 64;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Mod", deny_unknown_fields)]
pub struct ModFile {
    #[serde(rename = "version")]
    _version: Version<1>,
    #[serde(deserialize_with = "id")]
    pub id: String,
    pub name: String,
    pub release: Option<String>,
    pub author: Option<String>,
    pub license: Option<String>,
    pub about: Option<String>,
    pub cover: Option<String>,
    pub campaign: Option<Itinerary>,
}

/// It is a folder's name on every system.
fn id<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let id = String::deserialize(from)?;
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    match (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(is_allowed) {
        true => Ok(id),
        false => Err(refuse(say!("mod-bad-id", id = excerpt(&id, 40), most = LONGEST_ID))),
    }
}

/// A pack may have this name too.
pub fn is_mod_file(path: &Path, bytes: &[u8]) -> bool {
    let is_named = |name: &str| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    (is_named(MOD_FILE) || is_named(NOTEPADS_MOD_FILE))
        && !Draft::parse_any(bytes, "").is_ok_and(|draft| draft.is_native)
}

/// Whether a folder is meant as one, even if its `mod.ron` cannot be read.
pub fn is_mod(folder: &Path) -> bool {
    let is_there = |path: PathBuf| path.is_file() && is_mod_file(&path, &read_limited(&path, MIB).unwrap_or_default());
    [MOD_FILE, NOTEPADS_MOD_FILE].into_iter().any(|name| is_there(find_inside(folder, name.as_ref())))
}

impl ModFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        let file: Self = from_ron(bytes)?;
        let of_campaign = file.campaign.iter().flat_map(Itinerary::texts);
        let own = [&file.release, &file.author, &file.license, &file.about].into_iter().flatten().chain([&file.name]);
        let too_long =
            own.chain(of_campaign).find(|text| text.chars().count() > LONGEST_AUTHORED).map(|text| excerpt(text, 24));
        match too_long {
            Some(start) => Err(say!("mod-long-text", start = start, most = LONGEST_AUTHORED)),
            None if file.name.trim().is_empty() => Err(say!("mod-no-name")),
            None => Ok(file),
        }
    }

    pub fn read(folder: &Path) -> Result<Self, FileError> {
        let [path, notepads] = [MOD_FILE, NOTEPADS_MOD_FILE].map(|name| find_inside(folder, name.as_ref()));
        if !path.exists() && notepads.exists() {
            return Err(FileError::new(&notepads, say!("mod-file-is-txt")));
        }
        let read = read_limited(&path, MIB).map_err(Phrase::from).and_then(|bytes| Self::parse(&bytes));
        read.map_err(|cause| FileError::new(&path, cause))
    }

    /// The folder and the file of the mod that a path is in, or is.
    pub fn around(path: &Path) -> Option<(PathBuf, Self)> {
        // Only the usual spellings are tried, since the folders above may be large.
        let has_one = |folder: &&Path| [MOD_FILE, "Mod.ron", "MOD.RON"].iter().any(|name| folder.join(name).is_file());
        let path = std::path::absolute(path).ok()?;
        let folders = path.ancestors().take(DEEPEST + 2);
        folders.filter(has_one).find_map(|folder| Some((folder.into(), Self::read(folder).ok()?)))
    }
}
