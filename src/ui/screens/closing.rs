//! What the player is asked when the game is closed with something unsaved.

use bevy::prelude::*;

use crate::formats::store::DataFolder;
use crate::persistence::{CannotClose, Writer};
use crate::runtime::frame::Frame;
use crate::runtime::lifecycle::QuitAsked;
use crate::runtime::messages::Confirmation;
use crate::text::{Phrase, say};
use crate::ui::widgets::Ask;

/// In letters.
const LONGEST_PATH: usize = 1024;

pub fn plugin(app: &mut App) {
    app.add_message::<SaveElsewhere>()
        .add_message::<Rescued>()
        .add_systems(PreUpdate, (save_elsewhere, tell_of_rescue).in_set(Frame::Respond))
        .add_systems(Update, ask.in_set(Frame::Layout));
}

/// With the folder as it was typed.
#[derive(Message, Clone)]
struct SaveElsewhere(String);

#[derive(Message)]
struct Rescued(Result<DataFolder, Phrase>);

fn ask(
    mut refusals: MessageReader<CannotClose>,
    mut window: Single<&mut Window>,
    mut questions: MessageWriter<Confirmation>,
) {
    let Some(CannotClose(cause)) = refusals.read().last() else { return };
    let usual = std::env::home_dir().unwrap_or_default().join("Orbfall rescue");
    let elsewhere =
        Ask::text(say!("closing-which-folder"), &usual.to_string_lossy(), SaveElsewhere).of_at_most(LONGEST_PATH);
    let question =
        Confirmation::new(say!("closing-unsaved"), cause.clone().at_most(240), say!("closing-try-again"), QuitAsked);
    questions.write(question.or("elsewhere", say!("closing-elsewhere"), elsewhere).or(
        "anyway",
        say!("closing-anyway"),
        AppExit::Success,
    ));
    window.set_minimized(false);
}

fn save_elsewhere(mut asked: MessageReader<SaveElsewhere>, writer: Res<Writer>) {
    for SaveElsewhere(typed) in asked.read().cloned() {
        let path = std::env::home_dir().unwrap_or_default().join(typed.strip_prefix("~/").unwrap_or(&typed));
        writer.ask(move |store| {
            let rescued =
                DataFolder::locate(Some(path)).and_then(|folder| Ok(store.rescue(&folder).map(|()| folder)?));
            Rescued(rescued.map_err(|cause| say!("closing-not-saved-in", folder = typed, cause = cause)))
        });
    }
}

fn tell_of_rescue(
    mut rescued: MessageReader<Rescued>,
    mut refusals: MessageWriter<CannotClose>,
    mut questions: MessageWriter<Confirmation>,
) {
    for Rescued(result) in rescued.read() {
        match result {
            Ok(folder) => {
                let detail = say!("closing-saved-in", folder = folder.path().display().to_string());
                questions.write(Confirmation::new(say!("closing-saved"), detail, say!("quit"), AppExit::Success));
            }
            Err(cause) => _ = refusals.write(CannotClose(cause.clone())),
        }
    }
}
