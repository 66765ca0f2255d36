//! Hints: a good shot, found off the frame thread and kept until the next shot.

use bevy::prelude::*;

use super::current::{CurrentGame, GameEvent};
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::sim::game::Session;
use crate::sim::geometry::{Cannon, Field, Path};
use crate::sim::level::OrbColor;
use crate::sim::rules::{Announcement, BoardEvent, BoardSnapshot, Cannons, LiveBoards, Status};
use crate::sim::solver::{self, Shot};

pub fn plugin(app: &mut App) {
    app.add_message::<HintWanted>()
        .add_message::<HintFound>()
        .add_message::<SwapWanted>()
        .add_systems(PreUpdate, swap_orbs.in_set(Frame::Decide).run_if(on_message::<SwapWanted>))
        .add_systems(PreUpdate, look_for_hint.in_set(Frame::Decide).run_if(on_message::<HintWanted>))
        .add_systems(Update, (forget_hint, take_hint).chain().in_set(Frame::Follow));
}

#[derive(Message, Clone)]
pub struct HintWanted;

/// The hint is for the next orb, and the player agrees.
#[derive(Message, Clone)]
pub struct SwapWanted;

#[derive(Message)]
struct HintFound(Option<Shot>, BoardSnapshot);

#[derive(Resource)]
pub struct Hint {
    pub cannon: Cannon,
    pub path: Path,
    pub field: Field,
    /// Of the orb to fire, which may have to be swapped in.
    pub color: OrbColor,
}

fn waiting_solo_board(boards: Vec<BoardSnapshot>) -> Option<BoardSnapshot> {
    let [board] = boards.try_into().ok()?;
    (board.status == Status::Playing && board.is_at_rest()).then_some(board)
}

fn swap_orbs(mut cannons: Single<Cannons>, hint: Option<Res<Hint>>) {
    cannons.controller(hint.map(|hint| hint.cannon).unwrap_or_default()).swap();
}

fn look_for_hint(current: CurrentGame, handle: Res<LoopHandle>) {
    if let Some(board) = waiting_solo_board(current.snapshot().boards)
        && let Some(session) = current.session()
    {
        let cannons = session.origin.peoples_cannons(board.cannons());
        handle.compute(move || HintFound(solver::hint(&board, &cannons), board));
    }
}

fn take_hint(
    mut found: MessageReader<HintFound>,
    boards: LiveBoards,
    mut session: Option<ResMut<Session>>,
    mut commands: Commands,
) {
    for HintFound(shot, board) in found.read() {
        // The player may have fired meanwhile.
        let unchanged = waiting_solo_board(boards.snapshot().boards)
            .is_some_and(|now| now.orbs == board.orbs && now.tally == board.tally);
        if let (Some(shot), Some(session), true) = (shot, &mut session, unchanged)
            && let queue = board.queue_of(shot.cannon)
            && let Some(color) = if shot.swap { queue.next } else { queue.loaded }
        {
            let path = board.arena(&board.centres()).trace(shot.cannon, shot.angle);
            commands.insert_resource(Hint { cannon: shot.cannon, path, field: board.board.field, color });
            session.assists.hint = true;
        }
    }
}

fn forget_hint(
    mut announcements: MessageReader<Announcement>,
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
) {
    let shots = announcements.read().filter(|heard| matches!(heard.what, BoardEvent::OrbFired { .. })).count();
    if shots + events.read().count() > 0 {
        commands.remove_resource::<Hint>();
    }
}
