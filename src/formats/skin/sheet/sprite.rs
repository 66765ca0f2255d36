//! A cut-out at every size that it may be drawn at, each a picture of its own so that none can bleed into another.

use image::{Rgba, RgbaImage};

use super::cells::halvings;
use super::cutting::{Area, Cutout, Frame, PIXEL_ART_SIDE, centred};
use crate::formats::skin::picture;

/// The widest cell that a strip can have.
const LARGEST_STILL: u32 = 1170;
const LARGEST_ANIMATED: u32 = 256;

const LARGEST_THUMBNAIL: u32 = 128;
const USUAL_MILLISECONDS: u32 = 125;

/// The largest of `sizes`, which descend, that an orb `diameter` physical pixels wide fills three quarters of.
pub fn mip_for(diameter: f32, sizes: impl ExactSizeIterator<Item = u32>) -> usize {
    let smallest = sizes.len().saturating_sub(1);
    sizes.take_while(|&size| diameter < 0.75 * size as f32).count().min(smallest)
}

/// One frame, from its largest size down. `None` is an empty cell of a mip sheet.
pub type Chain = Vec<(u32, Option<RgbaImage>)>;

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// At least one.
    pub frames: Vec<Chain>,
    pub pop: Vec<Chain>,
    pub seconds_a_frame: f32,
    /// The side of pixel art as it was drawn. The sizes above it are enlarged with hard edges.
    pub pixel_side: Option<u32>,
}

impl Cutout {
    /// Its other frames still tell where they were.
    pub fn keep_a_still(&mut self) {
        (self.pop, self.smaller) = Default::default();
        self.frames[1..].iter_mut().for_each(|frame| frame.picture = RgbaImage::new(1, 1));
        while Area::of(&self.frames[0].picture).side() > LARGEST_THUMBNAIL {
            self.frames[0].picture = picture::halve(&self.frames[0].picture);
        }
        self.is_a_still = true;
    }

    /// Halves what is larger than any window would show.
    pub fn shrink(&mut self) {
        let largest = if self.frames.len() + self.pop.len() > 1 { LARGEST_ANIMATED } else { LARGEST_STILL };
        while self.frames.iter().chain(&self.pop).any(|frame| Area::of(&frame.picture).side() > largest) {
            self.frames
                .iter_mut()
                .chain(&mut self.pop)
                .for_each(|frame| frame.picture = picture::halve(&frame.picture));
        }
    }
}

impl Sprite {
    pub fn new(cutout: Cutout, pixel_art: Option<bool>) -> Self {
        let Cutout { mut frames, pop, milliseconds, mut smaller, is_a_still, .. } = cutout;
        frames.truncate(if is_a_still { 1 } else { usize::MAX });
        let side_of = |frames: &[Frame]| frames.iter().map(|frame| Area::of(&frame.picture).side()).max().unwrap_or(1);
        let side = side_of(&frames);
        let is_pixel_art = pixel_art.unwrap_or(side <= PIXEL_ART_SIDE);
        let largest = match frames.len() {
            _ if is_a_still => LARGEST_THUMBNAIL,
            1 => 2 * LARGEST_ANIMATED,
            _ => LARGEST_ANIMATED,
        };
        let mut chains = |frames: Vec<Frame>| -> Vec<Chain> {
            let side = side.max(side_of(&frames));
            let enlarged_to = if is_pixel_art { largest } else { 0 };
            let squares = frames.into_iter().map(|frame| centred(frame.picture, side));
            squares.map(|top| chain(top, std::mem::take(&mut smaller), enlarged_to)).collect()
        };
        let milliseconds = if milliseconds == 0 { USUAL_MILLISECONDS } else { milliseconds.clamp(16, 10_000) };
        Self {
            frames: chains(frames),
            pop: chains(pop),
            seconds_a_frame: milliseconds as f32 / 1000.0,
            pixel_side: is_pixel_art.then_some(side),
        }
    }

    pub fn largest(&self) -> Option<&RgbaImage> {
        self.frames[0][0].1.as_ref()
    }

    /// Its mean colour at full brightness.
    pub fn tint(&self) -> Option<[u8; 3]> {
        let Rgba([red, green, blue, _]) = picture::weighted_mean(self.largest()?.pixels().copied());
        let brightest = u32::from(red.max(green).max(blue).max(1));
        Some([red, green, blue].map(|channel| (u32::from(channel) * 255 / brightest) as u8))
    }
}

fn chain(top: RgbaImage, mut smaller: Chain, enlarged_to: u32) -> Chain {
    let side = top.width();
    if smaller.is_empty() {
        for size in halvings(side).skip(1) {
            let above = smaller.last().and_then(|(_, cell)| cell.as_ref()).unwrap_or(&top);
            let cell = if above.width() == 2 * size { picture::halve(above) } else { picture::resize(above, size) };
            smaller.push((size, Some(cell)));
        }
    }
    let factors = (1..8).rev().map(|doublings| 1 << doublings).filter(|factor| side * factor <= enlarged_to);
    let larger: Chain = factors.map(|factor| (side * factor, Some(picture::enlarge(&top, factor)))).collect();
    let all = larger.into_iter().chain([(side, Some(top))]).chain(smaller);
    all.map(|(size, cell)| (size, cell.map(picture::bleed))).collect()
}
