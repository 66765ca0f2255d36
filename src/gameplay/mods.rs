//! Follows the mods that are on, and tells a game of one's campaign where in that it is.

use std::sync::Arc;

use bevy::prelude::*;

use super::coop::Crew;
use crate::formats::mods;
use crate::formats::store::DataFolder;
use crate::runtime::file_watch::FileWatch;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::ModsChanged;
use crate::sim::campaign::Journey;
use crate::sim::game::Session;
use crate::sim::origin::{Origin, Stop};

pub fn plugin(app: &mut App) {
    app.init_resource::<Campaigns>()
        .add_message::<CampaignsRead>()
        .add_systems(PreUpdate, (take_campaigns, read_campaigns).chain().in_set(Frame::Respond))
        .add_systems(Update, place_game.before(Frame::Follow));
}

/// Of the mods that are on.
#[derive(Resource, Default)]
pub struct Campaigns {
    pub all: Vec<Campaigning>,
    /// Counts the times that they were asked for, so that a late answer is known.
    asked: u32,
}

pub struct Campaigning {
    pub journey: Arc<Journey>,
    pub cover: Option<image::RgbaImage>,
}

#[derive(Message)]
struct CampaignsRead(u32, Vec<Campaigning>);

/// A watch does not follow a folder that was made after it, so each change starts a new one.
fn read_campaigns(
    mut changes: MessageReader<ModsChanged>,
    folder: Res<DataFolder>,
    handle: Res<LoopHandle>,
    mut campaigns: ResMut<Campaigns>,
    mut watch: Local<Option<FileWatch>>,
) {
    if changes.read().count() > 0 || campaigns.asked == 0 {
        *watch = FileWatch::start(&folder.mods(), &handle, ModsChanged).ok();
        campaigns.asked += 1;
        let (asked, folder) = (campaigns.asked, folder.clone());
        handle.blocking(move || {
            let read = |it: mods::Mod| Some(Campaigning { journey: it.journey().ok()??, cover: it.cover() });
            CampaignsRead(asked, mods::enabled(folder.path()).filter_map(read).collect())
        });
    }
}

fn take_campaigns(mut read: ResMut<Messages<CampaignsRead>>, mut campaigns: ResMut<Campaigns>, mut crew: ResMut<Crew>) {
    if let Some(CampaignsRead(_, all)) = read.drain().find(|read| read.0 == campaigns.asked) {
        let is_charted = |it: &&Campaigning| it.journey.folder() == crew.campaign().journey().folder();
        if let Some(renewed) = all.iter().find(is_charted) {
            crew.journey = Some(renewed.journey.clone());
        }
        campaigns.all = all;
    }
}

fn place_game(campaigns: Res<Campaigns>, mut session: If<ResMut<Session>>) {
    if let Origin::Pack { path, ids, stop, .. } = session.bypass_change_detection().origin.solo_mut() {
        *stop = Stop(campaigns.all.iter().find_map(|it| Some((it.journey.clone(), it.journey.find(path, ids)?))));
    }
}
