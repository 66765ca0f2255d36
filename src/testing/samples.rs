//! Inputs that the tests share.

use std::path::{Path, PathBuf};

use bevy_math::DVec2;
use proptest::test_runner::{Config, RngSeed};

use crate::formats::level_file::LevelFile;
use crate::formats::store::DataFolder;
use crate::sim::expedition::{Plan, Run, Step, atlas};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::Game;
use crate::sim::geometry::{Field, Mirror};
use crate::sim::level::{Level, Pack, deal_row};
use crate::sim::moves::Moves;
use crate::sim::origin::Origin;
use crate::sim::piece::{OrbColor, Piece, PlacedOrb};
use crate::sim::rng::SeededRng;
use crate::sim::rules::{Handicap, RulesVersion, Snapshot, VersusMatch};
use crate::sim::seats::{Hands, Rival, Seat};
use crate::sim::terms::Terms;

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

pub fn example_mod() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/deep-sea")
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..Config::default() }
}

pub fn level(text: &str) -> Level {
    Pack::parse(text.as_bytes(), "Sample").unwrap().levels.remove(0)
}

/// A level on a tall field, from its other fields.
pub fn piece_level(fields: &str) -> Level {
    level(&format!("(version: 3, levels: [(name: \"Pieces\", field: (512, 768), {fields})])"))
}

/// The same, with charms that are made up. Each is the fields after its id, as in "when: Lands, then: [Twins]".
pub fn charmed_level(charms: &[&str], fields: &str) -> Level {
    level(&charmed_pack(charms, fields))
}

pub fn charmed_pack(charms: &[&str], fields: &str) -> String {
    let ids: Vec<_> = (1..=charms.len()).map(|number| format!("charm-{number}")).collect();
    let charms: String = ids.iter().zip(charms).map(|(id, charm)| format!("(id: {id:?}, {charm}),\n")).collect();
    format!(
        "(version: 3, charms: [\n{charms}], levels: [(name: \"Charmed\", field: (512, 768), charms: {ids:?},\n{fields})])"
    )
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
    let file = LevelFile::load(&fixture("cases/levels").join(name)).unwrap();
    Game::new(file.origin(0), file.level(1).unwrap().clone(), 1)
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
    pub fn after(self, moves: &str) -> Self {
        self.played(&Moves::of_any_cannon(moves).unwrap())
    }
}

impl Game {
    pub fn of_campaign(campaign: crate::sim::campaign::Campaign, index: usize) -> Self {
        Self::for_crew(None, campaign, index)
    }

    /// A match on plain orbs.
    pub fn plain(origin: Origin, seed: u64) -> Self {
        Self::new(origin, Terms::PLAIN.level(seed), seed)
    }

    /// As the first three versions of the rules dealt it.
    pub fn endless_without_stages(seed: u64) -> Self {
        as_released(Self::new(Origin::Endless, Level::full_grid(seed), seed))
    }
}

impl VersusMatch {
    pub fn plain(seed: u64, handicaps: &[Handicap]) -> Snapshot {
        let seats = handicaps.iter().map(|&handicap| Seat { handicap, ..Seat::computer(Rival::Pip) });
        Game::versus(seats.collect(), Terms::PLAIN, seed).snapshot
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

/// A data folder that lasts as long as the first of these.
pub fn data_folder() -> (tempfile::TempDir, DataFolder) {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::locate(Some(home.path().into())).unwrap();
    (home, folder)
}

/// Writes a typed pack with no ids. `about` is its other fields, and each level has a name and one row.
pub fn write_pack(path: &Path, about: &str, levels: &[(&str, &str)]) -> LevelFile {
    let levels: String = levels.iter().map(|(name, row)| format!("(name: {name:?}, rows: [{row:?}]),\n")).collect();
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, format!("(version: 2, {about} levels: [\n{levels}])")).unwrap();
    LevelFile::load(path).unwrap()
}

/// Levels that a shot straight up wins.
pub const RUBY: (&str, &str) = ("Ruby", "...RR...");
pub const JADE: (&str, &str) = ("Jade", "...GG...");
pub const LAPIS: (&str, &str) = ("Lapis", "...BB...");

impl LevelFile {
    pub fn game(&self, index: usize) -> Game {
        Game::new(self.origin(index), self.level(index + 1).unwrap().clone(), 1)
    }
}

impl Game {
    /// As if it had taken the boards.
    pub fn with_id(mut self, id: u64) -> Self {
        self.session.id = Some(Fingerprint(id));
        self
    }
}

/// A new game for one player or two, under the rules that it had in the released fixtures.
pub fn as_released(game: Game) -> Game {
    under(if game.session.level.uses_pieces() { RulesVersion::Pieces } else { RulesVersion::Plain }, game)
}

pub fn under(rules: RulesVersion, Game { mut session, .. }: Game) -> Game {
    session.rules = rules;
    Game { snapshot: session.start(), session }
}

/// Of the first keeper, at the first grade.
pub fn plan(seed: u64) -> Plan {
    Plan::new(seed, &atlas().keepers[0], 1, Default::default())
}

impl Run {
    /// A shot straight up wins each stage that is on offer.
    pub fn eased(mut self) -> Self {
        let pieces = [(260.0, Piece::Star(OrbColor::Red)), (300.0, Piece::Plain(OrbColor::Red))];
        let orbs = pieces.map(|(x, piece)| PlacedOrb { at: DVec2::new(x, 20.0), piece });
        for stage in self.offers.iter_mut().flat_map(|offer| &mut offer.stages) {
            *stage = Level { orbs: orbs.into(), mirrors: Vec::new(), ..Level::clone(stage) }.into();
        }
        self
    }

    /// It takes the first of every choice, and wins each stage with one shot.
    pub fn until(mut self, holds: impl Fn(&Self) -> bool) -> Self {
        while !holds(&self) {
            assert!(!matches!(self.step, Step::Over(_)), "the run is over");
            self = self.picked(0).unwrap_or_else(|| Game::expedition(self.eased()).after("0").run_so_far().unwrap());
        }
        self
    }

    /// It plays the last stage of the board with this index.
    pub fn at_the_end_of(self, board: usize) -> Self {
        self.until(|run| run.boards_won() == board && !run.is_choosing() && run.is_last_stage())
    }
}
