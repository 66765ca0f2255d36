//! The pictures and sounds in use: the built-in ones, loaded in the background, with the chosen skin laid over them.

use std::collections::BTreeMap;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::skin_assets::SkinAsset;
use super::texture;
use crate::formats::skin::{ASSETS, Clip, Fitting, Music, OrbSheet, SoundName, mip_for, picture, piece_column};
use crate::runtime::navigation::Screen;
use crate::sim::level::{OrbColor, Piece};
use crate::sim::scorecard::Feat;

pub fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    for file in ASSETS.get_dir("ui").into_iter().flat_map(|folder| folder.files()) {
        embedded.insert_asset(file.path().into(), file.path(), file.contents());
    }
    let loading = LoadingState::new(Screen::Loading).on_failure_continue_to_state(Screen::LoadFailed);
    app.add_loading_state(loading.load_collection::<UiArt>().load_collection::<BuiltInFiles>())
        .add_systems(Update, unpack.run_if(resource_exists::<BuiltInFiles>.and_then(resource_exists::<UiArt>)));
}

/// Pictures that no skin changes.
#[derive(AssetCollection, Resource)]
pub struct UiArt {
    #[asset(path = "embedded://ui/logo.png")]
    pub logo: Handle<Image>,
    #[asset(path = "embedded://ui/star.png")]
    pub star: Handle<Image>,
    #[asset(path = "embedded://ui/star-empty.png")]
    pub star_empty: Handle<Image>,
    #[asset(path = "embedded://ui/lock.png")]
    pub lock: Handle<Image>,
    #[asset(path = "embedded://ui/glow.png")]
    pub glow: Handle<Image>,
    #[asset(path = "embedded://ui/ring.png")]
    pub ring: Handle<Image>,
    #[asset(path = "embedded://ui/spark.png")]
    pub spark: Handle<Image>,
    #[asset(path = "embedded://ui/shard.png")]
    pub shard: Handle<Image>,
    #[asset(path = "embedded://ui/dot.png")]
    pub dot: Handle<Image>,
    medals: Medals,
}

/// By name.
struct Medals(BTreeMap<&'static str, Handle<Image>>);

impl FromWorld for Medals {
    fn from_world(world: &mut World) -> Self {
        let files = ASSETS.get_dir("ui/medals").into_iter().flat_map(|folder| folder.files());
        let mut images = world.resource_mut::<Assets<Image>>();
        let medals = files.filter_map(|file| {
            let image = texture::with_mips(picture::decode(file.contents()).ok()?);
            Some((file.path().file_stem()?.to_str()?, images.add(image)))
        });
        Self(medals.collect())
    }
}

impl UiArt {
    pub fn medal(&self, name: &str) -> Handle<Image> {
        self.medals.0.get(name).cloned().unwrap_or_default()
    }

    pub fn feat(&self, feat: Feat) -> Handle<Image> {
        self.medal(match feat {
            Feat::Bank => "bank",
            Feat::Ricochet => "ricochet",
            Feat::BigDrop => "drop",
            Feat::Swing => "swing",
            Feat::Chain => "chain",
            Feat::Run => "run",
        })
    }
}

#[derive(AssetCollection, Resource)]
struct BuiltInFiles {
    #[asset(path = "skin://built-in/skin.ron")]
    skin: Handle<SkinAsset>,
}

#[derive(Clone)]
pub struct Picture {
    pub image: Handle<Image>,
    pub size: Vec2,
}

impl Picture {
    pub fn new(image: Image, images: &mut Assets<Image>) -> Self {
        Self { size: image.size_f32(), image: images.add(image) }
    }
}

/// For each column of a sheet, its pictures from the largest size down.
#[derive(Clone, Default)]
pub struct OrbArt([Vec<(u32, Handle<Image>)>; 8]);

impl OrbArt {
    /// The size and picture for an orb that is drawn `diameter` physical pixels wide.
    pub fn pick(&self, color: OrbColor, diameter: f32) -> (u32, Handle<Image>) {
        self.pick_column(color.number(), diameter)
    }

    fn pick_column(&self, column: usize, diameter: f32) -> (u32, Handle<Image>) {
        let chain = &self.0[column];
        chain.get(mip_for(diameter, chain.iter().map(|(size, _)| *size))).cloned().unwrap_or_default()
    }

    /// A missing cell is filled from `self`, and so is a whole missing column, with all of its own sizes.
    pub fn under(&self, sheet: OrbSheet, images: &mut Assets<Image>) -> Self {
        let mut art = self.clone();
        for (column, cells) in
            sheet.cells.into_iter().enumerate().filter(|(_, cells)| cells.iter().any(Option::is_some))
        {
            let chain = sheet.sizes.iter().zip(cells).map(|(&size, cell)| {
                (
                    size,
                    cell.map_or_else(
                        || self.pick_column(column, size as f32).1,
                        |cell| images.add(texture::plain(cell)),
                    ),
                )
            });
            art.0[column] = chain.collect();
        }
        art
    }
}

#[derive(Resource, Clone, Default)]
pub struct Art {
    pub name: String,
    pub orbs: OrbArt,
    pieces: OrbArt,
    pictures: BTreeMap<Fitting, Picture>,
    colors: BTreeMap<OrbColor, [u8; 3]>,
    pub sounds: BTreeMap<SoundName, Clip>,
    pub music: Option<Music>,
}

#[derive(Resource)]
pub struct BuiltInSkin(pub Art);

impl Art {
    /// `self` with every part that `skin` has in place of its own.
    pub fn under(&self, SkinAsset { skin, pictures }: SkinAsset, images: &mut Assets<Image>) -> Self {
        let mut art = self.clone();
        art.name = skin.name;
        art.pictures.extend(pictures.into_iter().map(|(fitting, image)| (fitting, Picture::new(image, images))));
        art.orbs = skin.orbs.map_or(art.orbs, |sheet| self.orbs.under(sheet, images));
        art.pieces = skin.pieces.map_or(art.pieces, |sheet| self.pieces.under(sheet, images));
        art.colors.extend(skin.colors);
        art.sounds.extend(skin.sounds);
        art.music = skin.music.or(art.music);
        art
    }

    /// The size and picture for a piece that is drawn `diameter` physical pixels wide. A star's is its orb alone.
    pub fn body(&self, piece: Piece, diameter: f32) -> (u32, Handle<Image>) {
        match piece.color() {
            Some(color) => self.orbs.pick(color, diameter),
            None => self.pieces.pick_column(piece_column(piece), diameter),
        }
    }

    /// What is laid over the body, if anything is.
    pub fn star(&self, piece: Piece, diameter: f32) -> Option<Handle<Image>> {
        piece.is_star().then(|| self.pieces.pick_column(piece_column(piece), diameter).1)
    }

    pub fn picture(&self, fitting: Fitting) -> &Picture {
        &self.pictures[&fitting]
    }

    /// A chosen skin's background, which stands in place of the game's own backdrops.
    pub fn own_background(&self) -> Option<&Picture> {
        self.pictures.get(&Fitting::Background)
    }

    pub fn rgb(&self, color: OrbColor) -> [u8; 3] {
        self.colors[&color]
    }

    pub fn tint(&self, color: OrbColor) -> Color {
        Color::srgb_from_array(self.rgb(color).map(|channel| f32::from(channel) / 255.0))
    }
}

/// The symbols that can be laid over any skin's orbs.
pub fn load_symbols(images: &mut Assets<Image>) -> OrbArt {
    let sheet =
        ASSETS.get_file("ui/symbols.png").and_then(|file| OrbSheet::cut(&picture::decode(file.contents()).ok()?).ok());
    sheet.map(|sheet| OrbArt::default().under(sheet, images)).unwrap_or_default()
}

fn unpack(
    files: Res<BuiltInFiles>,
    ui: Res<UiArt>,
    mut skins: ResMut<Assets<SkinAsset>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Some(skin) = skins.remove(&files.skin) else { return };
    let art = Art::default().under(skin, &mut images);
    commands.insert_resource(BuiltInSkin(art.clone()));
    commands.insert_resource(art);
    commands.remove_resource::<BuiltInFiles>();
    // Bevy gives a PNG no mip levels.
    for handle in [&ui.logo, &ui.star, &ui.star_empty, &ui.lock, &ui.ring, &ui.spark] {
        if let Some(picture) = images.get(handle).and_then(|image| image.clone().try_into_dynamic().ok()) {
            let _ = images.insert(handle, texture::with_mips(picture.into_rgba8()));
        }
    }
}
