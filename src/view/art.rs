//! The pictures and sounds in use: the built-in ones, loaded in the background, with the chosen skin laid over them.

use std::collections::BTreeMap;
use std::path::Path;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::orb_art::{OrbArt, SpriteArt};
use super::palette::Palette;
use super::skin_assets::SkinAsset;
use super::texture;
use crate::assets::ASSETS;
use crate::formats::skin::{
    Clip, ColorOrder, Fitting, Music, SoundName, SpriteName, Typeface, WorldScenery, picture, world_key,
};
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign;
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::scorecard::Feat;
use crate::text::Phrase;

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
    #[asset(path = "embedded://ui/moon.png")]
    pub moon: Handle<Image>,
    #[asset(path = "embedded://ui/moon-empty.png")]
    pub moon_empty: Handle<Image>,
    #[asset(path = "embedded://ui/crown.png")]
    pub crown: Handle<Image>,
    #[asset(path = "embedded://ui/panel.png")]
    pub panel: Handle<Image>,
    #[asset(path = "embedded://ui/button.png")]
    pub button: Handle<Image>,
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
    pub medals: Medals,
}

/// The pictures of medals and of feats, by their paths.
pub struct Medals(BTreeMap<&'static Path, Handle<Image>>);

impl FromWorld for Medals {
    fn from_world(world: &mut World) -> Self {
        Self::decode(&mut world.resource_mut())
    }
}

impl Medals {
    pub fn decode(images: &mut Assets<Image>) -> Self {
        let files =
            ["ui/medals", "ui/feats"].into_iter().flat_map(|path| ASSETS.get_dir(path)).flat_map(|it| it.files());
        let medals = files.filter_map(|file| {
            let image = texture::with_mips(picture::decode(file.contents()).ok()?);
            Some((file.path(), images.add(image)))
        });
        Self(medals.collect())
    }
}

impl UiArt {
    fn badge(&self, folder: &str, name: &str) -> Handle<Image> {
        self.medals.0.get(Path::new(&format!("ui/{folder}/{name}.png"))).cloned().unwrap_or_default()
    }

    pub fn medal(&self, name: &str) -> Handle<Image> {
        self.badge("medals", name)
    }

    pub fn feat(&self, feat: Feat) -> Handle<Image> {
        self.badge("feats", &format!("{feat:?}").to_lowercase())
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

    /// Its size when it is as large as fits in `room`.
    pub fn fitted(&self, room: Vec2) -> Vec2 {
        self.size * (room / self.size).min_element()
    }
}

#[derive(Resource, Clone, Default)]
pub struct Art {
    pub name: Phrase,
    pub orbs: OrbArt,
    pieces: BTreeMap<SpriteName, SpriteArt>,
    /// The swaps that `orbs` and `colors` have had.
    pub order: ColorOrder,
    pub is_pixel_art: bool,
    pictures: BTreeMap<Fitting, Picture>,
    pub(super) charm_icons: BTreeMap<String, Picture>,
    pub has_light_background: bool,
    colors: BTreeMap<OrbColor, [u8; 3]>,
    pub palette: Palette,
    pub font: Option<Typeface>,
    pub sounds: BTreeMap<SoundName, Clip>,
    pub music: Option<Music>,
    worlds: BTreeMap<String, WorldScenery>,
}

#[derive(Resource)]
pub struct BuiltInSkin(pub Art);

impl Art {
    /// `self` with every part that the skin has in place of its own.
    pub fn under(&self, asset: SkinAsset, images: &mut Assets<Image>) -> Self {
        let SkinAsset { skin, pictures, charm_icons, has_light_background } = asset;
        let mut art = Self {
            name: skin.shown_name(),
            is_pixel_art: skin.is_pixel_art,
            has_light_background,
            palette: Palette::with(&skin.interface),
            font: skin.font,
            worlds: skin.worlds,
            ..self.clone()
        };
        art.pictures.extend(pictures.into_iter().map(|(fitting, image)| (fitting, Picture::new(image, images))));
        art.charm_icons.extend(charm_icons.into_iter().map(|(id, image)| (id, Picture::new(image, images))));
        art.orbs = skin.orbs.map_or(art.orbs, |sheet| self.orbs.under(sheet, images));
        for (name, sprite) in skin.pieces.into_iter().flat_map(|pieces| pieces.sprites) {
            art.pieces.entry(name).or_default().cover(sprite, images);
        }
        art.colors.extend(skin.colors);
        art.sounds.extend(skin.sounds);
        art.music = skin.music.or(art.music);
        art.reorder(skin.order);
        art
    }

    pub fn reorder(&mut self, order: ColorOrder) {
        for color in OrbColor::ALL {
            let holder = OrbColor::ALL.into_iter().find(|&other| self.order.read_as(other) == order.read_as(color));
            let other = holder.unwrap_or(color);
            self.orbs.0.swap(color.number(), other.number());
            self.colors.extend([(color, self.rgb(other)), (other, self.rgb(color))]);
            self.order = self.order.swapped(color, other);
        }
    }

    /// A star's is its orb alone. A piece that has yet to get a picture looks like a white orb.
    pub fn sprite(&self, piece: Piece) -> &SpriteArt {
        self.pieces
            .get(&SpriteName::Piece(piece))
            .unwrap_or(&self.orbs.0[piece.color().unwrap_or(OrbColor::White).number()])
    }

    /// The size and picture for a still piece that is drawn `diameter` physical pixels wide.
    pub fn body(&self, piece: Piece, diameter: f32) -> (u32, Handle<Image>) {
        self.sprite(piece).pick(diameter, 0.0)
    }

    /// What is laid over the body, if anything is.
    pub fn star(&self, piece: Piece, diameter: f32, seconds: f64) -> Option<Handle<Image>> {
        self.pieces.get(&SpriteName::Star).filter(|_| piece.is_star()).map(|star| star.pick(diameter, seconds).1)
    }

    pub(super) fn shortest_frame(&self) -> Option<f32> {
        self.orbs.0.iter().chain(self.pieces.values()).filter_map(SpriteArt::frame_seconds).reduce(f32::min)
    }

    /// For a fitting that the built-in skin has.
    pub fn picture(&self, fitting: Fitting) -> &Picture {
        &self.pictures[&fitting]
    }

    /// For a fitting that the game draws in its own way unless a chosen skin has one.
    pub fn own(&self, fitting: Fitting) -> Option<&Picture> {
        self.pictures.get(&fitting)
    }

    pub fn scenery(&self, world: Option<(Campaign, usize)>) -> Option<&WorldScenery> {
        self.worlds.get(&world_key(world?))
    }

    /// What stands for it in sparks, the guide and a pad's light.
    pub fn rgb(&self, piece: impl Into<Piece>) -> [u8; 3] {
        match piece.into() {
            Piece::Plain(color) | Piece::Star(color) => self.colors[&color],
            Piece::Prism => [255, 196, 244],
            Piece::Nova => [255, 158, 76],
            _ => [140, 140, 150],
        }
    }

    pub fn tint(&self, piece: impl Into<Piece>) -> Color {
        Color::srgb_from_array(self.rgb(piece).map(|channel| f32::from(channel) / 255.0))
    }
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
    for handle in [&ui.logo, &ui.star, &ui.moon, &ui.moon_empty, &ui.crown, &ui.panel, &ui.lock, &ui.ring, &ui.spark] {
        if let Some(picture) = images.get(handle).and_then(|image| image.clone().try_into_dynamic().ok()) {
            let _ = images.insert(handle, texture::with_mips(picture.into_rgba8()));
        }
    }
}
