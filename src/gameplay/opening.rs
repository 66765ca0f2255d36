//! Opens a file, whatever it is and wherever it came from: the command line, a drop on the window, or a menu.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::current::{BeginOrContinue, CurrentGame, SwapGame};
use super::playback::PlaybackAction;
use super::recent_files::Remember;
use crate::formats::bundle;
use crate::formats::files::FileError;
use crate::formats::level_file::LevelFile;
use crate::formats::mod_file::ModFile;
use crate::formats::recognition::{Kind, folder_of_mod, packs_in};
use crate::formats::save::SaveFile;
use crate::formats::skin::SkinSource;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, Import, Notice, PictureDropped, SkinChosen};
use crate::runtime::navigation::{Screen, Trail};
use crate::sim::campaign::Campaign;
use crate::sim::game::Game;
use crate::sim::replay::Replay;
use crate::text::{Phrase, excerpt, say};

pub fn plugin(app: &mut App) {
    app.add_message::<OpenFile>()
        .add_message::<FilesRead>()
        .add_systems(PreUpdate, (read_files, open_files).in_set(Frame::Decide));
}

/// Opens a file in the running game, or says why it cannot.
#[derive(Message, Clone, Debug)]
pub struct OpenFile(pub PathBuf, pub Choice);

#[derive(Message, Clone)]
pub struct InstallBundle(pub PathBuf, pub Choice);

#[derive(Message)]
struct FilesRead(Vec<(Result<Opening, FileError>, PathBuf)>);

/// Which level of a pack, counted from 1, and with which seed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice {
    pub level: Option<usize>,
    pub seed: Option<u64>,
}

/// Something that has been read and validated whole, and has not yet touched the game in progress.
pub enum Opening {
    NewGame(Game),
    SavedGame(Game),
    Replay(Replay),
    Skin(SkinSource),
    /// A level, and the pack or the folder of packs that was opened for it.
    Pack(Game, PathBuf),
    /// Only its list of entries has been checked. The rest is, as it is installed.
    Bundle(PathBuf, Choice),
    Export(PathBuf),
}

impl Opening {
    /// A file, else a Classic level, else nothing.
    pub fn requested(file: Option<&Path>, choice: Choice) -> Result<Option<Self>, Phrase> {
        match (file, choice.level) {
            (Some(file), _) => Self::read(file, choice).map(Some).map_err(Phrase::from),
            (None, Some(number)) if (1..=Campaign::Classic.count()).contains(&number) => {
                Ok(Some(Self::NewGame(Game::classic(number - 1, choice.seed))))
            }
            (None, Some(number)) => {
                Err(say!("open-no-such-level", number = number.to_string(), count = Campaign::Classic.count()))
            }
            (None, None) => Ok(None),
        }
    }

    pub fn read(path: &Path, choice: Choice) -> Result<Self, FileError> {
        match Kind::of(path) {
            Kind::Save => {
                let game = SaveFile::open(path).and_then(|file| file.game());
                game.map(Self::SavedGame).map_err(|error| FileError::new(path, error))
            }
            Kind::Replay => Replay::load_verified(path).map(|(replay, _)| Self::Replay(replay)),
            Kind::Bundle => bundle::check_directory(path).map(|()| Self::Bundle(path.into(), choice)),
            Kind::Mod => ModFile::read(folder_of_mod(path)).map(|_| Self::Bundle(path.into(), choice)),
            Kind::Export => Ok(Self::Export(path.into())),
            Kind::Picture | Kind::Skin => Ok(Self::Skin(SkinSource::find(path))),
            Kind::Pack => Ok(Self::Pack(pack_game(path, choice)?, path.into())),
            Kind::FolderOfPacks => Ok(Self::Pack(first_game_in(path, choice)?, path.into())),
            Kind::OtherFolder => Err(FileError::new(path, say!("open-useless-folder"))),
        }
    }

    /// What opens it.
    pub fn act(self) -> Act {
        match self {
            Self::NewGame(game) => BeginOrContinue(game.into()).into(),
            Self::SavedGame(game) => SwapGame::Resume(game.into()).into(),
            Self::Replay(replay) => PlaybackAction::Start { replay: Arc::new(replay), back_to: Screen::Replays }.into(),
            Self::Skin(source) => Act::from(Remember::Skin(source.path().into())).and(SkinChosen(source)),
            Self::Pack(game, path) => Self::NewGame(game).act().and(Remember::Pack(path)),
            Self::Bundle(path, choice) => InstallBundle(path, choice).into(),
            Self::Export(path) => {
                let detail = say!("import-ask-detail", name = name_of(&path));
                Confirmation::new(say!("import-ask"), detail, say!("import"), Import(path)).into()
            }
        }
    }

    /// The same, but a level starts from its beginning whatever game it has been left with.
    pub fn act_afresh(self) -> Act {
        match self {
            Self::NewGame(game) => SwapGame::Begin(game.into()).into(),
            Self::Pack(game, path) => Self::NewGame(game).act_afresh().and(Remember::Pack(path)),
            other => other.act(),
        }
    }
}

/// Of the first pack in a folder that can be played.
fn first_game_in(folder: &Path, choice: Choice) -> Result<Game, FileError> {
    let mut first_fault = None;
    for pack in packs_in(folder) {
        let game = LevelFile::load(&pack)
            .and_then(|file| game_in(&file, Choice { level: choice.level.or(file.first_playable()), ..choice }));
        match game {
            Ok(game) => return Ok(game),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.unwrap_or_else(|| FileError::new(folder, say!("open-no-packs"))))
}

pub fn pack_game(path: &Path, choice: Choice) -> Result<Game, FileError> {
    game_in(&LevelFile::load(path)?, choice)
}

pub(super) fn game_in(file: &LevelFile, choice: Choice) -> Result<Game, FileError> {
    let number = choice.level.unwrap_or(1);
    let level = file.level(number)?;
    Ok(Game::new(file.origin(number - 1), level.clone(), level.seed_or(choice.seed)))
}

fn read_files(mut drops: MessageReader<FileDragAndDrop>, mut asked: MessageReader<OpenFile>, handle: Res<LoopHandle>) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(OpenFile(path_buf.clone(), Choice::default())),
        _ => None,
    });
    let files: Vec<_> = dropped.chain(asked.read().cloned()).collect();
    if !files.is_empty() {
        let read = |OpenFile(path, choice)| (Opening::read(&path, choice), path);
        handle.blocking(move || FilesRead(files.into_iter().map(read).collect()));
    }
}

/// A solo game is put aside safely, but someone else's match or call cannot be, so the player is asked first.
fn open_files(
    mut read: ResMut<Messages<FilesRead>>,
    current: CurrentGame,
    trail: Res<Trail>,
    screen: Res<State<Screen>>,
    mut pictures: MessageWriter<PictureDropped>,
    mut notices: MessageWriter<Notice>,
    mut confirm: MessageWriter<Confirmation>,
    mut commands: Commands,
) {
    for (opening, path) in read.drain().flat_map(|FilesRead(files)| files) {
        let name = name_of(&path);
        match opening {
            Err(error) => _ = notices.write(Notice::new(error)),
            Ok(Opening::Skin(SkinSource::Sheet(picture))) if matches!(**screen, Screen::Editor | Screen::Mod) => {
                pictures.write(PictureDropped(picture));
            }
            // A bundle's level comes back here, once it is installed.
            Ok(harmless @ (Opening::Skin(_) | Opening::Bundle(..) | Opening::Export(_))) => {
                harmless.act().run(&mut commands)
            }
            Ok(opening) if current.session().is_some_and(|session| session.origin.mode().is_networked) => {
                let detail = say!("open-leave-detail", name = name);
                confirm.write(Confirmation::new(
                    say!("open-leave-title"),
                    detail,
                    say!("open-leave-yes"),
                    opening.act(),
                ));
            }
            Ok(opening) if trail.wait.is_some() || matches!(screen.get(), Screen::Host | Screen::Guest) => {
                let detail = say!("open-stop-detail", name = name);
                confirm.write(Confirmation::new(say!("open-stop-title"), detail, say!("open-stop-yes"), opening.act()));
            }
            Ok(opening) => opening.act().run(&mut commands),
        }
    }
}

fn name_of(file: &Path) -> String {
    excerpt(&file.file_name().unwrap_or_default().to_string_lossy(), 40)
}
