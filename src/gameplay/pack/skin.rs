//! Lends a pack's skin for as long as one of its levels is being played, and a mod's on its star chart too.

use std::path::Path;

use bevy::prelude::*;

use crate::formats::mods::{Mod, skin_of_pack};
use crate::formats::pack_path;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::gameplay::coop::Crew;
use crate::gameplay::current::{GameEvent, has_begun};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::ModsChanged;
use crate::runtime::messages::{Notice, SkinLent};
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::level::Pack;
use crate::text::{excerpt, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<Loan>()
        .add_message::<SkinFound>()
        .add_systems(Update, (look_for_skin, lend_skin).chain().before(Frame::Follow));
}

#[derive(Resource, Default)]
struct Loan {
    pack: Option<String>,
    skin: Option<SkinSource>,
}

#[derive(Message)]
struct SkinFound {
    pack: Option<String>,
    skin: Option<SkinSource>,
    /// That the skin is missing, which is said once for a pack.
    notice: Option<Notice>,
}

fn look_for_skin(
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    folder: Res<DataFolder>,
    crew: Res<Crew>,
    mut changes: MessageReader<ModsChanged>,
    mut events: MessageReader<GameEvent>,
    handle: Res<LoopHandle>,
    mut loan: ResMut<Loan>,
    mut found: MessageWriter<SkinFound>,
) {
    let session = session.as_deref().filter(|session| !session.left_for_menu || screen.shows_game());
    let pack = session.and_then(|session| session.origin.in_pack()).map(|(path, _)| path);
    let charted =
        crew.campaign().journey().files().first().filter(|_| matches!(**screen, Screen::Voyage | Screen::JourneysEnd));
    let pack = charted.map(|file| &*file.path).or(pack);
    let is_fresh_level = has_begun(&mut events) && session.is_some_and(|session| session.moves.shots() == 0);
    let is_other_pack = loan.pack.as_deref() != pack;
    if changes.read().count() == 0 && !is_other_pack && !is_fresh_level {
        return;
    }
    loan.pack = pack.map(String::from);
    let Some(pack) = pack.map(String::from) else {
        found.write(SkinFound { pack: None, skin: None, notice: None });
        return;
    };
    let folder = folder.clone();
    handle.blocking(move || match find_skin(&pack_path::from_text(&pack), &folder).transpose() {
        Ok(skin) => SkinFound { pack: Some(pack), skin, notice: None },
        Err(missing) => SkinFound { pack: Some(pack), skin: None, notice: is_other_pack.then_some(missing) },
    });
}

fn lend_skin(
    mut found: ResMut<Messages<SkinFound>>,
    mut loan: ResMut<Loan>,
    mut lent: MessageWriter<SkinLent>,
    mut notices: MessageWriter<Notice>,
) {
    for SkinFound { pack, skin, notice } in found.drain() {
        if pack == loan.pack {
            notices.write_batch(notice);
            lent.write_batch((skin != loan.skin).then(|| SkinLent(skin.clone())));
            loan.skin = skin;
        }
    }
}

fn find_skin(pack: &Path, folder: &DataFolder) -> Option<Result<SkinSource, Notice>> {
    let Some(wanted) = pack.is_file().then(|| Pack::load_draft(pack))?.ok()?.about.skin else {
        return Mod::around(pack)?.skins().into_iter().next().map(Ok);
    };
    let missing = || say!("skin-of-pack-missing", name = excerpt(&wanted, 40));
    Some(skin_of_pack(pack, &wanted, Some(folder.path())).ok_or_else(|| Notice::new(missing())))
}
