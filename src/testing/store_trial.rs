//! Random play by two copies of the game, on a disk where any step can fail or be cut off, files get damaged, and a
//! sync tool changes, removes and puts back files. After every step, all that a copy has been told is kept must be there for a new start to find.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::formats::save::{self, SaveFile};
use crate::formats::settings::{Settings, StoredSettings};
use crate::formats::store::profile::{Figure, Profile};
use crate::formats::store::trouble::{self, Trouble};
use crate::formats::store::{Change, DataFolder, PendingWrite, Shelved, Store, WriteKey};
use crate::sim::fingerprint::Fingerprint;
use crate::sim::game::Game;
use crate::sim::origin::Origin;
use crate::sim::rng::SeededRng;
use crate::testing::samples::piece_level;

/// Each folder is given up after this many steps, so that looking through it stays quick.
const STEPS_PER_FOLDER: usize = 250;

/// A game is known by its seed, and a win by its level's id.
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
    /// What it will have been told once nothing is pending.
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
    known: HashMap<u32, Option<(u64, u32)>>,
    /// Files as they once were, for the sync tool to put back.
    earlier: Vec<(PathBuf, Vec<u8>)>,
    syncs: usize,
}

fn new_game(serial: usize) -> Game {
    let origin = Origin::Pack {
        path: "trial.ron".into(),
        index: 0,
        count: 1,
        ids: vec![Fingerprint(serial as u64)],
        stop: Default::default(),
    };
    // A mirror spends every shot to the left, and a shot straight up wins.
    let level = piece_level(r#"mirrors: [(0, 560, 190, 560)], rows: ["...RR..."]"#);
    Game::new(origin, level, serial as u64).with_id(serial as u64)
}

fn with_backup(file: PathBuf) -> [PathBuf; 2] {
    [file.clone(), format!("{}.backup", file.display()).into()]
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
                let profile = copy.profile.clone();
                let sync = move |folder: &DataFolder| folder.sync_profile(&profile, &[]).map(drop);
                copy.store.note(Change::Write(PendingWrite::latest(WriteKey::Profile, sync)));
                copy.store.note(Change::Write(PendingWrite::replay(won.session.clone())));
                copy.awaited.wins.insert(won.session.seed as usize);
                copy.awaited.replays += 1;
                self.ended.insert(won.session.seed);
                copy.game = Some(won);
            }
            (5, Some(game)) => {
                copy.store.note(Change::Write(PendingWrite::slot(game, serial.to_string(), || ())));
                copy.awaited.slots.insert(serial.to_string());
            }
            (6, _) => {
                *setting(&mut copy.settings, which) = serial.to_string();
                copy.store.note(Change::Write(copy.stored.write_for(&copy.settings, drop).unwrap()));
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
        if let Some(file) = taken {
            copy.store.note(Change::Retire(file));
        }
    }

    fn settle(&mut self, which: usize) {
        let (copy, told) = (self.copies[which].as_mut().unwrap(), &mut self.told);
        let faults = copy.store.write_pending();
        assert_eq!(faults.is_empty(), !copy.store.has_pending(), "{faults:?}");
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

    /// One of the autosave's or the profile's two copies, while the other is its equal, so that the trial itself destroys
    /// nothing.
    fn spare_copy(&mut self, is_autosave: bool) -> Option<(PathBuf, Vec<u8>)> {
        let pair =
            with_backup(if is_autosave { self.folder.autosave() } else { self.folder.path().join("profile.ron") });
        let [first, second] = pair.each_ref().map(|path| fs::read(path).ok());
        first.filter(|first| second.as_ref() == Some(first)).map(|bytes| (pair[self.rng.below(3) / 2].clone(), bytes))
    }

    fn damage(&mut self) {
        let is_autosave = self.rng.below(2) == 0;
        if let Some((path, bytes)) = self.spare_copy(is_autosave) {
            fs::write(path, &bytes[..bytes.len() / 2]).unwrap();
        }
    }

    /// Does one thing that a sync tool may do, with what another computer has played.
    fn sync(&mut self) {
        let is_autosave = self.rng.below(2) == 0;
        let Some((path, bytes)) = self.spare_copy(is_autosave) else { return };
        (self.serial, self.syncs) = (self.serial + 1, self.syncs + 1);
        let (serial, old) =
            (self.serial, self.earlier.iter().find(|(other, _)| *other == path).map(|(_, old)| old.clone()));
        match (self.rng.below(4), old) {
            (0, _) => fs::remove_file(&path).unwrap(),
            (1, Some(old)) => fs::write(&path, old).unwrap(),
            _ if is_autosave => {
                fs::write(&path, save::encode(&new_game(serial).after("-40"), "Autosave")).unwrap();
                self.told.games.insert(serial as u64, 1);
            }
            (choice, _) => {
                let mut profile = Profile::default();
                profile.record(&new_game(serial).after("0"), "", Default::default());
                let conflict = path.with_file_name(format!("profile (conflicted copy {serial}).ron"));
                fs::write(if choice == 2 { &conflict } else { &path }, profile.encode()).unwrap();
                self.told.wins.insert(serial);
            }
        }
        self.earlier.insert(self.rng.below(self.earlier.len() + 1), (path, bytes));
    }

    fn game_in(&mut self, path: &Path) -> Option<(u64, u32)> {
        let bytes = fs::read(path).ok()?;
        *self.known.entry(crc32fast::hash(&bytes)).or_insert_with(|| {
            let game = SaveFile::from_bytes(bytes).and_then(|file| file.game()).ok()?;
            Some((game.session.seed, game.board().tally.shots))
        })
    }

    fn check(&mut self, context: &str) {
        let shelved = self.folder.list_shelf().into_iter().map(|path| self.game_in(&path).unwrap()).collect::<Vec<_>>();
        // A start resumes one of these two, and shelves the other.
        let autosaved = with_backup(self.folder.autosave()).map(|path| self.game_in(&path));
        let games: Vec<_> = shelved.into_iter().chain(autosaved.into_iter().flatten()).collect();
        for (seed, shots) in self.told.games.iter().filter(|(seed, _)| !self.ended.contains(seed)) {
            assert!(
                games.iter().any(|found| found.0 == *seed && found.1 >= *shots),
                "game {seed} at shot {shots}, {context}"
            );
        }
        let (profile, _) = self.folder.read_profile();
        assert!(profile.figure(Figure::Wins) >= self.told.wins.len() as u64, "the count of wins, {context}");
        for &index in &self.told.wins {
            let origin = Origin::Pack {
                path: String::new(),
                index: 0,
                count: 1,
                ids: vec![Fingerprint(index as u64)],
                stop: Default::default(),
            };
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
    let (troubles, mut cuts, mut syncs, mut promises) = (Rc::new(Cell::new(0)), 0, 0, 0);
    for seed in 0..steps.div_ceil(STEPS_PER_FOLDER) as u64 {
        let home = tempfile::tempdir().unwrap();
        let (folder, rng) = (DataFolder::locate(Some(home.path().into())).unwrap(), SeededRng::new(seed));
        let (copies, told, ended, known, earlier) = Default::default();
        let (mut trial, mut odds) =
            (Trial { folder, rng, copies, told, ended, serial: 0, known, earlier, syncs: 0 }, 0);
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
            let ((), is_cut) = trouble::under(plan, || match trial.rng.below(19) {
                0 => trial.damage(),
                16.. => trial.sync(),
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
        syncs += trial.syncs;
        promises += trial.told.games.len() + trial.told.wins.len() + trial.told.slots.len();
    }
    println!(
        "{steps} steps, {} faults, of which {cuts} cuts, {syncs} files synced, and {promises} games, wins and slots kept",
        troubles.get()
    );
    assert!(troubles.get() > steps / 5 && cuts > steps / 100 && syncs > steps / 20 && promises > steps / 20);
}
