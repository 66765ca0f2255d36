//! The names of a skin's parts.

use image::RgbaImage;
use serde::{Deserialize, Deserializer, Serialize};

use super::picture;
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, refuse, say};

/// Beside a skin's other files, it holds a [`ColorOrder`].
pub const ORDER_FILE: &str = "order.ron";

/// What can be taken from another skin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SkinPart {
    Orbs,
    Scenery,
    Interface,
    Sounds,
    Music,
}

impl SkinPart {
    pub const ALL: [Self; 5] = [Self::Orbs, Self::Scenery, Self::Interface, Self::Sounds, Self::Music];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartSet([bool; 5]);

impl PartSet {
    pub const ALL: Self = Self([true; 5]);
    pub const NONE: Self = Self([false; 5]);

    pub fn has(self, part: SkinPart) -> bool {
        self.0[part as usize]
    }

    pub fn with(mut self, part: SkinPart, has: bool) -> Self {
        self.0[part as usize] = has;
        self
    }
}

/// A picture in a skin, other than its orbs and pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitting {
    Background,
    Cannon,
    Mount,
    Frame,
    Ceiling,
    Mirror,
    Bumper,
    Keeper,
    Spark,
    Shard,
    Guide,
    Danger,
}

impl Fitting {
    pub const ALL: [Self; 12] = [
        Self::Background,
        Self::Cannon,
        Self::Mount,
        Self::Frame,
        Self::Ceiling,
        Self::Mirror,
        Self::Bumper,
        Self::Keeper,
        Self::Spark,
        Self::Shard,
        Self::Guide,
        Self::Danger,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Ready for the graphics card.
    pub fn decode(self, bytes: &[u8], is_pixel_art: bool) -> Result<RgbaImage, Phrase> {
        let has_shape = !matches!(self, Self::Background | Self::Frame | Self::Ceiling);
        // No window would show more than the largest, and some graphics cards would refuse it.
        let sides = match self {
            Self::Background | Self::Keeper => (2048, 4096),
            Self::Spark | Self::Shard | Self::Guide | Self::Danger | Self::Bumper => (128, 2048),
            _ => (1024, 2048),
        };
        decode_part(bytes, has_shape, is_pixel_art, sides)
    }
}

pub(super) fn decode_icon(bytes: &[u8], is_pixel_art: bool) -> Result<RgbaImage, Phrase> {
    decode_part(bytes, true, is_pixel_art, (256, 512))
}

/// Pixel art is enlarged to about `crisp` pixels a side.
pub(super) fn decode_part(
    bytes: &[u8],
    has_shape: bool,
    is_pixel_art: bool,
    (crisp, largest): (u32, u32),
) -> Result<RgbaImage, Phrase> {
    let mut decoded = picture::decode_frames(bytes)?;
    let background = has_shape.then(|| picture::remove_background(&mut decoded));
    let mut picture = decoded.frames.swap_remove(0);
    if let Some(background) = &background {
        background.clean(&mut picture, !is_pixel_art);
    }
    let factor = crisp / picture.width().max(picture.height());
    if is_pixel_art && factor > 1 {
        picture = picture::enlarge(&picture, 1 << factor.ilog2());
    }
    Ok(picture::prepare(picture, largest))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InterfaceColor {
    Night,
    Panel,
    Button,
    Focus,
    Edge,
    Accent,
    AccentDim,
    Text,
    TextDim,
    TextFaint,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SoundName {
    Fire,
    Bounce,
    Land,
    Pop,
    Drop,
    Swap,
    Ceiling,
    Danger,
    Win,
    Loss,
    Tick,
    Confirm,
    Star,
    Blast,
    Prism,
    Stone,
    Release,
    Wheel,
    Swing,
    Glint,
    Spent,
    Medal,
    Tally,
    Closing,
    Cheer,
    Fret,
    Charm,
}

impl SoundName {
    /// As `skin.ron` has it.
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A player's swaps: each colour, in number order, shows the sprite that was read as this one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "Vec<OrbColor>")]
pub struct ColorOrder([OrbColor; 8]);

impl Default for ColorOrder {
    fn default() -> Self {
        Self(OrbColor::ALL)
    }
}

impl<'de> Deserialize<'de> for ColorOrder {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let colors = <[OrbColor; 8]>::try_from(Vec::deserialize(from)?).ok();
        let order = colors.filter(|all| OrbColor::ALL.iter().all(|it| all.contains(it)));
        order.map(Self).ok_or_else(|| refuse(say!("skin-bad-order")))
    }
}

impl From<ColorOrder> for Vec<OrbColor> {
    fn from(order: ColorOrder) -> Self {
        order.0.into()
    }
}

impl ColorOrder {
    /// The colour that `color`'s sprite was read as.
    pub fn read_as(self, color: OrbColor) -> OrbColor {
        self.0[color.number()]
    }

    pub fn swapped(mut self, one: OrbColor, other: OrbColor) -> Self {
        self.0.swap(one.number(), other.number());
        self
    }
}
