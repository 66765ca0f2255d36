//! The icons of charms: a skin's own, or else the game's, each of which is decoded when it is first needed.

use bevy::prelude::*;

use super::lazy_pictures::{self, Gallery, LazyPictures};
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
    app.add_plugins(lazy_pictures::plugin::<CharmIcons>).add_systems(Update, want_those_in_play.in_set(Frame::Paint));
}

/// By the names of their files.
#[derive(Resource, Default)]
pub struct CharmIcons(LazyPictures);

impl Gallery for CharmIcons {
    fn pictures(&mut self) -> &mut LazyPictures {
        &mut self.0
    }
}

impl CharmIcons {
    pub fn want(&mut self, charm: &Charm) {
        for name in [&slug(&charm.id), BLANK] {
            self.0.want(name, |name| {
                let decoded = picture::decode(ASSETS.get_file(format!("ui/charms/{name}.png"))?.contents()).ok()?;
                Some(texture::with_mips(picture::bleed(decoded)))
            });
        }
    }

    pub fn of<'a>(&'a self, charm: &Charm, art: &'a Art) -> Option<&'a Picture> {
        let name = slug(&charm.id);
        art.charm_icons.get(&name).or_else(|| self.0.get(&name).filter(|_| name != BLANK))
    }

    pub fn blank<'a>(&'a self, art: &'a Art) -> Option<&'a Picture> {
        art.charm_icons.get(BLANK).or_else(|| self.0.get(BLANK))
    }
}

fn want_those_in_play(boards: Query<&Board>, mut icons: ResMut<CharmIcons>) {
    for charm in boards.iter().flat_map(|board| board.charms.iter()) {
        icons.want(charm);
    }
}
