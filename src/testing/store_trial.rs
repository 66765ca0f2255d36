//! Random play by two copies of the game, on a disk where any step can fail or be cut off, and files get damaged.
//! After every step, all that a copy has been told is kept must be there for a new start to find.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::formats::save::SaveFile;
use crate::formats::store::profile::Profile;
use crate::formats::store::trouble::{self, Trouble};
use crate::formats::store::{Access, Change, DataFolder, Debt, Shelved, Store, recover_autosave};
use crate::runtime::settings::{Settings, StoredSettings};
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rng::SeededRng;
use crate::testing::samples::piece_level;

/// Each folder is given up after this many steps, so that looking through it stays quick.
const STEPS_PER_FOLDER: usize = 250;

/// A game is known by its seed, and a win by its level's index.
#[derive(Clone, Debug, Default)]
struct Kept {
    /// The shots of each unfinished game.
    games: BTreeMap<u64, u32>,
    wins: BTreeSet<usize>,
    slots: BTreeSet<String>,
    replays: usize,
    /// Each copy changes a setting of its own, and only ever raises it.
    settings: [usize; 2],
}

struct Running {
    store: Store,
    game: Option<Game>,
    profile: Profile,
    settings: Settings,
    stored: StoredSettings,
    /// What it will have been told once nothing is owed.
    awaited: Kept,
}

struct Trial {
    folder: DataFolder,
    rng: SeededRng,
    copies: [Option<Running>; 2],
    told: Kept,
    /// A copy may end a game that the other has open too.
    ended: BTreeSet<u64>,
    /// Counts up, for seeds, names and settings.
    serial: usize,
    /// The game in each file's bytes, by their checksum.
    known: HashMap<u32, (u64, u32)>,
}

fn new_game(serial: usize) -> Game {
    let origin = Origin::Pack { path: "trial.ron".into(), index: serial, count: serial + 1 };
    // A mirror spends every shot to the left, and a shot straight up wins.
    let level = piece_level(r#"mirrors: [(0, 560, 190, 560)], rows: ["...RR..."]"#);
    Game::new(origin, level, serial as u64)
}

fn setting(settings: &mut Settings, copy: usize) -> &mut String {
    if copy == 0 { &mut settings.join_address } else { &mut settings.player_name }
}

impl Trial {
    fn start(&mut self, which: usize) {
        let (store, found) = Store::open(self.folder.clone());
        let stored = StoredSettings::load(&self.folder);
        let (game, profile, settings) = (found.game, found.profile, stored.settings.clone());
        self.copies[which] = Some(Running { store, game, profile, settings, stored, awaited: Kept::default() });
    }

    /// Does one thing as the persistence plugin would.
    fn act(&mut self, which: usize) {
        self.serial += 1;
        let (serial, copy) = (self.serial, self.copies[which].as_mut().unwrap());
        let playing = copy.game.clone().filter(|game| game.status() == crate::Status::Playing);
        let mut taken = None;
        match (self.rng.below(10), playing) {
            (0..4, Some(game)) => copy.game = Some(game.after("-40")),
            (4, Some(game)) => {
                let won = game.after("0");
                copy.profile.record(&won, "", Default::default());
                copy.store.note(Change::Owe(Debt::profile(copy.profile.clone())));
                copy.store.note(Change::Owe(Debt::replay(won.session.clone())));
                copy.awaited.wins.insert(won.session.seed as usize);
                copy.awaited.replays += 1;
                self.ended.insert(won.session.seed);
                copy.game = Some(won);
            }
            (5, Some(game)) => {
                copy.store.note(Change::Owe(Debt::slot(game, serial.to_string(), || ())));
                copy.awaited.slots.insert(serial.to_string());
            }
            (6, _) => {
                *setting(&mut copy.settings, which) = serial.to_string();
                copy.store.note(Change::Owe(copy.stored.owe(&copy.settings, drop).unwrap()));
                copy.awaited.settings[which] = serial;
            }
            (choice, playing) => {
                let shelf = self.folder.list_shelf();
                let picked = (choice > 7 && !shelf.is_empty()).then(|| &shelf[self.rng.below(shelf.len())]);
                let (file, next) = picked.and_then(|path| Shelved::read(path).ok()).unzip();
                let next = next.unwrap_or_else(|| new_game(serial));
                if let Some(left) = playing.filter(|own| own.is_unfinished() && own.snapshot != next.snapshot) {
                    copy.store.note(Change::Shelve(left.into()));
                }
                (copy.game, taken) = (Some(next), file);
            }
        }
        if let Some(game) = &copy.game {
            copy.store.note(Change::Checkpoint(game.clone().into()));
            if game.is_unfinished() {
                let shots = copy.awaited.games.entry(game.session.seed).or_default();
                *shots = game.board().tally.shots.max(*shots);
            }
        }
        taken.into_iter().for_each(|file| copy.store.note(Change::Retire(file)));
    }

    fn settle(&mut self, which: usize) {
        let (copy, told) = (self.copies[which].as_mut().unwrap(), &mut self.told);
        let faults = copy.store.settle();
        assert_eq!(faults.is_empty(), !copy.store.owes_anything(), "{faults:?}");
        if faults.is_empty() {
            let Kept { games, wins, slots, replays, settings } = std::mem::take(&mut copy.awaited);
            games.into_iter().for_each(|(seed, shots)| {
                _ = told.games.insert(seed, shots.max(told.games.get(&seed).copied().unwrap_or(0)))
            });
            told.wins.extend(wins);
            told.slots.extend(slots);
            told.replays += replays;
            told.settings[which] = told.settings[which].max(settings[which]);
        }
    }

    /// Spoils one of a pair of copies, while the other is its equal.
    fn damage(&mut self) {
        let file = if self.rng.below(2) == 0 { self.folder.autosave() } else { self.folder.path().join("profile.ron") };
        let pair = [file.clone(), PathBuf::from(format!("{}.backup", file.display()))];
        if let [Ok(first), Ok(second)] = pair.each_ref().map(fs::read)
            && first == second
        {
            fs::write(&pair[self.rng.below(3) / 2], &first[..first.len() / 2]).unwrap();
        }
    }

    fn game_in(&mut self, path: &Path) -> (u64, u32) {
        let bytes = fs::read(path).unwrap();
        *self.known.entry(crc32fast::hash(&bytes)).or_insert_with(|| {
            let game = SaveFile::from_bytes(bytes).unwrap().game().unwrap();
            (game.session.seed, game.board().tally.shots)
        })
    }

    fn check(&mut self, context: &str) {
        let resumed = recover_autosave(&self.folder, Access::Look)
            .value
            .map(|game| (game.session.seed, game.board().tally.shots));
        let games: Vec<_> = self.folder.list_shelf().iter().map(|path| self.game_in(path)).chain(resumed).collect();
        for (seed, shots) in self.told.games.iter().filter(|(seed, _)| !self.ended.contains(seed)) {
            assert!(
                games.iter().any(|found| found.0 == *seed && found.1 >= *shots),
                "game {seed} at shot {shots}, {context}"
            );
        }
        let profile = self.folder.recover_profile(Access::Look).value.unwrap_or_default();
        for &index in &self.told.wins {
            let origin = Origin::Pack { path: "trial.ron".into(), index, count: index + 1 };
            assert!(profile.best(&origin, &Default::default()).is_some(), "the win of {index}, {context}");
        }
        let slots: Vec<_> =
            self.folder.list_slots().iter().map(|path| SaveFile::open(path).unwrap().header.save).collect();
        assert!(self.told.slots.iter().all(|name| slots.contains(name)), "a slot, {context}");
        assert!(self.folder.list_replays().len() >= self.told.replays.min(50), "a replay, {context}");
        let mut settings = StoredSettings::load(&self.folder).settings;
        for (which, &least) in self.told.settings.iter().enumerate() {
            assert!(setting(&mut settings, which).parse().unwrap_or(0) >= least, "a setting, {context}");
        }
    }
}

/// `ORBFALL_STORE_STEPS` sets the number of steps.
#[test]
fn nothing_that_the_player_was_told_is_kept_is_ever_lost() {
    let steps: usize = std::env::var("ORBFALL_STORE_STEPS").map_or(1_500, |steps| steps.parse().unwrap());
    let (troubles, mut cuts, mut promises) = (Rc::new(Cell::new(0)), 0, 0);
    for seed in 0..steps.div_ceil(STEPS_PER_FOLDER) as u64 {
        let home = tempfile::tempdir().unwrap();
        let (folder, rng) = (DataFolder::locate(Some(home.path().into())).unwrap(), SeededRng::new(seed));
        let (copies, told, ended, known) = Default::default();
        let (mut trial, mut odds) = (Trial { folder, rng, copies, told, ended, serial: 0, known }, 0);
        for step in 0..STEPS_PER_FOLDER {
            // Bad spells last a while, as a full disk does.
            if trial.rng.below(8) == 0 {
                odds = trial.rng.pick(&[0, 0, 3, 12, 40, 100]);
            }
            let (mut dice, troubles, which) =
                (SeededRng::new(seed << 32 | step as u64), troubles.clone(), trial.rng.below(3) / 2);
            let spares_reads = dice.below(2) == 0;
            let plan = move |at: trouble::Step| {
                let is_spared = spares_reads && matches!(at, trouble::Step::Read | trouble::Step::Lock);
                let trouble = if dice.below(12) == 0 { Trouble::Cut } else { Trouble::Fails(ErrorKind::StorageFull) };
                (!is_spared && dice.below(100) < odds).then_some(trouble).inspect(|_| troubles.set(troubles.get() + 1))
            };
            let ((), is_cut) = trouble::under(plan, || match trial.rng.below(16) {
                0 => trial.damage(),
                1 => trial.copies[which] = None,
                _ if trial.copies[which].is_none() => trial.start(which),
                2 | 3 => trial.act(which),
                4 => trial.settle(which),
                _ => {
                    trial.act(which);
                    trial.settle(which);
                }
            });
            if is_cut {
                (trial.copies[which], cuts) = (None, cuts + 1);
            }
            trial.check(&format!("after step {step} of seed {seed}"));
        }
        promises += trial.told.games.len() + trial.told.wins.len() + trial.told.slots.len();
    }
    println!(
        "{steps} steps, {} faults, of which {cuts} cuts, and {promises} games, wins and slots kept",
        troubles.get()
    );
    assert!(troubles.get() > steps / 5 && cuts > steps / 100 && promises > steps / 20);
}
