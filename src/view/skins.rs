//! Keeps the art in step with the chosen skin, and with its files as they are saved.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::art::{Art, BuiltInSkin, dress_interface};
use super::skin_assets::{SkinLoad, SkinServer};
use super::{paintings, photograph};
use crate::formats::mods::{self, Layer, Mod};
use crate::formats::settings::Settings;
use crate::formats::skin::{BUILT_IN, Depth, Reading, SkinFaults, SkinPart, SkinSource};
use crate::formats::store::DataFolder;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::language::SkinsOnShow;
use crate::runtime::loop_handle::{Answer, LoopHandle};
use crate::runtime::messages::{Confirmation, ModsChanged, Notice, PointOut, SkinChosen, SkinLent, SkinsImported};
use crate::runtime::sleep::Awake;
use crate::text::{Phrase, excerpt, say};

pub fn plugin(app: &mut App) {
    let systems = (
        list_skins,
        start_loading,
        show_loaded_skin.run_if(resource_exists::<BuiltInSkin>),
        (dress_interface, paintings::follow_skin).run_if(resource_exists_and_changed::<Art>),
    );
    app.init_resource::<SkinInUse>()
        .add_message::<SkinsFolderChanged>()
        .add_message::<SkinFilesChanged>()
        .add_systems(Startup, watch_skins_folder)
        .add_systems(Update, systems.chain().in_set(Frame::Follow));
}

#[derive(Message, Clone)]
struct SkinsFolderChanged;

#[derive(Message, Clone)]
pub struct SkinFilesChanged;

#[derive(Resource, Default)]
pub struct SkinInUse {
    /// What is being watched and loaded. It becomes the setting once it has loaded, unless it is lent.
    wanted: SkinSource,
    /// The player's own, while a pack's is shown in its place.
    set_aside: Option<SkinSource>,
    /// As the settings would name what is on the screen.
    pub shown: String,
    /// The same for the skin that its orbs are read from.
    pub orbs_from: String,
    /// The parts that `wanted` takes from other skins.
    mix: BTreeMap<SkinPart, SkinSource>,
    coming: Option<Result<Coming, SkinFaults>>,
    /// The first load has ended, one way or the other.
    pub settled: bool,
    /// Counts the skins that have been shown.
    pub loads: u32,
    notice: Option<Phrase>,
    watches: Vec<SyncCell<FileWatch>>,
    folder_watch: Option<SyncCell<FileWatch>>,
    /// Those in the data folder that are on.
    pub installed: BTreeSet<PathBuf>,
}

/// A skin that is being put together from its layers.
#[derive(Default)]
struct Coming {
    /// From the bottom up. The built-in skin is beneath them all, and is not among them.
    loads: VecDeque<(Layer, SkinLoad)>,
    art: Option<Art>,
    /// The last layer that had orbs, and how those were read.
    orbs: Option<(String, Reading)>,
    /// The layers that give the interface.
    dressing: Vec<PathBuf>,
}

fn installed_skins(folder: &DataFolder) -> BTreeSet<PathBuf> {
    mods::skins(folder.path()).into_iter().collect()
}

fn watch_skins_folder(folder: Res<DataFolder>, handle: Res<LoopHandle>, mut in_use: ResMut<SkinInUse>) {
    // In a read-only data folder there is nothing to watch, and no harm in that.
    let made = std::fs::create_dir_all(folder.skins()).ok();
    let watch = made.and_then(|()| FileWatch::start(&folder.skins(), &handle, SkinsFolderChanged).ok());
    (in_use.folder_watch, in_use.installed) = (watch.map(SyncCell::new), installed_skins(&folder));
}

/// A skin that is put in `skins/` while the game runs is shown at once, unless the game has put it there.
fn list_skins(
    (mut imports, mut installs): (MessageReader<SkinsImported>, MessageReader<ModsChanged>),
    mut changes: MessageReader<SkinsFolderChanged>,
    (folder, settings, handle): (Res<DataFolder>, Res<Settings>, Res<LoopHandle>),
    mut in_use: ResMut<SkinInUse>,
    mut chosen: MessageWriter<SkinChosen>,
    (mut listed, mut is_own_doing): (Local<Answer<BTreeSet<PathBuf>>>, Local<bool>),
) {
    let has_installed = imports.read().count() + installs.read().count() > 0;
    if changes.read().count() > 0 || has_installed {
        let folder = folder.clone();
        (*listed, *is_own_doing) = (handle.ask(move || installed_skins(&folder)), *is_own_doing || has_installed);
    }
    let Some(installed) = listed.take() else { return };
    let before = std::mem::replace(&mut in_use.installed, installed);
    if !std::mem::take(&mut *is_own_doing) && !settings.needs_contrast(settings.skin.as_ref()) {
        let new = in_use.installed.difference(&before).find(|path| path.starts_with(folder.skins()));
        chosen.write_batch(new.map(|new| SkinChosen(SkinSource::find(new))));
    }
}

/// What takes the place of an installed skin that has been switched off, removed, or moved by its mod's next release.
fn successor(skin: &SkinSource, folder: &DataFolder) -> Option<SkinSource> {
    let is_installed = [folder.skins(), folder.mods()].iter().any(|shelf| skin.path().starts_with(shelf));
    let is_on = mods::is_on(folder.path(), skin.path());
    let of_its_mod = || Mod::around(skin.path()).filter(|_| is_on)?.skins().into_iter().next();
    (is_installed && !(is_on && skin.path().exists())).then(|| of_its_mod().unwrap_or_default())
}

fn start_loading(
    mut chosen: MessageReader<SkinChosen>,
    mut lent: MessageReader<SkinLent>,
    (mut changes, mut installs): (MessageReader<SkinFilesChanged>, MessageReader<ModsChanged>),
    skins: SkinServer,
    (folder, settings, handle): (Res<DataFolder>, Res<Settings>, Res<LoopHandle>),
    mut in_use: ResMut<SkinInUse>,
) {
    let has_installed = installs.read().count() > 0;
    let is_stale =
        changes.read().count() > 0 || has_installed && (in_use.wanted != default() || !in_use.mix.is_empty());
    let (chosen, lent) = (chosen.read().last().map(|chosen| chosen.0.clone()), lent.read().last());
    if !is_stale && !settings.is_changed() && chosen.is_none() && lent.is_none() {
        return;
    }
    let own = chosen.clone().or(in_use.set_aside.clone()).unwrap_or(in_use.wanted.clone());
    let own = has_installed.then(|| successor(&own, &folder)).flatten().unwrap_or(own);
    let borrowed = match lent {
        _ if settings.needs_contrast(own.path()) => None,
        Some(SkinLent(packs)) => packs.clone().filter(|packs| *packs != own),
        None => Some(in_use.wanted.clone()).filter(|it| {
            in_use.set_aside.is_some() && chosen.is_none() && !(has_installed && successor(it, &folder).is_some())
        }),
    };
    let mix = if borrowed.is_some() { BTreeMap::new() } else { settings.mix(folder.path()) };

    in_use.set_aside = borrowed.as_ref().map(|_| own.clone());
    let source = borrowed.unwrap_or(own);
    if !is_stale && chosen.is_none() && (&source, &mix) == (&in_use.wanted, &in_use.mix) {
        return;
    }
    let layers = mods::layers(&source, &mix, Some(folder.path()));
    // A folder may have been replaced, so each is watched anew, before it is read.
    let sources = layers.iter().flatten().map(|layer| &layer.source).chain([&source]);
    let on_disk: BTreeSet<_> =
        sources.filter(|it| !matches!(it, SkinSource::BuiltIn(_))).map(SkinSource::path).collect();
    in_use.watches = on_disk
        .into_iter()
        .filter_map(|path| FileWatch::start(path, &handle, SkinFilesChanged).ok().map(SyncCell::new))
        .collect();
    let start = |layer: Layer| {
        let load = skins.load(layer.source.clone(), Depth::Only(layer.parts));
        (layer, load)
    };
    let coming = |all: Vec<Layer>| Coming {
        loads: all.into_iter().filter(|it| it.source != default()).map(start).collect(),
        ..default()
    };
    in_use.coming = Some(layers.map(coming).map_err(SkinFaults::from));
    (in_use.wanted, in_use.mix) = (source, mix);
}

impl Coming {
    /// Lays on each layer that has loaded. Returns whether that is all of them.
    fn advance(
        &mut self,
        skins: &mut SkinServer,
        built_in: &Art,
        settings: &Settings,
        images: &mut Assets<Image>,
    ) -> Result<bool, SkinFaults> {
        while let Some((Layer { source, parts }, load)) = self.loads.front() {
            let Some(asset) = skins.take(load).transpose()? else { return Ok(false) };
            let (path, reading) = (
                source.path().to_string_lossy().into_owned(),
                asset.skin.orbs.as_ref().map(|sheet| sheet.reading.clone()),
            );
            let art = self.art.insert(self.art.as_ref().unwrap_or(built_in).under(asset, images));
            if let Some(reading) = reading {
                settings.skin_orders.get(&path).into_iter().for_each(|&order| art.reorder(order));
                self.orbs = Some((path, reading));
            }
            self.dressing.extend(parts.has(SkinPart::Interface).then(|| source.path().to_owned()));
            self.loads.pop_front();
        }
        Ok(true)
    }
}

/// A guess is never silent.
fn remark_on(reading: &Reading) -> Option<Phrase> {
    let remark = reading.warnings.first().or(reading.is_a_guess.then_some(&reading.layout))?;
    Some(say!("skin-notice-new", remark = remark))
}

fn show_loaded_skin(
    mut in_use: ResMut<SkinInUse>,
    mut skins: SkinServer,
    built_in: Res<BuiltInSkin>,
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    mut settings: ResMut<Settings>,
    mut awake: ResMut<Awake>,
    mut notices: MessageWriter<Notice>,
    mut confirm: MessageWriter<Confirmation>,
    mut doubts: MessageWriter<PointOut>,
    mut on_show: ResMut<SkinsOnShow>,
    folder: Res<DataFolder>,
) {
    let Some(coming) = in_use.coming.take() else { return };
    awake.keep();
    let loaded = match coming.and_then(|mut it| Ok((it.advance(&mut skins, &built_in.0, &settings, &mut images)?, it)))
    {
        Ok((false, waiting)) => return in_use.coming = Some(Ok(waiting)),
        ended => ended.map(|(_, whole)| whole),
    };
    let was_settled = in_use.settled;
    in_use.settled = true;
    notices.write_batch(in_use.notice.take().map(Notice::Withdraw));
    match loaded {
        Ok(Coming { art: loaded, orbs, mut dressing, .. }) => {
            let (path, mut loaded) =
                (in_use.wanted.path().to_string_lossy().into_owned(), loaded.unwrap_or_else(|| built_in.0.clone()));
            if in_use.wanted == default() {
                loaded.name = built_in.0.name.clone();
            }
            let (orbs_from, reading) = orbs.unzip();
            if let Some(&order) = settings.skin_orders.get(BUILT_IN[0]).filter(|_| orbs_from.is_none()) {
                loaded.reorder(order);
            }
            (*art, in_use.loads) = (loaded, in_use.loads + 1);
            art.home = in_use.wanted.path().into();
            (in_use.shown, in_use.orbs_from) = (path.clone(), orbs_from.unwrap_or(BUILT_IN[0].into()));
            dressing.retain(|skin| skin.starts_with(folder.mods()));
            on_show.set_if_neq(SkinsOnShow(dressing));
            if in_use.set_aside.is_none() && std::mem::replace(&mut settings.skin, path.clone()) != path {
                match reading.filter(|_| in_use.orbs_from == path) {
                    Some(Reading { doubt: Some(why), .. }) => {
                        _ = doubts.write(PointOut(in_use.wanted.clone(), Some(why)))
                    }
                    reading => in_use.notice = reading.as_ref().and_then(remark_on),
                }
                notices.write_batch(in_use.notice.iter().map(Notice::new));
            }
        }
        Err(faults)
            if let Some(why) = faults.doubt().filter(|_| {
                was_settled && in_use.set_aside.is_none() && Path::new(&in_use.shown) != in_use.wanted.path()
            }) =>
        {
            doubts.write(PointOut(in_use.wanted.clone(), Some(why)));
        }
        Err(faults) if let Some(offer) = photograph::offer(&in_use.wanted, &faults).filter(|_| was_settled) => {
            confirm.write(offer);
        }
        // It stays among the skins that were opened, should its disk come back.
        Err(_)
            if !was_settled && Path::new(&settings.skin) == in_use.wanted.path() && !in_use.wanted.path().exists() =>
        {
            notices.write(Notice::new(say!("skin-gone", name = excerpt(&in_use.wanted.name(), 40))));
            (settings.skin, in_use.wanted) = (Settings::default().skin, SkinSource::default());
            (in_use.shown, in_use.orbs_from) = (settings.skin.clone(), settings.skin.clone());
        }
        Err(SkinFaults(faults)) => {
            let words = match (Phrase::from(&faults[0]), faults.len() - 1) {
                (fault, 0) => say!("skin-notice-fault", fault = fault),
                (fault, more) => say!("skin-notice-faults", fault = fault, count = more),
            };
            notices.write(Notice::new(&*in_use.notice.insert(words)));
        }
    }
}
