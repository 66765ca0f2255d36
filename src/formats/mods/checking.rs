//! Everything that is wrong with a mod, or with any folder of skins, packs and translations.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::contents::walk;
use super::{Mod, layers, locales_in, packs_under, skin_of_pack, skins_under};
use crate::formats::files::{FileError, without_folder};
use crate::formats::locales::{Translation, fluent_files, translators_folders};
use crate::formats::mod_file::{MOD_FILE, is_mod};
use crate::formats::skin::{Heading, Music, Skin, SkinFaults, SkinSource, is_licence_or_readme, picture, used_files};
use crate::sim::level::Pack;
use crate::text::{Catalogue, OF_A_MOD, Phrase, excerpt, say};

const MOST_UNUSED: usize = 50;

#[derive(Default)]
pub struct Findings {
    /// Something cannot be shown or played.
    pub faults: Vec<Phrase>,
    /// Something is missing, and the game does without.
    pub flaws: Vec<Phrase>,
    pub warnings: Vec<Phrase>,
    /// The names of its skins.
    pub skins: Vec<String>,
    /// Each with its number of orbs and its warnings.
    pub levels: Vec<(String, usize, Vec<Phrase>)>,
    used: BTreeSet<PathBuf>,
}

impl Findings {
    /// `data` is the data folder, where the skins that others are made from may be.
    pub fn of_folder(root: &Path, data: Option<&Path>) -> Self {
        let (mut found, skins, packs) = (Self::default(), skins_under(root), packs_under(root));
        skins.iter().for_each(|skin| found.check_skin(skin, data));
        packs.iter().for_each(|pack| found.check_pack(pack, data));
        found.check_words(&locales_in(root));
        match is_mod(root).then(|| Mod::open(root)) {
            Some(Ok(whole)) => found.check_own_files(&whole),
            Some(Err(fault)) => found.faults.insert(0, fault.into()),
            None => {}
        }
        let files = walk(root, usize::MAX).filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
        let is_unused = |path: &PathBuf| !found.used.contains(path) && !is_licence_or_readme(path);
        // A file that is broken may well be the one that names them.
        let unused: Vec<_> =
            files.filter(is_unused).take(if found.faults.is_empty() { MOST_UNUSED } else { 0 }).collect();
        found.warnings.extend(unused.iter().map(|path| FileError::new(path, say!("mod-file-unused")).into()));
        found
    }

    pub fn check_skin(&mut self, source: &SkinSource, data: Option<&Path>) {
        self.skins.push(Heading::read(source).name);
        let made_from =
            layers(source, &BTreeMap::new(), data).map_err(|fault| self.flaws.push(fault.into())).unwrap_or_default();
        let nested = made_from
            .iter()
            .map(|layer| &layer.source)
            .filter(|it| *it != source && it.path().starts_with(source.path()));
        for source in [source].into_iter().chain(nested) {
            let used = used_files(source);
            if used.is_subset(&self.used) {
                continue;
            }
            self.used.extend(used);
            match Skin::load(source) {
                Err(SkinFaults(faults)) => self.faults.extend(faults.into_iter().map(Phrase::from)),
                Ok(skin) => {
                    let warnings = skin.orbs.into_iter().flat_map(|sheet| sheet.reading.warnings);
                    self.warnings.extend(warnings.map(|warning| FileError::new(source.path(), warning).into()));
                }
            }
        }
    }

    pub fn check_pack(&mut self, path: &Path, data: Option<&Path>) {
        self.used.insert(path.into());
        let of_file = |cause: Phrase| Phrase::from(FileError::new(path, cause));
        let mut draft = match Pack::load_any_draft(path) {
            Ok(draft) => draft,
            Err(fault) => return self.faults.push(fault.into()),
        };
        if let Some(name) = draft.about.skin.as_ref().filter(|name| skin_of_pack(path, name, data).is_none()) {
            self.flaws.push(of_file(say!("skin-base-missing", name = excerpt(name, 40))));
        }
        self.warnings.extend(draft.charm_warnings.drain(..).map(|warning| of_file(warning.into())));
        let each: Vec<_> = draft.findings().collect();
        let errors = if each.iter().any(Result::is_ok) { &mut self.flaws } else { &mut self.faults };
        for level in each {
            match level {
                Ok((level, warnings)) => {
                    self.warnings.extend(warnings.iter().cloned().map(of_file));
                    self.levels.push((level.name.clone(), level.orbs.len(), warnings));
                }
                Err(error) => errors.push(of_file(error.into())),
            }
        }
    }

    fn check_words(&mut self, locales: &Path) {
        for (tag, folder) in translators_folders(locales) {
            self.used.extend(fluent_files(&folder));
            self.flaws.extend(Translation::read(tag, std::iter::empty(), &[folder]).mistakes);
        }
    }

    fn check_own_files(&mut self, whole: &Mod) {
        let named = whole.pictures().chain(whole.music()).map(String::as_str).chain([MOD_FILE]);
        self.used.extend(named.map(|file| whole.source().path_of(file)));
        let pictures = whole.pictures().filter_map(|file| whole.decode(file, picture::decode).err());
        let music = whole.music().filter_map(|file| whole.decode(file, Music::open).err());
        for fault in pictures.chain(music).chain(whole.journey().err()).map(Phrase::from) {
            self.flaws.retain(|flaw| *flaw != fault);
            self.faults.extend((!self.faults.contains(&fault)).then_some(fault));
        }
        let english = Catalogue::english().tag.clone();
        let folders: Vec<_> =
            translators_folders(&locales_in(&whole.folder)).filter(|it| it.0 == english).map(|it| it.1).collect();
        let Translation { catalogue, .. } = Translation::read(english, std::iter::empty(), &folders);
        let (known, texts) =
            (catalogue.variables(), whole.file.campaign.iter().flat_map(|it| it.texts()).chain(&whole.file.about));
        let missing = texts.filter(|text| text.starts_with(OF_A_MOD) && !known.contains_key(text.as_str()));
        self.flaws.extend(
            missing.map(|id| whole.source().fault(MOD_FILE, say!("mod-message-missing", id = excerpt(id, 60))).into()),
        );
    }

    /// With the paths as they are inside this folder.
    pub fn inside(self, folder: &Path) -> Self {
        let [faults, flaws, warnings] = [self.faults, self.flaws, self.warnings]
            .map(|all| all.into_iter().map(|it| without_folder(it, folder)).collect());
        Self { faults, flaws, warnings, ..self }
    }
}
