//! The list of replays, and the controls for watching one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::file_list::{FileList, FileRow, PICTURE_SIDE, file_row, list_on};
use super::hud::{Extra, HudKit};
use crate::formats::save::thumbnail;
use crate::formats::store::listing::{given_name, modified, rename_replay};
use crate::formats::store::{DataFolder, remove};
use crate::gameplay::opening::{Choice, OpenFile};
use crate::gameplay::playback::{Playback, PlaybackAction};
use crate::persistence::Writer;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::replay::Replay;
use crate::sim::rules::Status;
use crate::sim::text::{counted, grouped};
use crate::ui::widgets::{AddPage, Element, Kit, button};

pub fn plugin(app: &mut App) {
    list_on(app, Screen::Replays, DataFolder::list_replays, read);
    app.add_message::<ReplayAction>()
        .add_page(Screen::Replays, describe_list)
        .on_back(Screen::Replays, Navigate::Back)
        .add_page(Screen::Playback, describe_playback)
        .on_back(Screen::Playback, PlaybackAction::Stop)
        .add_systems(PreUpdate, follow_actions.in_set(Frame::Respond));
}

#[derive(Message, Clone)]
enum ReplayAction {
    Rename(PathBuf, String),
    Delete(PathBuf),
}

/// The picture is of the opening board, since a won one shows little.
fn read(path: &Path) -> FileRow<image::RgbaImage> {
    let read = Replay::load(path).ok().and_then(|replay| Some((replay.verify().ok()?.boards.swap_remove(0), replay)));
    let Some((end, replay)) = read else { return FileRow::unreadable(path, "It cannot be played.".into()) };
    let result = match end.status {
        Status::Won => "Won in",
        Status::Lost => "Lost after",
        Status::Playing => "Stopped after",
    };
    let (shots, help) = (counted(replay.turns().len(), "shot"), if replay.assists.any() { " · with help" } else { "" });
    let (name, level) = match given_name(path) {
        Some(name) => (name, Some(replay.level.name.clone())),
        None => (replay.level.name.clone(), None),
    };
    let lines = level
        .into_iter()
        .chain([format!("{result} {shots} · score {}{help}", grouped(replay.score)), modified(path).to_string()]);
    FileRow {
        path: path.into(),
        name,
        lines: lines.collect(),
        picture: Some(thumbnail::draw(&replay.start().boards, PICTURE_SIDE)),
    }
}

fn follow_actions(mut actions: MessageReader<ReplayAction>, writer: Res<Writer>, mut files: ResMut<FileList>) {
    for action in actions.read().cloned() {
        match action {
            ReplayAction::Rename(path, name) => {
                writer.run(crate::sim::text::say!("failed-to-rename-replay"), move |_| rename_replay(&path, &name))
            }
            ReplayAction::Delete(path) => {
                writer.run(crate::sim::text::say!("failed-to-delete-replay"), move |_| remove(&path))
            }
        }
        files.refresh();
    }
}

fn describe_list(kit: Kit, files: Res<FileList>, folder: Res<DataFolder>) -> Element {
    let rows = files.rows.iter().flatten().map(|row| {
        let (path, watch) = (row.path.clone(), OpenFile(row.path.clone(), Choice::default()));
        let delete = ReplayAction::Delete(path.clone());
        file_row(&kit, ("replay", "replay"), row, watch, move |name| ReplayAction::Rename(path.clone(), name), delete)
    });
    files.sheet(
        &kit,
        "Replays",
        folder.replays(),
        "Each game that you finish leaves a replay here.",
        rows.collect(),
        None,
    )
}

fn describe_playback(hud: HudKit, playback: Res<Playback>) -> Element {
    let play = match (playback.is_over(), playback.paused) {
        (true, _) => button("play", "Again", playback.again()),
        (_, paused) => button("play", if paused { "Play" } else { "Pause" }, Act::change(Playback::toggle_pause)),
    };
    let buttons = [
        play,
        button("rewind", "Rewind", PlaybackAction::Rewind).enabled(playback.can_rewind()),
        button("step", "Step", Act::change(Playback::step)),
        button("speed", &format!("{}×", playback.speed()), Act::change(Playback::change_speed)),
        button("back", "Back", PlaybackAction::Stop),
    ];
    // Their words change, and must not change their widths.
    let even = |button: Element| {
        button.first_child(|label| label.size(14.0).one_line()).pad(0.0, 3.0).style(|node| node.min_width = px(56))
    };
    hud.describe(Extra::Buttons(buttons.map(even).into()))
}
