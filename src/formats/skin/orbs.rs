//! A skin's orbs and pieces: its sheets, with what `skin.ron` states laid over them.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::manifest::Stated;
use super::sheet::{Area, Cutout, Draft, OrbSheet, Order, SheetPicture, is_too_much};
use super::{SkinFiles, picture};
use crate::formats::files::FileError;
use crate::sim::text::{Phrase, say};

const THUMBNAIL_SIDE: u32 = 1024;

/// A picture that orbs were cut from, small enough to show.
pub struct Thumbnail {
    pub file: String,
    /// Of the file.
    pub size: (u32, u32),
    pub picture: RgbaImage,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Orbs,
    Pieces,
}

pub(super) struct SheetReader<'a> {
    pub files: &'a SkinFiles,
    pub faults: &'a mut Vec<FileError>,
    /// `None` if none is wanted.
    pub thumbnails: Option<&'a mut Vec<Thumbnail>>,
}

fn thumbnail(sheet: &SheetPicture) -> Thumbnail {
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

impl SheetReader<'_> {
    /// Each picture is decoded, used and dropped before the next, since one can take 256 MiB.
    fn with_picture<T>(&mut self, file: &str, read: impl FnOnce(&SheetPicture) -> Result<T, Phrase>) -> Option<T> {
        let result = self.files.decode_file(file, |bytes| {
            let sheet = SheetPicture::decode(file, bytes)?;
            self.thumbnails.iter_mut().filter(|all| all.len() < 8).for_each(|all| all.push(thumbnail(&sheet)));
            read(&sheet)
        });
        super::keep(result, self.faults)
    }

    pub fn read(&mut self, kind: Kind) -> Option<OrbSheet> {
        let (files, manifest) = (self.files, &self.files.manifest);
        let mut stated = BTreeMap::<&String, Vec<(usize, &Stated)>>::new();
        for (&name, sprite) in manifest.sprites.iter().filter(|(name, _)| name.is_orb() == (kind == Kind::Orbs)) {
            match manifest.file_of(name) {
                Some(file) => stated.entry(file).or_default().push((name.column(), sprite)),
                None => {
                    let name = format!("{name:?}").to_lowercase();
                    self.faults.push(files.manifest_fault(say!("skin-sprite-without-file", name = name)));
                }
            }
        }
        let sheet = if kind == Kind::Orbs { manifest.orb_sheet() } else { manifest.pieces.as_ref() };
        let mut draft = match (kind, sheet.filter(|sheet| !stated.contains_key(sheet))) {
            (Kind::Pieces, Some(sheet)) => self.with_picture(sheet, Draft::in_cells),
            (Kind::Orbs, Some(sheet)) => {
                let order = if manifest.orbs.is_some() { Order::Meant } else { Order::Unknown };
                self.with_picture(sheet, |sheet| Draft::of_orbs(sheet, files.description(), order))
            }
            (Kind::Orbs, None) if manifest.orb_files.len() > 1 => {
                let each = manifest.orb_files.iter().filter_map(|file| self.with_picture(file, Draft::whole_file));
                let sprites: Vec<_> = each.collect();
                let layout = say!("skin-layout-files", count = sprites.len());
                Some(Draft::sorted(sprites, layout))
            }
            _ => None,
        };
        for (file, sprites) in stated {
            let cut_all = |sheet: &SheetPicture| {
                Ok(sprites.iter().map(|(column, it)| (*column, cut_stated(sheet, it))).collect())
            };
            let cutouts: Vec<_> = self.with_picture(file, cut_all).unwrap_or_default();
            let draft = draft.get_or_insert_with(|| Draft { layout: say!("skin-layout-stated"), ..Draft::default() });
            for (column, cutout) in cutouts {
                draft.cutouts[column] =
                    super::keep(cutout.map_err(|cause| files.source.fault(file, cause)), self.faults);
            }
        }
        draft.iter_mut().filter(|_| kind == Kind::Orbs).for_each(Draft::warn_of_look_alikes);
        Some(draft?.finish(manifest.pixel_art))
    }
}
