//! The list of replays, and the controls for watching one.

use std::path::PathBuf;

use bevy::prelude::*;

use super::hud::{Extra, HudKit};
use crate::formats::store::DataFolder;
use crate::formats::store::listing::modified;
use crate::gameplay::opening::{Choice, OpenFile};
use crate::gameplay::playback::{Playback, PlaybackAction};
use crate::runtime::act::Act;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::replay::Replay;
use crate::sim::text::{counted, excerpt, grouped};
use crate::ui::widgets::{AddPage, Element, Kit, Role, SheetSize, button, caption, column, file_key, text, tile};

const SIZE: SheetSize = SheetSize { width: 480.0, height: 560.0 };

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(Screen::Replays, describe_list)
        .on_back(Screen::Replays, Navigate::Back)
        .add_page(Screen::Playback, describe_playback)
        .on_back(Screen::Playback, PlaybackAction::Stop)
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

fn describe_list(kit: Kit, listing: Res<Listing>) -> Element {
    let rows = listing.0.iter().map(|(path, name, about)| {
        let (name, key) = (excerpt(name, 48), file_key("replay", path));
        let words = column().grow().with(text(&name).strong()).with(caption(about));
        tile().with(words).control(key, Role::Button, &name, OpenFile(path.clone(), Choice::default())).value(about)
    });
    let empty = listing.0.is_empty().then(|| caption("Each game that you finish leaves a replay here.").centred());
    kit.sheet("Replays", SIZE, column().gap(6.0).with_all(empty).with_all(rows), None)
}

fn describe_playback(hud: HudKit, playback: Res<Playback>) -> Element {
    let play = match (playback.is_over(), playback.paused) {
        (true, _) => button("play", "Again", playback.again()),
        (_, paused) => button("play", if paused { "Play" } else { "Pause" }, Act::change(Playback::toggle_pause)),
    };
    let buttons = [
        play,
        button("step", "Step", Act::change(Playback::step)),
        button("speed", &format!("{}×", playback.speed()), Act::change(Playback::change_speed)),
        button("back", "Back", PlaybackAction::Stop),
    ];
    // Their words change, and must not change their widths.
    hud.describe(Extra::Buttons(
        buttons.map(|button| button.pad(2.0, 3.0).style(|node| node.min_width = px(68))).into(),
    ))
}
