//! Shows the player a win for the level that they are stuck on, or a replay of their own game.

use std::sync::Arc;

use bevy::prelude::*;

use super::playback::PlaybackAction;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::Screen;
use crate::sim::campaign::{coop_proof, voyage_proof};
use crate::sim::foresight::foresee;
use crate::sim::game::Session;
use crate::sim::moves::Moves;
use crate::sim::origin::{Origin, Shared};
use crate::sim::replay::Replay;
use crate::sim::riddles::riddle_proof;
use crate::sim::rules::Status;
use crate::sim::solver::{Effort, solve};
use crate::sim::text::say;

pub fn plugin(app: &mut App) {
    app.add_message::<Watch>()
        .add_message::<WayFound>()
        .add_systems(PreUpdate, (look, show).chain().in_set(Frame::Decide));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub enum Watch {
    TheWay,
    OwnGame,
}

/// The game that it was asked for in, and the moves if there are any.
#[derive(Message)]
struct WayFound(Session, Option<Moves>);

/// The level's own proof where it has one that still wins, and else the solver's.
fn way_through(session: &Session) -> Option<Moves> {
    let proof = match session.origin {
        Origin::Voyage(ref id) => voyage_proof(id),
        Origin::Coop(_, Shared::Voyage(ref id)) => coop_proof(id),
        Origin::Riddle(date) => riddle_proof(date),
        _ => None,
    };
    let start = &session.start().boards[0];
    let solved =
        || [Effort::QUICK, Effort::THOROUGH].into_iter().find_map(|effort| solve(start, effort, &false.into()));
    proof.filter(|proof| foresee(start, &proof.0).board.status == Status::Won).or_else(solved)
}

fn look(mut asked: MessageReader<Watch>, session: If<Res<Session>>, handle: Res<LoopHandle>) {
    for &watch in asked.read() {
        let session = session.clone();
        handle.compute(move || {
            let moves = if watch == Watch::TheWay { way_through(&session) } else { Some(session.moves.clone()) };
            WayFound(session, moves)
        });
    }
}

fn show(
    mut found: MessageReader<WayFound>,
    present: If<Res<Session>>,
    screen: Res<State<Screen>>,
    mut playback: MessageWriter<PlaybackAction>,
    mut notices: MessageWriter<Notice>,
) {
    // The player may have gone on meanwhile.
    let is_waiting =
        |session: &Session| matches!(**screen, Screen::Results | Screen::Paused) && session.origin == present.origin;
    match found.read().filter(|WayFound(session, _)| is_waiting(session)).last() {
        Some(WayFound(session, Some(moves))) => {
            let replay = Arc::new(Replay::record(&Session { moves: moves.clone(), ..session.clone() }));
            playback.write(PlaybackAction::Start { replay, back_to: **screen });
        }
        Some(_) => _ = notices.write(Notice::new(say!("way-not-found"))),
        None => {}
    }
}
