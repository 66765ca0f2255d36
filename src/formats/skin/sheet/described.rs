//! The JSON that Aseprite and TexturePacker write beside a sheet.

use std::fmt;

use image::{RgbaImage, imageops};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::cutting::{Area, Cutout, SheetPicture};
use super::naming::{holds_a_color, natural_order, telling_words};
use crate::text::{Phrase, Typed, say, verbatim};

const MOST_FRAMES: usize = 2048;

#[derive(Serialize, Deserialize)]
struct Description {
    #[serde(deserialize_with = "hash_or_array")]
    frames: Vec<Entry>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Default, Serialize, Deserialize)]
struct Meta {
    #[serde(default, rename = "frameTags")]
    tags: Vec<Tag>,
}

#[derive(Serialize, Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    #[serde(default)]
    filename: String,
    frame: Bounds,
    /// It lies in the sheet a quarter turn clockwise, and `frame` has the size that it had before.
    #[serde(default)]
    rotated: bool,
    /// Where a trimmed sprite lay within `source_size`.
    #[serde(skip_serializing_if = "Option::is_none")]
    sprite_source_size: Option<Bounds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source_size: Option<Bounds>,
    #[serde(default)]
    duration: u32,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Bounds {
    x: u32,
    y: u32,
    w: u32,
    h: u32,
}

/// Tags count frames in the file's order, which a map would lose. If a tool has sorted a hash, its numbers put it right.
fn hash_or_array<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Entry>, D::Error> {
    struct Entries;
    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<Entry>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| array.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut hash: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| hash.next_entry::<String, Entry>().transpose());
            let entries = entries.map(|pair| pair.map(|(filename, entry)| Entry { filename, ..entry }));
            let mut entries = entries.collect::<Result<Vec<_>, _>>()?;
            if entries.windows(2).all(|pair| natural_order(&pair[0].filename).0 == natural_order(&pair[1].filename).0) {
                entries.sort_by_cached_key(|entry| natural_order(&entry.filename));
            }
            Ok(entries)
        }
    }
    from.deserialize_any(Entries)
}

impl Description {
    fn parse(json: &[u8]) -> Result<Self, Phrase> {
        /// Phaser's atlases have a list of sheets.
        #[derive(Deserialize)]
        struct Several {
            textures: (Description,),
        }
        let text = Typed::decode(json)?;
        let first = |error| {
            serde_json::from_str(text.as_str()).map(|Several { textures }| textures.0).map_err(|_| verbatim(error))
        };
        serde_json::from_str(text.as_str()).or_else(first)
    }
}

impl Entry {
    fn area(&self) -> Area {
        let Bounds { x, y, w, h } = self.frame;
        (if self.rotated { (x, y, h, w) } else { (x, y, w, h) }).into()
    }

    fn cut(&self, sheet: &SheetPicture) -> Cutout {
        let mut frame = sheet.frame(0, self.area());
        if self.rotated {
            frame.picture = imageops::rotate270(&frame.picture);
        }
        let is_modest = |whole: &Bounds| whole.w.min(whole.h) > 0 && whole.w.max(whole.h) <= 4 * self.area().side();
        if let Some((place, whole)) = self.sprite_source_size.zip(self.source_size.filter(is_modest)) {
            let trimmed = std::mem::replace(&mut frame.picture, RgbaImage::new(whole.w, whole.h));
            imageops::replace(&mut frame.picture, &trimmed, place.x.into(), place.y.into());
        }
        Cutout { frames: vec![frame], milliseconds: self.duration, ..Cutout::default() }
    }
}

/// Each frame, with its tag's name or else its own.
pub fn sprites(sheet: &SheetPicture, json: &[u8]) -> Result<Vec<(String, Cutout)>, Phrase> {
    let Description { frames, meta } = Description::parse(json)?;
    frames.iter().try_for_each(|entry| sheet.check_holds(entry.area()))?;
    if frames.len() > MOST_FRAMES || super::is_too_much(frames.iter().map(Entry::area)) {
        return Err(say!("skin-too-many-frames"));
    }
    let mut named: Vec<_> = (frames.iter().enumerate())
        .map(|(index, entry)| {
            let tag = meta.tags.iter().find(|tag| (tag.from..=tag.to).contains(&index) && holds_a_color(&tag.name));
            (tag.map_or(&entry.filename, |tag| &tag.name).clone(), entry.cut(sheet))
        })
        .collect();
    named.sort_by_cached_key(|(name, _)| natural_order(name));
    Ok(named)
}

/// Only the fields that are read, or `None` if it is no description. The rest holds paths on the artist's computer.
pub fn strip_description(json: &[u8]) -> Option<Vec<u8>> {
    let mut description = Description::parse(json).ok()?;
    let names = description.frames.iter_mut().map(|entry| &mut entry.filename);
    drop_shared_folders(names.filter(|name| is_full_path(name)).collect());
    serde_json::to_vec_pretty(&description).ok()
}

fn is_full_path(name: &str) -> bool {
    name.starts_with(['/', '\\', '~']) || name.starts_with("..") || name.as_bytes().get(1) == Some(&b':')
}

/// The folders in which the paths differ tell sprites apart, and stay. Of the others, only words such as `red` do.
fn drop_shared_folders(paths: Vec<&mut String>) {
    let Some(first) = paths.first() else { return };
    let mut folders = first.rmatch_indices(['/', '\\']).map(|(at, _)| &first[..=at]);
    let Some(shared) = folders.find(|folder| paths.iter().all(|path| path.starts_with(folder))) else { return };
    let (length, kept) = (shared.len(), telling_words(shared).into_iter().map(|word| word + "/").collect::<String>());
    for path in paths {
        path.replace_range(..length, &kept);
    }
}
