//! The skin picker, with each skin's orbs as its preview, and the sheet of the one in use.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::folder_tools::FolderTools;
use super::skin_sheet::{self, Held, SheetView};
use crate::formats::pack_path;
use crate::formats::settings::Settings;
use crate::formats::skin::{BUILT_IN, Depth, ORDER_FILE, SkinFaults, SkinSource};
use crate::formats::store::DataFolder;
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::messages::{Share, SkinChosen};
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::sleep::Awake;
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say, to_ron, verbatim};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, Role, button, caption, column, file_key, row, space, text, theme, tile,
};
use crate::view::{BuiltInSkin, OrbArt, SkinAsset, SkinInUse, SkinLoad, SkinServer};

const SIZE: PageSize = PageSize { width: 820.0, height: 620.0 };

/// With room for two of these, the sheet goes beside the list, and otherwise under its skin.
const LEAST_COLUMN: f32 = 300.0;
const GUTTER: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Previews>()
        .add_plugins(skin_sheet::plugin)
        .add_page(Screen::Skins, describe)
        .on_back(Screen::Skins, Navigate::Back)
        .add_systems(OnExit(Screen::Skins), |mut previews: ResMut<Previews>| previews.0.clear())
        .add_systems(Update, load_previews.in_set(Frame::Follow).run_if(in_state(Screen::Skins)));
}

#[derive(Resource, Default)]
struct Previews(BTreeMap<PathBuf, Preview>);

enum Preview {
    Loading(SkinLoad),
    Loaded {
        name: Phrase,
        credit: Phrase,
        orbs: Box<OrbArt>,
        sheet: Option<Box<SheetView>>,
    },
    /// With its first fault.
    Failed(Phrase),
}

/// The built-in skins, the installed ones, those that were opened, and the one in use.
fn offered(skins: &SkinInUse, settings: &Settings) -> Vec<PathBuf> {
    let mut paths: Vec<_> = BUILT_IN.into_iter().map(PathBuf::from).chain(skins.installed.clone()).collect();
    let opened = settings.opened_skins.iter().map(|text| pack_path::from_text(text)).filter(|path| path.exists());
    for path in opened.chain([&settings.skin, &skins.shown].map(PathBuf::from)) {
        paths.extend((!paths.contains(&path) && path != Path::new("")).then_some(path));
    }
    paths
}

fn load_previews(
    in_use: Res<SkinInUse>,
    settings: Res<Settings>,
    built_in: Res<BuiltInSkin>,
    mut skins: SkinServer,
    mut previews: ResMut<Previews>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    mut loads_seen: Local<u32>,
) {
    // The skin in use may have been painted over.
    if std::mem::replace(&mut *loads_seen, in_use.loads) != in_use.loads {
        previews.0.remove(Path::new(&in_use.shown));
    }
    for path in offered(&in_use, &settings) {
        let swaps = settings.skin_orders.get(&*path.to_string_lossy()).copied();
        let start = |path: &PathBuf| Preview::Loading(skins.load(SkinSource::find(path), Depth::Preview));
        let preview = previews.0.entry(path).or_insert_with_key(start);
        let Preview::Loading(load) = preview else { continue };
        awake.keep();
        match skins.take(load) {
            None => {}
            Some(Err(SkinFaults(faults))) => *preview = Preview::Failed((&faults[0]).into()),
            Some(Ok(SkinAsset { skin, .. })) => {
                let (built_in, name, credit) = (&built_in.0.orbs, skin.shown_name(), skin.credit());
                let reading = skin.orbs.as_ref().map(|sheet| sheet.reading.clone());
                let sheet = reading.map(|reading| SheetView::new(reading, skin.thumbnails, &mut images).into());
                let orbs = skin.orbs.map_or_else(|| built_in.clone(), |sheet| built_in.under(sheet, &mut images));
                *preview =
                    Preview::Loaded { name, credit, orbs: orbs.in_order(swaps.unwrap_or(skin.order)).into(), sheet };
            }
        }
    }
}

fn describe(
    kit: Kit,
    in_use: Res<SkinInUse>,
    previews: Res<Previews>,
    held: Res<Held>,
    folder: Res<DataFolder>,
    language: Res<Language>,
) -> Element {
    let advice = caption(say!("skins-advice"));
    let is_wide = kit.page_room(SIZE) >= 2.0 * LEAST_COLUMN;
    let width = if is_wide { (kit.page_room(SIZE) - GUTTER) / 2.0 } else { kit.page_room(SIZE) };
    let mut sheet = match previews.0.get(Path::new(&in_use.shown)) {
        Some(Preview::Loaded { sheet: Some(sheet), .. }) => Some(sheet.describe(&kit, &language, &held, width)),
        _ => None,
    };
    let mut list = column().gap(6.0).width(px(width));
    for path in offered(&in_use, &kit.settings) {
        let is_shown = path == Path::new(&in_use.shown);
        list = list.with(skin_tile(&kit, &path, previews.0.get(&path), is_shown, width));
        list = list.with_all(sheet.take_if(|_| is_shown && !is_wide));
    }
    let columns = row().gap(GUTTER).style(|node| node.align_items = AlignItems::Start).with(list);
    let columns = columns.with_all(sheet.map(|sheet| sheet.width(px(width))));
    let swaps = kit.settings.skin_orders.get(&in_use.shown).map(|order| (ORDER_FILE.into(), to_ron(order, 0)));
    let skin = Some(SkinSource::find(in_use.shown.as_ref()));
    let share = button("share", say!("share"), Share { skin, pack: None, extra_files: swaps.into_iter().collect() });
    let FolderTools { in_body, beside_back } = FolderTools::new(&kit, SIZE, folder.skins());
    let body = column().gap(6.0).with(columns).with(advice.centred()).with_all(in_body);
    kit.page(say!("skins-title"), SIZE, body, beside_back.into_iter().chain([share]))
}

fn skin_tile(kit: &Kit, path: &Path, preview: Option<&Preview>, in_use: bool, width: f32) -> Element {
    let source = SkinSource::find(path);
    let side = ((width - 24.0) / 8.0 - 3.0).floor().min(40.0);
    let strip = |orbs: &OrbArt| row().gap(3.0).with_all(OrbColor::ALL.map(|color| kit.orb(orbs, color, side)));
    let (name, body) = match preview {
        _ if in_use => (kit.art.name.clone(), strip(&kit.art.orbs)),
        Some(Preview::Loaded { name, orbs, .. }) => (name.clone(), strip(orbs)),
        Some(Preview::Failed(fault)) => {
            (verbatim(source.name()), caption(fault.clone().at_most(300)).color(theme::WARNING))
        }
        _ => (verbatim(source.name()), row().height(px(side))),
    };
    let name = name.at_most(28);
    let credit = match preview {
        Some(Preview::Loaded { credit, .. }) if !credit.is_empty() => {
            Some(caption(credit.clone().at_most(80)).size(11.0))
        }
        _ => None,
    };
    let title = row().with(text(&name).strong()).with(space()).with_all(
        in_use.then(|| caption(Phrase::joined(" ", [verbatim("✓"), say!("skins-in-use")])).color(theme::BRASS)),
    );
    let tile = tile().pad(10.0, 6.0).with(column().grow().gap(4.0).with(title).with(body).with_all(credit));
    let tile = tile.control(file_key("skin", path), Role::RadioButton, &name, SkinChosen(source)).chosen(in_use);
    if in_use { tile.value(say!("skins-in-use")).starts_focused(true) } else { tile }
}
