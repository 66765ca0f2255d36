//! A sheet's sprites on the graphics card, and which picture suits a size and a moment.

use bevy::prelude::*;
use image::RgbaImage;
use std::sync::Arc;

use super::texture;
use crate::assets::ASSETS;
use crate::formats::skin::{Chain, ColorOrder, Draft, OrbSheet, SheetPicture, Sprite, mip_for};
use crate::sim::piece::OrbColor;
use crate::sim::rng::SeededRng;

/// Pixel art is drawn from a copy that is larger than it shows, so that each of its edges is blended over less than a pixel.
const PIXEL_ART_HEADROOM: f32 = 1.5;

/// In pixels, where the sheet has a size so small.
const LARGEST_STILL: u32 = 48;

/// One frame, from its largest size down.
type Sizes = Vec<(u32, Handle<Image>)>;

#[derive(Clone, Default)]
pub struct SpriteArt {
    frames: Vec<Sizes>,
    pop: Vec<Sizes>,
    seconds_a_frame: f32,
    pixel_side: Option<u32>,
    /// Its first frame, for thumbnails.
    still: Option<Arc<RgbaImage>>,
}

impl SpriteArt {
    /// Becomes `sprite`, whose missing cells are filled from what was here.
    pub(super) fn cover(&mut self, sprite: Sprite, images: &mut Assets<Image>) {
        let sizes = || sprite.frames[0].iter().filter_map(|(_, cell)| cell.as_ref());
        let still = sizes().find(|cell| cell.width() <= LARGEST_STILL).or(sizes().next_back()).cloned().map(Arc::new);
        let mut upload = |chain: Chain| -> Sizes {
            let sized = chain.into_iter().map(|(size, cell)| match cell {
                Some(cell) => (size, images.add(texture::plain(cell))),
                None => (size, self.pick(size as f32, 0.0).1),
            });
            sized.collect()
        };
        let [frames, pop] = [sprite.frames, sprite.pop].map(|all| all.into_iter().map(&mut upload).collect());
        *self = Self { frames, pop, seconds_a_frame: sprite.seconds_a_frame, pixel_side: sprite.pixel_side, still };
    }

    /// How often it shows another frame, if it does.
    pub(super) fn frame_seconds(&self) -> Option<f32> {
        (self.frames.len() > 1).then_some(self.seconds_a_frame)
    }

    fn pick_from(&self, frame: Option<&Sizes>, diameter: f32) -> (u32, Handle<Image>) {
        let is_enlarged = self.pixel_side.is_some_and(|side| diameter > side as f32);
        let diameter = if is_enlarged { PIXEL_ART_HEADROOM * diameter } else { diameter };
        let picked = frame.and_then(|sizes| sizes.get(mip_for(diameter, sizes.iter().map(|(size, _)| *size))));
        picked.cloned().unwrap_or_default()
    }

    /// The size and picture for `diameter` physical pixels, this many `seconds` into its animation.
    pub fn pick(&self, diameter: f32, seconds: f64) -> (u32, Handle<Image>) {
        let frame = (seconds / f64::from(self.seconds_a_frame)) as usize % self.frames.len().max(1);
        self.pick_from(self.frames.get(frame), diameter)
    }

    /// How far ahead of the clock the orb with this number is, so that a board does not blink in step.
    pub(super) fn head_start(&self, number: u64) -> f64 {
        (SeededRng::new(number).below(self.frames.len().max(1)) as f64) * f64::from(self.seconds_a_frame)
    }

    /// Its colour, if it has one, at an offset from its centre, in radii.
    pub(super) fn color_at(&self, offset: Vec2) -> Option<Vec3> {
        let still = self.still.as_ref().filter(|_| offset.abs().max_element() < 1.0)?;
        let at = ((offset + 1.0) / 2.0 * still.width() as f32).as_uvec2();
        let [red, green, blue, alpha] = still.get_pixel_checked(at.x, at.y)?.0;
        (alpha > 127).then(|| Vec3::new(red.into(), green.into(), blue.into()))
    }

    /// How long its own pop takes, if it has one. However slowly it idles, a pop is brisk.
    pub fn pop_seconds(&self) -> Option<f32> {
        (!self.pop.is_empty()).then(|| (self.pop.len() as f32 * self.seconds_a_frame.min(0.08)).min(1.0))
    }

    /// `progress` is from 0 to 1.
    pub fn pick_pop(&self, diameter: f32, progress: f32) -> Option<Handle<Image>> {
        let frame = self.pop.get((progress * self.pop.len() as f32) as usize).or(self.pop.last())?;
        Some(self.pick_from(Some(frame), diameter).1)
    }
}

/// By colour.
#[derive(Clone, Default)]
pub struct OrbArt(pub(super) [SpriteArt; 8]);

impl OrbArt {
    /// The size and picture for a still orb that is drawn `diameter` physical pixels wide.
    pub fn pick(&self, color: OrbColor, diameter: f32) -> (u32, Handle<Image>) {
        self.0[color.number()].pick(diameter, 0.0)
    }

    pub fn in_order(&self, order: ColorOrder) -> Self {
        Self(OrbColor::ALL.map(|color| self.0[order.read_as(color).number()].clone()))
    }

    /// An orb that the sheet lacks stays as it is.
    pub fn under(&self, sheet: OrbSheet, images: &mut Assets<Image>) -> Self {
        let mut art = self.clone();
        for (beneath, sprite) in art.0.iter_mut().zip(sheet.sprites).filter_map(|(old, new)| Some((old, new?))) {
            beneath.cover(sprite, images);
        }
        art
    }
}

/// The symbols that can be laid over any skin's orbs.
pub fn load_symbols(images: &mut Assets<Image>) -> OrbArt {
    let sheet = ASSETS.get_file("ui/symbols.png").and_then(|file| SheetPicture::decode("", file.contents()).ok());
    let draft = sheet.and_then(|sheet| Draft::in_cells(&sheet).ok());
    draft.map(|draft| OrbArt::default().under(draft.finish(Some(false)), images)).unwrap_or_default()
}
