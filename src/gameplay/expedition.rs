//! Leads a run of the Expedition from step to step, and keeps the screen with the step.

use std::sync::Arc;

use bevy::prelude::*;

use super::current::{CurrentGame, SwapGame, fresh_seed};
use crate::formats::store::profile::Profile;
use crate::runtime::frame::Frame;
use crate::runtime::navigation::{Navigate, Screen, coming_screen};
use crate::runtime::sleep::Awake;
use crate::sim::charms::Charm;
use crate::sim::command::Command;
use crate::sim::expedition::{Code, Plan, Run, Step};
use crate::sim::game::{Game, Session};
use crate::sim::rules::{Announcement, Board, BoardEvent, GameController, Status, Tally};

pub fn plugin(app: &mut App) {
    app.add_message::<RunAction>()
        .add_message::<RunEvent>()
        .add_systems(PreUpdate, (follow_actions, leave_won_board).chain().in_set(Frame::Decide))
        .add_systems(PreUpdate, keep_to_the_step.after(Frame::Navigate))
        .add_systems(Update, notice_last_shot.in_set(Frame::Follow));
}

#[derive(Message, Clone)]
pub enum RunAction {
    /// A run that is under way goes on the shelf.
    SetOut(Box<Plan>),
    /// The choice with this index.
    Pick(usize),
    /// Takes back the choice of a charm that there is no slot for.
    Reconsider,
    /// Loads the orb in this slot of the satchel, or puts it back.
    Load(usize),
}

/// The moments of a run that the rules do not announce.
#[derive(Message, Clone)]
pub enum RunEvent {
    CharmTaken(Arc<Charm>),
    RivalMet,
    LastShot,
}

/// A new run with the keeper, the grade and the packs of an earlier one.
pub fn another(Plan { keeper, additions, .. }: &Plan, grade: usize, profile: &Profile) -> Plan {
    let grade = grade.min(profile.expedition.highest_open_grade());
    profile.plan(Code::seed_from(fresh_seed()), keeper, grade, additions.clone())
}

fn moments(before: &Run, after: &Run) -> impl Iterator<Item = RunEvent> + use<> {
    let taken = after.charms.iter().find(|charm| !before.charms.contains(charm)).cloned();
    let meets_rival = after.step == Step::Boards && after.stage().0.rival().is_some();
    taken.map(RunEvent::CharmTaken).into_iter().chain(meets_rival.then_some(RunEvent::RivalMet))
}

fn follow_actions(
    mut actions: MessageReader<RunAction>,
    mut game: ParamSet<(CurrentGame, Query<&mut GameController>)>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut events: MessageWriter<RunEvent>,
) {
    // Each is about the run as it is shown, so only one can be followed.
    let Some(action) = actions.read().last() else { return };
    let present = game.p0().get();
    let run = present.as_ref().and_then(|game| game.session.run.as_deref());
    let next = match *action {
        RunAction::SetOut(ref plan) => {
            swap.write(SwapGame::Begin(Game::expedition(Run::new(Plan::clone(plan))).into()));
            return;
        }
        RunAction::Load(slot) => return game.p1().iter_mut().for_each(|mut it| it.press(Command::USES[slot])),
        RunAction::Pick(index) => run.and_then(|run| run.picked(index)),
        RunAction::Reconsider => run.and_then(Run::reconsidered),
    };
    if let (Some(game), Some(run), Some(next)) = (&present, run, next) {
        events.write_batch(moments(run, &next));
        navigate.write_batch((!next.is_choosing()).then_some(Navigate::Go(Screen::Playing)));
        swap.write(SwapGame::Replace(game.gone_on(next).into()));
    }
}

/// Once its last orbs have been seen to fall, or at once if the player is not watching.
fn leave_won_board(
    current: CurrentGame,
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut events: MessageWriter<RunEvent>,
) {
    let coming = coming_screen(&screen, &next);
    let Some(before) = current.session().and_then(|session| session.run.as_deref()) else { return };
    if current.ending().is_some()
        && coming != Screen::Playing
        && let Some(game) = current.get().and_then(|game| game.after_board())
    {
        events.write_batch(game.session.run.iter().flat_map(|after| moments(before, after)));
        navigate.write_batch((coming == Screen::Results).then_some(Navigate::Go(Screen::Countdown)));
        swap.write(SwapGame::Replace(game.into()));
    }
}

/// Every way into a game leads to the crossroads while its run is choosing, and only then.
fn keep_to_the_step(
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut awake: ResMut<Awake>,
) {
    let is_choosing = session.as_ref().and_then(|session| session.run.as_ref()).is_some_and(|run| run.is_choosing());
    let coming = coming_screen(&screen, &next);
    next.set(match coming {
        _ if coming.shows_game() && is_choosing => Screen::Crossroads,
        Screen::Crossroads if !is_choosing => Screen::Menu,
        _ => return,
    });
    awake.keep();
}

fn notice_last_shot(
    mut announcements: MessageReader<Announcement>,
    session: If<Res<Session>>,
    board: Single<(&Board, &Tally)>,
    mut events: MessageWriter<RunEvent>,
) {
    let goes_on =
        announcements.read().filter(|heard| heard.what == BoardEvent::ShotFinished(Status::Playing)).count() > 0;
    let is_last = session.run.is_some() && board.0.shots_left(*board.1) == Some(1);
    events.write_batch((goes_on && is_last).then_some(RunEvent::LastShot));
}
