//! `orbfall language new` and `orbfall language check`.

use std::fs;
use std::path::{Path, PathBuf};

use unic_langid::LanguageIdentifier;

use super::Outcome;
use crate::formats::locales::{Translation, own_files, tag_of};
use crate::text::{ENGLISH, built_in_files, on_one_line};

#[derive(clap::Subcommand)]
pub enum LanguageCommand {
    /// Write the game's messages for a translator: its own for that language, or else the English
    New {
        /// A new folder that is named by the language's tag, such as locales/it in the data folder
        dir: PathBuf,
    },
    /// List a translation's mistakes, and the messages that it lacks
    Check {
        /// A folder of .ftl files that is named by the language's tag
        dir: PathBuf,
    },
}

impl LanguageCommand {
    pub fn run(self) -> Outcome {
        let (Self::New { dir } | Self::Check { dir }) = &self;
        let fault = |cause: &dyn std::fmt::Display| on_one_line(format!("{}: {cause}", dir.display()));
        let tag = std::path::absolute(dir)?.file_name().and_then(|name| tag_of(name.to_str()?));
        let tag = tag.ok_or_else(|| fault(&"the folder must be named by a language's tag, such as it or pt-BR"))?;
        match &self {
            Self::New { dir } => write_template(dir, &tag).map_err(|error| fault(&error).into()),
            Self::Check { dir } => check(dir, tag),
        }
    }
}

fn write_template(folder: &Path, tag: &LanguageIdentifier) -> Outcome {
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err("the folder is not empty, so nothing was written".into());
    }
    let own: Vec<_> = own_files(tag).collect();
    for (name, text) in if own.is_empty() { built_in_files(ENGLISH).collect() } else { own } {
        fs::write(folder.join(name), text)?;
    }
    Ok(format!("Wrote the messages in {}. Begin with language-name, in common.ftl.\n", folder.display()))
}

fn check(folder: &Path, tag: LanguageIdentifier) -> Outcome {
    let Translation { catalogue, mistakes } = Translation::read(tag, std::iter::empty(), &[folder.into()]);
    if !mistakes.is_empty() {
        return Err(mistakes.iter().map(|mistake| on_one_line(mistake) + "\n").collect::<String>().into());
    }
    let (done, missing) = (catalogue.variables().len(), catalogue.missing());
    let lines: String = missing.iter().map(|id| format!("missing: {id}\n")).collect();
    Ok(format!("{lines}{}: {done} of {} messages, and no mistakes\n", catalogue.tag, done + missing.len()))
}
