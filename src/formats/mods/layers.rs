//! The skins that one is made from, through its `base` and `from` and a player's mix.

use std::collections::BTreeMap;
use std::path::Path;

use super::skin_called;
use crate::formats::files::FileError;
use crate::formats::skin::{Heading, MANIFEST, PartSet, SkinPart, SkinSource};
use crate::text::{excerpt, say};

/// Of skins that are each the base of the last.
const LONGEST_LINE: usize = 8;

pub struct Layer {
    pub source: SkinSource,
    /// Those that are taken from it.
    pub parts: PartSet,
}

/// From the bottom up, so the last is `source` itself. `data` is the data folder.
pub fn layers(
    source: &SkinSource,
    mix: &BTreeMap<SkinPart, SkinSource>,
    data: Option<&Path>,
) -> Result<Vec<Layer>, FileError> {
    let (mut all, mut own) = (Vec::new(), PartSet::ALL);
    for (&part, other) in mix.iter().filter(|(_, other)| *other != source) {
        add(other, PartSet::NONE.with(part, true), data, 0, &mut all)?;
        own = own.with(part, false);
    }
    add(source, own, data, 0, &mut all).map(|()| all)
}

fn add(
    source: &SkinSource,
    parts: PartSet,
    data: Option<&Path>,
    depth: usize,
    all: &mut Vec<Layer>,
) -> Result<(), FileError> {
    let (Heading { base, from, .. }, mut left) = (Heading::read(source), parts);
    let mut add_named = |name: &str, parts| match skin_called(name, source, data) {
        _ if depth == LONGEST_LINE => Err(source.fault(MANIFEST, say!("skin-base-circle", most = LONGEST_LINE))),
        Some(other) => add(&other, parts, data, depth + 1, all),
        None => Err(source.fault(MANIFEST, say!("skin-base-missing", name = excerpt(name, 40)))),
    };
    for (&part, name) in from.iter().filter(|(part, _)| parts.has(**part)) {
        add_named(name, PartSet::NONE.with(part, true))?;
        left = left.with(part, false);
    }
    base.map_or(Ok(()), |name| add_named(&name, left))?;
    all.push(Layer { source: source.clone(), parts });
    Ok(())
}
