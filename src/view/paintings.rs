//! The pictures of single screens. A player who never opens one never pays for them.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Art, Picture, texture};
use crate::assets::ASSETS;
use crate::formats::skin::{Fitting, picture};
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::sim::expedition::atlas;
use crate::sim::game::Session;
use crate::sim::level::Keeper;
use crate::text::slug;

pub fn plugin(app: &mut App) {
    app.init_resource::<Paintings>().add_systems(Update, decode_for_runs.in_set(Frame::Follow));
}

#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Shots,
    Satchel,
    Charm,
    Rays,
}

/// By their paths under `ui/`, less the extension. One that has no file has `None`.
#[derive(Resource, Default)]
pub struct Paintings(HashMap<String, Option<Picture>>);

fn path_of(emblem: Emblem) -> String {
    format!("expedition/{emblem:?}").to_lowercase()
}

fn path_of_keeper(keeper: &Keeper) -> String {
    format!("keepers/{}", slug(&keeper.id))
}

impl Paintings {
    pub fn get(&self, path: &str) -> Option<&Picture> {
        self.0.get(path)?.as_ref()
    }

    pub fn decode(&mut self, path: String, images: &mut Assets<Image>) {
        self.0.entry(path).or_insert_with_key(|path| {
            let file = ["png", "jpg"].into_iter().find_map(|kind| ASSETS.get_file(format!("ui/{path}.{kind}")))?;
            Some(Picture::new(texture::with_mips(picture::bleed(picture::decode(file.contents()).ok()?)), images))
        });
    }

    pub fn emblem(&self, emblem: Emblem) -> Option<&Handle<Image>> {
        Some(&self.get(&path_of(emblem))?.image)
    }

    /// One that has no picture of its own looks as the skin's keeper does.
    pub fn keeper<'a>(&'a self, keeper: Option<&Keeper>, art: &'a Art) -> &'a Picture {
        let own = keeper.and_then(|keeper| self.get(&path_of_keeper(keeper)));
        own.unwrap_or_else(|| art.picture(Fitting::Keeper))
    }
}

fn decode_for_runs(
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut art: ResMut<Paintings>,
    mut images: ResMut<Assets<Image>>,
) {
    let keepers = match session.as_ref().and_then(|session| session.run.as_ref()) {
        _ if *screen == Screen::Expedition => &atlas().keepers[..],
        Some(run) if screen.shows_game() || *screen == Screen::Crossroads => std::slice::from_ref(&run.plan.keeper),
        _ => return,
    };
    let emblems = [Emblem::Shots, Emblem::Satchel, Emblem::Charm, Emblem::Rays].map(path_of);
    for path in keepers.iter().map(path_of_keeper).chain(emblems) {
        art.decode(path, &mut images);
    }
}
