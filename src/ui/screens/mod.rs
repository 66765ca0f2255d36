//! The screens. Each file describes one, and holds whatever it reads from disk when it opens.

mod by_ear;
mod characters;
mod charms;
mod closing;
mod controls;
mod credits;
mod daily;
mod expedition;
mod file_list;
mod folder_tools;
mod game_menu;
mod high_scores;
mod honours;
mod how_to_play;
mod hud;
mod interlude;
mod ladder;
mod languages;
mod level_map;
mod loading;
mod logbook;
mod menu;
mod mods;
mod network;
mod pause;
mod playing;
mod records;
mod replays;
mod results;
mod round_figures;
mod saves;
mod settings;
mod skins;
mod versus;
mod voyage;
mod waiting;

use bevy::prelude::*;

#[cfg(test)]
pub use {daily::result_text, menu::Life, saves::SaveAction, versus::LineUp};

use crate::sim::rules::BoardSnapshot;
use crate::ui::widgets::{Element, column, picture};
use crate::view::{Art, texture};

pub fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, menu::plugin, playing::plugin, pause::plugin, results::plugin, waiting::plugin));
    app.add_plugins((level_map::plugin, saves::plugin, replays::plugin, high_scores::plugin, versus::plugin));
    app.add_plugins((settings::plugin, controls::plugin, languages::plugin, skins::plugin, how_to_play::plugin));
    app.add_plugins((network::plugin, credits::plugin, mods::plugin, charms::plugin));
    app.add_plugins((voyage::plugin, daily::plugin, records::plugin, file_list::plugin, closing::plugin));
    app.add_plugins((by_ear::plugin, expedition::plugin, characters::plugin, interlude::plugin, ladder::plugin));
}

/// A picture of a board.
#[derive(Clone)]
pub struct Thumbnail {
    image: Handle<Image>,
    size: Vec2,
}

impl Thumbnail {
    fn new(picture: image::RgbaImage, images: &mut Assets<Image>) -> Self {
        Self::upload(texture::with_mips(picture), images)
    }

    fn upload(image: Image, images: &mut Assets<Image>) -> Self {
        Self { size: image.size_f32(), image: images.add(image) }
    }

    fn of(board: BoardSnapshot, art: &Art, images: &mut Assets<Image>) -> Self {
        Self::new(art.thumbnail(board), images)
    }

    /// As much of its middle as fills this size.
    fn filling(&self, size: Vec2) -> Element {
        let part = Rect::from_center_size(self.size / 2.0, size * (self.size / size).min_element());
        picture(&self.image).part(part).width(px(size.x)).height(px(size.y))
    }

    /// As large as fits in a square, or the empty square.
    fn framed(thumbnail: Option<&Self>, side: f32, tint: Color) -> Element {
        let fitted = thumbnail.map(|thumbnail| {
            let size = thumbnail.size * side / thumbnail.size.max_element();
            picture(&thumbnail.image).width(px(size.x)).height(px(size.y)).color(tint)
        });
        column().width(px(side)).height(px(side)).centred().with_all(fitted)
    }
}
