//! Keeps the profile in step with the games that are played, and with the data folder, which a sync tool may change.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::Writer;
use crate::formats::settings::Settings;
use crate::formats::store::profile::Profile;
use crate::formats::store::{PendingWrite, WriteKey};
use crate::gameplay::current::GameEvent;
use crate::gameplay::ending::Ending;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::player_name::PlayerName;
use crate::runtime::today::Today;
use crate::sim::game::Session;

pub fn plugin(app: &mut App) {
    app.add_message::<ProgressFound>().add_systems(PreUpdate, take_progress.in_set(Frame::Respond));
}

/// The data folder's profile, where it has something that this copy's has not.
#[derive(Message)]
pub struct ProgressFound(pub Profile);

fn take_progress(mut found: ResMut<Messages<ProgressFound>>, mut profile: ResMut<Profile>) {
    for ProgressFound(stored) in found.drain() {
        // It is on disk already.
        profile.bypass_change_detection().merge(stored);
    }
}

pub fn record_events(
    mut events: MessageReader<GameEvent>,
    writer: Res<Writer>,
    name: PlayerName,
    today: Res<Today>,
    mut profile: ResMut<Profile>,
    present: Option<Res<Session>>,
    mut ending: Option<ResMut<Ending>>,
) {
    for event in events.read() {
        match event {
            GameEvent::GivenUp(session) => profile.note_miss(session),
            GameEvent::Skipped(session) => profile.skip(session),
            GameEvent::Finished(game) if game.session.origin.mode().is_saved => {
                let honours = profile.record(game, name.get(), today.0);
                if let Some(ending) = &mut ending {
                    ending.honours = honours;
                }
                if game.snapshot.versus.is_none() {
                    writer.queue(PendingWrite::replay(game.session.clone()));
                }
            }
            GameEvent::Began if let Some(run) = present.as_ref().and_then(|session| session.run.as_ref()) => {
                profile.expedition.note(run)
            }
            GameEvent::Finished(_) | GameEvent::Began | GameEvent::Left(_) => {}
        }
    }
}

/// A player who comes back to the window may have played elsewhere, and a pack that is opened may have moons waiting.
pub fn needs_sync(
    profile: Res<Profile>,
    settings: Res<Settings>,
    mut focus: MessageReader<WindowFocused>,
    mut opened_packs: Local<Vec<String>>,
) -> bool {
    let has_other_packs = *opened_packs != settings.opened_packs;
    opened_packs.clone_from(&settings.opened_packs);
    focus.read().filter(|window| window.focused).count() > 0 || has_other_packs || profile.is_changed()
}

pub fn sync(profile: Res<Profile>, settings: Res<Settings>, writer: Res<Writer>, handle: Res<LoopHandle>) {
    let (own, opened_packs, handle) = (profile.clone(), settings.opened_packs.clone(), handle.clone());
    writer.queue(PendingWrite::latest(WriteKey::Profile, move |folder| {
        let merged = folder.sync_profile(&own, &opened_packs)?;
        if merged != own {
            handle.send(ProgressFound(merged));
        }
        Ok(())
    }));
}
