//! Shows the player a win for the level that they are stuck on, or a replay of their own game.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bevy::prelude::*;

use super::playback::PlaybackAction;
use crate::runtime::cancel::CancelOnDrop;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::messages::Notice;
use crate::runtime::navigation::Screen;
use crate::sim::foresight::foresee;
use crate::sim::game::Session;
use crate::sim::moves::Moves;
use crate::sim::replay::Replay;
use crate::sim::rules::Status;
use crate::sim::solver::{Effort, solve};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_message::<Watch>()
        .add_message::<StopSearch>()
        .add_message::<ReplayMade>()
        .add_systems(PreUpdate, (stop.run_if(on_message::<StopSearch>), search, show).chain().in_set(Frame::Decide))
        // The search would take the processor from whatever the player has gone on to, a hint above all.
        .add_systems(OnExit(Screen::Results), stop)
        .add_systems(OnExit(Screen::Paused), stop);
}

#[derive(Message, Clone, Copy, PartialEq)]
pub enum Watch {
    Solution,
    OwnGame,
    /// The same, from the board of a run with this index, after so many of its shots.
    Shot {
        board: usize,
        shots: usize,
    },
}

#[derive(Message, Clone)]
pub struct StopSearch;

/// The replay that the player has asked for is being made.
#[derive(Resource)]
pub struct ReplaySearch {
    pub of: Watch,
    work: CancelOnDrop,
}

#[derive(Message)]
struct ReplayMade(Option<Replay>, Arc<AtomicBool>);

/// The level's own proof where it has one that still wins, and else the solver's.
fn solution(session: &Session, cancelled: &AtomicBool) -> Option<Moves> {
    let proof = session.origin.proof();
    let start = &session.start().boards[0];
    let solved = || [Effort::QUICK, Effort::THOROUGH].into_iter().find_map(|effort| solve(start, effort, cancelled));
    proof.filter(|proof| foresee(start, &proof.0).board.status == Status::Won).or_else(solved)
}

fn search(mut asked: MessageReader<Watch>, session: If<Res<Session>>, handle: Res<LoopHandle>, mut commands: Commands) {
    let Some(&watch) = asked.read().last() else { return };
    let (session, work) = (session.clone(), CancelOnDrop::default());
    let cancelled = work.flag();
    commands.insert_resource(ReplaySearch { of: watch, work });
    handle.compute(move || {
        let moves = if watch == Watch::Solution { solution(&session, &cancelled) } else { Some(session.moves.clone()) };
        ReplayMade(moves.map(|moves| Replay::record(&Session { moves, ..session })), cancelled)
    });
}

fn stop(mut commands: Commands) {
    commands.remove_resource::<ReplaySearch>();
}

fn show(
    mut made: ResMut<Messages<ReplayMade>>,
    search: If<Res<ReplaySearch>>,
    mut session: If<ResMut<Session>>,
    screen: Res<State<Screen>>,
    mut playback: MessageWriter<PlaybackAction>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let Some(ReplayMade(replay, _)) = made.drain().find(|made| search.work.owns(&made.1)) else { return };
    commands.remove_resource::<ReplaySearch>();
    match replay {
        Some(replay) => {
            session.assists.hint |= search.of == Watch::Solution;
            playback.write(PlaybackAction::Start { replay: Arc::new(replay), back_to: **screen });
            if let Watch::Shot { board, shots } = search.of {
                playback.write(PlaybackAction::Jump { board, shots });
            }
        }
        None => _ = notices.write(Notice::new(say!("way-not-found"))),
    }
}
