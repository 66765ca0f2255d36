//! The list of replays, and the controls for watching one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::file_list::{FileKind, FileList, FileRow, PICTURE_SIDE, file_row, list_on};
use super::hud::{Extra, HudKit};
use crate::formats::save::thumbnail;
use crate::formats::store::listing::{given_name, modified, rename_replay};
use crate::formats::store::{DataFolder, remove};
use crate::gameplay::opening::{Choice, OpenFile};
use crate::gameplay::playback::{Playback, PlaybackAction};
use crate::persistence::Writer;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::language::Language;
use crate::runtime::layout::Hud;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::expedition::{Run, sky_of};
use crate::sim::origin::Origin;
use crate::sim::replay::Replay;
use crate::sim::rules::Status;
use crate::text::{Phrase, say, verbatim};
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
    let Some((end, replay)) = read else { return FileRow::unreadable(path, say!("replays-unplayable")) };
    let boards = replay.boards();
    let shots: usize = boards.iter().map(|board| board.turns().len()).sum();
    let result = match end.status {
        Status::Won => say!("replays-won", count = shots),
        Status::Lost => say!("replays-lost", count = shots),
        Status::Playing => say!("replays-stopped", count = shots),
    };
    let help = replay.assists.any().then(|| say!("daily-with-help"));
    let sky = sky_of(&boards[boards.len() - 1].level);
    let title = sky.map_or_else(|| Origin::Replay.name_of(&replay.level), |_| say!("menu-expedition"));
    let score = say!("replays-score", points = replay.score_after(boards.len()));
    let result = Phrase::dotted([result, score].into_iter().chain(sky.map(Run::sky_name)).chain(help));
    let (name, level) = match (given_name(path), title) {
        (Some(name), level) => (verbatim(name), Some(level)),
        (None, level) => (level, None),
    };
    let lines = level.into_iter().chain([result, modified(path)]);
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
                writer.run(say!("failed-to-rename-replay"), move |_| rename_replay(&path, &name))
            }
            ReplayAction::Delete(path) => writer.run(say!("failed-to-delete-replay"), move |_| remove(&path)),
        }
        files.refresh();
    }
}

fn describe_list(kit: Kit, files: Res<FileList>, folder: Res<DataFolder>, language: Res<Language>) -> Element {
    let kind = FileKind { key: "replay", rename_title: say!("replays-rename"), delete_title: say!("replays-delete") };
    let rows = files.rows.iter().flatten().map(|row| {
        let (path, watch) = (row.path.clone(), OpenFile(row.path.clone(), Choice::default()));
        let delete = ReplayAction::Delete(path.clone());
        file_row(&kit, &language, &kind, row, watch, move |name| ReplayAction::Rename(path.clone(), name), delete)
    });
    files.page(&kit, Screen::Replays, folder.replays(), say!("replays-none"), rows.collect(), None)
}

fn describe_playback(hud: HudKit, playback: Res<Playback>) -> Element {
    let play = match (playback.is_over(), playback.paused) {
        (true, _) => button("play", say!("playback-again"), playback.again()),
        (_, paused) => button(
            "play",
            if paused { say!("playback-play") } else { say!("action-pause") },
            Act::change(Playback::toggle_pause),
        ),
    };
    let speed = say!("playback-times", speed = f64::from(playback.speed()));
    let buttons = [
        play,
        button("rewind", say!("playback-rewind"), PlaybackAction::Rewind).enabled(playback.can_rewind()),
        button("step", say!("playback-step"), Act::change(Playback::step)),
        button("speed", &speed, Act::change(Playback::change_speed)).called(say!("playback-speed")).value(speed),
    ];
    let next = playback.has_several_boards().then(|| {
        let onward = playback.next_board();
        let label = if matches!(hud.kit.layout.hud, Hud::Bars { .. }) {
            verbatim("▶▶")
        } else {
            say!("playback-next-board")
        };
        let next = button("next", label, onward.clone().unwrap_or(PlaybackAction::Stop)).enabled(onward.is_some());
        next.called(say!("playback-next-board"))
    });
    let buttons = buttons.into_iter().chain(next).chain([button("back", say!("back"), PlaybackAction::Stop)]);
    let least_width = px(if playback.has_several_boards() { 44 } else { 56 });
    // Their words change, and must not change their widths.
    let even = |button: Element| {
        button.first_child(|label| label.size(14.0).one_line()).pad(0.0, 3.0).style(|node| node.min_width = least_width)
    };
    hud.describe(Extra::Buttons(buttons.map(even).collect()))
}
