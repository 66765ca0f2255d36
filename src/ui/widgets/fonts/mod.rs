//! The type that the interface is set in: the game's own, a skin's, and behind them whatever has the letters.

mod atlases;
mod fallback;
mod search;

use std::sync::Arc;

use bevy::prelude::*;
use fontique::Blob;

pub use fallback::{Fallback, no_font_for};
pub use search::SystemFonts;

use super::theme::Face;
use crate::formats::skin::Typeface;
use crate::runtime::frame::Frame;
use crate::view::Art;

pub fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Font>>();
    let [body, display] =
        [damascene_fonts_inter::INTER_VARIABLE, dejavu::serif::bold()].map(|it| assets.add(embedded(it)));
    let follow = follow_skin.in_set(Frame::Layout).run_if(resource_exists_and_changed::<Art>);
    app.insert_resource(Fonts { body, display, skins: None }).add_systems(Update, follow);
    app.add_plugins((atlases::plugin, fallback::plugin));
}

fn embedded(bytes: &'static [u8]) -> Font {
    Font { data: Blob::new(Arc::new(bytes)), alias: String::new() }
}

#[derive(Resource)]
pub struct Fonts {
    body: Handle<Font>,
    display: Handle<Font>,
    /// Regular and bold.
    skins: Option<(Typeface, [Handle<Font>; 2])>,
}

fn follow_skin(art: Res<Art>, mut fonts: ResMut<Fonts>, mut assets: ResMut<Assets<Font>>) {
    if fonts.skins.as_ref().map(|(typeface, _)| typeface) != art.font.as_ref() {
        fonts.skins = art.font.clone().map(|typeface| {
            let mut add = |weights: [&'static [u8]; 2]| weights.map(|bytes| assets.add(embedded(bytes)));
            let weights = match &typeface {
                Typeface::Serif => add([dejavu::serif_condensed::regular(), dejavu::serif_condensed::bold()]),
                Typeface::Mono => add([dejavu::sans_mono::regular(), dejavu::sans_mono::bold()]),
                Typeface::File(bytes) => std::array::repeat(assets.add(Font::from_bytes(bytes.to_vec()))),
            };
            (typeface, weights)
        });
    }
}

impl Fonts {
    pub fn font(&self, face: Face, size: f32) -> TextFont {
        // Screens are laid out for Inter, and a fixed-width font is wider.
        let size = if matches!(self.skins, Some((Typeface::Mono, _))) { 0.88 * size } else { size };
        let (font, weight) = match (face, &self.skins) {
            (Face::Body, Some((_, [regular, _]))) => (regular, FontWeight::NORMAL),
            (_, Some((_, [_, bold]))) => (bold, FontWeight::BOLD),
            (Face::Body, None) => (&self.body, FontWeight::NORMAL),
            (Face::Strong, None) => (&self.body, FontWeight::SEMIBOLD),
            (Face::Display, None) => (&self.display, FontWeight::BOLD),
        };
        TextFont { font: font.into(), font_size: FontSize::Px(size), weight, ..default() }
    }
}
