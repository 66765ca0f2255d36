//! The skin picker, with each skin's orbs as its preview.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::frame::Frame;
use crate::level::OrbColor;
use crate::screen::{self, Screen};
use crate::settings::Settings;
use crate::skin::{BUILT_IN, Depth, Skin, SkinSource};
use crate::store::DataFolder;
use crate::text::excerpt;
use crate::view::{Art, BuiltInSkin, Layout, OrbArt, SkinInUse, choose_skin};
use crate::wake::Courier;
use crate::widgets::{AddPage, Element, caption, column, icon, row, sheet, sheet_room, space, text, theme, tile};

const WIDTH: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Previews>()
        .add_page(Screen::Skins, describe, screen::back)
        .add_systems(OnExit(Screen::Skins), |mut previews: ResMut<Previews>| previews.0.clear())
        .add_systems(Update, load_previews.in_set(Frame::Follow).run_if(in_state(Screen::Skins)));
}

/// A skin's name and orbs, or its first fault. `None` while it loads.
#[derive(Resource, Default)]
struct Previews(BTreeMap<PathBuf, Option<Result<(String, OrbArt), String>>>);

/// The built-in skins, the installed ones, and the one in use if it lives elsewhere.
fn offered(world: &World) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        BUILT_IN.into_iter().map(PathBuf::from).chain(world.resource::<SkinInUse>().installed.clone()).collect();
    let in_use = PathBuf::from(&world.resource::<Settings>().skin);
    paths.extend((!paths.contains(&in_use)).then_some(in_use));
    paths
}

fn load_previews(world: &mut World) {
    for path in
        offered(world).into_iter().filter(|path| !world.resource::<Previews>().0.contains_key(path)).collect::<Vec<_>>()
    {
        world.resource_mut::<Previews>().0.insert(path.clone(), None);
        let source = SkinSource::find(&path);
        world.resource::<Courier>().background(
            move || Skin::load(&source, Depth::Preview),
            move |world, skin| {
                let built_in = world.resource::<BuiltInSkin>().0.orbs.clone();
                let preview = skin.map_err(|faults| faults[0].to_string()).map(|skin| {
                    (
                        skin.name,
                        skin.orbs.map_or(built_in.clone(), |sheet| built_in.under(sheet, &mut world.resource_mut())),
                    )
                });
                world.resource_mut::<Previews>().0.entry(path).and_modify(|slot| *slot = Some(preview));
            },
        );
    }
}

fn describe(world: &World) -> Element {
    let folder = world.resource::<DataFolder>().skins();
    let advice = caption(format!(
        "To add your own, drop an image or a skin's folder on this window, or put it in {}",
        folder.display()
    ));
    let skins = offered(world).into_iter().map(|path| skin_tile(world, &path));
    sheet(world, "Skins", WIDTH, column().gap(6.0).with_all(skins).with(advice.centred()), None)
}

fn skin_tile(world: &World, path: &Path) -> Element {
    let (layout, art, source) = (world.resource::<Layout>(), world.resource::<Art>(), SkinSource::find(path));
    let in_use = path == Path::new(&world.resource::<Settings>().skin);
    let side = ((sheet_room(world, WIDTH) - 24.0) / 8.0 - 3.0).floor();
    let strip = |orbs: &OrbArt| {
        row().gap(3.0).with_all(
            OrbColor::ALL.map(|color| icon(&orbs.pick(color, side * layout.ui_scale * layout.pixel_ratio).1, side)),
        )
    };
    let (name, body) = match world.resource::<Previews>().0.get(path) {
        _ if in_use => (art.name.clone(), strip(&art.orbs)),
        Some(Some(Ok((name, orbs)))) => (name.clone(), strip(orbs)),
        Some(Some(Err(fault))) => (source.name(), caption(excerpt(fault, 300)).color(theme::WARNING)),
        _ => (source.name(), row().height(px(side))),
    };
    let title = row()
        .with(text(excerpt(&name, 28)).strong())
        .with(space())
        .with_all(in_use.then(|| caption("✓ In use").color(theme::BRASS)));
    let tile = tile().pad(10.0, 6.0).with(column().grow().gap(4.0).with(title).with(body));
    tile.starts_focused(in_use).on_press(move |world| choose_skin(world, source.clone()))
}
