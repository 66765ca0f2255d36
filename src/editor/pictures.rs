//! Answers a dropped picture with a new level, which is made in the background.

use std::path::Path;

use bevy::prelude::*;

use super::mosaic;
use super::state::{Editor, View};
use crate::formats::files::{FileError, MIB, read_limited};
use crate::formats::skin::picture::decode;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Notice, PictureDropped};
use crate::runtime::navigation::Screen;
use crate::sim::level::Level;
use crate::sim::piece::OrbColor;
use crate::text::{Phrase, say};
use crate::view::Art;

const FILE_LIMIT: u64 = 64 * MIB;

pub fn plugin(app: &mut App) {
    app.add_message::<Converted>()
        .add_systems(Update, (convert.run_if(in_state(Screen::Editor)), add_level).in_set(Frame::Follow));
}

#[derive(Message)]
struct Converted(Result<Level, FileError>);

fn convert(mut dropped: MessageReader<PictureDropped>, art: Res<Art>, handle: Res<LoopHandle>) {
    for PictureDropped(path) in dropped.read() {
        let (path, colors) = (path.clone(), OrbColor::ALL.map(|color| art.rgb(color)));
        handle.compute(move || Converted(read_level(&path, colors).map_err(|cause| FileError::new(&path, cause))));
    }
}

fn read_level(path: &Path, colors: [[u8; 3]; 8]) -> Result<Level, Phrase> {
    let bytes = read_limited(path, FILE_LIMIT)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Level { name, ..mosaic::level_of(&decode(&bytes)?, colors)? })
}

fn add_level(mut converted: MessageReader<Converted>, mut editor: ResMut<Editor>, mut notices: MessageWriter<Notice>) {
    for Converted(outcome) in converted.read() {
        let is_blank = editor.level().orbs.is_empty() && editor.level().mirrors.is_empty();
        match outcome {
            Err(error) => _ = notices.write(Notice::new(say!("editor-picture-failed", error = Phrase::from(error)))),
            Ok(Level { name, field, orbs, .. }) if is_blank => {
                editor.show(View::Field);
                editor
                    .history()
                    .edit(|level| (level.name, level.field, level.orbs) = (name.clone(), *field, orbs.clone()));
            }
            Ok(level) if editor.document.history.has_room() => {
                editor.show(View::Field);
                editor.history().insert_level(level.clone());
            }
            Ok(_) => _ = notices.write(Notice::new(say!("editor-picture-pack-full"))),
        }
    }
}
