//! What released versions do, held against the lists under `tests/pinned/`. A list is never rewritten.

use crate::sim::campaign::Campaign;
use crate::sim::command::Command;

use crate::sim::game::Game;

use crate::sim::replay::Replay;
use crate::sim::rules::{GameController, Side, Snapshot};
use crate::sim::seats::Hands;
use crate::sim::simulation::Simulation;
use crate::testing::samples::fixture;
use crate::testing::samples::{as_released, duel};

#[track_caller]
fn assert_pinned(list: &str, lines: impl Iterator<Item = String>) {
    let lines: Vec<String> = lines.collect();
    let pinned = std::fs::read_to_string(fixture("pinned").join(list)).unwrap();
    assert_eq!(lines.len(), pinned.lines().count());
    lines.iter().zip(pinned.lines()).for_each(|(line, pinned)| assert_eq!(line, pinned));
}

/// The orbs are summed up from their text, so that a fault in the checksum cannot hide a changed board.
fn describe(game: &Snapshot) -> String {
    let boards = game.boards.iter().map(|board| {
        let orbs: String = board.orbs.iter().map(|orb| format!("{} {} {};", orb.at.x, orb.at.y, orb.piece)).collect();
        format!("score {}, {} orbs {:08x}", board.tally.score, board.orbs.len(), crc32fast::hash(orbs.as_bytes()))
    });
    format!("{}, checksum {:08x}", boards.collect::<Vec<_>>().join(" against "), game.checksum())
}

#[test]
fn the_campaigns_proofs_give_their_released_boards_scores_and_checksums() {
    let lines = (0..Campaign::Classic.count()).map(|index| {
        let (world, number) = Campaign::Classic.locate(index);
        let proof = Replay::load(&fixture(&format!("campaign/{}/{:02}.OrbfallReplay", world + 1, number + 1))).unwrap();
        let mut game = Simulation::from_snapshot(&as_released(Game::classic(index, None)).snapshot);
        let states: Vec<String> = (proof.turns())
            .map(|turn| {
                game.play(&turn.0);
                describe(&game.snapshot())
            })
            .collect();
        format!("{}: half way {}; at the end {}", index + 1, states[(states.len() - 1) / 2], states[states.len() - 1])
    });
    assert_pinned("campaign.txt", lines);
}

#[test]
fn an_endless_game_and_a_match_run_tick_by_tick_as_released() {
    let games = [Game::endless_without_stages(5), Game::plain(duel([Hands::Pad(0), Hands::Pad(1)]), 5)];
    let lines = games.into_iter().map(as_released).flat_map(|start| {
        let (mut game, mut every_tick) = (Simulation::from_snapshot(&start.snapshot), crc32fast::Hasher::new());
        (1..=6000_u32).filter_map(move |tick| {
            for side in [0, 1].into_iter().filter(|side| tick % (23 + 8 * side) == 0) {
                game.control(Side(side as usize), |controller: &mut GameController| {
                    controller
                        .aim(crate::sim::geometry::Angle::from_degrees(f64::from(tick * 37 % 1400) / 10.0 - 70.0));
                    if tick % 5 == 0 { controller.press(Command::Swap) } else { controller.press(Command::Fire) }
                });
            }
            game.tick();
            every_tick.update(&game.snapshot().checksum().to_le_bytes());
            let so_far = every_tick.clone().finalize();
            (tick % 300 == 0).then(|| format!("tick {tick}: {}, all so far {so_far:08x}", describe(&game.snapshot())))
        })
    });
    assert_pinned("ticks.txt", lines);
}
