//! Installs and plays a bundle, and makes one to share. Neither holds up a frame.

use std::path::PathBuf;

use bevy::prelude::*;

use super::opening::{Choice, InstallBundle, OpenFile};
use crate::formats::bundle::{self, Bundle, Gathering, Installed, Refusal};
use crate::formats::files::FileError;
use crate::formats::level_file::LevelFile;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, Notice, Share, ShowFolder, SkinChosen};
use crate::text::{Phrase, excerpt, say, slug, verbatim};

pub fn plugin(app: &mut App) {
    app.add_message::<InstallBundle>()
        .add_message::<InstallEnded>()
        .add_message::<ShareEnded>()
        .add_systems(PreUpdate, (play_installed, offer_shared).in_set(Frame::Respond))
        .add_systems(Update, (install, share).in_set(Frame::Save));
}

#[derive(Message)]
struct InstallEnded(Result<(Installed, Choice), FileError>);

#[derive(Message)]
struct ShareEnded(Result<Shared, Phrase>);

struct Shared {
    zip: PathBuf,
    contents: Vec<String>,
}

fn install(mut asked: MessageReader<InstallBundle>, folder: Res<DataFolder>, handle: Res<LoopHandle>) {
    for InstallBundle(zip, choice) in asked.read().cloned() {
        let folder = folder.clone();
        handle.compute(move || {
            InstallEnded(bundle::install(&zip, &folder).map(|installed| {
                let first = || LevelFile::load(installed.packs.first()?).ok()?.first_playable();
                let level = choice.level.or_else(first);
                (installed, Choice { level, ..choice })
            }))
        });
    }
}

fn play_installed(
    mut ended: MessageReader<InstallEnded>,
    mut skins: MessageWriter<SkinChosen>,
    mut open: MessageWriter<OpenFile>,
    mut notices: MessageWriter<Notice>,
) {
    for InstallEnded(result) in ended.read() {
        notices.write(Notice::new(match result {
            Ok((installed, choice)) => {
                skins.write_batch(installed.skins.first().map(|skin| SkinChosen(SkinSource::find(skin))));
                open.write_batch(installed.packs.first().map(|pack| OpenFile(pack.clone(), *choice)));
                summary(installed)
            }
            Err(fault) => say!("bundle-not-installed", fault = Phrase::from(fault)),
        }));
    }
}

fn summary(Installed { skins, packs, is_new }: &Installed) -> Phrase {
    match (skins.len(), packs.len()) {
        _ if !is_new => say!("bundle-installed-already"),
        (skins, 0) => say!("bundle-installed-skins", count = skins),
        (0, packs) => say!("bundle-installed-packs", count = packs),
        (skins, packs) => say!("bundle-installed-both", skins = skins, packs = packs),
    }
}

fn share(mut asked: MessageReader<Share>, folder: Res<DataFolder>, handle: Res<LoopHandle>) {
    for Share { skin, pack, extra_files } in asked.read().cloned() {
        let (gathering, folder) = (Gathering { skin, packs: Vec::from_iter(pack), extra_files }, folder.clone());
        handle.compute(move || ShareEnded(write_bundle(gathering, &folder)));
    }
}

fn write_bundle(mut gathering: Gathering, folder: &DataFolder) -> Result<Shared, Phrase> {
    gathering.add_skin_of_packs(Some(&folder.skins()));
    let name = Some(slug(&excerpt(&gathering.name(), 48))).filter(|name| !name.is_empty());
    let Bundle { zip, contents } = gathering.to_bundle().map_err(Refusal::first)?;
    Ok(Shared { zip: folder.write_shared(name.as_deref().unwrap_or("bundle"), &zip)?, contents })
}

fn offer_shared(
    mut ended: MessageReader<ShareEnded>,
    folder: Res<DataFolder>,
    mut offers: MessageWriter<Confirmation>,
    mut notices: MessageWriter<Notice>,
) {
    for ShareEnded(result) in ended.read() {
        match result {
            Ok(Shared { zip, contents }) => {
                let detail = say!("bundle-ready-detail", path = verbatim(zip.display()));
                let offer =
                    Confirmation::new(say!("bundle-ready"), detail, say!("show-folder"), ShowFolder(folder.shared()));
                let files = Some((say!("bundle-contents", count = contents.len()), contents.clone()));
                offers.write(Confirmation { no: say!("close"), files, ..offer });
            }
            Err(fault) => {
                notices.write(Notice::new(say!("bundle-not-made", fault = fault)));
            }
        }
    }
}
