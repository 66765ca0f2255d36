//! Takes shots back. The game's checkpoints are made off the frame thread, so an undo costs the same at any length.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bevy::prelude::*;

use super::current::{CurrentGame, SwapGame};
use crate::runtime::cancel::CancelOnDrop;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::{Navigate, Screen};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::history::History;

pub fn plugin(app: &mut App) {
    app.init_resource::<Undo>()
        .add_message::<HistoryExtended>()
        .add_systems(PreUpdate, (keep_history, undo).chain().after(Frame::Decide).before(Frame::Swap));
}

#[derive(Resource, Default)]
pub struct Undo {
    game: Option<Fingerprint>,
    history: History,
    extending: Option<CancelOnDrop>,
    /// The number of shots that the game had, and the screen, when the player asked. A long game that has just been
    /// resumed has no checkpoints yet, and the undo waits for them.
    pub(super) wanted: Option<(usize, Screen)>,
}

/// With its work's flag.
#[derive(Message)]
struct HistoryExtended(History, Arc<AtomicBool>);

fn keep_history(
    mut extended: MessageReader<HistoryExtended>,
    current: CurrentGame,
    handle: Res<LoopHandle>,
    mut undo: ResMut<Undo>,
) {
    let Some(session) = current.session().filter(|session| session.origin.mode().can_undo) else { return };
    if undo.game != session.id {
        *undo = Undo { game: session.id, wanted: undo.wanted, ..default() };
    }
    for HistoryExtended(history, flag) in extended.read() {
        if undo.extending.take_if(|work| work.owns(flag)).is_some() {
            undo.history = history.clone();
        }
    }
    if undo.extending.is_none() && undo.history.lacks_checkpoints(session) {
        let (history, session) = (undo.history.clone(), session.clone());
        let cancelled = undo.extending.insert(default()).flag();
        handle.compute(move || HistoryExtended(history.extended(&session, &cancelled), cancelled));
    }
}

fn undo(
    mut undo: ResMut<Undo>,
    current: CurrentGame,
    screen: Res<State<Screen>>,
    mut swap: MessageWriter<SwapGame>,
    mut navigate: MessageWriter<Navigate>,
) {
    let (Some(wanted), Some(session)) = (undo.wanted.take(), current.session()) else { return };
    if wanted != (session.moves.shots(), **screen) || !current.can_undo() {
        return;
    }
    if !undo.history.is_near(session) {
        undo.wanted = Some(wanted);
    } else if let Some(game) = current.get().and_then(|game| undo.history.undo(&game)) {
        swap.write(SwapGame::Replace(game.into()));
        navigate.write(Navigate::Go(Screen::Playing));
    }
}
