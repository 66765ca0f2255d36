//! A game that a lobby has started: it waits for the lobby's setup, plays it, and reports how that went.

mod line;
mod setup;
#[cfg(all(test, unix))]
mod tests;

use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy::prelude::*;

use crate::gameplay::current::CurrentGame;
use crate::gameplay::ending::Ending;
use crate::gameplay::opening::Opening;
use crate::network::MatchFailed;
use crate::runtime::frame::{FinalSave, Frame};
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Cancelled, Navigate, Screen, Wait};
use crate::sim::game::Session;
use crate::sim::level::Level;
use crate::sim::origin::Origin;
use crate::sim::rules::{Side, Status, Tally};
use crate::text::{Phrase, say};
use line::{Line, Report};
use setup::{LobbySetup, Plan};

pub use line::address;

pub fn plugin(app: &mut App) {
    let take_setup = (obey.in_set(Frame::Respond), hear_setup.after(Frame::Swap));
    app.add_message::<SetupHeard>().add_systems(PreUpdate, take_setup.run_if(resource_exists::<Lobby>)).add_systems(
        Last,
        (report_progress, hang_up.run_if(on_message::<AppExit>))
            .chain()
            .after(FinalSave)
            .run_if(resource_exists::<Lobby>),
    );
}

#[derive(Resource)]
struct Lobby {
    line: Line,
    stage: Stage,
    /// What the command line asked for.
    usual: Option<Opening>,
    setup: Option<Result<LobbySetup, Phrase>>,
}

#[derive(Message)]
struct SetupHeard(Result<LobbySetup, Phrase>);

/// The lobby hears of the one game that it asked for, and of nothing that the player goes on to.
enum Stage {
    Waiting(Cancelled),
    /// That game takes the boards in this frame.
    Opening,
    Meeting,
    Playing {
        game: Identity,
        score: u64,
    },
    Over,
}

/// What an undo, a restart or a change to the level's pack leaves the same.
type Identity = (Discriminant<Origin>, Arc<Level>, u64);

fn identity(session: &Session) -> Identity {
    (discriminant(&session.origin), session.level.clone(), session.seed)
}

impl Lobby {
    fn start(&mut self, session: &Session) {
        self.line.report(Report::Started);
        self.stage = Stage::Playing { game: identity(session), score: 0 };
    }

    fn end(&mut self, report: Report) {
        if !matches!(std::mem::replace(&mut self.stage, Stage::Over), Stage::Over) {
            self.line.report(report);
        }
    }

    fn fail(&mut self, message: impl ToString) {
        self.end(Report::Error { message: message.to_string() });
    }
}

/// Calls the lobby at once. A setup that comes while the game loads is played with no waiting screen.
pub fn attend(app: &mut App, address: PathBuf, usual: Option<Opening>) {
    let handle = app.world().resource::<LoopHandle>().clone();
    let line = Line::open(address, move |setup| handle.send(SetupHeard(setup)));
    let wait = Wait::new(say!("lobby-waiting"), say!("lobby-waiting-about"));
    app.insert_resource(Lobby { line, stage: Stage::Waiting(wait.cancelled.clone()), usual, setup: None });
    app.world_mut().write_message(Navigate::Wait(wait));
}

/// The setup is kept until the last game has been put back on the boards, which the first frame does.
fn hear_setup(mut heard: ResMut<Messages<SetupHeard>>, mut lobby: ResMut<Lobby>) {
    heard.drain().for_each(|SetupHeard(setup)| lobby.setup = Some(setup));
}

fn obey(
    mut lobby: ResMut<Lobby>,
    current: CurrentGame,
    mut navigate: MessageWriter<Navigate>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let is_awaited = matches!(&lobby.stage, Stage::Waiting(cancelled) if !cancelled.load(Ordering::Relaxed));
    let Some(setup) = lobby.setup.take().filter(|_| is_awaited) else { return };
    setup.iter().filter_map(LobbySetup::guest_name).for_each(|name| commands.insert_resource(name));
    match setup.and_then(|setup| setup.plan(lobby.usual.take(), current.own())) {
        Ok(Plan::Play(opening)) => {
            opening.act_afresh().run(&mut commands);
            lobby.stage = Stage::Opening;
        }
        Ok(Plan::Meet(meet)) => {
            commands.write_message(meet);
            lobby.stage = Stage::Meeting;
        }
        Err(message) => {
            lobby.fail(&message);
            navigate.write(Navigate::Go(Screen::Menu));
            notices.write(Notice::new(message));
        }
    }
}

fn report_progress(
    mut lobby: ResMut<Lobby>,
    mut failures: MessageReader<MatchFailed>,
    session: Option<Res<Session>>,
    ending: Option<Res<Ending>>,
    boards: Query<(&Side, &Tally)>,
) {
    failures.read().for_each(|failure| lobby.fail(&failure.0));
    match (&mut lobby.stage, session) {
        (Stage::Waiting(cancelled), _) if cancelled.load(Ordering::Relaxed) => {
            lobby.fail("The player stopped waiting.")
        }
        (Stage::Opening, Some(session)) => lobby.start(&session),
        (Stage::Meeting, Some(session)) if session.origin.mode().is_networked => lobby.start(&session),
        (Stage::Playing { game, score }, Some(session)) if *game == identity(&session) => {
            let own = boards.iter().find(|(side, _)| **side == session.origin.local_side());
            *score = own.map_or(*score, |(_, tally)| tally.score);
            if let Some(ending) = ending {
                let score = *score;
                lobby.end(Report::Finished { status: ending.status, score });
            }
        }
        (&mut Stage::Playing { score, .. }, _) => lobby.end(Report::Finished { status: Status::Playing, score }),
        _ => {}
    }
}

fn hang_up(world: &mut World) {
    let Some(mut lobby) = world.remove_resource::<Lobby>() else { return };
    match lobby.stage {
        Stage::Playing { score, .. } => lobby.end(Report::Finished { status: Status::Playing, score }),
        _ => lobby.fail("The game was closed before play began."),
    }
    lobby.line.close();
}
