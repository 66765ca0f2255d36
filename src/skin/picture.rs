//! Decoding and scaling pictures so that their transparent parts leave no dark fringe.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageReader, Rgba, Rgba32FImage, RgbaImage};

const LARGEST_SIDE: u32 = 8192;

pub fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let reader = || ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string());
    let damaged = |error| format!("the image is damaged, half written, or not a PNG, BMP or JPEG ({error})");
    let (width, height) = reader()?.into_dimensions().map_err(damaged)?;
    if width.max(height) > LARGEST_SIDE || width.min(height) == 0 {
        return Err(format!("the image is {width} x {height}: the limit is 8,192 px a side"));
    }
    Ok(reader()?.decode().map_err(damaged)?.into_rgba8())
}

/// In an image with no transparency, pure black is transparent.
pub fn decode_keyed(bytes: &[u8]) -> Result<RgbaImage, String> {
    let mut picture = decode(bytes)?;
    if is_opaque(&picture) {
        picture.pixels_mut().filter(|pixel| pixel.0 == [0, 0, 0, 255]).for_each(|pixel| pixel[3] = 0);
    }
    Ok(picture)
}

fn is_opaque(picture: &RgbaImage) -> bool {
    picture.pixels().all(|pixel| pixel[3] == 255)
}

/// Ready for the graphics card: no larger than `largest_side`, and with its edges bled.
pub fn prepare(mut picture: RgbaImage, largest_side: u32) -> RgbaImage {
    while picture.width().max(picture.height()) > largest_side {
        picture = halve(&picture);
    }
    bleed(picture)
}

/// Gives each transparent pixel beside a visible one that one's colour, since the card blends them without regard to alpha.
pub fn bleed(mut picture: RgbaImage) -> RgbaImage {
    if is_opaque(&picture) {
        return picture;
    }
    let (width, height) = picture.dimensions();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        if picture[(x, y)][3] == 0 {
            let around = |middle: u32, end: u32| middle.saturating_sub(1)..(middle + 2).min(end);
            let neighbours = around(y, height).flat_map(|y| around(x, width).map(move |x| (x, y)));
            let Rgba([red, green, blue, _]) = weighted_mean(neighbours.map(|at| picture[at]));
            picture[(x, y)] = Rgba([red, green, blue, 0]);
        }
    }
    picture
}

/// Colour weighted by alpha. Wholly transparent pixels give their plain mean, which keeps a bleed.
pub fn weighted_mean(pixels: impl Iterator<Item = Rgba<u8>>) -> Rgba<u8> {
    let (mut sums, mut weights, mut alpha, mut count) = ([0_u64; 3], 0, 0, 0);
    for Rgba(pixel) in pixels {
        let weight = u64::from(pixel[3]) * 1024 + 1;
        sums = std::array::from_fn(|channel| sums[channel] + u64::from(pixel[channel]) * weight);
        (weights, alpha, count) = (weights + weight, alpha + u64::from(pixel[3]), count + 1);
    }
    let [red, green, blue] = sums.map(|sum| ((sum + weights / 2) / weights.max(1)) as u8);
    Rgba([red, green, blue, (alpha / count.max(1)) as u8])
}

/// The next mip level.
pub fn halve(picture: &RgbaImage) -> RgbaImage {
    let (width, height) = picture.dimensions();
    RgbaImage::from_fn((width / 2).max(1), (height / 2).max(1), |x, y| {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let block = block.map(|(dx, dy)| picture[((2 * x + dx).min(width - 1), (2 * y + dy).min(height - 1))]);
        match block.iter().all(|pixel| pixel[3] == 255) {
            true => Rgba(std::array::from_fn(|channel| {
                (block.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>() / 4) as u8
            })),
            false => weighted_mean(block.into_iter()),
        }
    })
}

/// Scales a square picture to any size, weighting colour by alpha.
pub fn resize(picture: &RgbaImage, side: u32) -> RgbaImage {
    let scale_color = |picture: &mut Rgba32FImage, factor: fn(f32) -> f32| {
        for Rgba([red, green, blue, alpha]) in picture.pixels_mut() {
            [red, green, blue].into_iter().for_each(|channel| *channel *= factor(*alpha));
        }
    };
    let mut weighted = DynamicImage::from(picture.clone()).into_rgba32f();
    scale_color(&mut weighted, |alpha| alpha);
    let mut scaled = imageops::resize(&weighted, side, side, FilterType::Triangle);
    scale_color(&mut scaled, |alpha| 1.0 / alpha.max(1e-6));
    DynamicImage::from(scaled).into_rgba8()
}
