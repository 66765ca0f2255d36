//! Restarts the level being played when it changes in its file.

use std::path::{Path, PathBuf};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::current::SwapGame;
use crate::formats::files::{FileError, LevelFile};
use crate::formats::pack_path;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::{Game, Session};
use crate::sim::level::Level;
use crate::sim::origin::Origin;
use crate::sim::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    // Before the player's own requests, so that one made in the same frame has the last word.
    let systems = (watch_file, reload_level).chain().after(Frame::Receive).before(Frame::Devices);
    app.add_message::<LevelFileChanged>().init_resource::<WatchedPack>().add_systems(PreUpdate, systems);
}

#[derive(Message, Clone)]
struct LevelFileChanged;

#[derive(Resource, Default)]
struct WatchedPack {
    path: Option<PathBuf>,
    _watch: Option<SyncCell<FileWatch>>,
    /// The file as it last read well. A resumed game may be of an older level than this.
    known: Option<LevelFile>,
    changed: bool,
    /// It is taken down by the next change.
    notice: Option<Phrase>,
}

fn watch_file(
    session: Option<Res<Session>>,
    handle: Res<LoopHandle>,
    mut changes: MessageReader<LevelFileChanged>,
    mut watched: ResMut<WatchedPack>,
) {
    watched.changed |= changes.read().count() > 0;
    let path = match session.as_ref().map(|session| &session.origin) {
        Some(Origin::Pack { path, .. }) => Some(pack_path::from_text(path)),
        _ => None,
    };
    let path = path.as_deref();
    if watched.path.as_deref() != path {
        // A save holds its level, and plays on where the file or its folder has gone.
        let watch = path.and_then(|path| FileWatch::start(path, &handle, LevelFileChanged).ok());
        let known = path.and_then(|path| LevelFile::load(path).ok());
        *watched = WatchedPack { path: path.map(Path::to_owned), _watch: watch.map(SyncCell::new), known, ..default() };
    }
}

/// Behind a menu, the change waits until the game is shown again.
fn reload_level(
    mut watched: ResMut<WatchedPack>,
    mut session: If<ResMut<Session>>,
    screen: Res<State<Screen>>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    if !watched.changed || !screen.shows_game() {
        return;
    }
    watched.changed = false;
    notices.write_batch(watched.notice.take().map(Notice::Withdraw));
    watched.notice = match changed_game(&mut watched, &mut session) {
        Ok(None) => None,
        Ok(Some(game)) => {
            // A game with shots in it goes among the saved games.
            let swap_in = if session.moves.shots() > 0 { SwapGame::SwitchTo } else { SwapGame::Replace };
            swap.write(swap_in(game.into()));
            navigate.write_batch((*screen == Screen::Results).then_some(Navigate::Go(Screen::Paused)));
            Some(say!("reload-restarted"))
        }
        Err(error) => Some(say!("reload-failed", fault = Phrase::from(error))),
    };
    notices.write_batch(watched.notice.clone().map(Notice::new));
}

/// Reads the pack again, and gives a new game if the level being played is what changed.
fn changed_game(watched: &mut WatchedPack, session: &mut Session) -> Result<Option<Game>, FileError> {
    let (Some(path), Origin::Pack { index, count, .. }) = (&watched.path, &mut session.origin) else { return Ok(None) };
    let pack = LevelFile::load(path)?;
    let (number, level) = (*index + 1, pack.level(*index + 1)?.clone());
    *count = pack.levels.len();
    let known = watched.known.replace(pack);
    let before = known.as_ref().and_then(|pack| pack.level(number).ok());
    if is_same(&level, &session.level) || before.is_some_and(|before| is_same(&level, before)) {
        return Ok(None);
    }
    let seed = if level.seed == session.level.seed { session.seed } else { level.seed_or(None) };
    Ok(Some(Game::new(session.origin.clone(), level, seed)))
}

/// Saving from the editor may list the same orbs in another order.
fn is_same(a: &Level, b: &Level) -> bool {
    let [mut a, mut b] = [a.clone(), b.clone()];
    a.put_in_written_order();
    b.put_in_written_order();
    a == b
}
