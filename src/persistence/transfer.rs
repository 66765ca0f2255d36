//! Export and import, with the settings, for the window and for the command line.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Writer;
use super::progress::ProgressFound;
use crate::formats::bundle::Gathering;
use crate::formats::files::{FileError, TEXT_LIMIT, entries, read_limited};
use crate::formats::pack_path;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::formats::transfer::{self, Imported};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, Import, Notice, ShowFolder, SkinChosen, SkinsImported};
use crate::runtime::settings::Settings;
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

fn name_of(path: &Path) -> String {
    pack_path::to_text(path.file_name().unwrap_or_default().as_ref())
}

/// Nothing, or else a number, to put before these names so that they are not yet `taken`. They are then.
fn free_prefix(names: &[&str], taken: &mut BTreeSet<String>) -> String {
    let mut prefixes = [String::new()].into_iter().chain((2..).map(|number| format!("{number}-")));
    let prefix = prefixes
        .find(|prefix| names.iter().all(|name| !taken.contains(&format!("{prefix}{name}"))))
        .unwrap_or_default();
    taken.extend(names.iter().map(|name| format!("{prefix}{name}")));
    prefix
}

/// Packs that were opened from elsewhere go in too, and so does the skin in use, as if they were in the data folder.
pub fn export(folder: &DataFolder, output: &Path) -> Result<(), FileError> {
    let mut settings = Settings::read(folder).map_err(|cause| FileError::new(&folder.settings(), cause))?;
    let mut profile = folder.read_whole_profile().map_err(|cause| FileError::new(folder.path(), cause))?;
    let packs = folder.list_packs(&std::mem::take(&mut settings.opened_packs));
    profile.adopt_pack_levels(|| packs.clone());

    let names_in = |inner: PathBuf| entries(&inner).iter().map(|path| name_of(path)).collect::<BTreeSet<_>>();
    let (mut files, mut taken) = (BTreeMap::new(), names_in(folder.levels()));
    for pack in packs.iter().filter(|pack| pack.parent() != Some(&folder.levels())) {
        let (name, bytes) =
            (name_of(pack), read_limited(pack, TEXT_LIMIT).map_err(|error| FileError::new(pack, error))?);
        files.insert(format!("levels/{}{name}", free_prefix(&[&name], &mut taken)), bytes);
    }
    let skin = SkinSource::find(settings.skin.as_ref());
    let is_outside = !matches!(skin, SkinSource::BuiltIn(_)) && skin.path().parent() != Some(&folder.skins());
    if is_outside && let Ok(skin_files) = Gathering::default().skin_files(&skin) {
        let names: Vec<&str> = skin_files.keys().filter_map(|path| path.split('/').next()).collect();
        let (prefix, outside) = (free_prefix(&names, &mut names_in(folder.skins())), settings.skin.clone());
        let inside = pack_path::to_text(&folder.skins().join(format!("{prefix}{}", name_of(skin.path()))));
        settings = settings.with_paths(|path| if path == outside { inside.clone() } else { path.into() });
        files.extend(skin_files.into_iter().map(|(path, bytes)| (format!("skins/{prefix}{path}"), bytes)));
    }
    files.insert(name_of(&folder.settings()), settings.encode(folder).into());
    transfer::export(folder, &profile, files, output)
}

/// Returns what came, and the other side's settings, with their paths as they are here.
pub fn import(source: &Path, folder: &DataFolder, own: &Settings) -> Result<(Imported, Settings), FileError> {
    let (imported, theirs) = transfer::import(source, folder, &own.opened_packs, |source| {
        let settings = Settings::read(source).map_err(|cause| FileError::new("settings.ron".as_ref(), cause))?;
        Ok((settings.opened_packs.clone(), settings))
    })?;
    let place_of = |path: &str| imported.places.get(&pack_path::from_text(path)).map(|place| pack_path::to_text(place));
    let mut theirs = theirs.with_paths(|path| place_of(path).unwrap_or_else(|| path.into()));
    let source = SkinSource::find(theirs.skin.as_ref());
    if !matches!(source, SkinSource::BuiltIn(_)) && !source.path().exists() {
        theirs.skin = Settings::default().skin;
    }
    Ok((imported, theirs))
}

pub fn summary(imported: &Imported, has_new_settings: bool) -> Phrase {
    let parts = [
        imported.has_new_progress.then(|| say!("import-progress")),
        has_new_settings.then(|| say!("import-settings")),
        (imported.files > 0).then(|| say!("import-files", count = imported.files)),
    ];
    match Phrase::joined(" ", parts.into_iter().flatten()) {
        all if all.is_empty() => say!("import-nothing-new"),
        all => all,
    }
}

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
