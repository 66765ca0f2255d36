//! Follows the level being played when it moves in its pack or its pack is renamed, and restarts it when it is edited.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use crate::formats::files::FileError;
use crate::formats::level_file::LevelFile;
use crate::formats::pack_path;
use crate::formats::settings::Settings;
use crate::formats::store::DataFolder;
use crate::gameplay::current::SwapGame;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::ModsChanged;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::{Game, Session};
use crate::sim::level::Level;
use crate::sim::origin::Origin;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    // Before the player's own requests, so that one made in the same frame has the last word.
    let systems = (follow_level, read_pack).chain().after(Frame::Receive).before(Frame::Devices);
    app.add_message::<FileChanged>()
        .add_message::<PackRead>()
        .init_resource::<Watched>()
        .add_systems(PreUpdate, systems);
}

#[derive(Message, Clone)]
struct FileChanged;

#[derive(Resource, Default)]
struct Watched {
    /// The game's own, which may be older than the file's.
    level: Option<Arc<Level>>,
    _watch: Option<SyncCell<FileWatch>>,
    /// Where the level was when its file last read well.
    known: Option<Place>,
    is_reading: bool,
    has_changed: bool,
    /// It is taken down by the next change.
    notice: Option<Phrase>,
}

#[derive(Clone)]
struct Place {
    file: Arc<LevelFile>,
    index: usize,
}

impl Place {
    fn level(&self) -> Result<&Level, FileError> {
        self.file.level(self.index + 1)
    }
}

#[derive(Message)]
struct PackRead {
    level: Arc<Level>,
    watch: Option<SyncCell<FileWatch>>,
    /// A save holds its level, and plays on where that is no longer to be found.
    found: Result<Option<Place>, FileError>,
    follows_change: bool,
}

struct Search {
    path: PathBuf,
    index: usize,
    level: Arc<Level>,
    ids: Vec<Fingerprint>,
    known: Option<Place>,
}

impl Search {
    fn in_own_file(&self) -> Result<Option<Place>, FileError> {
        let file = Arc::new(LevelFile::load_to_play(&self.path)?);
        let last_seen = self.known.as_ref().and_then(|known| known.level().ok()).unwrap_or(&self.level);
        let index = file.find(last_seen, self.index, self.known.as_ref().map(|known| &*known.file));
        let place = index.map(|index| Place { file, index });
        place.iter().try_for_each(|place| place.level().map(drop))?;
        Ok(place)
    }

    fn in_file(&self, path: &std::path::Path) -> Option<Place> {
        let file = Arc::new(LevelFile::load(path).ok()?);
        let place = Place { index: file.find(&self.level, self.index, None)?, file };
        let ids = place.file.origin(place.index).ids_of(place.level().ok()?);
        ids.iter().any(|id| self.ids.contains(id)).then_some(place)
    }
}

/// Behind a menu, a change waits until the game is shown again.
fn read_pack(
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    (folder, settings, handle): (Res<DataFolder>, Res<Settings>, Res<LoopHandle>),
    mut changes: MessageReader<FileChanged>,
    mut installs: MessageReader<ModsChanged>,
    mut watched: ResMut<Watched>,
) {
    watched.has_changed |= changes.read().count() + installs.read().count() > 0;
    let Some((session, (path, index))) = session.as_deref().and_then(|it| Some((it, it.origin.in_pack()?))) else {
        *watched = Watched::default();
        return;
    };
    let is_same_level = watched.level.as_ref().is_some_and(|level| Arc::ptr_eq(level, &session.level));
    if is_same_level && (watched.is_reading || !watched.has_changed || !screen.shows_game()) {
        return;
    }
    let (level, ids) = (session.level.clone(), session.origin.ids_of(&session.level));
    let known = watched.known.clone().filter(|_| is_same_level);
    (watched.level, watched.known) = (Some(level.clone()), known.clone());
    (watched.is_reading, watched.has_changed) = (true, false);
    let search = Search { path: pack_path::from_text(path), index, level, ids, known };
    let (folder, opened, frames) = (folder.clone(), settings.opened_packs.clone(), handle.clone());
    handle.blocking(move || {
        // The watch comes first, so that no change slips by while the file is read.
        let watch_of = |path| FileWatch::start(path, &frames, FileChanged).ok().map(SyncCell::new);
        let (mut watch, mut found) = (watch_of(&search.path), search.in_own_file());
        let has_gone = !search.path.exists() || !is_same_level && matches!(found, Ok(None));
        let elsewhere =
            has_gone.then(|| folder.list_packs(&opened).iter().find_map(|path| search.in_file(path))).flatten();
        if let Some(place) = &elsewhere {
            (watch, found) = (watch_of(&place.file.path), Ok(Some(place.clone())));
        }
        PackRead { level: search.level.clone(), watch, found, follows_change: is_same_level }
    });
}

fn follow_level(
    mut read: ResMut<Messages<PackRead>>,
    mut watched: ResMut<Watched>,
    mut session: If<ResMut<Session>>,
    screen: Res<State<Screen>>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    for PackRead { level, watch, found, follows_change } in read.drain() {
        if !Arc::ptr_eq(&level, &session.level) {
            continue;
        }
        (watched._watch, watched.is_reading) = (watch, false);
        let outcome = found.map(|place| {
            let before = std::mem::replace(&mut watched.known, place.clone());
            let edited =
                place.as_ref().and_then(|place| edited_game(place, before, &session)).filter(|_| follows_change);
            if let Some(place) = place.filter(|_| edited.is_none()) {
                session.origin = moved_origin(&place, &session);
            }
            edited
        });
        if !follows_change {
            continue;
        }
        notices.write_batch(watched.notice.take().map(Notice::Withdraw));
        watched.notice = match outcome {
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
}

/// A new game, if the level is what has changed in the file.
fn edited_game(now: &Place, before: Option<Place>, session: &Session) -> Option<Game> {
    let (level, before) = (now.level().ok()?, before.as_ref().and_then(|place| place.level().ok()));
    // In a grid pack a level's name is only its place.
    let is_same = |other: &Level| {
        let [mut a, mut b] = [
            level.clone(),
            Level { name: (if now.file.is_native { other } else { level }).name.clone(), ..other.clone() },
        ];
        // Saving from the editor may list the same orbs in another order.
        a.put_in_written_order();
        b.put_in_written_order();
        a == b
    };
    let seed = if level.seed == session.level.seed { session.seed } else { level.seed_or(None) };
    let suits = !session.origin.is_coop() || level.queue.is_empty();
    (suits && !is_same(&session.level) && !before.is_some_and(is_same))
        .then(|| Game::new(now.file.origin(now.index).for_crew(session.origin.crew()), level.clone(), seed))
}

/// A game of an older board keeps its ids, since a win would not be one of the board that the file has now.
fn moved_origin(now: &Place, session: &Session) -> Origin {
    let mut origin = now.file.origin(now.index);
    if let Origin::Pack { ids, .. } = &mut origin
        && !now.level().is_ok_and(|level| level.fingerprint() == session.level.fingerprint())
    {
        *ids = session.origin.ids_of(&session.level);
    }
    origin.for_crew(session.origin.crew())
}
