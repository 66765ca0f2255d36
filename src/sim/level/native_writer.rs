//! Writes the native format.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::native::{PackVersion, parse_row};
use super::{Level, Pack, queue_text};
use crate::sim::geometry::{Cell, Field, Landing, Mirror};
use crate::sim::piece::PlacedOrb;
use crate::text::{Phrase, to_ron};

impl Pack {
    /// The native text of the pack. Orbs that lie exactly on the grid become rows, and so are read back first.
    pub(crate) fn to_native(&self) -> String {
        let version = PackVersion::default().0;
        let mut text = format!("(\n    version: {version},\n    name: {},\n", quoted(&self.name));
        for (field, value) in self.about.fields() {
            let _ = writeln!(text, "    {field}: {},", quoted(value));
        }
        if let Some(contribution) = &self.about.expedition {
            let _ = writeln!(text, "    expedition: {},", to_ron(contribution, 0).trim_end());
        }
        let charms = self.charms.iter().map(|charm| to_ron(charm, 0).trim_end().to_owned());
        for line in list("charms", charms.collect()) {
            let _ = writeln!(text, "    {line}");
        }
        text += "    levels: [\n";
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
    /// The level without its orbs that lie on the grid, and those as rows of bare letters.
    pub(crate) fn to_rows(&self) -> (Self, Vec<String>) {
        let (in_cells, orbs) = self.split_by_grid();
        (Self { orbs, ..self.clone() }, rows(self.field, &in_cells).map(|row| row.replace(' ', "")).collect())
    }

    /// The reverse of [`Self::to_rows`].
    pub(crate) fn put_in_rows(&mut self, rows: &[String]) -> Result<(), Phrase> {
        let (grid, free) = (self.field.grid(), std::mem::take(&mut self.orbs));
        for (row, letters) in rows.iter().enumerate() {
            let cells = grid.row(row).zip(parse_row(letters, grid.columns(row), true)?);
            self.orbs
                .extend(cells.filter_map(|(cell, piece)| Some(PlacedOrb { at: grid.centre(cell), piece: piece? })));
        }
        self.orbs.extend(free);
        Ok(())
    }

    /// Puts the orbs in the order in which the native format reads them back, so that saving changes nothing.
    pub(crate) fn put_in_written_order(&mut self) {
        let (in_cells, free) = self.split_by_grid();
        self.orbs = in_cells.into_values().chain(free).collect();
    }

    /// The first orb in each cell, and all the others.
    fn split_by_grid(&self) -> (BTreeMap<Cell, PlacedOrb>, Vec<PlacedOrb>) {
        let grid = self.field.grid();
        let (mut in_cells, mut free) = (BTreeMap::new(), Vec::new());
        // Wheels and pivots turn in the level's order, so one goes in a row only where that keeps their order.
        let (mut last_turner, mut turners_are_free) = (None, false);
        for &orb in &self.orbs {
            let cell = self.field.contains(orb.at).then(|| grid.nearest(orb.at, |_| true));
            let mut cell = cell.filter(|cell| grid.centre(*cell) == orb.at && !in_cells.contains_key(cell));
            if orb.piece.turns() {
                cell = cell.filter(|_| !turners_are_free && cell > last_turner);
                (last_turner, turners_are_free) = (cell, cell.is_none());
            }
            match cell {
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

fn list(name: &str, entries: Vec<String>) -> Vec<String> {
    let indented = entries.iter().map(|entry| format!("    {entry},"));
    [format!("{name}: [")].into_iter().chain(indented).chain(["],".into()]).filter(|_| !entries.is_empty()).collect()
}

/// Spaced so that each letter lies as its orb does.
fn rows(field: Field, in_cells: &BTreeMap<Cell, PlacedOrb>) -> impl Iterator<Item = String> {
    (0..in_cells.last_key_value().map_or(0, |(lowest, _)| lowest.row + 1)).map(move |row| {
        let cells = field.grid().row(row).flat_map(|cell| match in_cells.get(&cell).map(|orb| orb.piece) {
            Some(piece) => [piece.letter(), if piece.is_star() { '*' } else { ' ' }],
            None => ['.', ' '],
        });
        format!("{}{}", " ".repeat(row % 2), cells.collect::<String>().trim_end())
    })
}

/// Native text with no space that is only there for the eye.
pub fn squeezed(native: &str) -> String {
    let mut is_in_rows = false;
    let squeeze = |line: &str| {
        let line = line.trim_start();
        is_in_rows = line == "rows: [" || is_in_rows && !line.starts_with(']');
        match line {
            _ if is_in_rows && line.starts_with('"') && line.ends_with("\",") && !line.contains(['/', '#']) => {
                line.replace(' ', "")
            }
            _ => format!("{line}\n"),
        }
    };
    native.lines().map(squeeze).collect()
}

fn level_lines(level: &Level) -> Vec<String> {
    let (field, usual) = (level.field, Field::default());
    let charms: Vec<_> = level.charms.iter().map(|charm| quoted(&charm.id)).collect();
    let settings = [
        Some(format!("name: {},", quoted(&level.name))),
        level.id.as_ref().map(|id| format!("id: {},", quoted(id))),
        level.tip.as_ref().map(|tip| format!("tip: {},", quoted(tip))),
        (field.size() != usual.size()).then(|| format!("field: ({}, {}),", field.width, field.height)),
        (field.radius != usual.radius).then(|| format!("radius: {},", field.radius)),
        (level.landing == Landing::Grid).then(|| "landing: Grid,".to_owned()),
        level.drop_every.map(|shots| format!("drop_every: {shots},")),
        level.seed.map(|seed| format!("seed: {seed},")),
        level.par.map(|par| format!("par: {par},")),
        level.shot_limit.map(|shots| format!("shot_limit: {shots},")),
        (!level.queue.is_empty()).then(|| format!("queue: \"{}\",", queue_text(&level.queue))),
        (!charms.is_empty()).then(|| format!("charms: [{}],", charms.join(", "))),
    ];
    let mirrors =
        level.mirrors.iter().map(|Mirror { from, to }| format!("({}, {}, {}, {})", from.x, from.y, to.x, to.y));

    let (in_cells, free) = level.split_by_grid();
    let rows = rows(field, &in_cells).map(|row| format!("\"{row}\""));
    let orbs = free.iter().map(|orb| format!("({}, {}, \"{}\")", orb.at.x, orb.at.y, orb.piece));
    let lists = [list("mirrors", mirrors.collect()), list("rows", rows.collect()), list("orbs", orbs.collect())];
    settings.into_iter().flatten().chain(lists.concat()).collect()
}
