//! The saved games: unfinished ones and named slots.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::*;

use super::file_list::{FileKind, FileList, FileRow, file_row, list_on};
use crate::formats::files::FileError;
use crate::formats::save::SaveFile;
use crate::formats::store::listing::modified;
use crate::formats::store::{DataFolder, PendingWrite, Shelved, remove, write_atomic};
use crate::gameplay::current::{CurrentGame, SwapGame};
use crate::persistence::{ResumeShelved, Writer};
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen, Trail};
use crate::sim::game::{Game, Session};
use crate::text::{Phrase, say, verbatim};
use crate::ui::widgets::{AddPage, Ask, Element, Kit, button, section};

/// What the first release called every game on the shelf.
const UNNAMED: &str = "Unfinished game";

pub fn plugin(app: &mut App) {
    list_on(app, Screen::Saves, |folder| [folder.list_shelf(), folder.list_slots()].concat(), read);
    app.add_message::<SaveAction>()
        .add_page(Screen::Saves, describe)
        .on_back(Screen::Saves, Navigate::Back)
        .add_message::<SaveRead>()
        .add_systems(PreUpdate, (follow_actions, resume).in_set(Frame::Respond));
}

#[derive(Message, Clone)]
pub enum SaveAction {
    /// Asks for a name, and then saves the player's game in a new slot.
    AskName,
    Save(String),
    Load(PathBuf),
    Rename(PathBuf, String),
    Delete(PathBuf),
}

#[derive(Message)]
struct SaveRead(Result<(Shelved, Game), FileError>);

fn read(path: &Path) -> FileRow<image::RgbaImage> {
    match SaveFile::open(path) {
        Ok(file) => {
            let (name, title, summary) = wording(&file);
            let title = Some(title).filter(|title| !name.to_string().ends_with(&title.to_string()));
            let lines = title.into_iter().chain([summary, modified(path)]).collect();
            FileRow { path: path.into(), name, lines, picture: file.thumbnail().ok() }
        }
        Err(error) => FileRow::unreadable(path, error.into()),
    }
}

/// Its name, title and summary. The header is in English, so it serves only for a name that the player gave, and for a
/// game that cannot be read.
fn wording(file: &SaveFile) -> (Phrase, Phrase, Phrase) {
    let header = &file.header;
    let (kind, title, summary) = match file.game() {
        Ok(game) => (Some(game.session.kind()), game.session.title(), game.summary()),
        Err(_) => (None, verbatim(&header.level), verbatim(&header.comments)),
    };
    let name = match kind {
        Some(kind) if header.save == kind.to_string() => kind,
        _ if header.save == UNNAMED => title.clone(),
        _ => verbatim(&header.save),
    };
    (name, title, summary)
}

fn follow_actions(
    mut actions: MessageReader<SaveAction>,
    current: CurrentGame,
    writer: Res<Writer>,
    handle: Res<LoopHandle>,
    language: Res<Language>,
    mut files: ResMut<FileList>,
    mut asks: MessageWriter<Ask>,
) {
    for action in actions.read().cloned() {
        let usual_name = current.own().map(|game| language.say(&game.session.name().at_most(60))).unwrap_or_default();
        match action {
            SaveAction::AskName => _ = asks.write(Ask::text(say!("saves-name"), &usual_name, SaveAction::Save)),
            SaveAction::Load(path) => {
                handle.blocking(move || SaveRead(Shelved::read(&path).map_err(|error| FileError::new(&path, error))));
            }
            SaveAction::Save(name) => {
                let (Some(game), handle) = (current.own(), handle.clone()) else { continue };
                let name = if name.is_empty() { usual_name } else { name };
                let saved = say!("saves-saved", name = &name);
                writer.queue(PendingWrite::slot(game, name, move || handle.send(Notice::new(&saved))));
            }
            SaveAction::Rename(_, name) if name.is_empty() => {}
            SaveAction::Rename(path, name) => writer.run(say!("failed-to-rename-save"), move |_| rename(&path, &name)),
            SaveAction::Delete(path) => writer.run(say!("failed-to-delete-save"), move |_| remove(&path)),
        }
        files.refresh();
    }
}

fn resume(
    mut read: ResMut<Messages<SaveRead>>,
    folder: Res<DataFolder>,
    mut swap: MessageWriter<SwapGame>,
    mut shelved: MessageWriter<ResumeShelved>,
    mut notices: MessageWriter<Notice>,
) {
    for SaveRead(result) in read.drain() {
        match result {
            Ok((file, game)) if file.path.starts_with(folder.recent()) => {
                _ = shelved.write(ResumeShelved(file, game.into()))
            }
            Ok((_, game)) => _ = swap.write(SwapGame::Resume(game.into())),
            Err(error) => _ = notices.write(Notice::new(error)),
        }
    }
}

fn rename(path: &Path, name: &str) -> io::Result<()> {
    // The date in the list is when the game was saved, which a new name does not change.
    let saved_at = fs::metadata(path)?.modified()?;
    write_atomic(path, &SaveFile::open(path).map_err(io::Error::other)?.renamed(name))?;
    fs::File::options().write(true).open(path)?.set_modified(saved_at)
}

fn describe(
    kit: Kit,
    files: Res<FileList>,
    folder: Res<DataFolder>,
    language: Res<Language>,
    session: Option<Res<Session>>,
    trail: Res<Trail>,
) -> Element {
    let kind = FileKind { key: "load", rename_title: say!("saves-rename"), delete_title: say!("saves-delete") };
    let (mut rows, mut last_title) = (Vec::new(), Phrase::default());
    for row in files.rows.iter().flatten() {
        let title = if row.path.starts_with(folder.recent()) { say!("saves-unfinished") } else { say!("saves-own") };
        rows.extend((std::mem::replace(&mut last_title, title.clone()) != title).then(|| section(title)));
        let path = row.path.clone();
        let (load, delete) = (SaveAction::Load(path.clone()), SaveAction::Delete(path.clone()));
        rows.push(file_row(
            &kit,
            &language,
            &kind,
            row,
            load,
            move |name| SaveAction::Rename(path.clone(), name),
            delete,
        ));
    }
    let empty = say!("saves-none");
    // Whoever comes straight from a game most likely wants to save it.
    let save = button("save", say!("saves-save"), SaveAction::AskName);
    let save = session.map(|session| save.starts_focused(!session.left_for_menu && !trail.switched));
    files.page(&kit, Screen::Saves, folder.saves(), empty, rows, save)
}
