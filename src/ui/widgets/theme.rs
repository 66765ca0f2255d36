//! The palette and the type, shared by every screen.

use bevy::prelude::*;

use crate::formats::skin::Typeface;
use crate::runtime::frame::Frame;
use crate::view::Art;
pub use crate::view::palette::*;

pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 13.5;

pub fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
    let fonts = Fonts {
        body: add(damascene_fonts_inter::INTER_VARIABLE),
        display: add(dejavu::serif::bold()),
        other_scripts: add(dejavu::sans::regular()),
        skins: None,
    };
    let follow = follow_skin.in_set(Frame::Layout).run_if(resource_exists_and_changed::<Art>);
    app.insert_resource(fonts).add_systems(Update, follow);
}

fn follow_skin(art: Res<Art>, mut fonts: ResMut<Fonts>, mut assets: ResMut<Assets<Font>>) {
    if fonts.skins.as_ref().map(|(typeface, _)| typeface) != art.font.as_ref() {
        let mut add = |bytes: &[u8]| assets.add(Font::from_bytes(bytes.to_vec()));
        fonts.skins = art.font.clone().map(|typeface| {
            let weights = match &typeface {
                Typeface::Serif => [add(dejavu::serif_condensed::regular()), add(dejavu::serif_condensed::bold())],
                Typeface::Mono => [add(dejavu::sans_mono::regular()), add(dejavu::sans_mono::bold())],
                Typeface::File(bytes) => std::array::repeat(add(bytes)),
            };
            (typeface, weights)
        });
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Body,
    Strong,
    Display,
}

#[derive(Resource)]
pub struct Fonts {
    body: Handle<Font>,
    display: Handle<Font>,
    other_scripts: Handle<Font>,
    /// Regular and bold.
    skins: Option<(Typeface, [Handle<Font>; 2])>,
}

impl Fonts {
    pub fn font(&self, text: &str, face: Face, size: f32) -> TextFont {
        // Inter and DejaVu Serif stop at Latin, Greek and Cyrillic. DejaVu Sans goes on to Armenian, Hebrew and Arabic.
        let beyond = text.chars().any(|letter| matches!(letter, '\u{530}'..='\u{1CFF}' | '\u{2C00}'..));
        // A skin's font is not counted on for arrows, ticks or other scripts.
        let skins =
            self.skins.as_ref().filter(|_| text.chars().all(|it| matches!(it, ..'\u{180}' | '\u{2010}'..'\u{2030}')));
        // Screens are laid out for Inter, and a fixed-width font is wider.
        let size = if matches!(skins, Some((Typeface::Mono, _))) { 0.88 * size } else { size };
        let (font, weight) = match face {
            _ if beyond => (&self.other_scripts, FontWeight::NORMAL),
            Face::Body if let Some((_, [regular, _])) = skins => (regular, FontWeight::NORMAL),
            _ if let Some((_, [_, bold])) = skins => (bold, FontWeight::BOLD),
            Face::Body => (&self.body, FontWeight::NORMAL),
            Face::Strong => (&self.body, FontWeight::SEMIBOLD),
            Face::Display => (&self.display, FontWeight::BOLD),
        };
        TextFont { font: font.into(), font_size: FontSize::Px(size), weight, ..default() }
    }
}
