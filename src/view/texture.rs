//! Hands decoded pictures to the graphics card.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::RgbaImage;

use crate::formats::skin::picture::halve;

/// For a picture that is drawn near its own size.
pub fn plain(picture: RgbaImage) -> Image {
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        picture.into_raw(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Twice as high, and clear above and below. A slanted sprite's own edge shows as steps, but one inside it is smoothed.
pub fn with_clear_margins(picture: &RgbaImage) -> RgbaImage {
    let (margin, last) = (picture.height() / 2, picture.height() - 1);
    RgbaImage::from_fn(picture.width(), 2 * picture.height(), |x, y| {
        // A clear pixel keeps the edge's colour, or the smoothing would darken that.
        let mut pixel = *picture.get_pixel(x, y.saturating_sub(margin).min(last));
        pixel[3] *= u8::from((margin..=margin + last).contains(&y));
        pixel
    })
}

/// For a picture that may be drawn much smaller, where it would otherwise turn jagged.
pub fn with_mips(picture: RgbaImage) -> Image {
    let can_halve = |level: &RgbaImage| level.width().min(level.height()) >= 16;
    let first = can_halve(&picture).then(|| halve(&picture));
    let smaller: Vec<_> = std::iter::successors(first, |level| can_halve(level).then(|| halve(level))).collect();
    let mut image = plain(picture);
    image.texture_descriptor.mip_level_count += smaller.len() as u32;
    smaller.iter().for_each(|level| image.data.get_or_insert_default().extend_from_slice(level));
    // Blending between two levels would double the cost on a software renderer.
    let sampler =
        ImageSamplerDescriptor { mipmap_filter: ImageFilterMode::Nearest, ..ImageSamplerDescriptor::linear() };
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
