use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use chrono::NaiveDate;

use super::profile::Profile;
use super::*;
use crate::formats::save::{self, SaveFile};

use crate::sim::campaign::Campaign::Voyage;
use crate::sim::replay::Replay;
use crate::testing::samples::{classic, easy, won};

fn folder() -> (tempfile::TempDir, DataFolder) {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::locate(Some(home.path().into())).unwrap();
    (home, folder)
}

/// The test runs itself again as the process to be killed. `ORBFALL_KILLS` sets how many times.
#[test]
fn a_process_that_is_killed_while_saving_leaves_a_good_save_and_no_lock() {
    const VICTIM: &str = "ORBFALL_VICTIM_FOLDER";
    if let Some(path) = std::env::var_os(VICTIM) {
        let folder = DataFolder::locate(Some(path.into())).unwrap();
        let _claim = folder.claim().unwrap().unwrap();
        let saves = ["a", "b"].map(|name| fs::read(folder.path().join(name)).unwrap());
        eprintln!("saving");
        loop {
            saves.iter().for_each(|save| Guarded::new(folder.autosave()).write(save).unwrap());
        }
    }
    let (_home, folder) = folder();
    let games = [classic(), classic().after("12.5 -40")];
    for (name, game) in ["a", "b"].into_iter().zip(&games) {
        fs::write(folder.path().join(name), save::encode(game, "")).unwrap();
    }
    Guarded::new(folder.autosave()).write(&save::encode(&games[0], "")).unwrap();
    let (mut rng, mut seen) = (crate::sim::rng::SeededRng::new(1), [false; 2]);
    for _ in 0..std::env::var("ORBFALL_KILLS").map_or(150, |kills| kills.parse().unwrap()) {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]).env(VICTIM, folder.path());
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(victim.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap(), "saving");
        // Not a wait: this is the random moment.
        std::thread::sleep(std::time::Duration::from_micros(rng.below(20_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let found = Guarded::new(folder.autosave())
            .recover(save::FILE_LIMIT, |bytes| Ok(SaveFile::from_bytes(bytes.into()).unwrap().game().unwrap()));
        seen[games.iter().position(|game| Some(game) == found.value.as_ref()).unwrap()] = true;
        assert_eq!(fs::read_dir(folder.saves()).unwrap().count(), 2, "half-written files are swept up");
    }
    assert_eq!(seen, [true; 2]);
    assert!(folder.claim().unwrap().is_some());
}

fn profile_of(player: &str, index: usize) -> Profile {
    let mut profile = Profile::default();
    profile.record(&won(index), player, NaiveDate::default());
    profile
}

#[test]
fn two_copies_add_to_one_profile_and_names_are_stored_whole() {
    let (_home, folder) = folder();
    let names = ["李雷 \"#1\" \\ //", "عائشة 🌙"];
    std::thread::scope(|scope| {
        for (index, name) in names.into_iter().enumerate() {
            let folder = &folder;
            scope.spawn(move || folder.save_profile(&profile_of(name, index)).unwrap());
        }
    });
    let (profile, notice) = folder.load_profile();
    assert!(profile.best_in(Voyage, 0).is_some() && profile.best_in(Voyage, 1).is_some() && notice.is_none());
    assert!(names.iter().all(|name| {
        profile.tables().into_iter().flat_map(|table| profile.table(table)).any(|entry| entry.name == *name)
    }));
}

#[test]
fn a_damaged_profile_falls_back_and_is_set_aside_each_time() {
    let (_home, folder) = folder();
    folder.save_profile(&profile_of("Ada", 0)).unwrap();
    for damage in ["(version: 1, progre", ""] {
        fs::write(folder.path().join("profile.ron"), damage).unwrap();
        let (profile, notice) = folder.load_profile();
        assert!(profile.best_in(Voyage, 0).is_some() && notice.unwrap().contains("last good copy"));
    }
    assert_eq!(fs::read(folder.path().join("profile.ron.damaged-1")).unwrap(), b"(version: 1, progre");
    assert!(folder.path().join("profile.ron.damaged-2").exists());
}

#[test]
fn a_newer_profile_is_left_untouched() {
    let (_home, folder) = folder();
    fs::write(folder.path().join("profile.ron"), "(version: 3, wonders: [])").unwrap();
    assert!(folder.load_profile().1.unwrap().contains("newer Orbfall"));
    assert!(folder.save_profile(&profile_of("Ada", 0)).is_err());
    assert_eq!(fs::read(folder.path().join("profile.ron")).unwrap(), b"(version: 3, wonders: [])");
}

#[test]
fn old_replays_go_and_a_renamed_one_stays() {
    let (_home, folder) = folder();
    let replay = Replay::record(&easy().after("0").session);
    write_atomic(&folder.replays().join("0 my best.OrbfallReplay"), replay.encode().as_bytes()).unwrap();
    (0..listing::REPLAYS_KEPT + 3).for_each(|_| folder.keep_replay(&replay).unwrap());
    assert_eq!(folder.list_replays().len(), listing::REPLAYS_KEPT + 1);
    assert!(folder.replays().join("0 my best.OrbfallReplay").exists());
}

#[test]
fn a_replays_new_name_stays_a_name_in_its_folder() {
    let (_home, folder) = folder();
    folder.keep_replay(&Replay::record(&easy().after("0").session)).unwrap();
    for (typed, kept) in
        [("../My: best?", "..My best"), ("//", "..My best"), (&"🌙".repeat(64), &"🌙".repeat(48)), ("CON", "CON")]
    {
        listing::rename_replay(&folder.list_replays()[0], typed).unwrap();
        assert_eq!(
            folder.list_replays().iter().map(|path| listing::given_name(path).unwrap()).collect::<Vec<_>>(),
            [kept]
        );
    }
}
