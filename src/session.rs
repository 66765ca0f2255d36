//! The game in progress: starting and leaving it, running its rules, and keeping its clock and its moves.

use std::path::Path;

use bevy::prelude::*;

use crate::dice::fresh_seed;
use crate::frame::Frame;
use crate::game::{Game, Origin, Session};
use crate::lifecycle::Suspended;
use crate::moves::Move;
use crate::opening::{Choice, pack_game};
use crate::rules::{self, Announcement, Duel, DuelStage, GameController, Happening, Phase, Snapshot, Status, Tick};
use crate::screen::{Screen, ScreenAge};
use crate::wake::Awake;
use crate::widgets::notify;

pub const COUNTDOWN_SECONDS: f32 = 1.2;

/// The last orbs fall before the results come up.
const LAST_LOOK_SECONDS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    rules::install(app.world_mut());
    app.insert_resource(Time::<Fixed>::from_hz(rules::TICKS_PER_SECOND.into()));
    // The rules made the queue; this has the app empty it.
    bevy::ecs::message::MessageRegistry::register_message::<Announcement>(app.world_mut());
    app.add_message::<GameEvent>()
        .add_systems(FixedUpdate, (tick, record_moves).chain().in_set(RunRules).run_if(rules_run_here))
        .add_systems(PreUpdate, count_play_time.before(Frame::Mail).run_if(in_state(Screen::Playing)))
        .add_systems(PreUpdate, pause_when_suspended.after(Frame::Widgets).run_if(on_message::<Suspended>))
        .add_systems(OnExit(Screen::Playing), release_controllers)
        .add_systems(OnEnter(Screen::Menu), note_place::<true>)
        .add_systems(OnEnter(Screen::Paused), note_place::<false>)
        .add_systems(OnEnter(Screen::Playing), note_place::<false>)
        .add_systems(
            Update,
            (
                count_down.run_if(in_state(Screen::Countdown)),
                stay_awake_for_rules.run_if(rules_run_here),
                (notice_ending, show_results.run_if(in_state(Screen::Playing))).chain(),
            )
                .in_set(Frame::Follow),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RunRules;

#[derive(Message, Clone, Debug)]
pub enum GameEvent {
    /// The boards were replaced: by a new game, a load or an undo.
    Began,
    /// The player's own game was replaced before it was over.
    Left(Box<Game>),
    /// Sent once, as a game is won or lost.
    Finished(Box<Game>),
}

/// The game in progress is over.
#[derive(Resource)]
pub struct Ending {
    pub status: Status,
    /// In its high-score table, counted from 1.
    pub place: Option<usize>,
    seconds: f32,
}

/// The player's own game, while one that is not kept has the boards.
#[derive(Resource)]
struct Parked(Game);

pub fn current(world: &World) -> Option<Game> {
    Some(Game { session: world.get_resource::<Session>()?.clone(), snapshot: Snapshot::capture(world) })
}

/// The game that the autosave holds.
pub fn own_game(world: &World) -> Option<Game> {
    let parked = world.get_resource::<Parked>().map(|parked| parked.0.clone());
    parked.or_else(|| current(world).filter(|game| game.session.origin.is_kept()))
}

/// Starts a new game.
pub fn begin(world: &mut World, game: Game) {
    // A duel counts itself in, on both machines alike.
    let screen = if game.session.origin.is_duel() { Screen::Playing } else { Screen::Countdown };
    switch_to(world, game);
    screen.go(world);
}

/// Brings back a saved game, paused.
pub fn resume(world: &mut World, game: Game) {
    let screen = if game.status() == Status::Playing { Screen::Paused } else { Screen::Results };
    switch_to(world, game);
    screen.go(world);
}

/// Gives the boards to another game. The player's own is parked, or announced as left.
pub fn switch_to(world: &mut World, game: Game) {
    let own = own_game(world);
    world.remove_resource::<Parked>();
    match own {
        Some(own) if !game.session.origin.is_kept() => world.insert_resource(Parked(own)),
        Some(own) if is_worth_keeping(&own) && own != game => drop(world.write_message(GameEvent::Left(own.into()))),
        _ => {}
    }
    replace(world, game);
}

/// A game with no shot in it can be had again from the menu, unless it marks a place in a pack.
fn is_worth_keeping(game: &Game) -> bool {
    let touched = game.snapshot.boards.iter().any(|board| board.tally.shots > 0)
        || game.snapshot.duel.is_some_and(|duel| duel.round > 1);
    game.status() == Status::Playing && (touched || matches!(game.session.origin, Origin::Pack { .. }))
}

/// Puts `game` on the boards, with no thought for what was there.
pub fn replace(world: &mut World, mut game: Game) {
    game.snapshot.boards.iter_mut().for_each(|board| board.controller.release());
    game.snapshot.restore(world);
    match game.status() {
        Status::Playing => drop(world.remove_resource::<Ending>()),
        status => world.insert_resource(Ending { status, place: None, seconds: LAST_LOOK_SECONDS }),
    }
    world.insert_resource(game.session);
    world.resource_mut::<Messages<Announcement>>().clear();
    world.write_message(GameEvent::Began);
}

/// Ends a test play, a replay or a network match, and brings back the player's own game. Otherwise it does nothing.
pub fn end_visit(world: &mut World) {
    if let Some(Parked(own)) = world.remove_resource() {
        replace(world, own);
    } else if world.get_resource::<Session>().is_some_and(|session| !session.origin.is_kept()) {
        Snapshot::default().restore(world);
        world.remove_resource::<Session>();
        world.remove_resource::<Ending>();
    }
}

/// Leaves the game for the screen that it belongs to.
pub fn leave(world: &mut World) {
    let on_trial = world.get_resource::<Session>().is_some_and(|session| session.origin == Origin::PlayTest);
    end_visit(world);
    if on_trial { Screen::Editor } else { Screen::Menu }.go(world);
}

/// The same level again, or a new board where the mode deals them.
pub fn restart(world: &mut World) {
    let Some(Session { origin, level, seed, .. }) = world.get_resource::<Session>().cloned() else { return };
    let game = match origin {
        Origin::Endless => Game::endless(fresh_seed()),
        _ if origin.is_duel() => Game::duel(origin, fresh_seed()),
        _ => Game::new(origin, level, seed),
    };
    begin(world, game);
}

/// Starts the level after this one.
pub fn advance(world: &mut World) {
    match world.get_resource::<Session>().and_then(|session| session.origin.next()) {
        Some(Origin::Campaign { index }) => begin(world, Game::campaign(index, None)),
        Some(Origin::Pack { path, index, .. }) => {
            match pack_game(Path::new(&path), Choice { level: Some(index + 1), seed: None }) {
                Ok(game) => begin(world, game),
                Err(error) => notify(world, error),
            }
        }
        _ => leave(world),
    }
}

pub fn can_undo(world: &World) -> bool {
    let won = world.get_resource::<Ending>().is_some_and(|ending| ending.status == Status::Won);
    !won && world.get_resource::<Session>().is_some_and(|session| session.moves.shots() > 0)
}

pub fn undo(world: &mut World) {
    if let Some(game) = current(world).filter(|_| can_undo(world)).and_then(|game| game.undone()) {
        replace(world, game);
        Screen::Playing.go(world);
    }
}

pub fn is_networked(session: &Session) -> bool {
    matches!(session.origin, Origin::Network { .. })
}

/// A network match has its own clock, and a replay its own driver.
fn rules_run_here(screen: Res<State<Screen>>, session: Option<Res<Session>>) -> bool {
    *screen == Screen::Playing && session.is_some_and(|session| !is_networked(&session))
}

fn tick(world: &mut World) {
    world.run_schedule(Tick);
}

fn record_moves(mut announcements: MessageReader<Announcement>, mut session: ResMut<Session>) {
    let solo = !session.origin.is_duel();
    session.moves.0.extend(announcements.read().filter(|_| solo).filter_map(|announcement| match announcement.what {
        Happening::OrbsSwapped => Some(Move::Swap),
        Happening::OrbFired { angle, .. } => Some(Move::Fire(angle)),
        _ => None,
    }));
}

/// Real time, since virtual time all but stops while the loop sleeps.
fn count_play_time(time: Res<Time<Real>>, session: Option<ResMut<Session>>, ending: Option<Res<Ending>>) {
    if let Some(mut session) = session.filter(|_| ending.is_none()) {
        session.play_time += time.delta();
    }
}

fn pause_when_suspended(world: &mut World) {
    let next = match world.resource::<NextState<Screen>>() {
        NextState::Pending(next) => *next,
        _ => Screen::of(world),
    };
    if matches!(next, Screen::Playing | Screen::Countdown) && !world.get_resource().is_some_and(is_networked) {
        pause(world);
    }
}

pub fn pause(world: &mut World) {
    if world.contains_resource::<Ending>() { Screen::Results } else { Screen::Paused }.go(world);
}

fn release_controllers(mut controllers: Query<&mut GameController>) {
    controllers.iter_mut().for_each(|mut controller| controller.release());
}

fn note_place<const AT_MENU: bool>(session: Option<ResMut<Session>>) {
    if let Some(mut session) = session {
        session.left_for_menu = AT_MENU;
    }
}

fn count_down(age: Res<ScreenAge>, mut awake: ResMut<Awake>, mut next: ResMut<NextState<Screen>>) {
    awake.keep();
    if age.0 >= COUNTDOWN_SECONDS {
        next.set(Screen::Playing);
    }
}

fn stay_awake_for_rules(boards: Query<(&Phase, &GameController)>, duel: Option<Res<Duel>>, mut awake: ResMut<Awake>) {
    let busy = |(phase, controller): (&Phase, &GameController)| {
        *phase == Phase::Flying || *phase == Phase::Aiming && controller.is_waiting()
    };
    if boards.iter().any(busy) || duel.is_some_and(|duel| !matches!(duel.stage, DuelStage::MatchOver { .. })) {
        awake.keep();
    }
}

fn notice_ending(world: &mut World, phases: &mut QueryState<&Phase>) {
    let may_be_over = phases.iter(world).any(|phase| phase.status() != Status::Playing);
    if may_be_over
        && !world.contains_resource::<Ending>()
        && let Some(game) = current(world).filter(|game| game.status() != Status::Playing)
    {
        // A duel has shown its last round for long enough already.
        let seconds = if game.snapshot.duel.is_some() { LAST_LOOK_SECONDS } else { 0.0 };
        world.insert_resource(Ending { status: game.status(), place: None, seconds });
        world.write_message(GameEvent::Finished(game.into()));
    }
}

fn show_results(
    ending: Option<ResMut<Ending>>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut next: ResMut<NextState<Screen>>,
) {
    if let Some(mut ending) = ending {
        awake.keep();
        ending.seconds += time.delta_secs();
        if ending.seconds >= LAST_LOOK_SECONDS {
            next.set(Screen::Results);
        }
    }
}
