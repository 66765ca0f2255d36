//! Follows the open pack's file. Charms are written in a text editor, and the editor and its test play take them at once.

use std::path::PathBuf;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::document::{Document, Home};
use super::state::Editor;
use crate::formats::files::FileError;
use crate::gameplay::current::SwapGame;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::{Game, Session};
use crate::sim::game_mode::Home as ModeHome;
use crate::sim::origin::Origin;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    let systems = (take_file, read_file).chain().after(Frame::Receive).before(Frame::Devices);
    app.add_message::<FileChanged>()
        .add_message::<FileRead>()
        .init_resource::<Watched>()
        .add_systems(PreUpdate, systems);
}

#[derive(Message, Clone)]
struct FileChanged;

/// With the document's home when the read began.
#[derive(Message)]
struct FileRead(Home, Box<Result<Document, FileError>>);

#[derive(Resource, Default)]
struct Watched {
    path: Option<PathBuf>,
    _watch: Option<SyncCell<FileWatch>>,
    has_changed: bool,
    is_reading: bool,
    /// It is taken down by the next change.
    notice: Option<Phrase>,
}

fn is_on_trial(screen: Screen, session: Option<&Session>) -> bool {
    screen.shows_game() && session.is_some_and(|session| session.origin.mode().home == ModeHome::Editor)
}

/// Away from the editor, a change waits until it is shown again.
fn read_file(
    editor: Res<Editor>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    handle: Res<LoopHandle>,
    mut changes: MessageReader<FileChanged>,
    mut watched: ResMut<Watched>,
) {
    let home = &editor.document.home;
    let path = if let Home::File { path, .. } = home { Some(path) } else { None };
    if watched.path.as_ref() != path {
        let watch = path.and_then(|path| FileWatch::start(path, &handle, FileChanged).ok());
        (watched.path, watched._watch, watched.has_changed) = (path.cloned(), watch.map(SyncCell::new), false);
    }
    watched.has_changed |= changes.read().count() > 0;
    let is_shown = *screen == Screen::Editor || is_on_trial(**screen, session.as_deref());
    if let Some(path) = path.filter(|_| watched.has_changed && !watched.is_reading && is_shown).cloned() {
        (watched.has_changed, watched.is_reading) = (false, true);
        let home = home.clone();
        handle.blocking(move || FileRead(home, Document::open(&path).into()));
    }
}

fn take_file(
    mut read: ResMut<Messages<FileRead>>,
    mut watched: ResMut<Watched>,
    mut editor: ResMut<Editor>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
) {
    for FileRead(home, opened) in read.drain() {
        // The editor has saved meanwhile, or has opened something else.
        let is_stale = home != editor.document.home;
        (watched.is_reading, watched.has_changed) = (false, watched.has_changed || is_stale);
        if is_stale {
            continue;
        }
        notices.write_batch(watched.notice.take().map(Notice::Withdraw));
        watched.notice = match opened.and_then(Document::if_whole) {
            Err(fault) => Some(say!("reload-failed", fault = Phrase::from(fault))),
            Ok(on_disk) if on_disk.home == home || on_disk.is_blank() => None,
            Ok(on_disk) => {
                editor.history();
                editor.document.follow(on_disk).then(|| say!("editor-reloaded"))
            }
        };
        notices.write_batch(watched.notice.clone().map(Notice::new));
        let (level, session) = (editor.level(), session.as_deref());
        if is_on_trial(**screen, session)
            && session.is_some_and(|session| session.level != *level)
            && level.check().is_ok()
        {
            swap.write(SwapGame::Replace(Game::new(Origin::PlayTest, level.clone(), level.seed_or(None)).into()));
            navigate.write_batch((*screen == Screen::Results).then_some(Navigate::Go(Screen::Paused)));
        }
    }
}
