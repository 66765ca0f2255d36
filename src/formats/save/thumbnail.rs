//! A small picture of a board, drawn on the CPU so that it needs no window and no skin.

use std::f32::consts::TAU;
use std::io::Cursor;

use bevy_math::{DVec2, Vec2, Vec3, vec2};
use image::{ImageFormat, ImageReader, Limits, Rgba, RgbaImage};

use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rules::BoardSnapshot;
use crate::text::{Phrase, say};

pub const LARGEST_SIDE: u32 = 256;

const SKY_TOP: Vec3 = Vec3::new(9.0, 14.0, 38.0);
const SKY_BOTTOM: Vec3 = Vec3::new(24.0, 34.0, 78.0);
const BRASS: Vec3 = Vec3::new(201.0, 160.0, 82.0);
const SHUTTER: Vec3 = Vec3::new(52.0, 62.0, 92.0);
const STONE: Vec3 = Vec3::new(122.0, 120.0, 130.0);
const SILVER: Vec3 = Vec3::new(206.0, 226.0, 248.0);
const FLAME: Vec3 = Vec3::new(255.0, 120.0, 70.0);
const WHITE: Vec3 = Vec3::splat(255.0);
const DANGER: Vec3 = Vec3::new(150.0, 62.0, 78.0);

fn glass(color: OrbColor) -> Vec3 {
    let [red, green, blue]: [u8; 3] = match color {
        OrbColor::Red => [226, 38, 56],
        OrbColor::Yellow => [255, 226, 46],
        OrbColor::Green => [40, 186, 84],
        OrbColor::Blue => [48, 112, 255],
        OrbColor::Teal => [44, 222, 220],
        OrbColor::Purple => [164, 70, 226],
        OrbColor::White => [238, 242, 250],
        OrbColor::Orange => [255, 140, 30],
    };
    Vec3::new(red.into(), green.into(), blue.into())
}

/// What a picture is painted with.
pub struct Paints<'a> {
    /// At the top and at the bottom.
    pub sky: [Vec3; 2],
    pub brass: Vec3,
    /// The colour, if there is one, at an offset from its centre, in radii.
    pub piece: &'a dyn Fn(Piece, Vec2) -> Option<Vec3>,
}

/// The boards side by side, in a picture whose longer side is `side` pixels.
pub fn draw(boards: &[BoardSnapshot], side: u32) -> RgbaImage {
    draw_with(&Paints { sky: [SKY_TOP, SKY_BOTTOM], brass: BRASS, piece: &piece }, boards, side)
}

pub fn draw_with(paints: &Paints, boards: &[BoardSnapshot], side: u32) -> RgbaImage {
    let field = boards[0].board.field;
    let scale = f64::from(side) / (field.width * boards.len() as f64).max(field.height);
    let size = (field.size() * scale).max(DVec2::ONE).as_uvec2();
    let mut picture = RgbaImage::new(size.x * boards.len() as u32, size.y);
    for (index, board) in (0..).zip(boards) {
        image::imageops::replace(
            &mut picture,
            &draw_board(paints, board, scale, size.x, size.y),
            index * i64::from(size.x),
            0,
        );
    }
    picture
}

fn draw_board(
    &Paints { sky, brass, piece }: &Paints,
    board: &BoardSnapshot,
    scale: f64,
    width: u32,
    height: u32,
) -> RgbaImage {
    let field = board.board.field;
    let mut picture = RgbaImage::from_fn(width, height, |x, y| {
        opaque(match y {
            _ if x == 0 || y == 0 || x + 1 == width || y + 1 == height => brass * 0.7,
            _ if y < (board.ceiling.y * scale) as u32 => SHUTTER,
            _ if y == (field.danger_line() * scale) as u32 && x / 4 % 2 == 0 => DANGER,
            _ => sky[0].lerp(sky[1], y as f32 / height as f32),
        })
    });
    let mut paint = |at: DVec2, radius: f64, look: &dyn Fn(Vec2) -> Option<Vec3>| {
        draw_shape(&mut picture, (at * scale).as_vec2(), (radius * field.radius * scale) as f32, look);
    };
    for mirror in board.board.mirrors.iter().map(|mirror| mirror.under(board.ceiling.y)) {
        let (steps, thickness) =
            ((mirror.from.distance(mirror.to) * scale).ceil(), if mirror.is_bumper() { 0.5 } else { 0.25 });
        for step in 0..=steps as u32 {
            let at = mirror.from.lerp(mirror.to, f64::from(step) / steps.max(1.0));
            paint(at, thickness, &|offset| (offset.length() <= 1.0).then_some(SILVER));
        }
    }
    for orb in &board.orbs {
        paint(orb.at, 1.0, &|offset| piece(orb.piece, offset));
    }
    for &cannon in board.cannons() {
        let heading = board.controller_of(cannon).angle().direction();
        for along in (0..=10).rev().map(|step| f64::from(step) * 0.2 * field.radius) {
            paint(cannon.pivot(field) + heading * along, 0.55, &|offset| ball(brass, offset));
        }
    }
    let loaded = board.cannons().iter().filter_map(|&it| Some((it.pivot(field), 0.9, board.queue_of(it).loaded?)));
    let flying = board.in_flight().map(|(_, position, flight)| (position.0, 1.0, flight.piece));
    for (at, radius, fired) in loaded.chain(flying) {
        paint(at, radius, &|offset| piece(fired, offset));
    }
    picture
}

/// `look` gives the colour, if there is one, at each offset from the centre, in radii.
fn draw_shape(picture: &mut RgbaImage, centre: Vec2, radius: f32, look: &dyn Fn(Vec2) -> Option<Vec3>) {
    const SAMPLES: [Vec2; 4] = [vec2(0.375, 0.125), vec2(0.625, 0.875), vec2(0.875, 0.375), vec2(0.125, 0.625)];
    // Shapes that are mere specks come by the thousand.
    let samples = &SAMPLES[..if radius < 2.0 { 2 } else { 4 }];
    let span = |middle: f32, end: u32| (middle - radius) as u32..((middle + radius + 1.0) as u32).min(end);
    for y in span(centre.y, picture.height()) {
        for x in span(centre.x, picture.width()) {
            let (pixel, mut sum) = (picture.get_pixel_mut(x, y), Vec3::ZERO);
            let beneath = Vec3::new(pixel.0[0].into(), pixel.0[1].into(), pixel.0[2].into());
            for &sample in samples {
                sum += look((vec2(x as f32, y as f32) + sample - centre) / radius).unwrap_or(beneath);
            }
            *pixel = opaque(sum / samples.len() as f32);
        }
    }
}

fn ball(color: Vec3, offset: Vec2) -> Option<Vec3> {
    (offset.length_squared() <= 0.94).then(|| {
        let lit = color * (1.05 - 0.3 * offset.distance_squared(Vec2::new(0.0, 0.1)));
        lit.lerp(WHITE, (1.0 - offset.distance(Vec2::new(-0.35, -0.45)) / 0.4).max(0.0))
    })
}

/// Each has an outline of its own, since a thumbnail's orb may be ten pixels wide.
fn piece(piece: Piece, offset: Vec2) -> Option<Vec3> {
    let (out, taxicab) = (offset.length(), offset.x.abs() + offset.y.abs());
    // From 1 at each of `count` points, the first of which is straight up, to 0 between two.
    let spikes = |count: f32| (2.0 * (offset.x.atan2(-offset.y) / TAU * count).rem_euclid(1.0) - 1.0).abs();
    match piece {
        Piece::Plain(color) => ball(glass(color), offset),
        Piece::Star(_) if out < 0.34 + 0.5 * spikes(5.0).powi(2) => Some(WHITE),
        Piece::Star(color) => ball(0.8 * glass(color), offset),
        Piece::Stone => (out < 0.86 + 0.1 * spikes(7.0).powi(2)).then(|| STONE * (0.85 - 0.25 * (offset.x + offset.y))),
        Piece::Prism => {
            let facet = OrbColor::ALL[2 + usize::from(offset.x > 0.0) + 2 * usize::from(offset.y > 0.0)];
            (taxicab < 1.05).then(|| glass(facet).lerp(WHITE, 0.6))
        }
        Piece::Nova => (out < 0.6 + 0.4 * spikes(8.0)).then(|| WHITE.lerp(FLAME, (1.6 * out).min(1.0))),
        Piece::Pin => {
            (out < 0.95).then_some(if offset.abs().min_element() < 0.16 && out < 0.65 { SKY_TOP } else { BRASS })
        }
        Piece::Wheel | Piece::WheelLeft => {
            (0.35..if spikes(8.0) > 0.5 { 1.0 } else { 0.72 }).contains(&out).then_some(BRASS)
        }
        Piece::Pivot => {
            ((0.72..0.95).contains(&out) || offset.y > -0.3 && 1.6 * offset.x.abs() + offset.y < 0.6).then_some(BRASS)
        }
    }
}

fn opaque(color: Vec3) -> Rgba<u8> {
    Rgba([color.x as u8, color.y as u8, color.z as u8, 255])
}

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("a picture of at least one pixel can be written to memory");
    bytes.into_inner()
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, Phrase> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(4096), Some(4096));
    reader.limits(limits);
    Ok(reader.decode().map_err(|error| say!("save-fault-thumbnail", detail = error.to_string()))?.into_rgba8())
}
