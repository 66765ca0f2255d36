//! Takes the background out of a picture that has no transparency.

use image::{Rgba, RgbaImage};

use super::{Decoded, is_opaque};

/// How far a channel may be from the background's and still count as it.
const EXACT_TOLERANCE: u8 = 8;
const LOSSY_TOLERANCE: u8 = 44;

const BLACK: [u8; 4] = [0, 0, 0, 255];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Background {
    Transparent,
    /// Removed only where it reaches an edge.
    Colored {
        color: [u8; 3],
        tolerance: u8,
    },
    /// The corners differ, as a photograph's do. Pure black is transparent all the same.
    Missing,
}

fn is_near(pixel: &[u8; 4], color: [u8; 3], tolerance: u8) -> bool {
    pixel[0].abs_diff(color[0]).max(pixel[1].abs_diff(color[1])).max(pixel[2].abs_diff(color[2])) <= tolerance
}

fn corners(picture: &RgbaImage) -> [(u32, u32); 4] {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)]
}

pub fn remove_background(decoded: &mut Decoded) -> Background {
    let first = &decoded.frames[0];
    if !is_opaque(first) {
        return Background::Transparent;
    }
    let tolerance = if decoded.is_lossy { LOSSY_TOLERANCE } else { EXACT_TOLERANCE };
    let Rgba([color @ .., _]) = first[(0, 0)];
    let is_shared = corners(first).iter().all(|&corner| is_near(&first[corner].0, color, tolerance));
    if is_shared && (decoded.is_lossy || color != [0; 3]) {
        for frame in &mut decoded.frames {
            let (right, bottom) = corners(frame)[3];
            let rows = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]);
            flood(frame, rows.chain((0..=bottom).flat_map(|y| [(0, y), (right, y)])).collect(), color, tolerance);
        }
        return Background::Colored { color, tolerance };
    }
    for frame in &mut decoded.frames {
        frame.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| **pixel == BLACK).for_each(|pixel| pixel[3] = 0);
    }
    if is_shared { Background::Transparent } else { Background::Missing }
}

impl Background {
    /// For a sprite that has been cut out. Its corners may have been shut in by its neighbours, and unless it is pixel art
    /// its rim is mixed with the background.
    pub fn clean(self, sprite: &mut RgbaImage, has_soft_rim: bool) {
        if let Self::Colored { color, tolerance } = self {
            flood(sprite, corners(sprite).into(), color, tolerance);
            if has_soft_rim {
                unmix_rim(sprite, color);
            }
        }
    }
}

/// Clears, a run at a time, all of `color` that a seed leads to.
fn flood(picture: &mut RgbaImage, seeds: Vec<(u32, u32)>, color: [u8; 3], tolerance: u8) {
    let width = picture.width() as usize;
    let mut open: Vec<usize> = seeds.into_iter().map(|(x, y)| y as usize * width + x as usize).collect();
    let (pixels, _) = picture.as_chunks_mut::<4>();
    let goes = |pixel: &[u8; 4]| pixel[3] > 0 && is_near(pixel, color, tolerance);
    while let Some(at) = open.pop() {
        if !goes(&pixels[at]) {
            continue;
        }
        let row = at / width * width;
        let start = at - pixels[row..at].iter().rev().take_while(|pixel| goes(pixel)).count();
        let end = at + pixels[at..row + width].iter().take_while(|pixel| goes(pixel)).count();
        pixels[start..end].fill([0; 4]);
        for first in [start.checked_sub(width), Some(start + width).filter(|&below| below < pixels.len())] {
            let mut in_run = false;
            for beside in first.into_iter().flat_map(|first| first..first + end - start) {
                let was_in_run = std::mem::replace(&mut in_run, goes(&pixels[beside]));
                if in_run && !was_in_run {
                    open.push(beside);
                }
            }
        }
    }
}

/// The visible pixels that have a clear one, or the picture's edge, beside them.
fn rim(sprite: &RgbaImage) -> Vec<(u32, u32)> {
    let rows: Vec<_> = sprite.as_raw().as_chunks::<4>().0.chunks_exact(sprite.width() as usize).collect();
    let (mut rim, mut is_open) = (Vec::new(), vec![true; sprite.width() as usize + 2]);
    for (y, row) in rows.iter().enumerate() {
        match rows.get(y.wrapping_sub(1)).zip(rows.get(y + 1)) {
            Some((above, below)) => {
                for (((open, above), here), below) in is_open[1..].iter_mut().zip(*above).zip(*row).zip(*below) {
                    *open = above[3].min(here[3]).min(below[3]) == 0;
                }
            }
            None => is_open.fill(true),
        }
        let on_rim = is_open
            .windows(3)
            .zip(*row)
            .enumerate()
            .filter(|(_, (near, pixel))| (near[0] | near[1] | near[2]) && pixel[3] > 0);
        rim.extend(on_rim.map(|(x, _)| (x as u32, y as u32)));
    }
    rim
}

/// Makes each pixel of the rim as transparent as it can be while it still looks the same over `background`.
fn unmix_rim(sprite: &mut RgbaImage, background: [u8; 3]) {
    let background = background.map(f32::from);
    for at in rim(sprite) {
        let away: [f32; 3] = std::array::from_fn(|channel| f32::from(sprite[at][channel]) - background[channel]);
        let room = |channel: usize| if away[channel] > 0.0 { 255.0 - background[channel] } else { background[channel] };
        let alpha = (0..3).map(|channel| away[channel].abs() / room(channel).max(64.0)).fold(0.01, f32::max).min(1.0);
        let [red, green, blue] = std::array::from_fn(|channel| (background[channel] + away[channel] / alpha) as u8);
        sprite[at] = Rgba([red, green, blue, (255.0 * alpha) as u8]);
    }
}
