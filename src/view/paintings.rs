//! The pictures of single screens. A player who never opens one never pays for them.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::lazy_pictures::{self, Gallery, LazyPictures};
use super::{Art, Picture, texture};
use crate::formats::mods;
use crate::formats::skin::{Fitting, interface_file, picture, surviving_damage};
use crate::runtime::frame::Frame;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::Campaign;
use crate::sim::expedition::atlas;
use crate::sim::game::Session;
use crate::sim::level::Keeper;
use crate::text::slug;

/// In pixels.
const LARGEST_SIDE: u32 = 4096;

pub fn plugin(app: &mut App) {
    app.add_plugins(lazy_pictures::plugin::<Paintings>).add_systems(Update, want_for_runs.in_set(Frame::Follow));
}

#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Shots,
    Satchel,
    Charm,
    Rays,
}

/// By their paths under `ui/`, less the extension.
#[derive(Resource, Default)]
pub struct Paintings {
    built_in: LazyPictures,
    /// The skin's, which take their places.
    own: BTreeMap<String, Picture>,
}

fn path_of(emblem: Emblem) -> String {
    format!("expedition/{emblem:?}").to_lowercase()
}

fn path_of_keeper(keeper: &Keeper) -> String {
    format!("keepers/{}", slug(&keeper.id))
}

impl Gallery for Paintings {
    fn pictures(&mut self) -> &mut LazyPictures {
        &mut self.built_in
    }
}

fn decode(bytes: &[u8]) -> Option<Image> {
    let decoded = surviving_damage(|| picture::decode(bytes)).ok()?;
    Some(texture::with_mips(picture::prepare(decoded, LARGEST_SIDE)))
}

pub(super) fn follow_skin(art: Res<Art>, mut paintings: ResMut<Paintings>) {
    paintings.own = art.interface.clone();
}

impl Paintings {
    pub const FIGURE: &str = "figure";

    pub fn get(&self, path: &str) -> Option<&Picture> {
        self.own.get(path).or_else(|| self.built_in.get(path))
    }

    pub fn want(&mut self, path: &str) {
        self.built_in.want(path, |path| decode(interface_file(path)?));
    }

    /// What a world's constellation stands for. It is kept as [`Self::FIGURE`], in place of the last.
    pub fn want_figure(&mut self, campaign: Campaign, world: usize) {
        let (journey, world) = campaign.at(world);
        self.built_in.want_anew(Self::FIGURE, move |_| {
            decode(&mods::file_of(&journey, journey.itinerary.worlds[world].picture.as_ref()?)?)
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

fn want_for_runs(screen: Res<State<Screen>>, session: Option<Res<Session>>, mut art: ResMut<Paintings>) {
    let keepers = match session.as_ref().and_then(|session| session.run.as_ref()) {
        _ if *screen == Screen::Expedition => &atlas().keepers[..],
        Some(run) if screen.shows_game() || *screen == Screen::Crossroads => std::slice::from_ref(&run.plan.keeper),
        _ => return,
    };
    let emblems = [Emblem::Shots, Emblem::Satchel, Emblem::Charm, Emblem::Rays].map(path_of);
    for path in keepers.iter().map(path_of_keeper).chain(emblems) {
        art.want(&path);
    }
}
