//! The computer as a player: it looks, turns its cannon and fires, all through its board's controller.

mod style;

use std::collections::HashMap;

use bevy::prelude::*;

use crate::gameplay::session::RunRules;
use crate::runtime::navigation::Screen;
use crate::sim::command::Command;
use crate::sim::game::Session;
use crate::sim::geometry::Angle;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardSnapshot, GameController, LiveBoards, MatchStage, Side, Snapshot, Status};
use crate::sim::seats::Rival;

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, play.before(RunRules).run_if(in_state(Screen::Playing)));
}

/// It changes its target no faster than a person could.
const TICKS_PER_RETARGET: u32 = 8;

/// What it has in mind for one shot. None of this is saved: after a load it thinks again.
#[derive(Default)]
pub struct ComputerPlayer {
    /// The match, round and shot that it is thinking about.
    turn: (u64, u32, u32),
    ticks_thought: u32,
    target: Option<Angle>,
    victim: Option<Side>,
}

impl ComputerPlayer {
    /// Returns the controller as it is to be for the next tick.
    pub fn act(&mut self, rival: Rival, game: &Snapshot, side: Side) -> GameController {
        let (board, style): (&BoardSnapshot, _) = (&game.boards[side.0], rival.style());
        let mut controller = board.controller;
        let live = game.versus.as_ref().filter(|versus| {
            versus.stage == MatchStage::Live && board.status == Status::Playing && board.flying.is_none()
        });
        let Some(versus) = live else { return controller };
        let turn = (versus.seed, versus.round, board.tally.shots);
        if self.turn != turn {
            *self = Self { turn, victim: rival.victim(game, side), ..default() };
        }
        self.ticks_thought += 1;
        self.victim.take_if(|&mut victim| {
            game.target_of(side) == Some(victim) || game.boards[victim.0].status != Status::Playing
        });
        if self.victim.is_some() && self.ticks_thought.is_multiple_of(TICKS_PER_RETARGET) {
            controller.press(Command::Retarget);
        }
        match self.target {
            None if self.ticks_thought < style.thinking_ticks => {}
            None => {
                let seed = versus.seed
                    ^ (u64::from(versus.round) << 48 | u64::from(board.tally.shots) << 33 | (side.0 as u64) << 32);
                let shot = style.bot.choose(board, &mut SeededRng::new(seed));
                self.target = Some(shot.angle);
                if shot.swap {
                    controller.press(Command::Swap);
                }
            }
            Some(target) if controller.turn_towards(target, style.degrees_per_tick) => controller.press(Command::Fire),
            Some(_) => {}
        }
        controller
    }
}

fn play(
    session: If<Res<Session>>,
    mut boards: ParamSet<(LiveBoards, Query<(&Side, &mut GameController)>)>,
    mut players: Local<HashMap<Side, ComputerPlayer>>,
) {
    if !session.origin.is_match() || session.origin.mode().is_networked {
        return;
    }
    let seats = session.origin.seats();
    let game = boards.p0().snapshot();
    for (&side, mut controller) in &mut boards.p1() {
        let Some(rival) = seats[side.0].rival() else { continue };
        *controller = players.entry(side).or_default().act(rival, &game, side);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::rules::{TICKS_PER_SECOND, VersusMatch};
    use crate::sim::seats::Strength;
    use crate::sim::simulation::Simulation;

    /// The matches won by `stronger`, which changes sides each time.
    fn tournament(stronger: Strength, weaker: Strength, matches: u64) -> u64 {
        let won = (0..matches).filter(|&seed| {
            let own = Side(seed as usize % 2);
            let (mut game, mut minds) = (
                Simulation::from_snapshot(&VersusMatch::start(seed, &[default(); 2])),
                <[ComputerPlayer; 2]>::default(),
            );
            for _ in 0..30 * 60 * TICKS_PER_SECOND {
                let now = game.snapshot();
                if now.status(own) != Status::Playing {
                    return now.status(own) == Status::Won;
                }
                for side in [Side(0), Side(1)] {
                    let wanted =
                        minds[side.0].act(if side == own { stronger } else { weaker }.usual_rival(), &now, side);
                    game.control(side, |controller| *controller = wanted);
                }
                game.tick();
            }
            panic!("match {seed} is still on after half an hour of play")
        });
        won.count() as u64
    }

    #[test]
    fn each_strength_beats_the_one_below() {
        let wins =
            [tournament(Strength::Adept, Strength::Novice, 20), tournament(Strength::Master, Strength::Adept, 20)];
        println!("Adept beats Novice in {} of 20, and Master beats Adept in {} of 20", wins[0], wins[1]);
        assert!(wins.iter().all(|&wins| wins >= 16), "{wins:?}");
    }
}
