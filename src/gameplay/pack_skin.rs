//! Lends a pack's skin for as long as one of its levels is being played.

use std::path::Path;

use bevy::prelude::*;

use super::current::{GameEvent, has_begun};
use crate::formats::pack_path;
use crate::formats::recognition::skin_of_pack;
use crate::formats::skin::SkinSource;
use crate::formats::store::DataFolder;
use crate::runtime::frame::Frame;
use crate::runtime::messages::{Notice, SkinLent};
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::level::Pack;
use crate::sim::origin::Origin;
use crate::sim::text::{excerpt, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, lend_skin.before(Frame::Follow));
}

#[derive(Default)]
struct Loan {
    pack: Option<String>,
    skin: Option<SkinSource>,
}

fn lend_skin(
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    folder: Res<DataFolder>,
    mut events: MessageReader<GameEvent>,
    mut loan: Local<Loan>,
    mut lent: MessageWriter<SkinLent>,
    mut notices: MessageWriter<Notice>,
) {
    let session = session.as_deref().filter(|session| !session.left_for_menu || screen.shows_game());
    let pack = match session.map(|session| &session.origin) {
        Some(Origin::Pack { path, .. }) => Some(path),
        _ => None,
    };
    let is_fresh_level = has_begun(&mut events) && session.is_some_and(|session| session.moves.shots() == 0);
    let is_other_pack = loan.pack.as_ref() != pack;
    if !is_other_pack && !is_fresh_level {
        return;
    }
    let found = pack.and_then(|pack| find_skin(&pack_path::from_text(pack), &folder)).transpose();
    let skin = found.unwrap_or_else(|missing| {
        notices.write_batch(is_other_pack.then_some(missing));
        None
    });
    lent.write_batch((skin != loan.skin).then(|| SkinLent(skin.clone())));
    *loan = Loan { pack: pack.cloned(), skin };
}

fn find_skin(pack: &Path, folder: &DataFolder) -> Option<Result<SkinSource, Notice>> {
    let wanted = pack.is_file().then(|| Pack::load_draft(pack))?.ok()?.about.skin?;
    let missing = || say!("skin-of-pack-missing", name = excerpt(&wanted, 40));
    Some(skin_of_pack(pack, &wanted, Some(&folder.skins())).ok_or_else(|| Notice::new(missing())))
}
