//! The pictures and sounds in use: the built-in ones, loaded in the background, with the chosen skin laid over them.

use image::RgbaImage;
use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::orb_art::{OrbArt, SpriteArt};
use super::palette::{self, Palette};
use super::skin_assets::SkinAsset;
use super::texture;
use crate::assets::ASSETS;
use crate::formats::pack_path;
use crate::formats::save::thumbnail::{self, Paints};
use crate::formats::skin::{
    Clip, ColorOrder, Fitting, InterfaceColor, Music, SoundName, SpriteName, Typeface, WorldScenery, picture, world_key,
};
use crate::runtime::navigation::Screen;
use crate::sim::campaign::{Journey, Whereabouts};
use crate::sim::piece::{OrbColor, Piece};
use crate::sim::rules::BoardSnapshot;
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

/// The pictures of the interface that every screen may use.
#[derive(AssetCollection, Resource, Clone)]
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

/// The pictures of medals and of feats, by their paths under `ui/`, less the extension.
#[derive(Clone)]
pub struct Medals(BTreeMap<String, Handle<Image>>);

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
            let folder = file.path().parent()?.file_name()?.display();
            Some((format!("{folder}/{}", file.path().file_stem()?.display()), images.add(image)))
        });
        Self(medals.collect())
    }
}

impl UiArt {
    /// With a skin's pictures in place of its own.
    fn under(mut self, own: &BTreeMap<String, Picture>) -> Self {
        let Self { logo, star, moon, moon_empty, crown, panel, button, lock, glow, ring, spark, dot, medals, shard: _ } =
            &mut self;
        let names =
            ["logo", "star", "moon", "moon-empty", "crown", "panel", "button", "lock", "glow", "ring", "spark", "dot"];
        let plain =
            names.into_iter().zip([logo, star, moon, moon_empty, crown, panel, button, lock, glow, ring, spark, dot]);
        for (name, image) in plain.chain(medals.0.iter_mut().map(|(name, image)| (name.as_str(), image))) {
            if let Some(picture) = own.get(name) {
                *image = picture.image.clone();
            }
        }
        self
    }

    fn badge(&self, folder: &str, name: &str) -> Handle<Image> {
        self.medals.0.get(&format!("{folder}/{name}")).cloned().unwrap_or_default()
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
    /// The path of the skin on top.
    pub home: PathBuf,
    pub orbs: OrbArt,
    pieces: BTreeMap<SpriteName, SpriteArt>,
    /// The swaps that `orbs` and `colors` have had.
    pub order: ColorOrder,
    pub is_pixel_art: bool,
    pictures: BTreeMap<Fitting, Picture>,
    pub(super) charm_icons: BTreeMap<String, Picture>,
    /// What takes the place of pictures under `ui/`, by their paths there.
    pub interface: BTreeMap<String, Picture>,
    pub has_light_background: bool,
    pub has_tiled_frame: bool,
    colors: BTreeMap<OrbColor, [u8; 3]>,
    interface_colors: BTreeMap<InterfaceColor, [u8; 3]>,
    pub palette: Palette,
    pub font: Option<Typeface>,
    pub sounds: BTreeMap<SoundName, Vec<Clip>>,
    pub music: Option<Music>,
    pub menu_music: Option<Music>,
    worlds: BTreeMap<String, WorldScenery>,
}

#[derive(Resource)]
pub struct BuiltInSkin(pub Art);

impl Art {
    /// `self` with every part that the skin has in place of its own.
    pub fn under(&self, asset: SkinAsset, images: &mut Assets<Image>) -> Self {
        let SkinAsset { skin, pictures, charm_icons, interface, has_light_background } = asset;
        let (mut art, has) = (Self { name: skin.shown_name(), ..self.clone() }, |wanted| {
            pictures.iter().any(|(fitting, _)| *fitting == wanted)
        });
        if has(Fitting::Background) {
            art.has_light_background = has_light_background;
            art.worlds.values_mut().for_each(|world| world.background = None);
        }
        if has(Fitting::Frame) {
            art.has_tiled_frame = skin.has_tiled_frame;
        }
        if skin.music.is_some() {
            (art.music, art.menu_music) = (skin.music, None);
            art.worlds.values_mut().for_each(|world| world.music = None);
        }
        for (key, own) in skin.worlds {
            let world = art.worlds.entry(key).or_default();
            *world = WorldScenery {
                background: own.background.or(world.background.take()),
                music: own.music.or(world.music.take()),
            };
        }
        art.pictures.extend(pictures.into_iter().map(|(fitting, image)| (fitting, Picture::new(image, images))));
        art.charm_icons.extend(charm_icons.into_iter().map(|(id, image)| (id, Picture::new(image, images))));
        art.interface.extend(interface.into_iter().map(|(name, image)| (name, Picture::new(image, images))));
        art.interface_colors.extend(skin.interface);
        (art.palette, art.font) = (Palette::with(&art.interface_colors), skin.font.or(art.font));
        art.sounds.extend(skin.sounds);
        art.menu_music = skin.menu_music.or(art.menu_music);
        for (name, sprite) in skin.pieces.into_iter().flat_map(|pieces| pieces.sprites) {
            art.pieces.entry(name).or_default().cover(sprite, images);
        }
        art.colors.extend(skin.colors);
        art.order = default();
        if let Some(sheet) = skin.orbs {
            (art.orbs, art.is_pixel_art) = (self.orbs.under(sheet, images), skin.is_pixel_art);
        } else if skin.order == default() {
            return Self { order: self.order, ..art };
        }
        art.reorder(skin.order);
        art
    }

    /// A mod's campaign has its own skies and music under the mod's skin, whatever else that has.
    pub fn belongs_to(&self, journey: &Journey) -> bool {
        journey.folder().is_some_and(|folder| self.home.starts_with(pack_path::from_text(folder)))
    }

    /// A small picture of a board.
    pub fn thumbnail(&self, board: BoardSnapshot) -> RgbaImage {
        let color = |usual: Color| 255.0 * self.palette.exchange(usual).to_srgba().to_vec3();
        let piece = |piece: Piece, offset: Vec2| {
            let star = self.pieces.get(&SpriteName::Star).filter(|_| piece.is_star());
            star.and_then(|star| star.color_at(offset)).or_else(|| self.sprite(piece).color_at(offset))
        };
        let paints =
            Paints { sky: [palette::NIGHT, palette::BUTTON].map(color), brass: color(palette::BRASS), piece: &piece };
        thumbnail::draw_with(&paints, &[board], thumbnail::LARGEST_SIDE)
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

    /// Of an orb or a piece, or the star that is laid over one.
    pub fn sprite_named(&self, name: SpriteName) -> &SpriteArt {
        match name {
            SpriteName::Orb(color) => self.sprite(Piece::Plain(color)),
            _ => self.pieces.get(&name).unwrap_or(self.sprite(Piece::Plain(OrbColor::White))),
        }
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

    pub fn scenery(&self, world: Option<&Whereabouts>) -> Option<&WorldScenery> {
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

pub(super) fn dress_interface(art: Res<Art>, mut ui: ResMut<UiArt>, mut built_in: Local<Option<UiArt>>) {
    *ui = built_in.get_or_insert_with(|| ui.clone()).clone().under(&art.interface);
}
