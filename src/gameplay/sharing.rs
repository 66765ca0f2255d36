//! Installs and plays a bundle, and makes one to share. Neither holds up a frame.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::opening::{Choice, InstallBundle, OpenFile};
use crate::formats::bundle::{self, Bundle, Gathering, Installed, InstalledMod, Refusal};
use crate::formats::files::FileError;
use crate::formats::level_file::LevelFile;
use crate::formats::mods::Mod;
use crate::formats::pack_path;
use crate::formats::settings::Settings;
use crate::formats::skin::{BUILT_IN, SkinSource};
use crate::formats::store::DataFolder;
use crate::formats::store::profile::Profile;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::{Confirmation, ModsChanged, Notice, Share, ShowFolder, SkinChosen};
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Journey;
use crate::sim::level::Pack;
use crate::text::{Phrase, excerpt, say, slug, verbatim};

pub fn plugin(app: &mut App) {
    app.add_message::<InstallBundle>()
        .add_message::<InstallEnded>()
        .add_message::<ShareEnded>()
        .add_systems(PreUpdate, (play_installed, offer_shared).in_set(Frame::Respond))
        .add_systems(Update, (install, share).in_set(Frame::Save));
}

#[derive(Message)]
struct InstallEnded(Result<Arrival, FileError>);

struct Arrival {
    installed: Installed,
    choice: Choice,
    journey: Option<Arc<Journey>>,
    /// Its first pack that has a level to play, and that level's number.
    first: Option<(PathBuf, usize)>,
}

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
                let first = installed
                    .packs
                    .iter()
                    .find_map(|pack| Some((pack.clone(), LevelFile::load(pack).ok()?.first_playable()?)));
                let journey =
                    installed.whole.as_ref().and_then(|whole| Mod::open(&whole.folder).ok()?.journey().ok()?);
                Arrival { installed, choice, journey, first }
            }))
        });
    }
}

/// On the Mods page it only joins the list.
fn play_installed(
    mut ended: MessageReader<InstallEnded>,
    (screen, settings, profile): (Res<State<Screen>>, Res<Settings>, Res<Profile>),
    mut changes: MessageWriter<ModsChanged>,
    mut skins: MessageWriter<SkinChosen>,
    mut open: MessageWriter<OpenFile>,
    mut notices: MessageWriter<Notice>,
) {
    for InstallEnded(result) in ended.read() {
        let Arrival { installed, choice, journey, first } = match result {
            Ok(arrival) => arrival,
            Err(fault) => {
                notices.write(Notice::new(say!("bundle-not-installed", fault = Phrase::from(fault))));
                continue;
            }
        };
        changes.write(ModsChanged);
        notices.write(Notice::new(summary(installed)));
        if matches!(**screen, Screen::Mods | Screen::Mod) {
            continue;
        }
        // A mod's packs bring its skin with them.
        let is_wanted =
            !settings.needs_contrast(settings.skin.as_ref()) && (installed.whole.is_none() || first.is_none());
        skins.write_batch(installed.skins.first().filter(|_| is_wanted).map(|skin| SkinChosen(SkinSource::find(skin))));
        let on_chart = journey.as_ref().map(|journey| {
            let campaign = journey.campaign();
            let asked = choice.level.map(|number| number.clamp(1, campaign.count()) - 1);
            let (world, level) = campaign.locate(asked.unwrap_or_else(|| profile.frontier(campaign)));
            (pack_path::from_text(&journey.files()[world].path), level + 1)
        });
        let start = on_chart.or(first.clone().map(|(pack, number)| (pack, choice.level.unwrap_or(number))));
        open.write_batch(start.map(|(pack, number)| OpenFile(pack, Choice { level: Some(number), ..*choice })));
    }
}

fn summary(Installed { whole, skins, packs, is_new, unused, warnings, .. }: &Installed) -> Phrase {
    let done = match (skins.len(), packs.len()) {
        _ if !is_new => say!("bundle-installed-already"),
        _ if let Some(InstalledMod { name, replaced: Some(_), .. }) = whole => {
            say!("mod-updated", name = excerpt(name, 60))
        }
        _ if let Some(InstalledMod { name, .. }) = whole => say!("mod-installed", name = excerpt(name, 60)),
        (0, 0) => say!("bundle-installed-words"),
        (skins, 0) => say!("bundle-installed-skins", count = skins),
        (0, packs) => say!("bundle-installed-packs", count = packs),
        (skins, packs) => say!("bundle-installed-both", skins = skins, packs = packs),
    };
    let unused = (!unused.is_empty()).then(|| say!("bundle-files-unused", files = excerpt(&unused.join(", "), 80)));
    Phrase::joined(
        " ",
        [done]
            .into_iter()
            .chain(unused)
            .chain(warnings.first().map(|it| say!("skins-warning", warning = it.clone().at_most(160)))),
    )
}

fn share(mut asked: MessageReader<Share>, folder: Res<DataFolder>, settings: Res<Settings>, handle: Res<LoopHandle>) {
    for Share { skin, pack } in asked.read().cloned() {
        let is_players = skin.as_ref().is_some_and(|skin| skin.path() == settings.skin.as_str());
        let mix = if is_players { settings.mix(folder.path()) } else { default() };

        let (gathering, folder) = (
            Gathering { mix, swaps: settings.skin_orders.clone(), data: Some(folder.path().into()), ..default() },
            folder.clone(),
        );
        handle.compute(move || ShareEnded(write_bundle(gathering, skin, pack, &folder)));
    }
}

fn write_bundle(
    mut gathering: Gathering,
    skin: Option<SkinSource>,
    pack: Option<PathBuf>,
    folder: &DataFolder,
) -> Result<Shared, Phrase> {
    let names_a_skin = |pack: &PathBuf| Pack::load_any_draft(pack).is_ok_and(|draft| draft.about.skin.is_some());
    if let Some(path) = &pack {
        gathering.add(&Mod::around(path).map_or_else(|| path.clone(), |whole| whole.folder))?;
    }
    match skin {
        _ if gathering.whole.is_some() => {}
        _ if gathering.packs.iter().any(names_a_skin) => {
            gathering.mix.clear();
            gathering.add_skin_of_packs();
        }
        Some(SkinSource::BuiltIn(name)) if pack.is_some() && gathering.mix.is_empty() => {
            gathering.built_in = Some(name).filter(|&name| name != BUILT_IN[0])
        }
        skin => gathering.skin = skin,
    }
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
