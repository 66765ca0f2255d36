//! Inputs that the tests share.

use std::path::{Path, PathBuf};

use bevy::math::DVec2;
use proptest::test_runner::{Config, RngSeed};

use crate::sim::game::Game;
use crate::sim::geometry::{Field, Mirror};
use crate::sim::level::{Level, OrbColor, Pack, Piece, PlacedOrb, deal_row};
use crate::sim::moves::Moves;
use crate::sim::origin::Origin;
use crate::sim::rng::SeededRng;
use crate::sim::seats::{Hands, Rival, Seat};
use crate::sim::simulation::Simulation;

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..Config::default() }
}

pub fn level(text: &str) -> Level {
    Pack::parse(text.as_bytes(), "Sample").unwrap().levels.remove(0)
}

/// A level of a version 2 pack on a tall field, from its other fields.
pub fn piece_level(fields: &str) -> Level {
    level(&format!("(version: 2, levels: [(name: \"Pieces\", field: (512, 768), {fields})])"))
}

/// The small level for one rule, counted from 1.
pub fn piece_case(number: usize) -> Level {
    Pack::load(&fixture("cases/pieces/pieces.ron")).unwrap().levels.remove(number - 1)
}

/// Every kind of piece at random, in a top row and on arms round anchors, above some mirrors. Nothing overlaps.
pub fn fairground(seed: u64) -> Level {
    let (field, mut rng) = (Field { width: 576.0, height: 720.0, radius: 20.0 }, SeededRng::new(seed));
    let mut orbs = deal_row(field.grid(), 0, 3, &mut rng);
    let colors = [OrbColor::Red, OrbColor::Yellow, OrbColor::Blue];
    let loads = [&colors.map(Piece::Plain).repeat(3)[..], &[Piece::Star(colors[0])], &Piece::COLORLESS[..3]].concat();
    for _ in 0..6 {
        let (mut at, mut piece) =
            (DVec2::new(rng.between(20.0, 556.0), rng.between(80.0, 380.0)), rng.pick(&Piece::COLORLESS[3..]));
        let mut heading = rng.between(0.0, 6.3);
        for _ in 0..2 + rng.below(5) {
            if at.clamp(DVec2::splat(20.0), DVec2::new(556.0, 430.0)) != at
                || orbs.iter().any(|orb| orb.at.distance(at) < 40.0)
            {
                break;
            }
            orbs.push(PlacedOrb { at, piece });
            heading += rng.between(-0.8, 0.8);
            (at, piece) = (at + 40.5 * DVec2::from_angle(heading), rng.pick(&loads));
        }
    }
    let mut end = || DVec2::new(rng.between(0.0, 576.0), rng.between(460.0, 600.0));
    let mirrors = [0.0, 0.2, 0.3]
        .map(|share| (end(), end(), share))
        .map(|(from, to, share)| Mirror { from, to: from.lerp(to, share) });
    let drop_every = std::num::NonZeroU32::new(rng.below(8) as u32).filter(|every| every.get() > 3);
    Level { field, orbs, mirrors: mirrors.into(), drop_every, ..Level::default() }
}

fn case(name: &str) -> Game {
    let path = fixture("cases/levels").join(name);
    let level = Pack::load(&path).unwrap().levels.remove(0);
    Game::new(Origin::Pack { path: path.to_string_lossy().into(), index: 0, count: 1 }, level, 1)
}

/// 23 orbs in three rows.
pub fn classic() -> Game {
    case("classic-utf8.txt")
}

/// Won by firing straight up.
pub fn easy() -> Game {
    Game::new(Origin::Classic { index: 1 }, level("ORB 224 32 red; ORB 288 32 red"), 1)
}

/// A level of the Voyage, after its proof.
pub fn won(index: usize) -> Game {
    let game = Game::of_campaign(crate::sim::campaign::Campaign::Voyage, index);
    let proof = crate::sim::campaign::voyage_proof(&game.session.level.stable_id()).unwrap();
    game.after(&proof.to_string())
}

impl Game {
    pub fn after(mut self, moves: &str) -> Self {
        let moves = Moves::of_any_cannon(moves).unwrap();
        let mut simulation = Simulation::from_snapshot(&self.snapshot);
        simulation.play(&moves.0);
        self.snapshot = simulation.snapshot();
        // Moves after the end of the game are not played.
        let played = (self.board().tally.shots as usize).saturating_sub(self.session.moves.shots());
        let turns = moves.turns().take(if self.status() == crate::Status::Playing { usize::MAX } else { played });
        self.session.moves.0.extend(turns.flatten());
        self
    }
}

/// Two at one keyboard.
pub fn pair() -> [Seat; 2] {
    [Hands::LeftKeys, Hands::RightKeys].map(Seat::person)
}

pub fn duel(hands: [Hands; 2]) -> Origin {
    Origin::Versus(hands.map(Seat::person).into())
}

pub fn against(rival: Rival) -> Origin {
    Origin::Versus(vec![Seat::person(Hands::All), Seat::computer(rival)])
}
