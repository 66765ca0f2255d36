//! The mods, skins, packs and translations in the data folder `data`, and which of them are on.

use std::path::{Path, PathBuf};

use super::{Mod, locales_in};
use crate::formats::files::entries;
use crate::formats::locales::{Locales, translators_folders};
use crate::formats::recognition::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Mod,
    Skin,
    Pack,
    Translation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub sort: Sort,
    pub path: PathBuf,
}

impl Sort {
    fn paths(self, data: &Path) -> Vec<PathBuf> {
        let shelf = |name: &str| entries(&data.join(name)).into_iter();
        match self {
            Self::Mod => shelf("mods").filter(|path| path.is_dir()).collect(),
            Self::Skin => shelf("skins").filter(|path| path.is_dir() || Kind::of(path).is_skin()).collect(),
            Self::Pack => shelf("levels").filter(|path| path.is_file()).collect(),
            Self::Translation => translators_folders(&data.join("locales")).map(|(_, path)| path).collect(),
        }
    }

    fn enabled(self, data: &Path) -> impl Iterator<Item = PathBuf> {
        self.paths(data).into_iter().filter(|path| is_on(data, path))
    }
}

/// Whether they are on or off.
pub fn items(data: &Path) -> Vec<Item> {
    let of_sort = |sort: Sort| sort.paths(data).into_iter().map(move |path| Item { sort, path });
    [Sort::Mod, Sort::Skin, Sort::Pack, Sort::Translation].into_iter().flat_map(of_sort).collect()
}

/// The empty file that switches off the item that a path is in: `off/mods/ID`, say.
pub fn off_mark(data: &Path, path: &Path) -> Option<PathBuf> {
    let mut inside = path.strip_prefix(data).ok()?.iter();
    Some(data.join("off").join(inside.next()?).join(inside.next()?))
}

pub fn is_on(data: &Path, path: &Path) -> bool {
    !off_mark(data, path).is_some_and(|mark| mark.is_file())
}

pub fn enabled(data: &Path) -> impl Iterator<Item = Mod> {
    Sort::Mod.enabled(data).filter_map(|folder| Mod::open(&folder).ok())
}

/// Those that are on, in mods or not.
pub fn skins(data: &Path) -> Vec<PathBuf> {
    Sort::Skin.enabled(data).chain(enabled(data).flat_map(|it| it.skins()).map(|skin| skin.path().into())).collect()
}

/// The same.
pub fn packs(data: &Path) -> Vec<PathBuf> {
    Sort::Pack.enabled(data).chain(enabled(data).flat_map(|it| it.packs())).collect()
}

/// While these skins are shown. The player's own have the last word.
pub fn locales(data: &Path, shown: &[PathBuf]) -> Locales {
    let worded: Vec<Mod> = enabled(data).filter(|it| locales_in(&it.folder).is_dir()).collect();
    let applies = |it: &&Mod| shown.iter().any(|skin| skin.starts_with(&it.folder)) || it.skins().is_empty();
    Locales {
        beneath: worded.iter().map(|it| locales_in(&it.folder)).collect(),
        above: worded.iter().filter(applies).map(|it| locales_in(&it.folder)).chain([data.join("locales")]).collect(),
    }
}
