//! Switches, removes, makes and alters what is installed, one change at a time, on the writer's thread.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::details::Details;
use crate::formats::mods::{Item, Sort};
use crate::formats::recognition::Kind;
use crate::formats::settings::Settings;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::formats::workshop::{self, Alteration};
use crate::persistence::Writer;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::messages::{ModsChanged, Notice, SkinChosen};
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::seats::UNNAMED;
use crate::text::{Phrase, say, verbatim};

pub fn plugin(app: &mut App) {
    app.add_message::<Change>()
        .add_message::<Changed>()
        .add_systems(PreUpdate, (ask, follow).chain().in_set(Frame::Respond));
}

#[derive(Message, Clone)]
pub enum Change {
    Switch(PathBuf, bool),
    Remove(PathBuf),
    /// With its name.
    NewMod(String),
    Alter(PathBuf, Alteration),
}

/// With what is to follow.
#[derive(Message)]
struct Changed(Result<Act, Phrase>);

fn make(change: Change, folder: &DataFolder, author: &str, skin: &Path) -> Result<Act, Phrase> {
    let done = Act::from(ModsChanged);
    Ok(match change {
        Change::Switch(path, on) => folder.switch(&path, on).map(|()| done)?,
        Change::Remove(path) => {
            let place = folder.relocate(&path, &folder.removed())?;
            done.and(Notice::new(say!("mods-removed", path = verbatim(place.display()))))
        }
        Change::NewMod(name) => {
            let item = Item { sort: Sort::Mod, path: workshop::new_mod(folder, &name, author)? };
            done.and(Details::open(item, true)).and(Navigate::Open(Screen::Mod))
        }
        Change::Alter(path, alteration) => {
            let shows = matches!(&alteration, Alteration::Take(taken) if taken == skin)
                || matches!(alteration, Alteration::NewSkin(None));
            match workshop::alter(folder, &path, alteration)?.filter(|path| shows && Kind::of(path).is_skin()) {
                Some(path) => done.and(SkinChosen(SkinSource::find(&path))),
                None => done,
            }
        }
    })
}

fn ask(mut changes: MessageReader<Change>, settings: Res<Settings>, writer: Res<Writer>) {
    for change in changes.read().cloned() {
        let (author, skin) = (Some(settings.player_name.clone()).filter(|name| name != UNNAMED), settings.skin.clone());
        writer.ask(move |store| Changed(make(change, store.folder(), &author.unwrap_or_default(), skin.as_ref())));
    }
}

fn follow(mut changed: ResMut<Messages<Changed>>, mut commands: Commands) {
    for Changed(result) in changed.drain() {
        result.unwrap_or_else(|cause| Notice::new(say!("mod-not-changed", cause = cause)).into()).run(&mut commands);
    }
}
