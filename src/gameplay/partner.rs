//! The computer as a partner in co-op. It answers each of the person's shots with one of its own, and else waits.

use bevy::prelude::*;

use super::current::{CurrentGame, GameEvent, has_begun};
use super::session::RunRules;
use crate::runtime::frame::Frame;
use crate::runtime::loop_handle::LoopHandle;
use crate::runtime::navigation::Screen;
use crate::runtime::sleep::Awake;
use crate::sim::command::Command;
use crate::sim::foresight::foresee;
use crate::sim::geometry::Cannon;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardSnapshot, Cannons, Status, TICKS_PER_SECOND, Tally};
use crate::sim::seats::{Rival, Strength};
use crate::sim::solver::{Bot, Shot};

/// The person gets this long to see what their own shot did.
const PAUSE_TICKS: u32 = TICKS_PER_SECOND / 4;
const DEGREES_PER_TICK: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<PartnerPlan>()
        .add_message::<ShotChosen>()
        .add_systems(Update, think.in_set(Frame::Follow))
        .add_systems(FixedUpdate, work_cannon.before(RunRules).run_if(in_state(Screen::Playing)));
}

/// None of this is saved: after a load it thinks again.
#[derive(Resource, Default)]
struct PartnerPlan {
    /// The seed and the number of shots of the game that it last saw.
    seen: (u64, u32),
    /// The board that it has last thought about.
    turn: Option<BoardSnapshot>,
    shot: Option<Shot>,
    pause: u32,
}

/// With the board that it is for.
#[derive(Message)]
struct ShotChosen(Option<Shot>, BoardSnapshot);

/// It leaves to the person a shot with which it would lose the game.
fn choose(rival: Rival, board: &BoardSnapshot, cannon: Cannon, seed: u64) -> Option<Shot> {
    let (error, among) = match rival.strength() {
        Strength::Novice => (2.0, 3),
        Strength::Adept => (1.0, 1),
        Strength::Master => (0.25, 1),
    };
    let mut rng = SeededRng::new(seed ^ u64::from(board.tally.shots) << 32);
    let shot = Bot { error, among, greed: 0.0 }.choose_from(board, &[cannon], &mut rng);
    (foresee(board, &shot.moves()).board.status != Status::Lost).then_some(shot)
}

fn think(
    current: CurrentGame,
    mut events: MessageReader<GameEvent>,
    mut chosen: MessageReader<ShotChosen>,
    screen: Res<State<Screen>>,
    handle: Res<LoopHandle>,
    mut plan: ResMut<PartnerPlan>,
    mut awake: ResMut<Awake>,
) {
    if has_begun(&mut events) {
        (plan.turn, plan.shot) = (None, None);
    }
    let Some(session) = current.session() else { return };
    let held = Cannon::PAIR.into_iter().find_map(|cannon| Some((cannon, session.origin.computer_at(cannon)?)));
    let Some((cannon, rival)) = held else { return };
    let (board, seed) = (current.snapshot().boards.swap_remove(0), session.seed);
    let (seen_seed, seen_shots) = std::mem::replace(&mut plan.seen, (seed, board.tally.shots));
    if plan.turn.as_ref().is_some_and(|turn| turn.tally != board.tally) {
        (plan.turn, plan.shot) = (None, None);
    }
    for ShotChosen(shot, thought_of) in chosen.read() {
        if plan.turn.as_ref() == Some(thought_of) {
            (plan.shot, plan.pause) = (*shot, PAUSE_TICKS);
        }
    }

    let is_answer_due = board.tally.shots > 0 && board.last_cannon() != cannon;
    if plan.turn.is_none() && is_answer_due && board.status == Status::Playing && board.is_at_rest() {
        plan.turn = Some(board.clone());
        // After an undo the board is the person's, to try again on.
        let is_undone = seen_seed == seed && seen_shots > board.tally.shots;
        if !is_undone {
            handle.compute(move || ShotChosen(choose(rival, &board, cannon, seed), board));
        }
    }
    if plan.shot.is_some() && *screen == Screen::Playing {
        awake.keep();
    }
}

fn work_cannon(mut plan: ResMut<PartnerPlan>, board: Single<(&Tally, Cannons)>) {
    let (PartnerPlan { turn, shot: plan, pause, .. }, (tally, mut cannons)) = (&mut *plan, board.into_inner());
    // The person may have fired since the last frame.
    let Some(shot) = plan.as_mut().filter(|_| turn.as_ref().is_some_and(|turn| turn.tally == *tally)) else { return };
    let controller = cannons.controller(shot.cannon);
    if *pause > 0 {
        *pause -= 1;
    } else if std::mem::take(&mut shot.swap) {
        controller.press(Command::Swap);
        *pause = PAUSE_TICKS;
    } else if controller.turn_towards(shot.angle, DEGREES_PER_TICK) {
        controller.press(Command::Fire);
        *plan = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::game::Game;
    use crate::sim::origin::{Origin, Shared};
    use crate::sim::seats::{Hands, Seat};
    use crate::testing::samples::piece_level;

    fn seats() -> [Seat; 2] {
        [Seat::person(Hands::All), Seat::computer(Rival::Vega)]
    }

    #[test]
    fn it_takes_the_last_shot_only_to_win() {
        let last_shot = |rows: &str| {
            let level = piece_level(&format!("shot_limit: 1, rows: [{rows:?}]"));
            let game = Game::new(Origin::Coop(seats(), Shared::Voyage(String::new())), level, 1);
            choose(Rival::Lyra, game.board(), Cannon::Right, 1)
        };
        assert_eq!(last_shot("RR....BB"), None);
        assert_eq!(last_shot("...RR...").map(|shot| shot.cannon), Some(Cannon::Right));
    }

    #[test]
    fn a_master_clears_more_than_a_novice() {
        let left_by = |rival: Rival| -> usize {
            let games = (0..4).map(|seed| {
                (0..6).fold(Game::coop_endless(seats(), seed).board().clone(), |board, _| {
                    foresee(&board, &choose(rival, &board, Cannon::Right, seed).unwrap().moves()).board
                })
            });
            games.map(|board| board.orbs.len()).sum()
        };
        assert!(left_by(Rival::Lyra) < left_by(Rival::Pip));
    }
}
