//! Shows the built-in art, words and levels anew when one of their files is saved.

use std::path::Path;

use bevy::prelude::*;

use crate::assets::{self, ASSETS, CHECKOUT};
use crate::formats::files::entries;
use crate::formats::skin::{Depth, Fitting, SkinFaults, SkinSource, picture};
use crate::gameplay::current::SwapGame;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::language::TranslationsChanged;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::sleep::Awake;
use crate::sim::game::{Game, Session};
use crate::sim::level::Pack;
use crate::view::{
    Art, Backdrop, BuiltInSkin, CharmIcons, Faces, Medals, Paintings, SkinFilesChanged, SkinLoad, SkinServer, Symbols,
    UiArt, texture,
};

pub fn plugin(app: &mut App) {
    let reload = (read_again, reload_pictures, restart_level).chain().run_if(on_message::<FilesChanged>);
    app.add_message::<FilesChanged>().add_systems(Update, (watch, reload, take_skin).chain().before(Frame::Follow));
}

#[derive(Message, Clone)]
struct FilesChanged;

#[derive(Resource)]
struct ComingSkin(SkinLoad);

fn watch(handle: Res<LoopHandle>, mut watches: Local<Option<[notify::Result<FileWatch>; 2]>>) {
    let start = |folder| FileWatch::start(&Path::new(CHECKOUT).join(folder), &handle, FilesChanged);
    watches.get_or_insert_with(|| ["assets", "levels"].map(start));
}

fn read_again(skins: SkinServer, mut commands: Commands) {
    // The game takes its own levels and charms on trust, so a mistake in one must not reach it.
    let folders = ["levels", "levels/voyage", "levels/daily"].map(|folder| Path::new(CHECKOUT).join(folder));
    let mut packs =
        folders.iter().flat_map(|folder| entries(folder)).filter(|path| path.extension() == Some("ron".as_ref()));
    let fault_in_charms =
        || entries(&Path::new(CHECKOUT).join("assets/charms")).iter().find_map(|path| Pack::load_any_draft(path).err());
    if let Some(fault) = packs.find_map(|path| Pack::load(&path).err()).or_else(fault_in_charms) {
        commands.write_message(Notice::new(fault));
        return;
    }
    info!("reading assets and levels again");
    assets::reload();
    commands.write_message(TranslationsChanged);
    commands.insert_resource(ComingSkin(skins.load(SkinSource::default(), Depth::Whole)));
}

fn reload_pictures(
    server: Res<AssetServer>,
    mut ui: If<ResMut<UiArt>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    ui.medals = Medals::decode(&mut images);
    // These are decoded again when they are next wanted.
    commands.insert_resource(Faces::default());
    commands.insert_resource(CharmIcons::default());
    commands.insert_resource(Paintings::default());
    commands.insert_resource(Symbols::default());
    for file in ASSETS.get_dir("ui").into_iter().flat_map(|folder| folder.files()) {
        if let Some(handle) = server.get_handle::<Image>(format!("embedded://{}", file.path().display()))
            && let Ok(picture) = picture::decode(file.contents())
        {
            let _ = images.insert(&handle, texture::with_mips(picture));
        }
    }
}

fn restart_level(session: If<Res<Session>>, mut swap: MessageWriter<SwapGame>) {
    if let Some((campaign, index)) = session.origin.in_campaign()
        && let Some(level) = campaign.levels().nth(index).filter(|&level| *level != *session.level)
    {
        swap.write(SwapGame::Replace(Game::of_built_in(session.origin.clone(), level).into()));
    }
}

fn take_skin(
    coming: If<Res<ComingSkin>>,
    mut skins: SkinServer,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.keep();
    let ComingSkin(load) = &**coming;
    match skins.take(load) {
        None => return,
        Some(Err(SkinFaults(faults))) => _ = commands.write_message(Notice::new(&faults[0])),
        Some(Ok(mut skin)) => {
            // A skin's own background would hide the worlds' skies. The built-in one is loaded as they are.
            skin.pictures.retain(|(fitting, _)| *fitting != Fitting::Background);
            commands.remove_resource::<Backdrop>();
            commands.insert_resource(BuiltInSkin(Art::default().under(skin, &mut images)));
            commands.write_message(SkinFilesChanged);
        }
    }
    commands.remove_resource::<ComingSkin>();
}
