//! A bot that plays a level through the library: it tries every degree with either orb, and takes the best.
//!
//! `cargo run --release --no-default-features --example bot -- FILE [LEVEL]`

use orbfall::{BoardView, Pack, Simulation, Status};

const MOST_SHOTS: u32 = 100;

/// Lower is better.
fn cost(board: &BoardView) -> usize {
    match board.status {
        Status::Won => 0,
        Status::Lost => usize::MAX,
        Status::Playing => board.orbs.iter().map(|orb| if orb.kind == "star" { 6 } else { 1 }).sum(),
    }
}

fn play(game: &mut Simulation, (swap, degrees): (bool, i8)) {
    if swap {
        game.swap();
    }
    game.shoot(degrees.into());
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let pack = Pack::load(arguments.next().ok_or("give a level file")?.as_ref())?;
    let number: usize = arguments.next().map_or(Ok(1), |number| number.parse())?;
    let level = number.checked_sub(1).and_then(|index| pack.levels().get(index)).ok_or("there is no such level")?;

    let mut game = Simulation::new(level, 1);
    while game.view().status == Status::Playing && game.view().shots < MOST_SHOTS {
        let before = game.snapshot();
        let shots = [false, true].into_iter().flat_map(|swap| (-80..=80).map(move |degrees| (swap, degrees)));
        let best = shots.min_by_key(|&shot| {
            play(&mut game, shot);
            let after = game.view();
            game.restore(&before);
            (cost(&after), shot.1.abs())
        });
        play(&mut game, best.ok_or("there is no shot")?);
        let board = game.view();
        println!("Shot {}: {} orbs left, score {}", board.shots, board.orbs.len(), board.score);
    }
    println!("{:?}", game.view().status);
    Ok(())
}
