//! The saved games: named slots and recent unfinished games, shown from their headers.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::*;

use super::Thumbnail;
use super::file_row::{FileRow, file_row};
use crate::formats::files::FileError;
use crate::formats::save::{self, SaveFile};
use crate::formats::store::listing::{SaveKind, modified};
use crate::formats::store::{DataFolder, write_atomic};
use crate::gameplay::current::{CurrentGame, SwapGame};
use crate::persistence::{RetireRecent, Writer};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Session;
use crate::sim::text::excerpt;
use crate::ui::widgets::{AddPage, Ask, Element, Kit, SheetSize, button, caption, column, section};

const SIZE: SheetSize = SheetSize { width: 640.0, height: 620.0 };

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_message::<SaveAction>()
        .add_message::<Listed>()
        .add_page(Screen::Saves, describe)
        .on_back(Screen::Saves, Navigate::Back)
        .add_systems(OnEnter(Screen::Saves), |mut actions: MessageWriter<SaveAction>| {
            _ = actions.write(SaveAction::List)
        })
        .add_systems(OnExit(Screen::Saves), |mut listing: ResMut<Listing>| listing.0 = None)
        .add_systems(PreUpdate, follow_actions.in_set(Frame::Respond))
        .add_systems(Update, take_listing.in_set(Frame::Follow));
}

#[derive(Message, Clone)]
pub enum SaveAction {
    List,
    /// Asks for a name, and then saves the player's game in a new slot.
    AskName,
    Save(String),
    Load(PathBuf, SaveKind),
    Rename(PathBuf, String),
    Delete(PathBuf),
}

#[derive(Message)]
struct Listed(Vec<Entry<image::RgbaImage>>);

#[derive(Resource, Default)]
struct Listing(Option<Vec<Entry<Thumbnail>>>);

type Entry<Picture> = (SaveKind, FileRow<Picture>);

fn list(folder: &DataFolder) -> Vec<Entry<image::RgbaImage>> {
    let saves = folder.list_saves().filter(|save| save.kind != SaveKind::Autosave);
    let entries = saves.map(|save| match save.file {
        Ok(file) => {
            let picture = file.thumbnail().ok();
            let lines = vec![file.header.level, file.header.comments, modified(&save.path)];
            (save.kind, FileRow { path: save.path, name: file.header.save, lines, picture })
        }
        Err(error) => (save.kind, FileRow::unreadable(&save.path, error.to_string())),
    });
    entries.collect()
}

/// Each change is made on the writer's thread, which then reads the list again, so that it never shows a stale one.
fn follow_actions(
    mut actions: MessageReader<SaveAction>,
    current: CurrentGame,
    writer: Res<Writer>,
    handle: Res<LoopHandle>,
    mut asks: MessageWriter<Ask>,
    mut swap: MessageWriter<SwapGame>,
    mut retire: MessageWriter<RetireRecent>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read().cloned() {
        let usual_name = current.own().map(|game| excerpt(&game.session.level.name, 60)).unwrap_or_default();
        match action {
            SaveAction::List => {}
            SaveAction::AskName => {
                asks.write(Ask::text("Name this save", &usual_name, SaveAction::Save));
                continue;
            }
            SaveAction::Load(path, kind) => {
                match SaveFile::open(&path).and_then(|file| file.game()) {
                    Ok(game) => {
                        swap.write(SwapGame::Resume(game.into()));
                        retire.write_batch((kind == SaveKind::Recent).then_some(RetireRecent(path)));
                    }
                    Err(error) => _ = notices.write(Notice::new(FileError::new(&path, error))),
                }
                continue;
            }
            SaveAction::Save(name) => {
                let (Some(game), handle) = (current.own(), handle.clone()) else { continue };
                let name = if name.is_empty() { usual_name } else { name };
                writer.run("the game", move |folder| {
                    folder.write_new_slot(&save::encode(&game, &name))?;
                    handle.send(Notice::new(format!("Saved as “{name}”.")));
                    Ok(())
                });
            }
            SaveAction::Rename(_, name) if name.is_empty() => continue,
            SaveAction::Rename(path, name) => writer.run("the new name", move |_| rename(&path, &name)),
            SaveAction::Delete(path) => writer.run("the deletion", move |_| fs::remove_file(path)),
        }
        let handle = handle.clone();
        writer.run("the list", move |folder| {
            handle.send(Listed(list(folder)));
            Ok(())
        });
    }
}

fn rename(path: &Path, name: &str) -> io::Result<()> {
    // The date in the list is when the game was saved, which a new name does not change.
    let saved_at = fs::metadata(path)?.modified()?;
    write_atomic(path, &SaveFile::open(path).map_err(io::Error::other)?.renamed(name))?;
    fs::File::options().write(true).open(path)?.set_modified(saved_at)
}

fn take_listing(
    mut listed: ResMut<Messages<Listed>>,
    screen: Res<State<Screen>>,
    mut listing: ResMut<Listing>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Some(Listed(entries)) = listed.drain().last().filter(|_| *screen == Screen::Saves) {
        listing.0 = Some(entries.into_iter().map(|(kind, row)| (kind, row.uploaded(&mut images))).collect());
    }
}

fn describe(kit: Kit, listing: Res<Listing>, session: Option<Res<Session>>) -> Element {
    let entries = listing.0.as_deref();
    let group = |kind: SaveKind, title: &str| {
        let of_kind = entries.into_iter().flatten().filter(|entry| entry.0 == kind);
        let rows: Vec<_> = of_kind.map(|entry| entry_row(&kit, entry)).collect();
        (!rows.is_empty()).then(|| column().gap(6.0).with(section(title)).with_all(rows))
    };
    let empty = entries.is_some_and(<[_]>::is_empty).then(|| {
        caption(
            "Nothing here yet. The game in progress is always saved, and one that you leave for another is kept here.",
        )
        .centred()
    });
    let body = column()
        .gap(6.0)
        .with_all(empty)
        .with_all(group(SaveKind::Slot, "Your saves"))
        .with_all(group(SaveKind::Recent, "Recent unfinished games"));
    let save = session.map(|_| button("save", "Save this game", SaveAction::AskName));
    kit.sheet("Saved games", SIZE, body, save).view(if entries.is_some() { "listed" } else { "listing" })
}

fn entry_row(kit: &Kit, (kind, row): &Entry<Thumbnail>) -> Element {
    let path = row.path.clone();
    let (load, delete) = (SaveAction::Load(path.clone(), *kind), SaveAction::Delete(path.clone()));
    file_row(kit, SIZE, ("load", "save"), row, load, move |name| SaveAction::Rename(path.clone(), name), delete)
}
