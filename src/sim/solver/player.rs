//! The computer as a player: it looks, turns its cannon and fires, all through its board's controller.

use crate::sim::command::Command;
use crate::sim::geometry::Angle;
use crate::sim::rng::SeededRng;
use crate::sim::rules::{BoardSnapshot, GameController, MatchStage, Side, Snapshot, Status, TICKS_PER_SECOND};
use crate::sim::seats::Rival;
use crate::sim::simulation::Simulation;

/// Two who cannot finish a match in this time are given up on.
const LONGEST_MATCH_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;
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
        let live = game
            .versus
            .as_ref()
            .filter(|versus| versus.stage == MatchStage::Live && board.status == Status::Playing && board.is_at_rest());
        let Some(versus) = live else { return controller };
        let turn = (versus.seed, versus.round, board.tally.shots);
        if self.turn != turn {
            *self = Self { turn, victim: rival.victim(game, side), ..Self::default() };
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

/// Lets these rivals play a match, each at their side, and returns how it ends.
pub fn play_match(start: &Snapshot, rivals: &[Rival]) -> Snapshot {
    let (mut game, mut now) = (Simulation::from_snapshot(start), start.clone());
    let mut players: Vec<ComputerPlayer> = rivals.iter().map(|_| ComputerPlayer::default()).collect();
    for _ in 0..LONGEST_MATCH_TICKS {
        if now.versus.as_ref().is_none_or(|versus| versus.champion().is_some()) {
            break;
        }
        for (side, (player, &rival)) in (0..).map(Side).zip(players.iter_mut().zip(rivals)) {
            let wanted = player.act(rival, &now, side);
            game.control(side, |controller| *controller = wanted);
        }
        game.tick();
        now = game.snapshot();
    }
    now
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::game::Game;
    use crate::sim::seats::{Seat, Strength};
    use crate::sim::terms::Terms;

    /// The matches won by `stronger`, which changes sides each time.
    fn tournament(stronger: Strength, weaker: Strength, matches: u64) -> usize {
        let won = (0..matches).filter(|&seed| {
            let (own, mut rivals) = (seed as usize % 2, [stronger, weaker].map(Strength::usual_rival));
            rivals.rotate_left(own);
            let start = Game::versus(rivals.map(Seat::computer).into(), Terms::PLAIN, seed).snapshot;
            play_match(&start, &rivals).versus.unwrap().champion().unwrap() == own
        });
        won.count()
    }

    #[test]
    fn each_strength_beats_the_one_below() {
        let wins =
            [tournament(Strength::Adept, Strength::Novice, 20), tournament(Strength::Master, Strength::Adept, 20)];
        assert!(wins.iter().all(|&wins| wins >= 16), "{wins:?}");
    }
}
