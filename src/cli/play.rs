//! `orbfall [FILE]`: the window.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bevy::math::UVec2;

use super::Outcome;
use crate::app::{self, Launch};
use crate::opening::{Choice, Opening};
use crate::store::{DataFolder, has_extension};

#[derive(clap::Args)]
#[command(
    after_help = "Without a subcommand, arguments that are not listed here are ignored: launchers add their own."
)]
pub struct Play {
    /// A level file, a save or a replay [default: resume the last game]
    file: Option<PathBuf>,
    /// Which level of the pack, or of the campaign, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// The seed of the queue [default: the level's own, else 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A skin's folder, a bare PNG or BMP, or observatory, orchard or contrast
    #[arg(long, value_name = "PATH")]
    skin: Option<PathBuf>,
    /// The window's size, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<UVec2>,
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Play {
    pub fn run(self) -> Outcome {
        let choice = Choice { level: self.level, seed: self.seed };
        let opening = Opening::requested(self.file.as_deref(), choice)?;
        app::run(Launch {
            opening,
            skin: self.skin,
            window: self.window,
            ..Launch::new(DataFolder::locate(self.data_dir)?)
        })?;
        Ok(String::new())
    }
}

fn window_size(text: &str) -> Result<UVec2, String> {
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    sides.map(UVec2::from).ok_or_else(|| "a size is like 1280x720".into())
}

/// The program's name, the options that `command` knows with their values, and the first word that is a file.
pub fn known_arguments(arguments: &[OsString], command: &clap::Command) -> Vec<OsString> {
    let mut words = arguments.iter();
    let mut known: Vec<OsString> = words.next().cloned().into_iter().collect();
    let mut file = None;
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let name = text.strip_prefix("--").and_then(|option| option.split('=').next());
        if let Some(option) = command.get_arguments().find(|option| name.is_some() && option.get_long() == name) {
            known.push(word.clone());
            if option.get_action().takes_values() && !text.contains('=') {
                known.extend(words.next().cloned());
            }
        } else if matches!(&*text, "--help" | "-h" | "--version" | "-V") {
            known.push(word.clone());
        } else if !text.starts_with('-') && is_file(Path::new(word)) {
            file = file.or(Some(word.clone()));
        }
    }
    known.extend(file.into_iter().flat_map(|file| ["--".into(), file]));
    known
}

fn is_file(word: &Path) -> bool {
    let extensions = ["ron", "txt", crate::save::EXTENSION, crate::replay::EXTENSION];
    word.exists() && !word.is_dir() || extensions.iter().any(|extension| has_extension(word, extension))
}
