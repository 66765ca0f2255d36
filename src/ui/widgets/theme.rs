//! The palette and the type, shared by every screen.

use bevy::prelude::*;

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
    };
    app.insert_resource(fonts);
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
}

impl Fonts {
    pub fn font(&self, text: &str, face: Face, size: f32) -> TextFont {
        // Inter and DejaVu Serif stop at Latin, Greek and Cyrillic. DejaVu Sans goes on to Armenian, Hebrew and Arabic.
        let beyond = text.chars().any(|letter| matches!(letter, '\u{530}'..='\u{1CFF}' | '\u{2C00}'..));
        let (font, weight) = match face {
            _ if beyond => (&self.other_scripts, FontWeight::NORMAL),
            Face::Body => (&self.body, FontWeight::NORMAL),
            Face::Strong => (&self.body, FontWeight::SEMIBOLD),
            Face::Display => (&self.display, FontWeight::BOLD),
        };
        TextFont { font: font.into(), font_size: FontSize::Px(size), weight, ..default() }
    }
}
