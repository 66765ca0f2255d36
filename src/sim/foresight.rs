//! What moves would do to a board, found by playing them through the rules on a copy.

use std::borrow::Cow;
use std::cell::RefCell;

use crate::sim::moves::Move;
use crate::sim::rules::{BoardEvent, BoardSnapshot, Snapshot};
use crate::sim::simulation::Simulation;

pub struct Foresight {
    pub board: BoardSnapshot,
    pub events: Vec<BoardEvent>,
}

thread_local! {
    /// Building a world takes far longer than a shot does.
    static SCRATCH: RefCell<Simulation> = RefCell::new(Simulation::from_snapshot(&Snapshot::default()));
}

/// A shot that is under way is played to its end first. A fire or swap that is waiting is forgotten.
pub fn foresee(board: &BoardSnapshot, moves: &[Move]) -> Foresight {
    let mut start = Cow::Borrowed(board);
    if board.cannons().iter().any(|&cannon| board.controller_of(cannon).is_waiting()) {
        start.to_mut().release();
    }
    SCRATCH.with_borrow_mut(|simulation| {
        simulation.restore_solo(&start);
        let events = simulation.play(moves);
        Foresight { board: simulation.board(), events }
    })
}
