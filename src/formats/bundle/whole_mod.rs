//! Installs a mod in the place of its earlier release, and checks any bundle without installing it.

use std::path::{Path, PathBuf};

use super::install::{Installed, read_any, read_folder};
use super::parts::Parts;
use super::{Files, entry_fault, numbered};
use crate::formats::files::{FileError, cause_of};
use crate::formats::mod_file::{ModFile, is_mod_file};
use crate::formats::mods::{self, Findings, Mod, Sort};
use crate::formats::store::{DataFolder, Staging};
use crate::text::{Phrase, say, verbatim};

/// A notice has room for no more. `orbfall check` lists them all.
const MOST_FAULTS_TOLD: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct InstalledMod {
    pub folder: PathBuf,
    /// With its release.
    pub name: String,
    /// Where what it has replaced is kept.
    pub replaced: Option<PathBuf>,
}

type Borrowed<'a> = Vec<(&'a str, &'a Vec<u8>)>;

/// By their paths in the mod, if the bundle holds one.
pub(super) fn files_of_mod(files: &Files) -> Result<Option<Borrowed<'_>>, Phrase> {
    let mut manifests = files.iter().filter(|(path, bytes)| is_mod_file(path.as_ref(), bytes));
    let folder_of = |(path, _): (&String, _)| path[..path.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
    let Some(root) = manifests.next().map(folder_of) else { return Ok(None) };
    if let Some((second, _)) = manifests.find(|&it| folder_of(it) != root) {
        return Err(entry_fault(second, say!("mod-second")));
    }
    Ok(Some(files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&root)?, bytes))).collect()))
}

pub(super) fn install(files: &Borrowed, folder: &DataFolder) -> Result<Installed, Phrase> {
    let failed =
        |error| say!("bundle-cannot-install", folder = verbatim(folder.path().display()), cause = cause_of(&error));
    let (staging, trial) = (Staging::new(folder), Path::new("mod"));
    files.iter().try_for_each(|(path, bytes)| staging.write(&trial.join(path), bytes)).map_err(failed)?;
    let unpacked = staging.path().join(trial);
    let Findings { faults, flaws, warnings, .. } =
        Findings::of_folder(&unpacked, Some(folder.path())).inside(&unpacked);
    if !faults.is_empty() {
        return Err(Phrase::joined("; ", faults.into_iter().take(MOST_FAULTS_TOLD)));
    }
    let file = ModFile::read(&unpacked)?;
    let (home, mut earlier) = (folder.mods().join(&file.id), releases_of(&file.id, folder));
    let is_new = earlier != [home.clone()] || read_folder(&home) != read_folder(&unpacked);
    earlier.extend((!earlier.contains(&home) && home.symlink_metadata().is_ok()).then(|| home.clone()));
    let replaced = if is_new { staging.replace(trial, &home, &earlier).map_err(failed)?.pop() } else { None };
    folder.switch(&home, true)?;
    let name = [Some(&*file.name), file.release.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let whole = Mod { folder: home.clone(), file };
    Ok(Installed {
        skins: whole.skins().iter().map(|skin| skin.path().into()).collect(),
        packs: whole.packs(),
        whole: Some(InstalledMod { folder: home, name, replaced }),
        is_new,
        warnings: [flaws, warnings].concat(),
        ..Installed::default()
    })
}

/// One that was copied in by hand may be in a folder of any name.
pub fn releases_of(id: &str, folder: &DataFolder) -> Vec<PathBuf> {
    let is_it =
        |path: &PathBuf| ModFile::read(path).map_or(path.file_name() == Some(id.as_ref()), |file| file.id == id);
    mods::items(folder.path())
        .into_iter()
        .filter(|item| item.sort == Sort::Mod)
        .map(|item| item.path)
        .filter(is_it)
        .collect()
}

/// Of a zip, or a mod's folder, as it would be once installed. It comes with its `mod.ron`, if it has one that reads.
pub fn check(path: &Path, data: Option<&Path>) -> Result<(Findings, Option<ModFile>), FileError> {
    let unpack = || -> Result<_, Phrase> {
        let (files, trial, mut unused) = (read_any(path)?, tempfile::tempdir()?, Vec::new());
        let write = |name: &str, bytes: &[u8]| {
            let path = trial.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| std::fs::write(path, bytes))
        };
        if let Some(files) = files_of_mod(&files)? {
            files.iter().try_for_each(|(name, bytes)| write(name, bytes))?;
        } else {
            let parts = Parts::sort(files, &path.file_stem().unwrap_or_default().to_string_lossy())?;
            let shelves = [("skins", &parts.skins), ("levels", &parts.packs)];
            let shelved =
                shelves.into_iter().flat_map(|(shelf, parts)| parts.iter().map(move |part| (shelf.to_owned(), part)));
            let mut taken = std::collections::HashSet::new();
            for (nth, (shelf, part)) in
                shelved.chain(parts.translations.iter().map(|(tag, part)| (format!("locales/{tag}"), part))).enumerate()
            {
                let name = if taken.insert((shelf.clone(), &part.name)) {
                    part.name.clone()
                } else {
                    numbered(&part.name, nth + 1)
                };
                part.content
                    .files(&name)
                    .iter()
                    .try_for_each(|(name, bytes)| write(&format!("{shelf}/{name}"), bytes))?;
            }
            unused = parts.unused;
        }
        let mut findings = Findings::of_folder(trial.path(), data).inside(trial.path());
        findings.warnings.extend(unused.iter().map(|name| entry_fault(name, say!("mod-file-unused"))));
        Ok((findings, ModFile::read(trial.path()).ok()))
    };
    unpack().map_err(|cause| FileError::new(path, cause))
}
