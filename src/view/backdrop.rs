//! The picture behind everything: the skin's background, or the campaign world's backdrop.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::borrow::Cow;
use std::sync::Arc;

use super::art::{Art, Picture};
use super::{Painter, layer, texture};
use crate::assets::ASSETS;
use crate::formats::mods;
use crate::formats::skin::{Fitting, picture, surviving_damage, world_key};
use crate::runtime::frame::Frame;
use crate::runtime::layout::Layout;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Journey;
use crate::sim::campaign::{Campaign, Whereabouts, voyage_index};
use crate::sim::expedition::{SKIES, sky_of};
use crate::sim::game::Session;
use crate::sim::rules::Tally;

/// Behind a field, so that the orbs are the brightest thing.
const SHADE: Color = Color::srgb(0.5, 0.52, 0.6);

const BUILT_IN_BACKGROUND: &str = "skins/observatory/background.jpg";

/// A backdrop is stretched by up to this much before its next size is worth four times the memory.
const MOST_ZOOM: f32 = 1.4;

pub fn plugin(app: &mut App) {
    let is_loaded = resource_exists::<Art>.and_then(|screen: Res<State<Screen>>| screen.has_art());
    app.init_resource::<BrowsedWorld>()
        .add_message::<BackdropDecoded>()
        .add_systems(Update, (load_backdrop, paint_backdrop.run_if(is_loaded)).chain().in_set(Frame::Paint));
}

/// The campaign world that the level map is showing.
#[derive(Resource, Default)]
pub struct BrowsedWorld(pub Option<Whereabouts>);

/// Says which world's sky and music are wanted.
#[derive(SystemParam)]
pub struct Scenery<'w, 's> {
    tallies: Query<'w, 's, &'static Tally>,
    browsed: Res<'w, BrowsedWorld>,
    session: Option<Res<'w, Session>>,
}

impl Scenery<'_, '_> {
    pub fn is_browsed(&self) -> bool {
        self.browsed.0.is_some()
    }

    /// The one on the map, or else that of the level on the boards, even in a replay.
    pub fn world(&self) -> Option<Whereabouts> {
        self.browsed.0.clone().or_else(|| {
            let session = self.session.as_ref()?;
            let has_stages = session.level.feed.is_some() && !session.origin.is_match();
            let of_stage =
                self.tallies.iter().next().filter(|_| has_stages).map(|tally| tally.stage_answered as usize % SKIES);
            let of_rival = session.origin.bout().map(|(_, rival)| rival as usize);
            if let Some(sky) = sky_of(&session.level).or(of_stage).or(of_rival) {
                return Some(Campaign::Voyage.at(sky));
            }
            let in_voyage = || Some((Campaign::Voyage, voyage_index(session.level.id.as_ref()?)?));
            session
                .origin
                .in_campaign()
                .or_else(in_voyage)
                .map(|(campaign, index)| campaign.at(campaign.locate(index).0))
        })
    }
}

/// A world's backdrop, the game's or the skin's. Each takes several MiB, so only one is kept, and no larger than the window needs.
#[derive(Resource)]
pub struct Backdrop {
    about: About,
    picture: Picture,
}

/// The campaign that a backdrop is of, if any, and its file or its world.
type Source = (Option<Arc<Journey>>, String);

struct About {
    source: Source,
    full_size: Vec2,
    halvings: u32,
    is_light: bool,
}

#[derive(Message)]
struct BackdropDecoded(Option<(About, Image)>);

fn halvings(full_size: Vec2, window: Vec2) -> u32 {
    (MOST_ZOOM * full_size / window).min_element().log2().clamp(0.0, 2.0) as u32
}

/// One is decoded at a time, away from the frame, and the last stays until then. The first is begun while the skin loads.
fn load_backdrop(
    (screen, layout, handle): (Res<State<Screen>>, Res<Layout>, Res<LoopHandle>),
    scenery: Scenery,
    art: Option<Res<Art>>,
    loaded: Option<Res<Backdrop>>,
    mut decoded: ResMut<Messages<BackdropDecoded>>,
    mut images: ResMut<Assets<Image>>,
    (mut is_decoding, mut is_stale): (Local<bool>, Local<bool>),
    mut commands: Commands,
) {
    *is_stale |= art.as_ref().is_some_and(Res::is_changed);
    let (art, window) = (art.as_deref(), layout.window * layout.pixel_ratio);
    let is_resuming = *screen == Screen::Loading && scenery.session.as_ref().is_some_and(|it| !it.left_for_menu);
    let world = scenery.world().filter(|_| scenery.is_browsed() || screen.shows_game() || is_resuming);
    let own = art.and_then(|art| art.scenery(world.as_ref())?.background.clone());
    let covering = art.filter(|art| art.own(Fitting::Background).is_some());
    let is_hidden = |journey: &Journey| covering.is_some_and(|art| !art.belongs_to(journey));
    let source = match world {
        Some(world) if own.is_some() => Some((None, world_key(&world))),
        Some((journey, world))
            if let Some(sky) = journey.itinerary.worlds[world].sky.clone().filter(|_| !is_hidden(&journey)) =>
        {
            Some((Some(journey), sky))
        }
        _ => covering.is_none().then(|| (None, BUILT_IN_BACKGROUND.into())),
    };
    let arrived = decoded.drain().last().inspect(|_| *is_decoding = false).and_then(|decoded| decoded.0);
    let Some(source) = source else { return commands.remove_resource::<Backdrop>() };
    let is_right = |about: &About| about.source == source && about.halvings == halvings(about.full_size, window);
    let newest = arrived.as_ref().map(|(about, _)| about).or(loaded.as_ref().map(|loaded| &loaded.about));
    if !*is_decoding && (!newest.is_some_and(is_right) || own.is_some() && *is_stale) {
        let is_pixel_art = own.is_some() && art.is_some_and(|art| art.is_pixel_art);
        (*is_decoding, *is_stale) = (true, false);
        handle.blocking(move || BackdropDecoded(decode(source, own.as_deref(), is_pixel_art, window)));
    }
    if let Some((about, image)) = arrived {
        commands.insert_resource(Backdrop { about, picture: Picture::new(image, &mut images) });
    }
}

fn decode(source: Source, own: Option<&[u8]>, is_pixel_art: bool, window: Vec2) -> Option<(About, Image)> {
    let of_campaign = || mods::file_of(source.0.as_ref()?, &source.1);
    let decode = |bytes: &[u8]| surviving_damage(|| Fitting::Background.decode(bytes, is_pixel_art)).ok();
    let chosen = own.map(Cow::Borrowed).or_else(of_campaign).and_then(|bytes| decode(&bytes));
    // A mod's sky may be missing or broken, and must not be tried again in each frame.
    let full = chosen.or_else(|| decode(ASSETS.get_file(BUILT_IN_BACKGROUND)?.contents()))?;
    let (is_light, full_size) = (picture::is_light(&full), UVec2::from(full.dimensions()).as_vec2());
    let halvings = halvings(full_size, window);
    let fitted = (0..halvings).fold(full, |larger, _| picture::halve(&larger));
    Some((About { source, full_size, halvings, is_light }, texture::plain(fitted)))
}

/// The window is cut into tiles along the fields' edges, so that shading a field costs no second layer of pixels.
fn paint_backdrop(backdrop: Option<Res<Backdrop>>, painter: Painter) {
    let Painter { mut canvas, art, layout, .. } = painter;
    let Some(picture) = backdrop.as_ref().map(|it| &it.picture).or(art.own(Fitting::Background)) else { return };
    canvas.is_light = backdrop.as_ref().map_or(art.has_light_background, |backdrop| backdrop.about.is_light);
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
        let shaded = !canvas.is_light && layout.stages.iter().any(|stage| stage.area.contains(tile.center()));
        let part = Rect { min: to_picture(tile.min), max: to_picture(tile.max) };
        canvas.stretch(&picture.image, tile, layer::BACKDROP).part(part).tint(if shaded {
            SHADE
        } else {
            Color::WHITE
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backdrop_is_halved_only_while_it_still_covers_the_window() {
        for (window, expected) in [((240.0, 290.0), 2), ((640.0, 480.0), 1), ((400.0, 900.0), 0), ((3840.0, 2160.0), 0)]
        {
            assert_eq!(halvings(Vec2::new(1920.0, 1080.0), window.into()), expected, "{window:?}");
        }
    }
}
