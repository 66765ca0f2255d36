//! The persistence plugin: saves at every checkpoint and on suspend, and brings the last game back at the start.

mod settings;
mod writer;

use std::fs::File;
use std::path::PathBuf;

use bevy::prelude::*;

use crate::formats::save::{self, SaveError, SaveFile};
use crate::formats::store::profile::Profile;
use crate::formats::store::{DataFolder, Guarded, Refusal};
use crate::gameplay::current::{CurrentGame, GameEvent, SwapGame};
use crate::gameplay::ending::Ending;
use crate::runtime::frame::{FinalSave, Frame};
use crate::runtime::lifecycle::Suspended;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::Screen;
use crate::runtime::settings::{PlayerName, Settings};
use crate::sim::game::{Game, Session};
use crate::sim::replay::Replay;
use crate::sim::rules::{Announcement, BoardEvent};
use writer::{AutosaveTarget, Job};

pub use writer::Writer;

pub fn plugin(app: &mut App) {
    open_data_folder(app.world_mut());
    let save =
        (keep_events, autosave.run_if(is_checkpoint), retire, settings::save.run_if(resource_changed::<Settings>));
    app.add_message::<RetireRecent>()
        .add_systems(Update, save.chain().in_set(Frame::Save))
        .add_systems(Last, (settings::save, autosave, wait_for_writes).chain().in_set(FinalSave));
}

/// This copy of the game owns the autosave for as long as it has this.
#[derive(Resource)]
pub struct Claim(#[expect(dead_code, reason = "the lock lasts while the file is open")] File);

fn open_data_folder(world: &mut World) {
    let folder = world.resource::<DataFolder>().clone();
    let (profile, notice) = folder.load_profile();
    let mut notices = Vec::from_iter(notice);
    world.insert_resource(profile);

    let mut target = AutosaveTarget::Recent(folder.new_recent_path());
    match folder.claim() {
        Ok(None) => notices
            .push("Orbfall is already running on this data folder. This copy keeps its game under Saved games.".into()),
        // A folder that cannot be locked cannot be written to either, and the first checkpoint will say so.
        claim => {
            claim.into_iter().flatten().for_each(|file| world.insert_resource(Claim(file)));
            let autosave = Guarded::new(folder.autosave());
            let found = autosave.recover(save::FILE_LIMIT, decode_autosave);
            notices.extend(found.notice);
            if found.may_write {
                target = AutosaveTarget::Autosave(autosave);
            }
            if let Some(game) = found.value {
                world.write_message(SwapGame::Replace(game.into()));
            }
        }
    }
    let handle = world.resource::<LoopHandle>().clone();
    world.insert_resource(Writer::start(folder, target, move |fault| handle.send(Notice::Show(fault))));
    world.write_message_batch(notices.into_iter().map(Notice::Show));
}

fn decode_autosave(bytes: &[u8]) -> Result<Game, Refusal> {
    SaveFile::from_bytes(bytes.to_vec()).and_then(|file| file.game()).map_err(|error| match error {
        SaveError::Newer(_) | SaveError::OtherRules(_) => Refusal::NotForUs(error.to_string()),
        _ => Refusal::Damaged(error.to_string()),
    })
}

/// Removes a recent game's file once the game that was loaded from it is safely in the autosave.
#[derive(Message)]
pub struct RetireRecent(pub PathBuf);

fn retire(mut retired: MessageReader<RetireRecent>, writer: Res<Writer>) {
    retired.read().for_each(|RetireRecent(path)| writer.send(Job::Retire(path.clone())));
}

fn keep_events(
    mut events: MessageReader<GameEvent>,
    writer: Res<Writer>,
    name: PlayerName,
    present: Option<Res<Session>>,
    mut profile: ResMut<Profile>,
    mut ending: Option<ResMut<Ending>>,
) {
    for event in events.read() {
        match event {
            GameEvent::Left(game) => {
                writer.send(Job::KeepUnfinished(game.clone()));
                // Starting again before the loss comes is a miss too.
                if game.session.moves.shots() == 0
                    || !present.as_ref().is_some_and(|now| now.origin == game.session.origin)
                {
                    continue;
                }
                profile.note_miss(&game.session);
            }
            GameEvent::Skipped(session) => profile.skip(session),
            GameEvent::Finished(game) if game.session.origin.is_kept() => {
                let honours = profile.record(game, name.get(), chrono::Local::now().date_naive());
                ending.iter_mut().for_each(|ending| ending.honours = honours.clone());
                if game.snapshot.versus.is_none() {
                    let session = game.session.clone();
                    writer.run("the replay", move |folder| folder.keep_replay(&Replay::record(&session)));
                }
            }
            _ => continue,
        }
        writer.send(Job::Profile(profile.clone()));
    }
}

fn is_checkpoint(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    mut suspended: MessageReader<Suspended>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) -> bool {
    let own_game_is_on = session.is_some_and(|session| session.origin.is_kept());
    let landed = announcements.read().filter(|heard| matches!(heard.what, BoardEvent::ShotFinished(_))).count() > 0;
    let replaced = events.read().count() + suspended.read().count() > 0;
    let stepped_away = screen.is_changed() && matches!(screen.get(), Screen::Paused | Screen::Menu);
    landed && own_game_is_on || replaced || stepped_away
}

fn autosave(current: CurrentGame, writer: Res<Writer>) {
    current.own().into_iter().for_each(|game| writer.send(Job::Autosave(game.into())));
}

fn wait_for_writes(writer: Res<Writer>) {
    writer.flush();
}
