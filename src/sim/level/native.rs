//! The native format: a RON pack whose levels hold rows of letters, free positions, or both.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::num::NonZeroU32;

use bevy::math::DVec2;
use serde::Deserialize;

use super::pack::Draft;
use super::{Level, OrbColor, Pack, PlacedOrb, check_field};
use crate::sim::geometry::{Cell, Field, Landing};
use crate::sim::text::{LineError, Typed, Version, to_ron};

// Strings are borrowed from the text, because where they lie in it gives the line for a message.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct TypedPack<'a> {
    #[serde(rename = "version")]
    _version: Version<1>,
    name: Option<String>,
    #[serde(borrow)]
    levels: Vec<TypedLevel<'a>>,
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct TypedLevel<'a> {
    #[serde(borrow)]
    name: Cow<'a, str>,
    field: Option<(f64, f64)>,
    radius: Option<f64>,
    #[serde(default)]
    landing: Landing,
    drop_every: Option<NonZeroU32>,
    seed: Option<u64>,
    par: Option<u32>,
    #[serde(default, borrow)]
    rows: Vec<TypedText<'a>>,
    #[serde(default, borrow)]
    orbs: Vec<(f64, f64, TypedText<'a>)>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct TypedText<'a>(#[serde(borrow)] Cow<'a, str>);

pub(super) fn parse(text: &Typed, draft: &mut Draft) -> Result<(), LineError> {
    let pack: TypedPack = text.parse_ron()?;
    if pack.levels.is_empty() {
        return Err(LineError::new(1, "the pack has no levels, and so no orbs"));
    }
    draft.is_native = true;
    if let Some(name) = pack.name {
        draft.name = name;
    }

    let whole = text.as_str().as_bytes().as_ptr_range();
    let line_starts: Vec<_> = text.as_str().lines().map(str::as_ptr).collect();
    let mut line = 1;
    // A string with an escape in it is a copy, and gets the line of the string before it.
    let mut line_of = |part: &str| {
        if whole.contains(&part.as_ptr()) {
            line = line_starts.partition_point(|&start| start <= part.as_ptr());
        }
        line
    };

    for typed in &pack.levels {
        let level = typed.without_orbs();
        let (grid, line) = (level.field.grid(), line_of(&typed.name));
        check_field(level.field).map_err(|cause| LineError::new(line, cause))?;
        draft.begin_level(line, level)?;
        for (row, TypedText(letters)) in typed.rows.iter().enumerate() {
            let line = line_of(letters);
            let letters = letters.chars().filter(|letter| !letter.is_whitespace());
            let (wanted, found) = (grid.columns(row), letters.clone().count());
            if found != wanted {
                return Err(LineError::new(line, format!("this row takes {wanted} cells, but has {found}")));
            }
            for (cell, letter) in grid.row(row).zip(letters).filter(|(_, letter)| !matches!(letter, '.' | '-')) {
                let color = OrbColor::from_letter(letter).ok_or_else(|| {
                    LineError::new(line, format!("there is no colour {letter:?}: use R Y G B T P W O, or . for none"))
                })?;
                draft.place(line, PlacedOrb { at: grid.centre(cell), color })?;
            }
        }
        for (x, y, TypedText(color)) in &typed.orbs {
            let line = line_of(color);
            let color = color.trim().parse().map_err(|error| LineError::new(line, error))?;
            draft.place(line, PlacedOrb { at: DVec2::new(*x, *y), color })?;
        }
    }
    Ok(())
}

impl TypedLevel<'_> {
    fn without_orbs(&self) -> Level {
        let usual = Field::default();
        let (width, height) = self.field.unwrap_or((usual.width, usual.height));
        Level {
            name: self.name.to_string(),
            field: Field { width, height, radius: self.radius.unwrap_or(usual.radius) },
            landing: self.landing,
            drop_every: self.drop_every,
            seed: self.seed,
            par: self.par,
            orbs: Vec::new(),
        }
    }
}

impl Pack {
    /// The native text of the pack. Orbs that lie exactly on the grid become rows, and so are read back first.
    pub(crate) fn to_native(&self) -> String {
        let mut text = format!("(\n    version: 1,\n    name: {},\n    levels: [\n", quoted(&self.name));
        for level in &self.levels {
            text += "        (\n";
            for line in level_lines(level) {
                let _ = writeln!(text, "            {line}");
            }
            text += "        ),\n";
        }
        text + "    ],\n)\n"
    }
}

impl Level {
    /// Puts the orbs in the order in which the native format reads them back, so that saving changes nothing.
    pub(crate) fn put_in_written_order(&mut self) {
        let (in_cells, free) = self.split_by_grid();
        self.orbs = in_cells.into_values().chain(free).collect();
    }

    /// The first orb in each cell, and all the others.
    fn split_by_grid(&self) -> (BTreeMap<Cell, PlacedOrb>, Vec<PlacedOrb>) {
        let grid = self.field.grid();
        let (mut in_cells, mut free) = (BTreeMap::new(), Vec::new());
        for &orb in &self.orbs {
            let cell = self.field.contains(orb.at).then(|| grid.nearest(orb.at, |_| true));
            match cell.filter(|cell| grid.centre(*cell) == orb.at && !in_cells.contains_key(cell)) {
                Some(cell) => _ = in_cells.insert(cell, orb),
                None => free.push(orb),
            }
        }
        (in_cells, free)
    }
}

fn quoted(text: &str) -> String {
    to_ron(&text, 0).trim_end().to_owned()
}

fn level_lines(level: &Level) -> Vec<String> {
    let (field, usual) = (level.field, Field::default());
    let settings = [
        Some(format!("name: {},", quoted(&level.name))),
        (field.size() != usual.size()).then(|| format!("field: ({}, {}),", field.width, field.height)),
        (field.radius != usual.radius).then(|| format!("radius: {},", field.radius)),
        (level.landing == Landing::Grid).then(|| "landing: Grid,".to_owned()),
        level.drop_every.map(|shots| format!("drop_every: {shots},")),
        level.seed.map(|seed| format!("seed: {seed},")),
        level.par.map(|par| format!("par: {par},")),
    ];
    let mut lines: Vec<String> = settings.into_iter().flatten().collect();

    let (grid, (in_cells, free)) = (field.grid(), level.split_by_grid());
    if let Some((lowest, _)) = in_cells.last_key_value() {
        lines.push("rows: [".into());
        for row in 0..=lowest.row {
            let letter = |cell| in_cells.get(&cell).map_or('.', |orb| orb.color.letter()).to_string();
            let cells: Vec<String> = grid.row(row).map(letter).collect();
            lines.push(format!("    \"{}{}\",", " ".repeat(row % 2), cells.join(" ")));
        }
        lines.push("],".into());
    }
    if !free.is_empty() {
        lines.push("orbs: [".into());
        lines.extend(free.iter().map(|orb| format!("    ({}, {}, \"{}\"),", orb.at.x, orb.at.y, orb.color.name())));
        lines.push("],".into());
    }
    lines
}
