//! What the player is asked when the game is closed with something unsaved.

use bevy::prelude::*;

use crate::formats::store::DataFolder;
use crate::persistence::{CannotClose, Writer};
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::QuitAsked;
use crate::runtime::messages::Confirmation;
use crate::sim::text::excerpt;
use crate::ui::widgets::Ask;

/// In letters.
const LONGEST_PATH: usize = 1024;

pub fn plugin(app: &mut App) {
    app.add_message::<SaveElsewhere>()
        .add_systems(PreUpdate, save_elsewhere.in_set(Frame::Respond))
        .add_systems(Update, ask.in_set(Frame::Layout));
}

/// With the folder as it was typed.
#[derive(Message, Clone)]
struct SaveElsewhere(String);

fn ask(
    mut refusals: MessageReader<CannotClose>,
    mut window: Single<&mut Window>,
    mut questions: MessageWriter<Confirmation>,
) {
    let Some(CannotClose(cause)) = refusals.read().last() else { return };
    let usual = std::env::home_dir().unwrap_or_default().join("Orbfall rescue");
    let elsewhere =
        Ask::text("Save in which folder?", &usual.to_string_lossy(), SaveElsewhere).of_at_most(LONGEST_PATH);
    let question =
        Confirmation::new("Not everything is saved", &excerpt(&cause.to_string(), 240), "Try again", QuitAsked);
    questions.write(question.or("elsewhere", "Save elsewhere", elsewhere).or(
        "anyway",
        "Quit and lose it",
        AppExit::Success,
    ));
    window.set_minimized(false);
}

fn save_elsewhere(
    mut asked: MessageReader<SaveElsewhere>,
    writer: Res<Writer>,
    mut refusals: MessageWriter<CannotClose>,
    mut questions: MessageWriter<Confirmation>,
) {
    for SaveElsewhere(typed) in asked.read() {
        let home = std::env::home_dir().unwrap_or_default();
        let rescued = DataFolder::locate(Some(home.join(typed.strip_prefix("~/").unwrap_or(typed))))
            .and_then(|folder| writer.rescue(folder.clone()).map(|()| folder).map_err(Into::into));
        match rescued {
            Ok(folder) => {
                let detail = format!(
                    "It is in {}. Drop a saved game from there on the window to go on with it.",
                    folder.path().display()
                );
                questions.write(Confirmation::new("Saved", &detail, "Quit", AppExit::Success));
            }
            Err(cause) => _ = refusals.write(CannotClose(format!("Could not save in {typed}: {cause}.").into())),
        }
    }
}
