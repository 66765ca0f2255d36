//! The comments typed in a pack: taken from its text as it is opened, and put back as it is written.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::outline::{Comment, Item, Outline, Side};
use crate::text::{block_length, is_comment};

const INDENT: &str = "    ";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comments {
    pack: Vec<Comment>,
    /// In the order of the levels, with paths that start at the level. The last levels may have no entry.
    levels: Vec<Vec<Comment>>,
}

/// What is put around one written line.
#[derive(Clone, Default)]
struct Margin {
    above: Vec<String>,
    beside: Option<String>,
    below: Vec<String>,
}

impl Comments {
    /// Of a native pack that could be read.
    pub fn read(bytes: &[u8]) -> Self {
        // A comment is the one place where a pack may hold what is not UTF-8.
        let text = match encoding_rs::UTF_8.decode(bytes) {
            (text, _, false) => text,
            _ => encoding_rs::WINDOWS_1252.decode(bytes).0,
        };
        let mut comments = Self::default();
        for comment in Outline::of(&text.replace("\r\n", "\n").replace('\r', "\n")).comments {
            match split_at_level(&comment.at) {
                Some((level, at)) => comments.reaching(level)[level].push(Comment { at, ..comment }),
                None => comments.pack.push(comment),
            }
        }
        comments
    }

    pub fn is_empty(&self) -> bool {
        self.pack.is_empty() && self.levels.iter().all(Vec::is_empty)
    }

    fn reaching(&mut self, level: usize) -> &mut Vec<Vec<Comment>> {
        self.levels.resize(self.levels.len().max(level + 1), Vec::new());
        &mut self.levels
    }

    /// Follows a change to the order of the levels, which goes no further than `level`.
    pub fn reorder(&mut self, level: usize, change: impl FnOnce(&mut Vec<Vec<Comment>>)) {
        change(self.reaching(level));
        while self.levels.pop_if(|last| last.is_empty()).is_some() {}
    }

    /// `text`, which has one item on each line, with the comments in their places.
    pub fn put_into(&self, text: &str) -> String {
        if self.is_empty() {
            return text.into();
        }
        let (lines, outline): (Vec<_>, _) = (text.lines().collect(), Outline::of(text));
        let items: HashMap<_, _> = outline.items.iter().map(|item| (item.path.as_str(), item)).collect();
        let of_levels = self.levels.iter().enumerate().flat_map(|(level, comments)| {
            comments.iter().map(move |comment| (format!("/levels/{level}{}", comment.at), comment))
        });
        let mut margins = vec![Margin::default(); lines.len()];
        for (path, comment) in self.pack.iter().map(|comment| (comment.at.clone(), comment)).chain(of_levels) {
            let Some((item, side)) = home(&items, &path, comment.side) else { continue };
            let line = if matches!(side, Side::Above | Side::Beside) { item.first_line } else { item.last_line };
            let (margin, text) = (&mut margins[line], harmless(&comment.text));
            let indent = &lines[line][..lines[line].len() - lines[line].trim_start().len()];
            match side {
                Side::Beside | Side::After if margin.beside.is_none() => margin.beside = Some(text),
                Side::Beside | Side::After | Side::Below => margin.below.push(format!("{indent}{text}")),
                Side::Within if item.first_line < line => margin.above.push(format!("{indent}{INDENT}{text}")),
                Side::Within | Side::Above => margin.above.push(format!("{indent}{text}")),
            }
        }
        let written = lines.iter().zip(margins).flat_map(|(line, Margin { above, beside, below })| {
            let line = beside.map_or_else(|| line.to_string(), |comment| format!("{line} {comment}"));
            above.into_iter().chain([line]).chain(below)
        });
        written.map(|line| line + "\n").collect()
    }
}

/// "/levels/2/par" is level 2 and "/par".
fn split_at_level(path: &str) -> Option<(usize, String)> {
    let rest = path.strip_prefix("/levels/")?;
    let (level, within) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    Some((level.parse().ok()?, within.into()))
}

/// A comment whose item is no longer written goes to the end of whatever held that item.
fn home<'a>(items: &HashMap<&str, &'a Item>, mut path: &str, mut side: Side) -> Option<(&'a Item, Side)> {
    while !items.contains_key(path) {
        (path, side) = (path.rsplit_once('/')?.0, Side::Within);
    }
    Some((items[path], side))
}

/// As it was typed, unless any of it would then be read as part of the pack.
fn harmless(text: &str) -> String {
    let is_sound = match text.starts_with("/*") {
        true => {
            let last_line = text.lines().last().unwrap_or_default();
            block_length(text) == Some(text.len()) && !last_line.contains('#') && !last_line.contains("//")
        }
        false => is_comment(text) && !text.contains(['\n', '\r']),
    };
    if is_sound { text.into() } else { format!("// {}", text.replace(['\n', '\r'], " ")) }
}
