//! A game that a lobby has started: it waits for the lobby's order, plays it, and reports how that went.

mod line;
mod order;
#[cfg(all(test, unix))]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy::prelude::*;
use bevy::window::ExitSystems;

pub use line::address;

use crate::game::{Origin, Session};
use crate::level::Level;
use crate::opening::Opening;
use crate::persistence::FinalSave;
use crate::rules::{Side, Status, Tally};
use crate::screen::Screen;
use crate::screens::{self, AfterLoading, Cancelled};
use crate::session::{self, Ending};
use crate::versus::MatchFailed;
use crate::wake::Courier;
use crate::widgets::notify;
use line::{Line, Report};
use order::{Begun, Order};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (report_progress, hang_up.run_if(on_message::<AppExit>))
            .chain()
            .after(ExitSystems)
            .after(FinalSave)
            .run_if(resource_exists::<Lobby>),
    );
}

#[derive(Resource)]
struct Lobby {
    line: Line,
    stage: Stage,
}

/// The lobby hears of the one game that it ordered, and of nothing that the player goes on to.
enum Stage {
    Loading,
    Waiting(Cancelled),
    Meeting,
    Playing { game: Identity, score: u64 },
    Over,
}

/// What an undo or a restart leaves the same.
type Identity = (Origin, Arc<Level>, u64);

fn identity(session: &Session) -> Identity {
    (session.origin.clone(), session.level.clone(), session.seed)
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

/// Calls the lobby at once. An order that comes while the game loads is played with no waiting screen.
pub fn attend(world: &mut World, address: PathBuf, usual: Option<Opening>) {
    let courier = world.resource::<Courier>().clone();
    let hear = move |order| courier.post(|world| AfterLoading::run(world, |world| obey(world, order, usual)));
    world.insert_resource(Lobby { line: Line::open(address, hear), stage: Stage::Loading });
    AfterLoading::run(world, |world| {
        let cancelled = screens::wait(world, "Waiting for the lobby", "The game begins when its settings arrive.");
        world.resource_mut::<Lobby>().stage = Stage::Waiting(cancelled);
    });
}

fn obey(world: &mut World, order: Result<Order, String>, usual: Option<Opening>) {
    let stage = world.get_resource::<Lobby>().map(|lobby| &lobby.stage);
    if !matches!(stage, Some(Stage::Waiting(cancelled)) if !cancelled.load(Ordering::Relaxed)) {
        return;
    }
    let begun = order.and_then(|order| order.carry_out(world, usual));
    world.resource_scope(|world, mut lobby: Mut<Lobby>| match begun {
        Ok(Begun::Game) => lobby.start(world.resource()),
        Ok(Begun::Meeting) => lobby.stage = Stage::Meeting,
        Err(message) => {
            lobby.fail(&message);
            Screen::Menu.go(world);
            notify(world, message);
        }
    });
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
        (Stage::Meeting, Some(session)) if session::is_networked(&session) => lobby.start(&session),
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
