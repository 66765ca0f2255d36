//! Reads orbs out of pictures, by the first layout that applies: described, in cells, or found. A guess is never silent.

mod cells;
mod cutting;
mod described;
mod looks;
mod loose;
mod naming;
mod shapes;
mod sprite;
#[cfg(test)]
mod tests;

pub use cutting::{Area, Cutout, SheetPicture};
pub use described::strip_description;
pub use loose::Loose;
pub use naming::natural_order;
pub use sprite::{Chain, Sprite, mip_for};

use super::picture::Background;
use crate::text::{Phrase, excerpt, say};
use cells::Cells;
use cutting::Cutouts;

const MOST_FRAMES: usize = 64;
const MOST_SPRITES: usize = 1024;
const MOST_NAMED: usize = 8;

pub fn is_too_much(areas: impl Iterator<Item = Area>) -> bool {
    areas.map(|area| area.pixels()).sum::<u64>() > 8192 * 8192
}

/// What was taken for what.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub layout: Phrase,
    /// Some orb's colour was told by its look.
    pub is_a_guess: bool,
    /// Why the player had better point the sprites out.
    pub doubt: Option<Phrase>,
    pub warnings: Vec<Phrase>,
    /// By column.
    pub sources: [Source; 8],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    BuiltIn,
    Recolored,
    /// Each frame's file and place.
    Sheet(Vec<(String, Area)>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OrbSheet {
    pub reading: Reading,
    /// By column. `None` is left to the built-in skin.
    pub sprites: [Option<Sprite>; 8],
}

/// A sheet that is being read.
#[derive(Default)]
pub struct Draft {
    pub cutouts: Cutouts,
    pub layout: Phrase,
    pub is_a_guess: bool,
    pub doubt: Option<Phrase>,
    pub warnings: Vec<Phrase>,
    /// A colour that it lacks is made from one that it has.
    pub recolors: bool,
}

/// Whether a strip's order is the artist's word, or only how a picture happened to be.
#[derive(Clone, Copy, PartialEq)]
pub enum StripOrder {
    Meant,
    Unknown,
}

fn no_sprite(sheet: &SheetPicture, cause: Phrase) -> Phrase {
    let (width, height) = sheet.first().dimensions();
    say!("skin-no-sprite", width = width.to_string(), height = height.to_string(), cause = cause)
}

/// Whether a picture was refused for having no background to take out, as a photograph is.
pub fn is_photograph(fault: &Phrase) -> bool {
    match fault {
        Phrase::Message(_, parts) if !parts.is_empty() => parts.iter().any(|(_, part)| is_photograph(part)),
        _ => *fault == say!("skin-no-sprite-photograph"),
    }
}

/// Why a picture was refused, if it has shapes that a player could tell the orbs among.
pub fn doubt_in(fault: &Phrase) -> Option<Phrase> {
    match fault {
        Phrase::Message("skin-no-sprite-shapes" | "skin-too-many-sprites", _) => Some(fault.clone()),
        Phrase::Message(_, parts) => parts.iter().find_map(|(_, part)| doubt_in(part)),
        _ => None,
    }
}

/// Every separate shape, whether or not it looks like an orb.
pub fn all_shapes(sheet: &SheetPicture) -> Vec<Area> {
    let shapes::Shapes { sprites, left_out } = shapes::find(&sheet.frames);
    [sprites, left_out].concat()
}

fn find_shapes(sheet: &SheetPicture) -> Result<shapes::Shapes, Phrase> {
    if sheet.background == Background::Missing {
        return Err(no_sprite(sheet, say!("skin-no-sprite-photograph")));
    }
    match shapes::find(&sheet.frames) {
        found if found.sprites.len() > MOST_SPRITES => Err(say!("skin-too-many-sprites")),
        found if !found.sprites.is_empty() => Ok(found),
        found if found.left_out.is_empty() => Err(no_sprite(sheet, say!("skin-no-sprite-empty"))),
        _ => Err(no_sprite(sheet, say!("skin-no-sprite-shapes"))),
    }
}

impl Draft {
    /// Pieces have no colours to be known by, so they must be in cells.
    pub fn in_cells(sheet: &SheetPicture) -> Result<Self, Phrase> {
        let cells = Cells::of(sheet.first()).ok_or_else(|| {
            let (width, height) = sheet.first().dimensions();
            say!("skin-not-in-cells", width = width.to_string(), height = height.to_string())
        })?;
        let cutouts = cells.cut(sheet);
        match cutouts.iter().any(Option::is_some) {
            true => Ok(Self { cutouts, layout: cells.describe(), ..Self::default() }),
            false => Err(no_sprite(sheet, say!("skin-no-sprite-empty"))),
        }
    }

    /// `json` is the name and the contents of a description beside the picture.
    pub fn of_orbs(sheet: &SheetPicture, json: Option<(&str, &[u8])>, order: StripOrder) -> Result<Self, Phrase> {
        let mut warnings = Vec::new();
        let mut described = json.and_then(|(name, json)| {
            let sprites = described::sprites(sheet, json);
            let unused = |cause| warnings.push(say!("skin-warning-description-unused", file = name, cause = cause));
            Some((say!("skin-layout-described", file = name), sprites.map_err(unused).ok()?))
        });
        let tagged = sheet.tags.iter().filter(|(name, _)| naming::holds_a_color(name)).flat_map(|(name, frames)| {
            frames.clone().filter(|&index| index < sheet.frames.len()).map(|index| {
                let frames = vec![sheet.frame(index, Area::of(sheet.first()))];
                (name.clone(), Cutout { frames, milliseconds: sheet.milliseconds, ..Cutout::default() })
            })
        });
        described = described.or(Some((say!("skin-layout-tagged"), tagged.take(MOST_SPRITES).collect())));
        let by = |(layout, sprites)| Self::sorted(sprites, layout);
        let mut draft = if let Some(named) =
            described.take_if(|(_, all)| all.iter().any(|it| naming::holds_a_color(&it.0)))
        {
            by(named)
        } else if let Ok(draft) = Self::in_cells(sheet) {
            draft.with_order_checked(order)
        } else if let Some(unnamed) = described.filter(|(_, all)| all.len() > 1) {
            by(unnamed)
        } else {
            let found = find_shapes(sheet)?;
            let sprites: Vec<Cutout> = match found.sprites[..] {
                [only] => naming::split_by_hue(sheet.cut(only)),
                _ => found.sprites.iter().map(|&area| sheet.cut(area)).collect(),
            };
            let (unused, count) = (found.left_out.len(), sprites.len());
            if unused > 0 {
                warnings.push(say!("skin-warning-shapes-unused", count = unused, digits = unused.to_string()));
            }
            let layout = say!("skin-layout-found", count = count, digits = count.to_string());
            let mut draft = Self::sorted(sprites.into_iter().map(|sprite| (String::new(), sprite)).collect(), layout);
            let pixels = |areas: &[Area]| areas.iter().map(|area| area.pixels()).sum::<u64>();
            if pixels(&found.left_out) > pixels(&found.sprites) {
                draft.doubt = Some(say!("skin-doubt-left-out"));
            }
            draft
        };
        draft.warnings.extend(warnings.into_iter().chain(cells::roomy(&draft.cutouts)));
        Ok(draft)
    }

    pub fn sorted(mut sprites: Vec<(String, Cutout)>, layout: Phrase) -> Self {
        let others = naming::take_others(&mut sprites);
        let is_a_guess = !sprites.iter().all(|(name, _)| naming::holds_a_color(name));
        let (mut cutouts, spare) = naming::sort(sprites);
        cutouts.iter_mut().flatten().for_each(Cutout::shrink);
        let names = others.iter().map(|(name, _)| name).filter(|name| !name.is_empty());
        let passed_over = names.take(MOST_NAMED).map(|name| say!("skin-warning-no-orb", name = excerpt(name, 60)));
        let unused =
            (spare > 0).then(|| say!("skin-warning-sprites-unused", count = spare, digits = spare.to_string()));
        let doubt = (is_a_guess && spare > 0).then(|| say!("skin-doubt-too-many"));
        Self {
            cutouts,
            layout,
            is_a_guess,
            doubt,
            warnings: unused.into_iter().chain(passed_over).collect(),
            recolors: true,
        }
    }

    fn with_order_checked(mut self, order: StripOrder) -> Self {
        let is_strip = self.cutouts.iter().flatten().all(|cutout| cutout.smaller.is_empty());
        match is_strip.then(|| looks::reordered(&self.cutouts)).flatten() {
            Some(cutouts) if order == StripOrder::Unknown => {
                (self.cutouts, self.layout) = (cutouts, say!("skin-layout-by-colours", layout = &self.layout));
                (self.is_a_guess, self.recolors) = (true, true);
            }
            Some(_) => self.warnings.push(say!("skin-warning-order")),
            None => {}
        }
        self
    }

    /// Fills in the colours that it lacks, and warns of orbs that look alike.
    pub fn complete(&mut self) {
        if self.recolors {
            looks::fill_in(&mut self.cutouts);
        }
        let alike = looks::look_alikes(&self.cutouts);
        self.doubt = self.doubt.take().or(alike.first().filter(|_| self.is_a_guess).cloned());
        self.warnings.extend(alike);
    }

    /// Leaves each orb one small picture.
    pub fn keep_stills(&mut self) {
        self.cutouts.iter_mut().flatten().for_each(Cutout::keep_a_still);
    }

    pub fn finish(mut self, pixel_art: Option<bool>) -> OrbSheet {
        if self.cutouts.iter().flatten().any(|cutout| cutout.frames.len().max(cutout.pop.len()) > MOST_FRAMES) {
            self.warnings.push(say!("skin-warning-frames-cut", count = MOST_FRAMES));
        }
        self.cutouts.iter_mut().flatten().for_each(limit);
        self.warnings.dedup();
        let sources = self.cutouts.each_ref().map(|cutout| match cutout {
            None => Source::BuiltIn,
            Some(cutout) if cutout.is_recolored => Source::Recolored,
            Some(cutout) => Source::Sheet(cutout.frames.iter().map(|frame| (frame.file.clone(), frame.area)).collect()),
        });
        OrbSheet {
            reading: Reading {
                layout: self.layout,
                is_a_guess: self.is_a_guess,
                doubt: self.doubt,
                warnings: self.warnings,
                sources,
            },
            sprites: self.cutouts.map(|cutout| Some(Sprite::new(cutout?, pixel_art))),
        }
    }
}

/// Leaves it no more frames, and no larger ones, than are shown.
pub fn limit(cutout: &mut Cutout) {
    cutout.frames.truncate(MOST_FRAMES);
    cutout.pop.truncate(MOST_FRAMES);
    cutout.shrink();
}
