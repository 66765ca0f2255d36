//! Restarts the level being played when it changes in its file.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use bevy::prelude::*;

use crate::frame::Frame;
use crate::game::{Game, Origin, Session};
use crate::level::{Level, Pack};
use crate::screen::Screen;
use crate::session;
use crate::text::FileError;
use crate::watch::Watch;
use crate::widgets::{Notices, notify};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (watch_file, reload_level).chain().after(Frame::Mail).before(Frame::Devices));
}

#[derive(Resource)]
struct Watched {
    path: PathBuf,
    _watch: Mutex<Option<Watch>>,
    /// The file as it last read well. A resumed game may be of an older level than this.
    known: Option<Pack>,
    changed: bool,
    notice: Option<String>,
}

fn watch_file(world: &mut World) {
    let path = match world.get_resource::<Session>().map(|session| &session.origin) {
        Some(Origin::Pack { path, .. }) => Path::new(path),
        _ => return drop(world.remove_resource::<Watched>()),
    };
    if world.get_resource::<Watched>().is_none_or(|watched| watched.path != path) {
        let note_change =
            |world: &mut World| world.get_resource_mut::<Watched>().into_iter().for_each(|mut it| it.changed = true);
        // A save holds its level, and plays on where the file or its folder has gone.
        let watch = Mutex::new(Watch::start(path, world.resource(), note_change).ok());
        let known = Pack::load(path).ok();
        world.insert_resource(Watched { path: path.into(), _watch: watch, known, changed: false, notice: None });
    }
}

/// Behind a menu, the change waits until the game is shown again.
fn reload_level(world: &mut World) {
    let shown = Screen::of(world).shows_game();
    let Some(mut watched) = world.get_resource_mut::<Watched>().filter(|watched| watched.changed && shown) else {
        return;
    };
    watched.changed = false;
    let (path, old_notice) = (watched.path.clone(), watched.notice.take());
    old_notice.iter().for_each(|notice| world.resource_mut::<Notices>().withdraw(notice));
    if let Err(error) = take_up(world, &path) {
        report(world, format!("{error}. The level is unchanged."));
    }
}

/// The notice is taken down by the next change.
fn report(world: &mut World, notice: String) {
    notify(world, &notice);
    world.resource_mut::<Watched>().notice = Some(notice);
}

fn take_up(world: &mut World, path: &Path) -> Result<(), FileError> {
    let pack = Pack::load(path)?;
    let session = world.resource_mut::<Session>().into_inner();
    let Origin::Pack { index, ref mut count, .. } = session.origin else { return Ok(()) };
    pack.index_of(index + 1).map_err(|cause| FileError::new(path, cause))?;
    *count = pack.levels.len();
    let (session, level) = (session.clone(), pack.levels[index].clone());
    let known = world.resource_mut::<Watched>().known.replace(pack);
    let before = known.as_ref().and_then(|pack| pack.levels.get(index));
    if is_same(&level, &session.level) || before.is_some_and(|before| is_same(&level, before)) {
        return Ok(());
    }

    let seed = if level.seed == session.level.seed { session.seed } else { level.seed_or(None) };
    let game = Game::new(session.origin, level, seed);
    // A game with shots in it goes among the saved games.
    if session.moves.shots() > 0 {
        session::switch_to(world, game)
    } else {
        session::replace(world, game)
    }
    if Screen::of(world) == Screen::Results {
        Screen::Paused.go(world);
    }
    report(world, "The level changed in its file, and has started again.".into());
    Ok(())
}

/// Saving from the editor may list the same orbs in another order.
fn is_same(a: &Level, b: &Level) -> bool {
    let [mut a, mut b] = [a.clone(), b.clone()];
    a.put_in_written_order();
    b.put_in_written_order();
    a == b
}
