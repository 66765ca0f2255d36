//! Finds the parts in a mod's folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::formats::files::{entries, find_inside};
use crate::formats::mod_file::DEEPEST;
use crate::formats::recognition::{Kind, packs_in};
use crate::formats::skin::{NOTEPADS_MANIFEST, SkinSource, has_manifest};

/// As many as a bundle can have.
const MOST_ENTRIES: usize = 2_000;

/// The folder and what is in it, in the order of their paths, without what is hidden.
pub(super) fn walk(root: &Path, depth: usize) -> impl Iterator<Item = DirEntry> + use<> {
    let is_visible = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    WalkDir::new(root).max_depth(depth).sort_by_file_name().into_iter().filter_entry(is_visible).flatten()
}

fn folders(root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_folder = |entry: &DirEntry| entry.depth() == 0 || entry.file_type().is_dir();
    walk(root, DEEPEST).filter(is_folder).take(MOST_ENTRIES).map(DirEntry::into_path)
}

pub fn packs_under(root: &Path) -> Vec<PathBuf> {
    let mut packs: Vec<_> = folders(root).flat_map(|folder| packs_in(&folder)).collect();
    packs.sort();
    packs
}

pub fn locales_in(root: &Path) -> PathBuf {
    find_inside(root, "locales".as_ref())
}

/// A skin in another's folder is that one's own.
pub fn skins_under(root: &Path) -> Vec<SkinSource> {
    let (skin, skins) = (find_inside(root, "skin".as_ref()), find_inside(root, "skins".as_ref()));
    let is_stated =
        |folder: &PathBuf| has_manifest(folder) || find_inside(folder, NOTEPADS_MANIFEST.as_ref()).is_file();
    let is_orb_sheet = |path: &PathBuf| {
        path.file_stem().is_some_and(|stem| ["orbs", "skin"].iter().any(|it| stem.eq_ignore_ascii_case(it)))
    };
    let at_the_top = entries(root).into_iter().filter(|path| is_orb_sheet(path) && !has_manifest(root));
    let bare = at_the_top.chain([skin]).chain(entries(&skins)).filter(|path| path.exists() && Kind::of(path).is_skin());
    let mut found: Vec<PathBuf> = folders(root).filter(is_stated).chain(bare).collect();
    found.sort();
    found.dedup_by(|inner, outer| inner == outer || inner.starts_with(&*outer) && outer != root);
    let source = |path: PathBuf| if path.is_dir() { SkinSource::Folder(path) } else { SkinSource::Sheet(path) };
    found.into_iter().map(source).collect()
}
