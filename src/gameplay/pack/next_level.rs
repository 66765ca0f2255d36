//! Goes on to the level that now follows this one in its pack.

use std::path::Path;

use bevy::prelude::*;

use crate::formats::files::FileError;
use crate::formats::level_file::LevelFile;
use crate::formats::pack_path;
use crate::gameplay::current::BeginOrContinue;
use crate::gameplay::opening::{Choice, game_in};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::sim::game::{Game, Session};
use crate::sim::level::Level;

pub fn plugin(app: &mut App) {
    app.add_message::<NextInPack>()
        .add_message::<NextFound>()
        .add_systems(PreUpdate, read_pack.after(Frame::Decide).before(Frame::Swap).run_if(on_message::<NextInPack>))
        .add_systems(PreUpdate, begin.in_set(Frame::Decide));
}

#[derive(Message)]
pub struct NextInPack;

/// The first later level that can be played, and what is wrong if that is not the very next.
#[derive(Message)]
struct NextFound(Option<Game>, Option<FileError>);

fn find_next(path: &Path, level: &Level, index: usize) -> NextFound {
    let file = match LevelFile::load(path) {
        Ok(file) => file,
        Err(error) => return NextFound(None, Some(error)),
    };
    let next_number = file.find(level, index, None).unwrap_or(index) + 2;
    let game_at = |number| game_in(&file, Choice { level: Some(number), seed: None }).ok();
    NextFound((next_number..=file.levels.len()).find_map(game_at), file.level(next_number).err())
}

fn read_pack(session: If<Res<Session>>, handle: Res<LoopHandle>) {
    if let Some((path, index)) = session.origin.in_pack() {
        let (path, level) = (pack_path::from_text(path), session.level.clone());
        handle.blocking(move || find_next(&path, &level, index));
    }
}

fn begin(
    mut found: ResMut<Messages<NextFound>>,
    mut starts: MessageWriter<BeginOrContinue>,
    mut notices: MessageWriter<Notice>,
) {
    for NextFound(game, fault) in found.drain() {
        starts.write_batch(game.map(|game| BeginOrContinue(game.into())));
        notices.write_batch(fault.map(Notice::new));
    }
}
