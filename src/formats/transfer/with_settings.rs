//! A whole export or import: the data folder, the settings, and the packs and the skin that they name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Imported;
use super::archive::write_archive;
use super::import::import_files;
use crate::formats::bundle::Gathering;
use crate::formats::files::{FileError, TEXT_LIMIT, entries, read_limited};
use crate::formats::pack_path;
use crate::formats::settings::Settings;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::text::{Phrase, say};

fn name_of(path: &Path) -> String {
    pack_path::to_text(path.file_name().unwrap_or_default().as_ref())
}

/// Nothing, or else a number, to put before these names so that they are not yet `taken`. They are then.
fn free_prefix(names: &[&str], taken: &mut BTreeSet<String>) -> String {
    let mut prefixes = [String::new()].into_iter().chain((2..).map(|number| format!("{number}-")));
    let prefix = prefixes
        .find(|prefix| names.iter().all(|name| !taken.contains(&format!("{prefix}{name}"))))
        .unwrap_or_default();
    taken.extend(names.iter().map(|name| format!("{prefix}{name}")));
    prefix
}

/// Packs that were opened from elsewhere go in too, and so does the skin in use, as if they were in the data folder.
pub fn export(folder: &DataFolder, output: &Path) -> Result<(), FileError> {
    let mut settings = Settings::read(folder).map_err(|cause| FileError::new(&folder.settings(), cause))?;
    let mut profile = folder.read_whole_profile().map_err(|cause| FileError::new(folder.path(), cause))?;
    let packs = folder.list_packs(&std::mem::take(&mut settings.opened_packs));
    profile.adopt_pack_levels(|| packs.clone());

    let names_in = |inner: PathBuf| entries(&inner).iter().map(|path| name_of(path)).collect::<BTreeSet<_>>();
    let (mut files, mut taken) = (BTreeMap::new(), names_in(folder.levels()));
    for pack in packs.iter().filter(|pack| pack.parent() != Some(&folder.levels()) && !pack.starts_with(folder.mods()))
    {
        let (name, bytes) =
            (name_of(pack), read_limited(pack, TEXT_LIMIT).map_err(|error| FileError::new(pack, error))?);
        files.insert(format!("levels/{}{name}", free_prefix(&[&name], &mut taken)), bytes);
    }
    let skin = SkinSource::find(settings.skin.as_ref());
    let is_outside = !matches!(skin, SkinSource::BuiltIn(_))
        && skin.path().parent() != Some(&folder.skins())
        && !skin.path().starts_with(folder.mods());
    if is_outside
        && let Ok(skin_files) =
            (Gathering { data: Some(folder.path().into()), ..Gathering::default() }).skin_files(&skin)
    {
        let names: Vec<&str> = skin_files.keys().filter_map(|path| path.split('/').next()).collect();
        let (prefix, outside) = (free_prefix(&names, &mut names_in(folder.skins())), settings.skin.clone());
        let inside = pack_path::to_text(&folder.skins().join(format!("{prefix}{}", name_of(skin.path()))));
        settings = settings.with_paths(|path| if path == outside { inside.clone() } else { path.into() });
        files.extend(skin_files.into_iter().map(|(path, bytes)| (format!("skins/{prefix}{path}"), bytes)));
    }
    files.insert(name_of(&folder.settings()), settings.encode(folder).into());
    write_archive(folder, &profile, files, output)
}

/// Returns what came, and the other side's settings, with their paths as they are here.
pub fn import(source: &Path, folder: &DataFolder, own: &Settings) -> Result<(Imported, Settings), FileError> {
    let (imported, theirs) = import_files(source, folder, &own.opened_packs, |source| {
        let settings = Settings::read(source).map_err(|cause| FileError::new("settings.ron".as_ref(), cause))?;
        Ok((settings.opened_packs.clone(), settings))
    })?;
    let place_of = |path: &str| {
        let path = pack_path::from_text(path);
        let (entry, place) = path.ancestors().find_map(|entry| imported.places.get_key_value(entry))?;
        Some(pack_path::to_text(&place.iter().chain(path.strip_prefix(entry).ok()?).collect::<PathBuf>()))
    };
    let mut theirs = theirs.with_paths(|path| place_of(path).unwrap_or_else(|| path.into()));
    let source = SkinSource::find(theirs.skin.as_ref());
    if !matches!(source, SkinSource::BuiltIn(_)) && !source.path().exists() {
        theirs.skin = Settings::default().skin;
    }
    Ok((imported, theirs))
}

pub fn summary(imported: &Imported, has_new_settings: bool) -> Phrase {
    let parts = [
        imported.has_new_progress.then(|| say!("import-progress")),
        has_new_settings.then(|| say!("import-settings")),
        (imported.files > 0).then(|| say!("import-files", count = imported.files)),
    ];
    match Phrase::joined(" ", parts.into_iter().flatten()) {
        all if all.is_empty() => say!("import-nothing-new"),
        all => all,
    }
}
