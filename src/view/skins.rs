//! Keeps the art in step with the chosen skin, and with its files as they are saved.

use std::collections::BTreeSet;
use std::path::PathBuf;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::art::{Art, BuiltInSkin};
use super::photograph;
use super::skin_assets::{SkinLoad, SkinServer};
use crate::formats::files::entries;
use crate::formats::recognition::Kind;
use crate::formats::settings::Settings;
use crate::formats::skin::{Depth, Reading, SkinFaults, SkinSource};
use crate::formats::store::DataFolder;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, Notice, SkinChosen, SkinLent, SkinsImported};
use crate::runtime::sleep::Awake;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    let systems = (
        list_imported_skins.run_if(on_message::<SkinsImported>),
        choose_new_skin.run_if(on_message::<SkinsFolderChanged>),
        start_loading,
        show_loaded_skin.run_if(resource_exists::<BuiltInSkin>),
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
    coming: Option<Coming>,
    /// The first load has ended, one way or the other.
    pub settled: bool,
    /// Counts the skins that have been shown.
    pub loads: u32,
    notice: Option<Phrase>,
    watch: Option<SyncCell<FileWatch>>,
    folder_watch: Option<SyncCell<FileWatch>>,
    /// What is in the data folder's `skins/`.
    pub installed: BTreeSet<PathBuf>,
}

enum Coming {
    BuiltIn,
    Other(SkinLoad),
}

fn installed_skins(folder: &DataFolder) -> BTreeSet<PathBuf> {
    entries(&folder.skins()).into_iter().filter(|path| path.is_dir() || Kind::of(path).is_skin()).collect()
}

fn watch_skins_folder(folder: Res<DataFolder>, handle: Res<LoopHandle>, mut in_use: ResMut<SkinInUse>) {
    // In a read-only data folder there is nothing to watch, and no harm in that.
    let made = std::fs::create_dir_all(folder.skins()).ok();
    let watch = made.and_then(|()| FileWatch::start(&folder.skins(), &handle, SkinsFolderChanged).ok());
    (in_use.folder_watch, in_use.installed) = (watch.map(SyncCell::new), installed_skins(&folder));
}

/// A skin that is put in `skins/` while the game runs is shown at once.
fn choose_new_skin(folder: Res<DataFolder>, mut in_use: ResMut<SkinInUse>, mut chosen: MessageWriter<SkinChosen>) {
    let before = std::mem::replace(&mut in_use.installed, installed_skins(&folder));
    chosen.write_batch(in_use.installed.difference(&before).next().map(|new| SkinChosen(SkinSource::find(new))));
}

fn list_imported_skins(folder: Res<DataFolder>, mut in_use: ResMut<SkinInUse>) {
    in_use.installed = installed_skins(&folder);
}

fn start_loading(
    mut chosen: MessageReader<SkinChosen>,
    mut lent: MessageReader<SkinLent>,
    mut changes: MessageReader<SkinFilesChanged>,
    skins: SkinServer,
    handle: Res<LoopHandle>,
    mut in_use: ResMut<SkinInUse>,
) {
    let again = (changes.read().count() > 0).then(|| in_use.wanted.clone());
    let chosen = chosen.read().last().map(|chosen| chosen.0.clone());
    let own = chosen.clone().or(in_use.set_aside.take());
    let source = match lent.read().last() {
        Some(SkinLent(Some(packs))) => {
            in_use.set_aside = own.or(Some(in_use.wanted.clone()));
            Some(packs.clone())
        }
        Some(SkinLent(None)) => own,
        None => {
            in_use.set_aside = own.filter(|_| chosen.is_none());
            chosen
        }
    };
    let Some(source) = source.or(again) else { return };
    // The folder itself may have been replaced, so it is watched anew each time, before it is read.
    let on_disk = !matches!(source, SkinSource::BuiltIn(_));
    let watch = on_disk.then(|| FileWatch::start(source.path(), &handle, SkinFilesChanged).ok()).flatten();
    in_use.watch = watch.map(SyncCell::new);
    in_use.coming = Some(match source == SkinSource::default() {
        true => Coming::BuiltIn,
        false => Coming::Other(skins.load(source.clone(), Depth::Whole)),
    });
    in_use.wanted = source;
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
) {
    let Some(coming) = &in_use.coming else { return };
    awake.keep();
    let loaded = match coming {
        Coming::BuiltIn => Ok((built_in.0.clone(), None)),
        Coming::Other(load) => match skins.take(load) {
            Some(loaded) => loaded.map(|asset| {
                let remark = asset.skin.orbs.as_ref().and_then(|sheet| remark_on(&sheet.reading));
                (built_in.0.under(asset, &mut images), remark)
            }),
            None => return,
        },
    };
    let was_settled = in_use.settled;
    (in_use.coming, in_use.settled) = (None, true);
    notices.write_batch(in_use.notice.take().map(Notice::Withdraw));
    match loaded {
        Ok((loaded, remark)) => {
            let path = in_use.wanted.path().to_string_lossy().into_owned();
            (*art, in_use.loads) = (loaded, in_use.loads + 1);
            if let Some(&order) = settings.skin_orders.get(&path) {
                art.reorder(order);
            }
            in_use.shown = path.clone();
            if in_use.set_aside.is_none() && std::mem::replace(&mut settings.skin, path.clone()) != path {
                in_use.notice = remark;
                notices.write_batch(in_use.notice.iter().map(Notice::new));
            }
        }
        Err(faults) if let Some(offer) = photograph::offer(&in_use.wanted, &faults).filter(|_| was_settled) => {
            confirm.write(offer);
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
