//! Keeps the art in step with the chosen skin, and with its files as they are saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use bevy::prelude::*;

use super::art::{Art, BuiltInSkin, Prepared};
use crate::frame::Frame;
use crate::settings::Settings;
use crate::skin::{Depth, Skin, SkinSource, is_skin};
use crate::store::{DataFolder, entries};
use crate::text::FileError;
use crate::wake::Courier;
use crate::watch::Watch;
use crate::widgets::{Notices, notify};

pub fn plugin(app: &mut App) {
    app.init_resource::<SkinInUse>()
        .add_systems(Update, start.in_set(Frame::Follow).run_if(resource_added::<BuiltInSkin>));
}

#[derive(Resource, Default)]
pub struct SkinInUse {
    /// Asked for on the command line, and taken up once the built-in skin is there to go under it.
    pub asked: Option<SkinSource>,
    /// What is being watched and loaded. It becomes the setting once it has loaded.
    wanted: SkinSource,
    /// Counts loads begun, so that a slow one never lands over a later one.
    loads: u64,
    /// The first load has ended, one way or the other.
    pub settled: bool,
    notice: Option<String>,
    watch: Mutex<Option<Watch>>,
    folder_watch: Mutex<Option<Watch>>,
    /// What is in the data folder's `skins/`.
    pub installed: BTreeSet<PathBuf>,
}

fn installed_skins(world: &World) -> BTreeSet<PathBuf> {
    entries(&world.resource::<DataFolder>().skins()).into_iter().filter(|path| is_skin(path)).collect()
}

fn start(world: &mut World) {
    let folder = world.resource::<DataFolder>().skins();
    // In a read-only data folder there is nothing to watch, and no harm in that.
    let watch = std::fs::create_dir_all(&folder)
        .ok()
        .and_then(|()| Watch::start(&folder, world.resource(), take_up_new_skin).ok());
    let installed = installed_skins(world);
    let remembered = SkinSource::find(Path::new(&world.resource::<Settings>().skin));
    let mut in_use = world.resource_mut::<SkinInUse>();
    (in_use.folder_watch, in_use.installed) = (Mutex::new(watch), installed);
    let source = in_use.asked.take().unwrap_or(remembered);
    choose_skin(world, source);
}

/// A skin that is put in `skins/` while the game runs is shown at once.
fn take_up_new_skin(world: &mut World) {
    let installed = installed_skins(world);
    let before = std::mem::replace(&mut world.resource_mut::<SkinInUse>().installed, installed.clone());
    if let Some(new) = installed.difference(&before).next() {
        choose_skin(world, SkinSource::find(new));
    }
}

/// Shows a skin as soon as it loads. If it is broken, the last good one stays until its files are mended.
pub fn choose_skin(world: &mut World, source: SkinSource) {
    world.resource_mut::<SkinInUse>().wanted = source;
    load(world);
}

fn load(world: &mut World) {
    let courier = world.resource::<Courier>().clone();
    let mut in_use = world.resource_mut::<SkinInUse>();
    in_use.loads += 1;
    let (source, number) = (in_use.wanted.clone(), in_use.loads);
    // The folder itself may have been replaced, so it is watched anew each time, before it is read.
    let on_disk = !matches!(source, SkinSource::BuiltIn(_));
    in_use.watch = Mutex::new(on_disk.then(|| Watch::start(source.path(), &courier, load).ok()).flatten());
    if source == SkinSource::default() {
        return finish(world, Ok(None));
    }
    courier.background(
        move || Skin::load(&source, Depth::Whole).map(|skin| Some(Prepared::new(skin))),
        move |world, loaded| {
            if world.resource::<SkinInUse>().loads == number {
                finish(world, loaded);
            }
        },
    );
}

/// `None` is the built-in skin.
fn finish(world: &mut World, loaded: Result<Option<Prepared>, Vec<FileError>>) {
    let mut in_use = world.resource_mut::<SkinInUse>();
    in_use.settled = true;
    let (path, old_notice) = (in_use.wanted.path().to_string_lossy().into_owned(), in_use.notice.take());
    old_notice.iter().for_each(|notice| world.resource_mut::<Notices>().withdraw(notice));
    match loaded {
        Ok(skin) => {
            let built_in = world.resource::<BuiltInSkin>().0.clone();
            let art: Art =
                skin.map_or_else(|| built_in.clone(), |skin| built_in.under(skin, &mut world.resource_mut()));
            world.insert_resource(art);
            world.resource_mut::<Settings>().skin = path;
        }
        Err(faults) => {
            let more = if faults.len() > 1 { format!(" (and {} more)", faults.len() - 1) } else { String::new() };
            let notice = format!("{}{more}. The skin is unchanged.", faults[0]);
            notify(world, &notice);
            world.resource_mut::<SkinInUse>().notice = Some(notice);
        }
    }
}
