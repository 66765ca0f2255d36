//! `orbfall [FILE]`: the window.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bevy::math::UVec2;
use uuid::Uuid;

use super::Outcome;
use crate::app::{self, Launch};
use crate::formats::files::has_extension;
use crate::formats::recognition::Kind;
use crate::formats::store::DataFolder;
use crate::gameplay::opening::{Choice, Opening};
use crate::platform::handover::{self, StartLock};
use crate::platform::lobby;
use crate::runtime::language::LanguageWishes;
use crate::runtime::messages::Notice;

#[derive(clap::Args)]
#[command(
    after_help = "Without a subcommand, arguments that are not listed here are ignored: launchers add their own."
)]
pub struct Play {
    /// A level file, a save, a replay, a bundle, a mod, a skin or a folder of packs [default: resume the last game]
    file: Option<PathBuf>,
    /// Which level of the pack, or of Classic, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// The seed of the queue [default: the level's own, else 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A skin's folder, a bare picture, or observatory, orchard, pixel or contrast
    #[arg(long, value_name = "PATH")]
    skin: Option<PathBuf>,
    /// The window's size, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<UVec2>,
    /// The window's language, such as de or pt-BR [default: the setting, else the system's]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Where games are kept [default: the platform's usual folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// There is no terminal, so say in the window why FILE cannot be opened
    #[arg(long)]
    from_desktop: bool,
    /// Take the settings from the lobby that made this GUID. Lobbies write it as /dplay_ipc_guid:{GUID}
    #[arg(long, value_name = "GUID", value_parser = Uuid::try_parse)]
    dplay_ipc_guid: Option<Uuid>,
}

impl Play {
    pub fn run(self) -> Outcome {
        let choice = Choice { level: self.level, seed: self.seed };
        let (mut opening, fault) = match Opening::requested(self.file.as_deref(), choice) {
            Err(fault) if self.from_desktop => (None, Some(fault)),
            opening => (opening?, None),
        };
        let folder = DataFolder::locate(self.data_dir)?;
        let start_lock = StartLock::wait(&folder);
        if self.dplay_ipc_guid.is_none() && self.file.is_some_and(|file| handover::offer(&folder, &file, choice)) {
            super::tell("The game that is already running has taken the file.");
            return Ok(String::new());
        }
        if matches!(opening, Some(Opening::Export(_))) {
            return Err("this is an export: merge it with orbfall import, or drop it on the game's window".into());
        }
        let lobby = self.dplay_ipc_guid.map(|launch| (lobby::address(launch), opening.take()));
        let languages = LanguageWishes { asked: self.language, system: sys_locale::get_locales().collect() };
        app::run(Launch { opening, languages, skin: self.skin, window: self.window, ..Launch::new(folder) }, |app| {
            handover::listen(app, start_lock);
            if let Some((address, usual)) = lobby {
                lobby::attend(app, address, usual);
            }
            app.world_mut().write_message_batch(fault.map(Notice::new));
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
    let (mut file, mut folder) = (None, None);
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
        } else if let Some(launch) = lobby_guid(&text) {
            known.push(format!("--dplay-ipc-guid={launch}").into());
        } else if !text.starts_with('-') && is_file(Path::new(word)) {
            file = file.or(Some(word.clone()));
        } else if !text.starts_with('-') && Path::new(word).is_dir() && Kind::of(word.as_ref()) != Kind::OtherFolder {
            folder = folder.or(Some(word.clone()));
        }
    }
    known.extend(file.or(folder).into_iter().flat_map(|file| ["--".into(), file]));
    known
}

fn lobby_guid(word: &str) -> Option<Uuid> {
    let (name, guid) = word.split_once(':')?;
    Uuid::try_parse(guid).ok().filter(|_| name.eq_ignore_ascii_case("/dplay_ipc_guid"))
}

fn is_file(word: &Path) -> bool {
    let extensions = ["ron", "zip", crate::formats::save::EXTENSION, crate::sim::replay::EXTENSION];
    word.exists() && !word.is_dir() || extensions.iter().any(|extension| has_extension(word, extension))
}
