//! The game closes when it is asked to only once everything is saved.

use bevy::prelude::*;

use super::Writer;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::QuitAsked;
use crate::sim::text::Phrase;

pub fn plugin(app: &mut App) {
    app.add_message::<CannotClose>()
        .add_systems(Update, close_if_saved.after(Frame::Save).before(Frame::Layout).run_if(on_message::<QuitAsked>));
}

/// With what could not be saved, and why.
#[derive(Message)]
pub struct CannotClose(pub Phrase);

fn close_if_saved(writer: Res<Writer>, mut refusals: MessageWriter<CannotClose>, mut exit: MessageWriter<AppExit>) {
    writer.flush();
    match writer.unsaved.get() {
        Some(cause) => _ = refusals.write(CannotClose(cause)),
        None => _ = exit.write(AppExit::Success),
    }
}
