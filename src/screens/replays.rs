//! The list of replays, and the controls for watching one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::hud::{self, Extra};
use crate::opening::{Choice, open_file};
use crate::replay::Replay;
use crate::screen::{self, Screen};
use crate::store::DataFolder;
use crate::store::shelf::modified;
use crate::text::{counted, excerpt, grouped};
use crate::watching::Playback;
use crate::widgets::{AddPage, Element, button, caption, column, row, sheet, text, tile};

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(Screen::Replays, describe_list, screen::back)
        .add_page(Screen::Watching, describe_playback, Playback::stop)
        .add_systems(OnEnter(Screen::Replays), list);
}

/// Each replay's file, its level's name and a line about it.
#[derive(Resource, Default)]
struct Listing(Vec<(PathBuf, String, String)>);

fn list(folder: Res<DataFolder>, writer: Res<crate::persistence::Writer>, mut listing: ResMut<Listing>) {
    writer.flush();
    let entries = folder.list_replays().into_iter().map(|path| match Replay::load(&path) {
        Ok(replay) => {
            let help = if replay.assists.any() { " · with help" } else { "" };
            let about = format!("Score {} · {}{help}", grouped(replay.score), counted(replay.turns().len(), "shot"));
            (path, replay.level.name, about)
        }
        Err(_) => {
            (path.clone(), path.file_name().unwrap_or_default().to_string_lossy().into(), "Cannot be read".into())
        }
    });
    listing.0 =
        entries.map(|(path, name, about)| (path.clone(), name, format!("{about} · {}", modified(&path)))).collect();
}

fn describe_list(world: &World) -> Element {
    let listing = &world.resource::<Listing>().0;
    let rows = listing.iter().map(|(path, name, about)| {
        let (path, words) = (path.clone(), column().grow().with(text(excerpt(name, 48)).strong()).with(caption(about)));
        tile().with(words).on_press(move |world| open_file(world, &path, Choice::default()))
    });
    let empty = listing.is_empty().then(|| caption("Each game that you finish leaves a replay here.").centred());
    sheet(world, "Replays", 480.0, column().gap(6.0).with_all(empty).with_all(rows), None)
}

fn describe_playback(world: &World) -> Element {
    let Some(playback) = world.get_resource::<Playback>() else { return row() };
    let play = if playback.is_over() {
        "Again"
    } else if playback.paused {
        "Play"
    } else {
        "Pause"
    };
    let buttons = vec![
        button(play, Playback::toggle),
        button("Step", |world| world.resource_mut::<Playback>().step()),
        button(format!("{}×", playback.speed()), |world| world.resource_mut::<Playback>().change_speed()),
        button("Back", Playback::stop),
    ];
    hud::describe(world, Extra::Buttons(buttons))
}
