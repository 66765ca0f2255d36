//! Follows the mods that are on, and tells a game of one's campaign where in that it is.

use std::sync::Arc;

use bevy::prelude::*;

use super::coop::Crew;
use crate::formats::mods;
use crate::formats::store::DataFolder;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::{Answer, LoopHandle};
use crate::runtime::messages::ModsChanged;
use crate::sim::campaign::Journey;
use crate::sim::game::Session;
use crate::sim::origin::{Origin, Stop};

pub fn plugin(app: &mut App) {
    app.init_resource::<Campaigns>()
        .add_systems(PreUpdate, read_campaigns.in_set(Frame::Respond))
        .add_systems(Update, place_game.before(Frame::Follow));
}

/// Of the mods that are on.
#[derive(Resource, Default)]
pub struct Campaigns {
    pub all: Vec<Campaigning>,
}

pub struct Campaigning {
    pub journey: Arc<Journey>,
    pub cover: Option<image::RgbaImage>,
}

/// A watch does not follow a folder that was made after it, so each change starts a new one, before the mods are read.
fn read_campaigns(
    mut changes: MessageReader<ModsChanged>,
    (folder, handle): (Res<DataFolder>, Res<LoopHandle>),
    mut campaigns: ResMut<Campaigns>,
    mut crew: ResMut<Crew>,
    mut read: Local<Option<Answer<(Option<FileWatch>, Vec<Campaigning>)>>>,
    mut watch: Local<Option<FileWatch>>,
) {
    if changes.read().count() > 0 || read.is_none() {
        let (folder, frames) = (folder.clone(), handle.clone());
        *read = Some(handle.ask(move || {
            let watch = FileWatch::start(&folder.mods(), &frames, ModsChanged).ok();
            let read = |it: mods::Mod| Some(Campaigning { journey: it.journey().ok()??, cover: it.cover() });
            (watch, mods::enabled(folder.path()).filter_map(read).collect())
        }));
    }
    if let Some(answer) = read.as_ref().and_then(Answer::take) {
        (*watch, campaigns.all) = answer;
        let is_charted = |it: &&Campaigning| it.journey.folder() == crew.campaign().journey().folder();
        if let Some(renewed) = campaigns.all.iter().find(is_charted) {
            crew.journey = Some(renewed.journey.clone());
        }
    }
}

fn place_game(campaigns: Res<Campaigns>, mut session: If<ResMut<Session>>) {
    if let Origin::Pack { path, ids, stop, .. } = session.bypass_change_detection().origin.solo_mut() {
        *stop = Stop(campaigns.all.iter().find_map(|it| Some((it.journey.clone(), it.journey.find(path, ids)?))));
    }
}
