//! The persistence plugin: saves at every checkpoint and on suspend, and brings the last game back at the start.

mod writer;

use std::fs::File;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::ExitSystems;

pub use writer::Writer;

use crate::frame::Frame;
use crate::game::Game;
use crate::lifecycle::Suspended;
use crate::replay::Replay;
use crate::rules::{Announcement, Happening};
use crate::save::{self, SaveError, SaveFile};
use crate::screen::Screen;
use crate::session::{self, Ending, GameEvent};
use crate::settings::{GuestName, Settings};
use crate::store::profile::Profile;
use crate::store::{DataFolder, Guarded, Refusal};
use crate::wake::Courier;
use crate::widgets::notify;
use writer::{AutosaveTarget, Job};

pub fn plugin(app: &mut App) {
    open_data_folder(app.world_mut());
    app.init_resource::<Retiring>()
        .add_systems(Update, (keep_events, is_checkpoint.pipe(autosave), retire).chain().in_set(Frame::Save))
        .add_systems(Last, save_before_exit.in_set(FinalSave).after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Waits for every write that was asked for before it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FinalSave;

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
                session::replace(world, game);
            }
        }
    }
    let courier = world.resource::<Courier>().clone();
    world.insert_resource(Writer::start(folder, target, move |fault| courier.post(move |world| notify(world, fault))));
    notices.into_iter().for_each(|notice| notify(world, notice));
}

fn decode_autosave(bytes: &[u8]) -> Result<Game, Refusal> {
    SaveFile::from_bytes(bytes.to_vec()).and_then(|file| file.game()).map_err(|error| match error {
        SaveError::Newer(_) => Refusal::NotForUs(error.to_string()),
        _ => Refusal::Damaged(error.to_string()),
    })
}

/// Removes a recent game's file once the game that was loaded from it is safely in the autosave.
pub fn retire_recent(world: &mut World, path: PathBuf) {
    world.resource_mut::<Retiring>().0.push(path);
}

#[derive(Resource, Default)]
struct Retiring(Vec<PathBuf>);

fn retire(mut retiring: ResMut<Retiring>, writer: Res<Writer>) {
    retiring.0.drain(..).for_each(|path| writer.send(Job::Retire(path)));
}

fn keep_events(
    mut events: MessageReader<GameEvent>,
    writer: Res<Writer>,
    settings: Res<Settings>,
    guest: Option<Res<GuestName>>,
    mut profile: ResMut<Profile>,
    mut ending: Option<ResMut<Ending>>,
) {
    for event in events.read() {
        match event {
            GameEvent::Left(game) => writer.send(Job::Shelve(game.clone())),
            GameEvent::Finished(game) if game.session.origin.is_kept() && game.snapshot.duel.is_none() => {
                let place = profile.record(
                    game,
                    guest.as_ref().map_or(&settings.player_name, |guest| &guest.0),
                    chrono::Local::now().date_naive(),
                );
                ending.iter_mut().for_each(|ending| ending.place = place);
                writer.send(Job::Profile(profile.clone()));
                let session = game.session.clone();
                writer.run("the replay", move |folder| folder.keep_replay(&Replay::record(&session)));
            }
            _ => {}
        }
    }
}

fn is_checkpoint(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    mut suspended: MessageReader<Suspended>,
    screen: Res<State<Screen>>,
    session: Option<Res<crate::game::Session>>,
) -> bool {
    let own_game_is_on = session.is_some_and(|session| session.origin.is_kept());
    let landed = announcements.read().filter(|heard| matches!(heard.what, Happening::ShotFinished(_))).count() > 0;
    let replaced = events.read().count() + suspended.read().count() > 0;
    let stepped_away = screen.is_changed() && matches!(screen.get(), Screen::Paused | Screen::Menu);
    landed && own_game_is_on || replaced || stepped_away
}

fn autosave(In(wanted): In<bool>, world: &World) {
    if let Some(game) = wanted.then(|| session::own_game(world)).flatten() {
        world.resource::<Writer>().send(Job::Autosave(game.into()));
    }
}

fn save_before_exit(world: &World) {
    autosave(In(true), world);
    world.resource::<Writer>().flush();
}
