//! A network match in the game. The world's boards mirror what the connection's thread plays.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::connection::{Connection, MatchFailed, News, Played, Report};
use super::protocol::NetworkError;
use super::room::{Farewell, Room, close_all, meet};
use crate::gameplay::current::{CurrentGame, SwapGame};
use crate::runtime::frame::Frame;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::game::{Game, Session};
use crate::sim::origin::Origin;
use crate::sim::rules::{Announcement, GameController, MatchStage, Side};
use crate::sim::terms::Terms;

pub fn plugin(app: &mut App) {
    let connected = resource_exists::<Opponent>;
    let follow = ((pass_on_controls, mirror_match).chain().run_if(connected), follow_room).chain();
    app.add_systems(PreUpdate, follow.before(meet).in_set(Frame::Decide)).add_systems(
        Last,
        hang_up.before(close_all).run_if(connected.and_then(on_message::<AppExit>.or_else(match_is_left))),
    );
}

/// The other players of a network match. It is there for as long as there is anyone to play with.
#[derive(Resource)]
pub struct Opponent {
    connection: Arc<Connection>,
    /// Of the match on the boards, from 0.
    number: u32,
}

impl Opponent {
    pub fn is_asked_for_rematch(&self) -> bool {
        self.connection.inbox().command.wanted_match > self.number
    }

    /// The next match starts when everyone who has stayed wants it.
    pub fn ask_for_rematch(&self) {
        self.connection.inbox().command.wanted_match = self.number + 1;
    }

    #[cfg(test)]
    pub fn checksums(&self) -> Vec<u32> {
        self.connection.inbox().checksums.clone()
    }
}

/// All that the start or the failure of a match is told to.
#[derive(SystemParam)]
struct Listeners<'w> {
    swap: MessageWriter<'w, SwapGame>,
    navigate: MessageWriter<'w, Navigate>,
    notices: MessageWriter<'w, Notice>,
    failures: MessageWriter<'w, MatchFailed>,
}

impl Listeners<'_> {
    fn begin(&mut self, Played { seats, terms, snapshot, .. }: Played) {
        let seed = snapshot.versus.as_ref().map_or(0, |versus| versus.seed);
        self.swap.write(SwapGame::Begin(
            Game { snapshot, ..Game::new(Origin::Network(seats), terms.level(seed), seed) }.into(),
        ));
    }

    fn fail(&mut self, error: &NetworkError, way_out: Navigate) {
        self.swap.write(SwapGame::EndVisit);
        self.navigate.write(way_out);
        self.notices.write(Notice::new(error.phrase()));
        self.failures.write(MatchFailed(error.phrase()));
    }
}

fn follow_room(
    mut room: If<ResMut<Room>>,
    mut reports: ResMut<Messages<Report>>,
    mut listeners: Listeners,
    mut commands: Commands,
) {
    let connection = room.connection.clone();
    let mut reports_left = reports.drain().filter(|report| connection.has_sent(report)).collect::<Vec<_>>().into_iter();
    for report in reports_left.by_ref() {
        match report.news {
            News::Room(view) => {
                room.view = view;
                continue;
            }
            News::Notice(_) => continue,
            News::Tick(played) => {
                commands.insert_resource(Opponent { connection, number: played.number });
                listeners.begin(played);
            }
            News::Failed(error) => match room.replaced.take() {
                Some(before) => {
                    listeners.notices.write(Notice::new(error.phrase()));
                    commands.write_message(before);
                }
                None if room.is_from_list => listeners.fail(&error, Navigate::Back),
                None => listeners.fail(&error, Navigate::Go(Screen::Versus)),
            },
        }
        commands.remove_resource::<Room>();
        break;
    }
    // What came after the start is the match's, in the next frame.
    reports.write_batch(reports_left);
}

fn mirror_match(
    mut reports: ResMut<Messages<Report>>,
    mut opponent: ResMut<Opponent>,
    current: CurrentGame,
    mut announcements: MessageWriter<Announcement>,
    mut listeners: Listeners,
    mut commands: Commands,
) {
    let Some(Game { session, snapshot }) = current.get().filter(|game| game.session.origin.mode().is_networked) else {
        return;
    };
    let (local, seats) = (session.origin.local_side(), session.origin.seats());
    // The player's own aim is newer here than on the thread.
    let controller = snapshot.boards[local.0].controller;
    let mut latest = None;
    for report in reports.drain().filter(|report| opponent.connection.has_sent(report)) {
        match report.news {
            // Someone has left just as a rematch began, and it is about to begin again without them.
            News::Tick(played) if played.number < opponent.number => {}
            News::Tick(mut played) => {
                announcements.write_batch(played.announcements.drain(..));
                latest = Some(played);
            }
            News::Notice(notice) => _ = listeners.notices.write(Notice::new(notice)),
            News::Room(_) => {}
            News::Failed(error) => {
                commands.remove_resource::<Opponent>();
                let terms = Terms::of(&session.level, seats);
                let (number, seats, snapshot) = (opponent.number, seats.into(), snapshot.clone());
                let last = latest.get_or_insert(Played { number, seats, terms, snapshot, announcements: Vec::new() });
                // The others may leave from their results while this copy is still showing the last round.
                let stands = error != NetworkError::Desync || current.ending().is_some();
                match last.snapshot.versus.as_mut().and_then(|versus| Some((versus.champion()?, versus))) {
                    Some((winner, versus)) if stands => versus.stage = MatchStage::MatchOver { winner },
                    _ => return listeners.fail(&error, Navigate::Go(Screen::Versus)),
                }
            }
        }
    }
    match latest {
        Some(played) if played.number != opponent.number || played.seats != seats => {
            opponent.number = played.number;
            listeners.begin(played);
        }
        Some(Played { mut snapshot, .. }) => {
            snapshot.boards[local.0].controller = controller;
            commands.queue(move |world: &mut World| snapshot.restore(world));
        }
        None => {}
    }
}

fn pass_on_controls(
    opponent: Res<Opponent>,
    session: Option<Res<Session>>,
    mut boards: Query<(&Side, &mut GameController)>,
) {
    let local = session.map(|session| session.origin.local_side());
    for (_, mut controller) in boards.iter_mut().filter(|(side, _)| Some(**side) == local) {
        opponent.connection.inbox().command.absorb(&mut controller);
    }
}

fn match_is_left(session: Option<Res<Session>>) -> bool {
    !session.is_some_and(|session| session.origin.mode().is_networked)
}

fn hang_up(opponent: Res<Opponent>, mut farewell: ResMut<Farewell>, mut commands: Commands) {
    farewell.to(&opponent.connection);
    commands.remove_resource::<Opponent>();
}
