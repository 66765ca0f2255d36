//! Play by ear: what is said as a game goes on, and the keys that serve a player who cannot see it.

mod jumps;
mod narration;
mod words;

use bevy::prelude::*;

use crate::formats::settings::Action;
use crate::input::Pressed;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::ui::widgets::{Dialog, ReadPage, has_reader};

pub fn plugin(app: &mut App) {
    app.add_plugins((jumps::plugin, narration::plugin));
    app.add_systems(Update, read_page.in_set(Frame::Layout).run_if(has_reader));
}

/// A page that is there to tell something is read as it opens, and any other when the player asks.
fn read_page(
    screen: Res<State<Screen>>,
    pressed: Res<Pressed>,
    dialog: Option<Res<Dialog>>,
    mut read: MessageWriter<ReadPage>,
) {
    use Screen::*;
    let tells =
        screen.is_changed() && matches!(screen.get(), Results | Charms | Waiting | Passage | JourneysEnd | LoadFailed);
    // In the editor the letters are tools.
    let is_asked = pressed.has(Action::ReadOut) && (dialog.is_some() || !matches!(screen.get(), Playing | Editor));
    read.write_batch((tells || is_asked).then_some(ReadPage));
}
