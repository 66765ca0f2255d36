//! Starting co-op, and knowing whether the Voyage's chart is for one player or for two.

use bevy::prelude::*;

use super::current::BeginOrContinue;
use super::current::fresh_seed;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::{Campaign, Route};
use crate::sim::game::{Game, Session};
use crate::sim::seats::Seat;

pub fn plugin(app: &mut App) {
    app.init_resource::<Crew>()
        .add_message::<StartCoop>()
        .add_systems(PreUpdate, start.in_set(Frame::Decide))
        .add_systems(OnEnter(Screen::Menu), |mut crew: ResMut<Crew>| crew.0 = None)
        .add_systems(OnEnter(Screen::Paused), follow_game)
        .add_systems(OnEnter(Screen::Results), follow_game);
}

/// The seats are those of the left cannon and the right one. At least one is a person's.
#[derive(Message, Clone)]
pub struct StartCoop {
    pub seats: [Seat; 2],
    pub game: CoopGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoopGame {
    /// Opens the chart, for these two.
    Voyage,
    /// The Voyage's level of this index.
    Level(usize),
    Endless,
}

/// The two whose progress the Voyage's chart shows. Without them it is the solo player's.
#[derive(Resource, Default)]
pub struct Crew(pub Option<[Seat; 2]>);

impl Crew {
    pub fn route(&self) -> Route {
        if self.0.is_some() { Route::Coop } else { Campaign::Voyage.into() }
    }
}

fn start(
    mut asked: MessageReader<StartCoop>,
    mut crew: ResMut<Crew>,
    mut starts: MessageWriter<BeginOrContinue>,
    mut navigate: MessageWriter<Navigate>,
) {
    for StartCoop { seats, game } in asked.read().cloned() {
        crew.0 = Some(seats.clone());
        match game {
            CoopGame::Voyage => _ = navigate.write(Navigate::Open(Screen::Voyage)),
            CoopGame::Level(index) => _ = starts.write(BeginOrContinue(Game::coop_level(seats, index).into())),
            CoopGame::Endless => _ = starts.write(BeginOrContinue(Game::coop_endless(seats, fresh_seed()).into())),
        }
    }
}

fn follow_game(session: If<Res<Session>>, mut crew: ResMut<Crew>) {
    crew.0 = session.origin.seats().first_chunk().filter(|_| session.origin.is_coop()).cloned();
}
