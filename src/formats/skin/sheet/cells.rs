//! The two layouts that are known by their shape: a mip sheet and a strip.

use image::{Rgba, RgbaImage};

use super::cutting::{Area, Cutout, Cutouts, SheetPicture};
use super::shapes;
use crate::text::{Phrase, say};

pub const SMALLEST: u32 = 8;
const LARGEST: u32 = 1024;
const FEWEST_COLORS: u32 = 7;

/// Orbs that fill less of their cells get a warning.
const LEAST_FILL: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cells {
    Mips { largest: u32 },
    Strip { side: u32 },
}

/// From `largest` down.
pub fn halvings(largest: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::successors(Some(largest), |&size| (size > SMALLEST).then(|| (size / 2).max(SMALLEST)))
}

fn pixels(sheet: &RgbaImage, area: Area) -> impl Iterator<Item = &[u8; 4]> {
    let rows = sheet.as_raw().as_chunks::<4>().0.chunks_exact(sheet.width() as usize);
    rows.skip(area.y as usize)
        .take(area.height as usize)
        .flat_map(move |row| &row[area.x as usize..area.right() as usize])
}

fn is_blank(sheet: &RgbaImage, area: Area) -> bool {
    pixels(sheet, area).all(|pixel| pixel[3] == 0)
}

/// Transparent, or one colour all over.
fn is_flat(sheet: &RgbaImage, area: Area) -> bool {
    is_blank(sheet, area) || pixels(sheet, area).all(|pixel| *pixel == sheet[(area.x, area.y)].0)
}

/// Whether a sprite runs on across some edge between two cells of a row, though others have nothing across them.
fn is_crossed(sheet: &RgbaImage, top: u32, side: u32) -> bool {
    let runs_on = |left: Rgba<u8>, right: Rgba<u8>| {
        left[3].min(right[3]) > 128 && (0..3).all(|channel| left[channel].abs_diff(right[channel]) < 40)
    };
    let share =
        |x: u32| (top..top + side).filter(|&y| runs_on(sheet[(x - 1, y)], sheet[(x, y)])).count() as f32 / side as f32;
    let shares: Vec<f32> = (1..FEWEST_COLORS).map(|edge| share(edge * side)).collect();
    side > SMALLEST && shares.iter().any(|&share| share > 0.7) && shares.iter().any(|&share| share < 0.35)
}

impl Cells {
    /// The layout that the picture's shape gives, unless what is in the picture contradicts it.
    pub fn of(sheet: &RgbaImage) -> Option<Self> {
        let (width, height) = sheet.dimensions();
        let sizes = || halvings(LARGEST).filter(|&size| size > SMALLEST);
        let holds = |largest: u32| width >= FEWEST_COLORS * largest && height >= 2 * largest - SMALLEST;
        let exact = sizes().find(|&largest| holds(largest) && width <= 8 * largest && height == 2 * largest - SMALLEST);
        // Padding can give a mip sheet any shape, even a strip's. Its second row gives it away: it stops half way.
        let padded = || {
            sizes().filter(|&largest| holds(largest)).find(|&largest| {
                let (end, top, size) = (4 * largest, largest, largest / 2);
                !is_flat(sheet, (0, top, end, size).into()) && is_flat(sheet, (end, top, width - end, size).into())
            })
        };
        let is_strip = width == FEWEST_COLORS * height || width == (FEWEST_COLORS + 1) * height;
        let mips = exact.or_else(padded).filter(|&largest| !is_strip || 2 * largest >= height);
        let strip = is_strip.then_some(Self::Strip { side: height });
        mips.map(|largest| Self::Mips { largest }).into_iter().chain(strip).find(|cells| cells.fit(sheet))
    }

    fn fit(self, sheet: &RgbaImage) -> bool {
        let Self::Mips { largest } = self else { return !is_crossed(sheet, 0, sheet.height()) };
        let ((width, height), end) = (sheet.dimensions(), 2 * largest - SMALLEST);
        let right = width.min(8 * largest);
        let padding = [
            (right, 0, width - right, largest),
            (4 * largest, largest, width - 4 * largest, end - largest),
            (0, end, width, height - end),
        ];
        // A signature or a note in the padding is smaller than an orb.
        let has_sprites = |area: Area| {
            !is_flat(sheet, area)
                && pixels(sheet, area).filter(|pixel| pixel[3] > 128).count() > (largest * largest) as usize * 3 / 5
        };
        !is_crossed(sheet, 0, largest)
            && !is_crossed(sheet, largest, largest / 2)
            && !padding.into_iter().map(Area::from).any(has_sprites)
    }

    fn largest(self) -> u32 {
        let (Self::Mips { largest } | Self::Strip { side: largest }) = self;
        largest
    }

    pub fn cut(self, sheet: &SheetPicture) -> Cutouts {
        let largest = self.largest();
        std::array::from_fn(|column| {
            let cell = |size: u32| Area::from((column as u32 * size, 2 * (largest - size), size, size));
            let filled =
                |size| Some(cell(size)).filter(|&it| sheet.check_holds(it).is_ok() && !is_blank(sheet.first(), it));
            let cutout = sheet.cut(filled(largest)?);
            let own_sizes = halvings(largest).skip(1).filter(|_| matches!(self, Self::Mips { .. }));
            let smaller = own_sizes.map(|size| (size, filled(size).map(|cell| sheet.frame(0, cell).picture)));
            Some(Cutout { smaller: smaller.filter(|_| sheet.frames.len() == 1).collect(), ..cutout })
        })
    }

    pub fn describe(self) -> Phrase {
        let sizes = halvings(self.largest()).map(|size| size.to_string()).collect::<Vec<_>>().join(", ");
        match self {
            Self::Mips { .. } => say!("skin-layout-mips", sizes = sizes),
            Self::Strip { side } => say!("skin-layout-strip", side = side.to_string(), sizes = sizes),
        }
    }
}

/// A warning, if even the largest orb leaves much of its cell empty.
pub fn roomy(cutouts: &Cutouts) -> Option<Phrase> {
    let fill = |picture: &RgbaImage| {
        Some(shapes::trimmed(picture, Area::of(picture))?.side() as f32 / Area::of(picture).side() as f32)
    };
    let most = cutouts.iter().flatten().filter_map(|cutout| fill(&cutout.frames[0].picture)).reduce(f32::max)?;
    let percent = (most * 20.0).round() * 5.0;
    (most < LEAST_FILL).then(|| say!("skin-warning-roomy", percent = percent as u32))
}
