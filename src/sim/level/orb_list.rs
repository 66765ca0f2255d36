//! The orb list: one level, as `ORB x y colour;` entries.

use bevy_math::DVec2;

use super::Level;
use super::pack::Draft;
use crate::sim::piece::{OrbColor, PlacedOrb};
use crate::text::{LineError, Phrase, Typed, excerpt, say};

pub(super) fn parse(text: &Typed, draft: &mut Draft) -> Result<(), LineError> {
    draft.begin_level(1, Level { name: draft.name.clone(), ..Level::default() })?;
    for (line, entries) in text.lines() {
        for entry in entries.split(';') {
            if let Some(orb) = parse_entry(entry).map_err(|cause| LineError::new(line, cause))? {
                draft.place(line, orb)?;
            }
        }
    }
    Ok(())
}

fn parse_entry(entry: &str) -> Result<Option<PlacedOrb>, Phrase> {
    let fields = entry.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|field| !field.is_empty());
    let entry = || excerpt(entry.trim(), 40);
    match fields.take(5).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [word, ..] if !word.eq_ignore_ascii_case("orb") => Err(say!("read-not-an-entry", word = excerpt(word, 24))),
        [_, x, y, color] => {
            Ok(Some(PlacedOrb::plain(DVec2::new(coordinate(x)?, coordinate(y)?), color.parse::<OrbColor>()?)))
        }
        [_, _, _, _, _] => Err(say!("read-too-many-fields", entry = entry())),
        _ => Err(say!("read-too-few-fields", entry = entry())),
    }
}

fn coordinate(word: &str) -> Result<f64, Phrase> {
    let number = word.parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| say!("read-not-a-number", word = excerpt(word, 24)))
}
