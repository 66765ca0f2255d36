//! The persistence plugin: saves at every checkpoint and on suspend, and brings the last game back at the start.

mod closing;
mod progress;
mod resuming;
pub mod transfer;
mod writer;

use bevy::prelude::*;

pub use closing::CannotClose;
pub use resuming::ResumeShelved;
pub use writer::Writer;

use crate::formats::settings::{Settings, StoredSettings};
use crate::formats::store::{Change, DataFolder, Restored, Store};
use crate::gameplay::current::{CurrentGame, GameEvent, SwapGame};
use crate::runtime::frame::{FinalSave, Frame};
use crate::runtime::lifecycle::{QuitAsked, Suspended};
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::Screen;
use crate::sim::game::Session;
use crate::sim::rules::{Announcement, BoardEvent};

pub fn plugin(app: &mut App) {
    open_store(app.world_mut());
    let save = (
        shelve_left_games,
        progress::record_events,
        progress::sync.run_if(progress::needs_sync),
        autosave.run_if(is_checkpoint),
        resuming::retire,
        save_settings.run_if(resource_changed::<Settings>),
    );
    app.add_plugins((closing::plugin, progress::plugin, resuming::plugin, transfer::plugin))
        .add_systems(Update, save.chain().in_set(Frame::Save))
        .add_systems(Last, (save_settings, progress::sync, autosave, wait_for_writes).chain().in_set(FinalSave));
}

/// This copy of the game was the first on its data folder.
#[derive(Resource)]
pub struct Claim;

fn open_store(world: &mut World) {
    let (folder, handle) = (world.resource::<DataFolder>().clone(), world.resource::<LoopHandle>().clone());
    let (store, Restored { profile, game, notices }) = Store::open(folder);
    if store.has_claim() {
        world.insert_resource(Claim);
    }
    world.insert_resource(profile);
    world.insert_resource(Writer::start(store, handle));
    world.write_message_batch(game.map(|game| SwapGame::Replace(game.into())));
    world.write_message_batch(notices.into_iter().map(Notice::new));
}

fn shelve_left_games(mut events: MessageReader<GameEvent>, writer: Res<Writer>) {
    for event in events.read() {
        if let GameEvent::Left(game) = event {
            writer.send(Change::Shelve(game.clone()));
        }
    }
}

/// A shot is saved as it is fired too, since a log-off may end the game with no warning at all.
fn is_checkpoint(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    mut suspended: MessageReader<Suspended>,
    mut quits: MessageReader<QuitAsked>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) -> bool {
    let own_game_is_on = session.is_some_and(|session| session.origin.mode().is_saved);
    let is_shot =
        |heard: &&Announcement| matches!(heard.what, BoardEvent::OrbFired { .. } | BoardEvent::ShotFinished(_));
    let shot = announcements.read().filter(is_shot).count() > 0;
    let replaced = events.read().count() + suspended.read().count() + quits.read().count() > 0;
    let stepped_away = screen.is_changed() && matches!(screen.get(), Screen::Paused | Screen::Menu);
    shot && own_game_is_on || replaced || stepped_away
}

fn autosave(current: CurrentGame, writer: Res<Writer>) {
    if let Some(game) = current.own() {
        writer.send(Change::Checkpoint(game.into()));
    }
}

fn save_settings(
    settings: Res<Settings>,
    handle: Res<LoopHandle>,
    writer: Res<Writer>,
    mut stored: ResMut<StoredSettings>,
) {
    let handle = handle.clone();
    if let Some(write) = stored.write_for(&settings, move |words| handle.send(Notice::new(words))) {
        writer.queue(write);
    }
}

fn wait_for_writes(writer: Res<Writer>) {
    writer.flush();
}
