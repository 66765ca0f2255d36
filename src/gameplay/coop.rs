//! Starting co-op and a campaign's levels, and knowing which campaign the star chart is of, and for whom.

use std::sync::Arc;

use bevy::prelude::*;

use super::current::BeginOrContinue;
use super::current::fresh_seed;
use crate::runtime::act::Act;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::campaign::{Campaign, Journey, Route};
use crate::sim::game::{Game, Session};
use crate::sim::game_mode::Home;
use crate::sim::seats::Seat;

pub fn plugin(app: &mut App) {
    app.init_resource::<Crew>()
        .add_message::<StartCoop>()
        .add_message::<Embark>()
        .add_systems(PreUpdate, (start, embark).in_set(Frame::Decide))
        .add_systems(OnEnter(Screen::Menu), |mut crew: ResMut<Crew>| *crew = default())
        .add_systems(Update, follow_game.in_set(Frame::Follow));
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
    Endless,
}

/// Starts the level of this index in a crew's campaign.
#[derive(Message, Clone)]
pub struct Embark(pub Crew, pub usize);

/// Whose progress the star chart shows, and in what.
#[derive(Resource, Clone, Default)]
pub struct Crew {
    /// Without them it is the solo player's.
    pub seats: Option<[Seat; 2]>,
    /// Without one it is the Voyage.
    pub journey: Option<Arc<Journey>>,
}

impl Crew {
    pub fn alone(campaign: Campaign) -> Self {
        Self { seats: None, journey: Some(campaign.journey().clone()) }
    }

    pub fn campaign(&self) -> Campaign<'_> {
        self.journey.as_ref().map_or(Campaign::Voyage, Journey::campaign)
    }

    pub fn route(&self) -> Route<'_> {
        if self.seats.is_some() { Route::Coop(self.campaign()) } else { self.campaign().into() }
    }

    pub fn game(&self, index: usize) -> Game {
        Game::for_crew(self.seats.clone(), self.campaign(), index)
    }

    pub fn open_chart(self) -> Act {
        Act::change(move |crew: &mut Self| *crew = self.clone()).and(Navigate::Open(Screen::Voyage))
    }
}

fn start(
    mut asked: MessageReader<StartCoop>,
    mut crew: ResMut<Crew>,
    mut starts: MessageWriter<BeginOrContinue>,
    mut navigate: MessageWriter<Navigate>,
) {
    for StartCoop { seats, game } in asked.read().cloned() {
        crew.seats = Some(seats.clone());
        match game {
            CoopGame::Voyage => _ = navigate.write(Navigate::Open(Screen::Voyage)),
            CoopGame::Endless => _ = starts.write(BeginOrContinue(Game::coop_endless(seats, fresh_seed()).into())),
        }
    }
}

fn embark(mut asked: MessageReader<Embark>, mut starts: MessageWriter<BeginOrContinue>) {
    starts.write_batch(asked.read().map(|Embark(crew, index)| BeginOrContinue(crew.game(*index).into())));
}

fn follow_game(session: If<Res<Session>>, screen: Res<State<Screen>>, mut crew: ResMut<Crew>) {
    if screen.shows_game() {
        let charted = session.origin.in_campaign().filter(|_| session.origin.mode().home == Home::StarChart);
        *crew = Crew { seats: session.origin.crew(), journey: charted.map(|(campaign, _)| campaign.journey().clone()) };
    }
}
