//! The picture behind everything: the skin's background, or the campaign world's backdrop.

use bevy::prelude::*;

use super::art::{Art, Picture};
use super::{Painter, layer, texture};
use crate::campaign;
use crate::frame::Frame;
use crate::game::{Origin, Session};
use crate::screen::Screen;
use crate::screens::LevelMap;
use crate::skin::{ASSETS, Piece, picture};

/// Behind a field, so that the orbs are the brightest thing.
const SHADE: Color = Color::srgb(0.5, 0.52, 0.6);

pub fn plugin(app: &mut App) {
    app.init_resource::<WorldBackdrop>().add_systems(
        Update,
        (choose_world, paint_backdrop).chain().in_set(Frame::Paint).run_if(resource_exists::<Art>),
    );
}

/// Only one is kept, since each takes several MiB.
#[derive(Resource, Default)]
struct WorldBackdrop(Option<(usize, Picture)>);

fn choose_world(
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    map: Res<LevelMap>,
    art: Res<Art>,
    mut backdrop: ResMut<WorldBackdrop>,
    mut images: ResMut<Assets<Image>>,
) {
    let world = match session.as_ref().map(|session| &session.origin) {
        _ if art.has_own_background => None,
        _ if *screen == Screen::Levels => Some(map.shelf),
        Some(&Origin::Campaign { index }) if screen.shows_game() => Some(campaign::locate(index).0),
        _ => None,
    };
    if world != backdrop.0.as_ref().map(|(world, _)| *world) {
        backdrop.0 = world.and_then(|world| {
            let picture = picture::decode(ASSETS.get_file(format!("worlds/{}.jpg", world + 1))?.contents()).ok()?;
            Some((world, Picture::new(texture::with_mips(picture), &mut images)))
        });
    }
}

/// The window is cut into tiles along the fields' edges, so that shading a field costs no second layer of pixels.
fn paint_backdrop(backdrop: Res<WorldBackdrop>, painter: Painter) {
    let Painter { mut canvas, art, layout, .. } = painter;
    let picture = backdrop.0.as_ref().map_or(art.picture(Piece::Background), |(_, picture)| picture);
    let zoom = (layout.window / picture.size).max_element();
    let to_picture = |point: Vec2| (point - layout.window / 2.0) / zoom + picture.size / 2.0;
    let cuts = |axis: usize| {
        let edges = layout.stages.iter().flat_map(|stage| [stage.area.min[axis], stage.area.max[axis]]);
        let mut cuts: Vec<f32> = edges.chain([0.0, layout.window[axis]]).collect();
        cuts.sort_by(f32::total_cmp);
        cuts.dedup();
        cuts
    };
    let (columns, rows) = (cuts(0), cuts(1));
    for (x, y) in columns.windows(2).flat_map(|x| rows.windows(2).map(move |y| (x, y))) {
        let tile = Rect::new(x[0], y[0], x[1], y[1]);
        let shaded = layout.stages.iter().any(|stage| stage.area.contains(tile.center()));
        let part = Rect { min: to_picture(tile.min), max: to_picture(tile.max) };
        canvas.stretch(&picture.image, tile, layer::BACKDROP).part(part).tint(if shaded {
            SHADE
        } else {
            Color::WHITE
        });
    }
}
