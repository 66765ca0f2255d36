//! What a player can ask of the game, and the game or the screen that each leads to.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::current::{BeginOrContinue, CurrentGame, GameEvent, SwapGame, fresh_seed};
use super::expedition::another;
use super::pack::NextInPack;
use super::undo::Undo;
use crate::formats::store::profile::Profile;
use crate::runtime::frame::Frame;
use crate::runtime::messages::Confirmation;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::expedition::Run;
use crate::sim::game::{Game, Session};
use crate::sim::game_mode::{Home, Sequel};
use crate::sim::origin::Origin;
use crate::sim::rules::MatchStage;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_message::<GameAction>().add_systems(PreUpdate, follow_actions.in_set(Frame::Decide));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    Endless,
    Daily(NaiveDate),
    Riddle(NaiveDate),
    /// The same level again, or a new board where the mode deals them.
    Restart,
    /// The same, where the player has agreed to lose a game that cannot be had again.
    GiveUp,
    /// Starts the level after this one.
    Advance,
    /// The same, though this one is not won.
    Skip,
    Undo,
    Pause,
    Resume,
    /// Leaves the game for the screen that it belongs to.
    Leave,
}

fn follow_actions(
    mut actions: MessageReader<GameAction>,
    current: CurrentGame,
    screen: Res<State<Screen>>,
    profile: Res<Profile>,
    mut undo: ResMut<Undo>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
    mut starts: MessageWriter<BeginOrContinue>,
    mut confirm: MessageWriter<Confirmation>,
    mut events: MessageWriter<GameEvent>,
    mut next_in_pack: MessageWriter<NextInPack>,
) {
    for &action in actions.read() {
        let origin = current.session().map(|session| &session.origin);
        let mode = origin.map(Origin::mode);
        let sequel = mode.map(|mode| mode.sequel);
        let skipped = current.session().filter(|_| action == GameAction::Skip);
        events.write_batch(skipped.map(|session| GameEvent::Skipped(session.clone().into())));
        let mut begin = |game: Game| _ = starts.write(BeginOrContinue(game.into()));
        match (action, origin.and_then(Origin::next)) {
            (GameAction::Advance | GameAction::Skip, Some(ref next))
                if let Some((campaign, index)) = next.in_campaign() =>
            {
                begin(Game::of_built_in(next.clone(), campaign.level(index)))
            }
            (GameAction::Advance | GameAction::Skip, Some(_)) if sequel == Some(Sequel::NextInPack) => {
                next_in_pack.write(NextInPack);
            }
            (GameAction::Endless, _) => begin(Game::endless(fresh_seed())),
            (GameAction::Daily(date), _) => begin(Game::daily(date)),
            (GameAction::Riddle(date), _) => begin(Game::riddle(date)),
            (GameAction::Restart | GameAction::GiveUp, _) => {
                let Some(game) = current.get() else { continue };
                if action == GameAction::Restart && game.is_unfinished() && game.session.is_dealt() {
                    let (title, detail) = (say!("give-up-title"), say!("give-up-detail"));
                    confirm.write(Confirmation::new(title, detail, say!("give-up-yes"), GameAction::GiveUp));
                    continue;
                }
                events.write_batch(game.is_unfinished().then(|| GameEvent::GivenUp(game.session.clone().into())));
                events.write_batch(
                    (game.is_worth_keeping() && !game.is_unfinished()).then(|| GameEvent::Left(game.clone().into())),
                );
                swap.write(SwapGame::Replace(restarted(&game, &profile).into()));
                navigate.write(Navigate::Go(Screen::Playing));
            }
            (GameAction::Undo, _) => undo.wanted = current.session().map(|session| (session.moves.shots(), **screen)),
            (GameAction::Pause, _) => {
                navigate.write(Navigate::Go(if current.ending().is_some() { Screen::Results } else { Screen::Paused }));
            }
            (GameAction::Resume, _) => {
                // Everyone needs a moment to find their keys, and a round that has yet to start counts itself in.
                let is_live = current.snapshot().versus.is_some_and(|versus| versus.stage == MatchStage::Live);
                let counts = is_live && mode.is_some_and(|mode| mode.is_saved);
                navigate.write(Navigate::Go(if counts { Screen::Countdown } else { Screen::Playing }));
            }
            (GameAction::Leave | GameAction::Advance | GameAction::Skip, _) => {
                swap.write(SwapGame::EndVisit);
                navigate.write(Navigate::Go(if mode.is_some_and(|mode| mode.home == Home::Editor) {
                    Screen::Editor
                } else {
                    Screen::Menu
                }));
            }
        }
    }
}

fn restarted(game: &Game, profile: &Profile) -> Game {
    if let Some(Run { plan, .. }) = game.session.run.as_deref() {
        let plan = if plan.day.is_some() { plan.clone() } else { another(plan, plan.grade(), profile) };
        return Game::expedition(Run::new(plan));
    }
    let (mut again, Session { assists, left_for_menu, level, .. }) = (game.again(fresh_seed()), &game.session);
    // What a hint has shown is known until the player leaves the level. An undo has shown nothing.
    again.session.assists.hint = assists.hint && !left_for_menu && again.session.level == *level;
    again
}
