//! Reads a mod's campaign, and the files of any campaign.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use super::Mod;
use crate::assets::ASSETS;
use crate::formats::files::FileError;
use crate::formats::level_file::LevelFile;
use crate::formats::mod_file::MOD_FILE;
use crate::formats::pack_path;
use crate::formats::skin::SkinSource;
use crate::sim::campaign::{Home, Journey, MOST_WORLDS, PackFile, World};
use crate::sim::level::Pack;
use crate::text::{excerpt, say, verbatim};

impl Mod {
    pub fn journey(&self) -> Result<Option<Arc<Journey>>, FileError> {
        let Some(mut itinerary) = self.file.campaign.clone() else { return Ok(None) };
        let (all, fault) = (self.packs(), |cause| self.source().fault(MOD_FILE, cause));
        if itinerary.worlds.is_empty() {
            let has_levels = |path: &&std::path::PathBuf| {
                Pack::load_any_draft(path).map_or(true, |draft| {
                    !draft.about.expedition.as_ref().is_some_and(|it| it.parts) && draft.with_a_level().is_ok()
                })
            };
            let world = |path: &Path| {
                Some(World { pack: path.strip_prefix(&self.folder).ok()?.to_str()?.into(), ..World::default() })
            };
            itinerary.worlds = all.iter().filter(has_levels).filter_map(|path| world(path)).collect();
        }
        if !(1..=MOST_WORLDS).contains(&itinerary.worlds.len()) {
            return Err(fault(say!("campaign-world-count", most = MOST_WORLDS)));
        }
        let (mut packs, mut files) = (Vec::new(), Vec::<PackFile>::new());
        for World { pack: name, .. } in &itinerary.worlds {
            self.decode(name, |_| Ok(()))?;
            let found: std::path::PathBuf = self.source().path_of(name).components().collect();
            let (file, path) = (LevelFile::load(&found)?, pack_path::to_text(&found));
            if !all.contains(&found) || files.iter().any(|other| other.path == path) {
                return Err(fault(say!(
                    "campaign-world-fault",
                    pack = excerpt(name, 60),
                    cause = say!("campaign-pack-misplaced")
                )));
            }
            files.push(PackFile { path, ids: file.ids().to_vec() });
            packs.push(Pack {
                levels: file.levels.into_iter().collect::<Result<_, _>>()?,
                name: file.name,
                ..Pack::default()
            });
        }
        let home = Home::Mod(pack_path::to_text(&self.folder), files);
        Journey::new(self.file.id.clone(), verbatim(&self.file.name), home, itinerary, packs).map(Some).map_err(fault)
    }
}

/// A sky, a picture or a piece of music.
pub fn file_of(journey: &Journey, file: &str) -> Option<Cow<'static, [u8]>> {
    match &journey.home {
        Home::BuiltIn(_, folder) => Some(ASSETS.get_file(format!("{folder}/{file}"))?.contents().into()),
        Home::Mod(folder, _) => SkinSource::Folder(pack_path::from_text(folder)).read(file).ok().map(Cow::Owned),
    }
}
