//! What the Skins page shows of each skin. They are read one at a time, and only those in sight are kept.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::sheet::{SheetImage, SheetView};
use crate::formats::mods::{Layer, layers};
use crate::formats::settings::Settings;
use crate::formats::skin::{Depth, Heading, Reading, Skin, SkinFaults, SkinPart, SkinSource};
use crate::formats::store::DataFolder;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::text::Phrase;
use crate::view::{BuiltInSkin, OrbArt, SkinInUse};

pub fn plugin(app: &mut App) {
    app.init_resource::<Previews>()
        .add_message::<PreviewRead>()
        .add_systems(OnExit(Screen::Skins), |mut previews: ResMut<Previews>| {
            (previews.read, previews.sheet) = default()
        })
        .add_systems(
            Update,
            (take_preview, read_next.run_if(in_state(Screen::Skins))).chain().after(super::list).in_set(Frame::Follow),
        );
}

#[derive(Resource, Default)]
pub struct Previews {
    /// The skins that are in sight.
    pub wanted: Vec<PathBuf>,
    pub read: BTreeMap<PathBuf, Preview>,
    /// Of the orbs in use, with the count of loads that it is from.
    pub sheet: Option<(u32, Option<SheetView>)>,
    is_reading: bool,
}

pub struct Preview {
    pub name: Phrase,
    pub credit: Phrase,
    /// Or else its first fault.
    pub orbs: Result<OrbArt, Phrase>,
}

#[derive(Message)]
enum PreviewRead {
    Glimpse(PathBuf, Box<Heading>, Result<Vec<(SkinSource, Skin)>, SkinFaults>),
    Sheet(u32, Option<(Box<Reading>, Vec<SheetImage>)>),
}

/// Of each layer that a skin's orbs come from.
pub fn glimpse(source: &SkinSource, data: &Path) -> Result<Vec<(SkinSource, Skin)>, SkinFaults> {
    let of_orbs =
        layers(source, &BTreeMap::new(), Some(data))?.into_iter().filter(|layer| layer.parts.has(SkinPart::Orbs));
    of_orbs.map(|Layer { source, .. }| Skin::load_to(&source, Depth::Glimpse).map(|skin| (source, skin))).collect()
}

fn read_next(in_use: Res<SkinInUse>, folder: Res<DataFolder>, handle: Res<LoopHandle>, mut previews: ResMut<Previews>) {
    let Previews { wanted, read, sheet, is_reading } = &mut *previews;
    read.retain(|path, _| wanted.contains(path));
    if *is_reading {
        return;
    } else if let Some(path) = wanted.iter().find(|path| !read.contains_key(*path)).cloned() {
        let (source, folder) = (SkinSource::find(&path), folder.clone());
        handle.blocking(move || {
            PreviewRead::Glimpse(path, Heading::read(&source).into(), glimpse(&source, folder.path()))
        });
    } else if sheet.as_ref().is_none_or(|(loads, _)| *loads != in_use.loads) {
        // The skin in use may have been painted over.
        if sheet.is_some() {
            read.remove(Path::new(&in_use.shown));
        }
        let (loads, source) = (in_use.loads, SkinSource::find(in_use.orbs_from.as_ref()));
        let prepare = |skin: Skin| {
            Some((skin.orbs?.reading.into(), skin.thumbnails.into_iter().map(SheetView::prepare).collect()))
        };
        handle
            .blocking(move || PreviewRead::Sheet(loads, Skin::load_to(&source, Depth::Preview).ok().and_then(prepare)));
    } else {
        return;
    }
    *is_reading = true;
}

fn take_preview(
    mut arrived: ResMut<Messages<PreviewRead>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    built_in: If<Res<BuiltInSkin>>,
    mut previews: ResMut<Previews>,
    mut images: ResMut<Assets<Image>>,
) {
    for read in arrived.drain() {
        previews.is_reading = false;
        match read {
            _ if *screen != Screen::Skins => {}
            PreviewRead::Glimpse(path, heading, layers) => {
                let lay = |beneath: OrbArt, (source, skin): (SkinSource, Skin)| {
                    let order =
                        settings.skin_orders.get(&*source.path().to_string_lossy()).copied().unwrap_or(skin.order);
                    skin.orbs.map_or(beneath.clone(), |sheet| beneath.under(sheet, &mut images).in_order(order))
                };
                let orbs = layers
                    .map(|all| all.into_iter().fold(built_in.0.0.orbs.clone(), lay))
                    .map_err(|faults| (&faults.0[0]).into());
                previews.read.insert(path, Preview { name: heading.shown_name(), credit: heading.credit(), orbs });
            }
            PreviewRead::Sheet(loads, read) => {
                let view = read.map(|(reading, sheets)| SheetView::new(*reading, sheets, &mut images));
                previews.sheet = Some((loads, view));
            }
        }
    }
}
