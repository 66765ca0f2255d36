//! The palette and the sizes of type, shared by every screen.

pub use crate::view::palette::*;

pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 13.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Face {
    #[default]
    Body,
    Strong,
    Display,
}
