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
    let keep_crew = keep_crew_current.run_if(resource_changed::<Campaigns>);
    app.init_resource::<Campaigns>()
        .init_resource::<Reading>()
        .add_systems(PreUpdate, (read_campaigns, take_campaigns, keep_crew).chain().in_set(Frame::Respond))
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

#[derive(Resource, Default)]
struct Reading {
    answer: Answer<(Option<FileWatch>, Vec<Campaigning>)>,
    watch: Option<FileWatch>,
}

/// A watch does not follow a folder that was made after it, so each change starts a new one, before the mods are read.
fn read_campaigns(
    mut changes: MessageReader<ModsChanged>,
    folder: Res<DataFolder>,
    handle: Res<LoopHandle>,
    mut reading: ResMut<Reading>,
) {
    if changes.read().count() > 0 || !reading.answer.is_asked_for() {
        let (folder, frames) = (folder.clone(), handle.clone());
        reading.answer = handle.ask(move || {
            let watch = FileWatch::start(&folder.mods(), &frames, ModsChanged).ok();
            let read = |it: mods::Mod| Some(Campaigning { journey: it.journey().ok()??, cover: it.cover() });
            (watch, mods::enabled(folder.path()).filter_map(read).collect())
        });
    }
}

fn take_campaigns(mut reading: ResMut<Reading>, mut campaigns: ResMut<Campaigns>) {
    if let Some(answer) = reading.answer.take() {
        (reading.watch, campaigns.all) = answer;
    }
}

fn keep_crew_current(campaigns: Res<Campaigns>, mut crew: ResMut<Crew>) {
    let is_charted = |it: &&Campaigning| it.journey.folder() == crew.campaign().journey().folder();
    if let Some(renewed) = campaigns.all.iter().find(is_charted) {
        crew.journey = Some(renewed.journey.clone());
    }
}

fn place_game(campaigns: Res<Campaigns>, mut session: If<ResMut<Session>>) {
    if let Origin::Pack { path, ids, stop, .. } = session.bypass_change_detection().origin.solo_mut() {
        *stop = Stop(campaigns.all.iter().find_map(|it| Some((it.journey.clone(), it.journey.find(path, ids)?))));
    }
}
