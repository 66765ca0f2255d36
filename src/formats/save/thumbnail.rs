//! A small picture of a board, drawn on the CPU so that it needs no window and no skin.

use std::io::Cursor;

use bevy::math::{DVec2, Vec2, Vec3};
use image::{ImageFormat, ImageReader, Limits, Rgba, RgbaImage};

use crate::sim::level::OrbColor;
use crate::sim::rules::BoardSnapshot;

pub const LARGEST_SIDE: u32 = 256;

const SKY_TOP: Vec3 = Vec3::new(9.0, 14.0, 38.0);
const SKY_BOTTOM: Vec3 = Vec3::new(24.0, 34.0, 78.0);
const BRASS: Vec3 = Vec3::new(201.0, 160.0, 82.0);
const SHUTTER: Vec3 = Vec3::new(52.0, 62.0, 92.0);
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

/// The boards side by side, in a picture whose longer side is `side` pixels.
pub fn draw(boards: &[BoardSnapshot], side: u32) -> RgbaImage {
    let field = boards[0].board.field;
    let scale = f64::from(side) / (field.width * boards.len() as f64).max(field.height);
    let size = (field.size() * scale).max(DVec2::ONE).as_uvec2();
    let mut picture = RgbaImage::new(size.x * boards.len() as u32, size.y);
    for (index, board) in (0..).zip(boards) {
        image::imageops::replace(&mut picture, &draw_board(board, scale, size.x, size.y), index * i64::from(size.x), 0);
    }
    picture
}

fn draw_board(board: &BoardSnapshot, scale: f64, width: u32, height: u32) -> RgbaImage {
    let field = board.board.field;
    let mut picture = RgbaImage::from_fn(width, height, |x, y| {
        opaque(match y {
            _ if x == 0 || y == 0 || x + 1 == width || y + 1 == height => BRASS * 0.7,
            _ if y < (board.ceiling.y * scale) as u32 => SHUTTER,
            _ if y == (field.danger_line() * scale) as u32 && x / 4 % 2 == 0 => DANGER,
            _ => SKY_TOP.lerp(SKY_BOTTOM, y as f32 / height as f32),
        })
    });
    let mut ball = |at: DVec2, radius: f64, color: Vec3| {
        draw_ball(&mut picture, (at * scale).as_vec2(), (radius * field.radius * scale) as f32, color);
    };
    for orb in &board.orbs {
        ball(orb.at, 1.0, glass(orb.color));
    }
    for step in (0..=10).rev() {
        let along = f64::from(step) * 0.2 * field.radius;
        ball(field.cannon() + board.controller.angle().direction() * along, 0.55, BRASS);
    }
    ball(field.cannon(), 0.9, glass(board.queue.loaded));
    if let Some((orb, position, _)) = board.in_flight() {
        ball(position.0, 1.0, glass(orb.color));
    }
    picture
}

fn draw_ball(picture: &mut RgbaImage, centre: Vec2, radius: f32, color: Vec3) {
    let span = |middle: f32, end: u32| (middle - radius) as u32..((middle + radius + 1.0) as u32).min(end);
    for y in span(centre.y, picture.height()) {
        for x in span(centre.x, picture.width()) {
            let offset = (Vec2::new(x as f32, y as f32) + 0.5 - centre) / radius;
            let coverage = ((1.0 - offset.length()) * radius + 0.3).clamp(0.0, 1.0);
            let lit = color * (1.05 - 0.3 * offset.distance_squared(Vec2::new(0.0, 0.1)));
            let highlight = (1.0 - offset.distance(Vec2::new(-0.35, -0.45)) / 0.4).max(0.0);
            let [red, green, blue, _] = picture.get_pixel(x, y).0.map(f32::from);
            let shade = lit.lerp(Vec3::splat(255.0), highlight);
            picture.put_pixel(x, y, opaque(Vec3::new(red, green, blue).lerp(shade, coverage)));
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

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string())?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(4096), Some(4096));
    reader.limits(limits);
    Ok(reader.decode().map_err(|error| format!("the thumbnail is damaged: {error}"))?.into_rgba8())
}
