//! The room of a network match in the game, from hosting or calling to the start.

use std::sync::Arc;

use bevy::prelude::*;

use super::connection::{Connection, MatchFailed, Meet};
use super::protocol::{Admission, NetworkError, Reach, Request, RoomView};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::player_name::PlayerName;

pub fn plugin(app: &mut App) {
    app.init_resource::<Farewell>()
        .add_message::<Meet>()
        .add_systems(PreUpdate, meet.in_set(Frame::Decide))
        .add_systems(OnEnter(Screen::Host), host.run_if(not(resource_exists::<Room>)))
        .add_systems(OnExit(Screen::Host), leave(Screen::Host))
        .add_systems(OnExit(Screen::Guest), leave(Screen::Guest))
        .add_systems(Last, close_all.run_if(on_message::<AppExit>));
}

impl Meet {
    fn screen(&self) -> Screen {
        if matches!(self, Self::Host { .. }) { Screen::Host } else { Screen::Guest }
    }
}

/// It lasts until its screen is left or its match starts.
#[derive(Resource)]
pub struct Room {
    pub meet: Meet,
    pub view: RoomView,
    /// The Join screen is behind it.
    pub(super) is_from_list: bool,
    /// The host's room before another port was asked for, to go back to if that cannot be had.
    pub(super) replaced: Option<Meet>,
    pub(super) connection: Arc<Connection>,
}

/// The room or the match that was last left. It may still be saying so, and the frame does not wait for that.
#[derive(Resource, Default)]
pub(super) struct Farewell(Option<Arc<Connection>>);

impl Farewell {
    pub(super) fn to(&mut self, connection: &Arc<Connection>) {
        connection.hang_up();
        self.0 = Some(connection.clone());
    }
}

pub(super) fn close_all(room: Option<Res<Room>>, farewell: Res<Farewell>) {
    room.iter().map(|room| &room.connection).chain(&farewell.0).for_each(|connection| connection.close());
}

impl Room {
    fn open(meet: Meet, name: &PlayerName, reach: Reach, handle: &LoopHandle, farewell: &mut Farewell) -> Self {
        let connection =
            Connection::open(meet.clone(), name.get().to_string(), reach, handle.clone(), farewell.0.take()).into();
        Self { meet, view: default(), is_from_list: false, replaced: None, connection }
    }

    pub fn ask(&self, request: Request) {
        self.connection.inbox().requests.push(request);
    }

    pub fn admit(&mut self, wanted: Admission) {
        if let Meet::Host { admission, .. } = &mut self.meet {
            *admission = wanted;
            self.ask(Request::Admit(wanted));
        }
    }
}

pub(super) fn meet(
    mut asked: ResMut<Messages<Meet>>,
    room: Option<Res<Room>>,
    name: PlayerName,
    reach: Res<Reach>,
    handle: Res<LoopHandle>,
    screen: Res<State<Screen>>,
    mut farewell: ResMut<Farewell>,
    mut navigate: MessageWriter<Navigate>,
    mut commands: Commands,
) {
    let Some(meet) = asked.drain().last() else { return };
    if let Some(room) = &room {
        farewell.to(&room.connection);
    }
    let (to, is_from_list) = (meet.screen(), *screen == Screen::Join);
    navigate.write_batch((*screen != to).then_some(if is_from_list { Navigate::Open(to) } else { Navigate::Go(to) }));
    let replaced = room.map(|room| room.meet.clone()).filter(|old| [old.screen(), to] == [Screen::Host; 2]);
    commands.insert_resource(Room {
        is_from_list,
        replaced,
        ..Room::open(meet, &name, *reach, &handle, &mut farewell)
    });
}

fn host(
    name: PlayerName,
    reach: Res<Reach>,
    handle: Res<LoopHandle>,
    mut farewell: ResMut<Farewell>,
    mut commands: Commands,
) {
    let meet = Meet::Host { address: String::new(), players: None, admission: Admission::Local };
    commands.insert_resource(Room::open(meet, &name, *reach, &handle, &mut farewell));
}

fn leave(screen: Screen) -> impl Fn(Option<Res<Room>>, ResMut<Farewell>, MessageWriter<MatchFailed>, Commands) {
    move |room, mut farewell, mut failures, mut commands| {
        if let Some(room) = room.filter(|room| room.meet.screen() == screen) {
            farewell.to(&room.connection);
            failures.write(MatchFailed(NetworkError::Cancelled.phrase()));
            commands.remove_resource::<Room>();
        }
    }
}
