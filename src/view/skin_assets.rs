//! Skins as assets: the `skin://` source that reads their files, and the loader that decodes them.
//!
//! A source has to be registered before the game starts, and a skin can be anywhere. So each load is mounted under a
//! name of its own, and `skin://NAME/FILE` is a file of that skin.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::asset::io::{AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, Reader, VecReader};
use bevy::asset::{AssetLoadError, AssetLoader, AssetPath, LoadContext, LoadState, ReadAssetBytesError};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::texture;
use crate::formats::files::cause_of;
use crate::formats::skin::{Depth, Fitting, MANIFEST, Skin, SkinFaults, SkinFiles, SkinSource, picture};
use crate::text::{Phrase, say, verbatim};

const SOURCE: &str = "skin";
const BUILT_IN_MOUNT: &str = "built-in";

/// This must come before the engine's plugins.
pub fn register_skin_source(app: &mut App) {
    let mounts = Mounts::default();
    mounts.lock().insert(BUILT_IN_MOUNT.into(), (SkinSource::default(), Depth::Foreground));
    app.insert_resource(mounts.clone())
        .register_asset_source(SOURCE, AssetSourceBuilder::new(move || Box::new(mounts.clone())));
}

/// It goes straight after the engine's `AssetPlugin`, so that the built-in skin is decoded while the graphics driver wakes.
pub struct SkinLoaderPlugin;

impl Plugin for SkinLoaderPlugin {
    fn build(&self, app: &mut App) {
        let mounts = app.world().resource::<Mounts>().clone();
        app.init_asset::<SkinAsset>().register_asset_loader(SkinLoader(mounts));
        let early = app.world().resource::<AssetServer>().load(asset_path(BUILT_IN_MOUNT, MANIFEST));
        app.insert_resource(EarlyLoad(early));
    }
}

#[derive(Resource)]
struct EarlyLoad(#[expect(dead_code, reason = "a load is called off when its last handle goes")] Handle<SkinAsset>);

/// A skin with the slow work on its pictures done, off the frame thread.
#[derive(Asset, TypePath)]
pub struct SkinAsset {
    pub skin: Skin,
    pub pictures: Vec<(Fitting, Image)>,
    pub charm_icons: Vec<(String, Image)>,
    pub interface: Vec<(String, Image)>,
    pub has_light_background: bool,
}

#[derive(Resource, Clone, Default)]
pub struct Mounts(Arc<Mutex<HashMap<String, (SkinSource, Depth)>>>);

/// Built from its parts, since in a parsed path a `#` would start a label.
fn asset_path(mount: &str, file: &str) -> AssetPath<'static> {
    AssetPath::from_path_buf(format!("{mount}/{file}").into()).with_source(SOURCE)
}

impl Mounts {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, (SkinSource, Depth)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The mount's name, the file within it, and what is mounted there.
    fn find<'a>(&self, path: &'a Path) -> Result<(&'a str, &'a str, (SkinSource, Depth)), AssetReaderError> {
        let parts = path.to_str().and_then(|path| path.split_once('/'));
        let found = parts.and_then(|(mount, file)| Some((mount, file, self.lock().get(mount)?.clone())));
        found.ok_or_else(|| AssetReaderError::NotFound(path.into()))
    }
}

impl AssetReader for Mounts {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let (_, file, (source, _)) = self.find(path)?;
        source.read(file).map(VecReader::new).map_err(|error| AssetReaderError::Io(error.into()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(PathBuf::from(path)))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

#[derive(TypePath)]
struct SkinLoader(Mounts);

impl AssetLoader for SkinLoader {
    type Asset = SkinAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<SkinAsset> {
        let path = context.path().path().to_owned();
        let (mount, _, (source, depth)) = self.0.find(&path)?;
        let mut manifest = Vec::new();
        reader.read_to_end(&mut manifest).await?;
        let mut files = SkinFiles::new(source, depth, &manifest).map_err(SkinFaults::from)?;
        for file in files.wanted() {
            let contents = context.read_asset_bytes(asset_path(mount, &file)).await.map_err(|error| match error {
                ReadAssetBytesError::AssetReaderError(AssetReaderError::Io(cause)) => cause_of(&cause),
                other => verbatim(other),
            });
            files.hand_in(file, contents);
        }
        let mut skin = files.decode()?;
        let has_light_background = skin.pictures.get(&Fitting::Background).is_some_and(picture::is_light);
        skin.pictures.entry(Fitting::Mirror).and_modify(|mirror| *mirror = texture::with_clear_margins(mirror));
        let pictures = std::mem::take(&mut skin.pictures).into_iter();
        let icons = std::mem::take(&mut skin.charm_icons).into_iter();
        let interface = std::mem::take(&mut skin.interface_pictures).into_iter();
        Ok(SkinAsset {
            interface: interface.map(|(name, it)| (name, texture::with_mips(it))).collect(),
            charm_icons: icons.map(|(id, icon)| (id, texture::with_mips(icon))).collect(),
            pictures: pictures.map(|(fitting, it)| (fitting, texture::with_mips(it))).collect(),
            skin,
            has_light_background,
        })
    }

    /// A loading state finds the loader by the file's name, and every other load by the type that it asks for.
    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

/// A skin on its way. Dropping it calls the load off.
pub struct SkinLoad {
    handle: Handle<SkinAsset>,
    source: SkinSource,
    mount: String,
    mounts: Mounts,
}

impl Drop for SkinLoad {
    fn drop(&mut self) {
        self.mounts.lock().remove(&self.mount);
    }
}

/// Loads any skin but the built-in one. A loading state cannot: `bevy_asset_loader` never forgets that one has failed,
/// and a modder's skin fails and is mended many times in an evening.
#[derive(SystemParam)]
pub struct SkinServer<'w> {
    server: Res<'w, AssetServer>,
    mounts: Res<'w, Mounts>,
    loaded: ResMut<'w, Assets<SkinAsset>>,
}

impl SkinServer<'_> {
    pub fn load(&self, source: SkinSource, depth: Depth) -> SkinLoad {
        let mount = uuid::Uuid::new_v4().to_string();
        self.mounts.lock().insert(mount.clone(), (source.clone(), depth));
        let handle = self.server.load(asset_path(&mount, MANIFEST));
        SkinLoad { handle, source, mount, mounts: self.mounts.clone() }
    }

    /// The skin or its faults, once the load has ended. Nothing wakes the loop for that.
    pub fn take(&mut self, load: &SkinLoad) -> Option<Result<SkinAsset, SkinFaults>> {
        let LoadState::Failed(error) = self.server.load_state(&load.handle) else {
            return self.loaded.remove(&load.handle).map(Ok);
        };
        let fault = |cause: Phrase| load.source.fault(MANIFEST, cause).into();
        Some(Err(match &*error {
            AssetLoadError::AssetLoaderError(error)
                if let Some(faults) = error.error().downcast_ref::<SkinFaults>() =>
            {
                faults.clone()
            }
            AssetLoadError::AssetReaderError(AssetReaderError::Io(cause)) => fault(cause_of(cause)),
            _ => fault(say!("skin-cannot-decode")),
        }))
    }
}
