//! Tells what a file or a folder is by what it holds. Its name decides only where that says nothing.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::files::{START, TEXT_LIMIT, entries, has_extension, read_limited, start_of};
use super::mod_file::{is_mod, is_mod_file};
use super::save;
use super::skin::{MANIFEST, has_manifest, is_manifest, picture};
use crate::sim::level::Draft;
use crate::sim::replay::{self, Replay};

/// The file in an export that gives its version.
pub const EXPORT_MARK: &str = "orbfall-export.ron";

/// A data folder has at least one of these.
const SIGNS_OF_DATA: [&str; 4] = [EXPORT_MARK, "profile.ron", "profile.ron.backup", "saves/autosave.OrbfallSaved"];

const MOST_FILES_LOOKED_AT: usize = 2_000;
const PICTURE_EXTENSIONS: [&str; 9] = ["png", "bmp", "jpg", "jpeg", "gif", "webp", "ase", "aseprite", "svg"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Save,
    Replay,
    Bundle,
    /// A `mod.ron`, or its folder.
    Mod,
    /// An export, or a data folder, zipped or not.
    Export,
    Picture,
    /// A `skin.ron`, its folder, or a folder of pictures.
    Skin,
    /// Also any file that is nothing else, so that the level reader says what is wrong with it.
    Pack,
    FolderOfPacks,
    OtherFolder,
}

impl Kind {
    pub fn of(path: &Path) -> Self {
        match path.is_dir() {
            true => Self::of_folder(path),
            false => Self::by_content(path).unwrap_or_else(|| Self::by_name(path)),
        }
    }

    pub fn is_skin(self) -> bool {
        matches!(self, Self::Skin | Self::Picture)
    }

    fn of_folder(folder: &Path) -> Self {
        if is_mod(folder) {
            Self::Mod
        } else if has_manifest(folder) {
            Self::Skin
        } else if is_data_folder(folder) {
            Self::Export
        } else if packs_in(folder).next().is_some() {
            Self::FolderOfPacks
        } else if files_in(folder).any(|file| is_picture(&start_of(&file))) {
            Self::Skin
        } else {
            Self::OtherFolder
        }
    }

    fn by_content(path: &Path) -> Option<Self> {
        match start_of(path) {
            start if start.starts_with(save::MAGIC) => Some(Self::Save),
            start if is_zip(&start) => Some(if is_export(path) { Self::Export } else { Self::Bundle }),
            start if is_picture(&start) => Some(Self::Picture),
            _ => match text_of(path)? {
                text if is_mod_file(path, &text) => Some(Self::Mod),
                text if Replay::decode(&text).is_ok() => Some(Self::Replay),
                text => is_playable(&text).then_some(Self::Pack),
            },
        }
    }

    fn by_name(path: &Path) -> Self {
        match path {
            _ if has_extension(path, save::EXTENSION) => Self::Save,
            _ if has_extension(path, replay::EXTENSION) => Self::Replay,
            _ if has_extension(path, "zip") => Self::Bundle,
            _ if PICTURE_EXTENSIONS.iter().any(|extension| has_extension(path, extension)) => Self::Picture,
            _ if is_manifest(path) => Self::Skin,
            _ => Self::Pack,
        }
    }
}

/// Of what is a [`Kind::Mod`].
pub fn folder_of_mod(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != "");
    if path.is_dir() { path } else { parent.unwrap_or(".".as_ref()) }
}

pub fn is_data_folder(folder: &Path) -> bool {
    SIGNS_OF_DATA.iter().any(|sign| folder.join(sign).is_file())
}

/// The folder of a zip that is a data folder: its root, or one folder in that.
pub fn root_of_data_in(zip: &ZipArchive<BufReader<File>>) -> Option<String> {
    let mut names =
        (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.name().ok()?.replace('\\', "/")));
    let is_near_top = |root: &&str| root.is_empty() || root.find('/') == Some(root.len() - 1);
    names.find_map(|name| {
        SIGNS_OF_DATA.iter().find_map(|sign| name.strip_suffix(sign).filter(is_near_top)).map(String::from)
    })
}

fn is_export(path: &Path) -> bool {
    let zip = File::open(path).ok().and_then(|file| ZipArchive::new(BufReader::new(file)).ok());
    zip.is_some_and(|zip| root_of_data_in(&zip).is_some())
}

fn text_of(path: &Path) -> Option<Vec<u8>> {
    (path.is_file() && may_be_text(&start_of(path))).then(|| read_limited(path, TEXT_LIMIT).ok())?
}

fn may_be_text(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) || !bytes.iter().take(START).any(|&byte| byte == 0)
}

pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

pub fn is_picture(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(START)];
    picture::is_picture(start) || picture::is_svg(start)
}

fn is_playable(bytes: &[u8]) -> bool {
    Draft::parse(bytes, "").is_ok_and(|draft| draft.check_each().1.iter().any(Result::is_ok))
}

/// Whether a file is meant as levels, even if it has errors, and is no read-me or licence.
pub fn is_pack(name: &Path, bytes: &[u8]) -> bool {
    if is_manifest(name) || is_mod_file(name, bytes) || !may_be_text(bytes) {
        return false;
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut words = text.split_whitespace();
    let opens_with_an_orb = words.next().is_some_and(|word| word.eq_ignore_ascii_case("orb"))
        && words.next().is_some_and(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    opens_with_an_orb
        || has_extension(name, "ron") && ["levels", "expedition"].iter().any(|word| text.contains(word))
        || has_extension(name, "ron") && Draft::parse_any(bytes, "").is_ok_and(|draft| draft.is_native)
        || bytes.len() as u64 <= TEXT_LIMIT && is_playable(bytes)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).into_iter().take(MOST_FILES_LOOKED_AT).filter(|path| path.is_file())
}

/// In name order.
pub fn packs_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_in(folder).filter(|path| text_of(path).is_some_and(|text| is_pack(path, &text)))
}

/// The last name in a pack's `skin`, which is what that skin is called once it is installed.
pub fn skin_name(wanted: &str) -> Option<&str> {
    wanted.rsplit(['/', '\\']).find(|part| !matches!(*part, "" | "." | ".." | MANIFEST))
}
