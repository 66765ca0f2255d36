//! The icons of charms: a skin's own, or else the game's, each of which is decoded when it is first needed.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Art, Picture, texture};
use crate::assets::ASSETS;
use crate::formats::skin::picture;
use crate::runtime::frame::Frame;
use crate::sim::charms::Charm;
use crate::sim::rules::Board;
use crate::text::slug;

/// The setting on which a charm that has no icon shows its initial.
const BLANK: &str = "blank";

pub fn plugin(app: &mut App) {
    app.init_resource::<CharmIcons>().add_systems(Update, decode_those_in_play.in_set(Frame::Paint));
}

/// By the names of their files. A charm that the game has no file for has `None`.
#[derive(Resource, Default)]
pub struct CharmIcons(HashMap<String, Option<Picture>>);

impl CharmIcons {
    pub fn decode(&mut self, charm: &Charm, images: &mut Assets<Image>) {
        for name in [slug(&charm.id), BLANK.into()] {
            self.0.entry(name).or_insert_with_key(|name| {
                let decoded = picture::decode(ASSETS.get_file(format!("ui/charms/{name}.png"))?.contents()).ok()?;
                Some(Picture::new(texture::with_mips(picture::bleed(decoded)), images))
            });
        }
    }

    pub fn has_decoded(&self, charm: &Charm) -> bool {
        self.0.contains_key(&slug(&charm.id))
    }

    pub fn of<'a>(&'a self, charm: &Charm, art: &'a Art) -> Option<&'a Picture> {
        let name = slug(&charm.id);
        art.charm_icons.get(&name).or_else(|| self.0.get(&name)?.as_ref().filter(|_| name != BLANK))
    }

    pub fn blank<'a>(&'a self, art: &'a Art) -> Option<&'a Picture> {
        art.charm_icons.get(BLANK).or_else(|| self.0.get(BLANK)?.as_ref())
    }
}

fn decode_those_in_play(boards: Query<&Board>, mut icons: ResMut<CharmIcons>, mut images: ResMut<Assets<Image>>) {
    for charm in boards.iter().flat_map(|board| board.charms.iter()) {
        icons.decode(charm, &mut images);
    }
}
