//! The time to resolve a shot, to load and check a level file as each grows, and to deal and play the Expedition.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use orbfall::{Pack, Simulation};

/// A pack of `levels` solid blocks of `orbs`, in five colours.
fn pack_text(levels: usize, orbs: usize, charms: &[&str]) -> String {
    let columns = orbs.isqrt() + 2;
    let letter =
        |orb: usize| if orb < orbs { ['R', 'Y', 'G', 'B', 'W'][(orb * orb / 7 + orb / columns) % 5] } else { '.' };
    let rows =
        (0..orbs.div_ceil(columns)).map(|row| (row * columns..(row + 1) * columns).map(letter).collect::<String>());
    let side = 16 * columns + 8;
    let level = format!(
        "(name: \"\", field: ({side}, {}), radius: 8, charms: {charms:?}, rows: {:?}),\n",
        side + 64,
        rows.collect::<Vec<_>>()
    );
    format!("(version: 3, levels: [{}])", level.repeat(levels))
}

/// Sixty orbs in a block above an anchor, so that a pivot swings them nearly half way round, under a full top row.
fn turning_text(anchor: &str) -> String {
    let color = |orb: usize| ["red", "yellow", "green", "blue", "white"][(orb + 2 * (orb / 10)) % 5];
    let block = (0..60).map(|orb| (256 + 16 * (orb % 10) - 64, 240 - 16 * (orb / 10), color(orb)));
    let top = (0..32).map(|orb| (8 + 16 * orb, 8, color(orb)));
    let orbs: Vec<_> = [(256, 256, anchor)].into_iter().chain(block).chain(top).collect();
    format!("(version: 2, levels: [(name: \"\", field: (512, 640), radius: 8, orbs: {orbs:?})])")
}

fn median(runs: usize, mut run: impl FnMut(usize) -> Duration) -> Duration {
    let mut times: Vec<_> = (0..runs).map(&mut run).collect();
    times.sort_unstable();
    times[runs / 2]
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("pack.ron");
    for orbs in [60, 600, 5_000] {
        std::fs::write(&file, pack_text(1, orbs, &[]))?;
        let mut game = Simulation::new(&Pack::load(&file)?.levels()[0], 1);
        let start = game.snapshot();
        let shot = median(641, |run| {
            game.restore(&start);
            timed(|| game.shoot(run as f64 / 4.0 - 80.0))
        });
        println!("Resolving a shot, {orbs} orbs: {shot:.1?}");
    }
    // The built-in charms, five at a time, in sets that mix their families. Each round times both, since a host's speed drifts.
    let listed: serde_json::Value = serde_json::from_slice(
        &Command::new(env!("CARGO_BIN_EXE_orbfall")).args(["charms", "--json"]).output()?.stdout,
    )?;
    let ids: Vec<&str> = listed["charms"].as_array().into_iter().flatten().filter_map(|it| it["id"].as_str()).collect();
    let mut ratios = Vec::new();
    for first in 0..ids.len() {
        let five: Vec<&str> = (0..5).map(|slot| ids[(first + slot * ids.len() / 5) % ids.len()]).collect();
        let mut games = Vec::new();
        for charms in [&[][..], &five] {
            std::fs::write(&file, pack_text(1, 60, charms))?;
            let game = Simulation::new(&Pack::load(&file)?.levels()[0], 1);
            games.push((game.snapshot(), game, Duration::MAX));
        }
        for _ in 0..5 {
            for (start, game, least) in &mut games {
                let sweep = (0..641).map(|run| {
                    game.restore(start);
                    timed(|| game.shoot(f64::from(run) / 4.0 - 80.0))
                });
                *least = sweep.sum::<Duration>().min(*least);
            }
        }
        ratios.push((games[1].2.div_duration_f64(games[0].2), five));
    }
    ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ((middle, _), (worst, worst_five)) = (&ratios[ratios.len() / 2], &ratios[ratios.len() - 1]);
    println!(
        "A shot on 60 orbs with five charms, x one with none: median {middle:.2}, worst {worst:.2} ({worst_five:?})"
    );
    for anchor in ["wheel", "pivot"] {
        std::fs::write(&file, turning_text(anchor))?;
        let mut game = Simulation::new(&Pack::load(&file)?.levels()[0], 1);
        let (start, before) = (game.snapshot(), game.view());
        let shot = median(641, |run| {
            game.restore(&start);
            timed(|| game.shoot(run as f64 / 4.0 - 80.0))
        });
        let moved = game.view().orbs.iter().zip(&before.orbs).filter(|(now, then)| now != then).count();
        println!("Resolving a shot that turns {moved} orbs on a {anchor}: {shot:.1?}");
    }
    let expedition = |words: &str| {
        timed(|| Command::new(env!("CARGO_BIN_EXE_orbfall")).arg("expedition").args(words.split(' ')).output())
    };
    let first = median(21, |seed| expedition(&format!("--seed {seed}")));
    println!("Starting the program, reading the parts and dealing three boards: {first:.1?}");
    println!("Dealing three more: {:.1?}", expedition("--deal 2000") / 2000);
    println!("30 runs of the shrewd bot: {:.0?}", expedition("--bot shrewd --games 30 --seed 200000"));
    for (levels, orbs) in [(1, 50), (1, 500), (1, 5_000), (20, 50), (200, 50), (2_000, 50), (700, 5_000)] {
        let text = pack_text(levels, orbs, &[]);
        std::fs::write(&file, &text)?;
        Pack::load(&file)?;
        let load = median(5, |_| timed(|| Pack::load(&file)));
        println!("Loading and checking {levels} x {orbs} orbs ({} KiB): {load:.1?}", text.len() / 1024);
    }
    Ok(())
}
