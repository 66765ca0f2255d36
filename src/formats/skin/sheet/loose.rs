//! A picture among others in a folder: one sprite, a strip of one sprite's frames, or a whole sheet.

use super::cutting::{Area, Cutout, SheetPicture};
use super::looks::Look;
use super::{Draft, StripOrder, naming, shapes};
use crate::text::{Phrase, excerpt, say};

/// A picture with balls of so many hues is a sheet.
const HUES_OF_A_SHEET: usize = 3;

pub enum Loose {
    Sprite(Cutout),
    Sheet(Box<Draft>),
    Empty,
}

impl Loose {
    pub fn of(sheet: &SheetPicture) -> Self {
        let whole = Area::of(sheet.first());
        let Some(bounds) = sheet.frames.iter().filter_map(|frame| shapes::trimmed(frame, whole)).reduce(Area::union)
        else {
            return Self::Empty;
        };
        let found = shapes::find(&sheet.frames).sprites;
        let are_apart = found.len() > 1 && found.iter().all(|shape| 3 * shape.side() < 2 * bounds.side());
        let frames = found.iter().filter(|_| are_apart).map(|&area| sheet.frame(0, area)).collect();
        let hues = naming::split_by_hue(Cutout { frames, ..Cutout::default() }).len();
        if hues >= HUES_OF_A_SHEET
            && !naming::holds_a_color(&sheet.file)
            && let Ok(draft) = Draft::of_orbs(sheet, None, StripOrder::Unknown)
        {
            return Self::Sheet(draft.into());
        }
        let (columns, rows) = (whole.width.div_ceil(whole.height), whole.height.div_ceil(whole.width));
        let cells: Vec<Area> =
            if (columns * rows) as usize == found.len() { whole.cells(columns, rows).collect() } else { found };
        let frames: Vec<_> = cells.iter().filter(|_| are_apart).map(|&area| sheet.frame(0, area)).collect();
        let is_a_strip = !shapes::is_roughly_square(whole) || whole.side() == 2 * whole.width.min(whole.height);
        let mut cutout = match frames.first().map(|first| Look::of_picture(&first.picture)) {
            Some(first)
                if is_a_strip
                    || frames.iter().all(|frame| Look::of_picture(&frame.picture).is_like(first))
                        && hues == 1
                        && frames.len() > 3 =>
            {
                Cutout { frames, ..Cutout::default() }
            }
            // A file that it nearly fills is kept whole, so that frames and pixels stay where they were drawn.
            _ => sheet.cut(if 10 * bounds.side() >= 9 * whole.side() { whole } else { bounds }),
        };
        cutout.shrink();
        Self::Sprite(cutout)
    }
}

impl Draft {
    /// A sheet among the files is taken, unless files that are named for colours are there too.
    pub fn of_files(files: Vec<(String, Loose)>) -> Result<Self, Phrase> {
        let has_colors = files.iter().filter(|(name, _)| naming::holds_a_color(name)).count() > 1;
        let is_the_sheet = |(name, it): &(String, Loose)| {
            matches!(it, Loose::Sheet(_)) && !has_colors && !naming::is_of_the_interface(name)
        };
        let sheet = files.iter().position(is_the_sheet);
        let (mut taken, mut sprites, mut warnings) = (None, Vec::new(), Vec::new());
        for (index, (name, loose)) in files.into_iter().enumerate() {
            match loose {
                Loose::Sheet(draft) if sheet == Some(index) => taken = Some(*draft),
                Loose::Sprite(sprite) if sheet.is_none() => sprites.push((name, sprite)),
                Loose::Empty => warnings.push(say!("skin-warning-faint", name = excerpt(&name, 60))),
                _ => warnings.push(say!("skin-warning-no-orb", name = excerpt(&name, 60))),
            }
        }
        let layout = say!("skin-layout-files", count = sprites.len());
        let mut draft = taken
            .or_else(|| (!sprites.is_empty()).then(|| Self::sorted(sprites, layout)))
            .ok_or_else(|| say!("skin-no-orb-in-folder"))?;
        draft.warnings.extend(warnings);
        Ok(draft)
    }
}
