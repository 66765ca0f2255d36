//! A picture with no sprite in it may be meant as the background.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::formats::settings::Settings;
use crate::formats::skin::{SkinFaults, SkinSource, with_background};
use crate::formats::store::{DataFolder, Staging};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, Notice, PointOut, SkinChosen};
use crate::text::{Phrase, excerpt, say, slug};

pub fn plugin(app: &mut App) {
    app.add_message::<UseAsBackground>().add_systems(Update, make_skin.in_set(Frame::Respond));
}

#[derive(Message, Clone)]
struct UseAsBackground(PathBuf);

/// The question to ask, if a skin failed because it is a photograph.
pub fn offer(source: &SkinSource, faults: &SkinFaults) -> Option<Confirmation> {
    let SkinSource::Sheet(path) = source else { return None };
    let (title, yes) = (say!("skin-photograph-title"), say!("skin-photograph-use"));
    let detail = say!("skin-photograph-detail", name = excerpt(&source.name(), 40));
    faults.is_photograph().then(|| {
        Confirmation::new(title, detail, yes, UseAsBackground(path.clone())).or(
            "point",
            say!("pointing-title"),
            PointOut(source.clone(), None),
        )
    })
}

fn install(folder: &DataFolder, skin: &SkinSource, photograph: &Path) -> Result<PathBuf, Phrase> {
    let (files, staging) = (with_background(skin, photograph)?, Staging::new(folder));
    let stem = slug(&format!("with {}", photograph.file_stem().unwrap_or_default().to_string_lossy()));
    let mut places = (1..).map(|number| Path::new("skins").join(format!("{stem}-{number}")));
    let place = places.find(|place| folder.path().join(place).symlink_metadata().is_err()).unwrap_or_default();
    files.iter().try_for_each(|(name, contents)| staging.write(&place.join(name), contents))?;
    staging.commit(std::slice::from_ref(&place))?;
    Ok(folder.path().join(place))
}

fn make_skin(
    mut asked: MessageReader<UseAsBackground>,
    settings: Res<Settings>,
    folder: Res<DataFolder>,
    handle: Res<LoopHandle>,
) {
    for UseAsBackground(photograph) in asked.read() {
        let photograph = photograph.clone();
        let (skin, folder, sender) = (SkinSource::find(settings.skin.as_ref()), folder.clone(), handle.clone());
        handle.compute(move || match install(&folder, &skin, &photograph) {
            Ok(place) => {
                sender.send(SkinChosen(SkinSource::Folder(place)));
                Notice::new(say!("skin-photograph-made"))
            }
            Err(cause) => Notice::new(say!("skin-photograph-failed", cause = cause)),
        });
    }
}
