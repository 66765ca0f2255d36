//! Reading a level file of any format, and reporting its faults by line.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Contribution, Fault, LONGEST_TIP, Level, MOST_LEVELS, MOST_MIRRORS, MOST_ORBS, grid_pack, native, orb_list,
};
use crate::sim::charms::{Charm, MOST_IN_PLAY};
use crate::sim::geometry::Mirror;
use crate::sim::piece::{Piece, PlacedOrb};
use crate::text::{LineError, Phrase, Typed, say, shortened};

/// The most lines that one warning lists.
const LINES_LISTED: usize = 12;

/// The levels of one file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub(crate) name: String,
    pub(crate) about: About,
    /// Those that it defines. Each level holds those that it names.
    pub(crate) charms: Vec<Arc<Charm>>,
    pub(crate) levels: Vec<Level>,
}

/// What a pack may say of itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub author: Option<String>,
    pub license: Option<String>,
    /// The skin that it is meant for: a built-in or installed skin's name, or a path beside the pack.
    pub skin: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expedition: Option<Box<Contribution>>,
}

impl About {
    /// The names and values of the texts that are set.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let fields = [("author", &self.author), ("license", &self.license), ("skin", &self.skin)];
        fields.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A file that could be read, whose levels may still have faults.
#[derive(Default)]
pub struct Draft {
    pub(super) name: String,
    pub about: About,
    pub(super) charms: Vec<Arc<Charm>>,
    pub charm_warnings: Vec<LineError>,
    pub(super) levels: Vec<DraftLevel>,
    pub is_native: bool,
}

/// A level with the lines that it came from.
pub(super) struct DraftLevel {
    level: Level,
    line: usize,
    orb_lines: Vec<usize>,
    mirror_lines: Vec<usize>,
    queue_line: usize,
    /// The first thing in it that could not be read.
    unread: Option<LineError>,
}

impl Pack {
    /// The levels, in the order in which they are played. There is at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// `name` names whatever the text leaves unnamed.
    pub(crate) fn parse(bytes: &[u8], name: &str) -> Result<Self, LineError> {
        Draft::parse(bytes, name)?.check().map(|(pack, _)| pack)
    }
}

impl Draft {
    pub fn parse(bytes: &[u8], name: &str) -> Result<Self, LineError> {
        Self::parse_any(bytes, name)?.with_a_level()
    }

    pub fn with_a_level(self) -> Result<Self, LineError> {
        if self.levels.is_empty() { Err(LineError::new(1, say!("read-only-charms"))) } else { Ok(self) }
    }

    /// It may have charms and no levels.
    pub fn parse_any(bytes: &[u8], name: &str) -> Result<Self, LineError> {
        let text = Typed::decode(bytes)?;
        let mut draft = Self { name: name.into(), ..Self::default() };
        let opening = text.lines().map(|(_, line)| line).find(|line| !line.is_empty()).unwrap_or_default();
        if opening.starts_with(['(', '#', '/']) || opening.starts_with("Pack") {
            native::parse(&text, &mut draft)?;
        } else if opening.starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
            grid_pack::parse(&text, &mut draft)?;
        } else {
            orb_list::parse(&text, &mut draft)?;
        }
        Ok(draft)
    }

    pub(super) fn begin_level(&mut self, line: usize, level: Level) -> Result<(), LineError> {
        if self.levels.len() == MOST_LEVELS {
            return Err(LineError::new(line, say!("read-too-many-levels", most = MOST_LEVELS)));
        }
        self.levels.push(DraftLevel {
            level,
            line,
            orb_lines: Vec::new(),
            mirror_lines: Vec::new(),
            queue_line: line,
            unread: None,
        });
        Ok(())
    }

    fn last(&mut self) -> &mut DraftLevel {
        self.levels.last_mut().expect("each parser begins a level first")
    }

    /// Notes that part of the level begun last cannot be read. The pack's other levels may still be good.
    pub(super) fn spoil(&mut self, error: LineError) {
        self.last().unread.get_or_insert(error);
    }

    /// Spoils the level begun last, if it cannot be one of the Expedition's parts.
    pub(super) fn check_as_part(&mut self) {
        let DraftLevel { level, line, .. } = self.last();
        if let Err(error) = level.slot().map_err(|cause| LineError::new(*line, cause)) {
            self.spoil(error);
        }
    }

    pub(super) fn give_queue(&mut self, line: usize, queue: Vec<Piece>) {
        let draft = self.last();
        (draft.level.queue, draft.queue_line) = (queue, line);
    }

    pub(super) fn give_charm(&mut self, line: usize, charm: &Arc<Charm>) -> Result<(), LineError> {
        let level = &mut self.last().level;
        if level.charms.len() == MOST_IN_PLAY {
            return Err(LineError::new(line, Fault::TooManyCharms.describe(level)));
        }
        level.charms.push(charm.clone());
        Ok(())
    }

    /// Adds a mirror to the level begun last.
    pub(super) fn hang(&mut self, line: usize, mirror: Mirror) -> Result<(), LineError> {
        let draft = self.last();
        if draft.level.mirrors.len() == MOST_MIRRORS {
            return Err(LineError::new(line, Fault::TooManyMirrors.describe(&draft.level)));
        }
        draft.level.mirrors.push(mirror);
        draft.mirror_lines.push(line);
        Ok(())
    }

    /// Adds an orb to the level begun last.
    pub(super) fn place(&mut self, line: usize, orb: PlacedOrb) -> Result<(), LineError> {
        let draft = self.last();
        if draft.level.orbs.len() == MOST_ORBS {
            return Err(LineError::new(line, Fault::TooManyOrbs.describe(&draft.level)));
        }
        draft.level.orbs.push(orb);
        draft.orb_lines.push(line);
        Ok(())
    }

    /// The pack, and the warnings of each level.
    pub fn check(self) -> Result<(Pack, Vec<Vec<Phrase>>), LineError> {
        let warnings = self.levels.iter().map(DraftLevel::warnings).collect::<Result<_, _>>()?;
        let levels = self.levels.into_iter().map(DraftLevel::playable).collect();
        Ok((Pack { name: self.name, about: self.about, charms: self.charms, levels }, warnings))
    }

    /// The pack's name, and each level or what is wrong with it.
    pub fn check_each(self) -> (String, Vec<Result<Level, LineError>>) {
        (self.name, self.levels.into_iter().map(|level| level.warnings().map(|_| level.playable())).collect())
    }

    /// Each level with its warnings, or what is wrong with it.
    pub fn findings(&self) -> impl Iterator<Item = Result<(&Level, Vec<Phrase>), LineError>> {
        self.levels.iter().map(|draft| Ok((&draft.level, draft.warnings()?)))
    }

    /// For each level, what had to be left out of it.
    pub fn unread(&self) -> Vec<Option<LineError>> {
        self.levels.iter().map(|level| level.unread.clone()).collect()
    }

    pub fn unchecked(self) -> Pack {
        Pack {
            name: self.name,
            about: self.about,
            charms: self.charms,
            levels: self.levels.into_iter().map(|draft| draft.level).collect(),
        }
    }
}

impl DraftLevel {
    fn playable(self) -> Level {
        let Level { name, id, tip, .. } = &self.level;
        Level {
            name: shortened(name),
            id: id.as_deref().map(shortened),
            tip: tip.as_deref().map(shortened),
            ..self.level
        }
    }

    fn line_of(&self, fault: &Fault) -> usize {
        match (fault.orb(), fault.mirror()) {
            (Some(orb), _) => self.orb_lines[orb],
            (_, Some(mirror)) => self.mirror_lines[mirror],
            _ if matches!(fault, Fault::LongQueue | Fault::QueueAndLimit) => self.queue_line,
            _ => self.line,
        }
    }

    fn warnings(&self) -> Result<Vec<Phrase>, LineError> {
        self.unread.clone().map_or(Ok(()), Err)?;
        let (mut floating, mut bare, mut overlapping) = (Vec::new(), Vec::new(), Vec::new());
        for fault in self.level.faults() {
            let line = self.line_of(&fault);
            match fault {
                Fault::Floating(_) => floating.push(line),
                Fault::BareAnchor(_) => bare.push(line),
                Fault::Overlapping(_, other) => overlapping.extend([self.orb_lines[other], line]),
                error => return Err(LineError::new(line, error.describe(&self.level))),
            }
        }
        let is_long = self.level.tip.as_ref().is_some_and(|tip| tip.chars().count() > LONGEST_TIP);
        let warnings = [
            list_lines(is_long.then_some(self.line).into_iter().collect())
                .map(|lines| say!("warning-long-tip", lines = lines, most = LONGEST_TIP)),
            list_lines(floating).map(|lines| say!("warning-floating", lines = lines)),
            list_lines(bare).map(|lines| say!("warning-bare-anchors", lines = lines)),
            list_lines(overlapping).map(|lines| say!("warning-overlapping", lines = lines)),
        ];
        Ok(warnings.into_iter().flatten().collect())
    }
}

fn list_lines(mut lines: Vec<usize>) -> Option<Phrase> {
    lines.sort_unstable();
    lines.dedup();
    let list = |lines: &[usize]| lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    Some(match lines.split_last()? {
        (only, []) => say!("warning-line", line = only.to_string()),
        (last, rest) if rest.len() < LINES_LISTED => say!("warning-lines", list = list(rest), last = last.to_string()),
        _ => say!(
            "warning-many-lines",
            list = list(&lines[..LINES_LISTED]),
            more = (lines.len() - LINES_LISTED).to_string()
        ),
    })
}
