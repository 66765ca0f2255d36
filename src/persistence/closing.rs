//! The game closes when it is asked to only once everything is saved.

use bevy::prelude::*;

use super::Writer;
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::QuitAsked;
use crate::text::Phrase;

pub fn plugin(app: &mut App) {
    let systems = (try_to_save.run_if(on_message::<QuitAsked>), close_if_saved.run_if(on_message::<AllTried>));
    app.add_message::<CannotClose>()
        .add_message::<AllTried>()
        .add_systems(Update, systems.chain().after(Frame::Save).before(Frame::Layout));
}

/// With what could not be saved, and why.
#[derive(Message)]
pub struct CannotClose(pub Phrase);

#[derive(Message)]
struct AllTried;

fn try_to_save(writer: Res<Writer>) {
    writer.ask(|_| AllTried);
}

fn close_if_saved(writer: Res<Writer>, mut refusals: MessageWriter<CannotClose>, mut exit: MessageWriter<AppExit>) {
    match writer.unsaved.get() {
        Some(cause) => _ = refusals.write(CannotClose(cause)),
        None => _ = exit.write(AppExit::Success),
    }
}
