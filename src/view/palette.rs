//! The colours of the field's furniture and of every screen.

use bevy::color::Color;

pub const NIGHT: Color = Color::srgb_u8(8, 12, 32);
pub const PANEL: Color = Color::srgb_u8(11, 17, 44);
pub const VEIL: Color = Color::srgba_u8(4, 6, 18, 215);
pub const BUTTON: Color = Color::srgb_u8(26, 37, 80);
pub const BUTTON_FOCUSED: Color = Color::srgb_u8(46, 66, 138);
pub const EDGE: Color = Color::srgb_u8(52, 67, 122);
pub const BRASS: Color = Color::srgb_u8(232, 192, 112);
pub const BRASS_DIM: Color = Color::srgb_u8(138, 110, 62);
pub const SILVER: Color = Color::srgb_u8(206, 230, 255);
pub const INK: Color = Color::srgb_u8(240, 243, 252);
pub const INK_DIM: Color = Color::srgb_u8(170, 182, 218);
pub const INK_FAINT: Color = Color::srgb_u8(112, 124, 164);
pub const WARNING: Color = Color::srgb_u8(255, 126, 116);
