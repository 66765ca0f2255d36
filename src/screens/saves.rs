//! The saved games: named slots and recent unfinished games, shown from their headers.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::*;

use super::Thumbnail;
use crate::persistence::{Writer, retire_recent};
use crate::save::{self, SaveFile};
use crate::screen::{self, Screen};
use crate::session;
use crate::store::shelf::{SaveKind, modified};
use crate::store::{DataFolder, write_atomic};
use crate::text::{FileError, excerpt};
use crate::wake::Courier;
use crate::widgets::{
    AddPage, Element, ask_text, button, caption, column, confirm, notify, row, section, sheet, sheet_room, text, theme,
    tile,
};

const WIDTH: f32 = 640.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(Screen::Saves, describe, screen::back)
        .add_systems(OnEnter(Screen::Saves), |world: &mut World| then_list(world, "the list", None, |_| Ok(())))
        .add_systems(OnExit(Screen::Saves), |mut listing: ResMut<Listing>| listing.0 = None);
}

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

/// Changes the folder on the writer's thread, and then reads the list again, so that it never shows a stale one.
fn then_list(
    world: &mut World,
    what: &'static str,
    done: Option<String>,
    change: impl FnOnce(&DataFolder) -> io::Result<()> + Send + 'static,
) {
    let courier = world.resource::<Courier>().clone();
    world.resource::<Writer>().run(what, move |folder| {
        change(folder)?;
        let entries = list(folder);
        courier.post(move |world| {
            done.into_iter().for_each(|notice| notify(world, notice));
            if Screen::of(world) == Screen::Saves {
                let mut images = world.resource_mut::<Assets<Image>>();
                let entries = entries.into_iter().map(|Entry { kind, path, name, lines, picture }| Entry {
                    kind,
                    path,
                    name,
                    lines,
                    picture: picture.map(|picture| Thumbnail::new(picture, &mut images)),
                });
                let listing = Listing(Some(entries.collect()));
                if std::mem::replace(&mut *world.resource_mut(), listing).0.is_none() {
                    world.resource_mut::<crate::widgets::Focus>().reset();
                }
            }
        });
        Ok(())
    });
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

/// Asks for a name, and saves the player's game in a new slot.
pub fn save_as(world: &mut World) {
    let Some(game) = session::own_game(world) else { return };
    let usual = excerpt(&game.session.level.name, 60);
    ask_text(world, "Name this save", &usual.clone(), move |world, name| {
        let (game, name) = (game.clone(), if name.is_empty() { usual.clone() } else { name });
        then_list(world, "the game", Some(format!("Saved as “{name}”.")), move |folder| {
            folder.write_new_slot(&save::encode(&game, &name))
        });
    });
}

fn load(world: &mut World, path: &Path, kind: SaveKind) {
    match SaveFile::open(path).and_then(|file| file.game()) {
        Ok(game) => {
            session::resume(world, game);
            if kind == SaveKind::Recent {
                retire_recent(world, path.into());
            }
        }
        Err(error) => notify(world, FileError::new(path, error)),
    }
}

fn rename(world: &mut World, path: PathBuf, name: &str) {
    ask_text(world, "Rename this save", name, move |world, name| {
        let path = path.clone();
        then_list(world, "the new name", None, move |_| {
            if name.is_empty() {
                return Ok(());
            }
            // The date in the list is when the game was saved, which a new name does not change.
            let saved_at = fs::metadata(&path)?.modified()?;
            write_atomic(&path, &SaveFile::open(&path).map_err(io::Error::other)?.renamed(&name))?;
            fs::File::options().write(true).open(&path)?.set_modified(saved_at)
        });
    });
}

fn delete(world: &mut World, path: PathBuf, name: &str) {
    confirm(
        world,
        "Delete this save?",
        &format!("“{}” will be gone for good.", excerpt(name, 60)),
        "Delete",
        move |world| {
            let path = path.clone();
            then_list(world, "the deletion", None, move |_| fs::remove_file(path));
        },
    );
}

fn describe(world: &World) -> Element {
    let entries = world.resource::<Listing>().0.as_deref();
    let group = |kind: SaveKind, title: &str| {
        let rows: Vec<_> = entries
            .into_iter()
            .flatten()
            .filter(|entry| entry.kind == kind)
            .map(|entry| entry_row(world, entry))
            .collect();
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
    let can_save = world.contains_resource::<crate::game::Session>();
    sheet(world, "Saved games", WIDTH, body, can_save.then(|| button("Save this game", save_as)))
}

fn entry_row(world: &World, entry: &Entry<Thumbnail>) -> Element {
    let narrow = sheet_room(world, WIDTH) < 440.0;
    let (name, kind) = (entry.name.clone(), entry.kind);
    let act = |act: fn(&mut World, PathBuf, &str)| {
        let (path, name) = (entry.path.clone(), name.clone());
        move |world: &mut World| act(world, path.clone(), &name)
    };
    let color = if entry.lines.len() == 1 { theme::WARNING } else { theme::INK_DIM };
    let lines = entry.lines.iter().map(|line| caption(excerpt(line, 80)).size(12.5).color(color));
    let words = column().grow().with(text(excerpt(&name, 64)).strong()).with_all(lines);
    let path = entry.path.clone();
    let main =
        tile().pad(6.0, 5.0).gap(10.0).with(Thumbnail::framed(entry.picture.as_ref(), 72.0, Color::WHITE)).with(words);
    let main = main.on_press(move |world| load(world, &path, kind));
    let tools = [button("Rename", act(rename)), button("Delete", act(delete))];
    match narrow {
        true => column().gap(4.0).with(main).with(row().gap(4.0).with_all(tools.map(Element::grow))),
        false => row().gap(6.0).with(main.grow()).with(column().gap(6.0).with_all(tools)),
    }
}
