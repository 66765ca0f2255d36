//! Opens a file, whatever it is and wherever it came from: the command line, a drop on the window, or a menu.

use std::io::Read;
use std::path::Path;

use bevy::prelude::*;

use crate::frame::Frame;
use crate::game::{Game, Origin};
use crate::level::Pack;
use crate::replay::{self, Replay};
use crate::save::{self, SaveFile};
use crate::screens::AfterLoading;
use crate::skin::{self, SkinSource};
use crate::store::has_extension;
use crate::text::FileError;
use crate::widgets::notify;
use crate::{campaign, session, view, watching};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_files.in_set(Frame::Widgets));
}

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
}

impl Opening {
    /// A file, else a level of the campaign, else nothing.
    pub fn requested(file: Option<&Path>, choice: Choice) -> Result<Option<Self>, String> {
        match (file, choice.level) {
            (Some(file), _) => Self::read(file, choice).map(Some).map_err(|error| error.to_string()),
            (None, Some(number @ 1..=campaign::LEVEL_COUNT)) => {
                Ok(Some(Self::NewGame(Game::campaign(number - 1, choice.seed))))
            }
            (None, Some(number)) => {
                Err(format!("there is no level {number}: the campaign has {}", campaign::LEVEL_COUNT))
            }
            (None, None) => Ok(None),
        }
    }

    pub fn read(path: &Path, choice: Choice) -> Result<Self, FileError> {
        if has_extension(path, save::EXTENSION) || starts_like_a_save(path) {
            let game = SaveFile::open(path).and_then(|file| file.game());
            game.map(Self::SavedGame).map_err(|error| FileError::new(path, error))
        } else if has_extension(path, replay::EXTENSION) {
            Replay::load_verified(path).map(|(replay, _)| Self::Replay(replay))
        } else if skin::is_skin(path) {
            Ok(Self::Skin(SkinSource::find(path)))
        } else {
            pack_game(path, choice).map(Self::NewGame)
        }
    }

    pub fn open(self, world: &mut World) {
        match self {
            Self::NewGame(game) => session::begin(world, game),
            Self::SavedGame(game) => session::resume(world, game),
            Self::Replay(replay) => watching::watch(world, replay),
            Self::Skin(source) => view::choose_skin(world, source),
        }
    }
}

fn starts_like_a_save(path: &Path) -> bool {
    let mut start = [0; 4];
    path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *save::MAGIC
}

pub fn pack_game(path: &Path, choice: Choice) -> Result<Game, FileError> {
    let mut pack = Pack::load(path)?;
    let index = pack.index_of(choice.level.unwrap_or(1)).map_err(|cause| FileError::new(path, cause))?;
    let absolute = std::path::absolute(path).map_err(|error| FileError::new(path, error))?;
    let origin = Origin::Pack { path: absolute.to_string_lossy().into(), index, count: pack.levels.len() };
    let level = pack.levels.swap_remove(index);
    let seed = level.seed_or(choice.seed);
    Ok(Game::new(origin, level, seed))
}

/// Opens a file in the running game, or says why it cannot.
pub fn open_file(world: &mut World, path: &Path, choice: Choice) {
    match Opening::read(path, choice) {
        Ok(opening) => opening.open(world),
        Err(error) => notify(world, error),
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            commands.queue(|world: &mut World| {
                AfterLoading::run(world, move |world| open_file(world, &path_buf, Choice::default()))
            });
        }
    }
}
