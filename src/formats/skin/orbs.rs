//! A skin's orbs and pieces: its sheets, with what `skin.ron` states laid over them.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::manifest::Stated;
use super::sheet::{Area, Cutout, Draft, Loose, OrbSheet, SheetPicture, Sprite, StripOrder, is_too_much, limit};
use super::sprite_name::SpriteName;
use super::{Depth, SkinFiles, picture};
use crate::formats::files::FileError;
use crate::text::{Phrase, say};

const THUMBNAIL_SIDE: u32 = 1024;
/// Of an animation, a glimpse decodes no more frames than have so many together.
const GLIMPSE_PIXELS: u64 = 1 << 18;

/// A picture that orbs were cut from, small enough to show.
pub struct Thumbnail {
    pub file: String,
    /// Of the file.
    pub size: (u32, u32),
    pub picture: RgbaImage,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PieceSprites {
    pub layout: Phrase,
    /// One that is left out comes from the built-in skin.
    pub sprites: BTreeMap<SpriteName, Sprite>,
}

pub(super) struct SheetReader<'a> {
    pub files: &'a SkinFiles,
    pub faults: &'a mut Vec<FileError>,
    /// `None` if none is wanted.
    pub thumbnails: Option<&'a mut Vec<Thumbnail>>,
}

pub fn thumbnail(sheet: &SheetPicture) -> Thumbnail {
    let (size, side) = (sheet.first().dimensions(), Area::of(sheet.first()).side());
    let picture = match side > THUMBNAIL_SIDE {
        true => picture::prepare(picture::halve(sheet.first()), THUMBNAIL_SIDE),
        false => picture::enlarge(sheet.first(), (THUMBNAIL_SIDE / 2 / side).max(1)),
    };
    Thumbnail { file: sheet.file.clone(), size, picture }
}

fn cut_stated(sheet: &SheetPicture, stated: &Stated) -> Result<Cutout, Phrase> {
    let areas = || stated.frames.iter().chain(&stated.pop).copied();
    areas().try_for_each(|area| sheet.check_holds(area))?;
    if is_too_much(areas()) {
        return Err(say!("skin-too-many-frames"));
    }
    let frames = |areas: &[Area]| areas.iter().map(|&area| sheet.frame(0, area)).collect();
    let mut cutout = match stated.frames[..] {
        [] => sheet.cut(Area::of(sheet.first())),
        [only] => sheet.cut(only),
        _ => Cutout { frames: frames(&stated.frames), ..Cutout::default() },
    };
    cutout.pop = frames(&stated.pop);
    cutout.milliseconds = stated.fps.map_or(cutout.milliseconds, |fps| (1000.0 / fps) as u32);
    cutout.shrink();
    Ok(cutout)
}

type StatedByFile<'a> = BTreeMap<&'a String, Vec<(SpriteName, &'a Stated)>>;

impl<'a> SheetReader<'a> {
    /// Each picture is decoded, used and dropped before the next, since one can take 256 MiB.
    fn with_picture<T>(&mut self, file: &str, read: impl FnOnce(&SheetPicture) -> Result<T, Phrase>) -> Option<T> {
        let result = self.files.decode_file(file, |bytes| {
            let sheet = SheetPicture::decode_first_frames(
                file,
                bytes,
                if self.files.depth == Depth::Glimpse { GLIMPSE_PIXELS } else { u64::MAX },
            )?;
            self.thumbnails.iter_mut().filter(|all| all.len() < 8).for_each(|all| all.push(thumbnail(&sheet)));
            read(&sheet)
        });
        super::keep(result, self.faults)
    }

    /// The entries of `sprites` for orbs, or for pieces, by the files that they are cut from.
    fn stated(&mut self, of_orbs: bool) -> StatedByFile<'a> {
        let (manifest, mut by_file) = (&self.files.manifest, StatedByFile::new());
        for (&name, sprite) in manifest.sprites.iter().filter(|(name, _)| name.is_orb() == of_orbs) {
            match manifest.file_of(name) {
                Some(file) => by_file.entry(file).or_default().push((name, sprite)),
                None => {
                    self.faults.push(self.files.manifest_fault(say!("skin-sprite-without-file", name = name.word())))
                }
            }
        }
        by_file
    }

    fn cut_all(&mut self, stated: StatedByFile) -> Vec<(SpriteName, Cutout)> {
        let mut cutouts = Vec::new();
        for (file, sprites) in stated {
            let cut =
                |sheet: &SheetPicture| Ok(sprites.iter().map(|(name, it)| (*name, cut_stated(sheet, it))).collect());
            for (name, cutout) in self.with_picture::<Vec<_>>(file, cut).unwrap_or_default() {
                let cutout = super::keep(cutout.map_err(|cause| self.files.source.fault(file, cause)), self.faults);
                cutouts.extend(cutout.map(|cutout| (name, cutout)));
            }
        }
        cutouts
    }

    pub fn orbs(&mut self) -> Option<OrbSheet> {
        let (files, manifest, stated) = (self.files, &self.files.manifest, self.stated(true));
        let mut draft = match manifest.orb_sheet().filter(|sheet| !stated.contains_key(sheet)) {
            Some(sheet) => {
                let order = if manifest.orbs.is_some() { StripOrder::Meant } else { StripOrder::Unknown };
                self.with_picture(sheet, |sheet| Draft::of_orbs(sheet, files.description(), order))
            }
            None if manifest.orb_files.len() > 1 => {
                let each = manifest
                    .orb_files
                    .iter()
                    .filter_map(|file| Some((file.clone(), self.with_picture(file, |sheet| Ok(Loose::of(sheet)))?)));
                let draft = Draft::of_files(each.collect()).map_err(|cause| FileError::new(files.source.path(), cause));
                super::keep(draft, self.faults)
            }
            None => None,
        };
        for (name, cutout) in self.cut_all(stated) {
            let draft = draft.get_or_insert_with(|| Draft { layout: say!("skin-layout-stated"), ..Draft::default() });
            if let SpriteName::Orb(color) = name {
                draft.cutouts[color.number()] = Some(cutout);
            }
        }
        let mut draft = draft?;
        draft.recolors |= manifest.recolor;
        if matches!(files.depth, Depth::Glimpse | Depth::Preview) {
            draft.keep_stills();
        }
        draft.complete();
        Some(draft.finish(manifest.pixel_art))
    }

    pub fn pieces(&mut self) -> Option<PieceSprites> {
        let (manifest, stated) = (&self.files.manifest, self.stated(false));
        let sheet = manifest.pieces.as_ref().filter(|sheet| !stated.contains_key(sheet));
        let draft = sheet.and_then(|sheet| self.with_picture(sheet, Draft::in_cells));
        let Draft { cutouts, layout, .. } =
            draft.unwrap_or_else(|| Draft { layout: say!("skin-layout-stated"), ..Draft::default() });
        let columns = SpriteName::SHEET_OF_PIECES.into_iter().zip(cutouts).filter_map(|(name, it)| Some((name, it?)));
        let finish = |(name, mut cutout)| {
            limit(&mut cutout);
            (name, Sprite::new(cutout, manifest.pixel_art))
        };
        let sprites: BTreeMap<_, _> = columns.chain(self.cut_all(stated)).map(finish).collect();
        (!sprites.is_empty()).then_some(PieceSprites { layout, sprites })
    }
}
