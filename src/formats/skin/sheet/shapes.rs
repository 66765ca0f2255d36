//! Finds the separate shapes in a picture whose background is transparent.

use image::{GrayImage, Luma, RgbaImage};

use super::cutting::Area;

/// Fainter pixels are glow or shadow, which may join one sprite to the next.
const SOLID: u8 = 96;

/// Regions are labelled on a mask of at most this side, so that a huge sheet takes no longer than a large one.
const MASK_SIDE: u32 = 1024;

const SMALLEST_SPRITE: u32 = 5;
const MOST_REGIONS: usize = 4096;
const MOST_IN_A_LINE: u32 = 64;

/// Where sprites touch, their outline has a notch at least this deep, as a share of a sprite.
const NOTCH: f32 = 0.2;

pub struct Shapes {
    /// In reading order.
    pub sprites: Vec<Area>,
    /// Those that were too unlike the rest, in size or shape, to be orbs.
    pub left_out: Vec<Area>,
}

fn row(picture: &RgbaImage, area: Area, y: u32) -> &[[u8; 4]] {
    &picture.as_raw().as_chunks::<4>().0[(y * picture.width() + area.x) as usize..][..area.width as usize]
}

/// The least rectangle that holds all that is solid in `area`.
pub fn trimmed(picture: &RgbaImage, area: Area) -> Option<Area> {
    let is_solid = |pixel: &[u8; 4]| pixel[3] >= SOLID;
    let runs = (area.y..area.bottom()).filter_map(|y| {
        let row = row(picture, area, y);
        let (first, last) = (row.iter().position(is_solid)? as u32, row.iter().rposition(is_solid)? as u32);
        Some(Area::from((area.x + first, y, last + 1 - first, 1)))
    });
    runs.reduce(Area::union)
}

/// Rubs out the region that has this pixel, with all that touch it even at a corner, and gives its bounds.
fn take_region(mask: &mut GrayImage, x: u32, y: u32) -> Option<Area> {
    let mut take = |x, y| mask.get_pixel_mut_checked(x, y).is_some_and(|Luma([solid])| std::mem::take(solid) > 0);
    let mut edge = take(x, y).then(|| vec![(x, y)])?;
    let mut bounds = Area::from((x, y, 1, 1));
    while let Some((x, y)) = edge.pop() {
        bounds = bounds.union(Area::from((x, y, 1, 1)));
        let around = (y.saturating_sub(1)..=y + 1).flat_map(|y| (x.saturating_sub(1)..=x + 1).map(move |x| (x, y)));
        edge.extend(around.filter(|&(x, y)| take(x, y)));
    }
    Some(bounds)
}

/// The bounds of each connected region of all the frames together, from the largest.
fn regions(frames: &[RgbaImage]) -> Vec<Area> {
    let whole = Area::of(&frames[0]);
    let step = whole.side().div_ceil(MASK_SIDE);
    let mut mask = GrayImage::from_fn(whole.width.div_ceil(step), whole.height.div_ceil(step), |x, y| {
        let is_solid = |frame: &RgbaImage| frame.get_pixel_checked(x * step, y * step).is_some_and(|it| it[3] >= SOLID);
        Luma([frames.iter().any(is_solid).into()])
    });
    let mut regions = Vec::new();
    for (x, y) in (0..whole.height.div_ceil(step)).flat_map(|y| (0..whole.width.div_ceil(step)).map(move |x| (x, y))) {
        regions.extend(take_region(&mut mask, x, y).map(|found| {
            let (left, top) = ((found.x * step).saturating_sub(step - 1), (found.y * step).saturating_sub(step - 1));
            let right = ((found.x + found.width) * step).min(whole.width);
            Area::from((left, top, right - left, (found.bottom() * step).min(whole.height) - top))
        }));
    }
    regions.sort_by_key(|area| std::cmp::Reverse(area.side()));
    let mut outermost = Vec::<Area>::new();
    for region in regions.into_iter().take(MOST_REGIONS) {
        if !outermost.iter().any(|&larger| larger.union(region) == larger && is_roughly_square(larger)) {
            outermost.push(region);
        }
    }
    outermost
}

pub fn is_roughly_square(area: Area) -> bool {
    area.side() <= 2 * area.width.min(area.height)
}

/// How far in the solid starts, from both ends of each of `lines` lines that are `length` long.
fn depths(lines: u32, length: u32, is_solid: impl Fn(u32, u32) -> bool) -> [Vec<u32>; 2] {
    let near = |line| (0..length).take_while(|&along| !is_solid(line, along)).count() as u32;
    let far = |line| (0..length).rev().take_while(|&along| !is_solid(line, along)).count() as u32;
    [(0..lines).map(near).collect(), (0..lines).map(far).collect()]
}

/// The edges of `count` equal cells, if one side of the outline has a notch at each.
fn notches(sides: &[Vec<u32>; 2], count: u32) -> Option<Vec<u32>> {
    let length = sides[0].len();
    let pitch = length / count as usize;
    let notch = |nominal: usize, depths: &Vec<u32>| {
        let depth = |edge: usize| depths[edge - 1].min(depths[edge]);
        let near = nominal - pitch / 10..=(nominal + pitch / 10).min(length - 1);
        let edge = near.max_by_key(|&edge| (depth(edge), std::cmp::Reverse(edge.abs_diff(nominal))))?;
        let (before, after) = (&depths[edge.saturating_sub(pitch)..edge], &depths[edge..(edge + pitch).min(length)]);
        let shoulder = *before.iter().min()?.max(after.iter().min()?);
        (depth(edge) as f32 >= shoulder as f32 + NOTCH * pitch as f32).then_some(edge as u32)
    };
    let inner = (1..count as usize).map(|edge| sides.iter().find_map(|it| notch(edge * length / count as usize, it)));
    [Some(0)].into_iter().chain(inner).chain([Some(length as u32)]).collect()
}

/// The cells of a row or a grid of sprites that touch, or else the region itself.
fn split(picture: &RgbaImage, region: Area) -> Vec<Area> {
    let is_solid = |x: u32, y: u32| picture[(region.x + x, region.y + y)][3] >= SOLID;
    let across = depths(region.width, region.height, is_solid);
    let down = depths(region.height, region.width, |y, x| is_solid(x, y));
    let cuts = |sides: &[Vec<u32>; 2]| -> Vec<Vec<u32>> {
        let most = (sides[0].len() as u32 / SMALLEST_SPRITE).clamp(1, MOST_IN_A_LINE);
        (1..=most).filter_map(|count| notches(sides, count)).collect()
    };
    let (columns, rows) = (cuts(&across), cuts(&down));
    let pitch = |edges: &[u32]| edges[edges.len() - 1] as f32 / (edges.len() - 1) as f32;
    let grids = columns.iter().flat_map(|xs| rows.iter().map(move |ys| (xs, ys)));
    let finest = grids
        .filter(|(xs, ys)| (0.8..1.25).contains(&(pitch(xs) / pitch(ys))))
        .max_by_key(|(xs, ys)| xs.len() * ys.len());
    let Some((xs, ys)) = finest else { return vec![region] };
    let cell = |x: &[u32], y: &[u32]| Area::from((region.x + x[0], region.y + y[0], x[1] - x[0], y[1] - y[0]));
    ys.windows(2).flat_map(|y| xs.windows(2).map(move |x| cell(x, y))).collect()
}

pub fn is_like(side: u32, other: u32) -> bool {
    (0.6..=1.7).contains(&(side as f32 / other as f32))
}

/// The size of the shapes that make up most of the sheet. A title is larger but alone, and sparkles are many but small.
pub fn usual_side(shapes: &[Area]) -> Option<u32> {
    let sides = || shapes.iter().filter(|shape| is_roughly_square(**shape)).map(|shape| shape.side());
    let weight = |side: u32| {
        let peers = sides().filter(|&other| other <= side && 5 * other >= 4 * side).take(8).count();
        (side as f32 * (peers as f32).powf(0.75)) as u32
    };
    sides().filter(|&side| side >= SMALLEST_SPRITE).max_by_key(|&side| weight(side))
}

pub fn find(frames: &[RgbaImage]) -> Shapes {
    let trim = |area: Area| frames.iter().filter_map(|frame| trimmed(frame, area)).reduce(Area::union);
    let regions: Vec<Area> = regions(frames).into_iter().filter_map(trim).collect();
    // A flower has notches too, but it is one of several of its size.
    let has_peers = |region: Area| {
        4 * region.side() <= 5 * region.width.min(region.height)
            && regions.iter().filter(|other| is_like(other.side(), region.side())).nth(2).is_some()
    };
    let parts = |&region: &Area| match has_peers(region) {
        true => vec![region],
        false => split(&frames[0], region).into_iter().filter_map(trim).collect(),
    };
    let shapes: Vec<Area> = regions.iter().flat_map(parts).take(MOST_REGIONS).collect();
    let Some(usual) = usual_side(&shapes) else { return Shapes { sprites: Vec::new(), left_out: shapes } };
    let (mut sprites, others): (Vec<Area>, Vec<Area>) =
        shapes.into_iter().partition(|&shape| is_like(shape.side(), usual) && is_roughly_square(shape));
    let (specks, left_out): (Vec<Area>, Vec<Area>) = others.into_iter().partition(|shape| 5 * shape.side() < 2 * usual);
    let bodies = sprites.clone();
    for speck in specks {
        let growth = |body: Area| body.union(speck).width + body.union(speck).height - body.width - body.height;
        let nearest = (0..bodies.len()).min_by_key(|&index| growth(bodies[index]));
        if let Some(index) = nearest.filter(|&index| 2 * growth(bodies[index]) <= usual) {
            sprites[index] = sprites[index].union(speck);
        }
    }
    sprites.sort_by_key(|sprite| sprite.y);
    for line in sprites.chunk_by_mut(|one, next| next.y - one.y < usual / 3) {
        line.sort_by_key(|sprite| sprite.x);
    }
    Shapes { sprites, left_out }
}
