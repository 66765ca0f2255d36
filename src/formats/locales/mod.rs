//! The languages that there are: the game's own, and folders of Fluent files in the data folder's or a mod's `locales/`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;
use walkdir::{DirEntry, WalkDir};

use super::files::{MIB, cause_of, entries, has_extension, read_limited};
use crate::text::{Catalogue, ENGLISH, Phrase, built_in_files, built_in_languages, hazard_in, on_one_line, say};

const FILE_LIMIT: u64 = MIB;
const MOST_FILES: usize = 64;

/// In one message. Fluent's parser calls itself for each that is open.
const MOST_BRACKETS: usize = 100;

/// In bytes. Fluent lets one message quote another a hundred times.
const LONGEST_MESSAGE: usize = 4096;

/// Fluent panics when it looks for the plural of a longer number.
const MOST_DIGITS: usize = 18;

const SAME_LANGUAGES: [[&str; 2]; 5] = [["nb", "no"], ["nn", "no"], ["he", "iw"], ["id", "in"], ["fil", "tl"]];

/// A language as people and systems name one: `de`, `pt-BR`, `de_AT.UTF-8`.
pub fn tag_of(text: &str) -> Option<LanguageIdentifier> {
    let mut tag: LanguageIdentifier = text.trim().split(['.', '@']).next()?.parse().ok()?;
    let script =
        [("@latin", "Latn"), ("@cyrillic", "Cyrl"), ("@devanagari", "Deva")].into_iter().find(|it| text.contains(it.0));
    tag.script = tag.script.or(script.and_then(|(_, script)| script.parse().ok()));
    (!tag.language.is_empty()).then_some(tag)
}

/// The folders that are named by a tag.
pub fn translators_folders(locales: &Path) -> impl Iterator<Item = (LanguageIdentifier, PathBuf)> + use<> {
    let folders = entries(locales).into_iter().filter(|path| path.is_dir());
    folders.filter_map(|path| Some((tag_of(path.file_name()?.to_str()?)?, path)))
}

fn built_in_tags() -> impl Iterator<Item = LanguageIdentifier> {
    built_in_languages().filter_map(tag_of)
}

fn nearest_of(tags: &[LanguageIdentifier], wanted: &LanguageIdentifier) -> Option<LanguageIdentifier> {
    let has_its_script = |tag: &&LanguageIdentifier| {
        tag.script.is_some() && (tag.language, tag.script) == (wanted.language, wanted.script)
    };
    let written_alike: Vec<_> = tags.iter().filter(has_its_script).cloned().collect();
    let tags = if written_alike.is_empty() { tags } else { &written_alike };
    // Then the same language under its other name, and in any script.
    let is_one = |pair: &[&str; 2]| pair.contains(&wanted.language.as_str());
    let others = SAME_LANGUAGES.into_iter().filter(is_one).flatten().chain([wanted.language.as_str()]);
    let wishes: Vec<_> = [wanted.clone()].into_iter().chain(others.filter_map(tag_of)).collect();
    negotiate_languages(&wishes, tags, None, NegotiationStrategy::Lookup).first().copied().cloned()
}

/// The names and texts of the game's own files for a language, or for the nearest that it has.
pub fn own_files(tag: &LanguageIdentifier) -> impl Iterator<Item = (String, &'static str)> + use<> {
    nearest_of(&built_in_tags().collect::<Vec<_>>(), tag).into_iter().flat_map(|own| built_in_files(&own.to_string()))
}

/// The folders of languages. A later one's messages take the place of an earlier one's.
#[derive(Default)]
pub struct Locales {
    /// Those of all mods, which give only what the game's own files lack.
    pub beneath: Vec<PathBuf>,
    /// Those that take the place of the game's own words.
    pub above: Vec<PathBuf>,
}

impl Locales {
    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self { beneath: Vec::new(), above: vec![folder.into()] }
    }

    pub fn available(&self) -> Vec<LanguageIdentifier> {
        let folders = self.beneath.iter().chain(&self.above).flat_map(|locales| translators_folders(locales));
        built_in_tags().chain(folders.map(|(tag, _)| tag)).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

fn folders_for(tag: &LanguageIdentifier, all: &[PathBuf]) -> Vec<PathBuf> {
    let folders = all.iter().flat_map(|locales| translators_folders(locales));
    folders.filter(|(other, _)| other == tag).map(|(_, folder)| folder).collect()
}

/// In subfolders too, but for hidden ones.
pub fn fluent_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let all = WalkDir::new(folder).follow_links(true).max_depth(4).sort_by_file_name().into_iter();
    let visible =
        all.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.flatten().map(DirEntry::into_path).filter(|path| has_extension(path, "ftl"))
}

pub struct Translation {
    pub catalogue: Catalogue,
    /// Each with its file and line.
    pub mistakes: Vec<Phrase>,
}

impl Translation {
    /// The nearest to the first of `wanted` that has any. It writes numbers and dates as that one's country does.
    pub fn nearest(locales: &Locales, wanted: &[LanguageIdentifier]) -> Option<Self> {
        let available = locales.available();
        wanted.iter().find_map(|wanted| {
            let tag = nearest_of(&available, wanted)?;
            let beneath =
                tag_of(ENGLISH).into_iter().chain([tag.clone()]).flat_map(|tag| folders_for(&tag, &locales.beneath));
            let beneath: Vec<_> = beneath.flat_map(|folder| read_files(&folder, &mut Vec::new())).collect();
            let texts =
                beneath.iter().map(|(_, text)| text.as_str()).chain(own_files(&tag).map(|(_, text)| -> &str { text }));
            let local = LanguageIdentifier::from_parts(tag.language, tag.script, wanted.region.or(tag.region), &[]);
            Some(Self::read(local, texts, &folders_for(&tag, &locales.above)))
        })
    }

    /// The messages in `folders` take the place of those in `beneath`.
    pub fn read<'a>(tag: LanguageIdentifier, beneath: impl Iterator<Item = &'a str>, folders: &[PathBuf]) -> Self {
        let mut mistakes = Vec::new();
        let files: Vec<_> = folders.iter().flat_map(|folder| read_files(folder, &mut mistakes)).collect();
        let mut texts: Vec<&str> = beneath.collect();
        texts.extend(files.iter().map(|(_, text)| text.as_str()));
        let catalogue = Catalogue::new(tag, texts);
        for (path, text) in &files {
            mistakes.extend(catalogue.mistakes_in(text).into_iter().map(|mistake| at_line(path, mistake)));
        }
        Self { catalogue, mistakes }
    }
}

fn at_line(path: &Path, (line, cause): (usize, Phrase)) -> Phrase {
    say!("translation-mistake", file = on_one_line(path.display()), line = line.to_string(), cause = cause)
}

fn read_files(folder: &Path, mistakes: &mut Vec<Phrase>) -> Vec<(PathBuf, String)> {
    let (paths, mut files) = (Vec::from_iter(fluent_files(folder).take(MOST_FILES + 1)), Vec::new());
    if !(1..=MOST_FILES).contains(&paths.len()) {
        mistakes.push(say!("translation-file-count", folder = on_one_line(folder.display()), most = MOST_FILES));
        return files;
    }
    for path in paths {
        match read_limited(&path, FILE_LIMIT).map(|bytes| decode(&bytes)) {
            Ok(Ok(text)) => files.push((path, text)),
            Ok(Err(mistake)) => mistakes.push(at_line(&path, mistake)),
            Err(error) => mistakes.push(say!(
                "translation-unreadable",
                file = on_one_line(path.display()),
                cause = cause_of(&error)
            )),
        }
    }
    files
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
