//! The colours of the field's furniture and of every screen.

use std::collections::BTreeMap;

use bevy::color::{Alpha, Color};

use crate::formats::skin::InterfaceColor;

pub const NIGHT: Color = Color::srgb_u8(8, 12, 32);
pub const PANEL: Color = Color::srgb_u8(11, 17, 44);
pub const VEIL: Color = Color::srgba_u8(4, 6, 18, 215);
pub const BUTTON: Color = Color::srgb_u8(26, 37, 80);
pub const BUTTON_FOCUSED: Color = Color::srgb_u8(46, 66, 138);
pub const EDGE: Color = Color::srgb_u8(92, 78, 68);
pub const BRASS: Color = Color::srgb_u8(232, 192, 112);
pub const BRASS_DIM: Color = Color::srgb_u8(156, 122, 64);
pub const SILVER: Color = Color::srgb_u8(206, 230, 255);
pub const INK: Color = Color::srgb_u8(240, 243, 252);
pub const INK_DIM: Color = Color::srgb_u8(170, 182, 218);
pub const INK_FAINT: Color = Color::srgb_u8(112, 124, 164);
pub const WARNING: Color = Color::srgb_u8(255, 126, 116);

/// By a player's seat. They differ in lightness too, for an eye that cannot tell some hues apart.
pub fn player_color(seat: usize) -> Color {
    let [red, green, blue] = [[92, 214, 255], [255, 150, 92], [222, 244, 110], [200, 140, 255]][seat % 4];
    Color::srgb_u8(red, green, blue)
}

/// A skin's colours. Screens are described in those above, which are exchanged for these as they are shown.
#[derive(Clone, Default)]
pub struct Palette(Vec<(Color, Color)>);

impl Palette {
    pub fn with(own: &BTreeMap<InterfaceColor, [u8; 3]>) -> Self {
        let usual = |name: InterfaceColor| match name {
            InterfaceColor::Night => vec![NIGHT, VEIL],
            InterfaceColor::Panel => vec![PANEL],
            InterfaceColor::Button => vec![BUTTON],
            InterfaceColor::Focus => vec![BUTTON_FOCUSED],
            InterfaceColor::Edge => vec![EDGE],
            InterfaceColor::Accent => vec![BRASS],
            InterfaceColor::AccentDim => vec![BRASS_DIM],
            InterfaceColor::Text => vec![INK],
            InterfaceColor::TextDim => vec![INK_DIM],
            InterfaceColor::TextFaint => vec![INK_FAINT],
            InterfaceColor::Warning => vec![WARNING],
        };
        let pairs = own.iter().flat_map(|(&name, &[red, green, blue])| {
            usual(name).into_iter().map(move |usual| (usual.with_alpha(1.0), Color::srgb_u8(red, green, blue)))
        });
        Self(pairs.collect())
    }

    pub fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    pub fn exchange(&self, color: Color) -> Color {
        let own = self.0.iter().find(|(usual, _)| *usual == color.with_alpha(1.0));
        own.map_or(color, |(_, own)| own.with_alpha(color.alpha()))
    }
}
