//! The list of replays, and the controls for watching one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Thumbnail;
use super::file_row::{FileRow, file_row};
use super::hud::{Extra, HudKit};
use crate::formats::save::thumbnail;
use crate::formats::store::DataFolder;
use crate::formats::store::listing::{given_name, modified, rename_replay};
use crate::gameplay::opening::{Choice, OpenFile};
use crate::gameplay::playback::{Playback, PlaybackAction};
use crate::persistence::Writer;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::replay::Replay;
use crate::sim::rules::Status;
use crate::sim::text::{counted, grouped};
use crate::ui::widgets::{AddPage, Element, Kit, SheetSize, button, caption, column};

const SIZE: SheetSize = SheetSize { width: 640.0, height: 620.0 };

/// In pixels.
const PICTURE_SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_message::<ReplayAction>()
        .add_message::<Listed>()
        .add_page(Screen::Replays, describe_list)
        .on_back(Screen::Replays, Navigate::Back)
        .add_page(Screen::Playback, describe_playback)
        .on_back(Screen::Playback, PlaybackAction::Stop)
        .add_systems(OnEnter(Screen::Replays), |mut actions: MessageWriter<ReplayAction>| {
            _ = actions.write(ReplayAction::List)
        })
        .add_systems(OnExit(Screen::Replays), |mut listing: ResMut<Listing>| listing.0 = None)
        .add_systems(PreUpdate, follow_actions.in_set(Frame::Respond))
        .add_systems(Update, take_listing.in_set(Frame::Follow));
}

#[derive(Message, Clone)]
enum ReplayAction {
    List,
    Rename(PathBuf, String),
    Delete(PathBuf),
}

#[derive(Message)]
struct Listed(Vec<FileRow<image::RgbaImage>>);

#[derive(Resource, Default)]
struct Listing(Option<Vec<FileRow<Thumbnail>>>);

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
    let lines =
        level.into_iter().chain([format!("{result} {shots} · score {}{help}", grouped(replay.score)), modified(path)]);
    FileRow {
        path: path.into(),
        name,
        lines: lines.collect(),
        picture: Some(thumbnail::draw(&replay.start().boards, PICTURE_SIDE)),
    }
}

/// Each change is made on the writer's thread, which then reads the list again, so that it never shows a stale one.
fn follow_actions(mut actions: MessageReader<ReplayAction>, writer: Res<Writer>, handle: Res<LoopHandle>) {
    for action in actions.read().cloned() {
        match action {
            ReplayAction::List => {}
            ReplayAction::Rename(path, name) => writer.run("the new name", move |_| rename_replay(&path, &name)),
            ReplayAction::Delete(path) => writer.run("the deletion", move |_| std::fs::remove_file(path)),
        }
        let handle = handle.clone();
        writer.run("the list", move |folder: &DataFolder| {
            handle.send(Listed(folder.list_replays().iter().map(|path| read(path)).collect()));
            Ok(())
        });
    }
}

fn take_listing(
    mut listed: ResMut<Messages<Listed>>,
    screen: Res<State<Screen>>,
    mut listing: ResMut<Listing>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Some(Listed(rows)) = listed.drain().last().filter(|_| *screen == Screen::Replays) {
        listing.0 = Some(rows.into_iter().map(|row| row.uploaded(&mut images)).collect());
    }
}

fn describe_list(kit: Kit, listing: Res<Listing>) -> Element {
    let rows = listing.0.iter().flatten().map(|row| {
        let (path, watch) = (row.path.clone(), OpenFile(row.path.clone(), Choice::default()));
        let (delete, rename) =
            (ReplayAction::Delete(path.clone()), move |name| ReplayAction::Rename(path.clone(), name));
        file_row(&kit, SIZE, ("replay", "replay"), row, watch, rename, delete)
    });
    let is_empty = listing.0.as_ref().is_some_and(Vec::is_empty);
    let empty = is_empty.then(|| caption("Each game that you finish leaves a replay here.").centred());
    let sheet = kit.sheet("Replays", SIZE, column().gap(6.0).with_all(empty).with_all(rows), None);
    sheet.view(if listing.0.is_some() { "listed" } else { "listing" })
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
