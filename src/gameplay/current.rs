//! The game that is on the boards: reading it, and swapping it for another.

use bevy::ecs::system::{SystemParam, SystemState};
use bevy::prelude::*;
use uuid::Uuid;

use super::ending::Ending;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen};
use crate::runtime::sleep::Awake;
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::{Game, Session};
use crate::sim::rules::{Announcement, LiveBoards, Snapshot, Status};

pub fn plugin(app: &mut App) {
    app.add_message::<SwapGame>()
        .add_message::<BeginOrContinue>()
        .add_message::<GameEvent>()
        .add_systems(PreUpdate, swap_games.in_set(Frame::Swap));
}

/// The one way in which a game takes the boards. Whatever is sent has been checked whole.
#[derive(Message, Clone, Debug)]
pub enum SwapGame {
    /// Starts a new game.
    Begin(Box<Game>),
    /// Brings back a saved game, paused.
    Resume(Box<Game>),
    /// The screen stays. The player's own game is parked, or announced as left.
    SwitchTo(Box<Game>),
    /// The screen stays, and no thought is given to what was on the boards.
    Replace(Box<Game>),
    /// Ends a test play, a replay or a network match, and brings back the player's own game. Else it does nothing.
    EndVisit,
}

/// Starts this game, unless an unfinished one of the same mode or level is there to go on with.
#[derive(Message, Clone)]
pub struct BeginOrContinue(pub Box<Game>);

#[derive(Message, Clone, Debug)]
pub enum GameEvent {
    /// The boards were replaced: by a new game, a load or an undo.
    Began,
    /// The player's own game was replaced, and is worth keeping.
    Left(Box<Game>),
    /// The player has started an unfinished game again.
    GivenUp(Box<Session>),
    /// The player has passed over the level of this game, for the next.
    Skipped(Box<Session>),
    /// Sent once, as a game is won or lost.
    Finished(Box<Game>),
}

/// A seed that differs every time, short enough to type after `--seed`.
pub fn fresh_seed() -> u64 {
    u64::from(Uuid::new_v4().as_fields().0)
}

/// Reads every waiting event, and says whether the boards were replaced.
pub fn has_begun(events: &mut MessageReader<GameEvent>) -> bool {
    events.read().filter(|event| matches!(event, GameEvent::Began)).count() > 0
}

/// The player's own game, while one that is not kept has the boards.
#[derive(Resource)]
pub struct Parked(Game);

#[derive(SystemParam)]
pub struct CurrentGame<'w, 's> {
    session: Option<Res<'w, Session>>,
    ending: Option<Res<'w, Ending>>,
    parked: Option<Res<'w, Parked>>,
    boards: LiveBoards<'w, 's>,
}

impl CurrentGame<'_, '_> {
    pub fn session(&self) -> Option<&Session> {
        self.session.as_deref()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_deref()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.boards.snapshot()
    }

    pub fn get(&self) -> Option<Game> {
        Some(Game { session: self.session()?.clone(), snapshot: self.snapshot() })
    }

    /// The game that the autosave holds.
    pub fn own(&self) -> Option<Game> {
        let parked = self.parked.as_ref().map(|parked| parked.0.clone());
        parked.or_else(|| self.get().filter(|game| game.session.origin.mode().is_saved))
    }

    pub fn can_undo(&self) -> bool {
        let won = self.ending().is_some_and(|ending| ending.status == Status::Won);
        !won && self.session().is_some_and(|session| session.origin.mode().can_undo && session.moves.shots() > 0)
    }
}

fn swap_games(world: &mut World, current: &mut SystemState<CurrentGame>) -> Result {
    let swaps: Vec<SwapGame> = world.resource_mut::<Messages<SwapGame>>().drain().collect();
    for swap in swaps {
        world.resource_mut::<Awake>().keep();
        let (game, screen) = match swap {
            // Only a match has a clock, and it counts itself in, on every machine alike.
            SwapGame::Begin(game) => (game, Some(Screen::Playing)),
            SwapGame::Resume(game) if game.status() == Status::Playing => (game, Some(Screen::Paused)),
            SwapGame::Resume(game) => (game, Some(Screen::Results)),
            SwapGame::SwitchTo(game) => (game, None),
            SwapGame::Replace(game) => {
                replace(world, *game);
                continue;
            }
            SwapGame::EndVisit => {
                end_visit(world);
                continue;
            }
        };
        let own = current.get(world)?.own();
        world.remove_resource::<Parked>();
        match own {
            Some(own) if !game.session.origin.mode().is_saved => world.insert_resource(Parked(own)),
            Some(own) if own.is_worth_keeping() && own.snapshot != game.snapshot => {
                _ = world.write_message(GameEvent::Left(own.into()))
            }
            _ => {}
        }
        replace(world, *game);
        world.write_message_batch(screen.map(Navigate::Go));
    }
    Ok(())
}

fn replace(world: &mut World, mut game: Game) {
    // A save from before games had ids must get the same one each time that it is opened.
    let is_new = game.session.id.is_none() && game.status() == Status::Playing && !game.is_unfinished();
    game.session.id = Some(if is_new { Fingerprint::of([Uuid::new_v4()]) } else { game.session.identity() });
    game.snapshot.boards.iter_mut().for_each(|board| board.release());
    game.snapshot.restore(world);
    match game.status() {
        Status::Playing => drop(world.remove_resource::<Ending>()),
        status => world.insert_resource(Ending::long_past(status)),
    }
    world.insert_resource(game.session);
    world.resource_mut::<Messages<Announcement>>().clear();
    world.write_message(GameEvent::Began);
}

fn end_visit(world: &mut World) {
    if let Some(Parked(own)) = world.remove_resource() {
        replace(world, own);
    } else if world.get_resource::<Session>().is_some_and(|session| !session.origin.mode().is_saved) {
        Snapshot::default().restore(world);
        world.remove_resource::<Session>();
        world.remove_resource::<Ending>();
    }
}
