//! The skin picker, with each skin's orbs as its preview, and the sheet of the one in use.

mod mix;
mod pointing;
mod previews;
mod sheet;
mod showroom;

use std::path::{Path, PathBuf};

use bevy::prelude::*;

pub use previews::glimpse;

use super::folder_tools::FolderTools;
use crate::formats::settings::Settings;
use crate::formats::skin::{BUILT_IN, SkinSource};
use crate::formats::store::DataFolder;
use crate::formats::{mods, pack_path};
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::messages::{PointOut, Share, SkinChosen};
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{
    AddPage, Element, Kit, PageSize, Role, button, caption, column, file_key, pager, row, space, text, theme, tile,
};
use crate::view::{OrbArt, SkinInUse};
use previews::{Preview, Previews};
use sheet::Held;

const SIZE: PageSize = PageSize { width: 820.0, height: 660.0 };
/// With room for two of these, the sheet goes beside the list, and otherwise under its skin.
const LEAST_COLUMN: f32 = 300.0;
const GUTTER: f32 = 14.0;
const SKINS_PER_PAGE: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Offered>()
        .add_plugins((mix::plugin, pointing::plugin, previews::plugin, sheet::plugin, showroom::plugin))
        .add_page(Screen::Skins, describe)
        .on_back(Screen::Skins, Navigate::Back)
        .add_systems(Update, list.in_set(Frame::Follow).run_if(in_state(Screen::Skins)));
}

#[derive(Resource, Default)]
struct Offered {
    paths: Vec<PathBuf>,
    page: usize,
}

/// The built-in skins, the installed ones, those that were opened, and the one in use.
fn offered(skins: &SkinInUse, settings: &Settings, folder: &DataFolder) -> Vec<PathBuf> {
    let mut paths: Vec<_> = BUILT_IN.into_iter().map(PathBuf::from).chain(skins.installed.clone()).collect();
    let opened = settings.opened_skins.iter().map(|text| pack_path::from_text(text));
    for path in opened
        .filter(|path| path.exists() && mods::is_on(folder.path(), path))
        .chain([&settings.skin, &skins.shown].map(PathBuf::from))
    {
        paths.extend((!paths.contains(&path) && path != Path::new("")).then_some(path));
    }
    paths
}

/// It turns to the skin in use whenever that is another.
fn list(
    screen: Res<State<Screen>>,
    (in_use, settings, folder): (Res<SkinInUse>, Res<Settings>, Res<DataFolder>),
    mut all: ResMut<Offered>,
    mut previews: ResMut<Previews>,
    mut followed: Local<String>,
) {
    all.paths = offered(&in_use, &settings, &folder);
    if (std::mem::replace(&mut *followed, in_use.shown.clone()) != in_use.shown) | screen.is_changed() {
        all.page = all.paths.iter().position(|path| path == Path::new(&in_use.shown)).unwrap_or(0) / SKINS_PER_PAGE;
    }
    all.page = all.page.min((all.paths.len() - 1) / SKINS_PER_PAGE);
    previews.wanted = all.paths.iter().skip(all.page * SKINS_PER_PAGE).take(SKINS_PER_PAGE).cloned().collect();
}

fn describe(
    kit: Kit,
    in_use: Res<SkinInUse>,
    (all, previews): (Res<Offered>, Res<Previews>),
    held: Res<Held>,
    folder: Res<DataFolder>,
    language: Res<Language>,
) -> Element {
    let is_wide = kit.page_room(SIZE) >= 2.0 * LEAST_COLUMN;
    let width = if is_wide { (kit.page_room(SIZE) - GUTTER) / 2.0 } else { kit.page_room(SIZE) };
    let orbs_from = SkinSource::find(in_use.orbs_from.as_ref());
    let point = (!matches!(orbs_from, SkinSource::BuiltIn(_)))
        .then(|| button("point", say!("pointing-title"), PointOut(orbs_from, None)));
    let sheet = previews.sheet.as_ref().and_then(|(_, sheet)| sheet.as_ref());
    let mut sheet = sheet.map(|sheet| sheet.describe(&kit, &language, &held, width).with_all(point));

    let pages = all.paths.len().div_ceil(SKINS_PER_PAGE);
    let turn = |page| Act::change(move |all: &mut Offered| all.page = page);
    let mut list = column().gap(6.0).width(px(width)).with_all((pages > 1).then(|| pager(all.page, pages, turn)));
    for path in &previews.wanted {
        let is_shown = path == Path::new(&in_use.shown);
        list = list.with(skin_tile(&kit, path, previews.read.get(path), is_shown, width));
        list = list.with_all(sheet.take_if(|_| is_shown && !is_wide));
    }
    let columns = row().gap(GUTTER).style(|node| node.align_items = AlignItems::Start).with(list);
    let columns = columns.with_all(sheet.filter(|_| is_wide).map(|sheet| sheet.width(px(width))));

    let share =
        button("share", say!("share"), Share { skin: Some(SkinSource::find(in_use.shown.as_ref())), pack: None });
    let mut tools = FolderTools::new(&kit, SIZE, folder.skins());
    let mix =
        if kit.settings.skin_parts.values().all(String::is_empty) { say!("mix-title") } else { say!("mix-is-on") };
    let further = [
        button("mix", mix, Navigate::Open(Screen::Mix)),
        button("showroom", say!("showroom-title"), Navigate::Open(Screen::Showroom)),
    ];
    if is_wide { &mut tools.beside_back } else { &mut tools.in_body }.splice(..0, further);
    let body = column().gap(6.0).with(columns).with(caption(say!("skins-advice")).centred()).with_all(tools.in_body);
    kit.page(say!("skins-title"), SIZE, body, tools.beside_back.into_iter().chain([share]))
}

fn skin_tile(kit: &Kit, path: &Path, preview: Option<&Preview>, in_use: bool, width: f32) -> Element {
    let source = SkinSource::find(path);
    let side = ((width - 24.0) / 8.0 - 3.0).floor().min(40.0);
    let strip = |orbs: &OrbArt| row().gap(3.0).with_all(OrbColor::ALL.map(|color| kit.orb(orbs, color, side)));
    let (name, body) = match preview {
        _ if in_use => (kit.art.name.clone(), strip(&kit.art.orbs)),
        Some(Preview { name, orbs: Ok(orbs), .. }) => (name.clone(), strip(orbs)),
        Some(Preview { name, orbs: Err(fault), .. }) => {
            (name.clone(), caption(fault.clone().at_most(300)).color(theme::WARNING))
        }
        None => (verbatim(source.name()), row().height(px(side))),
    };
    let name = name.at_most(28);
    let credit = preview.filter(|it| !it.credit.is_empty()).map(|it| caption(it.credit.clone().at_most(80)).size(11.0));
    let title = row().with(text(&name).strong()).with(space()).with_all(
        in_use.then(|| caption(Phrase::joined(" ", [verbatim("✓"), say!("skins-in-use")])).color(theme::BRASS)),
    );
    let tile = tile().pad(10.0, 6.0).with(column().grow().gap(4.0).with(title).with(body).with_all(credit));
    let tile = tile.control(file_key("skin", path), Role::RadioButton, &name, SkinChosen(source)).chosen(in_use);
    if in_use { tile.value(say!("skins-in-use")).starts_focused(true) } else { tile }
}
