//! The persistence plugin: saves at every checkpoint and on suspend, and brings the last game back at the start.

mod closing;
mod taking_up;
mod writer;

use bevy::prelude::*;

pub use closing::CannotClose;
pub use taking_up::TakeUp;
pub use writer::Writer;

use crate::formats::store::profile::Profile;
use crate::formats::store::{Change, DataFolder, Debt, Found, Store};
use crate::gameplay::current::{CurrentGame, GameEvent, SwapGame};
use crate::gameplay::ending::Ending;
use crate::runtime::frame::{FinalSave, Frame};
use crate::runtime::lifecycle::{QuitAsked, Suspended};
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::Screen;
use crate::runtime::settings::{PlayerName, Settings, StoredSettings};
use crate::sim::game::Session;
use crate::sim::rules::{Announcement, BoardEvent};

pub fn plugin(app: &mut App) {
    open_store(app.world_mut());
    let save = (
        keep_events,
        autosave.run_if(is_checkpoint),
        taking_up::retire,
        save_settings.run_if(resource_changed::<Settings>),
    );
    app.add_plugins((closing::plugin, taking_up::plugin))
        .add_systems(Update, save.chain().in_set(Frame::Save))
        .add_systems(Last, (save_settings, autosave, wait_for_writes).chain().in_set(FinalSave));
}

/// This copy of the game was the first on its data folder.
#[derive(Resource)]
pub struct Claim;

fn open_store(world: &mut World) {
    let (folder, handle) = (world.resource::<DataFolder>().clone(), world.resource::<LoopHandle>().clone());
    let (store, Found { profile, game, notices }) = Store::open(folder.clone());
    if store.has_claim() {
        world.insert_resource(Claim);
    }
    world.insert_resource(profile);
    world.insert_resource(Writer::start(store, folder, move |notice| handle.send(notice)));
    world.write_message_batch(game.map(|game| SwapGame::Replace(game.into())));
    world.write_message_batch(notices.into_iter().map(Notice::new));
}

fn keep_events(
    mut events: MessageReader<GameEvent>,
    writer: Res<Writer>,
    name: PlayerName,
    mut profile: ResMut<Profile>,
    mut ending: Option<ResMut<Ending>>,
) {
    for event in events.read() {
        match event {
            GameEvent::Left(game) => {
                writer.send(Change::Shelve(game.clone()));
                continue;
            }
            GameEvent::GivenUp(session) => profile.note_miss(session),
            GameEvent::Skipped(session) => profile.skip(session),
            GameEvent::Finished(game) if game.session.origin.is_kept() => {
                let honours = profile.record(game, name.get(), chrono::Local::now().date_naive());
                ending.iter_mut().for_each(|ending| ending.honours = honours.clone());
                if game.snapshot.versus.is_none() {
                    writer.owe(Debt::replay(game.session.clone()));
                }
            }
            _ => continue,
        }
        writer.owe(Debt::profile(profile.clone()));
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
    let own_game_is_on = session.is_some_and(|session| session.origin.is_kept());
    let is_shot =
        |heard: &&Announcement| matches!(heard.what, BoardEvent::OrbFired { .. } | BoardEvent::ShotFinished(_));
    let shot = announcements.read().filter(is_shot).count() > 0;
    let replaced = events.read().count() + suspended.read().count() + quits.read().count() > 0;
    let stepped_away = screen.is_changed() && matches!(screen.get(), Screen::Paused | Screen::Menu);
    shot && own_game_is_on || replaced || stepped_away
}

fn autosave(current: CurrentGame, writer: Res<Writer>) {
    current.own().into_iter().for_each(|game| writer.send(Change::Checkpoint(game.into())));
}

fn save_settings(
    settings: Res<Settings>,
    handle: Res<LoopHandle>,
    writer: Res<Writer>,
    mut stored: ResMut<StoredSettings>,
) {
    let handle = handle.clone();
    stored.owe(&settings, move |words| handle.send(Notice::new(words))).into_iter().for_each(|debt| writer.owe(debt));
}

fn wait_for_writes(writer: Res<Writer>) {
    writer.flush();
}
