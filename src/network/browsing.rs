//! Looks for hosted matches while the Join screen shows.

use bevy::prelude::*;

use super::protocol::{HostedMatch, Reach, Search};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<FoundMatches>()
        .add_message::<ListChanged>()
        .add_systems(OnEnter(Screen::Join), look)
        .add_systems(OnExit(Screen::Join), |mut found: ResMut<FoundMatches>| *found = default())
        .add_systems(PreUpdate, keep_list.in_set(Frame::Decide));
}

#[derive(Resource, Default)]
pub struct FoundMatches {
    pub all: Vec<HostedMatch>,
    search: Option<Search>,
}

impl FoundMatches {
    pub fn is_looking(&self) -> bool {
        self.search.is_some()
    }
}

#[derive(Message)]
struct ListChanged(Vec<HostedMatch>);

fn look(reach: Res<Reach>, handle: Res<LoopHandle>, mut found: ResMut<FoundMatches>) {
    let handle = handle.clone();
    if *reach == Reach::Network {
        found.search = Search::start(move |all| handle.send(ListChanged(all))).ok();
    }
}

fn keep_list(mut changes: ResMut<Messages<ListChanged>>, mut found: ResMut<FoundMatches>) {
    if let Some(ListChanged(all)) = changes.drain().last().filter(|_| found.is_looking()) {
        found.all = all;
    }
}
