//! Reads the native format: a RON pack whose levels hold rows of letters, free positions, or both.

use std::borrow::Cow;
use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::Arc;

use bevy_math::DVec2;
use ron::value::RawValue;
use serde::Deserialize;

use super::pack::{About, Draft};
use super::{Contribution, Level, check_field, parse_queue};
use crate::sim::charms::{Catalog, Charm, Condition, Effect, MOST_IN_A_PACK, Moment};
use crate::sim::geometry::{Field, Grid, Landing, Mirror};
use crate::sim::piece::{Piece, PlacedOrb};
use crate::text::{LineError, Phrase, Typed, Version, excerpt, say, slug};

pub(super) type PackVersion = Version<3>;

// Strings are borrowed from the text, because where they lie in it gives the line for a message.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct TypedPack<'a> {
    version: PackVersion,
    name: Option<String>,
    author: Option<String>,
    license: Option<String>,
    skin: Option<String>,
    expedition: Option<Box<Contribution>>,
    #[serde(default, borrow)]
    charms: Vec<TypedCharm<'a>>,
    #[serde(default, borrow)]
    levels: Vec<TypedLevel<'a>>,
}

#[derive(Deserialize)]
#[serde(rename = "Charm", deny_unknown_fields)]
struct TypedCharm<'a> {
    #[serde(borrow)]
    id: Cow<'a, str>,
    name: Option<String>,
    text: Option<String>,
    when: Moment,
    #[serde(rename = "if", default)]
    conditions: Vec<Condition>,
    then: Vec<Effect>,
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct TypedLevel<'a> {
    #[serde(borrow)]
    name: Cow<'a, str>,
    id: Option<String>,
    tip: Option<String>,
    field: Option<(f64, f64)>,
    radius: Option<f64>,
    #[serde(default)]
    landing: Landing,
    drop_every: Option<NonZeroU32>,
    seed: Option<u64>,
    par: Option<u32>,
    shot_limit: Option<NonZeroU32>,
    #[serde(borrow)]
    queue: Option<TypedText<'a>>,
    #[serde(default, borrow)]
    charms: Vec<TypedText<'a>>,
    #[serde(default, borrow)]
    mirrors: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    rows: Vec<TypedText<'a>>,
    #[serde(default, borrow)]
    orbs: Vec<(f64, f64, TypedText<'a>)>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct TypedText<'a>(#[serde(borrow)] Cow<'a, str>);

/// Finds the line of a part of the text.
struct Lines<'a> {
    text: &'a str,
    starts: Vec<*const u8>,
    last: usize,
}

impl Lines<'_> {
    /// A string with an escape in it is a copy, and gets the line of the string before it.
    fn of(&mut self, part: &str) -> usize {
        if self.text.as_bytes().as_ptr_range().contains(&part.as_ptr()) {
            self.last = self.starts.partition_point(|&start| start <= part.as_ptr());
        }
        self.last
    }
}

pub(super) fn parse(text: &Typed, draft: &mut Draft) -> Result<(), LineError> {
    let pack: TypedPack = text.parse_ron()?;
    if pack.levels.is_empty() && pack.charms.is_empty() && pack.expedition.is_none() {
        return Err(LineError::new(1, say!("read-no-levels")));
    }
    draft.is_native = true;
    if let Some(name) = pack.name {
        draft.name = name;
    }
    let text = text.as_str();
    draft.about = About { author: pack.author, license: pack.license, skin: pack.skin, expedition: pack.expedition };
    let line_with = |words: &str| text.lines().position(|line| line.contains(words)).map(|index| index + 1);
    if let Some((field, _)) = draft.about.fields().next().filter(|_| pack.version.0 < 2) {
        let line = line_with(&format!("{field}:")).unwrap_or(1);
        return Err(LineError::new(line, say!("read-pack-needs-version-2", field = field)));
    }
    let mut lines = Lines { text, starts: text.lines().map(str::as_ptr).collect(), last: 1 };
    read_charms(pack.charms, draft, &mut lines, pack.version)?;
    let names_charms = draft.about.expedition.is_some() || pack.levels.iter().any(|level| !level.charms.is_empty());
    let catalog = if names_charms { Catalog::with(&draft.charms) } else { Catalog::default() };
    if let Some(contribution) = &draft.about.expedition {
        let line = line_with("expedition:").unwrap_or(1);
        needs_version_3(pack.version, line, "expedition")?;
        let line_of = |word: &str| line_with(&format!("{word:?}")).or(line_with(&format!("{word}:"))).unwrap_or(line);
        contribution.check(&catalog).map_err(|(word, cause)| LineError::new(line_of(word), cause))?;
    }
    let are_parts = draft.about.expedition.as_ref().is_some_and(|contribution| contribution.parts);
    for typed in &pack.levels {
        let (level, line) = (typed.settings(), lines.of(&typed.name));
        let (field, sound) = (level.field, check_field(level.field).map_err(|cause| LineError::new(line, cause)));
        draft.begin_level(line, Level { field: if sound.is_ok() { field } else { Field::default() }, ..level })?;
        let charmed = typed.name_charms(&catalog, draft, &mut lines, pack.version);
        if let Err(error) = sound.and_then(|()| typed.fill(field.grid(), draft, &mut lines, pack.version)).and(charmed)
        {
            draft.spoil(error);
        } else if are_parts {
            draft.check_as_part();
        }
    }
    Ok(())
}

fn needs_version_3(version: PackVersion, line: usize, what: &str) -> Result<(), LineError> {
    if version.0 < 3 { Err(LineError::new(line, say!("read-needs-version-3", word = what))) } else { Ok(()) }
}

fn read_charms(
    typed: Vec<TypedCharm>,
    draft: &mut Draft,
    lines: &mut Lines,
    version: PackVersion,
) -> Result<(), LineError> {
    let mut ids = HashSet::new();
    for TypedCharm { id, name, text, when, conditions, then } in typed {
        let (line, name) = (lines.of(&id), name.unwrap_or_else(|| id.to_string()));
        let charm = Charm { id: id.into(), name, text, when, conditions, effects: then };
        needs_version_3(version, line, "charms")?;
        charm.check().map_err(|cause| LineError::new(line, cause))?;
        if !ids.insert(slug(&charm.id)) {
            return Err(LineError::new(line, charm.fault(say!("charm-fault-same-id"))));
        } else if ids.len() > MOST_IN_A_PACK {
            return Err(LineError::new(line, say!("read-too-many-charms", most = MOST_IN_A_PACK)));
        }
        draft.charm_warnings.extend(charm.warning().map(|warning| LineError::new(line, warning)));
        draft.charms.push(Arc::new(charm));
    }
    Ok(())
}

impl TypedLevel<'_> {
    fn name_charms(
        &self,
        catalog: &Catalog,
        draft: &mut Draft,
        lines: &mut Lines,
        version: PackVersion,
    ) -> Result<(), LineError> {
        for TypedText(id) in &self.charms {
            let line = lines.of(id);
            needs_version_3(version, line, "charms")?;
            draft.give_charm(line, catalog.find(id).map_err(|cause| LineError::new(line, cause))?)?;
        }
        Ok(())
    }

    /// Reads its lists into the level begun last.
    fn fill(&self, grid: Grid, draft: &mut Draft, lines: &mut Lines, version: PackVersion) -> Result<(), LineError> {
        let (line, has_pieces) = (lines.of(&self.name), version.0 > 1);
        if let Some(field) = self.field_of_version_2().filter(|_| !has_pieces) {
            return Err(LineError::new(line, say!("read-level-needs-version-2", field = field)));
        }

        if let Some(TypedText(letters)) = &self.queue {
            let line = lines.of(letters);
            match parse_queue(letters).map_err(|cause| LineError::new(line, cause))? {
                queue if queue.is_empty() => return Err(LineError::new(line, say!("read-empty-queue"))),
                queue => {
                    if let Some(piece) = queue.iter().find(|piece| !piece.is_plain()) {
                        needs_version_3(version, line, piece.kind())?;
                    }
                    draft.give_queue(line, queue);
                }
            }
        }
        for typed in self.mirrors.iter().map(|typed| typed.trim()) {
            let line = lines.of(typed.get_ron());
            let (x1, y1, x2, y2) = typed
                .into_rust()
                .map_err(|_| LineError::new(line, say!("read-bad-mirror", text = excerpt(typed.get_ron(), 40))))?;
            draft.hang(line, Mirror { from: DVec2::new(x1, y1), to: DVec2::new(x2, y2) })?;
        }
        for (row, TypedText(letters)) in self.rows.iter().enumerate() {
            let line = lines.of(letters);
            let cells =
                parse_row(letters, grid.columns(row), has_pieces).map_err(|cause| LineError::new(line, cause))?;
            for (cell, piece) in grid.row(row).zip(cells) {
                piece
                    .into_iter()
                    .try_for_each(|piece| draft.place(line, PlacedOrb { at: grid.centre(cell), piece }))?;
            }
        }
        for (x, y, TypedText(words)) in &self.orbs {
            let line = lines.of(words);
            let piece: Piece = words.parse().map_err(|error| LineError::new(line, error))?;
            if !has_pieces && !piece.is_plain() {
                return Err(LineError::new(line, say!("read-piece-needs-version-2", word = piece.to_string())));
            }
            draft.place(line, PlacedOrb { at: DVec2::new(*x, *y), piece })?;
        }
        Ok(())
    }

    fn field_of_version_2(&self) -> Option<&'static str> {
        let fields = [
            ("mirrors", !self.mirrors.is_empty()),
            ("shot_limit", self.shot_limit.is_some()),
            ("queue", self.queue.is_some()),
            ("id", self.id.is_some()),
            ("tip", self.tip.is_some()),
        ];
        fields.into_iter().find(|&(_, is_set)| is_set).map(|(name, _)| name)
    }

    fn settings(&self) -> Level {
        let usual = Field::default();
        let (width, height) = self.field.unwrap_or((usual.width, usual.height));
        Level {
            name: self.name.to_string(),
            id: self.id.clone(),
            tip: self.tip.clone(),
            field: Field { width, height, radius: self.radius.unwrap_or(usual.radius) },
            landing: self.landing,
            drop_every: self.drop_every,
            seed: self.seed,
            par: self.par,
            shot_limit: self.shot_limit,
            ..Level::default()
        }
    }
}

/// What is in each cell of a row.
pub(super) fn parse_row(letters: &str, wanted: usize, has_pieces: bool) -> Result<Vec<Option<Piece>>, Phrase> {
    let letters = letters.chars().filter(|letter| !letter.is_whitespace());
    let (mut cells, found) = (Vec::new(), letters.clone().filter(|&letter| letter != '*').count());
    if found != wanted {
        return Err(say!("read-row-length", wanted = wanted, found = found.to_string()));
    }
    for letter in letters {
        let quoted = || format!("{letter:?}");
        let piece = match (letter, Piece::from_letter(letter)) {
            ('.' | '-', _) => None,
            ('*', _) => match cells.pop() {
                Some(Some(Piece::Plain(color))) => Some(Piece::Star(color)),
                _ => return Err(say!("read-stray-star")),
            },
            (_, Some(piece)) => Some(piece),
            _ if has_pieces => return Err(say!("read-unknown-piece-letter", letter = quoted())),
            _ => return Err(say!("read-unknown-color-letter", letter = quoted())),
        };
        if !has_pieces && piece.is_some_and(|piece| !piece.is_plain()) {
            return Err(say!("read-piece-needs-version-2", word = quoted()));
        }
        cells.push(piece);
    }
    Ok(cells)
}
