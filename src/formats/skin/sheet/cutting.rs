//! A picture that orbs are cut from, and the pieces cut from it.

use std::ops::RangeInclusive;

use image::{RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use crate::formats::skin::picture::{self, Background};
use crate::text::{Phrase, say};

/// A sprite no larger than this is pixel art, unless its skin says not.
pub const PIXEL_ART_SIDE: u32 = 32;

/// A rectangle of a picture, in its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u32, u32, u32, u32)", into = "(u32, u32, u32, u32)")]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl From<(u32, u32, u32, u32)> for Area {
    fn from((x, y, width, height): (u32, u32, u32, u32)) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Area> for (u32, u32, u32, u32) {
    fn from(Area { x, y, width, height }: Area) -> Self {
        (x, y, width, height)
    }
}

impl Area {
    pub fn of(picture: &RgbaImage) -> Self {
        (0, 0, picture.width(), picture.height()).into()
    }

    pub fn right(self) -> u32 {
        self.x.saturating_add(self.width)
    }

    pub fn bottom(self) -> u32 {
        self.y.saturating_add(self.height)
    }

    /// The longer one.
    pub fn side(self) -> u32 {
        self.width.max(self.height)
    }

    pub fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// In reading order. What does not divide evenly is left at the right and below.
    pub fn cells(self, columns: u32, rows: u32) -> impl Iterator<Item = Self> {
        let (width, height) = (self.width / columns, self.height / rows);
        (0..columns * rows)
            .map(move |cell| (self.x + cell % columns * width, self.y + cell / columns * height, width, height).into())
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        (x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y).into()
    }

    pub fn copy_from(self, picture: &RgbaImage) -> RgbaImage {
        let mut copy = RgbaImage::new(self.width, self.height);
        let rows = picture.as_raw().chunks_exact(4 * picture.width() as usize).skip(self.y as usize);
        for (to, from) in copy.chunks_exact_mut(4 * self.width as usize).zip(rows) {
            to.copy_from_slice(&from[4 * self.x as usize..4 * self.right() as usize]);
        }
        copy
    }
}

/// One frame of a sprite, and where it was.
#[derive(Clone)]
pub struct Frame {
    pub file: String,
    pub area: Area,
    pub picture: RgbaImage,
}

impl Frame {
    pub fn is_empty(&self) -> bool {
        self.picture.pixels().all(|pixel| pixel[3] == 0)
    }
}

/// A sprite as it was cut out.
#[derive(Clone, Default)]
pub struct Cutout {
    /// At least one.
    pub frames: Vec<Frame>,
    pub pop: Vec<Frame>,
    /// How long a frame is shown, or 0 if nothing says.
    pub milliseconds: u32,
    /// A mip sheet's own smaller sizes, descending. `None` is an empty cell.
    pub smaller: Vec<(u32, Option<RgbaImage>)>,
    pub is_recolored: bool,
    /// Only its first frame is to be shown.
    pub is_a_still: bool,
}

/// By colour, or by the column of a sheet of pieces.
pub type Cutouts = [Option<Cutout>; 8];

/// A decoded file with its background taken out.
pub struct SheetPicture {
    pub file: String,
    pub frames: Vec<RgbaImage>,
    pub background: Background,
    pub milliseconds: u32,
    pub tags: Vec<(String, RangeInclusive<usize>)>,
}

impl SheetPicture {
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, Phrase> {
        Self::decode_first_frames(file, bytes, u64::MAX)
    }

    pub fn decode_first_frames(file: &str, bytes: &[u8], enough_pixels: u64) -> Result<Self, Phrase> {
        let mut decoded = picture::decode_first_frames(bytes, enough_pixels)?;
        let background = picture::remove_background(&mut decoded);
        let picture::Decoded { frames, milliseconds, tags, .. } = decoded;
        Ok(Self { file: file.into(), frames, background, milliseconds, tags })
    }

    pub fn first(&self) -> &RgbaImage {
        &self.frames[0]
    }

    pub fn check_holds(&self, area: Area) -> Result<(), Phrase> {
        let (Area { x, y, width, height }, (across, down)) = (area, self.first().dimensions());
        match width.min(height) > 0 && area.right() <= across && area.bottom() <= down {
            true => Ok(()),
            false => {
                let rectangle = format!("({x}, {y}, {width}, {height})");
                Err(say!(
                    "skin-rectangle-outside",
                    rectangle = rectangle,
                    width = across.to_string(),
                    height = down.to_string()
                ))
            }
        }
    }

    pub fn frame(&self, index: usize, area: Area) -> Frame {
        let mut picture = area.copy_from(&self.frames[index]);
        self.background.clean(&mut picture, area.side() > PIXEL_ART_SIDE);
        Frame { file: self.file.clone(), area, picture }
    }

    /// What is in `area`, through those of the picture's frames that have anything there.
    pub fn cut(&self, area: Area) -> Cutout {
        let mut frames: Vec<_> = (0..self.frames.len()).map(|index| self.frame(index, area)).collect();
        if !frames.iter().all(Frame::is_empty) {
            frames.retain(|frame| !frame.is_empty());
        }
        Cutout { frames, milliseconds: self.milliseconds, ..Cutout::default() }
    }
}

/// In the middle of a clear square of this side.
pub fn centred(picture: RgbaImage, side: u32) -> RgbaImage {
    if picture.dimensions() == (side, side) {
        return picture;
    }
    let mut square = RgbaImage::new(side, side);
    let margin = |length: u32| (i64::from(side) - i64::from(length)) / 2;
    imageops::replace(&mut square, &picture, margin(picture.width()), margin(picture.height()));
    square
}
