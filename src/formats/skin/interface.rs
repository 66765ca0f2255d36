//! The pictures of the interface that a skin can replace. Each is given the shape of the game's own.

use std::io::Cursor;
use std::sync::LazyLock;

use image::{ImageReader, RgbaImage, imageops};

use super::picture;
use super::sheet::Area;
use crate::assets::ASSETS;
use crate::text::Phrase;

/// The game draws these with no picture.
const OF_THE_CHART: [&str; 3] = ["chart/won", "chart/open", "chart/locked"];
const CHART_SIDE: u32 = 128;
/// A picture that is so many times as wide as it is high is a row of square cells.
const FEWEST_CELLS: u32 = 6;

/// Their paths under `ui/`, less the extension.
pub static INTERFACE_PICTURES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let top = ASSETS.get_dir("ui").into_iter();
    let files = top.clone().chain(top.flat_map(|folder| folder.dirs())).flat_map(|folder| folder.files());
    let names = files.filter_map(|file| {
        Some(file.path().to_str()?.replace('\\', "/").strip_prefix("ui/")?.rsplit_once('.')?.0.to_owned())
    });
    let is_open =
        |name: &String| !["icon", "symbols", "shard"].contains(&name.as_str()) && !name.starts_with("charms/");
    names.filter(is_open).chain(OF_THE_CHART.map(String::from)).collect()
});

/// The game's own file for one.
pub fn interface_file(name: &str) -> Option<&'static [u8]> {
    ["png", "jpg"].into_iter().find_map(|kind| Some(ASSETS.get_file(format!("ui/{name}.{kind}"))?.contents()))
}

pub(super) fn decode(name: &str, bytes: &[u8], is_pixel_art: bool) -> Result<RgbaImage, Phrase> {
    let own = interface_file(name).and_then(|own| ImageReader::new(Cursor::new(own)).with_guessed_format().ok());
    let (width, height) = own.and_then(|own| own.into_dimensions().ok()).unwrap_or((CHART_SIDE, CHART_SIDE));
    let fills = ["panel", "button"].contains(&name) || name.starts_with("doors/");
    let given = super::parts::decode_part(bytes, !fills, is_pixel_art, (2 * width, 2 * width.max(512)))?;
    let (whole, mut fitted) = (Area::of(&given), RgbaImage::new(width, height));
    let cells = if width >= FEWEST_CELLS * height { width / height } else { 1 };
    let given_cells = if cells > 1 { ((whole.width + whole.height / 2) / whole.height).max(1) } else { 1 };
    let parts: Vec<Area> = whole.cells(given_cells, 1).collect();
    for (cell, room) in Area::of(&fitted).cells(cells, 1).enumerate() {
        let part = parts[cell.min(parts.len() - 1)];
        let scales = [room.width as f32 / part.width as f32, room.height as f32 / part.height as f32];
        let [across, down] = match name {
            "panel" | "button" => scales,
            // It is cropped as it is shown.
            _ if fills => return Ok(given),
            _ => [scales[0].min(scales[1]); 2],
        };
        let size = [part.width as f32 * across, part.height as f32 * down].map(|length| (length.round() as u32).max(1));
        let margin = |room: u32, length: u32| (i64::from(room) - i64::from(length)) / 2;
        let scaled = picture::stretch(&part.copy_from(&given), size[0], size[1]);
        imageops::replace(
            &mut fitted,
            &scaled,
            i64::from(room.x) + margin(room.width, size[0]),
            margin(room.height, size[1]),
        );
    }
    Ok(picture::bleed(fitted))
}
