//! The languages that there are: the game's own, and folders of Fluent files in the data folder's `locales/`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::files::{MIB, cause_of, entries, has_extension, read_limited};
use crate::text::{Catalogue, Phrase, built_in_files, built_in_languages, hazard_in, on_one_line, say};

const FILE_LIMIT: u64 = MIB;
const MOST_FILES: usize = 64;

/// In one message. Fluent's parser calls itself for each that is open.
const MOST_BRACKETS: usize = 100;

/// In bytes. Fluent lets one message quote another a hundred times.
const LONGEST_MESSAGE: usize = 4096;

/// Fluent panics when it looks for the plural of a longer number.
const MOST_DIGITS: usize = 18;

/// A language as people and systems name one: `de`, `pt-BR`, `de_AT.UTF-8`.
pub fn tag_of(text: &str) -> Option<LanguageIdentifier> {
    text.trim().split(['.', '@']).next()?.parse().ok().filter(|tag: &LanguageIdentifier| !tag.language.is_empty())
}

/// The folders that are named by a tag.
fn translators_folders(locales: &Path) -> impl Iterator<Item = (LanguageIdentifier, PathBuf)> + use<> {
    let folders = entries(locales).into_iter().filter(|path| path.is_dir());
    folders.filter_map(|path| Some((tag_of(path.file_name()?.to_str()?)?, path)))
}

fn built_in_tags() -> impl Iterator<Item = LanguageIdentifier> {
    built_in_languages().filter_map(tag_of)
}

fn nearest_of(tags: &[LanguageIdentifier], wanted: &LanguageIdentifier) -> Option<LanguageIdentifier> {
    negotiate_languages(&[wanted], tags, None, NegotiationStrategy::Lookup).first().copied().cloned()
}

/// The names and texts of the game's own files for a language, or for the nearest that it has.
pub fn own_files(tag: &LanguageIdentifier) -> impl Iterator<Item = (String, &'static str)> + use<> {
    nearest_of(&built_in_tags().collect::<Vec<_>>(), tag).into_iter().flat_map(|own| built_in_files(&own.to_string()))
}

pub fn available(locales: &Path) -> Vec<LanguageIdentifier> {
    built_in_tags()
        .chain(translators_folders(locales).map(|(tag, _)| tag))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

pub struct Translation {
    pub catalogue: Catalogue,
    /// Each with its file and line.
    pub mistakes: Vec<Phrase>,
}

impl Translation {
    /// The nearest to the first of `wanted` that has any. It writes numbers and dates as that one's country does.
    pub fn nearest(locales: &Path, wanted: &[LanguageIdentifier]) -> Option<Self> {
        let available = available(locales);
        wanted.iter().find_map(|wanted| {
            let tag = nearest_of(&available, wanted)?;
            let folder = translators_folders(locales).find(|(other, _)| *other == tag).map(|(_, folder)| folder);
            let local = LanguageIdentifier::from_parts(tag.language, tag.script, wanted.region.or(tag.region), &[]);
            Some(Self::read(local, own_files(&tag).map(|(_, text)| text), folder.as_deref()))
        })
    }

    /// The messages in `folder` take the place of those in `built_in`.
    pub fn read<'a>(tag: LanguageIdentifier, built_in: impl Iterator<Item = &'a str>, folder: Option<&Path>) -> Self {
        let mut paths: Vec<_> =
            folder.into_iter().flat_map(entries).filter(|path| has_extension(path, "ftl")).collect();
        let name = |path: &Path| on_one_line(path.display());
        let mut mistakes = Vec::new();
        if let Some(folder) = folder.filter(|_| !(1..=MOST_FILES).contains(&paths.len())) {
            mistakes.push(say!("translation-file-count", folder = name(folder), most = MOST_FILES));
            paths.clear();
        }
        let at_line = |path: &Path, (line, cause): (usize, Phrase)| {
            say!("translation-mistake", file = name(path), line = line.to_string(), cause = cause)
        };
        let mut files = Vec::new();
        for path in paths {
            match read_limited(&path, FILE_LIMIT).map(|bytes| decode(&bytes)) {
                Ok(Ok(text)) => files.push((path, text)),
                Ok(Err(mistake)) => mistakes.push(at_line(&path, mistake)),
                Err(error) => {
                    mistakes.push(say!("translation-unreadable", file = name(&path), cause = cause_of(&error)))
                }
            }
        }
        let mut texts: Vec<&str> = built_in.collect();
        texts.extend(files.iter().map(|(_, text)| text.as_str()));
        let catalogue = Catalogue::new(tag, texts);
        for (path, text) in &files {
            mistakes.extend(catalogue.mistakes_in(text).into_iter().map(|mistake| at_line(path, mistake)));
        }
        Self { catalogue, mistakes }
    }
}

/// Fluent takes only spaces for an indent, where editors and people put any white space.
fn decode(bytes: &[u8]) -> Result<String, (usize, Phrase)> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let (mut tidied, mut brackets, mut length) = (String::new(), 0, 0);
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        if line.contains('\0') || malformed && line.contains(char::REPLACEMENT_CHARACTER) {
            return Err((number, say!("translation-encoding")));
        }
        if starts_a_message(line) {
            (brackets, length) = (0, 0);
        }
        brackets += line.matches(['{', '(']).count();
        length += if line.starts_with('#') { 0 } else { line.len() };
        if brackets > MOST_BRACKETS {
            return Err((number, say!("translation-too-deep")));
        }
        if length > LONGEST_MESSAGE {
            return Err((number, say!("translation-long-message")));
        }
        if !line.starts_with('#')
            && line.split(|letter: char| !letter.is_ascii_digit()).any(|it| it.len() > MOST_DIGITS)
        {
            return Err((number, say!("translation-long-number")));
        }
        let words = line.trim_start();
        tidied.extend(line[..line.len() - words.len()].chars().map(|_| ' '));
        tidied.extend([&words.trim_end_matches([' ', '\t']).replace('\t', " "), "\n"]);
    }
    hazard_in(&tidied).map_or(Ok(tidied), Err)
}

fn starts_a_message(line: &str) -> bool {
    let is_id = |id: &str| !id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    line.split_once('=').is_some_and(|(id, _)| is_id(id.trim_end()))
}

#[cfg(test)]
mod tests;
