//! Makes a level of a picture.

use bevy::math::DVec2;
use image::RgbaImage;
use palette::color_difference::Ciede2000;
use palette::{FromColor, Lab, Srgb};

use super::shaping::cell_at;
use crate::sim::geometry::{Cell, Field};
use crate::sim::level::{Fault, Level};
use crate::sim::piece::{OrbColor, PlacedOrb};
use crate::text::{Phrase, say};

/// Sixteen orbs across the usual field.
const RADIUS: f64 = 16.0;
const MOST_ROWS: usize = 20;
const ROWS_LEFT_FREE: usize = 7;

/// A cell is looked at in this many places each way, and gets an orb if a third of them are visible.
const SAMPLES: usize = 5;
const LEAST_ALPHA: u8 = 128;

/// `colors` says how each orb looks, in the order of [`OrbColor::ALL`].
pub fn level_of(picture: &RgbaImage, colors: [[u8; 3]; 8]) -> Result<Level, Phrase> {
    let [corner, size] = visible_part(picture).ok_or(say!("editor-picture-transparent"))?;
    let (usual, colors) = (Field { radius: RADIUS, ..Field::default() }, colors.map(lab));
    let scale = (DVec2::new(usual.width, MOST_ROWS as f64 * usual.row_height()) / size).min_element();
    let rows = ((size.y * scale / usual.row_height()).round() as usize).clamp(1, MOST_ROWS);
    let height = ((rows + ROWS_LEFT_FREE) as f64 * usual.row_height() / RADIUS).ceil() * RADIUS;
    let field = Field { height: height.max(usual.height), ..usual };

    // The picture is stretched to a whole number of rows, and is at least one orb wide.
    let covered = DVec2::new((size.x * scale).max(2.0 * RADIUS), rows as f64 * field.row_height());
    let margin = DVec2::new((field.width - covered.x) / 2.0, RADIUS - field.row_height() / 2.0);
    let color_at = |point: DVec2| {
        let share = (point - margin) / covered;
        let pixel = (corner + share * size).as_uvec2();
        let is_inside = share.min_element() >= 0.0 && share.max_element() < 1.0;
        let [red, green, blue, alpha] = picture.get_pixel_checked(pixel.x, pixel.y).filter(|_| is_inside)?.0;
        (alpha >= LEAST_ALPHA).then(|| nearest(&colors, lab([red, green, blue])))?
    };
    let centres = (0..rows).flat_map(|row| field.grid().row(row)).map(|cell| field.grid().centre(cell));
    let orbs = centres.filter_map(|at| Some(PlacedOrb::plain(at, commonest(field, at, &color_at)?))).collect();
    let mut level = Level { field, orbs, ..Level::default() };
    if level.orbs.is_empty() {
        return Err(say!("editor-picture-too-thin"));
    }
    hang(&mut level);
    level.check().map(|()| level)
}

/// Its top left corner and its size, in pixels.
fn visible_part(picture: &RgbaImage) -> Option<[DVec2; 2]> {
    let visible = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] >= LEAST_ALPHA);
    let places = visible.map(|(x, y, _)| [DVec2::new(x.into(), y.into()); 2]);
    let [least, most] = places.reduce(|all, one| [all[0].min(one[0]), all[1].max(one[1])])?;
    Some([least, most - least + 1.0])
}

fn lab([red, green, blue]: [u8; 3]) -> Lab {
    Lab::from_color(Srgb::new(red, green, blue).into_format::<f32>())
}

fn nearest(colors: &[Lab; 8], seen: Lab) -> Option<OrbColor> {
    let distances = OrbColor::ALL.into_iter().zip(colors.map(|color| color.difference(seen)));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(color, _)| color)
}

/// A vote, since the average of two colours is a third that is not in the picture.
fn commonest(field: Field, centre: DVec2, color_at: &impl Fn(DVec2) -> Option<OrbColor>) -> Option<OrbColor> {
    let cell = DVec2::new(2.0 * field.radius, field.row_height());
    let shares = || (0..SAMPLES).map(|sample| (sample as f64 + 0.5) / SAMPLES as f64 - 0.5);
    let points = shares().flat_map(|y| shares().map(move |x| centre + cell * DVec2::new(x, y)));
    let seen: Vec<_> = points.filter_map(color_at).collect();
    let commonest = OrbColor::ALL.into_iter().max_by_key(|color| seen.iter().filter(|&seen| seen == color).count());
    commonest.filter(|_| 3 * seen.len() >= SAMPLES * SAMPLES)
}

/// Each part that floats gets a string of orbs, up to whatever holds it.
fn hang(level: &mut Level) {
    let (field, grid) = (level.field, level.field.grid());
    let highest_floating = |level: &Level| {
        let floating = level.faults().into_iter().filter(|fault| matches!(fault, Fault::Floating(_)));
        floating.filter_map(|fault| Some(level.orbs[fault.orb()?])).min_by(|a, b| a.at.y.total_cmp(&b.at.y))
    };
    while let Some(orb) = highest_floating(level) {
        let Cell { row, column } = cell_at(field, orb.at);
        let Some(row) = row.checked_sub(1) else { return };
        level.orbs.push(PlacedOrb { at: grid.centre(Cell { row, column: column.min(grid.columns(row) - 1) }), ..orb });
    }
}
