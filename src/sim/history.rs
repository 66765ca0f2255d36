//! Undo: checkpoints of a solo game, from the nearest of which a few moves are played again.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::sim::game::{Game, Session};
use crate::sim::moves::Move;
use crate::sim::rules::{Side, Snapshot};
use crate::sim::scorecard::Scorecard;
use crate::sim::simulation::Simulation;

const SHOTS_BETWEEN_CHECKPOINTS: usize = 4;

/// Of one game, whose moves may since have been undone or added to.
#[derive(Clone, Default)]
pub struct History(Vec<Arc<Checkpoint>>);

struct Checkpoint {
    /// Since the checkpoint before.
    moves: Vec<Move>,
    snapshot: Snapshot,
    card: Scorecard,
}

impl History {
    /// The checkpoints that `moves` pass through, and the moves that come after them.
    fn along<'a>(&self, mut moves: &'a [Move]) -> (&[Arc<Checkpoint>], &'a [Move]) {
        let mut passes = |checkpoint: &Checkpoint| moves.strip_prefix(&checkpoint.moves[..]).map(|rest| moves = rest);
        let passed = self.0.iter().map_while(|checkpoint| passes(checkpoint)).count();
        (&self.0[..passed], moves)
    }

    fn shots_behind(&self, session: &Session) -> usize {
        self.along(&session.moves.0).1.iter().filter(|step| step.is_shot()).count()
    }

    pub fn lacks_checkpoints(&self, session: &Session) -> bool {
        self.shots_behind(session) >= SHOTS_BETWEEN_CHECKPOINTS
    }

    /// Whether an undo would play only a few shots.
    pub fn is_near(&self, session: &Session) -> bool {
        self.shots_behind(session) <= 2 * SHOTS_BETWEEN_CHECKPOINTS
    }

    /// With every checkpoint of the game so far, unless it is cancelled.
    pub fn extended(&self, session: &Session, cancelled: &AtomicBool) -> Self {
        let (passed, rest) = self.along(&session.moves.0);
        let ((mut simulation, mut card), mut checkpoints) = (resume(passed, session), passed.to_vec());
        let turns: Vec<&[Move]> = rest.split_inclusive(|step| step.is_shot()).collect();
        for moves in turns.chunks_exact(SHOTS_BETWEEN_CHECKPOINTS).map(|turns| turns.concat()) {
            if cancelled.load(Ordering::Relaxed) || !moves.last().is_some_and(|step| step.is_shot()) {
                break;
            }
            card.hear_all(&simulation.play(&moves));
            checkpoints.push(Checkpoint { moves, snapshot: simulation.snapshot(), card: card.clone() }.into());
        }
        Self(checkpoints)
    }

    /// The rules and the scorecard after all of the session's moves, each played to its end.
    pub fn replay(&self, session: &Session) -> (Simulation, Scorecard) {
        let (passed, rest) = self.along(&session.moves.0);
        let (mut simulation, mut card) = resume(passed, session);
        card.hear_all(&simulation.play(rest));
        (simulation, card)
    }

    /// The game as it was before the last shot that a person fired, with the cannon aimed as it was for that shot.
    pub fn undo(&self, game: &Game) -> Option<Game> {
        let mut session = game.session.clone();
        let last_shot = game.session.peoples_shots().next_back()?;
        let shot = session.moves.0.drain(last_shot..).next()?;
        let (mut simulation, card) = self.replay(&session);
        (session.card, session.assists.undo) = (card, true);
        for &cannon in game.board().cannons() {
            let angle = if cannon == shot.cannon { shot.aim? } else { game.board().controller_of(cannon).angle() };
            simulation.control_cannon(Side(0), cannon, |controller| controller.aim(angle));
        }
        Some(Game { session, snapshot: simulation.snapshot() })
    }
}

fn resume(passed: &[Arc<Checkpoint>], session: &Session) -> (Simulation, Scorecard) {
    match passed.last() {
        Some(last) => (Simulation::from_snapshot(&last.snapshot), last.card.clone()),
        None => (Simulation::from_snapshot(&session.start()), Scorecard::default()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::rng::SeededRng;
    use crate::sim::rules::Status;

    #[test]
    fn undo_from_checkpoints_gives_what_the_moves_give_and_plays_few_of_them() {
        let (mut rng, mut history, mut games) = (SeededRng::new(3), History::default(), vec![Game::endless(5)]);
        let mut longest = 0;
        for _ in 0..150 {
            let game = games.last().unwrap().clone();
            if games.len() > 1 && (game.status() != Status::Playing || rng.between(0.0, 1.0) < 0.35) {
                games.pop();
                let (undone, before) = (history.undo(&game).unwrap(), games.last().unwrap());
                let from_start = History::default().undo(&game).unwrap();
                assert_eq!((&undone, &undone.session.card), (&from_start, &before.session.card));
                assert_eq!(undone.board().orbs, before.board().orbs);
            } else {
                let swap = if rng.between(0.0, 1.0) < 0.3 { "swap" } else { "" };
                games.push(game.after(&format!("{swap} {:.1}", rng.between(-70.0, 70.0))));
            }
            let session = &games.last().unwrap().session;
            history = history.extended(session, &false.into());
            assert!(!history.lacks_checkpoints(session));
            longest = longest.max(history.0.len());
        }
        assert!(longest >= 4, "{longest}");
    }
}
