//! Decoding and scaling pictures so that their transparent parts leave no dark fringe.

mod decoding;
mod keying;

use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba, Rgba32FImage, RgbaImage};

pub use decoding::{
    Decoded, decode, decode_first_frames, decode_frames, is_picture, is_svg, orientation, shown_layers,
};
pub use keying::{Background, remove_background};

/// With hard edges.
pub fn enlarge(picture: &RgbaImage, factor: u32) -> RgbaImage {
    RgbaImage::from_fn(picture.width() * factor, picture.height() * factor, |x, y| picture[(x / factor, y / factor)])
}

/// Whether dark marks show on it better than light ones.
pub fn is_light(picture: &RgbaImage) -> bool {
    let (pixels, _) = picture.as_raw().as_chunks::<4>();
    let Rgba([red, green, blue, _]) =
        weighted_mean(pixels.iter().step_by((pixels.len() / 1000) | 1).map(|it| Rgba(*it)));
    0.3 * f32::from(red) + 0.6 * f32::from(green) + 0.1 * f32::from(blue) > 170.0
}

fn is_opaque(picture: &RgbaImage) -> bool {
    picture.as_raw().as_chunks::<4>().0.iter().all(|pixel| pixel[3] == 255)
}

/// Ready for the graphics card: no larger than `largest_side`, and with its edges bled.
pub fn prepare(mut picture: RgbaImage, largest_side: u32) -> RgbaImage {
    while picture.width().max(picture.height()) > largest_side {
        picture = halve(&picture);
    }
    if is_opaque(&picture) { picture } else { bleed(picture) }
}

/// Gives each transparent pixel beside a visible one that one's colour, since the card blends them without regard to alpha.
pub fn bleed(mut picture: RgbaImage) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let visible: Vec<bool> = picture.as_raw().as_chunks::<4>().0.iter().map(|pixel| pixel[3] > 0).collect();
    let mut on_edge = vec![false; visible.len()];
    // Only where visibility changes along a row or a column is there any edge to bleed.
    for at in 0..visible.len() {
        for next in [at + 1, at + width as usize] {
            if next < visible.len() && visible[at] != visible[next] {
                let clear = if visible[at] { next } else { at };
                for beside in clear.saturating_sub(1)..(clear + 2).min(visible.len()) {
                    on_edge[beside] = !visible[beside];
                }
            }
        }
    }
    for at in (0..width * height).filter(|&at| on_edge[at as usize]) {
        let around = |middle: u32, end: u32| middle.saturating_sub(1)..(middle + 2).min(end);
        let (x, y) = (at % width, at / width);
        let neighbours = around(y, height).flat_map(|y| around(x, width).map(move |x| (x, y)));
        let Rgba([red, green, blue, _]) = weighted_mean(neighbours.map(|at| picture[at]));
        picture[(x, y)] = Rgba([red, green, blue, 0]);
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
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let (pixels, _) = picture.as_raw().as_chunks::<4>();
    let mut half = RgbaImage::new((picture.width() / 2).max(1), (picture.height() / 2).max(1));
    let half_width = half.width() as usize;
    for (y, line) in half.as_chunks_mut::<4>().0.chunks_exact_mut(half_width).enumerate() {
        let (upper, lower) = (&pixels[2 * y * width..], &pixels[(2 * y + 1).min(height - 1) * width..]);
        for (x, pixel) in line.iter_mut().enumerate() {
            let (left, right) = (2 * x, (2 * x + 1).min(width - 1));
            let [a, b, c, d] = [upper[left], upper[right], lower[left], lower[right]];
            let mean = |at: usize| ((a[at] as u16 + b[at] as u16 + c[at] as u16 + d[at] as u16 + 2) / 4) as u8;
            *pixel = match a[3] == b[3] && b[3] == c[3] && c[3] == d[3] {
                true => [mean(0), mean(1), mean(2), a[3]],
                false => weighted_mean([a, b, c, d].into_iter().map(Rgba)).0,
            };
        }
    }
    half
}

/// Of a square picture.
pub fn resize(picture: &RgbaImage, side: u32) -> RgbaImage {
    stretch(picture, side, side)
}

/// Scales it to any size, weighting colour by alpha.
pub fn stretch(picture: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let scale_color = |picture: &mut Rgba32FImage, factor: fn(f32) -> f32| {
        for Rgba([red, green, blue, alpha]) in picture.pixels_mut() {
            for channel in [red, green, blue] {
                *channel *= factor(*alpha);
            }
        }
    };
    let mut weighted = DynamicImage::from(picture.clone()).into_rgba32f();
    scale_color(&mut weighted, |alpha| alpha);
    let mut scaled = imageops::resize(&weighted, width, height, FilterType::Triangle);
    scale_color(&mut scaled, |alpha| 1.0 / alpha.max(1e-6));
    DynamicImage::from(scaled).into_rgba8()
}
