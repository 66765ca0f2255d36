//! The saved games: named slots and recent unfinished games, shown from their headers.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::*;

use super::Thumbnail;
use crate::formats::files::FileError;
use crate::formats::save::{self, SaveFile};
use crate::formats::store::listing::{SaveKind, modified};
use crate::formats::store::{DataFolder, write_atomic};
use crate::gameplay::current::{CurrentGame, SwapGame};
use crate::persistence::{RetireRecent, Writer};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, Notice};
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::Session;
use crate::sim::text::excerpt;
use crate::ui::widgets::{
    AddPage, Ask, Element, Kit, Role, SheetSize, button, caption, column, file_key, row, section, text, theme, tile,
};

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

struct Entry<Picture> {
    kind: SaveKind,
    path: PathBuf,
    name: String,
    /// The level, the score and the date, or else what is wrong.
    lines: Vec<String>,
    picture: Option<Picture>,
}

fn list(folder: &DataFolder) -> Vec<Entry<image::RgbaImage>> {
    let saves = folder.list_saves().filter(|save| save.kind != SaveKind::Autosave);
    let entries = saves.map(|save| {
        let (name, lines, picture) = match save.file {
            Ok(file) => {
                let picture = file.thumbnail().ok();
                (file.header.save, vec![file.header.level, file.header.comments, modified(&save.path)], picture)
            }
            Err(error) => {
                (save.path.file_name().unwrap_or_default().to_string_lossy().into(), vec![error.to_string()], None)
            }
        };
        Entry { kind: save.kind, path: save.path, name, lines, picture }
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
        let entries = entries.into_iter().map(|Entry { kind, path, name, lines, picture }| {
            let picture = picture.map(|picture| Thumbnail::new(picture, &mut images));
            Entry { kind, path, name, lines, picture }
        });
        listing.0 = Some(entries.collect());
    }
}

fn describe(kit: Kit, listing: Res<Listing>, session: Option<Res<Session>>) -> Element {
    let entries = listing.0.as_deref();
    let group = |kind: SaveKind, title: &str| {
        let of_kind = entries.into_iter().flatten().filter(|entry| entry.kind == kind);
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

fn entry_row(kit: &Kit, Entry { kind, path, name, lines, picture }: &Entry<Thumbnail>) -> Element {
    let color = if lines.len() == 1 { theme::WARNING } else { theme::INK_DIM };
    let captions = lines.iter().map(|line| caption(excerpt(line, 80)).size(12.5).color(color));
    let label = excerpt(name, 64);
    let words = column().grow().with(text(&label).strong()).with_all(captions);
    let main = tile().pad(6.0, 5.0).gap(10.0).with(Thumbnail::framed(picture.as_ref(), 72.0, Color::WHITE)).with(words);
    let main = main.control(file_key("load", path), Role::Button, &label, SaveAction::Load(path.clone(), *kind));
    let main = main.value(lines.join(", "));
    let renamed = path.clone();
    let rename = Ask::text("Rename this save", name, move |name| SaveAction::Rename(renamed.clone(), name));
    let gone = format!("“{}” will be gone for good.", excerpt(name, 60));
    let delete = Confirmation::new("Delete this save?", &gone, "Delete", SaveAction::Delete(path.clone()));
    let tools =
        [button(file_key("rename", path), "Rename", rename), button(file_key("delete", path), "Delete", delete)];
    match kit.sheet_room(SIZE) < 440.0 {
        true => column().gap(4.0).with(main).with(row().gap(4.0).with_all(tools.map(Element::grow))),
        false => row().gap(6.0).with(main.grow()).with(column().gap(6.0).with_all(tools)),
    }
}
