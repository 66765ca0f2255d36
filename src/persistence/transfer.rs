//! Export and import in the window.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Writer;
use super::progress::ProgressFound;
use crate::formats::files::FileError;
use crate::formats::settings::Settings;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::formats::transfer::{Imported, export, import, summary};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, Import, Notice, ShowFolder, SkinChosen, SkinsImported};
use crate::runtime::today::Today;
use crate::text::{Phrase, say, verbatim};

pub fn plugin(app: &mut App) {
    app.add_message::<Export>()
        .add_message::<AllWritten>()
        .add_message::<ExportEnded>()
        .add_message::<ImportEnded>()
        .add_systems(PreUpdate, (start_export, offer_export, take_import).in_set(Frame::Respond))
        .add_systems(Update, (prepare_export, start_import).after(Frame::Save).before(Frame::Layout));
}

/// Writes all that the player has into the data folder's `shared/`, and says where it is.
#[derive(Message, Clone)]
pub struct Export;

#[derive(Message)]
struct AllWritten;

#[derive(Message)]
struct ExportEnded(Result<PathBuf, Phrase>);

/// With the skin that was in use before.
#[derive(Message)]
struct ImportEnded(Result<(Imported, Settings), FileError>, String);

fn prepare_export(mut asked: MessageReader<Export>, writer: Res<Writer>) {
    if asked.read().count() > 0 {
        writer.ask(|_| AllWritten);
    }
}

fn start_export(
    mut written: MessageReader<AllWritten>,
    folder: Res<DataFolder>,
    today: Res<Today>,
    handle: Res<LoopHandle>,
    mut notices: MessageWriter<Notice>,
) {
    if written.read().count() > 0 {
        notices.write(Notice::new(say!("export-working")));
        let (folder, name) = (folder.clone(), format!("orbfall-{}", today.0));
        let write = move || {
            let output = folder.new_shared_path(&name)?;
            Ok(export(&folder, &output).map(|()| output)?)
        };
        handle.blocking(move || ExportEnded(write()));
    }
}

fn offer_export(
    mut ended: MessageReader<ExportEnded>,
    folder: Res<DataFolder>,
    mut offers: MessageWriter<Confirmation>,
    mut notices: MessageWriter<Notice>,
) {
    for ExportEnded(result) in ended.read() {
        notices.write(Notice::Withdraw(say!("export-working")));
        match result {
            Ok(zip) => {
                let detail = say!("export-ready-detail", path = verbatim(zip.display()));
                let offer =
                    Confirmation::new(say!("export-ready"), detail, say!("show-folder"), ShowFolder(folder.shared()));
                offers.write(Confirmation { no: say!("close"), ..offer });
            }
            Err(fault) => _ = notices.write(Notice::new(say!("export-failed", fault = fault))),
        }
    }
}

fn start_import(
    mut asked: MessageReader<Import>,
    folder: Res<DataFolder>,
    settings: Res<Settings>,
    handle: Res<LoopHandle>,
    mut notices: MessageWriter<Notice>,
) {
    for Import(source) in asked.read() {
        notices.write(Notice::new(say!("import-working")));
        let (source, folder, own) = (source.clone(), folder.clone(), settings.clone());
        handle.blocking(move || ImportEnded(import(&source, &folder, &own), own.skin));
    }
}

fn take_import(
    mut ended: ResMut<Messages<ImportEnded>>,
    mut settings: ResMut<Settings>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for ImportEnded(result, skin) in ended.drain() {
        notices.write(Notice::Withdraw(say!("import-working")));
        notices.write(Notice::new(match result {
            Ok((imported, theirs)) => {
                // The watch on `skins/` may have taken a skin that came for the player's choice.
                settings.skin = skin;
                let before = settings.clone();
                settings.merge(theirs);
                let words = summary(&imported, *settings != before);
                commands.write_message(ProgressFound(imported.profile));
                commands.write_message(SkinsImported);
                commands.write_message(SkinChosen(SkinSource::find(settings.skin.as_ref())));
                words
            }
            Err(fault) => say!("import-failed", fault = Phrase::from(fault)),
        }));
    }
}
