//! Hints: a shot to make, or the news that no win is to be found. Each is sought off the frame thread.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use bevy::prelude::*;

use super::current::{CurrentGame, GameEvent};
use crate::runtime::cancel::CancelOnDrop;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::sim::command::Command;
use crate::sim::forecast::Forecast;
use crate::sim::game::Session;
use crate::sim::geometry::{Angle, Cannon, Field, Path};
use crate::sim::piece::Piece;
use crate::sim::rules::{Announcement, BoardEvent, BoardSnapshot, Cannons, Status};
use crate::sim::solver::{self, Advice};
use crate::text::Phrase;

/// A search that takes longer than this says that it is thinking.
const UNNOTICED_WAIT: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    let is_wanted = on_message::<HintWanted>.and_then(not(resource_exists::<HintSearch>));
    app.add_message::<HintWanted>()
        .add_message::<HintFound>()
        .add_message::<HintIsSlow>()
        .add_message::<SwapWanted>()
        .add_systems(PreUpdate, swap_orbs.in_set(Frame::Decide).run_if(on_message::<SwapWanted>))
        .add_systems(PreUpdate, look_for_hint.in_set(Frame::Decide).run_if(is_wanted))
        .add_systems(Update, (forget_hint, note_slow_search, take_hint).chain().in_set(Frame::Follow));
}

#[derive(Message, Clone)]
pub struct HintWanted;

/// The hint is for the next orb, and the player agrees.
#[derive(Message, Clone)]
pub struct SwapWanted;

/// With the board that it is for, and its search's flag.
#[derive(Message)]
struct HintFound(Advice, BoardSnapshot, Arc<AtomicBool>);

#[derive(Message)]
pub struct HintIsSlow(pub Arc<AtomicBool>);

/// It ends with its answer, or with the next shot.
#[derive(Resource, Default)]
pub struct HintSearch {
    pub is_slow: bool,
    pub work: CancelOnDrop,
}

/// What the last hint has said, where it had no shot to show.
#[derive(Resource)]
struct NoWinFound(Phrase);

#[derive(Resource)]
pub struct Hint {
    pub cannon: Cannon,
    pub angle: Angle,
    pub legs: Vec<Path>,
    pub field: Field,
    /// The orb to fire, which may have to be swapped in.
    pub piece: Piece,
}

fn swap_orbs(mut cannons: Single<Cannons>, hint: Option<Res<Hint>>) {
    cannons.controller(hint.map(|hint| hint.cannon).unwrap_or_default()).press(Command::Swap);
}

fn look_for_hint(current: CurrentGame, handle: Res<LoopHandle>, mut commands: Commands) {
    let Some(game) = current.get().filter(|game| game.session.origin.mode().can_hint) else { return };
    if game.status() == Status::Playing && game.board().is_at_rest() {
        let search = HintSearch::default();
        let cancelled = search.work.flag();
        handle.send_after(UNNOTICED_WAIT, HintIsSlow(cancelled.clone()));
        handle.compute(move || HintFound(solver::hint(&game, &cancelled), game.board().clone(), cancelled));
        commands.insert_resource(search);
    }
}

fn note_slow_search(mut slow: MessageReader<HintIsSlow>, mut search: If<ResMut<HintSearch>>) {
    search.is_slow |= slow.read().any(|HintIsSlow(flag)| search.work.owns(flag));
}

fn take_hint(
    mut found: MessageReader<HintFound>,
    search: If<Res<HintSearch>>,
    mut session: If<ResMut<Session>>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let Some(HintFound(advice, board, _)) = found.read().find(|found| search.work.owns(&found.2)) else { return };
    commands.remove_resource::<HintSearch>();
    session.assists.hint = true;
    match *advice {
        Advice::Wins(shot) | Advice::Good(shot) => {
            let (queue, legs) = (board.queue_of(shot.cannon), Forecast::of(board, &shot.moves()).legs);
            if let Some(piece) = if shot.swap { queue.next } else { queue.loaded } {
                commands.insert_resource(Hint {
                    cannon: shot.cannon,
                    angle: shot.angle,
                    legs,
                    field: board.board.field,
                    piece,
                });
            }
        }
        Advice::NoWin { undo } => {
            let words = Advice::no_win_words(undo);
            notices.write(Notice::new(&words));
            commands.insert_resource(NoWinFound(words));
        }
    }
}

fn forget_hint(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    said: Option<Res<NoWinFound>>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let shots = announcements.read().filter(|heard| matches!(heard.what, BoardEvent::OrbFired { .. })).count();
    if shots + events.read().count() > 0 {
        commands.remove_resource::<Hint>();
        commands.remove_resource::<HintSearch>();
        commands.remove_resource::<NoWinFound>();
        notices.write_batch(said.map(|said| Notice::Withdraw(said.0.clone())));
    }
}
