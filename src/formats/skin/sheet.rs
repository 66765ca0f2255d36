//! Cuts an orb sheet into one picture per colour and size, so that no cell can bleed into another.

use image::{GenericImageView, Rgba, RgbaImage};

use super::picture;
use crate::sim::level::{OrbColor, Piece};

const SMALLEST: u32 = 8;
const LARGEST: u32 = 1024;
const FEWEST_COLORS: u32 = 7;

/// The largest of `sizes`, which descend, that an orb `diameter` physical pixels wide fills three quarters of.
pub fn mip_for(diameter: f32, sizes: impl ExactSizeIterator<Item = u32>) -> usize {
    let smallest = sizes.len().saturating_sub(1);
    sizes.take_while(|&size| diameter < 0.75 * size as f32).count().min(smallest)
}

/// Where a piece is on a skin's sheet of pieces. The first column is the star, which is laid over an orb of its colour.
pub fn piece_column(piece: Piece) -> usize {
    Piece::COLORLESS.iter().position(|&other| other == piece).map_or(0, |place| place + 1)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SheetLayout {
    Mips { largest: u32 },
    Strip { side: u32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct OrbSheet {
    pub layout: SheetLayout,
    /// Descending.
    pub sizes: Vec<u32>,
    /// By column, then by size. `None` is a missing or empty cell.
    pub cells: [Vec<Option<RgbaImage>>; 8],
}

impl SheetLayout {
    fn of(sheet: &RgbaImage) -> Result<Self, String> {
        let (width, height) = sheet.dimensions();
        let sizes = || std::iter::successors(Some(LARGEST), |size| Some(size / 2)).take_while(|&size| size > SMALLEST);
        let holds = |largest: u32| width >= FEWEST_COLORS * largest && height >= 2 * largest - SMALLEST;
        let exact = sizes().find(|&largest| holds(largest) && width <= 8 * largest && height == 2 * largest - SMALLEST);
        // Padding can give a mip sheet any shape, even a strip's. Its second row gives it away: it stops half way.
        let padded = || {
            sizes().filter(|&largest| holds(largest)).find(|&largest| {
                let (end, top, size) = (4 * largest, largest, largest / 2);
                !is_flat(sheet, 0, top, end, size) && is_flat(sheet, end, top, width - end, size)
            })
        };
        let is_strip = width == FEWEST_COLORS * height || width == (FEWEST_COLORS + 1) * height;
        match exact.or_else(padded).filter(|&largest| !is_strip || 2 * largest >= height) {
            Some(largest) => Ok(Self::Mips { largest }),
            None if is_strip => Ok(Self::Strip { side: height }),
            None => Err(format!(
                "the image is {width} x {height}, which is neither a mip sheet (rows of seven or eight orbs that halve \
                 down to 8 px, such as 448 x 120) nor a strip (one row of seven or eight square cells)"
            )),
        }
    }
}

fn is_blank(view: &impl GenericImageView<Pixel = Rgba<u8>>) -> bool {
    view.pixels().all(|(.., pixel)| pixel[3] == 0)
}

/// Transparent, or one colour all over.
fn is_flat(sheet: &RgbaImage, left: u32, top: u32, width: u32, height: u32) -> bool {
    let view = sheet.view(left, top, width, height);
    is_blank(&*view) || view.pixels().all(|(.., pixel)| pixel == sheet[(left, top)])
}

impl OrbSheet {
    pub fn cut(sheet: &RgbaImage) -> Result<Self, String> {
        let layout = SheetLayout::of(sheet)?;
        let (SheetLayout::Mips { largest } | SheetLayout::Strip { side: largest }) = layout;
        let sizes: Vec<u32> =
            std::iter::successors(Some(largest), |&size| (size > SMALLEST).then(|| (size / 2).max(SMALLEST))).collect();
        let cell = |color: OrbColor, size: u32, top: u32| {
            let left = color.number() as u32 * size;
            let view = (left + size <= sheet.width()).then(|| sheet.view(left, top, size, size))?;
            (!is_blank(&*view)).then(|| view.to_image())
        };
        let cells = OrbColor::ALL.map(|color| {
            let top = cell(color, largest, 0);
            let sized = |&size: &u32| match layout {
                _ if size == largest => top.clone(),
                SheetLayout::Mips { .. } => cell(color, size, 2 * (largest - size)),
                SheetLayout::Strip { .. } => top.as_ref().map(|top| picture::resize(top, size)),
            };
            sizes.iter().map(sized).map(|cell| cell.map(picture::bleed)).collect::<Vec<_>>()
        });
        match cells.iter().flatten().any(Option::is_some) {
            true => Ok(Self { layout, sizes, cells }),
            false => Err("the sheet is empty".into()),
        }
    }

    /// The orb's mean colour at full brightness.
    pub(super) fn tint(&self, color: OrbColor) -> Option<[u8; 3]> {
        let Rgba([red, green, blue, _]) =
            picture::weighted_mean(self.cells[color.number()][0].as_ref()?.pixels().copied());
        let brightest = u32::from(red.max(green).max(blue).max(1));
        Some([red, green, blue].map(|channel| (u32::from(channel) * 255 / brightest) as u8))
    }

    /// What `orbfall skin check` says of it, given the name of each column.
    pub fn describe(&self, columns: impl IntoIterator<Item = &'static str>) -> String {
        let sizes = self.sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
        let mut text = match self.layout {
            SheetLayout::Mips { .. } => format!("a mip sheet at {sizes} px"),
            SheetLayout::Strip { side } => format!("a strip of {side} px cells, scaled to {sizes} px"),
        };
        for (name, cells) in columns.into_iter().zip(&self.cells) {
            let empty: Vec<_> = self
                .sizes
                .iter()
                .zip(cells)
                .filter(|(_, cell)| cell.is_none())
                .map(|(size, _)| size.to_string())
                .collect();
            match empty.len() {
                0 => {}
                all if all == cells.len() => text += &format!("; {name} is the built-in orb"),
                _ => text += &format!("; {name} is the built-in orb at {} px", empty.join(", ")),
            }
        }
        text
    }
}
