//! The saved games: unfinished ones and named slots, shown from their headers.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::*;

use super::file_list::{FileList, FileRow, file_row, list_on};
use crate::formats::files::FileError;
use crate::formats::save::SaveFile;
use crate::formats::store::listing::modified;
use crate::formats::store::{DataFolder, Debt, Shelved, remove, write_atomic};
use crate::gameplay::current::{CurrentGame, SwapGame};
use crate::persistence::{TakeUp, Writer};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Session;
use crate::sim::text::excerpt;
use crate::ui::widgets::{AddPage, Ask, Element, Kit, button, section};

/// What the first release called every game on the shelf.
const UNNAMED: &str = "Unfinished game";

pub fn plugin(app: &mut App) {
    list_on(app, Screen::Saves, |folder| [folder.list_shelf(), folder.list_slots()].concat(), read);
    app.add_message::<SaveAction>()
        .add_page(Screen::Saves, describe)
        .on_back(Screen::Saves, Navigate::Back)
        .add_systems(PreUpdate, follow_actions.in_set(Frame::Respond));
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

fn read(path: &Path) -> FileRow<image::RgbaImage> {
    match SaveFile::open(path) {
        Ok(file) => {
            let (picture, header) = (file.thumbnail().ok(), file.header);
            let name = if header.save == UNNAMED { header.level.clone() } else { header.save };
            let level = Some(header.level).filter(|level| !name.ends_with(level.as_str()));
            FileRow {
                path: path.into(),
                name,
                lines: level.into_iter().chain([header.comments, modified(path).to_string()]).collect(),
                picture,
            }
        }
        Err(error) => FileRow::unreadable(path, error.to_string()),
    }
}

fn follow_actions(
    mut actions: MessageReader<SaveAction>,
    current: CurrentGame,
    folder: Res<DataFolder>,
    writer: Res<Writer>,
    handle: Res<LoopHandle>,
    mut files: ResMut<FileList>,
    mut asks: MessageWriter<Ask>,
    mut swap: MessageWriter<SwapGame>,
    mut take_up: MessageWriter<TakeUp>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read().cloned() {
        let usual_name = current.own().map(|game| excerpt(&game.session.level.name, 60)).unwrap_or_default();
        match action {
            SaveAction::AskName => _ = asks.write(Ask::text("Name this save", &usual_name, SaveAction::Save)),
            SaveAction::Load(path) => match Shelved::read(&path) {
                Ok((file, game)) if path.starts_with(folder.recent()) => _ = take_up.write(TakeUp(file, game.into())),
                Ok((_, game)) => _ = swap.write(SwapGame::Resume(game.into())),
                Err(error) => _ = notices.write(Notice::new(FileError::new(&path, error))),
            },
            SaveAction::Save(name) => {
                let (Some(game), handle) = (current.own(), handle.clone()) else { continue };
                let name = if name.is_empty() { usual_name } else { name };
                let saved = format!("Saved as “{name}”.");
                writer.owe(Debt::slot(game, name, move || handle.send(Notice::new(&saved))));
            }
            SaveAction::Rename(_, name) if name.is_empty() => {}
            SaveAction::Rename(path, name) => {
                writer.run(crate::sim::text::say!("failed-to-rename-save"), move |_| rename(&path, &name))
            }
            SaveAction::Delete(path) => {
                writer.run(crate::sim::text::say!("failed-to-delete-save"), move |_| remove(&path))
            }
        }
        files.refresh();
    }
}

fn rename(path: &Path, name: &str) -> io::Result<()> {
    // The date in the list is when the game was saved, which a new name does not change.
    let saved_at = fs::metadata(path)?.modified()?;
    write_atomic(path, &SaveFile::open(path).map_err(io::Error::other)?.renamed(name))?;
    fs::File::options().write(true).open(path)?.set_modified(saved_at)
}

fn describe(kit: Kit, files: Res<FileList>, folder: Res<DataFolder>, session: Option<Res<Session>>) -> Element {
    let (mut rows, mut last_title) = (Vec::new(), "");
    for row in files.rows.iter().flatten() {
        let title = if row.path.starts_with(folder.recent()) { "Unfinished games" } else { "Your saves" };
        rows.extend((std::mem::replace(&mut last_title, title) != title).then(|| section(title)));
        let path = row.path.clone();
        let (load, delete) = (SaveAction::Load(path.clone()), SaveAction::Delete(path.clone()));
        rows.push(file_row(
            &kit,
            ("load", "save"),
            row,
            load,
            move |name| SaveAction::Rename(path.clone(), name),
            delete,
        ));
    }
    let empty =
        "Nothing here yet. The game in progress is always saved, and one that you leave for another is kept here.";
    files.sheet(
        &kit,
        "Saved games",
        folder.saves(),
        empty,
        rows,
        session.map(|_| button("save", "Save this game", SaveAction::AskName)),
    )
}
