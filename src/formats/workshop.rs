//! What the window changes in a mod or a skin for its maker. Whatever they have typed in a file stays.

use std::path::{Path, PathBuf};

use super::files::{FileError, MIB, read_limited};
use super::mod_file::{LONGEST_ID, MOD_FILE, ModFile};
use super::mods::Mod;
use super::skin::pointing::{Layout, with_layout};
use super::skin::{MANIFEST, SkinSource, picture, template};
use super::store::{DataFolder, Staging, write_atomic};
use crate::text::{Phrase, say, slug, to_ron, with_field};

/// In letters.
const LONGEST_FILE_NAME: usize = 48;

#[derive(Clone, Debug)]
pub enum Alteration {
    /// The fields that lead to it, its name, and its value in RON.
    Set(&'static [&'static str], &'static str, String),
    /// A picture to copy in.
    Cover(PathBuf),
    /// Moves a skin or a pack in from the data folder.
    Take(PathBuf),
    /// With the built-in art to paint over, or else made from this built-in skin.
    NewSkin(Option<&'static str>),
}

/// A path in `folder` that nothing has.
fn free_path(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let names = [format!("{stem}{ending}")].into_iter().chain((2..).map(|number| format!("{stem}-{number}{ending}")));
    names.map(|name| folder.join(name)).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// Adds a folder of these files to the data folder, whole or not at all.
fn add_folder(data: &DataFolder, path: &Path, files: &[(String, Vec<u8>)]) -> Result<(), Phrase> {
    let (staging, inside) = (Staging::new(data), path.strip_prefix(data.path()).unwrap_or(path));
    files.iter().try_for_each(|(name, bytes)| staging.write(&inside.join(name), bytes))?;
    Ok(staging.commit(&[inside.into()])?)
}

/// Returns its folder. Its id ends in a number of its own, so that it replaces no stranger's mod of the same name.
pub fn new_mod(data: &DataFolder, name: &str, author: &str) -> Result<PathBuf, Phrase> {
    let start: String = name.chars().filter(char::is_ascii).take(LONGEST_ID / 2).collect();
    let id = slug(&format!("{start} {:04x}", uuid::Uuid::new_v4().as_fields().1));
    let texts = [("id", &*id), ("release", "1"), ("name", name), ("author", author)];
    let lines: String =
        texts.iter().map(|(field, text)| format!("    {field}: {},\n", to_ron(text, 0).trim_end())).collect();
    let (text, folder) = (format!("(\n    version: 1,\n{lines})\n"), data.mods().join(&id));
    ModFile::parse(text.as_bytes())?;
    add_folder(data, &folder, &[(MOD_FILE.into(), text.into())]).map(|()| folder)
}

/// Where a mod's new pack of this name is to be saved.
pub fn new_pack_path(folder: &Path, name: &str) -> PathBuf {
    let name: String =
        name.chars().filter(|&it| !it.is_control() && !r#"/\:*?"<>|."#.contains(it)).take(LONGEST_FILE_NAME).collect();
    free_path(&folder.join("levels"), Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("levels"), ".ron")
}

fn set(whole: &Mod, within: &[&str], field: &str, value: &str) -> Result<(), Phrase> {
    let path = whole.source().path_of(MOD_FILE);
    let changed =
        with_field(&read_limited(&path, MIB)?, within, field, value).ok_or_else(|| say!("mod-cannot-change"))?;
    ModFile::parse(&changed)?;
    Ok(write_atomic(&path, &changed)?)
}

/// Returns where a skin or a pack that has come into the mod is.
pub fn alter(data: &DataFolder, folder: &Path, alteration: Alteration) -> Result<Option<PathBuf>, Phrase> {
    let whole = Mod::open(folder)?;
    match alteration {
        Alteration::Set(within, field, value) => set(&whole, within, field, &value).map(|()| None),
        Alteration::Cover(path) => {
            let given = Mod { folder: path.parent().unwrap_or(&path).into(), ..whole.clone() };
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let bytes = given.decode(&name, |bytes| picture::decode(bytes).map(|_| bytes.to_vec()))?;
            let copy =
                free_path(folder, "cover", &format!(".{}", path.extension().unwrap_or("png".as_ref()).display()));
            write_atomic(&copy, &bytes)?;
            set(&whole, &[], "cover", &to_ron(&copy.file_name().unwrap_or_default().to_string_lossy(), 0))
                .map(|()| None)
        }
        Alteration::Take(path) => {
            let shelf = if path.starts_with(data.skins()) { "skins" } else { "levels" };
            Ok(Some(data.relocate(&path, &folder.join(shelf)).map_err(|error| FileError::new(&path, error))?))
        }
        Alteration::NewSkin(base) => {
            let variant =
                |base| vec![(MANIFEST.into(), format!("(\n    version: 3,\n    base: \"{base}\",\n)\n").into_bytes())];
            let (files, path) = (
                base.map(variant).map_or_else(|| template(&whole.file.name), Ok)?,
                free_path(&folder.join("skins"), "skin", ""),
            );
            add_folder(data, &path, &files).map(|()| Some(path))
        }
    }
}

/// Returns the skin that has the layout. For a bare picture that is a new one in `skins/`, which takes its place there.
pub fn state_layout(data: &DataFolder, skin: &SkinSource, layout: &Layout) -> Result<SkinSource, Phrase> {
    let files = with_layout(skin, layout)?;
    let SkinSource::Sheet(picture) = skin else {
        for (name, bytes) in &files {
            write_atomic(&skin.path_of(name), bytes).map_err(|error| skin.fault(name, error))?;
        }
        return Ok(skin.clone());
    };
    let shelf = picture.parent().filter(|shelf| shelf.starts_with(data.path()) && shelf.ends_with("skins"));
    let folder = free_path(shelf.unwrap_or(&data.skins()), &skin.name(), "");
    add_folder(data, &folder, &files)?;
    if shelf.is_some() {
        data.relocate(picture, &data.removed())?;
    }
    Ok(SkinSource::Folder(folder))
}
